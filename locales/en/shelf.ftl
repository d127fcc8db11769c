# Unfinished games.

shelf_pieces_left = { $count ->
        [one] 1 piece left
       *[other] { $count } pieces left
    }
shelf_moves = { $count ->
        [one] 1 move made
       *[other] { $count } moves made
    }
shelf_cells_left = { $count ->
        [one] 1 cell left
       *[other] { $count } cells left
    }
shelf_caught = Caught { $count ->
        [one] once
       *[other] { $count } times
    }
shelf_question = Question { $step } of { $steps }
shelf_quiz = { $mode }: { $set }

shelf_heading = { $count ->
        [one] Continue your unfinished game
       *[other] Continue one of your { $count } unfinished games
    }
shelf_state = { $progress } · { $time }
shelf_state_aided = { $progress } · { $time } · aided
shelf_delete = Delete this game
shelf_full_title = Which game can go?
shelf_full = You have { $count } unfinished games of this kind, and there is no room for more. Choose one to delete, and the new game starts.
shelf_keep_all = Keep them all
shelf_continue_game = Continue { $game }
