language_name = Français
language_direction = ltr
language_label = Langue
language_automatic = Automatique
language_questions_in_english = Les questions intégrées sont en anglais.
desktop_comment = Transformez vos photos en puzzles
desktop_keywords = photo;image;puzzle;sudoku;quiz;famille;
