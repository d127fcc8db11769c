sudoku_tagline = Sei livelli autentici, con suggerimenti che insegnano.
sudoku_beyond_insane = Oltre il diabolico
sudoku_daily_detail = { $daily } · { $level }
sudoku_new_game = Nuova partita
sudoku_solved = Risolto. Ben fatto!
sudoku_not_quite = Quasi
sudoku_full_but_wrong = La griglia è piena, ma almeno un numero è sbagliato.
sudoku_keep_trying = Prova ancora
sudoku_play_again = Gioca ancora
sudoku_change_difficulty = Cambia difficoltà
sudoku_home = Inizio

sudoku_help_goal = Riempi la griglia in modo che ogni riga, ogni colonna e ogni riquadro 3 × 3 contenga i numeri da 1 a 9 una sola volta. Ogni schema ha un’unica soluzione.
sudoku_help_goal_small = Riempi la griglia in modo che ogni riga, ogni colonna e ogni riquadro dal bordo spesso contenga i numeri da 1 a { $count } una sola volta. Ogni schema ha un’unica soluzione.
sudoku_help_mouse = Con il mouse, fai clic su una casella e poi su un numero. Oppure, senza caselle selezionate, fai clic su un numero e poi su ogni casella in cui va. Un altro clic toglie la selezione.
sudoku_help_keyboard = Con la tastiera, spostati con le frecce e digita i numeri. <kbd>P</kbd> attiva e disattiva la matita, <kbd>Canc</kbd> cancella, <kbd>H</kbd> dà un suggerimento, <kbd>Ctrl+Z</kbd> annulla e <kbd>Ctrl+Y</kbd> ripete.
sudoku_help_hints = Un suggerimento ha tre fasi: dove guardare, la tecnica con il suo perché e la mossa stessa. Se ne usi uno, la partita viene segnata «con aiuti» e in classifica viene dopo quelle senza aiuti.
sudoku_help_wikipedia = Il sudoku su Wikipedia

sudoku_lead = Ogni livello dipende dalla tecnica più difficile che richiede. Non serve mai tirare a indovinare.
sudoku_needs_very_easy = Tanti numeri iniziali; un riquadro alla volta
sudoku_needs_easy = Guarda anche righe e colonne
sudoku_needs_medium = Caselle con un solo candidato
sudoku_needs_hard = Pointing e claiming
sudoku_needs_very_hard = Coppie, triple e X-Wing
sudoku_needs_insane = Aquiloni, wing e rettangoli vuoti
sudoku_play_daily = Sudoku del giorno
sudoku_open_file = Apri un file
sudoku_type_or_paste = Scrivi o incolla uno schema
sudoku_typed_label = Schema
sudoku_typed_hint = 81 caselle su una riga, o nove righe da nove. Usa 0 o . per quelle vuote.
sudoku_play_typed = Gioca questo schema
sudoku_file_holds =
    { $count ->
        [one] Quello che hai aperto contiene { $count } schema.
       *[other] Quello che hai aperto contiene { $count } schemi.
    }
sudoku_puzzle_number = Numero dello schema
sudoku_number_range = Scrivi un numero da 1 a { $count }.
sudoku_play = Gioca

sudoku_digits = Numeri
sudoku_digits_left = ancora { $count }
sudoku_undo = Annulla (Ctrl+Z)
sudoku_redo = Ripeti (Ctrl+Y)
sudoku_eraser = Gomma (Canc)
sudoku_pencil = Note a matita (P)
sudoku_hint_button = Suggerimento (H); segna la partita «con aiuti»
sudoku_mark_conflicts = Segna i conflitti
sudoku_fill_candidates = Annota i candidati
sudoku_rewind = Torna indietro
sudoku_show_why = Spiegami perché
sudoku_take_step = Fai la mossa
sudoku_close_hint = Chiudi suggerimento

sudoku_board = Griglia del sudoku
sudoku_cell_entered = { $digit }, { $place }
sudoku_cell_entered_conflict = { $digit }, conflitto, { $place }
sudoku_cell_given = { $digit }, iniziale, { $place }
sudoku_cell_given_conflict = { $digit }, iniziale, conflitto, { $place }
sudoku_cell_marks = note { $marks }, { $place }
sudoku_cell_empty = vuota, { $place }
sudoku_pencilled = Nota { $digit } alla { $place }.
sudoku_entered = { $digit } alla { $place }.
sudoku_erased = Casella cancellata: { $place }.
sudoku_cell_coloured = Colore { $number }: { $cell }
sudoku_cells =
    { $count ->
        [one] { $count } casella
       *[other] { $count } caselle
    }

sudoku_centre = Note centrali (M)
sudoku_colours = Colori (C)
sudoku_armed = Ogni clic inserisce { $digit }
sudoku_armed_mark = Ogni clic annota { $digit }
sudoku_armed_colour = Ogni clic applica il colore { $number }
sudoku_armed_eraser = Ogni clic cancella
sudoku_copy_puzzle = Copia schema
sudoku_copy_position = Copia posizione
sudoku_copied = Copiato come testo.
sudoku_help_many = Seleziona più caselle trascinando, oppure con <kbd>Maiusc</kbd> o <kbd>Ctrl</kbd> e un clic o una freccia. <kbd>M</kbd> passa alle note centrali, <kbd>C</kbd> ai colori e <kbd>+</kbd> scorre tutti e quattro i modi di scrivere. <kbd>Ctrl+C</kbd> copia la posizione, <kbd>Ctrl+Maiusc+C</kbd> lo schema.
