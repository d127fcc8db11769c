sudoku_tagline = Six vrais niveaux, et des indices pour apprendre.
sudoku_beyond_insane = Plus que diabolique
sudoku_daily_detail = { $daily } · { $level }
sudoku_new_game = Nouvelle partie
sudoku_solved = Grille résolue. Bravo !
sudoku_not_quite = Pas tout à fait
sudoku_full_but_wrong = La grille est pleine, mais au moins un chiffre est faux.
sudoku_keep_trying = Chercher encore
sudoku_play_again = Rejouer
sudoku_change_difficulty = Changer de niveau
sudoku_home = Accueil
sudoku_help_goal = Remplissez la grille pour que chaque ligne, chaque colonne et chaque bloc de 3 × 3 contienne une fois chaque chiffre de 1 à 9. Chaque grille a une seule solution.
sudoku_help_goal_small = Remplissez la grille pour que chaque ligne, chaque colonne et chaque bloc encadré contienne une fois chaque chiffre de 1 à { $count }. Chaque grille a une seule solution.
sudoku_help_mouse = À la souris, cliquez sur une case puis sur un chiffre. Ou, sans case sélectionnée, cliquez sur un chiffre puis sur chaque case où il va. Un second clic annule la sélection.
sudoku_help_keyboard = Au clavier, déplacez-vous avec les flèches et tapez les chiffres. <kbd>P</kbd> active ou désactive le crayon, <kbd>Suppr</kbd> efface, <kbd>H</kbd> donne un indice, <kbd>Ctrl+Z</kbd> annule et <kbd>Ctrl+Y</kbd> rétablit.
sudoku_help_hints = Un indice vient en trois temps : où chercher, la technique et sa raison, puis le coup lui-même. Si vous en prenez un, la partie est notée « avec aide » et classée après les parties sans aide.
sudoku_help_wikipedia = Le sudoku sur Wikipédia
sudoku_lead = Chaque niveau dépend de la technique la plus difficile qu’il demande. Il ne faut jamais deviner.
sudoku_needs_very_easy = Beaucoup de chiffres ; un bloc à la fois
sudoku_needs_easy = Parcourez aussi lignes et colonnes
sudoku_needs_medium = Cases à un seul candidat
sudoku_needs_hard = Candidats pointants et réduction bloc-ligne
sudoku_needs_very_hard = Paires, triplets et X-Wings
sudoku_needs_insane = Cerfs-volants, wings et rectangles vides
sudoku_play_daily = Défi du jour
sudoku_open_file = Ouvrir un fichier
sudoku_type_or_paste = Saisir ou coller une grille
sudoku_typed_label = Grille
sudoku_typed_hint = 81 cases sur une ligne, ou neuf lignes de neuf. Mettez 0 ou . pour une case vide.
sudoku_play_typed = Jouer cette grille
sudoku_file_holds = Ce que vous avez ouvert contient { $count ->
        [one] { $count } grille
       *[other] { $count } grilles
    }.
sudoku_puzzle_number = Numéro de la grille
sudoku_number_range = Donnez un nombre de 1 à { $count }.
sudoku_play = Jouer
sudoku_digits = Chiffres
sudoku_digits_left = reste { $count }
sudoku_undo = Annuler (Ctrl+Z)
sudoku_redo = Rétablir (Ctrl+Y)
sudoku_eraser = Gomme (Suppr)
sudoku_pencil = Notes au crayon (P)
sudoku_hint_button = Indice (H) ; la partie sera notée « avec aide »
sudoku_mark_conflicts = Signaler les conflits
sudoku_fill_candidates = Noter les candidats
sudoku_rewind = Revenir en arrière
sudoku_show_why = Voir pourquoi
sudoku_take_step = Jouer ce coup
sudoku_close_hint = Fermer l’indice
sudoku_board = Grille de sudoku
sudoku_cell_entered = { $digit }, { $place }
sudoku_cell_entered_conflict = { $digit }, conflit, { $place }
sudoku_cell_given = { $digit }, chiffre de départ, { $place }
sudoku_cell_given_conflict = { $digit }, chiffre de départ, conflit, { $place }
sudoku_cell_marks = notes { $marks }, { $place }
sudoku_cell_empty = vide, { $place }
sudoku_pencilled = Note { $digit } en { $place }.
sudoku_entered = { $digit } en { $place }.
sudoku_erased = Case effacée : { $place }.
sudoku_cell_coloured = Couleur { $number } : { $cell }
sudoku_cells =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }

sudoku_centre = Notes au centre (M)
sudoku_colours = Couleurs (C)
sudoku_armed = Chaque clic inscrit { $digit }
sudoku_armed_mark = Chaque clic note { $digit }
sudoku_armed_colour = Chaque clic applique la couleur { $number }
sudoku_armed_eraser = Chaque clic efface
sudoku_copy_puzzle = Copier la grille
sudoku_copy_position = Copier la position
sudoku_copied = Copié sous forme de texte.
sudoku_help_many = Sélectionnez plusieurs cases en faisant glisser, ou avec <kbd>Maj</kbd> ou <kbd>Ctrl</kbd> et un clic ou une flèche. <kbd>M</kbd> passe aux notes au centre, <kbd>C</kbd> aux couleurs, et <kbd>+</kbd> parcourt les quatre façons d’écrire. <kbd>Ctrl+C</kbd> copie la position, et <kbd>Ctrl+Maj+C</kbd> la grille.
