sudoku_tagline = Sześć starannie dobranych poziomów i podpowiedzi, które uczą.
sudoku_beyond_insane = Więcej niż diabelski
sudoku_daily_detail = { $daily } · { $level }
sudoku_new_game = Nowa gra
sudoku_solved = Rozwiązane. Brawo!
sudoku_not_quite = Jeszcze nie
sudoku_full_but_wrong = Plansza jest pełna, ale co najmniej jedna cyfra jest błędna.
sudoku_keep_trying = Próbuj dalej
sudoku_play_again = Zagraj znowu
sudoku_change_difficulty = Zmień poziom
sudoku_home = Ekran główny
sudoku_help_goal = Wypełnij planszę tak, aby w każdym wierszu, każdej kolumnie i każdym kwadracie 3 × 3 każda cyfra od 1 do 9 wystąpiła raz. Każda łamigłówka ma dokładnie jedno rozwiązanie.
sudoku_help_goal_small = Wypełnij planszę tak, aby w każdym wierszu, każdej kolumnie i każdym obramowanym bloku każda cyfra od 1 do { $count } wystąpiła raz. Każda łamigłówka ma dokładnie jedno rozwiązanie.
sudoku_help_mouse = Myszą kliknij pole, a potem cyfrę. Albo, gdy żadne pole nie jest wybrane, kliknij cyfrę, a potem każde pole, do którego należy. Ponowne kliknięcie usuwa zaznaczenie.
sudoku_help_keyboard = Na klawiaturze poruszaj się strzałkami i wpisuj cyfry. <kbd>P</kbd> przełącza ołówek, <kbd>Delete</kbd> wymazuje, <kbd>H</kbd> daje podpowiedź, <kbd>Ctrl+Z</kbd> cofa, a <kbd>Ctrl+Y</kbd> ponawia.
sudoku_help_hints = Podpowiedź ma trzy etapy: gdzie szukać, technika z uzasadnieniem i sam ruch. Po jej użyciu gra dostaje dopisek „z pomocą” i stoi w rankingu za grami bez pomocy.
sudoku_help_wikipedia = Sudoku w Wikipedii
sudoku_lead = Poziom zależy od najtrudniejszej potrzebnej techniki. Żaden nie wymaga zgadywania.
sudoku_needs_very_easy = Dużo cyfr; kwadrat po kwadracie
sudoku_needs_easy = Przeglądaj też wiersze i kolumny
sudoku_needs_medium = Pola z jednym kandydatem
sudoku_needs_hard = Wskazywanie i redukcja kwadrat–linia
sudoku_needs_very_hard = Pary, trójki i X-Wing
sudoku_needs_insane = Latawce, XY-Wing i puste prostokąty
sudoku_play_daily = Zadanie dnia
sudoku_open_file = Otwórz plik
sudoku_type_or_paste = Wpisz lub wklej łamigłówkę
sudoku_typed_label = Łamigłówka
sudoku_typed_hint = 81 pól w jednej linii albo dziewięć wierszy po dziewięć. W puste pola wpisz 0 lub kropkę.
sudoku_play_typed = Zagraj w tę łamigłówkę
sudoku_file_holds = Znaleziono tu { $count ->
        [one] { $count } łamigłówkę
        [few] { $count } łamigłówki
        [many] { $count } łamigłówek
       *[other] { $count } łamigłówek
    }.
sudoku_puzzle_number = Numer łamigłówki
sudoku_number_range = Podaj liczbę od 1 do { $count }.
sudoku_play = Graj
sudoku_digits = Cyfry
sudoku_digits_left = jeszcze { $count }
sudoku_undo = Cofnij (Ctrl+Z)
sudoku_redo = Ponów (Ctrl+Y)
sudoku_eraser = Gumka (Delete)
sudoku_pencil = Notatki ołówkiem (P)
sudoku_hint_button = Podpowiedź (H); gra dostanie dopisek „z pomocą”
sudoku_mark_conflicts = Oznaczaj konflikty
sudoku_fill_candidates = Wpisz kandydatów
sudoku_rewind = Cofnij błędy
sudoku_show_why = Pokaż dlaczego
sudoku_take_step = Wykonaj ruch
sudoku_close_hint = Zamknij podpowiedź
sudoku_board = Plansza sudoku
sudoku_cell_entered = { $digit }, { $place }
sudoku_cell_entered_conflict = { $digit }, konflikt, { $place }
sudoku_cell_given = { $digit }, początkowa, { $place }
sudoku_cell_given_conflict = { $digit }, początkowa, konflikt, { $place }
sudoku_cell_marks = notatki { $marks }, { $place }
sudoku_cell_empty = puste, { $place }
sudoku_pencilled = Notatka { $digit }: { $place }.
sudoku_entered = { $digit }: { $place }.
sudoku_erased = Wymazano: { $place }.
sudoku_cell_coloured = Kolor { $number }: { $cell }
sudoku_cells =
    { $count ->
        [one] { $count } pole
        [few] { $count } pola
        [many] { $count } pól
       *[other] { $count } pól
    }

sudoku_centre = Notatki na środku (M)
sudoku_colours = Kolory (C)
sudoku_armed = Każde kliknięcie wpisuje { $digit }
sudoku_armed_mark = Każde kliknięcie notuje { $digit }
sudoku_armed_colour = Każde kliknięcie maluje kolorem { $number }
sudoku_armed_eraser = Każde kliknięcie wymazuje
sudoku_copy_puzzle = Kopiuj łamigłówkę
sudoku_copy_position = Kopiuj stan gry
sudoku_copied = Skopiowano jako tekst.
sudoku_help_many = Zaznaczaj wiele pól przeciąganiem albo klawiszem <kbd>Shift</kbd> lub <kbd>Ctrl</kbd> z kliknięciem lub strzałką. <kbd>M</kbd> włącza notatki na środku, <kbd>C</kbd> kolory, a <kbd>+</kbd> przełącza kolejno wszystkie cztery sposoby pisania. <kbd>Ctrl+C</kbd> kopiuje stan gry, a <kbd>Ctrl+Shift+C</kbd> łamigłówkę.
