language_name = Español
language_direction = ltr
language_label = Idioma
language_automatic = Automático
language_questions_in_english = Las preguntas incluidas están en inglés.
desktop_comment = Convierte tus fotos en rompecabezas
desktop_keywords = foto;imagen;rompecabezas;puzle;sudoku;preguntas;familia;
