game_jigsaw = أحجية التركيب
jigsaw_tagline = قطع متشابكة من صورتك كاملة، من 6 إلى 10,000.
board_jigsaw =
    { $count ->
        [one] { $title } (قطعة واحدة)
        [two] { $title } (قطعتان)
        [few] { $title } ({ $count } قطع)
       *[other] { $title } ({ $count } قطعة)
    }
board_jigsaw_turning =
    { $count ->
        [one] { $title } (قطعة واحدة، مع التدوير)
        [two] { $title } (قطعتان، مع التدوير)
        [few] { $title } ({ $count } قطع، مع التدوير)
       *[other] { $title } ({ $count } قطعة، مع التدوير)
    }
board_jigsaw_own = صورتك { $code }

jigsaw_lead = أي صورة نركّب، ومن كم قطعة؟
jigsaw_back = العودة إلى الأحجية
jigsaw_size = القطع
jigsaw_any_count = أو أي عدد
jigsaw_pieces =
    { $count ->
        [one] قطعة واحدة
        [two] قطعتان
        [few] { $count } قطع
       *[other] { $count } قطعة
    }
jigsaw_layout =
    { $count ->
        [one] تُقسم هذه الصورة إلى قطعة واحدة: { $columns } عرضًا و{ $rows } طولًا.
        [two] تُقسم هذه الصورة إلى قطعتين: { $columns } عرضًا و{ $rows } طولًا.
        [few] تُقسم هذه الصورة إلى { $count } قطع: { $columns } عرضًا و{ $rows } طولًا.
       *[other] تُقسم هذه الصورة إلى { $count } قطعة: { $columns } عرضًا و{ $rows } طولًا.
    }
jigsaw_small_pieces =
    { $count ->
        [one] ضلع كل قطعة بكسل واحد فقط، وستبدو ضبابية. يُفضَّل اختيار قطع أقل أو صورة أكبر.
        [two] ضلع كل قطعة بكسلان فقط، وستبدو ضبابية. يُفضَّل اختيار قطع أقل أو صورة أكبر.
        [few] ضلع كل قطعة { $count } بكسلات فقط، وستبدو ضبابية. يُفضَّل اختيار قطع أقل أو صورة أكبر.
        [many] ضلع كل قطعة { $count } بكسلًا فقط، وستبدو ضبابية. يُفضَّل اختيار قطع أقل أو صورة أكبر.
       *[other] ضلع كل قطعة { $count } بكسل فقط، وستبدو ضبابية. يُفضَّل اختيار قطع أقل أو صورة أكبر.
    }
jigsaw_turning = تبدأ القطع مُدارة (أصعب)
jigsaw_daily = أحجية اليوم
jigsaw_start = بدء

jigsaw_joins_left =
    { $count ->
        [one] بقيت وصلة واحدة
        [two] بقيت وصلتان
        [few] بقيت { $count } وصلات
       *[other] بقيت { $count } وصلة
    }
jigsaw_new = أحجية جديدة
jigsaw_table = طاولة الأحجية
jigsaw_table_keys = مفاتيح الأسهم تنتقل بين القطع. Enter يلتقط قطعة، وEnter على أخرى يجرّب وصلهما. H يجلب قطعة مناسبة.
jigsaw_cutting = جارٍ قصّ القطع…
jigsaw_no_pictures = لا يمكن عرض القطع لتعذّر قراءة صورتها.
jigsaw_retry = إعادة المحاولة
jigsaw_tools = الأدوات
jigsaw_box = الصورة
jigsaw_box_label = الصورة الكاملة. لتكبير جزء منها يمكنك الإشارة إليه أو استخدام مفاتيح الأسهم.
jigsaw_box_move = نقل الصورة إلى الجانب الآخر
jigsaw_edges_only = الحواف فقط
jigsaw_select_many = تحديد متعدد
jigsaw_turn = تدوير
jigsaw_undo = تراجع
jigsaw_undone = تم التراجع. { $progress }.
jigsaw_gather_edges = جمع قطع الحواف
jigsaw_follow = متابعة مكان اللعب
jigsaw_controls = إظهار الأزرار
jigsaw_grip = قطعة الحافة في مكانها
jigsaw_grip_nothing = تبقى حرة
jigsaw_grip_snaps = تلتصق بالإطار
jigsaw_grip_locks = تُثبَّت هناك
jigsaw_locked = هذه القطعة مثبّتة في الإطار.
jigsaw_more = الطاولة والمساعدة
jigsaw_zoom_in = تكبير
jigsaw_zoom_out = تصغير
jigsaw_fit = عرض الكل
jigsaw_full_screen = ملء الشاشة
jigsaw_cloth = لون الطاولة
jigsaw_cloth_theme = تلقائي
jigsaw_cloth_linen = كتّاني
jigsaw_cloth_green = أخضر
jigsaw_cloth_blue = أزرق
jigsaw_cloth_wine = عنّابي
jigsaw_cloth_slate = رصاصي
jigsaw_aids = المساعدة
jigsaw_aids_note = مع أي من هذه تُسجَّل نتيجتك «بمساعدة».
jigsaw_guide = إظهار الصورة باهتة تحت القطع
jigsaw_sort_colour = فرز حسب اللون
jigsaw_sort_edge = فرز حسب الحافة
jigsaw_hint = جلب قطعة مناسبة
jigsaw_hinted = هذه القطعة تناسب القطعة المحاطة بحلقة. لوصلهما يكفي ضغط Enter أو النقر على القطعة المحاطة.

jigsaw_trays = الطاولة والصواني
jigsaw_surface_table = الطاولة
jigsaw_tray_new = صينية جديدة
jigsaw_tray_edit = تغيير اسم الصينية أو إزالتها
jigsaw_tray_title = الصينية
jigsaw_tray_name = الاسم
jigsaw_tray_default = الصينية { $number }
jigsaw_tray_save = حفظ
jigsaw_tray_remove = إفراغها على الطاولة
jigsaw_tray_empty = هذه الصينية فارغة. يمكنك سحب قطع إلى زرها، أو تحديد قطع ثم ضغطه.
jigsaw_table_empty = كل القطع في الصواني.
jigsaw_hidden = القطع هنا يخفيها خيار «الحواف فقط».
jigsaw_tray_large = العمل في هذه الصينية
jigsaw_tray_close = وضع هذه الصينية جانبًا
jigsaw_tray_earlier = القطع السابقة
jigsaw_tray_later = مزيد من القطع
jigsaw_tray_open = فتح { $name }
jigsaw_tray_send = نقل القطع المحددة إلى { $name }
jigsaw_sent =
    { $count ->
        [one] نُقلت قطعة واحدة إلى { $name }.
        [two] نُقلت قطعتان إلى { $name }.
        [few] نُقلت { $count } قطع إلى { $name }.
       *[other] نُقلت { $count } قطعة إلى { $name }.
    }

jigsaw_side_flat = مستقيم
jigsaw_side_tab = نتوء
jigsaw_side_socket = تجويف
jigsaw_side_joined = موصول
jigsaw_piece = القطعة { $number }، لونها { $colour }. الأعلى { $top }، اليمين { $right }، الأسفل { $bottom }، اليسار { $left }.
jigsaw_piece_joined =
    { $count ->
        [one] { $piece } ضمن مجموعة موصولة من قطعة واحدة.
        [two] { $piece } ضمن مجموعة موصولة من قطعتين.
        [few] { $piece } ضمن مجموعة موصولة من { $count } قطع.
       *[other] { $piece } ضمن مجموعة موصولة من { $count } قطعة.
    }
jigsaw_picked_up = التُقطت القطعة. لتجربتها يمكنك الانتقال إلى قطعة أخرى وضغط Enter.
jigsaw_put_down = وُضعت القطعة.
jigsaw_no_fit = القطعتان لا تتناسبان.
jigsaw_joined = تم الوصل. { $progress }.
jigsaw_selected = المحدد: { $count }.
jigsaw_no_piece = لا قطعة في هذا الاتجاه.
colour_pink = وردي
colour_red = أحمر
colour_brown = بني
colour_orange = برتقالي
colour_yellow = أصفر
colour_green = أخضر
colour_turquoise = فيروزي
colour_blue = أزرق
colour_purple = بنفسجي
colour_black = أسود
colour_grey = رمادي
colour_white = أبيض

jigsaw_solved = اكتملت الأحجية
jigsaw_replay = مشاهدة الإعادة السريعة
jigsaw_replay_stop = العودة إلى النتيجة

jigsaw_help_goal = الهدف وصل كل القطع. تلتحم القطع المتجاورة في أي مكان على الطاولة، ثم تتحرك معًا.
jigsaw_help_drag = يمكنك سحب القطعة، أو النقر عليها ثم على جارتها أو على مكان فارغ. تتحرك الطاولة بسحبها، والتكبير بعجلة الفأرة أو بإصبعين.
jigsaw_help_select = مع إبقاء <kbd>Shift</kbd> مضغوطًا، أو بعد ضغط «تحديد متعدد»، تُحدَّد القطع بالنقر عليها أو برسم إطار حولها. ثم يمكنك تحريكها معًا، أو ضغط صينية لوضعها فيها.
jigsaw_help_turn = إن بدأت القطع مُدارة، فتدويرها بالمفتاح <kbd>R</kbd> أو بزر الفأرة الأيمن أو بزر «تدوير».
jigsaw_help_keys = مفاتيح الأسهم تنتقل بين القطع، و<kbd>Page Down</kbd> يمر بها كلها. <kbd>Enter</kbd> يلتقط قطعة، و<kbd>Enter</kbd> على أخرى يجرّب وصلهما. <kbd>Space</kbd> يحدد، و<kbd>Shift</kbd> مع سهم يحرك المحدد، ولكل صينية مفتاح رقم.
jigsaw_help_view = المفتاحان <kbd>+</kbd> و<kbd>−</kbd> للتكبير والتصغير، و<kbd>Ctrl</kbd> مع سهم يحرك الطاولة، و<kbd>F</kbd> يعرض الكل، و<kbd>F11</kbd> يملأ الشاشة. ويعرض <kbd>B</kbd> الصورة، و<kbd>E</kbd> الحواف فقط. ويتراجع <kbd>Ctrl+Z</kbd> عن نقلة.
jigsaw_help_trays = يمكنك ضغط صينية لتظهر بجانب الطاولة، ثم سحب القطع إليها ومنها.
jigsaw_help_aids = الصورة والصواني و«الحواف فقط» جزء من اللعب العادي. أما مع الصورة الباهتة والفرز والتلميحات (<kbd>H</kbd>) فتُسجَّل نتيجتك «بمساعدة».
jigsaw_help_daily = أحجية اليوم واحدة للجميع، ومحاولتك الأولى وحدها تدخل الترتيب.
