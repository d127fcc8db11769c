room_title = Jogar em grupo
room_lead = Cada pessoa joga no seu celular, tablet ou notebook: sem instalar nada, sem conta e sem internet.
room_open = Abrir uma sala
room_open_note = Os participantes precisam estar na mesma rede deste computador.
room_is_open = Há uma sala aberta
room_close = Fechar a sala
room_close_cost = Todos saem da sala e perdem as partidas em andamento e os pontos das corridas. Os relatórios ficam guardados.
room_keep_open = Manter aberta
room_may_sleep = Não foi possível manter este computador acordado. Desative a suspensão enquanto a sala estiver aberta.
trouble_room = Não é possível salvar a sala agora. { $cause } Você pode continuar jogando, e o salvamento volta sozinho.
notice_room_not_resumed = Não foi possível retomar a sala que estava aberta. { $cause } Use “Jogar em grupo” para abri-la de novo.
file_room = A sala aberta
file_report = O relatório de uma sala

room_invite = Como entrar
room_scan = Escaneie ou acesse
room_code = Código
room_qr = Código QR do endereço da sala
room_address = Endereço a mostrar
room_address_on = { $address } ({ $network })
room_no_network = Este endereço só funciona neste computador. Conecte-o a uma rede ou escolha outro endereço.
room_help = Ninguém consegue entrar?
room_help_network = <strong>Outra rede.</strong> Os celulares precisam estar no mesmo Wi-Fi deste computador, e não nos dados móveis ou em uma rede de visitantes.
room_help_isolation = <strong>A rede separa os aparelhos (isolamento de clientes).</strong> O Wi-Fi de escolas e de visitantes costuma impedir que os aparelhos se comuniquem. Conecte este computador e os celulares ao ponto de acesso de um celular.
room_help_firewall = <strong>O firewall.</strong> Permita que o Custom Puzzle receba conexões. No Windows, também defina a rede como Privada.
room_help_address = <strong>O endereço errado.</strong> Com uma VPN ou máquina virtual, este computador tem mais de um. Escolha outro em Opções.

room_guests =
    { $count ->
        [0] Ninguém entrou ainda
        [one] { $count } participante
       *[other] { $count } participantes
    }
room_guest = Participante
room_guest_away = ausente
room_guest_name = Nome
room_rename = Renomear
room_extra_time = O dobro do tempo por pergunta
room_readmit = Deixar voltar
room_readmit_note = Para um celular que esqueceu quem era: a próxima pessoa a digitar esse nome fica com o lugar e os pontos.
room_readmitted = A pessoa já pode entrar de novo digitando o próprio nome.
room_remove = Remover da sala
room_options = Opções
room_lock = Trancar a sala para ninguém mais entrar
room_locked = Trancada
room_use_made_up_names = Mostrar nomes inventados
room_made_up_note = Os relatórios guardam os nomes digitados.
room_share_results = Enviar os resultados do jogo livre ao ranking compartilhado

room_activity = O que jogar
room_quiz = Quiz ao vivo
room_quiz_about = Todos recebem a mesma pergunta ao mesmo tempo.
room_lesson = Lição
room_lesson_about = Cada pessoa responde às perguntas no seu ritmo.
room_race = Corrida
room_race_about = Todos recebem o mesmo desafio, e vence quem terminar primeiro.
room_free_play = Jogo livre
room_free_play_about = Cada pessoa joga o que quiser, com as imagens e perguntas incluídas.
room_free_play_on = Cada pessoa está jogando na sua tela.
room_most_questions = Uma sala faz no máximo { $count } perguntas por vez.
room_teams = Equipes
room_no_teams = Nenhuma
room_speed_bonus = Mais pontos para respostas mais rápidas
room_race_game = Jogo
room_race_level = Nível
room_about_pieces = Cerca de { $count } peças
room_show_photo = Os participantes podem ver esta foto, como ela aparece aqui
room_whole_photo = Usar a foto inteira, não só a parte enquadrada
room_host = Anfitrião
room_race_host = Eu também participo, nesta tela
room_race_easier = Facilitar para algumas pessoas
room_race_easier_level = Nível delas
room_start = Começar

room_answered =
    { $count ->
        [0] { $count } de { $guests } responderam
        [one] { $count } de { $guests } respondeu
       *[other] { $count } de { $guests } responderam
    }
room_votes = Escolhida por { $count }
room_reveal = Revelar
room_next = Próxima
room_to_podium = Pódio
room_pause = Pausar
room_resume = Retomar
room_make_void = Anular a pergunta
room_finish = Encerrar já
room_finish_cost = Acaba para todos, do jeito que está agora.
room_carry_on = Continuar
room_back = Voltar à sala
room_podium = Pódio
room_everybody = Todos
room_evening = Corridas até agora
room_points_heading = Pontos
room_progress = Progresso

room_report = Relatório
room_reports = Relatórios
room_no_reports = Cada quiz ao vivo e cada lição deixam um relatório aqui.
room_report_facts =
    { $count ->
        [0] { $date } · { $count } estudantes
        [one] { $date } · { $count } estudante
       *[other] { $date } · { $count } estudantes
    }
room_report_warning = O relatório mostra as respostas e o que cada estudante errou. O projetor está desligado?
room_report_show = Ver o relatório
room_report_empty = Nenhuma pergunta foi respondida ainda.
room_report_export = Salvar como CSV
room_report_saved = O relatório foi salvo.
room_report_delete = Excluir o relatório
room_report_hardest = Perguntas, a partir da mais difícil
room_report_pupils = Estudantes
room_report_number = Nº
room_report_question = Pergunta
room_report_name = Nome
room_report_right = Acertos
room_report_asked = Perguntas
room_report_share = { $right } de { $count }
room_mark_right = certa
room_mark_wrong = errada
room_mark_unanswered = sem resposta
room_mark_not_asked = não perguntada

room_jigsaw = Um quebra-cabeça
room_jigsaw_about = Todo mundo monta na mesma mesa, e você também pode. Um quebra-cabeça inacabado fica nas suas partidas em andamento para outro dia.
room_jigsaw_which = Quebra-cabeça
room_jigsaw_unranked = Você começou este por conta própria. Depois de compartilhado, o tempo dele não entra em nenhum ranking.
room_jigsaw_shelve = Guardar para depois
room_builders = Encaixes por pessoa
room_joins_heading = Encaixes

quitting_title = Sair do Custom Puzzle?
quitting_quit = Sair
quitting_room = Há convidados na sala. Ela para enquanto o aplicativo está fechado, e você pode retomá-la em até 12 horas.
quitting_unsaved = Os últimos jogos, respostas ou alterações não foram salvos e seriam perdidos. { $cause }
quitting_save_report = Salvar o relatório em outro lugar
quitting_saved = O relatório foi salvo.
quitting_left_title = Uma sala ficou aberta
quitting_left_room = Abrir de novo com o mesmo código? Ela ficará acessível na rede em que este computador está agora.
quitting_resume = Abrir de novo
