fragments_tagline = تبديل المربعات حتى تعود إلى أماكنها، بأقل النقلات.
fragments_detail =
    { $count ->
        [one] { $title } · مربع واحد · { $rating }
        [two] { $title } · مربعان · { $rating }
        [few] { $title } · { $count } مربعات · { $rating }
        [many] { $title } · { $count } مربعًا · { $rating }
       *[other] { $title } · { $count } مربع · { $rating }
    }
fragments_menu = القائمة
fragments_jumble = خلط
fragments_jumble_again = خلط من جديد
fragments_ghost = الطيف
fragments_ghost_tip = إظهار الصورة الكاملة أو إخفاؤها

fragments_solved = اكتملت الصورة!
fragments_over_time = لا نقاط هذه المرة: انقضى الوقت المحدد، وهو { $limit }.
fragments_over_moves =
    { $count ->
        [one] لا نقاط هذه المرة: استغرق الحل نقلة واحدة، والحد { $limit }.
        [two] لا نقاط هذه المرة: استغرق الحل نقلتين، والحد { $limit }.
        [few] لا نقاط هذه المرة: استغرق الحل { $count } نقلات، والحد { $limit }.
       *[other] لا نقاط هذه المرة: استغرق الحل { $count } نقلة، والحد { $limit }.
    }
fragments_scored =
    { $count ->
        [one] أحرزت نقطة واحدة.
        [two] أحرزت نقطتين.
        [few] أحرزت { $count } نقاط.
       *[other] أحرزت { $count } نقطة.
    }
fragments_for_finishing = الإكمال
fragments_for_moves =
    { $count ->
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $count } نقلات
       *[other] { $count } نقلة
    }
fragments_for_time = الوقت { $time }
fragments_choose_another = اختيار لغز آخر

fragments_help_goal = بعد تأمل الصورة، تبدأ اللعبة بزر «خلط». يمكنك تبديل قصاصتين بسحب إحداهما فوق الأخرى، أو بالنقر عليهما بالتتابع، أو بمفاتيح الأسهم و<kbd>Enter</kbd>. القصاصات المتطابقة يحل بعضها محل بعض.
fragments_help_points = النقاط
fragments_help_finishing = { $points } للإكمال
fragments_help_moves = + { $points } × (حد النقلات − نقلاتك) ÷ (حد النقلات − أقل نقلات ممكنة)
fragments_help_speed = + { $points } × الوقت المتبقي ÷ حد الوقت
fragments_help_limits = بعد تجاوز أي من الحدين يمكنك الإكمال، لكن بلا نقاط. أقل عدد من النقلات ثابت للغز مهما خُلط. وقد تضع الحزمة حدودًا خاصة بها.
fragments_help_rating = الصعوبة
fragments_help_move_limit = حد النقلات
fragments_help_time_limit = حد الوقت
fragments_help_allowance = المربعات + { $count }
fragments_help_seconds = { $count } ث للمربع

fragments_lead = صورة من اختيارك، تُخلط ثم تعود بالتبديل كما كانت.
fragments_back = العودة إلى اللغز
fragments_import_pack = استيراد حزمة
fragments_loading = جارٍ تجهيز الألغاز…
fragments_remove = إزالة { $title }
fragments_squares =
    { $count ->
        [one] مربع واحد
        [two] مربعان
        [few] { $count } مربعات
        [many] { $count } مربعًا
       *[other] { $count } مربع
    }
fragments_best =
    { $count ->
        [one] الأفضل: نقطة واحدة
        [two] الأفضل: نقطتان
        [few] الأفضل: { $count } نقاط
       *[other] الأفضل: { $count } نقطة
    }
fragments_no_best = لا نتيجة بعد

fragments_own_photo = اللعب بصورة من عندك
fragments_own_photo_stays = تبقى الصورة وترتيب نتائجها على هذا الحاسوب.
fragments_choose_squares = المربعات
fragments_play = لنلعب

fragments_on_server = على خادمك
fragments_asking_server = جارٍ سؤال الخادم…
fragments_no_new_packs = كل حزم الخادم موجودة لديك.
fragments_download = تنزيل
fragments_download_progress = التنزيل
fragments_cancel = إلغاء
fragments_try_again = إعادة المحاولة

fragments_player = اللاعب
fragments_moves = النقلات
fragments_time_left = الوقت المتبقي
fragments_points_in_reach = النقاط الممكنة

fragments_board = اللوحة
fragments_fragment = قصاصة في { $place }
fragments_selected = تم تحديد { $place }.
fragments_swapped = تم تبديل { $first } مع { $second }.

fragments_jumble_title = بدء هذه الصورة من جديد؟
fragments_jumble_cost = ستضيع تبديلاتك، وتعود النقلات والساعة إلى الصفر.
fragments_keep_playing = متابعة اللعب
fragments_deselected = لا شيء محدد.

fragments_mark = تمييز المربعات الخاطئة
fragments_mark_tip = يُظهر المربعات التي في غير مكانها. وتُسجَّل نتيجتك حينها «بمساعدة».
fragments_mark_title = تمييز المربعات الخاطئة؟
fragments_fragment_wrong = { $fragment }، في غير مكانها
