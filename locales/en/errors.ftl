# Why something failed: what happened, and what to do now.

error_no_player = Please say who is playing first.
error_player_exists = Another player on this computer already has that name.
error_no_picture = Please choose a picture first.
error_too_plain = Too many parts of this picture look alike to make a puzzle. Please choose another.
error_cancelled = The download was cancelled.
error_message_length = Please write a message of 1 to 5,000 characters.
error_file_too_large = This file is too large: the limit here is { $limit } MB.
error_no_files_here = This game does not open files. Photos go to Custom Puzzle, Jigsaw or Fragments.
error_storage = This could not be saved or read on this computer: { $cause }.
error_internal = Something went wrong inside Custom Puzzle. Your games are kept.

error_disk_full = The disk is full. Delete some files, or empty the bin.
error_disk_read_only = Custom Puzzle may not write there. Check that the disk is not locked or read-only, and that you may change its files.
error_disk_failing = The disk would not take what was written. Check that it is connected and has room; if this goes on, it may be failing.
error_shelf_full = Your shelf for this game is full. Finish or delete a game first.
error_picture_missing = The picture of your saved game is missing, so it cannot go on. Drop the same photo again to get it back.

error_name_empty = Please type your name.
error_name_too_long = That name is a little long. Please use at most 24 characters.
error_name_control = A name cannot hold tabs, line breaks or other control characters.

error_photo_wrong_format = This file is { $format }, and a JPG is needed here. { $advice }
error_photo_not_a_picture = This file is not a JPG, nor any other picture format we know. Please choose a JPG photo.
error_photo_empty = This file is empty. If it is still being copied or downloaded, wait and try again.
error_photo_unreadable = This file could not be read: { $cause }. Check that it is still there and that you may open it.
error_photo_incomplete = This photo is incomplete: the file is cut short. Copy or download it again.
error_photo_damaged = This picture is damaged and cannot be shown ({ $cause }). Please choose another.
error_photo_folder = That is a folder. Open it and choose one file from inside.
error_photo_several = That was several files. Please drop one at a time.
error_photo_web_address = That is a web address, not a file. Save it to this computer first.
error_photo_too_many_pixels = This photo has { $megapixels } megapixels, and the limit is 250. Please export a smaller copy.
error_photo_too_many_to_hold = This picture has { $megapixels } megapixels. One of its kind has to be held in memory whole, so the limit is { $limit }. Please export a smaller copy, or a JPG that is not progressive.
error_photo_too_large = This file is { $megabytes } MB, and the limit is 200 MB. Please export a smaller copy.

error_pack_damaged = This pack is damaged: { $cause }.
error_pack_too_large = This pack is too large: the limit is 32 MB, packed or unpacked.
error_pack_newer = This pack uses format { $format }, from a newer Custom Puzzle. Update the app to play it.
error_pack_escaping_path = This pack holds a path that leads outside itself ({ $path }), so it was not opened.
error_pack_manifest = This pack's manifest is not valid: { $cause }.
error_pack_picture = This pack's picture cannot be used. { $problem }

refusal_paused = The game is paused.
refusal_over = This game is over.
refusal_not_now = That move is not possible now.
refusal_given = That digit was given, and cannot be changed.

error_server_not_set = No ranking server is set. Add one in Settings.
error_server_bad_url = That is not a usable server URL: { $cause }. It looks like mysql://user:password@host/database.
error_server_bad_join_file = This join file cannot be used: { $cause }. Ask the server's owner for a new one.
error_server_needs_consent = This URL turns off the check of the server's certificate. Accept that in Settings to use it.
error_server_keyring_locked = The system keyring did not give the server’s password. Unlock it, or enter the whole URL again.
error_server_unreachable = The server cannot be reached. Check the address and the network.
error_server_wrong_password = The server refused the user name or password in the URL.
error_server_not_initialised = The server is not initialised for Custom Puzzle. Its owner needs to run “server init”.
error_server_blocked = The server has blocked this network after too many broken connections. Ask its owner to clear its host cache.
error_server_login_plugin = The server wants a login by { $plugin }, which this app does not have. Ask its owner to use caching_sha2_password or mysql_native_password.
error_server_certificate = The server's certificate could not be verified ({ $cause }). Ask its owner for the join file.
error_server_revoked = The server’s owner has ended this computer’s access. Ask them for a new join file.
error_server_too_many_computers = The server takes no more computers for now. Ask its owner, or try again tomorrow.
error_server_daily_limit = This computer has sent the server all that it takes in one day. The rest goes tomorrow.
error_server_upgrade_app = The server is newer than this app can work with. Update Custom Puzzle.
error_server_upgrade_server = The server is older than this app needs. Its owner needs to run “server init” again.
error_server_failed = The server reported a problem: { $cause }

error_account_name_taken = That name is already registered. Log in, or choose another name.
error_account_unknown = No account has that name. Check the spelling, or register.
error_account_wrong_password = That password is not right. Please try again.
error_account_too_many_guesses = There have been too many wrong passwords for this account on this computer. Wait a little, and try again.
error_account_password_length = Please choose a password of 8 to 200 characters.
error_account_login_ended = Your login has ended. Please log in again.
error_account_bad_email = That does not look like an e-mail address. Correct it, or leave it empty.

error_sudoku_not_found = No Sudoku was found. Give 81 cells on one line, or nine rows of nine, with 0 or . for a blank.
error_sudoku_wrong_length = Line { $line } has { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    }, where a puzzle has 81 and a row has 9.
error_sudoku_short_grid = The grid that starts on line { $line } has { $rows ->
        [one] 1 row
       *[other] { $rows } rows
    } instead of 9.
error_sudoku_clash = The givens clash: { $house } has two { $digit }s.
error_sudoku_no_solution = This puzzle has no solution. Check that it was copied correctly.
error_sudoku_several = This puzzle has several solutions, so it cannot be solved by reasoning. A given may be missing.
error_sudoku_full = This grid is already full, so there is nothing to solve.

error_quiz_empty = This file is empty.
error_quiz_too_large = This file is too large: the limits are 50,000 questions and 20 MB, or 200 MB for a workbook, a document or a set with its pictures.
error_quiz_unreadable = This file could not be read as questions: { $cause }.
error_quiz_no_questions = No usable question was found. Each needs a text, and an answer that is marked as right.
error_quiz_service_down = Open Trivia DB could not be reached, or sent something unexpected. Please try again later.
error_quiz_rate_limited = Open Trivia DB allows one request every five seconds. Please wait a moment and try again.
error_quiz_exhausted = Open Trivia DB has no more questions of this kind just now.
error_quiz_service_refused = Open Trivia DB refused the request (code { $code }).

## What a file really is, and what to do about it

format_png = a PNG picture
format_webp = a WebP picture
format_heic = a HEIC photo
format_avif = an AVIF picture
format_gif = a GIF picture
format_bmp = a BMP picture
format_tiff = a TIFF picture
format_raw = a camera RAW file
format_jpegxl = a JPEG XL picture
format_jpeg2000 = a JPEG 2000 picture
format_svg = an SVG drawing
format_pdf = a PDF document
format_zip = a ZIP archive
format_video = a video
format_webpage = an HTML web page
format_advice_copy = Use a JPG copy of it. Your original stays as it is.
format_advice_other = Please choose a JPG photo.
format_advice_export = Open it in your photo app, choose Export or Save As, and pick JPG.
error_piece_count = A jigsaw has from { $least } to { $most } pieces.
error_photo_not_ready = The photo is still being prepared. Try again in a moment.
error_sudoku_letter_o = Line { $line } has the letter O among its cells. For a blank, type the digit 0 or a dot.
error_sudoku_tenth_row = Line { $line } is a tenth row, and a grid has nine. Remove the row that does not belong.
error_quiz_too_many_pictures = This set’s pictures take more than { $limit } MB, which is too much for one file. Split the set, or export it as CSV.
error_quiz_set_full = A set holds at most { $most } questions.
error_quiz_question_too_long = This text is far too long for one question, and was not saved. To add many questions at once, use “Paste questions”.
refusal_other_game = That move was for another game.
refusal_no_such_part = That is not a part of this game.
refusal_not_in_this_game = This game does not have that move.
refusal_nothing_to_undo = There is nothing to take back or to do again.
refusal_used_up = That can be done only once.
error_gone_run = That game is no longer on the shelf.
error_gone_player = That player is no longer on this computer.
error_gone_photo = That picture is no longer there. Please choose another.
error_gone_pack = That pack is no longer there.
error_gone_set = That question set is no longer there.
error_gone_question = That question has changed, or is no longer there. Please try again.
error_gone_file = That file is no longer open. Please choose it again.
error_gone_report = That report is no longer there.
error_gone_guest = That guest is no longer in the room.
error_gone_held = That result or message is no longer waiting.
error_gone_server = That server can no longer be chosen. Please enter it again.
error_needs_a_grown_up = Please ask a grown-up to do that.
room_error_busy = First end the game that is being played in the room.
