language_name = Português (Brasil)
language_direction = ltr
language_label = Idioma
language_automatic = Automático
language_questions_in_english = As perguntas incluídas estão em inglês.
desktop_comment = Transforme suas fotos em quebra-cabeças
desktop_keywords = foto;imagem;quebra-cabeça;sudoku;quiz;perguntas;família;
