sudoku_tagline = Seis níveis de verdade, com dicas que ensinam.
sudoku_beyond_insane = Além do insano
sudoku_daily_detail = { $daily } · { $level }
sudoku_new_game = Nova partida
sudoku_solved = Resolvido. Muito bem!
sudoku_not_quite = Quase
sudoku_full_but_wrong = A grade está completa, mas pelo menos um número está errado.
sudoku_keep_trying = Seguir tentando
sudoku_play_again = Jogar de novo
sudoku_change_difficulty = Mudar dificuldade
sudoku_home = Início

sudoku_help_goal = Preencha a grade de modo que cada linha, cada coluna e cada bloco de 3 × 3 tenha os números de 1 a 9 uma só vez. Todo sudoku tem uma única solução.
sudoku_help_goal_small = Preencha a grade de modo que cada linha, cada coluna e cada bloco contornado tenha os números de 1 a { $count } uma só vez. Todo sudoku tem uma única solução.
sudoku_help_mouse = Com o mouse, clique em uma casa e depois em um número. Ou, sem casa selecionada, clique em um número e depois em cada casa onde ele vai. Outro clique desfaz a seleção.
sudoku_help_keyboard = No teclado, ande com as setas e digite os números. <kbd>P</kbd> liga e desliga o lápis, <kbd>Delete</kbd> apaga, <kbd>H</kbd> dá uma dica, <kbd>Ctrl+Z</kbd> desfaz e <kbd>Ctrl+Y</kbd> refaz.
sudoku_help_hints = Uma dica tem três etapas: onde olhar, a técnica com o motivo e o passo em si. Ao usar uma, a partida fica marcada “com ajuda” e vem depois das partidas sem ajuda no ranking.
sudoku_help_wikipedia = Sudoku na Wikipédia

sudoku_lead = Cada nível é medido pela técnica mais difícil que exige. Em nenhum é preciso chutar.
sudoku_needs_very_easy = Muitos números iniciais; um bloco por vez
sudoku_needs_easy = Olhe também linhas e colunas
sudoku_needs_medium = Casas com um só candidato
sudoku_needs_hard = Apontadores e redução linha-bloco
sudoku_needs_very_hard = Pares, trios e X-Wing
sudoku_needs_insane = Pipas, wings e retângulos vazios
sudoku_play_daily = Sudoku do dia
sudoku_open_file = Abrir arquivo
sudoku_type_or_paste = Digitar ou colar um sudoku
sudoku_typed_label = Sudoku
sudoku_typed_hint = 81 casas em uma linha, ou nove linhas de nove. Use 0 ou . nas vazias.
sudoku_play_typed = Jogar este sudoku
sudoku_file_holds =
    { $count ->
        [one] O que você abriu tem { $count } sudoku.
       *[other] O que você abriu tem { $count } sudokus.
    }
sudoku_puzzle_number = Número do sudoku
sudoku_number_range = Digite um número de 1 a { $count }.
sudoku_play = Jogar

sudoku_digits = Números
sudoku_digits_left =
    { $count ->
        [0] faltam { $count }
        [one] falta { $count }
       *[other] faltam { $count }
    }
sudoku_undo = Desfazer (Ctrl+Z)
sudoku_redo = Refazer (Ctrl+Y)
sudoku_eraser = Borracha (Delete)
sudoku_pencil = Anotações (P)
sudoku_hint_button = Dica (H); marca a partida “com ajuda”
sudoku_mark_conflicts = Marcar conflitos
sudoku_fill_candidates = Anotar candidatos
sudoku_rewind = Voltar atrás
sudoku_show_why = Ver o motivo
sudoku_take_step = Dar o passo
sudoku_close_hint = Fechar a dica

sudoku_board = Grade de sudoku
sudoku_cell_entered = { $digit }, { $place }
sudoku_cell_entered_conflict = { $digit }, conflito, { $place }
sudoku_cell_given = { $digit }, inicial, { $place }
sudoku_cell_given_conflict = { $digit }, inicial, conflito, { $place }
sudoku_cell_marks = anotações { $marks }, { $place }
sudoku_cell_empty = vazia, { $place }
sudoku_pencilled = Anotação { $digit } na { $place }.
sudoku_entered = { $digit } na { $place }.
sudoku_erased = Casa apagada: { $place }.
sudoku_cell_coloured = Cor { $number }: { $cell }
sudoku_cells =
    { $count ->
        [0] { $count } casas
        [one] { $count } casa
       *[other] { $count } casas
    }

sudoku_centre = Anotações centrais (M)
sudoku_colours = Cores (C)
sudoku_armed = Cada clique insere { $digit }
sudoku_armed_mark = Cada clique anota { $digit }
sudoku_armed_colour = Cada clique pinta com a cor { $number }
sudoku_armed_eraser = Cada clique apaga
sudoku_copy_puzzle = Copiar sudoku
sudoku_copy_position = Copiar posição
sudoku_copied = Copiado como texto.
sudoku_help_many = Selecione várias casas arrastando, ou com <kbd>Shift</kbd> ou <kbd>Ctrl</kbd> e um clique ou uma seta. <kbd>M</kbd> muda para as anotações centrais e <kbd>C</kbd>, para as cores; <kbd>+</kbd> passa pelos quatro modos de escrever. <kbd>Ctrl+C</kbd> copia a posição, e <kbd>Ctrl+Shift+C</kbd>, o sudoku.
