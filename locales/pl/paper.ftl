paper_print = Drukuj
paper_sudokus = Drukuj plansze
paper_sudokus_title = Sudoku na papierze
paper_per_page = Łamigłówki na stronie
paper_pages = Strony
paper_with_solutions = Dodaj rozwiązania na osobnych stronach
paper_sudoku = { $number } · { $title }
paper_solution = Rozwiązanie { $number }
paper_worksheet = Drukuj kartę pracy
paper_name = Imię i nazwisko:
paper_key = { $title }: klucz odpowiedzi
paper_left_out = Wydruk obejmuje tylko { $count ->
        [one] { $count } pierwsze pytanie
        [few] { $count } pierwsze pytania
        [many] { $count } pierwszych pytań
       *[other] { $count } pierwszych pytań
    }.
paper_jigsaw = Drukuj z liniami
paper_jigsaw_alt = Zdjęcie z liniami cięcia puzzli
