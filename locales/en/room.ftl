### Playing together: what guests and hosts both read. The host's own words are in hosting.ftl.

room_team_foxes = Foxes
room_team_owls = Owls
room_team_otters = Otters
room_team_bees = Bees
room_team_whales = Whales
room_team_hares = Hares
# Each gets a number: “Otter 7”. Commas part them, and none may be longer than 18 letters.
room_made_up_names = Badger, Beaver, Camel, Dolphin, Eagle, Falcon, Gecko, Heron, Koala, Lemur, Llama, Lynx, Moose, Panda, Penguin, Puffin, Robin, Seal, Tiger, Zebra

## Refusals

room_error_stranger = You are not in this room yet. Type your name to join.
room_error_wrong_code = That is not this room’s code. Look at the host’s screen, and try again.
room_error_joins = Too many people are joining from here at once. Try again in a moment.
room_error_locked = The host has locked the room. Ask them to unlock it.
room_error_full = The room is full: it holds { $count } guests.
room_error_name_taken = Somebody here has that name. Add a letter to yours. If it was you, ask the host to let you back in.
room_error_name_in_use = Another guest has that name.
room_error_removed = The host has removed you from the room.
room_error_closed = The room has closed. Thank you for playing!
room_error_screens = This room is open in too many tabs. Close the others.
room_error_too_fast = That was too much at once. Wait a moment, and try again.
room_error_too_large = That was too much to send: a room takes { $limit } KB at a time.
room_error_malformed = Something went wrong on this page. Please reload it.
room_error_not_allowed = That cannot be done from here just now.
room_error_host_elsewhere = The host’s page opens only on the computer that runs the room, at the address that it printed.
room_error_too_late = That answer came too late.
room_error_pieces = A jigsaw in a room has at most { $count } pieces.
room_error_photo = Guests will see this photo. Tick the box to allow that, or choose a picture from the gallery.
room_error_port = Another program is using port { $port }.
room_error_listen = This computer would not open a room: { $cause }.
room_error_wrong_address = This is not the room’s address. Use the one on the host’s screen.
room_error_other_site = Only the room’s own page may use the room.

## A guest's screen

room_join_title = Join the room
room_join_name = Your name
room_join_code = The code on the host’s screen
room_join = Join
room_unreachable = The page loaded, but cannot connect to the host. Check that you are on the same Wi-Fi, and turn off any VPN or iCloud Private Relay.
# Shown before the catalogue loads, so it must be one line of plain text.
room_cannot_start = This page could not start. Reload it. If that does not help, update the browser or use a newer device.
room_reconnecting = The host cannot be reached just now. Trying again…
room_welcome = You’re in!
room_waiting = The host will start soon.
room_get_ready = Get ready
room_paused = The host has paused
room_in_team = { $name } · { $team }
room_points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
room_answer_in = Your answer is in.
room_time_up = Time is up.
room_void = This question does not count.
room_place = Place { $place }
room_team_place = Your team is in place { $place }.
room_race_time = You finished in { $time }.
room_race_over = The race is over
room_evening_points = Your points from races so far: { $count }
room_result = Your result: { $value }
room_choose_picture = Choose a picture.
room_choose_level = Choose a picture and a size, and press Start.
room_error_held = Somebody else is holding that piece.
