## The console program
## Commands and options, such as --host and "server packs", stay as they are.

console_cannot_create = cannot create { $path }
console_cannot_read = cannot read { $path }
console_cannot_write = cannot write { $path }

## Packs, questions and Sudoku

console_pack_built =
    { $path }: { $squares ->
        [one] { $squares } square
       *[other] { $squares } squares
    }, { $rating }, { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }, { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
console_skipped = skipped { $place }: { $reason }
console_row = row { $row }
console_sheet_row = row { $row } of sheet { $sheet }
console_question = question { $number }
console_question_at = { $place } (question { $number })
console_unused = not used: { $what }: { $text }
console_key_choice = --key { $name }: { $title }, which marks { $marks }
console_key_needed = say with --key which answers are right
# Asks the reader to check a guess.
console_doubt = check: { $doubt }
console_levels = the levels are { $levels }

## The server

console_wrong_certificate = --ca needs the authority's public certificate, but { $cause }
console_unverified_join_file = apps refuse a join file that turns off the check of the certificate; give --host, or leave out ssl-mode
console_join_file_written = Wrote { $path }. Players drop it on the app.
console_database_ready = The database is ready. The players' URL is:
console_no_such_result = there is no result { $id }
console_result_removed = Removed { $id }
console_no_such_computer = there is no computer { $id }; "server computers" lists them
console_revoked = Revoked { $id }
console_no_such_guest = no guest has results under that name; "server results" lists the names
console_merged = { $count ->
        [one] Merged 1 result.
       *[other] Merged { $count } results.
    }
console_new_password = The new password is:
console_resend_requested = Each app will send its results again when it next connects.
console_packs_matching =
    { $count ->
        [one] { $count } pack has that id or title; "server packs" lists it
       *[other] { $count } packs have that id or title; "server packs" lists them
    }

## Sending results

console_no_data_folder = cannot create the data folder
console_database_set_aside = The results database was damaged, and is kept as { $path }
# Each is a number of results.
console_synced = Synced { $sent }; { $waiting } waiting, { $held } held, { $unshared } from before the server was set.
console_try_convert = { $problem } Add --convert to make the copy.
console_jigsaw_cut = { $count } pieces in { $columns } columns and { $rows } rows, from seed { $seed }
console_pieces_too_small = A picture of { $width } × { $height } pixels is too small for { $count } pieces. Ask for fewer.
console_try_all = questions with other than four answers: { $count }; --all gives them too
console_try_every_kind = questions of other kinds: { $count }; --every-kind gives them too
console_skip_no_choice = it is not a question with one answer to choose
console_own_input = { $path } is the file that is read, and would be written over. Choose another --out.
console_pictures_left_out = questions whose pictures are not in the JSON: { $count }

## Hosting a room

console_folder_in_use = the app or another room is using the data folder; close it, or set CUSTOM_PUZZLE_DATA_DIR to another
console_window_kept_out = The window cannot open while this room is using the data folder. Ctrl+C closes the room.
