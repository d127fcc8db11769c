shelf_pieces_left = Jeszcze { $count ->
        [one] { $count } element
        [few] { $count } elementy
        [many] { $count } elementów
       *[other] { $count } elementów
    }
shelf_moves = Wykonano { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
        [many] { $count } ruchów
       *[other] { $count } ruchów
    }
shelf_cells_left = Jeszcze { $count ->
        [one] { $count } pole
        [few] { $count } pola
        [many] { $count } pól
       *[other] { $count } pól
    }
shelf_caught = Złapany { $count ->
        [one] raz
        [few] { $count } razy
        [many] { $count } razy
       *[other] { $count } razy
    }
shelf_question = Pytanie { $step } z { $steps }
shelf_quiz = { $mode }: { $set }
shelf_heading =
    { $count ->
        [one] Wróć do niedokończonej gry
        [few] Wróć do jednej z { $count } niedokończonych gier
        [many] Wróć do jednej z { $count } niedokończonych gier
       *[other] Wróć do jednej z { $count } niedokończonych gier
    }
shelf_state = { $progress } · { $time }
shelf_state_aided = { $progress } · { $time } · z pomocą
shelf_delete = Usuń tę grę
shelf_full_title = Którą grę usunąć?
shelf_full = Masz { $count ->
        [one] { $count } niedokończoną grę
        [few] { $count } niedokończone gry
        [many] { $count } niedokończonych gier
       *[other] { $count } niedokończonych gier
    } tego rodzaju i nie ma miejsca na więcej. Wybierz jedną do usunięcia, a zacznie się nowa.
shelf_keep_all = Zachowaj wszystkie
shelf_continue_game = Kontynuuj: { $game }
