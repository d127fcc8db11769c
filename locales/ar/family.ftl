album_title = ألبوم العائلة
album_note = يجد كل لاعب على هذا الحاسوب هذه الصور في المعرض. أما الصور الأخرى فتبقى لأصحابها.
album_empty = لا صور مشتركة بعد.
album_own = صورك الأخيرة: يكفي اختيار صورة لمشاركتها
album_photo = صورة العائلة { $number }
album_share = مشاركة الصورة الأخيرة رقم { $number }
album_take_out = إخراج صورة العائلة { $number } من الألبوم
error_album_full =
    { $count ->
        [one] الحد الأقصى للألبوم صورة واحدة. يُرجى إخراج صورة أولًا.
        [two] الحد الأقصى للألبوم صورتان. يُرجى إخراج صورة أولًا.
        [few] الحد الأقصى للألبوم { $count } صور. يُرجى إخراج صورة أولًا.
       *[other] الحد الأقصى للألبوم { $count } صورة. يُرجى إخراج صورة أولًا.
    }

young_label = لاعب صغير
young_note = مع الصورة الرمزية، يبدأ اللاعب الألعاب بالصور وحدها، ولا يرى الساعات، ولا يستطيع فتح الإعدادات أو حذف شيء.
young_none = بلا صورة رمزية
young_grown_ups = للكبار
young_sum = كم يساوي { $first } × { $second }؟
young_wrong = ليس هذا الجواب.
young_size = الحجم
young_well_done = أحسنت!

progress_title = تقدّمي
progress_note = نتائج { $name } على هذا الحاسوب.
progress_streak = الأيام المتتالية
progress_longest = أطول سلسلة
progress_days =
    { $count ->
        [one] يوم واحد
        [two] يومان
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }
progress_empty = عند إكمال لعبة، تظهر هنا.
progress_plot = آخر النتائج ({ $count })، من { $first } إلى { $last }. الأعلى في الرسم هو الأفضل.
progress_trend = التقدّم
