words_text = { $text }
words_quoted = mensaje técnico en inglés: «{ $text }»
words_million_euros = 1 millón de €
words_list_more = { $list }, { $next }
words_list_last = { $list } y { $last }

game_puzzle = Custom Puzzle
game_fragments = Fragmentos
game_sudoku = Sudoku
game_rabbit = Conejo Blanco
game_millionaire = Millonario

board_daily = Del día { $date }
board_own_sudokus = Sudokus propios
board_built_in_questions = Preguntas incluidas
board_fragments = { $title } ({ $squares } cuadros)
board_own_photo = Tu foto { $code } ({ $squares } cuadros)
caption_own_photo = Tu foto
caption_hosts_photo = La foto del anfitrión

level_puzzle_easy = Fácil
level_puzzle_medium = Medio
level_puzzle_hard = Difícil
level_puzzle_expert = Experto
level_puzzle_master = Maestro
level_puzzle_legend = Leyenda

level_sudoku_very_easy = Muy fácil
level_sudoku_easy = Fácil
level_sudoku_medium = Medio
level_sudoku_hard = Difícil
level_sudoku_very_hard = Muy difícil
level_sudoku_insane = De locura

level_fragments_easy = Fácil
level_fragments_medium = Medio
level_fragments_hard = Difícil
level_fragments_extreme = Extremo

level_rabbit_easy = Fácil
level_rabbit_medium = Medio
level_rabbit_hard = Difícil
level_rabbit_endless = Sin fin

character_alice = Alicia
character_cheshire_cat = Gato de Cheshire
character_queen_of_hearts = Reina de Corazones
character_hatter = Sombrerero
character_march_hare = Liebre de Marzo
character_dormouse = Lirón
character_caterpillar = Oruga
character_dodo = Dodo
character_mock_turtle = Falsa Tortuga
character_flamingo = Flamenco
character_card_gardener = Naipe Jardinero
character_humpty_dumpty = Humpty Dumpty

daily_first = Puzle del día
daily_repeat = Puzle del día repetido, sin clasificar
daily_late = Puzle de otro día, sin clasificar

mode_ranked = Competitivo
mode_practice = Práctica
mode_lesson = Lección
mode_junior = Júnior

order_lowest_time = Tiempo
order_highest_score = Puntuación
order_total_points = Puntos

player_unnamed = Sin nombre
board_sent = Puzle recibido { $code }
board_no_turning = { $level }, sin giro
sudoku_size = { $side } × { $side }
caption_sent_puzzle = Un puzle recibido
