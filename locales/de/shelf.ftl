shelf_pieces_left = Noch { $count ->
        [one] { $count } Teil
       *[other] { $count } Teile
    }
shelf_moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    } gemacht
shelf_cells_left = Noch { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }
shelf_caught =
    { $count ->
        [one] Einmal
       *[other] { $count }-mal
    } gefangen
shelf_question = Frage { $step } von { $steps }
shelf_quiz = { $mode }: { $set }
shelf_heading =
    { $count ->
        [one] Setze dein angefangenes Spiel fort
       *[other] Setze eines deiner { $count } angefangenen Spiele fort
    }
shelf_state = { $progress } · { $time }
shelf_state_aided = { $progress } · { $time } · mit Hilfe
shelf_delete = Dieses Spiel löschen
shelf_full_title = Welches Spiel kann weg?
shelf_full = Du hast { $count } angefangene Spiele dieser Art, für mehr ist kein Platz. Wähle eines zum Löschen, dann beginnt das neue Spiel.
shelf_keep_all = Alle behalten
shelf_continue_game = { $game } fortsetzen
