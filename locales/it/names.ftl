words_text = { $text }
words_quoted = messaggio tecnico in inglese: «{ $text }»
words_million_euros = 1 milione di €
words_list_more = { $list }, { $next }
words_list_last = { $list } e { $last }

game_puzzle = Custom Puzzle
game_fragments = Frammenti
game_sudoku = Sudoku
game_rabbit = Bianconiglio
game_millionaire = Milionario

board_daily = Del giorno { $date }
board_own_sudokus = Schemi personali
board_built_in_questions = Domande incluse
board_fragments = { $title } ({ $squares } tessere)
board_own_photo = La tua foto { $code } ({ $squares } tessere)
caption_own_photo = La tua foto
caption_hosts_photo = La foto di chi ospita

level_puzzle_easy = Facile
level_puzzle_medium = Medio
level_puzzle_hard = Difficile
level_puzzle_expert = Esperto
level_puzzle_master = Maestro
level_puzzle_legend = Leggenda

level_sudoku_very_easy = Facilissimo
level_sudoku_easy = Facile
level_sudoku_medium = Medio
level_sudoku_hard = Difficile
level_sudoku_very_hard = Molto difficile
level_sudoku_insane = Diabolico

level_fragments_easy = Facile
level_fragments_medium = Medio
level_fragments_hard = Difficile
level_fragments_extreme = Estremo

level_rabbit_easy = Facile
level_rabbit_medium = Medio
level_rabbit_hard = Difficile
level_rabbit_endless = Infinito

character_alice = Alice
character_cheshire_cat = Stregatto
character_queen_of_hearts = Regina di Cuori
character_hatter = Cappellaio
character_march_hare = Lepre Marzolina
character_dormouse = Ghiro
character_caterpillar = Brucaliffo
character_dodo = Dodo
character_mock_turtle = Finta Tartaruga
character_flamingo = Fenicottero
character_card_gardener = Carta Giardiniere
character_humpty_dumpty = Humpty Dumpty

daily_first = Sfida del giorno
daily_repeat = Sfida del giorno ripetuta, fuori classifica
daily_late = Sfida di un altro giorno, fuori classifica

mode_ranked = Classificata
mode_practice = Allenamento
mode_lesson = Lezione
mode_junior = Junior

order_lowest_time = Tempo
order_highest_score = Punteggio
order_total_points = Punti

player_unnamed = Senza nome
board_sent = Puzzle ricevuto { $code }
board_no_turning = { $level }, senza rotazione
sudoku_size = { $side } × { $side }
caption_sent_puzzle = Un puzzle ricevuto
