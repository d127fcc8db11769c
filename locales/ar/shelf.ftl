shelf_pieces_left =
    { $count ->
        [one] بقيت قطعة واحدة
        [two] بقيت قطعتان
        [few] بقيت { $count } قطع
       *[other] بقيت { $count } قطعة
    }
shelf_moves =
    { $count ->
        [one] لُعبت نقلة واحدة
        [two] لُعبت نقلتان
        [few] لُعبت { $count } نقلات
       *[other] لُعبت { $count } نقلة
    }
shelf_cells_left =
    { $count ->
        [one] بقيت خانة واحدة
        [two] بقيت خانتان
        [few] بقيت { $count } خانات
       *[other] بقيت { $count } خانة
    }
shelf_caught =
    { $count ->
        [one] أمسكت به مرة واحدة
        [two] أمسكت به مرتين
        [few] أمسكت به { $count } مرات
       *[other] أمسكت به { $count } مرة
    }
shelf_question = السؤال { $step } من { $steps }
shelf_quiz = { $mode }: { $set }

shelf_heading =
    { $count ->
        [one] متابعة لعبتك غير المكتملة
        [two] متابعة إحدى لعبتيك غير المكتملتين
       *[other] متابعة إحدى ألعابك غير المكتملة ({ $count })
    }
shelf_state = { $progress } · { $time }
shelf_state_aided = { $progress } · { $time } · بمساعدة
shelf_delete = حذف هذه اللعبة
shelf_full_title = أي لعبة نستغني عنها؟
shelf_full = بلغ عدد ألعابك غير المكتملة من هذا النوع { $count }، ولا مكان للمزيد. عند اختيار واحدة لحذفها تبدأ اللعبة الجديدة.
shelf_keep_all = إبقاؤها كلها
shelf_continue_game = متابعة { $game }
