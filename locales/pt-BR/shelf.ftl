shelf_pieces_left =
    { $count ->
        [0] Faltam { $count } peças
        [one] Falta { $count } peça
       *[other] Faltam { $count } peças
    }
shelf_moves =
    { $count ->
        [0] { $count } jogadas feitas
        [one] { $count } jogada feita
       *[other] { $count } jogadas feitas
    }
shelf_cells_left =
    { $count ->
        [0] Faltam { $count } casas
        [one] Falta { $count } casa
       *[other] Faltam { $count } casas
    }
shelf_caught =
    { $count ->
        [0] { $count } capturas
        [one] { $count } captura
       *[other] { $count } capturas
    }
shelf_question = Pergunta { $step } de { $steps }
shelf_quiz = { $mode }: { $set }

shelf_heading =
    { $count ->
        [one] Continue sua partida em andamento
       *[other] Continue uma das suas { $count } partidas em andamento
    }
shelf_state = { $progress } · { $time }
shelf_state_aided = { $progress } · { $time } · com ajuda
shelf_delete = Excluir esta partida
shelf_full_title = Qual partida pode sair?
shelf_full = Você tem { $count } partidas em andamento deste jogo, e não cabem mais. Escolha uma para excluir, e a nova começa.
shelf_keep_all = Manter todas
shelf_continue_game = Continuar { $game }
