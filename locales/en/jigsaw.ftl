game_jigsaw = Jigsaw
jigsaw_tagline = Interlocking pieces from your whole photo, from 6 to 10,000.
board_jigsaw = { $title } ({ $count } pieces)
board_jigsaw_turning = { $title } ({ $count } pieces, turning)
board_jigsaw_own = Your photo { $code }

## The start screen

jigsaw_lead = Choose a picture and how many pieces to cut it into.
jigsaw_back = Back to the jigsaw
jigsaw_size = Pieces
jigsaw_any_count = Or any number
jigsaw_pieces =
    { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }
jigsaw_layout = This picture makes { $count } pieces: { $columns } across and { $rows } down.
jigsaw_small_pieces =
    { $count ->
        [one] Each piece gets only { $count } pixel a side, and will look blurred. Choose fewer pieces or a larger photo.
       *[other] Each piece gets only { $count } pixels a side, and will look blurred. Choose fewer pieces or a larger photo.
    }
jigsaw_turning = Pieces start turned (harder)
jigsaw_daily = Today’s jigsaw
jigsaw_start = Start

## The table

jigsaw_joins_left =
    { $count ->
        [one] { $count } join to go
       *[other] { $count } joins to go
    }
jigsaw_new = New jigsaw
jigsaw_table = Jigsaw table
jigsaw_table_keys = Arrow keys go from piece to piece. Enter picks one up, and Enter on another tries the two together. H fetches a piece that fits.
jigsaw_cutting = Cutting the pieces…
jigsaw_no_pictures = The pieces cannot be shown, because their picture cannot be read.
jigsaw_retry = Try again
jigsaw_tools = Tools
jigsaw_box = Picture
jigsaw_box_label = The finished picture. Point at it, or use the arrow keys, to magnify a part.
jigsaw_box_move = Move the picture to the other side
jigsaw_edges_only = Edges only
jigsaw_select_many = Select many
jigsaw_turn = Turn
jigsaw_undo = Undo
jigsaw_undone = Undone. { $progress }.
jigsaw_gather_edges = Gather the edge pieces
# The big screen's view moves by itself to where people are working.
jigsaw_follow = Follow the action
jigsaw_controls = Show the buttons
jigsaw_grip = An edge piece in its place
jigsaw_grip_nothing = Lies loose
jigsaw_grip_snaps = Snaps to the frame
jigsaw_grip_locks = Locks there
jigsaw_locked = This piece is locked in the frame.
jigsaw_more = Table and help
jigsaw_zoom_in = Zoom in
jigsaw_zoom_out = Zoom out
jigsaw_fit = Show everything
jigsaw_full_screen = Full screen
jigsaw_cloth = Table colour
jigsaw_cloth_theme = Automatic
jigsaw_cloth_linen = Linen
jigsaw_cloth_green = Green
jigsaw_cloth_blue = Blue
jigsaw_cloth_wine = Wine
jigsaw_cloth_slate = Slate
jigsaw_aids = Help
jigsaw_aids_note = Each of these marks your result as aided.
jigsaw_guide = Show the picture faintly under the pieces
jigsaw_sort_colour = Sort by colour
jigsaw_sort_edge = Sort by edge
jigsaw_hint = Fetch a piece that fits
jigsaw_hinted = This piece fits the circled one. Press Enter, or tap the circled piece, to join them.

## Trays

jigsaw_trays = Table and trays
jigsaw_surface_table = Table
jigsaw_tray_new = New tray
jigsaw_tray_edit = Rename or remove this tray
jigsaw_tray_title = Tray
jigsaw_tray_name = Name
jigsaw_tray_default = Tray { $number }
jigsaw_tray_save = Save
jigsaw_tray_remove = Tip it out onto the table
jigsaw_tray_empty = This tray is empty. Drag pieces onto its button, or select some and press it.
jigsaw_table_empty = All the pieces are in trays.
jigsaw_hidden = The pieces here are hidden by “Edges only”.
jigsaw_tray_large = Work in this tray
jigsaw_tray_close = Put this tray away
jigsaw_tray_earlier = Earlier pieces
jigsaw_tray_later = More pieces
jigsaw_tray_open = Open { $name }
jigsaw_tray_send = Move the selected pieces to { $name }
jigsaw_sent =
    { $count ->
        [one] Moved { $count } piece to { $name }.
       *[other] Moved { $count } pieces to { $name }.
    }

## For screen readers

jigsaw_side_flat = flat
jigsaw_side_tab = tab
jigsaw_side_socket = socket
jigsaw_side_joined = joined
jigsaw_piece = Piece { $number }, { $colour }. Top { $top }, right { $right }, bottom { $bottom }, left { $left }.
jigsaw_piece_joined = { $piece } One of { $count } joined.
jigsaw_picked_up = Picked up. Go to another piece, and press Enter to try it there.
jigsaw_put_down = Put down.
jigsaw_no_fit = They do not fit.
jigsaw_joined = Joined. { $progress }.
jigsaw_selected = Selected: { $count }.
jigsaw_no_piece = No piece that way.
colour_pink = pink
colour_red = red
colour_brown = brown
colour_orange = orange
colour_yellow = yellow
colour_green = green
colour_turquoise = turquoise
colour_blue = blue
colour_purple = purple
colour_black = black
colour_grey = grey
colour_white = white

## The finish

jigsaw_solved = Jigsaw complete
jigsaw_replay = Watch the time-lapse
jigsaw_replay_stop = Back to the result

## Help

jigsaw_help_goal = Join all the pieces. Neighbours snap together anywhere on the table, and then move as one.
jigsaw_help_drag = Drag a piece, or tap it and then tap its neighbour or an empty place. Drag the table to move it, and zoom with the wheel or two fingers.
jigsaw_help_select = Hold <kbd>Shift</kbd>, or press “Select many”, to select pieces by tapping them or drawing a box. Then move them together, or press a tray to put them in it.
jigsaw_help_turn = If pieces start turned, <kbd>R</kbd>, a right click or “Turn” turns one.
jigsaw_help_keys = Arrow keys go from piece to piece, and <kbd>Page Down</kbd> through them all. <kbd>Enter</kbd> picks one up, and <kbd>Enter</kbd> on another tries the two together. <kbd>Space</kbd> selects, <kbd>Shift</kbd> with an arrow moves what is selected, and a number key picks a tray.
jigsaw_help_view = <kbd>+</kbd> and <kbd>−</kbd> zoom, <kbd>Ctrl</kbd> with an arrow moves the table, <kbd>F</kbd> shows everything, and <kbd>F11</kbd> fills the screen. <kbd>B</kbd> shows the picture, <kbd>E</kbd> the edges only, and <kbd>Ctrl+Z</kbd> takes a move back.
jigsaw_help_trays = Press a tray to have it beside the table, and drag pieces in and out of it.
jigsaw_help_aids = The picture, trays and “Edges only” are part of normal play. The faint guide, sorting and hints (<kbd>H</kbd>) mark your result as aided.
jigsaw_help_daily = Today’s jigsaw is the same for everyone, and only your first attempt is ranked.
