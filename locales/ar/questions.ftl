questions_title = الأسئلة
questions_open = كتابة الأسئلة وتعديلها
questions_lead = مجموعاتك الخاصة، للعب بها درسًا أو على سلّم «المليونير».
questions_new_set = مجموعة جديدة
questions_count =
    { $count ->
        [one] سؤال واحد
        [two] سؤالان
        [few] { $count } أسئلة
        [many] { $count } سؤالًا
       *[other] { $count } سؤال
    }
questions_count_unfinished = { $playable }، وغير المكتمل: { $count }
questions_built_in =
    { $count ->
        [one] سؤال واحد. يمكنك نسخه لتعديله.
        [two] سؤالان. يمكنك نسخهما لتعديلهما.
        [few] { $count } أسئلة. يمكنك نسخها لتعديلها.
        [many] { $count } سؤالًا. يمكنك نسخها لتعديلها.
       *[other] { $count } سؤال. يمكنك نسخها لتعديلها.
    }
questions_copy = نسخ
questions_copy_tip = إنشاء نسخة من { $title }
questions_copy_title = { $title } (نسخة)
questions_delete = حذف
questions_delete_title = حذف هذه المجموعة؟
questions_delete_note =
    { $days ->
        [one] يمكن استعادة «{ $title }» من هذه الشاشة خلال يوم واحد. وتبقى نتائجها.
        [two] يمكن استعادة «{ $title }» من هذه الشاشة خلال يومين. وتبقى نتائجها.
        [few] يمكن استعادة «{ $title }» من هذه الشاشة خلال { $days } أيام. وتبقى نتائجها.
        [many] يمكن استعادة «{ $title }» من هذه الشاشة خلال { $days } يومًا. وتبقى نتائجها.
       *[other] يمكن استعادة «{ $title }» من هذه الشاشة خلال { $days } يوم. وتبقى نتائجها.
    }
questions_deleted = المحذوفة مؤخرًا
questions_restore = استعادة

questions_paste = لصق أسئلة
questions_paste_label = نص من مستند أو رسالة أو جدول بيانات
questions_paste_hint = تُكتب تحت كل سؤال إجاباته مرقّمة بالحروف. وتُحدَّد الصحيحة بنجمة، أو بسطر مثل «ANSWER: B»، أو في مفتاح إجابات في النهاية.
questions_paste_read = معاينة
questions_to_mend =
    { $count ->
        [one] سيُترك سؤال واحد، إلا إذا فتحته أدناه وأصلحته.
        [two] سيُترك سؤالان، إلا إذا فتحتهما أدناه وأصلحتهما.
        [few] ستُترك { $count } أسئلة، إلا إذا فتحتها أدناه وأصلحتها.
        [many] سيُترك { $count } سؤالًا، إلا إذا فتحتها أدناه وأصلحتها.
       *[other] سيُترك { $count } سؤال، إلا إذا فتحتها أدناه وأصلحتها.
    }
questions_imported_before = لديك «{ $title }» من قبل. هل نستبدلها أم نُبقي الاثنتين؟
questions_discard_title = تجاهل تصحيحاتك؟
questions_discard_note = الملف نفسه لم يتغير، لذا سيلزم إجراؤها من جديد.
questions_discard = تجاهلها
questions_go_on = متابعة الإصلاح
questions_replace = استبدالها
questions_keep_both = إبقاء الاثنتين

questions_all_sets = كل المجموعات
questions_saves_itself = تُحفظ التغييرات أثناء الكتابة.
questions_saved = تم الحفظ.
questions_not_saved = لم يُحفظ تغييرك الأخير.
questions_add = إضافة سؤال
questions_undo = تراجع
questions_redo = إعادة
questions_export_csv = تصدير CSV
questions_export_zip = تصدير مع الصور
questions_exported = تم تصدير المجموعة.
questions_try = لنلعب
questions_empty_set = لا أسئلة في هذه المجموعة بعد.
questions_search = بحث
questions_faulty_only = ما يحتاج إلى إصلاح فقط
questions_none_found = لا يوجد سؤال مطابق.
questions_fault = لا يُطرح حاليًا: { $why }.
questions_fault_at = { $source }: { $why }.
questions_pages = الصفحات
questions_page = الصفحة
questions_of_pages = من { $count }
questions_page_before = الصفحة السابقة
questions_page_after = الصفحة التالية

questions_question = السؤال
questions_answers = الإجابات (مع تحديد الصحيحة)
questions_answer = الإجابة { $letter }
questions_is_right = الإجابة { $letter } هي الصحيحة
questions_add_answer = إضافة إجابة
questions_remove_answer = إزالة الإجابة { $letter }
questions_fixed_order = إبقاء الإجابات بهذا الترتيب، كما في «كل ما سبق»
questions_explanation = الشرح، ويظهر بعد الإجابة
questions_any_difficulty = غير محددة
questions_difficulty_tier = { $tier } من 5
question_picture = صورة السؤال
questions_add_picture = إضافة صورة
questions_change_picture = تغيير الصورة
questions_remove_picture = إزالة الصورة
questions_move_up = نقل لأعلى
questions_move_down = نقل لأسفل
questions_position = نقل إلى هذا الموضع
questions_duplicate = تكرار

questions_help_title = كتابة الأسئلة واستيرادها
questions_help_write = قد يطلب السؤال إجابة واحدة أو أكثر، أو كلمة أو عددًا أو ترتيبًا أو أزواجًا أو رأيًا. ويمكن إضافة صورة إليه باختيارها، أو بإفلاتها أو لصقها والسؤال مفتوح. الأسئلة غير المكتملة تُحفظ ولا تُطرح.
questions_help_undo = كل شيء يُحفظ أثناء الكتابة. ويمكنك التراجع عن أي تغيير، حتى الحذف، بضغط <kbd>Ctrl</kbd> + <kbd>Z</kbd>.
questions_help_bring = يمكنك استيراد جدول بيانات أو اختبار Word أو اختبار نصي أو قائمة كلمات، أو ملف GIFT أو Moodle XML أو Kahoot أو JSON. تعرض المعاينة كل الأسئلة، وتتيح لك إصلاح ما تعذّرت قراءته.
questions_help_export = استيراد الملف المُصدَّر يعطي المجموعة نفسها. يُفتح ملف CSV في أي برنامج جداول بيانات، لكن الصور لا تنتقل إلى حاسوب آخر إلا بالتصدير مع الصور.
questions_help_boards = تحتفظ المجموعة بنتائجك عند تعديلها. أما ترتيبها المشترك فمرتبط بأسئلتها وإجاباتها وصورها، ويبدأ من جديد إن تغيّرت.

lesson_help = يطرح الدرس العدد الذي يناسبك من الأسئلة، بلا سلّم ولا خروج من اللعبة. يشرح كل إجابة، ويعيد في النهاية الأسئلة التي أخطأت فيها.
lesson_count = عدد الأسئلة
lesson_count_all = الكل
lesson_clock = وقت السؤال
lesson_no_clock = بلا وقت
lesson_shuffled = خلط الأسئلة
lesson_review_step = مرة أخرى: { $step } من { $steps }
lesson_wrong = الإجابة الصحيحة هي { $answer }.
lesson_timed_out = انتهى الوقت. الإجابة الصحيحة هي { $answer }.
lesson_done = اكتمل الدرس
lesson_score = الصحيح من أول مرة: { $right } من { $count }
lesson_reviewed = الصحيح في المرة الثانية مما أخطأت فيه: { $right } من { $count }.
