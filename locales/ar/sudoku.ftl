sudoku_tagline = ستة مستويات دقيقة، وتلميحات تعلّمك.
sudoku_beyond_insane = فوق الجنوني
sudoku_daily_detail = { $daily } · { $level }
sudoku_new_game = لعبة جديدة
sudoku_solved = تم الحل. أحسنت!
sudoku_not_quite = ليس تمامًا
sudoku_full_but_wrong = امتلأت اللوحة، لكنّ فيها رقمًا خاطئًا واحدًا على الأقل.
sudoku_keep_trying = متابعة المحاولة
sudoku_play_again = اللعب مجددًا
sudoku_change_difficulty = تغيير الصعوبة
sudoku_home = الرئيسية

sudoku_help_goal = الهدف ملء الشبكة بحيث يظهر كل رقم من 1 إلى 9 مرة واحدة في كل صف وكل عمود وكل مربع 3 × 3. لكل لغز حل واحد فقط.
sudoku_help_goal_small = الهدف ملء الشبكة بحيث يظهر كل رقم من 1 إلى { $count } مرة واحدة في كل صف وكل عمود وكل مربع محاط بإطار. لكل لغز حل واحد فقط.
sudoku_help_mouse = بالفأرة: نقرة على خانة ثم على رقم. أو، دون تحديد خانة، نقرة على رقم ثم على كل خانة يناسبها. ونقرة ثانية على أي منهما تلغي تحديده.
sudoku_help_keyboard = بلوحة المفاتيح: الأسهم للتنقل والأرقام للكتابة. <kbd>P</kbd> لتشغيل القلم وإيقافه، و<kbd>Delete</kbd> للمسح، و<kbd>H</kbd> للتلميح، و<kbd>Ctrl+Z</kbd> للتراجع، و<kbd>Ctrl+Y</kbd> للإعادة.
sudoku_help_hints = يأتي التلميح على ثلاث مراحل: مكان البحث، ثم الأسلوب وسببه، ثم الخطوة نفسها. عند أخذ تلميح تُسجَّل اللعبة «بمساعدة»، وتأتي في الترتيب بعد الألعاب التي بلا مساعدة.
sudoku_help_wikipedia = سودوكو في ويكيبيديا

sudoku_lead = يُقدَّر كل مستوى بأصعب أسلوب يحتاج إليه. ولا يحتاج أي منها إلى التخمين.
sudoku_needs_very_easy = أرقام معطاة كثيرة؛ مربعًا بعد مربع
sudoku_needs_easy = فحص الصفوف والأعمدة أيضًا
sudoku_needs_medium = خانات بقي لها احتمال واحد
sudoku_needs_hard = التأشير والحجز
sudoku_needs_very_hard = الأزواج والثلاثيات وجناح X
sudoku_needs_insane = الطائرات الورقية والأجنحة والمستطيلات الفارغة
sudoku_play_daily = لغز اليوم
sudoku_open_file = فتح ملف
sudoku_type_or_paste = كتابة لغز أو لصقه
sudoku_typed_label = اللغز
sudoku_typed_hint = 81 خانة في سطر واحد، أو تسعة صفوف من تسع خانات. للخانة الفارغة 0 أو نقطة.
sudoku_play_typed = لعب هذا اللغز
sudoku_file_holds =
    { $count ->
        [one] يضم ما فتحته لغزًا واحدًا.
        [two] يضم ما فتحته لغزين.
        [few] يضم ما فتحته { $count } ألغاز.
        [many] يضم ما فتحته { $count } لغزًا.
       *[other] يضم ما فتحته { $count } لغز.
    }
sudoku_puzzle_number = رقم اللغز
sudoku_number_range = يُرجى إدخال رقم من 1 إلى { $count }.
sudoku_play = لنلعب

sudoku_digits = الأرقام
sudoku_digits_left = بقي { $count }
sudoku_undo = تراجع (Ctrl+Z)
sudoku_redo = إعادة (Ctrl+Y)
sudoku_eraser = الممحاة (Delete)
sudoku_pencil = ملاحظات القلم (P)
sudoku_hint_button = تلميح (H)؛ تُسجَّل اللعبة «بمساعدة»
sudoku_mark_conflicts = تمييز التعارضات
sudoku_fill_candidates = ملء الاحتمالات
sudoku_rewind = الرجوع
sudoku_show_why = ما السبب؟
sudoku_take_step = تنفيذ الخطوة
sudoku_close_hint = إغلاق التلميح

sudoku_board = لوحة سودوكو
sudoku_cell_entered = { $digit }، { $place }
sudoku_cell_entered_conflict = { $digit }، تعارض، { $place }
sudoku_cell_given = { $digit }، مُعطى، { $place }
sudoku_cell_given_conflict = { $digit }، مُعطى، تعارض، { $place }
sudoku_cell_marks = ملاحظات القلم { $marks }، { $place }
sudoku_cell_empty = فارغة، { $place }
sudoku_pencilled = ملاحظة بالقلم { $digit } في { $place }.
sudoku_entered = { $digit } في { $place }.
sudoku_erased = مُسحت الخانة في { $place }.
sudoku_cell_coloured = اللون { $number }: { $cell }
sudoku_cells =
    { $count ->
        [one] خانة واحدة
        [two] خانتان
        [few] { $count } خانات
       *[other] { $count } خانة
    }

sudoku_centre = ملاحظات الوسط (M)
sudoku_colours = الألوان (C)
sudoku_armed = كل نقرة تكتب { $digit }
sudoku_armed_mark = كل نقرة تضع الملاحظة { $digit }
sudoku_armed_colour = كل نقرة تضع اللون { $number }
sudoku_armed_eraser = كل نقرة تمسح
sudoku_copy_puzzle = نسخ اللغز
sudoku_copy_position = نسخ الوضع الحالي
sudoku_copied = تم النسخ نصًا.
sudoku_help_many = يمكنك تحديد عدة خانات بالسحب، أو بضغط <kbd>Shift</kbd> أو <kbd>Ctrl</kbd> مع نقرة أو سهم. ينتقل <kbd>M</kbd> إلى ملاحظات الوسط، و<kbd>C</kbd> إلى الألوان، ويمر <kbd>+</kbd> بطرق الكتابة الأربع. وينسخ <kbd>Ctrl+C</kbd> الوضع الحالي، و<kbd>Ctrl+Shift+C</kbd> اللغز.
