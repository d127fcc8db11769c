### Playing together: the host's screen.

room_title = Play together
room_lead = Everybody plays on their own phone, tablet or laptop: no install, no account and no internet.
room_open = Open a room
room_open_note = Guests must be on the same network as this computer.
room_is_open = A room is open
room_close = Close the room
room_close_cost = Everybody has to leave, and their unfinished games and race points are forgotten. Reports are kept.
room_keep_open = Keep it open
room_may_sleep = This computer could not be kept awake. Switch its sleep off while the room is open.
trouble_room = The room cannot be saved just now. { $cause } You can play on, and saving will resume by itself.
notice_room_not_resumed = The room that was open could not be resumed. { $cause } “Play together” opens it again.
file_room = The open room
file_report = A room’s report

## Getting in

room_invite = How to join
room_scan = Scan this, or go to
room_code = Code
room_qr = QR code of the room’s address
room_address = Address to show
# $network is what the system calls it, such as “Wi-Fi” or “en0”.
room_address_on = { $address } ({ $network })
room_no_network = This address works on this computer only. Connect it to a network, or choose another address.
room_help = Nobody can join?
room_help_network = <strong>Another network.</strong> Phones must be on the same Wi-Fi as this computer, and not on mobile data or a guest network.
room_help_isolation = <strong>Devices are kept apart (client isolation).</strong> School and guest Wi-Fi often keeps devices from reaching each other. Put this computer and the phones on one phone’s hotspot instead.
room_help_firewall = <strong>The firewall.</strong> Allow Custom Puzzle to take incoming connections. On Windows, also set the network to Private.
room_help_address = <strong>The wrong address.</strong> A VPN or a virtual machine gives this computer more than one. Choose another under Options.

## Guests

room_guests =
    { $count ->
        [0] Nobody has joined yet
        [one] { $count } guest
       *[other] { $count } guests
    }
room_guest = Guest
room_guest_away = away
room_guest_name = Name
room_rename = Rename
room_extra_time = Twice the time for each question
room_readmit = Let them back in
room_readmit_note = For a phone that has forgotten them: the next person to type their name gets their place and score.
room_readmitted = They can now join again by typing their name.
room_remove = Remove from the room
room_options = Options
room_lock = Lock the room, so that nobody new can join
room_locked = Locked
room_use_made_up_names = Show made-up names
room_made_up_note = Reports keep the names that were typed.
room_share_results = Send free play’s results to the shared ranking

## Choosing what to play

room_activity = What to play
room_quiz = Live quiz
room_quiz_about = Everybody has the same question at the same time.
room_lesson = Lesson
room_lesson_about = Everybody works through the questions at their own pace.
room_race = Race
room_race_about = Everybody gets the same puzzle, and the quickest wins.
room_free_play = Free play
room_free_play_about = Everybody plays what they like, with the built-in pictures and questions.
room_free_play_on = Everybody is playing on their own screen.
room_most_questions = A room asks at most { $count } questions at a time.
room_teams = Teams
room_no_teams = None
room_speed_bonus = More points for a quicker answer
room_race_game = Game
room_race_level = Level
room_about_pieces = About { $count } pieces
room_show_photo = Guests may see this photo, as it is shown here
room_whole_photo = Use the whole photo, not only the framed part
# The name of a host who plays, on a computer that has no players.
room_host = Host
room_race_host = I race too, on this screen
room_race_easier = Make it easier for some
room_race_easier_level = Their level
room_start = Start

## Running it

room_answered = { $count } of { $guests } have answered
room_votes = Chosen by { $count }
room_reveal = Reveal
room_next = Next
room_to_podium = Podium
room_pause = Pause
room_resume = Resume
room_make_void = Void this question
room_finish = End now
room_finish_cost = It ends for everybody, as it stands now.
room_carry_on = Carry on
room_back = Back to the lobby
room_podium = Podium
room_everybody = Everybody
room_evening = Races so far
room_points_heading = Points
room_progress = Progress

## Reports

room_report = Report
room_reports = Reports
room_no_reports = Each live quiz and lesson leaves a report here.
room_report_facts =
    { $count ->
        [one] { $date } · { $count } pupil
       *[other] { $date } · { $count } pupils
    }
room_report_warning = A report shows the answers, and what each pupil missed. Is the projector off?
room_report_show = Show the report
room_report_empty = No question has been answered yet.
room_report_export = Save as CSV
room_report_saved = The report was saved.
room_report_delete = Delete the report
room_report_hardest = Questions, the hardest first
room_report_pupils = Pupils
room_report_number = No.
room_report_question = Question
room_report_name = Name
room_report_right = Right
room_report_asked = Asked
room_report_share = { $right } of { $count }
room_mark_right = right
room_mark_wrong = wrong
room_mark_unanswered = no answer
room_mark_not_asked = not asked

## One jigsaw for everybody

room_jigsaw = One jigsaw
room_jigsaw_about = Everybody works on the same table, and so can you. An unfinished jigsaw stays on your shelf for another evening.
room_jigsaw_which = Jigsaw
room_jigsaw_unranked = You began this one alone. Once it is shared, its time enters no ranking.
room_jigsaw_shelve = Put it on the shelf
room_builders = Who made how many joins
room_joins_heading = Joins made

## Closing the window, and the next launch

quitting_title = Quit Custom Puzzle?
quitting_quit = Quit
quitting_room = Guests are in the room. It stops while the app is closed, and you can take it up again within 12 hours.
quitting_unsaved = The latest games, answers or changes are not saved, and would be lost. { $cause }
quitting_save_report = Save the report elsewhere
quitting_saved = The report was saved.
quitting_left_title = A room was left open
quitting_left_room = Open it again with the same code? Guests can then join from the network that this computer is on now.
quitting_resume = Open it again
