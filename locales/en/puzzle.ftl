## The game

puzzle_tagline = Rebuild your own photo from shuffled, turned squares.
# $title is the level, or the name of the daily puzzle.
puzzle_detail =
    { $count ->
        [one] { $title } · { $count } piece left
       *[other] { $title } · { $count } pieces left
    }
puzzle_restart = Restart
puzzle_solved = Congratulations! You have solved the puzzle!
puzzle_restart_application = Restart Application

## Help

puzzle_help_goal = Your picture is cut into squares, shuffled and turned. Put each piece in its right square, the right way up, as fast as you can.
puzzle_help_turn = Click a piece to select it. Turn it with <kbd>←</kbd> and <kbd>→</kbd>, its buttons, the wheel or a right-click.
puzzle_help_place = Drag it to its square, or click the square. A wrong square or a wrong turn sends it back as it was dealt.
puzzle_help_keyboard = By keyboard, <kbd>↑</kbd> and <kbd>↓</kbd> move between pieces or squares, <kbd>Enter</kbd> selects and places, and <kbd>Tab</kbd> changes sides.
puzzle_help_alike = Pieces that look just the same, such as patches of clear sky, count for one another.
puzzle_help_daily = The daily puzzle is the same for everyone. Only your first attempt counts, from the moment you start it.

## The start screen

puzzle_lead = Turn a photo into a puzzle. Nothing is uploaded.
puzzle_back = Back to puzzle
# The player's name.
puzzle_name = Name
puzzle_namesake = { $name } has played here before, and may have photos and unfinished puzzles.
puzzle_switch_to_namesake = Switch to their game
puzzle_difficulty = Difficulty Level
puzzle_choose_level = Please choose a difficulty level.
puzzle_pieces =
    { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }
# "Flat" means with little detail, like a clear sky.
puzzle_flat_photo = This photo is mostly flat, so many pieces will count for one another. The result will be marked as aided.
puzzle_play_daily = Daily puzzle
puzzle_start = Start
puzzle_more_options = More options
puzzle_more_pieces = More pieces
# The finished picture, shown faintly where the pieces go.
puzzle_guide = Guide picture
puzzle_guide_fainter = Fainter
puzzle_guide_normal = Normal
puzzle_guide_stronger = Stronger
puzzle_hide_clock = Hide the clock while I play

## The board

puzzle_starting_area = Starting area
puzzle_destination_area = Destination area
puzzle_guide_alt = The finished picture, faintly
puzzle_turn_clockwise = Turn clockwise
puzzle_turn_counter_clockwise = Turn counter-clockwise
puzzle_turn_hint = Select a piece, turn it with <kbd>←</kbd> and <kbd>→</kbd>, then drag it to its square.
puzzle_turn_hint_touch = Tap a piece, turn it with the round arrows, then drag it to its square.
puzzle_piece = Piece { $number }
# $place is a square, such as "row 2, column 3".
puzzle_empty_square = Empty square, { $place }

## Spoken by a screen reader

puzzle_selected = Selected piece { $number }.
puzzle_select_first = Select a piece first.
puzzle_turned_clockwise = Turned clockwise.
puzzle_turned_counter_clockwise = Turned counter-clockwise.
# $place is a square, such as "row 2, column 3".
puzzle_placed =
    { $count ->
        [one] Placed in { $place }. { $count } piece left.
       *[other] Placed in { $place }. { $count } pieces left.
    }
puzzle_refused = Refused: wrong square or wrong turn. The piece went back.
puzzle_turn_hint_selected = Turn it with <kbd>←</kbd> and <kbd>→</kbd>, then drag it to its square, or click the square.
puzzle_no_turning = No turning: the pieces lie upright
