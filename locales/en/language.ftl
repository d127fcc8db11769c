### The language itself, and the app's entry in the desktop's menu.

# The name of this folder's language, in that language.
language_name = English
# ltr or rtl
language_direction = ltr
language_label = Language
language_automatic = Automatic
language_questions_in_english = The built-in questions are in English.
desktop_comment = Turn your photos into puzzles
# Words that find the app in the desktop's menu. Each ends in an ASCII semicolon.
desktop_keywords = photo;picture;jigsaw;sudoku;quiz;family;
