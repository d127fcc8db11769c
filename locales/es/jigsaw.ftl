game_jigsaw = Rompecabezas
jigsaw_tagline = Tu foto entera en piezas que encajan, de 6 a 10 000.
board_jigsaw = { $title } ({ $count } piezas)
board_jigsaw_turning = { $title } ({ $count } piezas, con giro)
board_jigsaw_own = Tu foto { $code }

jigsaw_lead = Elige una imagen y en cuántas piezas cortarla.
jigsaw_back = Volver al rompecabezas
jigsaw_size = Piezas
jigsaw_any_count = U otro número
jigsaw_pieces =
    { $count ->
        [one] { $count } pieza
       *[other] { $count } piezas
    }
jigsaw_layout = De esta imagen salen { $count } piezas: { $columns } a lo ancho y { $rows } a lo alto.
jigsaw_small_pieces =
    { $count ->
        [one] Cada pieza tendrá solo { $count } píxel de lado y se verá borrosa. Elige menos piezas o una foto más grande.
       *[other] Cada pieza tendrá solo { $count } píxeles de lado y se verá borrosa. Elige menos piezas o una foto más grande.
    }
jigsaw_turning = Piezas giradas al empezar (más difícil)
jigsaw_daily = Rompecabezas del día
jigsaw_start = Empezar

jigsaw_joins_left =
    { $count ->
        [one] Falta { $count } unión
       *[other] Faltan { $count } uniones
    }
jigsaw_new = Nueva partida
jigsaw_table = Mesa del rompecabezas
jigsaw_table_keys = Las flechas van de pieza en pieza. Enter levanta una, y Enter sobre otra prueba si encajan. H trae una pieza que encaja.
jigsaw_cutting = Cortando las piezas…
jigsaw_no_pictures = No se pueden mostrar las piezas porque no se puede leer su imagen.
jigsaw_retry = Reintentar
jigsaw_tools = Herramientas
jigsaw_box = Imagen
jigsaw_box_label = La imagen terminada. Señálala o usa las flechas para ampliar una parte.
jigsaw_box_move = Mover la imagen al otro lado
jigsaw_edges_only = Solo bordes
jigsaw_select_many = Elegir varias
jigsaw_turn = Girar
jigsaw_undo = Deshacer
jigsaw_undone = Jugada deshecha. { $progress }.
jigsaw_gather_edges = Reunir las piezas del borde
jigsaw_follow = Seguir la acción
jigsaw_controls = Mostrar los botones
jigsaw_grip = Una pieza del borde en su sitio
jigsaw_grip_nothing = Queda suelta
jigsaw_grip_snaps = Encaja en el marco
jigsaw_grip_locks = Queda fija
jigsaw_locked = Esta pieza está fija en el marco.
jigsaw_more = Mesa y ayudas
jigsaw_zoom_in = Acercar
jigsaw_zoom_out = Alejar
jigsaw_fit = Ver todo
jigsaw_full_screen = Pantalla completa
jigsaw_cloth = Color de la mesa
jigsaw_cloth_theme = Automático
jigsaw_cloth_linen = Lino
jigsaw_cloth_green = Verde
jigsaw_cloth_blue = Azul
jigsaw_cloth_wine = Vino
jigsaw_cloth_slate = Pizarra
jigsaw_aids = Ayudas
jigsaw_aids_note = Con cualquiera de ellas, tu resultado se marca «con ayuda».
jigsaw_guide = Mostrar la imagen tenue bajo las piezas
jigsaw_sort_colour = Ordenar por color
jigsaw_sort_edge = Ordenar por borde
jigsaw_hint = Traer una pieza que encaje
jigsaw_hinted = Esta pieza encaja con la del círculo. Pulsa Enter o toca la pieza del círculo para unirlas.

jigsaw_trays = Mesa y bandejas
jigsaw_surface_table = Mesa
jigsaw_tray_new = Nueva bandeja
jigsaw_tray_edit = Renombrar o quitar esta bandeja
jigsaw_tray_title = Bandeja
jigsaw_tray_name = Nombre
jigsaw_tray_default = Bandeja { $number }
jigsaw_tray_save = Guardar
jigsaw_tray_remove = Vaciarla en la mesa
jigsaw_tray_empty = Esta bandeja está vacía. Arrastra piezas hasta su botón, o selecciona algunas y púlsalo.
jigsaw_table_empty = Todas las piezas están en bandejas.
jigsaw_hidden = Las piezas de aquí están ocultas por «Solo bordes».
jigsaw_tray_large = Trabajar en esta bandeja
jigsaw_tray_close = Apartar esta bandeja
jigsaw_tray_earlier = Piezas anteriores
jigsaw_tray_later = Más piezas
jigsaw_tray_open = Abrir { $name }
jigsaw_tray_send = Mover las piezas seleccionadas a { $name }
jigsaw_sent =
    { $count ->
        [one] Se movió { $count } pieza a { $name }.
       *[other] Se movieron { $count } piezas a { $name }.
    }

jigsaw_side_flat = recto
jigsaw_side_tab = saliente
jigsaw_side_socket = hueco
jigsaw_side_joined = unido
jigsaw_piece = Pieza { $number }, color { $colour }. Arriba: { $top }; derecha: { $right }; abajo: { $bottom }; izquierda: { $left }.
jigsaw_piece_joined = { $piece } Una de { $count } piezas unidas.
jigsaw_picked_up = Pieza levantada. Ve a otra y pulsa Enter para probarla ahí.
jigsaw_put_down = Soltaste la pieza.
jigsaw_no_fit = No encajan.
jigsaw_joined = Unidas. { $progress }.
jigsaw_selected = Seleccionadas: { $count }.
jigsaw_no_piece = No hay piezas en esa dirección.
colour_pink = rosa
colour_red = rojo
colour_brown = marrón
colour_orange = naranja
colour_yellow = amarillo
colour_green = verde
colour_turquoise = turquesa
colour_blue = azul
colour_purple = morado
colour_black = negro
colour_grey = gris
colour_white = blanco

jigsaw_solved = Rompecabezas completo
jigsaw_replay = Ver en cámara rápida
jigsaw_replay_stop = Volver al resultado

jigsaw_help_goal = Une todas las piezas. Las vecinas encajan en cualquier parte de la mesa y luego se mueven juntas.
jigsaw_help_drag = Arrastra una pieza, o tócala y luego toca su vecina o un lugar vacío. Arrastra la mesa para moverla, y haz zoom con la rueda o con dos dedos.
jigsaw_help_select = Mantén pulsada <kbd>Mayús</kbd> o pulsa «Elegir varias» para seleccionar piezas tocándolas o dibujando un recuadro. Luego muévelas juntas o pulsa una bandeja para guardarlas en ella.
jigsaw_help_turn = Si las piezas empiezan giradas, gíralas con <kbd>R</kbd>, un clic derecho o «Girar».
jigsaw_help_keys = Las flechas van de pieza en pieza, y <kbd>Av Pág</kbd> las recorre todas. <kbd>Enter</kbd> levanta una, y <kbd>Enter</kbd> sobre otra prueba si encajan. <kbd>Espacio</kbd> selecciona, <kbd>Mayús</kbd> con una flecha mueve lo seleccionado, y cada tecla de número elige una bandeja.
jigsaw_help_view = <kbd>+</kbd> y <kbd>−</kbd> hacen zoom, <kbd>Ctrl</kbd> con una flecha mueve la mesa, <kbd>F</kbd> muestra todo y <kbd>F11</kbd> llena la pantalla. <kbd>B</kbd> muestra la imagen, y <kbd>E</kbd>, solo los bordes. <kbd>Ctrl+Z</kbd> deshace una jugada.
jigsaw_help_trays = Pulsa una bandeja para tenerla junto a la mesa, y arrastra piezas para meterlas o sacarlas.
jigsaw_help_aids = La imagen, las bandejas y «Solo bordes» son parte del juego normal. Con la guía tenue, la ordenación y las pistas (<kbd>H</kbd>), tu resultado se marca «con ayuda».
jigsaw_help_daily = El rompecabezas del día es el mismo para todos, y solo tu primer intento entra en la clasificación.
