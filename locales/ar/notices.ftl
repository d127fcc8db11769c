notice_nothing_to_paste = لا توجد صورة في الحافظة.
notice_paused_drop = اللعبة متوقفة مؤقتًا. يُرجى استئنافها لفتح ملف.
notice_no_browser = تعذّر فتح متصفح. العنوان هو { $url }
notice_pack_installed = حزمة «{ $title }» الآن في القائمة.
notice_set_kept = مجموعة «{ $title }» جاهزة للعب.
notice_joined = تم الانضمام إلى الترتيب المشترك على { $address }.
notice_server_unreached = حُفظ الخادم { $address }، لكن يتعذّر الوصول إليه الآن. ستنتظره النتائج.
notice_server_kept = يتعذّر الوصول إلى { $address } الآن، لذا أُبقي على خادمك الحالي. يمكن الانتقال إلى الخادم الجديد رغم ذلك من الإعدادات.
notice_login_ended = لم يعد الخادم يقبل دخول { $name }: ربما تغيّرت كلمة المرور. يُرجى تسجيل الدخول من جديد لإرسال النتائج الجديدة.

trouble_saving = الحفظ غير ممكن الآن. { $cause } يمكنك متابعة اللعب، وسيُستأنف الحفظ تلقائيًا.
trouble_recording = النتائج الجديدة تنتظر في ألعابك المحفوظة، ولم تدخل الترتيب بعد. { $cause }

file_damaged = حدث تلف في { $what }. { $outcome } الملف التالف محفوظ في { $path }
file_journal_missing = فُقد ملف النقلات في { $what }. { $outcome }
file_missing = لم يُعثر على { $what }. { $outcome }
file_newer = { $what } من إصدار أحدث من Custom Puzzle، ولم يُغيَّر شيء. يلزم تحديث التطبيق أولًا.
file_unreadable = تعذّرت قراءة { $what }، ولم يُغيَّر شيء. يُرجى التأكد من أن لديك إذنًا بفتح { $path }
file_not_saved = { $reason } لن تُحفظ التغييرات التي تُجرى الآن.

file_settings = ملف الإعدادات
file_choices = ملف الصور الأخيرة والاختيارات الخاص باللاعب { $name }
file_saved_game = لعبتك المحفوظة من «{ $game }»
file_results = قاعدة بيانات النتائج
file_picture = صورة محفوظة
file_pack = حزمة من «القصاصات»
file_named_pack = الحزمة «{ $title }»
file_question_set = مجموعة أسئلة
file_server = إعداد الخادم

file_restored = استُعيدت آخر نسخة سليمة.
file_lost = لا توجد نسخة سليمة للعودة إليها.
file_nothing_lost = أُعيد بناء اللعبة، ولم تضع أي نقلة.
file_moves_lost = تُستأنف اللعبة من آخر حالة سليمة، فقد تكون نقلاتك الأخيرة ضاعت.
file_results_restored = استُعيدت آخر نسخة منها، فقد تنقص نتائج الدقائق الأخيرة من لعبك.
file_results_lost = أُنشئت قاعدة جديدة، ليس فيها إلا النتائج التي بقيت في الألعاب المحفوظة.
file_picture_remedy = لاستعادتها مع ألعابها غير المكتملة يكفي إفلات الصورة نفسها مرة أخرى.
file_pack_remedy = لم تعد في القائمة: يمكنك استيرادها أو تنزيلها من جديد. نتائجها محفوظة.
file_question_set_remedy = لم تعد في القائمة: يمكنك استيرادها أو جلبها من جديد. نتائجها محفوظة.
file_server_remedy = يُرجى إدخال الخادم من جديد في الإعدادات.

cause_no_home = لا يوجد مجلد رئيسي للمستخدم؛ يُرجى ضبط CUSTOM_PUZZLE_DATA_DIR
cause_set_newer = مجموعة الأسئلة هذه من إصدار أحدث من Custom Puzzle
cause_set_unreadable = تتعذّر قراءة مجموعة الأسئلة هذه

picker_photos = الصور
picker_packs = حزم القصاصات
picker_puzzles = { $game }
picker_questions = مجموعات الأسئلة
picker_join_files = ملفات الانضمام
picker_certificates = الشهادات
picker_all = كل الملفات

untitled_question_set = أسئلتي

notice_unread_lines =
    { $count ->
        [one] السطر { $lines } ليس جزءًا من لغز، فتم تخطيه.
        [two] السطران { $lines } ليسا جزءًا من لغز، فتم تخطيهما.
       *[other] هذه الأسطر ليست جزءًا من لغز، فتم تخطيها: { $lines }.
    }
notice_many_unread_lines =
    { $count ->
        [one] تم تخطي سطر واحد لأنه ليس جزءًا من لغز، وهو { $lines }.
        [two] تم تخطي سطرين لأنهما ليسا جزءًا من لغز، وهما { $lines }.
        [few] تم تخطي { $count } أسطر لأنها ليست جزءًا من لغز. أولها { $lines }.
        [many] تم تخطي { $count } سطرًا لأنها ليست جزءًا من لغز. أولها { $lines }.
       *[other] تم تخطي { $count } سطر لأنها ليست جزءًا من لغز. أولها { $lines }.
    }
file_older = { $what } من إصدار أقدم من Custom Puzzle. لم يُغيَّر شيء، وسيجري التحويل عند تشغيل التطبيق في المرة القادمة.
notice_not_upgraded = تعذّر تحويل بعض ما حفظه إصدار أقدم من Custom Puzzle. { $cause } لم يضع شيء، وستُعاد المحاولة عند التشغيل القادم.
file_steps_lost =
    { $count ->
        [one] ضاعت منها خطوة واحدة، مثل إجابة أو انضمام ضيف. ويستمر الباقي.
        [two] ضاعت منها خطوتان، مثل الإجابات أو انضمام ضيف. ويستمر الباقي.
        [few] ضاعت منها { $count } خطوات، مثل الإجابات أو انضمام ضيف. ويستمر الباقي.
        [many] ضاعت منها { $count } خطوة، مثل الإجابات أو انضمام ضيف. ويستمر الباقي.
       *[other] ضاعت منها { $count } خطوة، مثل الإجابات أو انضمام ضيف. ويستمر الباقي.
    }
notice_results_keep_account = في الترتيب، تبقى نتائج هذا اللاعب باسم حسابه، { $name }.
