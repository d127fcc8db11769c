millionaire_tagline = Quinze perguntas entre você e o milhão.
millionaire_help_intro = Responda a quinze perguntas cada vez mais difíceis para ganhar o milhão. Você tem 30 segundos para cada uma, e a contagem não para nos menus nem em outros jogos. Se errar ou não responder, a partida acaba.
millionaire_help_milestones = Os marcos garantem pontos: € 5.000 valem 50 pontos; € 50.000, 500; e € 1 milhão, 1.000. Os pontos das suas partidas se somam.
millionaire_help_lifelines = Você tem três ajudas, uma vez cada. O 50:50 deixa duas respostas. A plateia e seu amigo às vezes erram, principalmente nas perguntas difíceis.
millionaire_help_saving = Nos dois primeiros marcos, você pode salvar e voltar depois. Se o app fechar ou o computador entrar em suspensão no meio de uma pergunta, você recebe outra e a partida fica marcada “com ajuda”: os pontos seguintes não entram no seu total.
millionaire_help_keys = Responda com a letra da resposta, como <kbd>A</kbd>, ou com o número dela, como <kbd>1</kbd>.
millionaire_help_modes = O Treino não tem relógio nem ranking. O Júnior usa só as perguntas mais fáceis.

millionaire_lead = Quinze perguntas, três ajudas, um milhão.
millionaire_play = Jogar
millionaire_continue = Continuar
millionaire_new_game = Nova partida
millionaire_mode = Modo
millionaire_timing_ranked =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
millionaire_timing_practice = Sem relógio
millionaire_timing_junior = Fácil, sem relógio
millionaire_timing_lesson = Sem escada
millionaire_questions = Perguntas
millionaire_instructions = Instruções
millionaire_leaderboard = Ranking
millionaire_account = Criar conta ou entrar
millionaire_feedback = Comentários
millionaire_log_out = Sair da conta
millionaire_set_facts =
    { $count ->
        [one] { $count } pergunta. Este questionário tem ranking próprio.
       *[other] { $count } perguntas. Este questionário tem ranking próprio.
    }
millionaire_short_set_facts =
    { $count ->
        [one] { $count } pergunta, então a escada é mais curta. Este questionário tem ranking próprio.
       *[other] { $count } perguntas, então a escada é mais curta. Este questionário tem ranking próprio.
    }
millionaire_remove_set = Remover { $title }
millionaire_own_questions = Suas perguntas
millionaire_import_file = Importar arquivo
millionaire_save_template = Salvar modelo
millionaire_template_saved = O modelo foi salvo.
millionaire_fetch = Buscar mais perguntas
millionaire_fetching = Buscando…
millionaire_fetched =
    { $count ->
        [0] { $count } perguntas novas guardadas para jogar sem internet.
        [one] { $count } pergunta nova guardada para jogar sem internet.
       *[other] { $count } perguntas novas guardadas para jogar sem internet.
    }
millionaire_sources = Solte nesta janela uma planilha, uma prova em Word ou em texto, ou um arquivo do Moodle ou do Kahoot. “Buscar mais perguntas” traz da internet perguntas sob a licença CC BY-SA 4.0. A fonte:
millionaire_source_link = Open Trivia DB

millionaire_step = Pergunta { $step } de { $steps }, valendo { $prize }
millionaire_score = Pontos: { $score }
millionaire_score_aided = Pontos: { $score } (com ajuda)
millionaire_right = Resposta certa!
millionaire_next = Próxima
millionaire_unfold = Escada e ajudas
millionaire_menu = Menu
millionaire_say_ten_seconds = Faltam dez segundos.
millionaire_seconds_left = Segundos restantes

millionaire_ladder = Escada de prêmios
millionaire_points =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
millionaire_lifelines = Ajudas
millionaire_audience = Ajuda da plateia
millionaire_friend = Ligar para um amigo
millionaire_votes = Os votos da plateia
millionaire_percent = { $percent }%

millionaire_your_score =
    { $count ->
        [0] Você tem <strong>{ $count } pontos</strong>.
        [one] Você tem <strong>{ $count } ponto</strong>.
       *[other] Você tem <strong>{ $count } pontos</strong>.
    }
millionaire_milestone_title = Você ganhou { $prize }!
millionaire_victory_title = Vitória! Você ganhou { $prize }!
millionaire_points_begin = Os pontos começam em € 5.000.
millionaire_practice_unranked = As partidas de treino não entram no ranking.
millionaire_points_safe = Estes pontos estão garantidos.
millionaire_points_aided = Esta partida é com ajuda, então estes pontos não entram no seu total.
millionaire_go_on_or_save = Continue agora, ou salve e volte a esta etapa depois.
millionaire_save = Salvar
millionaire_quit = Sair
millionaire_play_again = Jogar de novo
millionaire_wrong_title = Não é essa a resposta
millionaire_timed_out_title = O tempo acabou
millionaire_right_answer = A resposta certa é <strong>{ $letter }: { $answer }</strong>

millionaire_import_title = Importar perguntas
millionaire_set_name = Nome do questionário
millionaire_cancel = Cancelar
millionaire_keep_set = Guardar questionário
millionaire_columns = O que há em cada coluna
millionaire_role_ignored = Não usada
millionaire_role_question = Pergunta
millionaire_role_answer = Uma alternativa
millionaire_role_right = A resposta certa
millionaire_role_difficulty = Dificuldade
millionaire_role_category = Categoria
millionaire_role_explanation = Explicação
millionaire_column = Coluna { $number }
millionaire_usable =
    { $count ->
        [0] Dá para jogar { $count } perguntas.
        [one] Dá para jogar { $count } pergunta.
       *[other] Dá para jogar { $count } perguntas.
    }
millionaire_distinct =
    { $count ->
        [one] Sem as repetidas, sobra { $count }.
       *[other] Sem as repetidas, sobram { $count }.
    }
millionaire_none_usable = Cada uma precisa de um texto e de uma resposta marcada como certa.
millionaire_skipped_rows = Primeiras linhas a corrigir

friend_garden = Alô! Você me pegou no jardim. Pode ler.
friend_moment = Até que enfim, meu momento! Pode falar, estou ouvindo.
friend_kettle = Só um segundo, deixa eu tirar o café do fogo.
friend_really = Não acredito, é você? Rápido, qual é a pergunta?
friend_knows = Ah, essa eu sei. É a { $letter }: { $answer }.
friend_believes = Deixa eu pensar… Acho que é a { $letter }: { $answer }.
friend_guesses = Essa é difícil. Eu chutaria a { $letter }: { $answer }.
friend_sure = Tenho certeza absoluta.
friend_fairly_sure = Tenho quase certeza, mas o jogo é seu.
friend_unsure = Não me culpe se estiver errada!

millionaire_unranked_set_facts =
    { $count ->
        [one] { $count } pergunta, então a escada é mais curta. Os pontos começam na pergunta { $fewest }, por isso este questionário não pode ser jogado no modo Valendo.
       *[other] { $count } perguntas, então a escada é mais curta. Os pontos começam na pergunta { $fewest }, por isso este questionário não pode ser jogado no modo Valendo.
    }
