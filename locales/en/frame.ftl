# The spoken name of the bar at the top of the window.
frame_app = App
frame_games = Games
frame_players = Players
frame_players_tip = Players and account
frame_help = How to play
frame_more = More
frame_rankings = Rankings
frame_settings = Settings
frame_feedback = Feedback
frame_about = About
frame_shared_ranking = Shared ranking
frame_theme_is_system = Theme: as the system
frame_theme_is_light = Theme: light
frame_theme_is_dark = Theme: dark

frame_choose_game = Choose a game
frame_account = Account
frame_about_title = About Custom Puzzle
frame_help_title = How to play { $game }
frame_not_found_title = This piece does not fit anywhere
frame_not_found = There is no page at this address.
frame_home = Back to Custom Puzzle

frame_in_progress = In progress

frame_who_is_playing = Who is playing?
frame_continue = Continue
frame_rename_player = Rename { $name }
frame_remove_player = Remove { $name }
frame_new_name = New name
frame_rename = Rename
frame_new_player = New player
frame_add_player = Add
frame_logged_in_as = Logged in as { $name }
frame_register_or_log_in = Register or log in
frame_players_note = Each player has their own saved games and photos. Removing a player deletes those; their results stay.
frame_switch_cost = You will come back to a new question, and the game will be marked as aided.

frame_account_ready = Your account is ready, and you are logged in.
frame_account_logged_in = You are logged in.
frame_account_logged_out = You are logged out.
frame_account_current = Logged in as <strong>{ $name }</strong>
frame_log_out = Log out
frame_account_on_server = An account is optional. It marks your name in the rankings as yours, and is kept on the ranking server.
frame_account_on_computer = An account is optional. It marks your name in the rankings as yours, and is kept on this computer, as no server is set.
frame_account_is_local = This account is on this computer only, so the server takes your results as a guest’s. Register to have the name there too.

# Heads the choice between “Log in” and “Register”.
frame_account_mode = I want to
frame_log_in = Log in
frame_register = Register
frame_one_moment = One moment…
frame_name = Name
frame_password = Password
frame_password_hint = At least 8 characters.
frame_email = E-mail address (optional)
frame_email_hint = Used only for replies.

frame_rankings_fetching = Fetching the rankings…
frame_rankings_game = Game
frame_rankings_board = Level or puzzle

# Heads the choice between “Shared”, “This computer” and “My results”.
frame_rankings_show = Show
frame_rankings_shared = Shared
frame_rankings_local = This computer
frame_rankings_mine = My results
frame_rankings_period = Period
frame_rankings_today = Today
frame_rankings_week = This week
frame_rankings_all_time = All time

frame_history_empty = You have no results here yet.
frame_history_export = Export all my results as CSV
frame_history_exported = Your results are exported.
frame_history_results = Results
frame_history_total = Total
frame_history_best = Best

# Heads a column of dates.
frame_history_played = Played

# Heads a column that says where each result is: the next four messages.
frame_history_kept = Kept
frame_history_shared = Shared
frame_history_waiting = Waiting
frame_history_not_sent = Not sent
frame_history_here = Here

# Marks a result that was reached with help.
frame_history_aided = aided
frame_history_shorter = Your progress, oldest first; shorter is better. The tallest bar is { $tallest }.
frame_history_taller = Your progress, oldest first; taller is better. The tallest bar is { $tallest }.

frame_theme = Theme
frame_theme_system = System
frame_theme_light = Light
frame_theme_dark = Dark
frame_zoom = Zoom
frame_zoom_percent = { $percent }%
frame_sounds = Play sounds

# In the frame_sync messages, $count is a number of results and messages. Keep them short.
frame_sync_offline_waiting = Offline, { $count } waiting
frame_sync_offline = Offline
frame_sync_problem = Sync problem
frame_sync_waiting = { $count } waiting
frame_sync_held = { $count } not sent
frame_sync_unshared = { $count } to share
frame_sync_connecting = Connecting…
frame_sync_done = Synced
frame_sync_now = Sync now

# The word in capitals is the name of an environment variable.
frame_server_fixed = CUSTOM_PUZZLE_DATABASE_URL sets the server: { $address }
frame_server_url = Server URL
frame_server_url_hint = From the server’s owner. If they gave you a join file, just drop it on this window.
frame_server_join_file = Open a join file
frame_server_certificate = Choose a certificate
frame_server_certificate_chosen = The certificate will be used when you save.
frame_server_unverified = Connect even if the server’s identity cannot be verified. Others on the network could then read or change what is sent.
frame_server_disconnect = Disconnect
frame_server_disconnected = Disconnected.
frame_server_test = Test
frame_server_ready = The server answers, and is ready.
frame_server_save = Save
frame_server_saved = Saved.
frame_outbox_held = Not sent
frame_outbox_earlier =
    { $count ->
        [one] This computer has { $count } result from before you joined this server.
       *[other] This computer has { $count } results from before you joined this server.
    }
frame_outbox_keep = Keep here
frame_outbox_upload = Upload

frame_feedback_message = Message
frame_feedback_send = Send
frame_feedback_copy = Copy
frame_feedback_save = Save to a file
frame_feedback_saved = The message is saved.
frame_feedback_copied = The message is copied.
frame_feedback_no_clipboard = The clipboard is not available. Save the message instead.
frame_feedback_sending = Queued: the message is on its way to the server.
frame_feedback_sent = Sent. Thank you for writing!
frame_feedback_waiting = Waiting: the message will be sent when the server can be reached.
frame_feedback_no_server = No ranking server is set, so there is nobody to send this to. You can save or copy it, and pass it on yourself.
frame_feedback_rejected = The server would not take the message: { $reason }.
frame_feedback_recipient = This goes to the owner of your ranking server, { $server }.

frame_about_version = Version { $version }
frame_about_lead = Six games for families, classrooms and clubs. There are no ads, everything works offline, and no photo is uploaded.
frame_about_licence_heading = Licence
frame_about_licence = Free software under the { $licence } licence.
frame_about_credits = Credits
frame_about_art = The pictures, characters, sounds and built-in questions were made for this project by AI models.
frame_about_rabbit = The characters of White Rabbit are Lewis Carroll’s.
frame_about_icons = The icons are from Lucide (ISC licence).
frame_about_sudoku = Sudoku is graded on the scale of Sudoku Explainer.
frame_about_libraries = Built with Rust, Tauri, Leptos and SeaORM. The installed file THIRD-PARTY-NOTICES.txt lists every library.
frame_about_repository = The project’s source code

## Renaming, attaching an account, and changing a password

frame_cancel = Cancel
frame_attach = This is { $name }’s account
frame_attach_yes = { $name } keeps their games, photos and results, and takes the account’s name.
frame_attach_no = Otherwise the account plays as a separate player. The games and results of { $name } stay under Players.
frame_change_password = Change password
frame_old_password = Current password
frame_new_password = New password
frame_password_changed = Your password is changed. Other computers have to log in again.

## A server that cannot be reached, and what a server would not take

frame_server_unreached = { $address } cannot be reached just now, so your current server was kept.
frame_server_use_unreached = Switch to it anyway
frame_outbox_resend = Send again
frame_outbox_keep_result = Keep it here only
frame_outbox_delete_message = Delete this message
frame_history_incomplete = The server cannot be asked just now, so these are only the results from this computer.
frame_history_partly_aided = aided; { $points } counted
