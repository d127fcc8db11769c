millionaire_tagline = خمسة عشر سؤالًا بينك وبين المليون.
millionaire_help_intro = للفوز بالمليون عليك الإجابة عن خمسة عشر سؤالًا تزداد صعوبة. لديك 30 ثانية لكل سؤال، ولا يتوقف العد التنازلي عند فتح القوائم أو الألعاب الأخرى. الإجابة الخاطئة، أو عدم الإجابة، تنهي اللعبة.
millionaire_help_milestones = نقاط محطات الأمان مضمونة: 50 نقطة عند 5,000 يورو، و500 عند 50,000 يورو، و1,000 عند مليون يورو. وتُجمع النقاط من كل ألعابك.
millionaire_help_lifelines = لديك ثلاث وسائل مساعدة، كل منها لمرة واحدة. وسيلة 50:50 تُبقي إجابتين. وقد يخطئ الجمهور وصديقك، ولا سيما في الأسئلة الصعبة.
millionaire_help_saving = عند أول محطتي أمان يمكنك الحفظ والعودة لاحقًا. إن أُغلق التطبيق أو دخل الحاسوب في السكون أثناء سؤال، يظهر لك سؤال جديد وتُسجَّل اللعبة «بمساعدة»: فلا تُضاف نقاطها التالية إلى مجموعك.
millionaire_help_keys = يمكنك الإجابة بحرف الإجابة، مثل <kbd>A</kbd>، أو برقمها، مثل <kbd>1</kbd>.
millionaire_help_modes = وضع «تدريب» بلا عد تنازلي ولا ترتيب. ووضع «للصغار» يكتفي بأسهل الأسئلة.

millionaire_lead = خمسة عشر سؤالًا، وثلاث وسائل مساعدة، ومليون واحد.
millionaire_play = لنلعب
millionaire_continue = متابعة
millionaire_new_game = لعبة جديدة
millionaire_mode = الوضع
millionaire_timing_ranked =
    { $count ->
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $count } ثوانٍ
       *[other] { $count } ثانية
    }
millionaire_timing_practice = بلا وقت
millionaire_timing_junior = سهل، بلا وقت
millionaire_timing_lesson = بلا سلّم
millionaire_questions = الأسئلة
millionaire_instructions = التعليمات
millionaire_leaderboard = المتصدرون
millionaire_account = التسجيل أو الدخول
millionaire_feedback = رأيك
millionaire_log_out = تسجيل الخروج
millionaire_set_facts =
    { $count ->
        [one] سؤال واحد. لهذه المجموعة ترتيب مستقل.
        [two] سؤالان. لهذه المجموعة ترتيب مستقل.
        [few] { $count } أسئلة. لهذه المجموعة ترتيب مستقل.
        [many] { $count } سؤالًا. لهذه المجموعة ترتيب مستقل.
       *[other] { $count } سؤال. لهذه المجموعة ترتيب مستقل.
    }
millionaire_short_set_facts =
    { $count ->
        [one] سؤال واحد، لذا فالسلّم أقصر. لهذه المجموعة ترتيب مستقل.
        [two] سؤالان، لذا فالسلّم أقصر. لهذه المجموعة ترتيب مستقل.
        [few] { $count } أسئلة، لذا فالسلّم أقصر. لهذه المجموعة ترتيب مستقل.
        [many] { $count } سؤالًا، لذا فالسلّم أقصر. لهذه المجموعة ترتيب مستقل.
       *[other] { $count } سؤال، لذا فالسلّم أقصر. لهذه المجموعة ترتيب مستقل.
    }
millionaire_remove_set = إزالة { $title }
millionaire_own_questions = أسئلتك الخاصة
millionaire_import_file = استيراد ملف
millionaire_save_template = حفظ قالب
millionaire_template_saved = حُفظ القالب.
millionaire_fetch = جلب أسئلة أخرى
millionaire_fetching = جارٍ الجلب…
millionaire_fetched =
    { $count ->
        [one] تم حفظ سؤال جديد للعب بلا إنترنت.
        [two] تم حفظ سؤالين جديدين للعب بلا إنترنت.
        [few] تم حفظ { $count } أسئلة جديدة للعب بلا إنترنت.
        [many] تم حفظ { $count } سؤالًا جديدًا للعب بلا إنترنت.
       *[other] تم حفظ { $count } سؤال جديد للعب بلا إنترنت.
    }
millionaire_sources = يمكنك إفلات جدول بيانات أو اختبار Word أو اختبار نصي أو ملف Moodle أو Kahoot في هذه النافذة. زر «جلب أسئلة أخرى» يجلب من الإنترنت أسئلة برخصة CC BY-SA 4.0. مصدرها:
millionaire_source_link = Open Trivia DB

millionaire_step = السؤال { $step } من { $steps }، وقيمته { $prize }
millionaire_score = النقاط: { $score }
millionaire_score_aided = النقاط: { $score } (بمساعدة)
millionaire_right = إجابة صحيحة!
millionaire_next = التالي
millionaire_unfold = السلّم ووسائل المساعدة
millionaire_menu = القائمة
millionaire_say_ten_seconds = بقيت عشر ثوانٍ.
millionaire_seconds_left = الثواني المتبقية

millionaire_ladder = سلّم الجوائز
millionaire_points =
    { $count ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
       *[other] { $count } نقطة
    }
millionaire_lifelines = وسائل المساعدة
millionaire_audience = سؤال الجمهور
millionaire_friend = الاتصال بصديق
millionaire_votes = أصوات الجمهور
millionaire_percent = { $percent }%

millionaire_your_score =
    { $count ->
        [one] رصيدك <strong>نقطة واحدة</strong>.
        [two] رصيدك <strong>نقطتان</strong>.
        [few] رصيدك <strong>{ $count } نقاط</strong>.
       *[other] رصيدك <strong>{ $count } نقطة</strong>.
    }
millionaire_milestone_title = ربحت { $prize }!
millionaire_victory_title = مبروك الفوز! ربحت { $prize }!
millionaire_points_begin = تبدأ النقاط عند 5,000 يورو.
millionaire_practice_unranked = ألعاب التدريب لا تدخل الترتيب.
millionaire_points_safe = هذه النقاط مضمونة.
millionaire_points_aided = هذه اللعبة بمساعدة، لذا لا تُضاف هذه النقاط إلى مجموعك.
millionaire_go_on_or_save = يمكنك المتابعة الآن، أو الحفظ والعودة إلى هذه الخطوة لاحقًا.
millionaire_save = حفظ
millionaire_quit = خروج
millionaire_play_again = اللعب مجددًا
millionaire_wrong_title = ليست هذه الإجابة
millionaire_timed_out_title = انتهى الوقت
millionaire_right_answer = الإجابة الصحيحة هي <strong>{ $letter }: { $answer }</strong>

millionaire_import_title = استيراد أسئلة
millionaire_set_name = اسم هذه المجموعة
millionaire_cancel = إلغاء
millionaire_keep_set = حفظ المجموعة
millionaire_columns = ماذا في كل عمود؟
millionaire_role_ignored = غير مستخدم
millionaire_role_question = السؤال
millionaire_role_answer = أحد الخيارات
millionaire_role_right = الإجابة الصحيحة
millionaire_role_difficulty = الصعوبة
millionaire_role_category = الفئة
millionaire_role_explanation = الشرح
millionaire_column = العمود { $number }
millionaire_usable =
    { $count ->
        [one] الصالح للعب: سؤال واحد.
        [two] الصالح للعب: سؤالان.
        [few] الصالح للعب: { $count } أسئلة.
        [many] الصالح للعب: { $count } سؤالًا.
       *[other] الصالح للعب: { $count } سؤال.
    }
millionaire_distinct = والعدد بلا تكرار: { $count }.
millionaire_none_usable = يحتاج كل سؤال إلى نص وإجابة محددة على أنها صحيحة.
millionaire_skipped_rows = أول الصفوف التي تحتاج إلى إصلاح

friend_garden = أهلًا! أنا الآن في الحديقة. ما السؤال؟
friend_moment = أخيرًا جاء دوري! هيا، كلي آذان صاغية.
friend_kettle = لحظة، حتى أضع إبريق الشاي.
friend_really = أنت حقًا؟ بسرعة، ما السؤال؟
friend_knows = آه، أعرف هذا. الإجابة هي { $letter }: { $answer }.
friend_believes = لحظة أفكر… أظن أنها { $letter }: { $answer }.
friend_guesses = هذا سؤال صعب. تخميني هو { $letter }: { $answer }.
friend_sure = ليس عندي أدنى شك.
friend_fairly_sure = هذا هو الأرجح، لكن القرار لك.
friend_unsure = لا لوم عليّ إن كانت خاطئة!

millionaire_unranked_set_facts = { $count ->
        [one] سؤال واحد
        [two] سؤالان
        [few] { $count } أسئلة
        [many] { $count } سؤالًا
       *[other] { $count } سؤال
    }، لذا فالسلّم أقصر. تبدأ النقاط عند السؤال { $fewest }، فلا تصلح هذه المجموعة لوضع «تنافسي».
