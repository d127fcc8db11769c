words_text = { $text }
words_quoted = komunikat techniczny po angielsku: „{ $text }”
words_million_euros = 1 mln €
words_list_more = { $list }, { $next }
words_list_last = { $list } i { $last }
game_puzzle = Custom Puzzle
game_fragments = Fragmenty
game_sudoku = Sudoku
game_rabbit = Biały Królik
game_millionaire = Milioner
board_daily = Zadanie dnia { $date }
board_own_sudokus = Własne łamigłówki
board_built_in_questions = Wbudowane pytania
board_fragments = { $title } ({ $squares ->
        [one] { $squares } pole
        [few] { $squares } pola
        [many] { $squares } pól
       *[other] { $squares } pól
    })
board_own_photo = Twoje zdjęcie { $code } ({ $squares ->
        [one] { $squares } pole
        [few] { $squares } pola
        [many] { $squares } pól
       *[other] { $squares } pól
    })
caption_own_photo = Twoje zdjęcie
caption_hosts_photo = Zdjęcie gospodarza
level_puzzle_easy = Łatwy
level_puzzle_medium = Średni
level_puzzle_hard = Trudny
level_puzzle_expert = Ekspert
level_puzzle_master = Mistrz
level_puzzle_legend = Legenda
level_sudoku_very_easy = Bardzo łatwy
level_sudoku_easy = Łatwy
level_sudoku_medium = Średni
level_sudoku_hard = Trudny
level_sudoku_very_hard = Bardzo trudny
level_sudoku_insane = Diabelski
level_fragments_easy = Łatwy
level_fragments_medium = Średni
level_fragments_hard = Trudny
level_fragments_extreme = Ekstremalny
level_rabbit_easy = Łatwy
level_rabbit_medium = Średni
level_rabbit_hard = Trudny
level_rabbit_endless = Bez końca
character_alice = Alicja
character_cheshire_cat = Kot z Cheshire
character_queen_of_hearts = Królowa Kier
character_hatter = Kapelusznik
character_march_hare = Marcowy Zając
character_dormouse = Suseł
character_caterpillar = Gąsienica
character_dodo = Dodo
character_mock_turtle = Niby Żółw
character_flamingo = Flaming
character_card_gardener = Karciany Ogrodnik
character_humpty_dumpty = Humpty Dumpty
daily_first = Zadanie dnia
daily_repeat = Zadanie dnia ponownie, poza rankingiem
daily_late = Zadanie z innego dnia, poza rankingiem
mode_ranked = Rankingowy
mode_practice = Trening
mode_lesson = Lekcja
mode_junior = Junior
order_lowest_time = Czas
order_highest_score = Wynik
order_total_points = Punkty
player_unnamed = Gracz bez imienia
board_sent = Przysłana łamigłówka { $code }
board_no_turning = { $level }, bez obracania
sudoku_size = { $side } × { $side }
caption_sent_puzzle = Przysłana łamigłówka
