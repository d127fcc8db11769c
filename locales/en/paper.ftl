### Printing.

paper_print = Print
paper_sudokus = Print sheets
paper_sudokus_title = Sudoku on paper
paper_per_page = Puzzles on a page
paper_pages = Pages
paper_with_solutions = Add the solutions, on pages of their own
# $title is a level or a size.
paper_sudoku = { $number } · { $title }
paper_solution = Solution { $number }
paper_worksheet = Print a worksheet
paper_name = Name:
paper_key = { $title }: answer key
paper_left_out = Only the first { $count } questions are printed.
paper_jigsaw = Print with lines
paper_jigsaw_alt = The photo with its jigsaw lines
