album_title = ألبوم العائلة
album_photo = صورة العائلة { $number }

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
