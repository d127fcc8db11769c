words_text = { $text }
words_quoted = mensagem técnica em inglês: “{ $text }”
words_million_euros = € 1 milhão
words_list_more = { $list }, { $next }
words_list_last = { $list } e { $last }

game_puzzle = Custom Puzzle
game_fragments = Fragmentos
game_sudoku = Sudoku
game_rabbit = Coelho Branco
game_millionaire = Milionário

board_daily = Do dia { $date }
board_own_sudokus = Sudokus próprios
board_built_in_questions = Perguntas incluídas
board_fragments = { $title } ({ $squares } quadrados)
board_own_photo = Sua foto { $code } ({ $squares } quadrados)
caption_own_photo = Sua foto
caption_hosts_photo = A foto do anfitrião

level_puzzle_easy = Fácil
level_puzzle_medium = Médio
level_puzzle_hard = Difícil
level_puzzle_expert = Avançado
level_puzzle_master = Mestre
level_puzzle_legend = Lenda

level_sudoku_very_easy = Muito fácil
level_sudoku_easy = Fácil
level_sudoku_medium = Médio
level_sudoku_hard = Difícil
level_sudoku_very_hard = Muito difícil
level_sudoku_insane = Insano

level_fragments_easy = Fácil
level_fragments_medium = Médio
level_fragments_hard = Difícil
level_fragments_extreme = Extremo

level_rabbit_easy = Fácil
level_rabbit_medium = Médio
level_rabbit_hard = Difícil
level_rabbit_endless = Sem fim

character_alice = Alice
character_cheshire_cat = Gato de Cheshire
character_queen_of_hearts = Rainha de Copas
character_hatter = Chapeleiro
character_march_hare = Lebre de Março
character_dormouse = Dorminhoco
character_caterpillar = Lagarta
character_dodo = Dodô
character_mock_turtle = Tartaruga Falsa
character_flamingo = Flamingo
character_card_gardener = Carta Jardineira
character_humpty_dumpty = Humpty Dumpty

daily_first = Desafio do dia
daily_repeat = Desafio do dia de novo, fora do ranking
daily_late = Desafio de outro dia, fora do ranking

mode_ranked = Valendo
mode_practice = Treino
mode_lesson = Lição
mode_junior = Júnior

order_lowest_time = Tempo
order_highest_score = Pontuação
order_total_points = Pontos

player_unnamed = Sem nome
board_sent = Desafio recebido { $code }
board_no_turning = { $level }, sem giro
sudoku_size = { $side } × { $side }
caption_sent_puzzle = Um desafio recebido
