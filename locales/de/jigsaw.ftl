game_jigsaw = Legepuzzle
jigsaw_tagline = Dein ganzes Foto in echten Puzzleteilen, von 6 bis 10.000.
board_jigsaw = { $title } ({ $count } Teile)
board_jigsaw_turning = { $title } ({ $count } Teile, gedreht)
board_jigsaw_own = Dein Foto { $code }
jigsaw_lead = Wähle ein Bild und in wie viele Teile es zerschnitten wird.
jigsaw_back = Zurück zum Puzzle
jigsaw_size = Teile
jigsaw_any_count = Oder eigene Anzahl
jigsaw_pieces =
    { $count ->
        [one] { $count } Teil
       *[other] { $count } Teile
    }
jigsaw_layout = Dieses Bild ergibt { $count } Teile: { $columns } in der Breite und { $rows } in der Höhe.
jigsaw_small_pieces = Jedes Teil hat nur { $count } Pixel pro Seite und wird unscharf aussehen. Wähle weniger Teile oder ein größeres Foto.
jigsaw_turning = Teile sind anfangs gedreht (schwerer)
jigsaw_daily = Puzzle des Tages
jigsaw_start = Start
jigsaw_joins_left = Noch { $count ->
        [one] { $count } Verbindung
       *[other] { $count } Verbindungen
    }
jigsaw_new = Neues Puzzle
jigsaw_table = Puzzletisch
jigsaw_table_keys = Die Pfeiltasten gehen von Teil zu Teil. Enter nimmt eines auf, und Enter auf einem anderen probiert, ob beide zusammenpassen. H holt ein passendes Teil.
jigsaw_cutting = Die Teile werden geschnitten…
jigsaw_no_pictures = Die Teile können nicht angezeigt werden, weil sich ihr Bild nicht lesen lässt.
jigsaw_retry = Erneut versuchen
jigsaw_tools = Werkzeuge
jigsaw_box = Bild
jigsaw_box_label = Das fertige Bild. Zeige darauf oder nimm die Pfeiltasten, um eine Stelle zu vergrößern.
jigsaw_box_move = Bild auf die andere Seite schieben
jigsaw_edges_only = Nur Rand
jigsaw_select_many = Mehrere wählen
jigsaw_turn = Drehen
jigsaw_more = Tisch und Hilfe
jigsaw_zoom_in = Vergrößern
jigsaw_zoom_out = Verkleinern
jigsaw_fit = Alles zeigen
jigsaw_full_screen = Vollbild
jigsaw_cloth = Tischfarbe
jigsaw_cloth_theme = Automatisch
jigsaw_cloth_linen = Leinen
jigsaw_cloth_green = Grün
jigsaw_cloth_blue = Blau
jigsaw_cloth_wine = Weinrot
jigsaw_cloth_slate = Schiefer
jigsaw_aids = Hilfe
jigsaw_aids_note = Mit jeder davon gilt dein Ergebnis als „mit Hilfe“.
jigsaw_guide = Das Bild blass unter den Teilen zeigen
jigsaw_sort_colour = Nach Farbe sortieren
jigsaw_sort_edge = Nach Rand sortieren
jigsaw_hint = Passendes Teil holen
jigsaw_hinted = Dieses Teil passt an das umkreiste. Drücke Enter oder tippe auf das umkreiste Teil, um beide zu verbinden.
jigsaw_trays = Tisch und Schalen
jigsaw_surface_table = Tisch
jigsaw_tray_new = Neue Schale
jigsaw_tray_edit = Diese Schale umbenennen oder entfernen
jigsaw_tray_title = Schale
jigsaw_tray_name = Name
jigsaw_tray_default = Schale { $number }
jigsaw_tray_save = Speichern
jigsaw_tray_remove = Auf den Tisch kippen
jigsaw_tray_empty = Diese Schale ist leer. Zieh Teile auf ihre Schaltfläche, oder wähle welche aus und drücke darauf.
jigsaw_table_empty = Hier sind keine Teile zu sehen. Sie liegen in Schalen oder sind durch „Nur Rand“ ausgeblendet.
jigsaw_tray_open = { $name } öffnen
jigsaw_tray_send = Ausgewählte Teile verschieben nach: { $name }
jigsaw_sent =
    { $count ->
        [one] { $count } Teil
       *[other] { $count } Teile
    } verschoben nach: { $name }.
jigsaw_side_flat = gerade
jigsaw_side_tab = Nase
jigsaw_side_socket = Bucht
jigsaw_side_joined = verbunden
jigsaw_piece = Teil { $number }, { $colour }. Oben { $top }, rechts { $right }, unten { $bottom }, links { $left }.
jigsaw_piece_joined = { $piece } Eines von { $count } verbundenen Teilen.
jigsaw_picked_up = Aufgenommen. Geh zu einem anderen Teil und drücke Enter, um es dort zu probieren.
jigsaw_put_down = Abgelegt.
jigsaw_no_fit = Sie passen nicht zusammen.
jigsaw_joined = Verbunden. { $progress }.
jigsaw_selected = Ausgewählt: { $count }.
jigsaw_no_piece = In dieser Richtung liegt kein Teil.
colour_pink = rosa
colour_red = rot
colour_brown = braun
colour_orange = orange
colour_yellow = gelb
colour_green = grün
colour_turquoise = türkis
colour_blue = blau
colour_purple = lila
colour_black = schwarz
colour_grey = grau
colour_white = weiß
jigsaw_solved = Das Puzzle ist fertig
jigsaw_replay = Zeitraffer ansehen
jigsaw_replay_stop = Zurück zum Ergebnis
jigsaw_help_goal = Verbinde alle Teile. Nachbarn rasten überall auf dem Tisch ein und bewegen sich dann gemeinsam.
jigsaw_help_drag = Zieh ein Teil, oder tippe darauf und dann auf seinen Nachbarn oder eine freie Stelle. Zieh den Tisch, um ihn zu verschieben, und zoome mit dem Mausrad oder zwei Fingern.
jigsaw_help_select = Halte <kbd>Umschalt</kbd> gedrückt oder drücke „Mehrere wählen“, um Teile durch Antippen oder mit einem Rahmen auszuwählen. Verschiebe sie dann gemeinsam, oder drücke auf eine Schale, um sie hineinzulegen.
jigsaw_help_turn = Sind die Teile anfangs gedreht, drehst du eines mit <kbd>R</kbd>, einem Rechtsklick oder „Drehen“.
jigsaw_help_keys = Die Pfeiltasten gehen von Teil zu Teil, <kbd>Bild ab</kbd> der Reihe nach durch alle. <kbd>Enter</kbd> nimmt eines auf, und <kbd>Enter</kbd> auf einem anderen probiert, ob beide zusammenpassen. Die <kbd>Leertaste</kbd> wählt aus, <kbd>Umschalt</kbd> mit einem Pfeil verschiebt die Auswahl, und jede Ziffer steht für eine Schale.
jigsaw_help_view = <kbd>+</kbd> und <kbd>−</kbd> zoomen, <kbd>Strg</kbd> mit einem Pfeil verschiebt den Tisch, <kbd>F</kbd> zeigt alles, und <kbd>F11</kbd> schaltet auf Vollbild. <kbd>B</kbd> zeigt das Bild und <kbd>E</kbd> nur die Randteile.
jigsaw_help_aids = Das Bild, die Schalen und „Nur Rand“ gehören zum normalen Spiel. Mit der blassen Vorlage, dem Sortieren und Tipps (<kbd>H</kbd>) gilt dein Ergebnis als „mit Hilfe“.
jigsaw_help_daily = Das Puzzle des Tages ist für alle gleich, und nur dein erster Versuch wird gewertet.
