house_top_left = le bloc en haut à gauche
house_top_middle = le bloc en haut au milieu
house_top_right = le bloc en haut à droite
house_middle_left = le bloc au milieu à gauche
house_centre = le bloc central
house_middle_right = le bloc au milieu à droite
house_bottom_left = le bloc en bas à gauche
house_bottom_middle = le bloc en bas au milieu
house_bottom_right = le bloc en bas à droite
house_row = la ligne { $number }
house_column = la colonne { $number }
hint_cell = ligne { $row }, colonne { $column }
technique_hidden_single_in_box = Singleton caché dans un bloc
technique_hidden_single_in_line = Singleton caché en ligne ou en colonne
technique_direct_pointing = Candidats pointants directs
technique_direct_claiming = Réduction bloc-ligne directe
technique_direct_hidden_pair = Paire cachée directe
technique_naked_single = Singleton nu
technique_direct_hidden_triple = Triplet caché direct
technique_pointing = Candidats pointants
technique_claiming = Réduction bloc-ligne
technique_naked_pair = Paire nue
technique_x_wing = X-Wing
technique_hidden_pair = Paire cachée
technique_naked_triple = Triplet nu
technique_swordfish = Swordfish
technique_hidden_triple = Triplet caché
technique_skyscraper = Gratte-ciel
technique_kite = Cerf-volant
technique_turbot_fish = Turbot Fish
technique_xy_wing = XY-Wing
technique_empty_rectangle = Rectangle vide
technique_grouped_turbot_fish = Turbot Fish groupé
technique_xyz_wing = XYZ-Wing
hint_where_heading = Où chercher
hint_where = Regardez bien { $houses }.
hint_beyond_heading = Fin des indices
hint_beyond = À partir d’ici, cette grille demande une technique que les indices ne savent pas enseigner. Elle a toujours une seule solution.
hint_hidden_single = Dans { $house }, le { $digit } ne peut aller qu’en { $cell }. Toutes les autres cases libres en voient déjà un, ou il y est exclu.
hint_naked_single = En { $cell }, tous les chiffres sont exclus sauf le { $digit }.
hint_locked = Dans { $house }, toutes les places du { $digit } sont aussi dans { $cover }. Il ne peut donc aller nulle part ailleurs dans { $cover }.
hint_naked_pair = Dans { $house }, deux cases ne peuvent contenir que { $digits }. Elles prennent ces chiffres, qui ne peuvent donc aller dans aucune autre case de cette zone.
hint_naked_triple = Dans { $house }, trois cases ne peuvent contenir que { $digits }. Elles prennent ces chiffres, qui ne peuvent donc aller dans aucune autre case de cette zone.
hint_hidden_pair = Dans { $house }, { $digits } ne vont que dans les deux mêmes cases, qui n’ont donc pas de place pour d’autres chiffres.
hint_hidden_triple = Dans { $house }, { $digits } ne vont que dans les trois mêmes cases, qui n’ont donc pas de place pour d’autres chiffres.
hint_fish = Dans { $houses }, les { $digit } sont limités à autant de rangées perpendiculaires. Chacune de ces rangées reçoit son { $digit } à l’un des croisements, et n’en a donc pas ailleurs.
hint_links = Dans { $houses }, le { $digit } est chaque fois à l’une de deux extrémités. Deux de ces extrémités se voient et ne peuvent pas le contenir toutes les deux : il est donc à l’une des deux extrémités opposées. Aucune case qui voit ces deux-là ne peut être un { $digit }.
hint_wing = Quel que soit le chiffre en { $cell }, l’une des trois cases marquées est forcément un { $digit }. Aucune case qui voit tous leurs { $digit } ne peut en être un.
hint_direct = { $reason } Il ne reste qu’une place pour le { $digit } dans { $house } : { $cell }.
hint_mistake_heading =
    { $count ->
        [one] Un chiffre faux
       *[other] { $count } chiffres faux
    }
hint_mistake =
    { $count ->
        [one] Le chiffre en { $cells } est faux. Changez-le
       *[other] Les chiffres en { $cells } sont faux. Changez-les
    }, ou revenez avant votre première erreur.
hint_many_mistakes = Les { $count } chiffres marqués sont faux. Changez-les, ou revenez avant votre première erreur.
hint_small_where = Un seul chiffre convient à la case marquée.
hint_small_heading = Le dernier chiffre possible
hint_small = Sa ligne, sa colonne et son bloc contiennent déjà tous les chiffres sauf le { $digit }.
