puzzle_tagline = Reconstituez votre photo à partir de carrés mélangés et tournés.
puzzle_detail = { $title } · encore { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
puzzle_restart = Recommencer
puzzle_solved = Félicitations ! Vous avez résolu le puzzle !
puzzle_restart_application = Relancer l’application
puzzle_help_goal = Votre image est découpée en carrés, mélangés et tournés. Placez chaque pièce dans sa case, dans le bon sens, le plus vite possible.
puzzle_help_turn = Cliquez sur une pièce pour la sélectionner. Tournez-la avec <kbd>←</kbd> et <kbd>→</kbd>, ses boutons, la molette ou un clic droit.
puzzle_help_place = Faites-la glisser jusqu’à sa case, ou cliquez sur la case. Si la case ou le sens est faux, elle revient comme au départ.
puzzle_help_keyboard = Au clavier, <kbd>↑</kbd> et <kbd>↓</kbd> passent d’une pièce ou d’une case à l’autre, <kbd>Entrée</kbd> sélectionne et place, et <kbd>Tab</kbd> change de côté.
puzzle_help_alike = Les pièces identiques, comme des morceaux de ciel bleu, sont interchangeables.
puzzle_help_daily = Le défi du jour est le même pour tout le monde. Seul votre premier essai compte, dès que vous le commencez.
puzzle_lead = Transformez une photo en puzzle. Rien n’est envoyé sur Internet.
puzzle_back = Retour au puzzle
puzzle_name = Nom
puzzle_namesake = { $name } a déjà joué ici, et a peut-être des photos et des puzzles en cours.
puzzle_switch_to_namesake = Passer à ce profil
puzzle_difficulty = Niveau de difficulté
puzzle_choose_level = Choisissez un niveau de difficulté.
puzzle_pieces =
    { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
puzzle_flat_photo = Cette photo a peu de détails : beaucoup de pièces seront interchangeables. Le résultat sera noté « avec aide ».
puzzle_play_daily = Défi du jour
puzzle_start = Commencer
puzzle_more_options = Plus d’options
puzzle_more_pieces = Plus de pièces
puzzle_guide = Modèle
puzzle_guide_fainter = Plus pâle
puzzle_guide_normal = Normal
puzzle_guide_stronger = Plus vif
puzzle_hide_clock = Masquer le chrono pendant que je joue
puzzle_starting_area = Zone de départ
puzzle_destination_area = Zone d’arrivée
puzzle_guide_alt = L’image terminée, en filigrane
puzzle_turn_clockwise = Tourner vers la droite
puzzle_turn_counter_clockwise = Tourner vers la gauche
puzzle_turn_hint = Sélectionnez une pièce, tournez-la avec <kbd>←</kbd> et <kbd>→</kbd>, puis faites-la glisser jusqu’à sa case.
puzzle_turn_hint_touch = Touchez une pièce, tournez-la avec les flèches rondes, puis faites-la glisser sur sa case.
puzzle_piece = Pièce { $number }
puzzle_empty_square = Case vide, { $place }
puzzle_selected = Pièce { $number } sélectionnée.
puzzle_select_first = Sélectionnez d’abord une pièce.
puzzle_turned_clockwise = Tournée vers la droite.
puzzle_turned_counter_clockwise = Tournée vers la gauche.
puzzle_placed = Placée en { $place }. Encore { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }.
puzzle_refused = Refusé : mauvaise case ou mauvais sens. La pièce est revenue au départ.
puzzle_turn_hint_selected = Tournez-la avec <kbd>←</kbd> et <kbd>→</kbd>, puis faites-la glisser jusqu’à sa case, ou cliquez sur la case.
puzzle_no_turning = Sans rotation : les pièces sont à l’endroit
