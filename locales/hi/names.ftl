words_text = { $text }
words_quoted = अंग्रेज़ी में तकनीकी संदेश: “{ $text }”
words_million_euros = €10 लाख
words_list_more = { $list }, { $next }
words_list_last = { $list } और { $last }

game_puzzle = Custom Puzzle
game_fragments = अदला-बदली
game_sudoku = सुडोकू
game_rabbit = सफ़ेद खरगोश
game_millionaire = मिलियनेयर

board_daily = { $date } की पहेली
board_own_sudokus = अपनी पहेलियाँ
board_built_in_questions = ऐप के सवाल
board_fragments = { $title } ({ $squares } चौकोर)
board_own_photo = आपकी फ़ोटो { $code } ({ $squares } चौकोर)
caption_own_photo = आपकी फ़ोटो
caption_hosts_photo = मेज़बान की फ़ोटो

level_puzzle_easy = आसान
level_puzzle_medium = मध्यम
level_puzzle_hard = कठिन
level_puzzle_expert = माहिर
level_puzzle_master = उस्ताद
level_puzzle_legend = महारथी

level_sudoku_very_easy = बहुत आसान
level_sudoku_easy = आसान
level_sudoku_medium = मध्यम
level_sudoku_hard = कठिन
level_sudoku_very_hard = बहुत कठिन
level_sudoku_insane = महाकठिन

level_fragments_easy = आसान
level_fragments_medium = मध्यम
level_fragments_hard = कठिन
level_fragments_extreme = बेहद कठिन

level_rabbit_easy = आसान
level_rabbit_medium = मध्यम
level_rabbit_hard = कठिन
level_rabbit_endless = अनंत

character_alice = ऐलिस
character_cheshire_cat = चेशायर बिल्ली
character_queen_of_hearts = पान की बेगम
character_hatter = टोपीवाला
character_march_hare = मार्च खरहा
character_dormouse = उनींदा चूहा
character_caterpillar = इल्ली
character_dodo = डोडो
character_mock_turtle = नकली कछुआ
character_flamingo = फ़्लेमिंगो
character_card_gardener = ताश का माली
character_humpty_dumpty = हम्प्टी डम्प्टी

daily_first = आज की पहेली
daily_repeat = आज की पहेली दोबारा, बिना रैंकिंग
daily_late = किसी पिछले दिन की पहेली, बिना रैंकिंग

mode_ranked = रैंकिंग
mode_practice = अभ्यास
mode_lesson = पाठ
mode_junior = जूनियर

order_lowest_time = समय
order_highest_score = स्कोर
order_total_points = पॉइंट

player_unnamed = बेनाम खिलाड़ी
board_sent = भेजी गई पहेली { $code }
board_no_turning = { $level }, बिना घुमाए
sudoku_size = { $side } × { $side }
caption_sent_puzzle = भेजी गई पहेली
