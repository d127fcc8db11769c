widgets_really_remove = Really remove?
widgets_mute = Mute
widgets_unmute = Unmute

widgets_countdown_running = The question’s countdown is still running: { $seconds } s.
countdown_goes_on = The countdown goes on while you are away, and running out of time ends the game.
widgets_leave_title = Leave this question?
widgets_leave = Leave anyway
widgets_stay = Stay

widgets_close = Close
widgets_back_to_game = Back to game

# Marks a game or a result in which the player had help.
widgets_aided = aided
widgets_time = Time
widgets_pause = PAUSE
widgets_resume = RESUME
widgets_paused = Paused
widgets_paused_note = The clock has stopped, and the board is hidden.
widgets_carry_on = Carry on

# Names a square of a board, inside labels and sentences for a screen reader.
widgets_place = row { $row }, column { $column }

widgets_photo_label = Image
widgets_photo_drop = Drop a JPG photo here

# A second line, under “Drop a JPG photo here”.
widgets_photo_click = or paste one, or click to choose
widgets_photo_missing = Please drop or choose a JPG photo.
widgets_photo_preview = The square that will be played.
widgets_photo_change = Choose another
widgets_photo_preparing = Preparing the photo…
widgets_photo_convert = Use a JPG copy
widgets_photo_always_convert = Always use a JPG copy, without asking
widgets_photo_drop_any = Drop a picture here
widgets_photo_missing_any = Please drop or choose a picture.
widgets_photo_cancel = Cancel
widgets_photo_soft = This photo is small, so it will look blurred.
widgets_photo_gallery = No photo at hand? Pick a picture
widgets_photo_recent_heading = Recent photos
widgets_photo_recent = Recent photo { $number }

widgets_rank_fetching = Fetching the ranking…
widgets_rank_shared = Shared ranking, from the server
widgets_rank_shared_empty = Shared ranking, from the server: no results yet. Yours could be the first.
widgets_rank_local = Ranking on this computer
widgets_rank_local_empty = Ranking on this computer: no results yet. Yours could be the first.

# Spoken after the name of a player who has an account.
widgets_rank_registered = registered
widgets_rank_registered_tip = Registered name
widgets_rank_position = Position
widgets_rank_level = Level
widgets_rank_name = Name
widgets_personal_best = A new personal best!
widgets_daily_repeat = That took { $time }. Only your first attempt at a daily puzzle is ranked.

widgets_report_heading = Error report, version { $version }
widgets_write_report = Write a report
widgets_dismiss = Dismiss
widgets_daily_late = That took { $time }. A daily puzzle is ranked only on its own day.

## Reframing a photo

widgets_reframe = Reframe
widgets_reframe_title = Choose the square to play
widgets_reframe_frame = The frame
widgets_reframe_help = Drag the frame, or use the arrow keys. + and − zoom, and R turns.
widgets_reframe_zoom = Zoom
widgets_reframe_turn_left = Turn left
widgets_reframe_turn_right = Turn right
widgets_reframe_reset = Reset
widgets_reframe_use = Use this square
# Spoken. The first two say how far the frame has been moved, in per cent.
widgets_reframe_position = { $across }% across, { $down }% down, zoom { $zoom }%
widgets_detail = { $title } · { $progress }
