language_name = Deutsch
language_direction = ltr
language_label = Sprache
language_automatic = Automatisch
language_questions_in_english = Die mitgelieferten Fragen sind auf Englisch.
desktop_comment = Mach aus deinen Fotos Puzzles
desktop_keywords = Foto;Bild;Puzzle;Rätsel;Sudoku;Quiz;Familie;
