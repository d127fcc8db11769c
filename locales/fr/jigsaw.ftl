game_jigsaw = Puzzle classique
jigsaw_tagline = Toute votre photo en pièces qui s’emboîtent, de 6 à 10 000.
board_jigsaw = { $title } ({ $count } pièces)
board_jigsaw_turning = { $title } ({ $count } pièces, avec rotation)
board_jigsaw_own = Votre photo { $code }
jigsaw_lead = Choisissez une image et son nombre de pièces.
jigsaw_back = Retour au puzzle
jigsaw_size = Pièces
jigsaw_any_count = Ou un autre nombre
jigsaw_pieces =
    { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
jigsaw_layout = Cette image donne { $count } pièces : { $columns } en largeur et { $rows } en hauteur.
jigsaw_small_pieces = Chaque pièce n’aura que { $count ->
        [one] { $count } pixel
       *[other] { $count } pixels
    } de côté et paraîtra floue. Choisissez moins de pièces ou une photo plus grande.
jigsaw_turning = Pièces tournées au départ (plus difficile)
jigsaw_daily = Puzzle du jour
jigsaw_start = Commencer
jigsaw_joins_left = Encore { $count ->
        [one] { $count } assemblage
       *[other] { $count } assemblages
    }
jigsaw_new = Nouveau puzzle
jigsaw_table = Table du puzzle
jigsaw_table_keys = Les flèches vont de pièce en pièce. Entrée en prend une, et Entrée sur une autre essaie de les assembler. H apporte une pièce qui convient.
jigsaw_cutting = Découpe des pièces…
jigsaw_no_pictures = Les pièces ne peuvent pas s’afficher, car leur image est illisible.
jigsaw_retry = Réessayer
jigsaw_tools = Outils
jigsaw_box = Image
jigsaw_box_label = L’image terminée. Pointez-la ou utilisez les flèches pour en agrandir une partie.
jigsaw_box_move = Déplacer l’image de l’autre côté
jigsaw_edges_only = Bords seuls
jigsaw_select_many = Multisélection
jigsaw_turn = Tourner
jigsaw_undo = Annuler
jigsaw_undone = Coup annulé. { $progress }.
jigsaw_gather_edges = Rassembler les pièces du bord
jigsaw_follow = Suivre l’action
jigsaw_controls = Afficher les boutons
jigsaw_grip = Une pièce du bord à sa place
jigsaw_grip_nothing = Reste libre
jigsaw_grip_snaps = S’aimante au cadre
jigsaw_grip_locks = S’y verrouille
jigsaw_locked = Cette pièce est verrouillée dans le cadre.
jigsaw_more = Table et aide
jigsaw_zoom_in = Zoom avant
jigsaw_zoom_out = Zoom arrière
jigsaw_fit = Tout afficher
jigsaw_full_screen = Plein écran
jigsaw_cloth = Couleur de la table
jigsaw_cloth_theme = Automatique
jigsaw_cloth_linen = Lin
jigsaw_cloth_green = Vert
jigsaw_cloth_blue = Bleu
jigsaw_cloth_wine = Bordeaux
jigsaw_cloth_slate = Ardoise
jigsaw_aids = Aide
jigsaw_aids_note = Avec chacune de ces aides, votre résultat est noté « avec aide ».
jigsaw_guide = Afficher l’image en filigrane sous les pièces
jigsaw_sort_colour = Trier par couleur
jigsaw_sort_edge = Trier par bord
jigsaw_hint = Trouver une pièce qui va
jigsaw_hinted = Cette pièce va avec celle qui est entourée. Appuyez sur Entrée ou touchez la pièce entourée pour les assembler.
jigsaw_trays = Table et bacs
jigsaw_surface_table = Table
jigsaw_tray_new = Nouveau bac
jigsaw_tray_edit = Renommer ou supprimer ce bac
jigsaw_tray_title = Bac
jigsaw_tray_name = Nom
jigsaw_tray_default = Bac { $number }
jigsaw_tray_save = Enregistrer
jigsaw_tray_remove = Le vider sur la table
jigsaw_tray_empty = Ce bac est vide. Faites glisser des pièces sur son bouton, ou sélectionnez-en et appuyez dessus.
jigsaw_table_empty = Toutes les pièces sont dans des bacs.
jigsaw_hidden = Les pièces sont masquées ici par « Bords seuls ».
jigsaw_tray_large = Travailler dans ce bac
jigsaw_tray_close = Ranger ce bac
jigsaw_tray_earlier = Pièces précédentes
jigsaw_tray_later = Pièces suivantes
jigsaw_tray_open = Ouvrir { $name }
jigsaw_tray_send = Déplacer les pièces sélectionnées vers « { $name } »
jigsaw_sent =
    { $count ->
        [one] { $count } pièce déplacée
       *[other] { $count } pièces déplacées
    } vers « { $name } ».
jigsaw_side_flat = plat
jigsaw_side_tab = bosse
jigsaw_side_socket = creux
jigsaw_side_joined = assemblé
jigsaw_piece = Pièce { $number }, { $colour }. Haut : { $top }, droite : { $right }, bas : { $bottom }, gauche : { $left }.
jigsaw_piece_joined = { $piece } Dans un groupe de { $count } pièces.
jigsaw_picked_up = Pièce prise. Allez sur une autre pièce et appuyez sur Entrée pour l’y essayer.
jigsaw_put_down = Pièce reposée.
jigsaw_no_fit = Elles ne vont pas ensemble.
jigsaw_joined = Pièces assemblées. { $progress }.
jigsaw_selected = Sélection : { $count }.
jigsaw_no_piece = Pas de pièce par là.
colour_pink = rose
colour_red = rouge
colour_brown = marron
colour_orange = orange
colour_yellow = jaune
colour_green = verte
colour_turquoise = turquoise
colour_blue = bleue
colour_purple = violette
colour_black = noire
colour_grey = grise
colour_white = blanche
jigsaw_solved = Puzzle terminé
jigsaw_replay = Revoir en accéléré
jigsaw_replay_stop = Retour au résultat
jigsaw_help_goal = Assemblez toutes les pièces. Les voisines s’emboîtent n’importe où sur la table, puis se déplacent ensemble.
jigsaw_help_drag = Faites glisser une pièce, ou touchez-la puis touchez sa voisine ou un endroit vide. Faites glisser la table pour la déplacer, et zoomez avec la molette ou deux doigts.
jigsaw_help_select = Maintenez <kbd>Maj</kbd>, ou appuyez sur « Multisélection », pour sélectionner des pièces en les touchant ou en traçant un cadre. Déplacez-les ensuite ensemble, ou appuyez sur un bac pour les y mettre.
jigsaw_help_turn = Si les pièces sont tournées au départ, <kbd>R</kbd>, un clic droit ou « Tourner » en fait pivoter une.
jigsaw_help_keys = Les flèches vont de pièce en pièce, et <kbd>Page suiv.</kbd> les parcourt toutes. <kbd>Entrée</kbd> en prend une, et <kbd>Entrée</kbd> sur une autre essaie de les assembler. <kbd>Espace</kbd> sélectionne, <kbd>Maj</kbd> avec une flèche déplace la sélection, et chaque chiffre correspond à un bac.
jigsaw_help_view = <kbd>+</kbd> et <kbd>−</kbd> zooment, <kbd>Ctrl</kbd> avec une flèche déplace la table, <kbd>F</kbd> affiche tout et <kbd>F11</kbd> passe en plein écran. <kbd>B</kbd> affiche l’image, et <kbd>E</kbd> les bords seuls. <kbd>Ctrl+Z</kbd> annule un coup.
jigsaw_help_trays = Appuyez sur un bac pour le placer à côté de la table, puis faites glisser des pièces pour les y mettre ou les en sortir.
jigsaw_help_aids = L’image, les bacs et « Bords seuls » font partie du jeu normal. Avec le filigrane, le tri et les indices (<kbd>H</kbd>), votre résultat est noté « avec aide ».
jigsaw_help_daily = Le puzzle du jour est le même pour tout le monde, et seul votre premier essai est classé.
