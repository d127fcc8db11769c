fragments_tagline = Tausche die Felder in wenigen Zügen an ihren Platz zurück.
fragments_detail = { $title } · { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    } · { $rating }
fragments_menu = Menü
fragments_jumble = Mischen
fragments_jumble_again = Neu mischen
fragments_ghost = Vorlage
fragments_ghost_tip = Das fertige Bild ein- oder ausblenden
fragments_solved = Das Bild ist wieder ganz!
fragments_over_time = Diesmal keine Punkte: Das Zeitlimit von { $limit } war abgelaufen.
fragments_over_moves = Diesmal keine Punkte: Du hast { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    } gebraucht, das Limit ist { $limit }.
fragments_scored = Du hast { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    } erreicht.
fragments_for_finishing = Gelöst
fragments_for_moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
fragments_for_time = Zeit { $time }
fragments_choose_another = Anderes Puzzle wählen
fragments_help_goal = Präge dir das Bild ein und drücke dann „Mischen“. Tausche zwei Fragmente, indem du eines auf das andere ziehst, beide nacheinander anklickst oder die Pfeiltasten und <kbd>Enter</kbd> benutzt. Fragmente, die genau gleich aussehen, sind austauschbar.
fragments_help_points = Punkte
fragments_help_finishing = { $points } fürs Lösen
fragments_help_moves = + { $points } × (Zuglimit − deine Züge) ÷ (Zuglimit − kleinstmögliche Zugzahl)
fragments_help_speed = + { $points } × Restzeit ÷ Zeitlimit
fragments_help_limits = Ist ein Limit überschritten, kannst du noch zu Ende spielen, bekommst aber keine Punkte. Die kleinstmögliche Zugzahl eines Puzzles ist bei jedem Mischen gleich. Ein Paket kann eigene Limits haben.
fragments_help_rating = Stufe
fragments_help_move_limit = Zuglimit
fragments_help_time_limit = Zeitlimit
fragments_help_allowance = Felder + { $count }
fragments_help_seconds = { $count } s pro Feld
fragments_lead = Wähle ein Bild, misch es und tausche es wieder zurecht.
fragments_back = Zurück zum Puzzle
fragments_import_pack = Paket importieren
fragments_loading = Die Puzzles werden ausgelegt…
fragments_remove = { $title } entfernen
fragments_squares =
    { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }
fragments_best = Rekord: { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
fragments_no_best = Noch kein Rekord
fragments_own_photo = Mit eigenem Foto spielen
fragments_own_photo_stays = Es bleibt auf diesem Computer, genau wie seine Rangliste.
fragments_choose_squares = Felder
fragments_play = Spielen
fragments_on_server = Auf deinem Server
fragments_asking_server = Der Server wird gefragt…
fragments_no_new_packs = Du hast schon alle Pakete des Servers.
fragments_download = Herunterladen
fragments_download_progress = Download
fragments_cancel = Abbrechen
fragments_try_again = Erneut versuchen
fragments_player = Name
fragments_moves = Züge
fragments_time_left = Restzeit
fragments_points_in_reach = Mögliche Punkte
fragments_board = Spielfeld
fragments_fragment = Fragment in { $place }
fragments_selected = Ausgewählt: { $place }.
fragments_swapped = { $first } mit { $second } getauscht.
fragments_jumble_title = Dieses Bild neu beginnen?
fragments_jumble_cost = Deine bisherigen Züge gehen verloren. Zugzahl und Uhr beginnen wieder bei null.
fragments_keep_playing = Weiterspielen
fragments_deselected = Nichts ist ausgewählt.
fragments_mark = Fehler markieren
fragments_mark_tip = Zeigt, welche Felder falsch liegen. Dein Ergebnis gilt dann als „mit Hilfe“.
fragments_mark_title = Die falschen Felder markieren?
fragments_fragment_wrong = { $fragment }, falsch
