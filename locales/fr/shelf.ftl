shelf_pieces_left = Encore { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
shelf_moves =
    { $count ->
        [one] { $count } coup joué
       *[other] { $count } coups joués
    }
shelf_cells_left = Encore { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
shelf_caught = Attrapé { $count } fois
shelf_question = Question { $step } sur { $steps }
shelf_quiz = { $mode } : { $set }
shelf_heading =
    { $count ->
        [one] Reprenez votre partie en cours
       *[other] Reprenez l’une de vos { $count } parties en cours
    }
shelf_state = { $progress } · { $time }
shelf_state_aided = { $progress } · { $time } · avec aide
shelf_delete = Supprimer cette partie
shelf_full_title = Quelle partie supprimer ?
shelf_full = Vous avez { $count } parties de ce jeu en cours, et il n’y a plus de place. Choisissez-en une à supprimer, et la nouvelle commencera.
shelf_keep_all = Toutes les garder
shelf_continue_game = Reprendre { $game }
