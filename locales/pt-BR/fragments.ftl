fragments_tagline = Troque os quadrados de lugar até acertar, em poucas jogadas.
fragments_detail =
    { $count ->
        [one] { $title } · { $count } quadrado · { $rating }
       *[other] { $title } · { $count } quadrados · { $rating }
    }
fragments_menu = Menu
fragments_jumble = Embaralhar
fragments_jumble_again = Reembaralhar
fragments_ghost = Guia
fragments_ghost_tip = Mostrar ou ocultar a imagem pronta

fragments_solved = A imagem está completa!
fragments_over_time = Sem pontos desta vez: o limite de tempo de { $limit } já tinha passado.
fragments_over_moves =
    { $count ->
        [one] Sem pontos desta vez: você fez { $count } jogada, e o limite é { $limit }.
       *[other] Sem pontos desta vez: você fez { $count } jogadas, e o limite é { $limit }.
    }
fragments_scored =
    { $count ->
        [0] Você fez { $count } pontos.
        [one] Você fez { $count } ponto.
       *[other] Você fez { $count } pontos.
    }
fragments_for_finishing = Por terminar
fragments_for_moves =
    { $count ->
        [0] { $count } jogadas
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
fragments_for_time = Tempo { $time }
fragments_choose_another = Escolher outro desafio

fragments_help_goal = Observe a imagem e aperte Embaralhar. Para trocar dois fragmentos, arraste um sobre o outro, clique em um e depois no outro, ou use as setas e <kbd>Enter</kbd>. Fragmentos idênticos valem um pelo outro.
fragments_help_points = Pontos
fragments_help_finishing = { $points } por terminar
fragments_help_moves = + { $points } × (limite de jogadas − suas jogadas) ÷ (limite de jogadas − mínimo de jogadas possível)
fragments_help_speed = + { $points } × tempo restante ÷ limite de tempo
fragments_help_limits = Se passar de um dos limites, você ainda pode terminar, mas sem pontos. O mínimo de jogadas de um desafio é o mesmo a cada embaralhada. Um pacote pode ter seus próprios limites.
fragments_help_rating = Dificuldade
fragments_help_move_limit = Limite de jogadas
fragments_help_time_limit = Limite de tempo
fragments_help_allowance = quadrados + { $count }
fragments_help_seconds = { $count } s por quadrado

fragments_lead = Escolha uma imagem, embaralhe e troque os quadrados até remontá-la.
fragments_back = Voltar ao desafio
fragments_import_pack = Importar pacote
fragments_loading = Preparando os desafios…
fragments_remove = Remover { $title }
fragments_squares =
    { $count ->
        [one] { $count } quadrado
       *[other] { $count } quadrados
    }
fragments_best =
    { $count ->
        [0] Recorde: { $count } pontos
        [one] Recorde: { $count } ponto
       *[other] Recorde: { $count } pontos
    }
fragments_no_best = Ainda sem recorde

fragments_own_photo = Jogue com sua foto
fragments_own_photo_stays = Ela fica neste computador, e o ranking dela também.
fragments_choose_squares = Quadrados
fragments_play = Jogar

fragments_on_server = No seu servidor
fragments_asking_server = Consultando o servidor…
fragments_no_new_packs = Você já tem todos os pacotes do servidor.
fragments_download = Baixar
fragments_download_progress = Download
fragments_cancel = Cancelar
fragments_try_again = Tentar de novo

fragments_player = Jogador
fragments_moves = Jogadas
fragments_time_left = Restam
fragments_points_in_reach = Pontos em jogo

fragments_board = Tabuleiro
fragments_fragment = Fragmento na { $place }
fragments_selected = Você selecionou a { $place }.
fragments_swapped = Você trocou a { $first } com a { $second }.

fragments_jumble_title = Recomeçar esta imagem?
fragments_jumble_cost = Você perde as trocas que já fez, e as jogadas e o relógio voltam a zero.
fragments_keep_playing = Continuar jogando
fragments_deselected = Nada selecionado.

fragments_mark = Marcar erros
fragments_mark_tip = Mostra quais quadrados estão fora do lugar. Seu resultado fica marcado “com ajuda”.
fragments_mark_title = Marcar os quadrados fora do lugar?
fragments_fragment_wrong = { $fragment }, fora do lugar
