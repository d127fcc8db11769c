sudoku_tagline = Seis niveles bien medidos, con pistas que enseñan.
sudoku_beyond_insane = Más que de locura
sudoku_daily_detail = { $daily } · { $level }
sudoku_new_game = Nueva partida
sudoku_solved = Resuelto. ¡Muy bien!
sudoku_not_quite = Casi
sudoku_full_but_wrong = El tablero está lleno, pero hay al menos un número incorrecto.
sudoku_keep_trying = Seguir probando
sudoku_play_again = Jugar otra vez
sudoku_change_difficulty = Cambiar dificultad
sudoku_home = Inicio

sudoku_help_goal = Completa la cuadrícula de modo que cada fila, cada columna y cada caja de 3 × 3 tenga los números del 1 al 9 una sola vez. Cada sudoku tiene una única solución.
sudoku_help_goal_small = Completa la cuadrícula de modo que cada fila, cada columna y cada caja de borde grueso tenga los números del 1 al { $count } una sola vez. Cada sudoku tiene una única solución.
sudoku_help_mouse = Con el ratón, haz clic en una casilla y luego en un número. O, sin casilla seleccionada, haz clic en un número y luego en cada casilla donde va. Otro clic quita la selección.
sudoku_help_keyboard = Con el teclado, muévete con las flechas y escribe los números. <kbd>P</kbd> activa o desactiva el lápiz, <kbd>Supr</kbd> borra, <kbd>H</kbd> da una pista, <kbd>Ctrl+Z</kbd> deshace y <kbd>Ctrl+Y</kbd> rehace.
sudoku_help_hints = Una pista tiene tres etapas: dónde mirar, la técnica con su porqué y el paso en sí. Si usas una, la partida se marca «con ayuda» y se clasifica detrás de las partidas sin ayuda.
sudoku_help_wikipedia = Sudoku en Wikipedia

sudoku_lead = Cada nivel se mide por la técnica más difícil que necesita. En ninguno hay que adivinar.
sudoku_needs_very_easy = Muchos números iniciales; caja por caja
sudoku_needs_easy = Revisa también filas y columnas
sudoku_needs_medium = Casillas con un solo candidato
sudoku_needs_hard = Apuntadores y reducción línea-caja
sudoku_needs_very_hard = Pares, tríos y X-Wing
sudoku_needs_insane = Cometas, wings y rectángulos vacíos
sudoku_play_daily = Sudoku del día
sudoku_open_file = Abrir archivo
sudoku_type_or_paste = Escribir o pegar un sudoku
sudoku_typed_label = Sudoku
sudoku_typed_hint = 81 casillas en una línea, o nueve filas de nueve. Usa 0 o . para las vacías.
sudoku_play_typed = Jugar este sudoku
sudoku_file_holds =
    { $count ->
        [one] Lo que abriste contiene { $count } sudoku.
       *[other] Lo que abriste contiene { $count } sudokus.
    }
sudoku_puzzle_number = Número de sudoku
sudoku_number_range = Escribe un número del 1 al { $count }.
sudoku_play = Jugar

sudoku_digits = Números
sudoku_digits_left =
    { $count ->
        [one] falta { $count }
       *[other] faltan { $count }
    }
sudoku_undo = Deshacer (Ctrl+Z)
sudoku_redo = Rehacer (Ctrl+Y)
sudoku_eraser = Borrador (Supr)
sudoku_pencil = Notas a lápiz (P)
sudoku_hint_button = Pista (H); marca la partida «con ayuda»
sudoku_mark_conflicts = Marcar conflictos
sudoku_fill_candidates = Anotar candidatos
sudoku_rewind = Retroceder
sudoku_show_why = Ver por qué
sudoku_take_step = Dar el paso
sudoku_close_hint = Cerrar la pista

sudoku_board = Tablero de sudoku
sudoku_cell_entered = { $digit }, { $place }
sudoku_cell_entered_conflict = { $digit }, conflicto, { $place }
sudoku_cell_given = { $digit }, inicial, { $place }
sudoku_cell_given_conflict = { $digit }, inicial, conflicto, { $place }
sudoku_cell_marks = notas { $marks }, { $place }
sudoku_cell_empty = vacía, { $place }
sudoku_pencilled = Nota { $digit } en la { $place }.
sudoku_entered = { $digit } en la { $place }.
sudoku_erased = Casilla borrada: { $place }.
sudoku_cell_coloured = Color { $number }: { $cell }
sudoku_cells =
    { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }

sudoku_centre = Notas centrales (M)
sudoku_colours = Colores (C)
sudoku_armed = Cada clic escribe { $digit }
sudoku_armed_mark = Cada clic anota { $digit }
sudoku_armed_colour = Cada clic aplica el color { $number }
sudoku_armed_eraser = Cada clic borra
sudoku_copy_puzzle = Copiar sudoku
sudoku_copy_position = Copiar posición
sudoku_copied = Copiado como texto.
sudoku_help_many = Selecciona varias casillas arrastrando, o con <kbd>Mayús</kbd> o <kbd>Ctrl</kbd> y un clic o una flecha. <kbd>M</kbd> cambia a las notas centrales y <kbd>C</kbd>, a los colores; <kbd>+</kbd> recorre las cuatro formas de escribir. <kbd>Ctrl+C</kbd> copia la posición, y <kbd>Ctrl+Mayús+C</kbd>, el sudoku.
