shelf_pieces_left =
    { $count ->
        [one] Queda { $count } pieza
       *[other] Quedan { $count } piezas
    }
shelf_moves =
    { $count ->
        [one] { $count } jugada hecha
       *[other] { $count } jugadas hechas
    }
shelf_cells_left =
    { $count ->
        [one] Queda { $count } casilla
       *[other] Quedan { $count } casillas
    }
shelf_caught =
    { $count ->
        [one] { $count } captura
       *[other] { $count } capturas
    }
shelf_question = Pregunta { $step } de { $steps }
shelf_quiz = { $mode }: { $set }

shelf_heading =
    { $count ->
        [one] Continúa tu partida sin terminar
       *[other] Continúa una de tus { $count } partidas sin terminar
    }
shelf_state = { $progress } · { $time }
shelf_state_aided = { $progress } · { $time } · con ayuda
shelf_delete = Eliminar esta partida
shelf_full_title = ¿Qué partida eliminamos?
shelf_full = Tienes { $count } partidas sin terminar de este juego y no caben más. Elige una para eliminarla y empezará la nueva.
shelf_keep_all = Conservar todas
shelf_continue_game = Continuar { $game }
