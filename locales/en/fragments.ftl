## The game

fragments_tagline = Swap the squares back into place, in few moves.
# $title is the picture's, and $rating is its difficulty.
fragments_detail =
    { $count ->
        [one] { $title } · { $count } square · { $rating }
       *[other] { $title } · { $count } squares · { $rating }
    }
fragments_menu = Menu
# A button that shuffles the squares.
fragments_jumble = Jumble
fragments_jumble_again = Jumble again
# A button that lays a see-through copy of the finished picture over the board.
fragments_ghost = Ghost
fragments_ghost_tip = Show or hide the finished picture

## The result

fragments_solved = The picture is whole!
# $limit is minutes and seconds, as on a clock.
fragments_over_time = No points this time: the time limit of { $limit } had passed.
fragments_over_moves =
    { $count ->
        [one] No points this time: that took { $count } move, and the limit is { $limit }.
       *[other] No points this time: that took { $count } moves, and the limit is { $limit }.
    }
fragments_scored =
    { $count ->
        [one] You scored { $count } point.
       *[other] You scored { $count } points.
    }
# This and the next two each head the points that they earned.
fragments_for_finishing = Finishing
fragments_for_moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
fragments_for_time = Time { $time }
fragments_choose_another = Choose another puzzle

## Help

fragments_help_goal = Study the picture, then press Jumble. Swap two fragments by dragging one onto the other, by clicking one and then the other, or with the arrow keys and <kbd>Enter</kbd>. Fragments that look just the same can take each other’s place.
fragments_help_points = Points
fragments_help_finishing = { $points } for finishing
fragments_help_moves = + { $points } × (move limit − your moves) ÷ (move limit − fewest possible moves)
fragments_help_speed = + { $points } × time left ÷ time limit
fragments_help_limits = Past either limit you can still finish, but score nothing. Every jumble of a puzzle needs the same fewest moves. A pack may set its own limits.
# A puzzle's difficulty.
fragments_help_rating = Rating
fragments_help_move_limit = Move limit
fragments_help_time_limit = Time limit
# A sum: the number of squares, plus $count.
fragments_help_allowance = squares + { $count }
# Seconds for each square.
fragments_help_seconds = { $count } s a square

## The menu

fragments_lead = Choose a picture, jumble it, and swap it back together.
fragments_back = Back to puzzle
# A pack is a file that holds one puzzle.
fragments_import_pack = Import a pack
fragments_loading = Laying out the puzzles…
fragments_remove = Remove { $title }
fragments_squares =
    { $count ->
        [one] { $count } square
       *[other] { $count } squares
    }
fragments_best =
    { $count ->
        [one] Best: { $count } point
       *[other] Best: { $count } points
    }
fragments_no_best = No best yet

## The player's own photo

fragments_own_photo = Play your own photo
fragments_own_photo_stays = It stays on this computer, and so does its ranking.
# Heads the choice of how many.
fragments_choose_squares = Squares
fragments_play = Play

## Packs on a server

fragments_on_server = On your server
fragments_asking_server = Asking the server…
fragments_no_new_packs = The server has no packs that you do not have.
# A verb, on a pack that can be fetched.
fragments_download = Download
# A noun: the name of the progress bar.
fragments_download_progress = Download
fragments_cancel = Cancel
fragments_try_again = Try again

## The status display, where labels must be short

fragments_player = Player
fragments_moves = Moves
fragments_time_left = Time left
# The most that can still be scored.
fragments_points_in_reach = Points possible

## Spoken by a screen reader. A place is a square, such as "row 2, column 3".

fragments_board = Board
fragments_fragment = Fragment at { $place }
fragments_selected = Selected { $place }.
fragments_swapped = Swapped { $first } with { $second }.

fragments_jumble_title = Start this picture again?
fragments_jumble_cost = Your swaps so far are lost, and the moves and the clock go back to zero.
fragments_keep_playing = Keep playing
fragments_deselected = Nothing is selected.

fragments_mark = Mark wrong squares
fragments_mark_tip = Shows which squares are out of place. Your result is then marked as aided.
fragments_mark_title = Mark the wrong squares?
fragments_fragment_wrong = { $fragment }, wrong
