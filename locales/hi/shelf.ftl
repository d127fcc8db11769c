shelf_pieces_left =
    { $count ->
        [one] { $count } टुकड़ा बाकी
       *[other] { $count } टुकड़े बाकी
    }
shelf_moves =
    { $count ->
        [one] { $count } चाल चली
       *[other] { $count } चालें चलीं
    }
shelf_cells_left =
    { $count ->
        [one] { $count } खाना बाकी
       *[other] { $count } खाने बाकी
    }
shelf_caught = { $count } बार पकड़ा
shelf_question = { $steps } में से सवाल { $step }
shelf_quiz = { $mode }: { $set }

shelf_heading =
    { $count ->
        [one] अपना अधूरा खेल जारी रखें
       *[other] अपने { $count } अधूरे खेलों में से कोई जारी रखें
    }
shelf_state = { $progress } · { $time }
shelf_state_aided = { $progress } · { $time } · मदद से
shelf_delete = यह खेल मिटाएँ
shelf_full_title = कौन-सा खेल मिटाएँ?
shelf_full = आपके इस तरह के { $count } खेल अधूरे हैं, और अब जगह नहीं बची। मिटाने के लिए एक चुनें, फिर नया खेल शुरू हो जाएगा।
shelf_keep_all = सभी रखें
shelf_continue_game = { $game } जारी रखें
