puzzle_tagline = Reconstruye tu foto con cuadros mezclados y girados.
puzzle_detail =
    { $count ->
        [one] { $title } · queda { $count } pieza
       *[other] { $title } · quedan { $count } piezas
    }
puzzle_restart = Reiniciar
puzzle_solved = ¡Felicidades! ¡Resolviste el puzle!
puzzle_restart_application = Reiniciar aplicación

puzzle_help_goal = Tu imagen se corta en cuadros, que se mezclan y se giran. Pon cada pieza en su casilla, bien orientada, lo más rápido que puedas.
puzzle_help_turn = Haz clic en una pieza para seleccionarla. Gírala con <kbd>←</kbd> y <kbd>→</kbd>, sus botones, la rueda o un clic derecho.
puzzle_help_place = Arrástrala a su casilla o haz clic en la casilla. Si la casilla o el giro no son correctos, vuelve a quedar como al principio.
puzzle_help_keyboard = Con el teclado, <kbd>↑</kbd> y <kbd>↓</kbd> recorren las piezas o las casillas, <kbd>Enter</kbd> selecciona y coloca, y <kbd>Tab</kbd> cambia de lado.
puzzle_help_alike = Las piezas idénticas, como las de un cielo despejado, valen una por otra.
puzzle_help_daily = El puzle del día es el mismo para todos. Solo cuenta tu primer intento, desde el momento en que lo empiezas.

puzzle_lead = Convierte una foto en un puzle. No se sube nada a internet.
puzzle_back = Volver al puzle
puzzle_name = Nombre
puzzle_namesake = { $name } ya jugó aquí y quizá tenga fotos y puzles sin terminar.
puzzle_switch_to_namesake = Cambiar a su partida
puzzle_difficulty = Nivel de dificultad
puzzle_choose_level = Elige un nivel de dificultad.
puzzle_pieces =
    { $count ->
        [one] { $count } pieza
       *[other] { $count } piezas
    }
puzzle_flat_photo = Esta foto tiene pocos detalles, así que muchas piezas valdrán una por otra. El resultado se marcará «con ayuda».
puzzle_play_daily = Puzle del día
puzzle_start = Empezar
puzzle_more_options = Más opciones
puzzle_more_pieces = Más piezas
puzzle_guide = Imagen de guía
puzzle_guide_fainter = Tenue
puzzle_guide_normal = Normal
puzzle_guide_stronger = Intensa
puzzle_hide_clock = Ocultar el reloj mientras juego

puzzle_starting_area = Zona de salida
puzzle_destination_area = Zona de destino
puzzle_guide_alt = La imagen terminada, tenue
puzzle_turn_clockwise = Girar a la derecha
puzzle_turn_counter_clockwise = Girar a la izquierda
puzzle_turn_hint = Elige una pieza, gírala con <kbd>←</kbd> y <kbd>→</kbd> y arrástrala a su casilla.
puzzle_turn_hint_touch = Toca una pieza, gírala con las flechas curvas y arrástrala a su casilla.
puzzle_piece = Pieza { $number }
puzzle_empty_square = Casilla vacía, { $place }

puzzle_selected = Pieza { $number } seleccionada.
puzzle_select_first = Primero, elige una pieza.
puzzle_turned_clockwise = Girada a la derecha.
puzzle_turned_counter_clockwise = Girada a la izquierda.
puzzle_placed =
    { $count ->
        [one] Colocada en la { $place }. Queda { $count } pieza.
       *[other] Colocada en la { $place }. Quedan { $count } piezas.
    }
puzzle_refused = No encaja: casilla o giro incorrectos. La pieza volvió a su sitio.
puzzle_turn_hint_selected = Gírala con <kbd>←</kbd> y <kbd>→</kbd> y arrástrala a su casilla, o haz clic en la casilla.
puzzle_no_turning = Sin giros: las piezas ya están derechas
