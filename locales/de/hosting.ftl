room_title = Zusammen spielen
room_lead = Alle spielen am eigenen Handy, Tablet oder Laptop: ohne Installation, ohne Konto und ohne Internet.
room_open = Raum öffnen
room_open_note = Die Gäste müssen im selben Netzwerk sein wie dieser Computer.
room_is_open = Ein Raum ist offen
room_close = Raum schließen
room_close_cost = Alle müssen den Raum verlassen. Ihre angefangenen Spiele und Rennpunkte gehen verloren. Berichte bleiben erhalten.
room_keep_open = Offen lassen
room_may_sleep = Dieser Computer ließ sich nicht wach halten. Schalte den Ruhezustand ab, solange der Raum offen ist.
trouble_room = Der Raum lässt sich gerade nicht speichern. { $cause } Du kannst weiterspielen, das Speichern geht von selbst weiter.
notice_room_not_resumed = Der zuletzt offene Raum ließ sich nicht fortsetzen. { $cause } Mit „Zusammen spielen“ öffnest du ihn wieder.
file_room = Der offene Raum
file_report = Der Bericht eines Raums
room_invite = So machst du mit
room_scan = Scanne das oder öffne
room_code = Code
room_qr = QR-Code mit der Adresse des Raums
room_address = Angezeigte Adresse
room_address_on = { $address } ({ $network })
room_no_network = Diese Adresse funktioniert nur auf diesem Computer. Verbinde ihn mit einem Netzwerk oder wähle eine andere Adresse.
room_help = Niemand kommt rein?
room_help_network = <strong>Ein anderes Netzwerk.</strong> Die Handys müssen im selben WLAN sein wie dieser Computer, nicht im Mobilfunk- oder Gastnetz.
room_help_isolation = <strong>Geräte werden getrennt (Client-Isolierung).</strong> Im Schul- oder Gast-WLAN können Geräte einander oft nicht erreichen. Verbinde diesen Computer und die Handys stattdessen mit dem Hotspot eines Handys.
room_help_firewall = <strong>Die Firewall.</strong> Erlaube Custom Puzzle eingehende Verbindungen. Stelle unter Windows außerdem das Netzwerk auf „Privat“.
room_help_address = <strong>Die falsche Adresse.</strong> Mit einem VPN oder einer virtuellen Maschine hat dieser Computer mehrere. Wähle unter „Optionen“ eine andere.
room_guests =
    { $count ->
        [0] Noch ist niemand da
        [one] { $count } Gast
       *[other] { $count } Gäste
    }
room_guest = Gast
room_guest_away = abwesend
room_guest_name = Name
room_rename = Umbenennen
room_extra_time = Doppelte Zeit für jede Frage
room_readmit = Wieder hereinlassen
room_readmit_note = Falls ein Handy seinen Gast vergessen hat: Wer als Nächstes diesen Namen eingibt, bekommt den Platz und die Punkte.
room_readmitted = Der Gast kann jetzt seinen Namen eingeben und wieder beitreten.
room_remove = Aus dem Raum entfernen
room_options = Optionen
room_lock = Raum sperren, damit niemand mehr dazukommt
room_locked = Gesperrt
room_use_made_up_names = Fantasienamen anzeigen
room_made_up_note = In Berichten stehen die eingegebenen Namen.
room_share_results = Ergebnisse aus dem freien Spiel an die gemeinsame Rangliste senden
room_activity = Was wird gespielt?
room_quiz = Live-Quiz
room_quiz_about = Alle haben gleichzeitig dieselbe Frage.
room_lesson = Lektion
room_lesson_about = Alle bearbeiten die Fragen im eigenen Tempo.
room_race = Rennen
room_race_about = Alle bekommen dasselbe Rätsel. Wer am schnellsten ist, gewinnt.
room_free_play = Freies Spiel
room_free_play_about = Alle spielen, was sie mögen, mit den mitgelieferten Bildern und Fragen.
room_free_play_on = Alle spielen am eigenen Bildschirm.
room_most_questions = Ein Raum stellt höchstens { $count } Fragen am Stück.
room_teams = Teams
room_no_teams = Keine
room_speed_bonus = Mehr Punkte für schnellere Antworten
room_race_game = Spiel
room_race_level = Stufe
room_about_pieces = Etwa { $count } Teile
room_show_photo = Gäste dürfen dieses Foto so sehen, wie es hier gezeigt wird
room_whole_photo = Das ganze Foto verwenden, nicht nur den Ausschnitt
room_host = Spielleitung
room_race_host = Ich spiele mit, auf diesem Bildschirm
room_race_easier = Für einige leichter machen
room_race_easier_level = Ihre Stufe
room_start = Start
room_answered = { $count } von { $guests } { $count ->
        [one] hat
       *[other] haben
    } geantwortet
room_votes = Von { $count } gewählt
room_reveal = Auflösen
room_next = Weiter
room_to_podium = Siegerehrung
room_pause = Pause
room_resume = Fortsetzen
room_make_void = Frage nicht werten
room_finish = Jetzt beenden
room_finish_cost = Es endet für alle mit dem jetzigen Stand.
room_carry_on = Weitermachen
room_back = Zurück zur Lobby
room_podium = Siegerehrung
room_everybody = Alle
room_evening = Bisherige Rennen
room_points_heading = Punkte
room_progress = Fortschritt
room_report = Bericht
room_reports = Berichte
room_no_reports = Zu jedem Live-Quiz und jeder Lektion erscheint hier ein Bericht.
room_report_facts = { $date } · { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
room_report_warning = Ein Bericht zeigt die Antworten und wer was falsch hatte. Ist der Beamer aus?
room_report_show = Bericht anzeigen
room_report_empty = Noch wurde keine Frage beantwortet.
room_report_export = Als CSV speichern
room_report_saved = Der Bericht wurde gespeichert.
room_report_delete = Bericht löschen
room_report_hardest = Fragen, die schwerste zuerst
room_report_pupils = Teilnehmende
room_report_number = Nr.
room_report_question = Frage
room_report_name = Name
room_report_right = Richtig
room_report_asked = Gefragt
room_report_share = { $right } von { $count }
room_mark_right = richtig
room_mark_wrong = falsch
room_mark_unanswered = keine Antwort
room_mark_not_asked = nicht gefragt

room_jigsaw = Ein Legepuzzle
room_jigsaw_about = Alle puzzeln am selben Tisch, und du kannst mitmachen. Ein unfertiges Puzzle bleibt für einen anderen Abend bei deinen angefangenen Spielen.
room_jigsaw_which = Legepuzzle
room_jigsaw_unranked = Dieses Puzzle hast du allein begonnen. Sobald andere mitmachen, kommt seine Zeit in keine Rangliste.
room_jigsaw_shelve = Für später aufheben
room_builders = Wer wie viele Verbindungen geschafft hat
room_joins_heading = Verbindungen

quitting_title = Custom Puzzle beenden?
quitting_quit = Beenden
quitting_room = Im Raum sind Gäste. Er ruht, solange die App geschlossen ist, und lässt sich innerhalb von 12 Stunden fortsetzen.
quitting_unsaved = Die letzten Spiele, Antworten oder Änderungen sind nicht gespeichert und würden verloren gehen. { $cause }
quitting_save_report = Bericht woanders speichern
quitting_saved = Der Bericht wurde gespeichert.
quitting_left_title = Ein Raum war noch offen
quitting_left_room = Mit demselben Code wieder öffnen? Er ist dann in dem Netzwerk erreichbar, in dem dieser Computer jetzt ist.
quitting_resume = Wieder öffnen
