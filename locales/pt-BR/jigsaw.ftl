game_jigsaw = Quebra-cabeça
jigsaw_tagline = Sua foto inteira em peças de encaixar, de 6 a 10.000.
board_jigsaw = { $title } ({ $count } peças)
board_jigsaw_turning = { $title } ({ $count } peças, com giro)
board_jigsaw_own = Sua foto { $code }

jigsaw_lead = Escolha uma imagem e em quantas peças cortá-la.
jigsaw_back = Voltar ao quebra-cabeça
jigsaw_size = Peças
jigsaw_any_count = Ou outro número
jigsaw_pieces =
    { $count ->
        [one] { $count } peça
       *[other] { $count } peças
    }
jigsaw_layout = Esta imagem dá { $count } peças: { $columns } na largura e { $rows } na altura.
jigsaw_small_pieces =
    { $count ->
        [one] Cada peça terá só { $count } pixel de lado e vai ficar borrada. Escolha menos peças ou uma foto maior.
       *[other] Cada peça terá só { $count } pixels de lado e vai ficar borrada. Escolha menos peças ou uma foto maior.
    }
jigsaw_turning = Peças começam giradas (mais difícil)
jigsaw_daily = Quebra-cabeça do dia
jigsaw_start = Começar

jigsaw_joins_left =
    { $count ->
        [0] Faltam { $count } encaixes
        [one] Falta { $count } encaixe
       *[other] Faltam { $count } encaixes
    }
jigsaw_new = Nova partida
jigsaw_table = Mesa do quebra-cabeça
jigsaw_table_keys = As setas vão de peça em peça. Enter pega uma, e Enter em outra tenta encaixar as duas. H traz uma peça que encaixa.
jigsaw_cutting = Cortando as peças…
jigsaw_no_pictures = Não é possível mostrar as peças, porque a imagem delas não pode ser lida.
jigsaw_retry = Tentar de novo
jigsaw_tools = Ferramentas
jigsaw_box = Imagem
jigsaw_box_label = A imagem pronta. Aponte para ela ou use as setas para ampliar uma parte.
jigsaw_box_move = Mover a imagem para o outro lado
jigsaw_edges_only = Só bordas
jigsaw_select_many = Marcar várias
jigsaw_turn = Girar
jigsaw_undo = Desfazer
jigsaw_undone = Jogada desfeita. { $progress }.
jigsaw_gather_edges = Reunir as peças da borda
jigsaw_follow = Acompanhar a ação
jigsaw_controls = Mostrar os botões
jigsaw_grip = Uma peça da borda no lugar certo
jigsaw_grip_nothing = Fica solta
jigsaw_grip_snaps = Encaixa na moldura
jigsaw_grip_locks = Fica travada
jigsaw_locked = Esta peça está travada na moldura.
jigsaw_more = Mesa e ajudas
jigsaw_zoom_in = Aproximar
jigsaw_zoom_out = Afastar
jigsaw_fit = Mostrar tudo
jigsaw_full_screen = Tela cheia
jigsaw_cloth = Cor da mesa
jigsaw_cloth_theme = Automática
jigsaw_cloth_linen = Linho
jigsaw_cloth_green = Verde
jigsaw_cloth_blue = Azul
jigsaw_cloth_wine = Vinho
jigsaw_cloth_slate = Ardósia
jigsaw_aids = Ajudas
jigsaw_aids_note = Com qualquer uma delas, seu resultado fica marcado “com ajuda”.
jigsaw_guide = Mostrar a imagem clarinha sob as peças
jigsaw_sort_colour = Separar por cor
jigsaw_sort_edge = Separar por borda
jigsaw_hint = Trazer uma peça que encaixa
jigsaw_hinted = Esta peça encaixa na que está circulada. Aperte Enter ou toque na peça circulada para juntá-las.

jigsaw_trays = Mesa e bandejas
jigsaw_surface_table = Mesa
jigsaw_tray_new = Nova bandeja
jigsaw_tray_edit = Renomear ou remover esta bandeja
jigsaw_tray_title = Bandeja
jigsaw_tray_name = Nome
jigsaw_tray_default = Bandeja { $number }
jigsaw_tray_save = Salvar
jigsaw_tray_remove = Despejar na mesa
jigsaw_tray_empty = Esta bandeja está vazia. Arraste peças até o botão dela, ou selecione algumas e aperte o botão.
jigsaw_table_empty = Todas as peças estão nas bandejas.
jigsaw_hidden = As peças daqui estão ocultas por “Só bordas”.
jigsaw_tray_large = Montar nesta bandeja
jigsaw_tray_close = Guardar esta bandeja
jigsaw_tray_earlier = Peças anteriores
jigsaw_tray_later = Mais peças
jigsaw_tray_open = Abrir { $name }
jigsaw_tray_send = Mover as peças selecionadas para { $name }
jigsaw_sent =
    { $count ->
        [one] { $count } peça movida para { $name }.
       *[other] { $count } peças movidas para { $name }.
    }

jigsaw_side_flat = reto
jigsaw_side_tab = ponta
jigsaw_side_socket = cavidade
jigsaw_side_joined = encaixado
jigsaw_piece = Peça { $number }, tom { $colour }. Em cima: { $top }; direita: { $right }; embaixo: { $bottom }; esquerda: { $left }.
jigsaw_piece_joined = { $piece } Uma de { $count } peças encaixadas.
jigsaw_picked_up = Peça na mão. Vá até outra e aperte Enter para tentar encaixar.
jigsaw_put_down = Você soltou a peça.
jigsaw_no_fit = Não encaixam.
jigsaw_joined = Encaixou. { $progress }.
jigsaw_selected = Selecionadas: { $count }.
jigsaw_no_piece = Não há peça nessa direção.
colour_pink = rosa
colour_red = vermelho
colour_brown = marrom
colour_orange = laranja
colour_yellow = amarelo
colour_green = verde
colour_turquoise = turquesa
colour_blue = azul
colour_purple = roxo
colour_black = preto
colour_grey = cinza
colour_white = branco

jigsaw_solved = Quebra-cabeça completo
jigsaw_replay = Ver em câmera rápida
jigsaw_replay_stop = Voltar ao resultado

jigsaw_help_goal = Junte todas as peças. As vizinhas se encaixam em qualquer lugar da mesa e depois se movem juntas.
jigsaw_help_drag = Arraste uma peça, ou toque nela e depois na vizinha ou em um lugar vazio. Arraste a mesa para movê-la e dê zoom com a roda do mouse ou com dois dedos.
jigsaw_help_select = Segure <kbd>Shift</kbd> ou aperte “Marcar várias” para selecionar peças tocando nelas ou desenhando um retângulo. Depois mova todas juntas ou aperte uma bandeja para guardá-las ali.
jigsaw_help_turn = Se as peças começam giradas, gire-as com <kbd>R</kbd>, o botão direito ou “Girar”.
jigsaw_help_keys = As setas vão de peça em peça, e <kbd>Page Down</kbd> passa por todas. <kbd>Enter</kbd> pega uma, e <kbd>Enter</kbd> em outra tenta encaixar as duas. <kbd>Espaço</kbd> seleciona, <kbd>Shift</kbd> com uma seta move a seleção, e cada tecla de número escolhe uma bandeja.
jigsaw_help_view = <kbd>+</kbd> e <kbd>−</kbd> dão zoom, <kbd>Ctrl</kbd> com uma seta move a mesa, <kbd>F</kbd> mostra tudo e <kbd>F11</kbd> abre a tela cheia. <kbd>B</kbd> mostra a imagem, e <kbd>E</kbd>, só as bordas. <kbd>Ctrl+Z</kbd> desfaz uma jogada.
jigsaw_help_trays = Aperte uma bandeja para deixá-la ao lado da mesa, e arraste peças para dentro e para fora dela.
jigsaw_help_aids = A imagem, as bandejas e “Só bordas” fazem parte do jogo normal. Com a imagem clarinha, a separação e as dicas (<kbd>H</kbd>), seu resultado fica marcado “com ajuda”.
jigsaw_help_daily = O quebra-cabeça do dia é o mesmo para todos, e só sua primeira tentativa entra no ranking.
