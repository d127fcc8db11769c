puzzle_tagline = Setze dein Foto aus gemischten, gedrehten Quadraten zusammen.
puzzle_detail = { $title } · noch { $count ->
        [one] { $count } Teil
       *[other] { $count } Teile
    }
puzzle_restart = Neu starten
puzzle_solved = Glückwunsch! Du hast das Puzzle gelöst!
puzzle_restart_application = Anwendung neu starten
puzzle_help_goal = Dein Bild wird in Quadrate geschnitten, gemischt und gedreht. Lege jedes Teil richtig herum auf sein Feld, so schnell du kannst.
puzzle_help_turn = Klicke ein Teil an, um es auszuwählen. Drehe es mit <kbd>←</kbd> und <kbd>→</kbd>, seinen Schaltflächen, dem Mausrad oder einem Rechtsklick.
puzzle_help_place = Zieh es auf sein Feld oder klicke das Feld an. Stimmt das Feld oder die Drehung nicht, geht es so zurück, wie es ausgeteilt wurde.
puzzle_help_keyboard = Auf der Tastatur wechseln <kbd>↑</kbd> und <kbd>↓</kbd> zwischen Teilen oder Feldern, <kbd>Enter</kbd> wählt aus und legt ab, und <kbd>Tab</kbd> wechselt die Seite.
puzzle_help_alike = Teile, die genau gleich aussehen, etwa Stücke vom klaren Himmel, sind austauschbar.
puzzle_help_daily = Das Tagesrätsel ist für alle gleich. Nur dein erster Versuch zählt, und zwar sobald du ihn startest.
puzzle_lead = Mach aus einem Foto ein Puzzle. Nichts wird hochgeladen.
puzzle_back = Zurück zum Puzzle
puzzle_name = Name
puzzle_namesake = { $name } hat hier schon gespielt und hat vielleicht Fotos und angefangene Puzzles.
puzzle_switch_to_namesake = Zu diesem Profil wechseln
puzzle_difficulty = Schwierigkeitsstufe
puzzle_choose_level = Bitte wähle eine Schwierigkeitsstufe.
puzzle_pieces =
    { $count ->
        [one] { $count } Teil
       *[other] { $count } Teile
    }
puzzle_flat_photo = Dieses Foto hat wenig Details, darum sind viele Teile austauschbar. Das Ergebnis gilt als „mit Hilfe“.
puzzle_play_daily = Tagesrätsel
puzzle_start = Start
puzzle_more_options = Mehr Optionen
puzzle_more_pieces = Mehr Teile
puzzle_guide = Vorlage
puzzle_guide_fainter = Blasser
puzzle_guide_normal = Normal
puzzle_guide_stronger = Kräftiger
puzzle_hide_clock = Uhr beim Spielen ausblenden
puzzle_starting_area = Startbereich
puzzle_destination_area = Zielbereich
puzzle_guide_alt = Das fertige Bild, blass
puzzle_turn_clockwise = Im Uhrzeigersinn drehen
puzzle_turn_counter_clockwise = Gegen den Uhrzeigersinn drehen
puzzle_turn_hint = Wähle ein Teil, drehe es mit <kbd>←</kbd> und <kbd>→</kbd> und zieh es auf sein Feld.
puzzle_turn_hint_touch = Tippe ein Teil an, dreh es mit den runden Pfeilen und zieh es dann auf sein Feld.
puzzle_piece = Teil { $number }
puzzle_empty_square = Leeres Feld, { $place }
puzzle_selected = Teil { $number } ausgewählt.
puzzle_select_first = Wähle zuerst ein Teil.
puzzle_turned_clockwise = Im Uhrzeigersinn gedreht.
puzzle_turned_counter_clockwise = Gegen den Uhrzeigersinn gedreht.
puzzle_placed = In { $place } abgelegt. Noch { $count ->
        [one] { $count } Teil
       *[other] { $count } Teile
    }.
puzzle_refused = Passt nicht: falsches Feld oder falsche Drehung. Das Teil ist zurückgegangen.
puzzle_turn_hint_selected = Drehe es mit <kbd>←</kbd> und <kbd>→</kbd> und zieh es dann auf sein Feld oder klicke das Feld an.
puzzle_no_turning = Ohne Drehen: Die Teile liegen richtig herum
