frame_app = التطبيق
frame_games = الألعاب
frame_players = اللاعبون
frame_players_tip = اللاعبون والحساب
frame_help = طريقة اللعب
frame_more = المزيد
frame_rankings = الترتيب
frame_settings = الإعدادات
frame_feedback = رأيك
frame_about = حول التطبيق
frame_shared_ranking = الترتيب المشترك
frame_theme_is_system = المظهر: حسب النظام
frame_theme_is_light = المظهر: فاتح
frame_theme_is_dark = المظهر: داكن

frame_choose_game = اختيار لعبة
frame_account = الحساب
frame_about_title = حول Custom Puzzle
frame_help_title = طريقة لعب «{ $game }»
frame_not_found_title = هذه القطعة لا مكان لها
frame_not_found = لا توجد صفحة على هذا العنوان.
frame_home = العودة إلى Custom Puzzle

frame_in_progress = قيد اللعب

frame_who_is_playing = من يلعب؟
frame_continue = متابعة
frame_rename_player = تغيير اسم { $name }
frame_remove_player = إزالة { $name }
frame_new_name = الاسم الجديد
frame_rename = تغيير الاسم
frame_new_player = لاعب جديد
frame_add_player = إضافة
frame_logged_in_as = تم الدخول باسم { $name }
frame_register_or_log_in = التسجيل أو الدخول
frame_players_note = لكل لاعب ألعابه المحفوظة وصوره. تُحذف هذه عند إزالته، وتبقى نتائجه.
frame_switch_cost = عند العودة سيظهر لك سؤال جديد، وتُسجَّل اللعبة «بمساعدة».

frame_account_ready = حسابك جاهز، وتم تسجيل دخولك.
frame_account_logged_in = تم تسجيل دخولك.
frame_account_logged_out = تم تسجيل خروجك.
frame_account_current = تم الدخول باسم <strong>{ $name }</strong>
frame_log_out = تسجيل الخروج
frame_account_on_server = الحساب اختياري. يُثبت أن اسمك في الترتيب لك، ويُحفظ على خادم الترتيب.
frame_account_on_computer = الحساب اختياري. يُثبت أن اسمك في الترتيب لك، ويُحفظ على هذا الحاسوب لعدم تحديد خادم.
frame_account_is_local = هذا الحساب على هذا الحاسوب فقط، لذا يعدّ الخادم نتائجك نتائج ضيف. يمكنك إنشاء حساب ليكون الاسم لك هناك أيضًا.

frame_account_mode = أريد
frame_log_in = تسجيل الدخول
frame_register = إنشاء حساب
frame_one_moment = لحظة…
frame_name = الاسم
frame_password = كلمة المرور
frame_password_hint = 8 أحرف على الأقل.
frame_email = البريد الإلكتروني (اختياري)
frame_email_hint = يُستخدم للرد فقط.

frame_rankings_fetching = جارٍ جلب الترتيب…
frame_rankings_game = اللعبة
frame_rankings_board = المستوى أو اللغز

frame_rankings_show = عرض
frame_rankings_shared = المشترك
frame_rankings_local = هذا الحاسوب
frame_rankings_mine = نتائجي
frame_rankings_period = الفترة
frame_rankings_today = اليوم
frame_rankings_week = هذا الأسبوع
frame_rankings_all_time = كل الأوقات

frame_history_empty = لا نتائج لك هنا بعد.
frame_history_export = تصدير كل نتائجي بصيغة CSV
frame_history_exported = تم تصدير نتائجك.
frame_history_results = النتائج
frame_history_total = المجموع
frame_history_best = الأفضل

frame_history_played = التاريخ

frame_history_kept = الحفظ
frame_history_shared = مشتركة
frame_history_waiting = تنتظر
frame_history_not_sent = لم تُرسل
frame_history_here = هنا

frame_history_aided = بمساعدة
frame_history_shorter = تقدّمك بدءًا بالأقدم؛ الأقصر أفضل. أطول عمود: { $tallest }.
frame_history_taller = تقدّمك بدءًا بالأقدم؛ الأطول أفضل. أطول عمود: { $tallest }.

frame_theme = المظهر
frame_theme_system = النظام
frame_theme_light = فاتح
frame_theme_dark = داكن
frame_zoom = التكبير
frame_zoom_percent = { $percent }%
frame_sounds = تشغيل الأصوات

frame_sync_offline_waiting = لا اتصال، { $count } في الانتظار
frame_sync_offline = لا اتصال
frame_sync_problem = مشكلة مزامنة
frame_sync_waiting = { $count } في الانتظار
frame_sync_held = لم يُرسل: { $count }
frame_sync_unshared = { $count } للمشاركة
frame_sync_connecting = جارٍ الاتصال…
frame_sync_done = تمت المزامنة
frame_sync_now = مزامنة الآن

frame_server_fixed = المتغير CUSTOM_PUZZLE_DATABASE_URL يحدد الخادم: { $address }
frame_server_url = عنوان الخادم (URL)
frame_server_url_hint = من صاحب الخادم. إن أعطاك ملف انضمام، فيكفي إفلاته في هذه النافذة.
frame_server_join_file = فتح ملف انضمام
frame_server_certificate = اختيار شهادة
frame_server_certificate_chosen = ستُستخدم الشهادة عند الحفظ.
frame_server_unverified = الاتصال حتى لو تعذّر التحقق من هوية الخادم. قد يتمكن آخرون على الشبكة حينها من قراءة ما يُرسل أو تغييره.
frame_server_disconnect = قطع الاتصال
frame_server_disconnected = قُطع الاتصال.
frame_server_test = اختبار
frame_server_ready = الخادم يستجيب، وهو جاهز.
frame_server_save = حفظ
frame_server_saved = تم الحفظ.
frame_outbox_held = ما لم يُرسل
frame_outbox_earlier =
    { $count ->
        [one] على هذا الحاسوب نتيجة واحدة من قبل انضمامك إلى هذا الخادم.
        [two] على هذا الحاسوب نتيجتان من قبل انضمامك إلى هذا الخادم.
        [few] على هذا الحاسوب { $count } نتائج من قبل انضمامك إلى هذا الخادم.
       *[other] على هذا الحاسوب { $count } نتيجة من قبل انضمامك إلى هذا الخادم.
    }
frame_outbox_keep = الإبقاء هنا
frame_outbox_upload = رفع

frame_feedback_message = الرسالة
frame_feedback_send = إرسال
frame_feedback_copy = نسخ
frame_feedback_save = حفظ في ملف
frame_feedback_saved = حُفظت الرسالة.
frame_feedback_copied = نُسخت الرسالة.
frame_feedback_no_clipboard = الحافظة غير متاحة. يمكنك حفظ الرسالة بدلًا من نسخها.
frame_feedback_sending = قيد الإرسال: الرسالة في طريقها إلى الخادم.
frame_feedback_sent = تم الإرسال. شكرًا على رسالتك!
frame_feedback_waiting = في الانتظار: ستُرسل الرسالة حين يمكن الوصول إلى الخادم.
frame_feedback_no_server = لم يُحدَّد خادم للترتيب، فلا جهة تُرسل إليها الرسالة. يمكنك حفظها أو نسخها وإيصالها بنفسك.
frame_feedback_rejected = لم يقبل الخادم الرسالة: { $reason }.
frame_feedback_recipient = تصل هذه الرسالة إلى صاحب خادم الترتيب لديك، { $server }.

frame_about_version = الإصدار { $version }
frame_about_lead = ست ألعاب للعائلات والصفوف والنوادي. لا إعلانات، وكل شيء يعمل بلا إنترنت، ولا تُرفع أي صورة.
frame_about_licence_heading = الرخصة
frame_about_licence = برنامج حر برخصة { $licence }.
frame_about_credits = شكر وتقدير
frame_about_art = الصور والشخصيات والأصوات والأسئلة المدمجة صنعتها نماذج ذكاء اصطناعي لهذا المشروع.
frame_about_rabbit = شخصيات «الأرنب الأبيض» من ابتكار لويس كارول.
frame_about_icons = الأيقونات من Lucide (برخصة ISC).
frame_about_sudoku = تُقدَّر صعوبة سودوكو بمقياس Sudoku Explainer.
frame_about_libraries = بُني باستخدام Rust وTauri وLeptos وSeaORM. كل المكتبات مذكورة في الملف المثبّت THIRD-PARTY-NOTICES.txt.
frame_about_repository = الشفرة المصدرية للمشروع

frame_cancel = إلغاء
frame_attach = هذا حساب { $name }
frame_attach_yes = تبقى ألعاب { $name } والصور والنتائج كما هي، ويتغير الاسم إلى اسم الحساب.
frame_attach_no = وإلا فسيكون الحساب لاعبًا مستقلًا. وتبقى ألعاب { $name } والنتائج في قسم «اللاعبون».
frame_change_password = تغيير كلمة المرور
frame_old_password = كلمة المرور الحالية
frame_new_password = كلمة المرور الجديدة
frame_password_changed = تغيّرت كلمة مرورك. يلزم تسجيل الدخول من جديد على الحواسيب الأخرى.

frame_server_unreached = يتعذّر الوصول إلى { $address } الآن، لذا أُبقي على خادمك الحالي.
frame_server_use_unreached = الانتقال إليه رغم ذلك
frame_outbox_resend = إعادة الإرسال
frame_outbox_keep_result = إبقاؤها هنا فقط
frame_outbox_delete_message = حذف هذه الرسالة
frame_history_incomplete = يتعذّر سؤال الخادم الآن، لذا فهذه نتائج هذا الحاسوب فقط.
frame_history_partly_aided = بمساعدة؛ المحتسب { $points }
