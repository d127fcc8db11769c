# What the app says once, unasked.

notice_nothing_to_paste = There is no picture on the clipboard.
notice_paused_drop = The game is paused. Resume it to open a file.
notice_no_browser = No browser could be opened. The address is { $url }
notice_pack_installed = “{ $title }” is now in the menu.
notice_set_kept = “{ $title }” is ready to play.
notice_joined = Joined the shared ranking at { $address }.
notice_server_unreached = { $address } is saved, but cannot be reached just now. Results will wait for it.
notice_server_kept = { $address } cannot be reached just now, so your current server was kept. You can still switch to the new one in Settings.
notice_login_ended = The server no longer accepts the login of { $name }: its password may have been changed. Log in again to send new results.

# The cause is one or two whole sentences.
trouble_saving = Saving is not possible just now. { $cause } You can play on, and saving will resume by itself.
trouble_recording = New results wait in your saved games, and are not ranked yet. { $cause }

## A file that cannot be used. $what is one of the names below, and $outcome one of the sentences after them.

file_damaged = { $what } was damaged. { $outcome } The damaged file is kept as { $path }
file_journal_missing = { $what } has lost its record of moves. { $outcome }
file_missing = { $what } was missing. { $outcome }
file_newer = { $what } is from a newer Custom Puzzle, and is left untouched. Update the app to use it.
file_unreadable = { $what } cannot be read, and is left untouched. Check that you may open { $path }
file_not_saved = { $reason } Changes made now will not be saved.

file_settings = The settings file
file_choices = The file of { $name }’s recent photos and choices
file_saved_game = Your saved game of { $game }
file_results = The results database
file_picture = A stored photo
file_pack = A Fragments pack
file_named_pack = The pack “{ $title }”
file_question_set = A question set
file_server = The server setting

file_restored = The last good version is back.
file_lost = There was no good version to go back to.
file_nothing_lost = It has been rebuilt, and no move is lost.
file_moves_lost = It goes on from its last good state, so your latest moves may be lost.
file_results_restored = Its last copy is back, so the results of your last minutes of play may be missing.
file_results_lost = A new one was started, which has only the results that were still in saved games.
file_picture_remedy = Drop the same photo again to get it back, with its unfinished games.
file_pack_remedy = It is no longer in the menu: import or download it again. Its results are kept.
file_question_set_remedy = It is no longer in the menu: import or download it again. Its results are kept.
file_server_remedy = Enter the server again in Settings.

cause_no_home = there is no home folder; set CUSTOM_PUZZLE_DATA_DIR
cause_set_newer = that question set is from a newer Custom Puzzle
cause_set_unreadable = that question set cannot be read

## The system's file dialogs

picker_photos = Photos and pictures
picker_packs = Fragments packs
picker_puzzles = { $game }
picker_questions = Question sets
picker_join_files = Join files
picker_certificates = Certificates
picker_all = All files

untitled_question_set = My questions

# $lines is a list of numbers.
notice_unread_lines =
    { $count ->
        [one] Line { $lines } is not a part of a puzzle, and was passed over.
       *[other] These lines are not a part of a puzzle, and were passed over: { $lines }.
    }
notice_many_unread_lines = { $count } lines are not a part of a puzzle, and were passed over. The first are { $lines }.
file_older = { $what } is from an earlier Custom Puzzle. It is left as it is, and will be converted when the app next starts.
notice_not_upgraded = What an earlier Custom Puzzle saved could not all be converted. { $cause } Nothing is lost, and the next start tries again.
file_steps_lost = { $count ->
    [one] One step in it is lost, such as an answer or a guest’s joining. The rest goes on.
   *[other] { $count } steps in it are lost, such as answers or a guest’s joining. The rest goes on.
}
notice_results_keep_account = In the rankings, their results keep the name of their account, { $name }.
