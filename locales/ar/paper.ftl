paper_print = طباعة
paper_sudokus = طباعة أوراق
paper_sudokus_title = سودوكو على الورق
paper_per_page = الألغاز في الصفحة
paper_pages = الصفحات
paper_with_solutions = إضافة الحلول في صفحات مستقلة
paper_sudoku = { $number } · { $title }
paper_solution = الحل { $number }
paper_worksheet = طباعة ورقة عمل
paper_name = الاسم:
paper_key = { $title }: مفتاح الإجابات
paper_left_out =
    { $count ->
        [one] يُطبع أول سؤال فقط.
        [two] يُطبع أول سؤالين فقط.
        [few] يُطبع أول { $count } أسئلة فقط.
        [many] يُطبع أول { $count } سؤالًا فقط.
       *[other] يُطبع أول { $count } سؤال فقط.
    }
paper_jigsaw = طباعة مع الخطوط
paper_jigsaw_alt = الصورة مع خطوط قصّ القطع
