frame_app = Aplicativo
frame_games = Jogos
frame_players = Jogadores
frame_players_tip = Jogadores e conta
frame_help = Como jogar
frame_more = Mais
frame_rankings = Rankings
frame_settings = Configurações
frame_feedback = Comentários
frame_about = Sobre
frame_shared_ranking = Ranking compartilhado
frame_theme_is_system = Tema: o do sistema
frame_theme_is_light = Tema: claro
frame_theme_is_dark = Tema: escuro

frame_choose_game = Escolha um jogo
frame_account = Conta
frame_about_title = Sobre o Custom Puzzle
frame_help_title = Como jogar { $game }
frame_not_found_title = Esta peça não encaixa em lugar nenhum
frame_not_found = Não há nenhuma página neste endereço.
frame_home = Voltar ao Custom Puzzle

frame_in_progress = Em andamento

frame_who_is_playing = Quem vai jogar?
frame_continue = Continuar
frame_rename_player = Renomear { $name }
frame_remove_player = Remover { $name }
frame_new_name = Novo nome
frame_rename = Renomear
frame_new_player = Novo jogador
frame_add_player = Adicionar
frame_logged_in_as = Você entrou como { $name }
frame_register_or_log_in = Criar conta ou entrar
frame_players_note = Cada jogador tem suas partidas salvas e fotos. Remover um jogador apaga tudo isso, mas os resultados ficam.
frame_switch_cost = Ao voltar, você terá outra pergunta, e a partida ficará marcada “com ajuda”.

frame_account_ready = Sua conta está pronta, e você já entrou.
frame_account_logged_in = Você entrou na conta.
frame_account_logged_out = Você saiu da conta.
frame_account_current = Você entrou como <strong>{ $name }</strong>
frame_log_out = Sair da conta
frame_account_on_server = A conta é opcional. Ela mostra nos rankings que o nome é seu e fica guardada no servidor de ranking.
frame_account_on_computer = A conta é opcional. Ela mostra nos rankings que o nome é seu e fica guardada neste computador, já que não há servidor.
frame_account_is_local = Esta conta só existe neste computador, então o servidor recebe seus resultados como de visitante. Crie uma conta para ter o nome lá também.

frame_account_mode = Quero
frame_log_in = Entrar
frame_register = Criar conta
frame_one_moment = Um momento…
frame_name = Nome
frame_password = Senha
frame_password_hint = Pelo menos 8 caracteres.
frame_email = E-mail (opcional)
frame_email_hint = Usado só para respostas.

frame_rankings_fetching = Buscando os rankings…
frame_rankings_game = Jogo
frame_rankings_board = Nível ou desafio

frame_rankings_show = Mostrar
frame_rankings_shared = Compartilhado
frame_rankings_local = Este computador
frame_rankings_mine = Meus resultados
frame_rankings_period = Período
frame_rankings_today = Hoje
frame_rankings_week = Esta semana
frame_rankings_all_time = Geral

frame_history_empty = Você ainda não tem resultados aqui.
frame_history_export = Exportar todos os meus resultados (CSV)
frame_history_exported = Seus resultados foram exportados.
frame_history_results = Resultados
frame_history_total = Total
frame_history_best = Recorde

frame_history_played = Data

frame_history_kept = Situação
frame_history_shared = Enviado
frame_history_waiting = Na fila
frame_history_not_sent = Não enviado
frame_history_here = Aqui

frame_history_aided = com ajuda
frame_history_shorter = Seu progresso, a partir do resultado mais antigo; quanto mais baixa a barra, melhor. A mais alta é de { $tallest }.
frame_history_taller = Seu progresso, a partir do resultado mais antigo; quanto mais alta a barra, melhor. A mais alta é de { $tallest }.

frame_theme = Tema
frame_theme_system = Sistema
frame_theme_light = Claro
frame_theme_dark = Escuro
frame_zoom = Zoom
frame_zoom_percent = { $percent }%
frame_sounds = Tocar sons

frame_sync_offline_waiting = Offline, { $count } na fila
frame_sync_offline = Offline
frame_sync_problem = Erro ao sincronizar
frame_sync_waiting = { $count } na fila
frame_sync_held =
    { $count ->
        [one] { $count } não enviado
       *[other] { $count } não enviados
    }
frame_sync_unshared = { $count } para enviar
frame_sync_connecting = Conectando…
frame_sync_done = Sincronizado
frame_sync_now = Sincronizar

frame_server_fixed = CUSTOM_PUZZLE_DATABASE_URL define o servidor: { $address }
frame_server_url = URL do servidor
frame_server_url_hint = Peça a quem administra o servidor. Se você recebeu um arquivo de acesso, é só soltá-lo nesta janela.
frame_server_join_file = Abrir arquivo de acesso
frame_server_certificate = Escolher certificado
frame_server_certificate_chosen = O certificado será usado quando você salvar.
frame_server_unverified = Conectar mesmo que não dê para verificar a identidade do servidor. Outras pessoas na rede poderão ler ou alterar o que for enviado.
frame_server_disconnect = Desconectar
frame_server_disconnected = Servidor desconectado.
frame_server_test = Testar
frame_server_ready = O servidor responde e está pronto.
frame_server_save = Salvar
frame_server_saved = Salvo.
frame_outbox_held = Não enviados
frame_outbox_earlier =
    { $count ->
        [one] Este computador tem { $count } resultado de antes de você entrar neste servidor.
       *[other] Este computador tem { $count } resultados de antes de você entrar neste servidor.
    }
frame_outbox_keep = Manter aqui
frame_outbox_upload = Enviar

frame_feedback_message = Mensagem
frame_feedback_send = Enviar
frame_feedback_copy = Copiar
frame_feedback_save = Salvar em arquivo
frame_feedback_saved = A mensagem foi salva.
frame_feedback_copied = A mensagem foi copiada.
frame_feedback_no_clipboard = A área de transferência não está disponível. Salve a mensagem.
frame_feedback_sending = Na fila: a mensagem está a caminho do servidor.
frame_feedback_sent = Enviada. Agradecemos a mensagem!
frame_feedback_waiting = Aguardando: a mensagem será enviada quando o servidor responder.
frame_feedback_no_server = Não há servidor de ranking, então não há para quem enviar. Você pode salvar ou copiar a mensagem e repassá-la por conta própria.
frame_feedback_rejected = O servidor não aceitou a mensagem: { $reason }.
frame_feedback_recipient = Isto vai para quem administra seu servidor de ranking, { $server }.

frame_about_version = Versão { $version }
frame_about_lead = Seis jogos para famílias, salas de aula e clubes. Não há anúncios, tudo funciona offline e nenhuma foto é enviada para a internet.
frame_about_licence_heading = Licença
frame_about_licence = Software livre sob a licença { $licence }.
frame_about_credits = Créditos
frame_about_art = As imagens, os personagens, os sons e as perguntas incluídas foram criados para este projeto por modelos de IA.
frame_about_rabbit = Os personagens de Coelho Branco são de Lewis Carroll.
frame_about_icons = Os ícones são do Lucide (licença ISC).
frame_about_sudoku = A dificuldade do sudoku segue a escala do Sudoku Explainer.
frame_about_libraries = Feito com Rust, Tauri, Leptos e SeaORM. O arquivo instalado THIRD-PARTY-NOTICES.txt lista todas as bibliotecas.
frame_about_repository = Código-fonte do projeto

frame_cancel = Cancelar
frame_attach = Esta é a conta de { $name }
frame_attach_yes = { $name } mantém suas partidas, fotos e resultados, e passa a usar o nome da conta.
frame_attach_no = Caso contrário, a conta vira um jogador separado. As partidas e os resultados de { $name } ficam em Jogadores.
frame_change_password = Mudar a senha
frame_old_password = Senha atual
frame_new_password = Nova senha
frame_password_changed = Sua senha foi alterada. Nos outros computadores, será preciso entrar de novo.

frame_server_unreached = Não foi possível acessar { $address } agora, então seu servidor atual foi mantido.
frame_server_use_unreached = Mudar mesmo assim
frame_outbox_resend = Reenviar
frame_outbox_keep_result = Manter só aqui
frame_outbox_delete_message = Excluir esta mensagem
frame_history_incomplete = Não dá para consultar o servidor agora, então estes são só os resultados deste computador.
frame_history_partly_aided = com ajuda; valem { $points }
