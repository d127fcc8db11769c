fragments_tagline = Remettez les cases en place, en peu de coups.
fragments_detail = { $title } · { $count ->
        [one] { $count } case
       *[other] { $count } cases
    } · { $rating }
fragments_menu = Menu
fragments_jumble = Mélanger
fragments_jumble_again = Remélanger
fragments_ghost = Modèle
fragments_ghost_tip = Afficher ou masquer l’image terminée
fragments_solved = L’image est reconstituée !
fragments_over_time = Pas de points cette fois : le temps limite de { $limit } était écoulé.
fragments_over_moves = Pas de points cette fois : il a fallu { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }, et la limite est de { $limit }.
fragments_scored = Vous avez marqué { $count ->
        [one] { $count } point
       *[other] { $count } points
    }.
fragments_for_finishing = Réussite
fragments_for_moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
fragments_for_time = Temps { $time }
fragments_choose_another = Choisir un autre puzzle
fragments_help_goal = Observez l’image, puis appuyez sur « Mélanger ». Échangez deux fragments en faisant glisser l’un sur l’autre, en cliquant sur l’un puis sur l’autre, ou avec les flèches et <kbd>Entrée</kbd>. Les fragments identiques sont interchangeables.
fragments_help_points = Points
fragments_help_finishing = { $points } pour avoir terminé
fragments_help_moves = + { $points } × (limite de coups − vos coups) ÷ (limite de coups − minimum de coups possible)
fragments_help_speed = + { $points } × temps restant ÷ temps limite
fragments_help_limits = Au-delà de l’une des limites, vous pouvez terminer, mais sans marquer. Tous les mélanges d’un puzzle demandent le même minimum de coups. Un pack peut fixer ses propres limites.
fragments_help_rating = Niveau
fragments_help_move_limit = Limite de coups
fragments_help_time_limit = Temps limite
fragments_help_allowance = cases + { $count }
fragments_help_seconds = { $count } s par case
fragments_lead = Choisissez une image, mélangez-la, puis remettez-la en ordre.
fragments_back = Retour au puzzle
fragments_import_pack = Importer un pack
fragments_loading = Mise en place des puzzles…
fragments_remove = Retirer { $title }
fragments_squares =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
fragments_best = Record : { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
fragments_no_best = Pas encore de record
fragments_own_photo = Jouer avec votre photo
fragments_own_photo_stays = Elle reste sur cet ordinateur, tout comme son classement.
fragments_choose_squares = Cases
fragments_play = Jouer
fragments_on_server = Sur votre serveur
fragments_asking_server = Interrogation du serveur…
fragments_no_new_packs = Vous avez déjà tous les packs du serveur.
fragments_download = Télécharger
fragments_download_progress = Téléchargement
fragments_cancel = Annuler
fragments_try_again = Réessayer
fragments_player = Nom
fragments_moves = Coups
fragments_time_left = Temps restant
fragments_points_in_reach = Points possibles
fragments_board = Plateau
fragments_fragment = Fragment en { $place }
fragments_selected = Sélection : { $place }.
fragments_swapped = Échange entre { $first } et { $second }.
fragments_jumble_title = Recommencer cette image ?
fragments_jumble_cost = Vos échanges seront perdus ; les coups et le chrono repartiront de zéro.
fragments_keep_playing = Continuer à jouer
fragments_deselected = Rien n’est sélectionné.
fragments_mark = Marquer les erreurs
fragments_mark_tip = Montre les cases mal placées. Votre résultat est alors noté « avec aide ».
fragments_mark_title = Marquer les cases mal placées ?
fragments_fragment_wrong = { $fragment }, mal placé
