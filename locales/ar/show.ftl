show_calm = وضع الهدوء: بلا ترتيب ولا سلاسل إجابات ولا موسيقى
show_by_hand = بلا هواتف: أُدخل إجابة كل فريق بنفسي
show_keys = للمتابعة: <kbd>Page Down</kbd> أو <kbd>→</kbd> أو جهاز التحكم بالعرض. <kbd>B</kbd> للإيقاف المؤقت، و<kbd>V</kbd> لإلغاء السؤال، و<kbd>C</kbd> لوضع الهدوء.
show_leaders = في الصدارة
show_more_level =
    { $count ->
        [one] وواحد آخر بالنقاط نفسها
        [two] واثنان آخران بالنقاط نفسها
        [few] و{ $count } آخرون بالنقاط نفسها
        [many] و{ $count } غيرهم بالنقاط نفسها
       *[other] و{ $count } غيرهم بالنقاط نفسها
    }
show_last_answers = في انتظار الإجابات الأخيرة
show_answer_for = الإجابة نيابةً عن { $name }
show_well_done = أحسنتم جميعًا!
show_right_together =
    { $count ->
        [one] أجبتم معًا إجابة صحيحة واحدة.
        [two] أجبتم معًا إجابتين صحيحتين.
        [few] أجبتم معًا { $count } إجابات صحيحة.
        [many] أجبتم معًا { $count } إجابة صحيحة.
       *[other] أجبتم معًا { $count } إجابة صحيحة.
    }

show_character = تغيير شخصيتك
show_streak =
    { $count ->
        [one] إجابة صحيحة واحدة
        [two] إجابتان على التوالي
        [few] { $count } على التوالي
        [many] { $count } على التوالي
       *[other] { $count } على التوالي
    }
show_gap =
    { $count ->
        [one] تفصلك نقطة واحدة عن المركز الذي قبلك
        [two] تفصلك نقطتان عن المركز الذي قبلك
        [few] تفصلك { $count } نقاط عن المركز الذي قبلك
        [many] تفصلك { $count } نقطة عن المركز الذي قبلك
       *[other] تفصلك { $count } نقطة عن المركز الذي قبلك
    }
show_not_asked = تبدأ مشاركتك من السؤال التالي. الإجابة الصحيحة كانت { $answer }.
show_finished = أحسنت!
show_missed = أسئلة تستحق المراجعة
show_none_missed = لم يفتك أي سؤال.
show_you_said = إجابتك: { $answer }
show_no_answer = لم تصل منك إجابة.
show_right_answer = الإجابة الصحيحة: { $answer }
show_lesson_ended = انتهى الدرس
show_lesson_left =
    { $count ->
        [one] بقي لديك سؤال واحد لم يتسع له الوقت.
        [two] بقي لديك سؤالان لم يتسع لهما الوقت.
        [few] بقيت لديك { $count } أسئلة لم يتسع لها الوقت.
        [many] بقي لديك { $count } سؤالًا لم يتسع لها الوقت.
       *[other] بقي لديك { $count } سؤال لم يتسع لها الوقت.
    }
room_error_seat_taken = أعطى المضيف مكانك لهاتف آخر. إن كان ذلك خطأً، يُرجى الطلب منه السماح لك بالعودة.
room_error_given_up = يتعذّر الوصول إلى المضيف منذ مدة. ربما أُغلقت الغرفة.
room_try_again = إعادة المحاولة
