shelf_pieces_left =
    { $count ->
        [one] Manca { $count } pezzo
       *[other] Mancano { $count } pezzi
    }
shelf_moves =
    { $count ->
        [one] { $count } mossa fatta
       *[other] { $count } mosse fatte
    }
shelf_cells_left =
    { $count ->
        [one] Manca { $count } casella
       *[other] Mancano { $count } caselle
    }
shelf_caught =
    { $count ->
        [one] { $count } cattura
       *[other] { $count } catture
    }
shelf_question = Domanda { $step } di { $steps }
shelf_quiz = { $mode }: { $set }

shelf_heading =
    { $count ->
        [one] Continua la tua partita in sospeso
       *[other] Continua una delle tue { $count } partite in sospeso
    }
shelf_state = { $progress } · { $time }
shelf_state_aided = { $progress } · { $time } · con aiuti
shelf_delete = Elimina questa partita
shelf_full_title = Quale partita eliminiamo?
shelf_full = Hai { $count } partite in sospeso di questo gioco e non c’è posto per altre. Scegline una da eliminare e inizierà quella nuova.
shelf_keep_all = Tienile tutte
shelf_continue_game = Continua { $game }
