rabbit_tagline = Veja por onde o coelho corre e siga o caminho dele.
rabbit_start_title = Vamos pegar o Coelho Branco
rabbit_start_lead = Veja o caminho dele pelas cartas e clique nelas na mesma ordem.
rabbit_cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
rabbit_endless = Sem fim: o caminho não para de crescer
rabbit_help_intro = Aperte Jogar e veja o Coelho Branco visitar as cartas. Quando ele terminar, clique nelas na mesma ordem. Cada carta tem sua nota, então o caminho também é uma melodia.
rabbit_help_points = Com o caminho certo, você pega o coelho e ganha um ponto. Se errar, perde um.
rabbit_help_levels = Sete pontos completam um nível. O tempo só conta na sua vez.
rabbit_help_reset = Reiniciar distribui novas imagens e cancela a rodada, sem custo. Mudar de nível começa outra partida, e esta fica esperando na tela inicial.
rabbit_help_endless = No Sem fim, o caminho cresce um passo a cada rodada. Quando você erra ou exclui a partida, seu caminho mais longo entra no ranking.
rabbit_help_keys = No teclado, <kbd>P</kbd> é Jogar, e as teclas de <kbd>1</kbd> a <kbd>9</kbd> escolhem as cartas. <kbd>Tab</kbd> e <kbd>Enter</kbd> também funcionam.

rabbit_say_card = { $number }, { $character }.
rabbit_say_your_turn = Sua vez.
rabbit_prompt_watch = Veja como ele corre…
rabbit_prompt_follow = Sua vez: siga o caminho dele.
rabbit_prompt_ready = Aperte Jogar quando quiser.
rabbit_play = Jogar
rabbit_reset = Reiniciar
rabbit_info = Info
rabbit_clicks_left =
    { $count ->
        [0] faltam { $count } cliques
        [one] falta { $count } clique
       *[other] faltam { $count } cliques
    }
rabbit_pace = Ritmo
rabbit_pace_slow = Lento
rabbit_pace_normal = Normal
rabbit_pace_fast = Rápido
rabbit_level_cards =
    { $count ->
        [one] { $level }: { $count } carta
       *[other] { $level }: { $count } cartas
    }
rabbit_level = Nível
rabbit_opening_screen = Tela inicial
rabbit_time = Tempo
rabbit_caught = CAPTURAS { $count }

rabbit_won_title = Você pegou o Coelho Branco!
rabbit_path_grows =
    { $count ->
        [one] Esse caminho tinha { $count } passo. O próximo tem um a mais.
       *[other] Esse caminho tinha { $count } passos. O próximo tem um a mais.
    }
rabbit_seventh_catch = Já são sete!
rabbit_catches_to_go =
    { $count ->
        [one] Falta { $count } para completar este nível.
       *[other] Faltam { $count } para completar este nível.
    }
rabbit_continue = Continuar
rabbit_catch_again = Pegar de novo
rabbit_lost_title = O Coelho Branco fugiu!
rabbit_try_again = Tentar de novo
rabbit_level_up_title = Subiu de nível!
rabbit_cat_awaits =
    { $count ->
        [one] O Gato de Cheshire espera você com { $count } carta.
       *[other] O Gato de Cheshire espera você com { $count } cartas.
    }
rabbit_queen_awaits =
    { $count ->
        [one] A Rainha de Copas espera você com { $count } carta.
       *[other] A Rainha de Copas espera você com { $count } cartas.
    }
rabbit_next_level = Vamos lá
rabbit_final_title = Vitória final!
rabbit_final_text = Nem a Rainha de Copas conseguiu escondê-lo de você.
rabbit_play_again = Jogar de novo
rabbit_parting = Os caminhos se separaram no passo { $step }: ele foi para “{ $his }”, e você escolheu “{ $yours }”.
rabbit_trail_his = Coelho
rabbit_trail_yours = Você
