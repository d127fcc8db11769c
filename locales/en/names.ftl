# The names of games, levels, characters and boards.

# A user's own text.
words_text = { $text }
# Words of a server or a library, which are always English. Other languages say so, and quote them.
words_quoted = { $text }
words_million_euros = €1 million
words_list_more = { $list }, { $next }
words_list_last = { $list } and { $last }

game_puzzle = Custom Puzzle
game_fragments = Fragments
game_sudoku = Sudoku
game_rabbit = White Rabbit
game_millionaire = Millionaire

board_daily = Daily { $date }
board_own_sudokus = Own puzzles
board_built_in_questions = Built-in questions
board_fragments = { $title } ({ $squares } squares)
# The code tells one photo's ranking from another's.
board_own_photo = Your photo { $code } ({ $squares } squares)
caption_own_photo = Your photo
caption_hosts_photo = The host’s photo

level_puzzle_easy = Easy
level_puzzle_medium = Medium
level_puzzle_hard = Hard
level_puzzle_expert = Expert
level_puzzle_master = Master
level_puzzle_legend = Legend

level_sudoku_very_easy = Very Easy
level_sudoku_easy = Easy
level_sudoku_medium = Medium
level_sudoku_hard = Hard
level_sudoku_very_hard = Very Hard
level_sudoku_insane = Insane

level_fragments_easy = Easy
level_fragments_medium = Medium
level_fragments_hard = Hard
level_fragments_extreme = Extreme

level_rabbit_easy = Easy
level_rabbit_medium = Medium
level_rabbit_hard = Hard
level_rabbit_endless = Endless

character_alice = Alice
character_cheshire_cat = Cheshire Cat
character_queen_of_hearts = Queen of Hearts
character_hatter = Hatter
character_march_hare = March Hare
character_dormouse = Dormouse
character_caterpillar = Caterpillar
character_dodo = Dodo
character_mock_turtle = Mock Turtle
character_flamingo = Flamingo
character_card_gardener = Card Gardener
character_humpty_dumpty = Humpty Dumpty

daily_first = Daily puzzle
daily_repeat = Daily puzzle again, unranked
daily_late = An earlier day’s puzzle, unranked

mode_ranked = Ranked
mode_practice = Practice
mode_lesson = Lesson
mode_junior = Junior

order_lowest_time = Time
order_highest_score = Score
order_total_points = Points

# Stands in for a name that has no visible character.
player_unnamed = Unnamed player
# $code tells one from another.
board_sent = Sent puzzle { $code }
board_no_turning = { $level }, no turning
sudoku_size = { $side } × { $side }
caption_sent_puzzle = A sent puzzle
