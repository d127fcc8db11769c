room_title = اللعب معًا
room_lead = يلعب كل واحد على هاتفه أو جهازه اللوحي أو حاسوبه: بلا تثبيت ولا حساب ولا إنترنت.
room_open = فتح غرفة
room_open_note = يجب أن يكون الضيوف على شبكة هذا الحاسوب نفسها.
room_is_open = هناك غرفة مفتوحة
room_close = إغلاق الغرفة
room_close_cost = سيخرج الجميع، وتُمحى ألعابهم غير المكتملة ونقاط سباقاتهم. وتبقى التقارير.
room_keep_open = إبقاؤها مفتوحة
room_may_sleep = تعذّر منع هذا الحاسوب من السكون. يُرجى إيقاف وضع السكون ما دامت الغرفة مفتوحة.
trouble_room = يتعذّر حفظ الغرفة الآن. { $cause } يمكنك متابعة اللعب، وسيُستأنف الحفظ تلقائيًا.
notice_room_not_resumed = تعذّر استئناف الغرفة التي كانت مفتوحة. { $cause } يمكن فتحها من جديد من «اللعب معًا».
file_room = الغرفة المفتوحة
file_report = تقرير غرفة

room_invite = طريقة الانضمام
room_scan = يكفي مسح هذا الرمز، أو فتح
room_code = الرمز
room_qr = رمز QR لعنوان الغرفة
room_address = العنوان المعروض
room_address_on = { $address } ({ $network })
room_no_network = هذا العنوان يعمل على هذا الحاسوب فقط. يُرجى توصيل الحاسوب بشبكة أو اختيار عنوان آخر.
room_help = لا أحد يستطيع الانضمام؟
room_help_network = <strong>شبكة أخرى.</strong> يجب أن تكون الهواتف على شبكة Wi-Fi نفسها التي عليها هذا الحاسوب، لا على بيانات الهاتف أو شبكة الضيوف.
room_help_isolation = <strong>عزل الأجهزة.</strong> كثيرًا ما تمنع شبكات المدارس والضيوف الأجهزة من الاتصال ببعضها. يمكنك توصيل هذا الحاسوب والهواتف بنقطة اتصال من أحد الهواتف.
room_help_firewall = <strong>جدار الحماية.</strong> يُرجى السماح لتطبيق Custom Puzzle باستقبال الاتصالات الواردة. وفي Windows يلزم أيضًا ضبط الشبكة على «خاصة».
room_help_address = <strong>عنوان خاطئ.</strong> مع VPN أو جهاز افتراضي يصبح لهذا الحاسوب أكثر من عنوان. يمكنك اختيار عنوان آخر من «خيارات».

room_guests =
    { $count ->
        [0] لم ينضم أحد بعد
        [one] ضيف واحد
        [two] ضيفان
        [few] { $count } ضيوف
        [many] { $count } ضيفًا
       *[other] { $count } ضيف
    }
room_guest = ضيف
room_guest_away = لا اتصال
room_guest_name = الاسم
room_rename = تغيير الاسم
room_extra_time = ضِعف الوقت لكل سؤال
room_readmit = السماح بالعودة
room_readmit_note = لهاتف نسي صاحبه: أول من يكتب هذا الاسم يأخذ مكانه ونقاطه.
room_readmitted = يمكن الآن الانضمام من جديد بكتابة الاسم.
room_remove = إخراج من الغرفة
room_options = خيارات
room_lock = قفل الغرفة حتى لا ينضم أحد جديد
room_locked = مقفلة
room_use_made_up_names = عرض أسماء مستعارة
room_made_up_note = تحتفظ التقارير بالأسماء التي كُتبت.
room_share_results = إرسال نتائج اللعب الحر إلى الترتيب المشترك

room_activity = ماذا نلعب؟
room_quiz = مسابقة مباشرة
room_quiz_about = السؤال نفسه للجميع في الوقت نفسه.
room_lesson = درس
room_lesson_about = يجيب كل واحد عن الأسئلة بالسرعة التي تناسبه.
room_race = سباق
room_race_about = اللغز نفسه للجميع، والفوز للأسرع.
room_free_play = لعب حر
room_free_play_about = يلعب كل واحد ما يحب، بالصور والأسئلة المدمجة.
room_free_play_on = الجميع يلعبون على شاشاتهم.
room_most_questions =
    { $count ->
        [one] تطرح الغرفة سؤالًا واحدًا على الأكثر في كل مرة.
        [two] تطرح الغرفة سؤالين على الأكثر في كل مرة.
        [few] تطرح الغرفة { $count } أسئلة على الأكثر في كل مرة.
        [many] تطرح الغرفة { $count } سؤالًا على الأكثر في كل مرة.
       *[other] تطرح الغرفة { $count } سؤال على الأكثر في كل مرة.
    }
room_teams = الفرق
room_no_teams = بلا فرق
room_speed_bonus = نقاط أكثر للإجابة الأسرع
room_race_game = اللعبة
room_race_level = المستوى
room_about_pieces =
    { $count ->
        [one] نحو قطعة واحدة
        [two] نحو قطعتين
        [few] نحو { $count } قطع
       *[other] نحو { $count } قطعة
    }
room_show_photo = السماح للضيوف برؤية هذه الصورة كما تظهر هنا
room_whole_photo = استخدام الصورة كاملة، لا الجزء داخل الإطار فقط
room_host = المضيف
room_race_host = أشارك في السباق أيضًا، على هذه الشاشة
room_race_easier = تسهيل السباق على بعض الضيوف
room_race_easier_level = مستواهم
room_start = بدء

room_answered = أجاب { $count } من { $guests }
room_votes = اختارها { $count }
room_reveal = كشف الإجابة
room_next = التالي
room_to_podium = التتويج
room_pause = إيقاف مؤقت
room_resume = استئناف
room_make_void = إلغاء هذا السؤال
room_finish = إنهاء الآن
room_finish_cost = ينتهي اللعب للجميع بالنتائج الحالية.
room_carry_on = متابعة
room_back = العودة إلى الردهة
room_podium = منصة التتويج
room_everybody = الجميع
room_evening = السباقات حتى الآن
room_points_heading = النقاط
room_progress = التقدّم

room_report = التقرير
room_reports = التقارير
room_no_reports = لكل مسابقة مباشرة ودرس تقرير يظهر هنا.
room_report_facts =
    { $count ->
        [one] { $date } · تلميذ واحد
        [two] { $date } · تلميذان
        [few] { $date } · { $count } تلاميذ
        [many] { $date } · { $count } تلميذًا
       *[other] { $date } · { $count } تلميذ
    }
room_report_warning = يعرض التقرير الإجابات وما أخطأ فيه كل تلميذ. هل جهاز العرض مطفأ؟
room_report_show = عرض التقرير
room_report_empty = لم يُجَب عن أي سؤال بعد.
room_report_export = حفظ بصيغة CSV
room_report_saved = حُفظ التقرير.
room_report_delete = حذف التقرير
room_report_hardest = الأسئلة، بدءًا بالأصعب
room_report_pupils = التلاميذ
room_report_number = رقم
room_report_question = السؤال
room_report_name = الاسم
room_report_right = الصحيح
room_report_asked = المطروح
room_report_share = { $right } من { $count }
room_mark_right = صحيح
room_mark_wrong = خطأ
room_mark_unanswered = بلا إجابة
room_mark_not_asked = لم يُطرح

room_jigsaw = أحجية واحدة
room_jigsaw_about = يعمل الجميع على الطاولة نفسها، ويمكنك المشاركة أيضًا. والأحجية غير المكتملة تبقى على رفّك لأمسية أخرى.
room_jigsaw_which = الأحجية
room_jigsaw_unranked = بدأت هذه الأحجية على انفراد. بعد مشاركتها لن يدخل وقتها أي ترتيب.
room_jigsaw_shelve = وضعها على الرف
room_builders = عدد الوصلات التي أنجزها كل لاعب
room_joins_heading = الوصلات

quitting_title = هل تريد إنهاء Custom Puzzle؟
quitting_quit = إنهاء
quitting_room = في الغرفة ضيوف. تتوقف الغرفة ما دام التطبيق مغلقًا، ويمكنك استئنافها خلال 12 ساعة.
quitting_unsaved = آخر الألعاب أو الإجابات أو التغييرات غير محفوظة وستضيع. { $cause }
quitting_save_report = حفظ التقرير في مكان آخر
quitting_saved = تم حفظ التقرير.
quitting_left_title = بقيت غرفة مفتوحة
quitting_left_room = هل تريد فتحها مجددًا بالرمز نفسه؟ ستكون متاحة على الشبكة التي يتصل بها هذا الحاسوب الآن.
quitting_resume = فتحها مجددًا
