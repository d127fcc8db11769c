words_text = { $text }
words_quoted = رسالة تقنية بالإنجليزية: «{ $text }»
words_million_euros = مليون يورو
words_list_more = { $list } و{ $next }
words_list_last = { $list } و{ $last }

game_puzzle = Custom Puzzle
game_fragments = القصاصات
game_sudoku = سودوكو
game_rabbit = الأرنب الأبيض
game_millionaire = المليونير

board_daily = لغز يوم { $date }
board_own_sudokus = ألغازك الخاصة
board_built_in_questions = الأسئلة المدمجة
board_fragments =
    { $squares ->
        [one] { $title } (مربع واحد)
        [two] { $title } (مربعان)
        [few] { $title } ({ $squares } مربعات)
        [many] { $title } ({ $squares } مربعًا)
       *[other] { $title } ({ $squares } مربع)
    }
board_own_photo =
    { $squares ->
        [one] صورتك { $code } (مربع واحد)
        [two] صورتك { $code } (مربعان)
        [few] صورتك { $code } ({ $squares } مربعات)
        [many] صورتك { $code } ({ $squares } مربعًا)
       *[other] صورتك { $code } ({ $squares } مربع)
    }
caption_own_photo = صورتك
caption_hosts_photo = صورة المضيف

level_puzzle_easy = سهل
level_puzzle_medium = متوسط
level_puzzle_hard = صعب
level_puzzle_expert = خبير
level_puzzle_master = محترف
level_puzzle_legend = أسطوري

level_sudoku_very_easy = سهل جدًا
level_sudoku_easy = سهل
level_sudoku_medium = متوسط
level_sudoku_hard = صعب
level_sudoku_very_hard = صعب جدًا
level_sudoku_insane = جنوني

level_fragments_easy = سهل
level_fragments_medium = متوسط
level_fragments_hard = صعب
level_fragments_extreme = صعب للغاية

level_rabbit_easy = سهل
level_rabbit_medium = متوسط
level_rabbit_hard = صعب
level_rabbit_endless = بلا نهاية

character_alice = أليس
character_cheshire_cat = قط تشيشاير
character_queen_of_hearts = ملكة القلوب
character_hatter = صانع القبعات
character_march_hare = أرنب مارس
character_dormouse = الفأر النعسان
character_caterpillar = اليرقة
character_dodo = طائر الدودو
character_mock_turtle = السلحفاة الزائفة
character_flamingo = طائر الفلامنغو
character_card_gardener = البستاني الورقي
character_humpty_dumpty = هامبتي دمبتي

daily_first = لغز اليوم
daily_repeat = لغز اليوم مجددًا، خارج الترتيب
daily_late = لغز يوم سابق، خارج الترتيب

mode_ranked = تنافسي
mode_practice = تدريب
mode_lesson = درس
mode_junior = للصغار

order_lowest_time = الوقت
order_highest_score = النتيجة
order_total_points = النقاط

player_unnamed = لاعب بلا اسم
board_sent = لغز مُرسَل { $code }
board_no_turning = { $level }، بلا تدوير
sudoku_size = { $side } × { $side }
caption_sent_puzzle = لغز مُرسَل
