# The shared ranking: where a result has got to, and what is wrong with a server.

feedback_from = From: { $name } { $email }

delivery_unsaved = Waiting to be added to the ranking…
delivery_local = Saved on this computer.
delivery_waiting = Saved on this computer, and waiting to be sent to the server.
delivery_needs_login = Saved on this computer. To send it, log in to its account again, or register that name if this server does not know it.
delivery_sent = Saved on this computer and on the server.
delivery_rejected = Saved on this computer. The server would not take it: { $reason }.
rejection_out_of_range = the result is out of range
rejection_other_server = it was written to the owner of another server

held_result = { $game }, { $board }: { $value } by { $name }, { $time }
held_feedback = Feedback from { $name }, { $time }

## Causes, each of which follows a colon in an error

cause_init_running = another “server init” is still running
cause_odd_stored_password = the password in player_logins has characters other than letters, digits and hyphens
cause_password_not_restored = the server’s password policy will not give the players’ user its password back, so their URL has to be replaced
cause_url_unreadable = its beginning, host or port is mistyped
cause_url_scheme = it does not begin with mysql://
cause_url_password = #, / and ? in a password must be written as %23, %2F and %3F
cause_url_no_user = it names no user or no host
cause_url_database = a database name has up to 64 letters, digits, hyphens and underscores
cause_url_ssl_mode = ssl-mode is verify_identity, required, preferred or disabled
cause_url_files = it cannot name files here; choose the certificate separately
cause_url_ssl_ca = its ssl-ca file cannot be read
cause_url_options = its only options are ssl-mode, ssl-ca and socket
cause_url_no_host = it names no host
cause_certificate_private = the file holds a private key
cause_certificate_not_pem = the file is not a PEM certificate
cause_join_damaged = it is damaged
cause_join_newer = it is from a newer Custom Puzzle
cause_join_unreadable = { $path } cannot be read as one; every user of this computer must be able to read it
cause_join_not_administrators = { $path } does not belong to the administrators of this computer
cause_download_hash = the download does not match its hash
cause_join_other_file = it is some other kind of file
cause_join_unverified = it turns off the check of the server's certificate
cause_server_fixed = CUSTOM_PUZZLE_DATABASE_URL sets the server, so it cannot be changed here
cause_server_setting = the server setting cannot be read; enter it again in Settings
cause_database_damaged = the results database is damaged
cause_database_newer = the results database is from a newer Custom Puzzle, and is left untouched until you update the app
