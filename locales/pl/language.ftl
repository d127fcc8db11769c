language_name = Polski
language_direction = ltr
language_label = Język
language_automatic = Automatycznie
language_questions_in_english = Wbudowane pytania są po angielsku.
desktop_comment = Zamień swoje zdjęcia w układanki
desktop_keywords = zdjęcie;obrazek;puzzle;układanka;sudoku;quiz;rodzina;
