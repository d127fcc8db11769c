room_team_foxes = Raposas
room_team_owls = Corujas
room_team_otters = Lontras
room_team_bees = Abelhas
room_team_whales = Baleias
room_team_hares = Lebres
room_made_up_names = Texugo, Castor, Camelo, Golfinho, Águia, Falcão, Tatu, Garça, Coala, Lêmure, Lhama, Lince, Alce, Panda, Pinguim, Tucano, Sabiá, Foca, Tigre, Zebra

room_error_stranger = Você ainda não está nesta sala. Digite seu nome para entrar.
room_error_wrong_code = Esse não é o código desta sala. Olhe a tela do anfitrião e tente de novo.
room_error_joins = Há gente demais entrando daqui ao mesmo tempo. Tente daqui a pouco.
room_error_locked = O anfitrião trancou a sala. Peça para destrancar.
room_error_full = A sala está cheia: cabem { $count } participantes.
room_error_name_taken = Alguém aqui já usa esse nome. Acrescente uma letra ao seu. Se era você, peça ao anfitrião para deixar você voltar.
room_error_name_in_use = Outra pessoa já tem esse nome.
room_error_removed = O anfitrião removeu você da sala.
room_error_closed = A sala fechou. Valeu por jogar!
room_error_screens = Você abriu esta sala vezes demais. Feche as outras abas dela.
room_error_too_fast = Foi muita coisa de uma vez. Espere um pouco e tente de novo.
room_error_too_large = Foi demais para enviar: uma sala aceita { $limit } KB por vez.
room_error_malformed = Algo deu errado nesta página. Carregue-a de novo.
room_error_not_allowed = Não dá para fazer isso daqui agora.
room_error_host_elsewhere = A página do anfitrião só abre no computador que mantém a sala, no endereço que ele mostrou.
room_error_too_late = Essa resposta chegou tarde demais.
room_error_pieces = Em uma sala, um quebra-cabeça tem no máximo { $count } peças.
room_error_photo = Os participantes vão ver esta foto. Marque a caixa para permitir ou escolha uma imagem da galeria.
room_error_port = Outro programa está usando a porta { $port }.
room_error_listen = Este computador não conseguiu abrir uma sala: { $cause }.
room_error_wrong_address = Este não é o endereço da sala. Use o que está na tela do anfitrião.
room_error_other_site = Só a página da própria sala pode usá-la.

room_join_title = Entre na sala
room_join_name = Seu nome
room_join_code = O código na tela do anfitrião
room_join = Entrar
room_unreachable = A página carregou, mas não se conecta ao anfitrião. Confira se você está no mesmo Wi-Fi e desative a VPN ou a Retransmissão Privada do iCloud.
room_cannot_start = Esta página não conseguiu iniciar. Recarregue-a. Se não resolver, atualize o navegador ou use um aparelho mais novo.
room_reconnecting = Sem conexão com o anfitrião agora. Tentando de novo…
room_welcome = Você entrou!
room_waiting = O anfitrião já vai começar.
room_get_ready = Prepare-se
room_paused = O anfitrião pausou
room_in_team = { $name } · { $team }
room_points =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
room_answer_in = Sua resposta chegou.
room_time_up = O tempo acabou.
room_void = Esta pergunta não vale.
room_place = { $place }º lugar
room_team_place = Sua equipe está em { $place }º lugar.
room_race_time = Você terminou em { $time }.
room_race_over = A corrida acabou
room_evening_points = Seus pontos nas corridas até agora: { $count }
room_result = Seu resultado: { $value }
room_choose_picture = Escolha uma imagem.
room_choose_level = Escolha uma imagem e um tamanho e aperte Começar.
room_error_held = Outra pessoa está segurando essa peça.
