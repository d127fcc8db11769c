## The game

sudoku_tagline = Six carefully graded levels, with hints that teach.
# In place of a level, for a puzzle harder than the hardest, "Insane".
sudoku_beyond_insane = Beyond Insane
# $daily is the name of the daily puzzle.
sudoku_daily_detail = { $daily } · { $level }
sudoku_new_game = New game
sudoku_solved = Solved. Well done!
sudoku_not_quite = Not quite
sudoku_full_but_wrong = The board is full, but at least one digit is wrong.
sudoku_keep_trying = Keep trying
sudoku_play_again = Play again
sudoku_change_difficulty = Change difficulty
sudoku_home = Home

## Help

sudoku_help_goal = Fill the grid so that every row, every column and every 3 × 3 box holds each digit from 1 to 9 once. Every puzzle has exactly one solution.
sudoku_help_goal_small = Fill the grid so that every row, every column and every outlined box holds each digit from 1 to { $count } once. Every puzzle has exactly one solution.
sudoku_help_mouse = With the mouse, click a cell and then a digit. Or, with no cell selected, click a digit and then each cell it belongs in. Click either again to let go of it.
# The letters of the keys are the same in every language.
sudoku_help_keyboard = With the keyboard, move with the arrow keys and type digits. <kbd>P</kbd> switches the pencil, <kbd>Delete</kbd> erases, <kbd>H</kbd> gives a hint, <kbd>Ctrl+Z</kbd> undoes and <kbd>Ctrl+Y</kbd> redoes.
sudoku_help_hints = A hint comes in three stages: where to look, the technique and its reason, and the step itself. Taking one marks the game as aided, so it ranks after games solved without help.
sudoku_help_wikipedia = Sudoku on Wikipedia

## The start screen

sudoku_lead = Each level is graded by the hardest technique it needs. None needs guessing.
sudoku_needs_very_easy = Plenty of starting digits; one box at a time
sudoku_needs_easy = Scan rows and columns too
sudoku_needs_medium = Cells with one candidate left
# This and the next two name solving techniques: use the terms that players know.
sudoku_needs_hard = Pointing and claiming
sudoku_needs_very_hard = Pairs, triples and X-Wings
sudoku_needs_insane = Kites, wings and empty rectangles
sudoku_play_daily = Daily puzzle
sudoku_open_file = Open a file
sudoku_type_or_paste = Type or paste a puzzle
sudoku_typed_label = Puzzle
sudoku_typed_hint = 81 cells on one line, or nine rows of nine. Use 0 or . for a blank.
sudoku_play_typed = Play this puzzle
sudoku_file_holds =
    { $count ->
        [one] What you opened holds { $count } puzzle.
       *[other] What you opened holds { $count } puzzles.
    }
sudoku_puzzle_number = Puzzle number
sudoku_number_range = Please give a number from 1 to { $count }.
sudoku_play = Play

## Beside the board

sudoku_digits = Digits
# On a small key: how many of its digit are still to be placed. Every form must show $count.
sudoku_digits_left = { $count } left
sudoku_undo = Undo (Ctrl+Z)
sudoku_redo = Redo (Ctrl+Y)
sudoku_eraser = Eraser (Delete)
sudoku_pencil = Pencil marks (P)
sudoku_hint_button = Hint (H); marks the game as aided
sudoku_mark_conflicts = Mark conflicts
sudoku_fill_candidates = Fill in candidates
# Undoes everything back to before the first wrong entry.
sudoku_rewind = Rewind
sudoku_show_why = Show me why
sudoku_take_step = Take the step
sudoku_close_hint = Close the hint

## Spoken by a screen reader. $place is a cell, such as "row 2, column 3".

sudoku_board = Sudoku board
sudoku_cell_entered = { $digit }, { $place }
sudoku_cell_entered_conflict = { $digit }, conflict, { $place }
# A given is a digit that the puzzle starts with.
sudoku_cell_given = { $digit }, given, { $place }
sudoku_cell_given_conflict = { $digit }, given, conflict, { $place }
# $marks is digits with spaces between them.
sudoku_cell_marks = pencil marks { $marks }, { $place }
sudoku_cell_empty = empty, { $place }
sudoku_pencilled = Pencil mark { $digit } at { $place }.
sudoku_entered = { $digit } at { $place }.
sudoku_erased = Erased { $place }.
# $cell is a cell as above, or a number of cells.
sudoku_cell_coloured = Colour { $number }: { $cell }
sudoku_cells =
    { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }

## Many cells, centre marks, colours and copying

sudoku_centre = Centre marks (M)
sudoku_colours = Colours (C)
sudoku_armed = Each click enters { $digit }
sudoku_armed_mark = Each click marks { $digit }
sudoku_armed_colour = Each click paints colour { $number }
sudoku_armed_eraser = Each click erases
sudoku_copy_puzzle = Copy puzzle
sudoku_copy_position = Copy position
sudoku_copied = Copied as text.
sudoku_help_many = Select many cells by dragging, or with <kbd>Shift</kbd> or <kbd>Ctrl</kbd> and a click or an arrow key. <kbd>M</kbd> switches to centre marks and <kbd>C</kbd> to colours, and <kbd>+</kbd> goes through all four ways of writing. <kbd>Ctrl+C</kbd> copies the position, and <kbd>Ctrl+Shift+C</kbd> the puzzle.
