### A finished puzzle goes on: to the next player, or in a file.

passing_next_player = Next player
passing_who_is_next = Who is next?
passing_next_note = They get the same puzzle, with the same start. Their time is compared, and not ranked.
passing_send = Send this puzzle
passing_sent = The puzzle was saved, with its picture, your name and your time. Send the file to anyone who has the app.
passing_open = Open a sent puzzle
passing_waits = Somebody has sent you a puzzle.
passing_same_deal = The same deal
passing_unranked = This game is not ranked.
picker_sent_puzzles = Sent puzzles
error_not_passed_on = Only picture puzzles and Sudoku can be passed on, and not today’s daily puzzle.
error_sent = This sent puzzle cannot be opened. { $cause }
sent_damaged = The file is damaged, or is not a puzzle. Ask for it again.
sent_too_large = It holds more than { $limit } MB.
sent_newer = It comes from a newer release of Custom Puzzle. Please update.
sent_no_picture = Its picture is missing.
sent_no_puzzle = It has no puzzle that can be played. Ask for it again.
