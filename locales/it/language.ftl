language_name = Italiano
language_direction = ltr
language_label = Lingua
language_automatic = Automatica
language_questions_in_english = Le domande incluse sono in inglese.
desktop_comment = Trasforma le tue foto in puzzle
desktop_keywords = foto;immagine;puzzle;rompicapo;sudoku;quiz;famiglia;
