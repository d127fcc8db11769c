puzzle_tagline = إعادة تركيب صورتك من مربعات مخلوطة ومُدارة.
puzzle_detail =
    { $count ->
        [one] { $title } · بقيت قطعة واحدة
        [two] { $title } · بقيت قطعتان
        [few] { $title } · بقيت { $count } قطع
       *[other] { $title } · بقيت { $count } قطعة
    }
puzzle_restart = البدء من جديد
puzzle_solved = مبروك! نجحت في حل اللغز!
puzzle_restart_application = إعادة تشغيل التطبيق

puzzle_help_goal = تُقصّ صورتك إلى مربعات، ثم تُخلط وتُدار. الهدف وضع كل قطعة في مربعها وباتجاهها الصحيح، بأسرع ما يمكن.
puzzle_help_turn = تُحدَّد القطعة بالنقر عليها. ويمكنك تدويرها بالمفتاحين <kbd>←</kbd> و<kbd>→</kbd>، أو بأزرارها، أو بعجلة الفأرة أو زرها الأيمن.
puzzle_help_place = يمكنك سحبها إلى مربعها أو النقر على المربع. إن كان المربع أو الاتجاه خاطئًا، عادت كما وُزّعت.
puzzle_help_keyboard = بلوحة المفاتيح: <kbd>↑</kbd> و<kbd>↓</kbd> للتنقل بين القطع أو المربعات، و<kbd>Enter</kbd> للتحديد والوضع، و<kbd>Tab</kbd> للانتقال إلى الجانب الآخر.
puzzle_help_alike = القطع المتطابقة، مثل أجزاء السماء الصافية، يحل بعضها محل بعض.
puzzle_help_daily = لغز اليوم واحد للجميع. تُحتسب محاولتك الأولى فقط، من لحظة بدئها.

puzzle_lead = صورتك تتحول إلى لغز، ولا يُرفع شيء إلى الإنترنت.
puzzle_back = العودة إلى اللغز
puzzle_name = الاسم
puzzle_namesake = سبق اللعب هنا باسم { $name }، وقد تكون لهذا الاسم صور وألغاز غير مكتملة.
puzzle_switch_to_namesake = الانتقال إلى هذا اللاعب
puzzle_difficulty = مستوى الصعوبة
puzzle_choose_level = يُرجى اختيار مستوى الصعوبة.
puzzle_pieces =
    { $count ->
        [one] قطعة واحدة
        [two] قطعتان
        [few] { $count } قطع
       *[other] { $count } قطعة
    }
puzzle_flat_photo = هذه الصورة قليلة التفاصيل، لذا ستحل قطع كثيرة محل غيرها. وستُسجَّل النتيجة «بمساعدة».
puzzle_play_daily = لغز اليوم
puzzle_start = بدء
puzzle_more_options = خيارات أخرى
puzzle_more_pieces = قطع أكثر
puzzle_guide = الصورة الإرشادية
puzzle_guide_fainter = أخف
puzzle_guide_normal = عادية
puzzle_guide_stronger = أوضح
puzzle_hide_clock = إخفاء الساعة أثناء اللعب

puzzle_starting_area = منطقة البداية
puzzle_destination_area = منطقة التركيب
puzzle_guide_alt = الصورة الكاملة، باهتة
puzzle_turn_clockwise = تدوير مع عقارب الساعة
puzzle_turn_counter_clockwise = تدوير عكس عقارب الساعة
puzzle_turn_hint = نحدد قطعة، ونديرها بالمفتاحين <kbd>←</kbd> و<kbd>→</kbd>، ثم نسحبها إلى مربعها.
puzzle_turn_hint_touch = نلمس قطعة، ونديرها بالسهمين الدائريين، ثم نسحبها إلى مربعها.
puzzle_piece = القطعة { $number }
puzzle_empty_square = مربع فارغ، { $place }

puzzle_selected = تم تحديد القطعة { $number }.
puzzle_select_first = يُرجى تحديد قطعة أولًا.
puzzle_turned_clockwise = أُديرت مع عقارب الساعة.
puzzle_turned_counter_clockwise = أُديرت عكس عقارب الساعة.
puzzle_placed =
    { $count ->
        [one] وُضعت في { $place }. بقيت قطعة واحدة.
        [two] وُضعت في { $place }. بقيت قطعتان.
        [few] وُضعت في { $place }. بقيت { $count } قطع.
       *[other] وُضعت في { $place }. بقيت { $count } قطعة.
    }
puzzle_refused = لم تُقبل: المربع أو الاتجاه خاطئ. عادت القطعة إلى مكانها.
puzzle_turn_hint_selected = نديرها بالمفتاحين <kbd>←</kbd> و<kbd>→</kbd>، ثم نسحبها إلى مربعها أو ننقر عليه.
puzzle_no_turning = بلا تدوير: القطع باتجاهها الصحيح
