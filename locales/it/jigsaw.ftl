game_jigsaw = Puzzle classico
jigsaw_tagline = Tutta la tua foto in pezzi a incastro, da 6 a 10.000.
board_jigsaw = { $title } ({ $count } pezzi)
board_jigsaw_turning = { $title } ({ $count } pezzi, con rotazione)
board_jigsaw_own = La tua foto { $code }

jigsaw_lead = Scegli un’immagine e in quanti pezzi tagliarla.
jigsaw_back = Torna al puzzle
jigsaw_size = Pezzi
jigsaw_any_count = O un altro numero
jigsaw_pieces =
    { $count ->
        [one] { $count } pezzo
       *[other] { $count } pezzi
    }
jigsaw_layout = Da questa immagine escono { $count } pezzi: { $columns } in larghezza e { $rows } in altezza.
jigsaw_small_pieces = Ogni pezzo avrà solo { $count } pixel per lato e sarà sfocato. Scegli meno pezzi o una foto più grande.
jigsaw_turning = Pezzi ruotati all’inizio (più difficile)
jigsaw_daily = Puzzle del giorno
jigsaw_start = Inizia

jigsaw_joins_left =
    { $count ->
        [one] Manca { $count } incastro
       *[other] Mancano { $count } incastri
    }
jigsaw_new = Nuovo puzzle
jigsaw_table = Tavolo del puzzle
jigsaw_table_keys = Le frecce passano da un pezzo all’altro. Invio ne prende uno, e Invio su un altro prova a unirli. H porta un pezzo che si incastra.
jigsaw_cutting = Taglio i pezzi…
jigsaw_no_pictures = Impossibile mostrare i pezzi, perché la loro immagine non si può leggere.
jigsaw_retry = Riprova
jigsaw_tools = Strumenti
jigsaw_box = Immagine
jigsaw_box_label = L’immagine completa. Passaci sopra o usa le frecce per ingrandirne una parte.
jigsaw_box_move = Sposta l’immagine dall’altra parte
jigsaw_edges_only = Solo bordi
jigsaw_select_many = Scelta multipla
jigsaw_turn = Ruota
jigsaw_undo = Annulla
jigsaw_undone = Mossa annullata. { $progress }.
jigsaw_gather_edges = Raduna i pezzi del bordo
jigsaw_follow = Segui l’azione
jigsaw_controls = Mostra i pulsanti
jigsaw_grip = Un pezzo del bordo al suo posto
jigsaw_grip_nothing = Resta libero
jigsaw_grip_snaps = Si aggancia alla cornice
jigsaw_grip_locks = Si blocca lì
jigsaw_locked = Questo pezzo è bloccato nella cornice.
jigsaw_more = Tavolo e aiuti
jigsaw_zoom_in = Ingrandisci
jigsaw_zoom_out = Riduci
jigsaw_fit = Mostra tutto
jigsaw_full_screen = Schermo intero
jigsaw_cloth = Colore del tavolo
jigsaw_cloth_theme = Automatico
jigsaw_cloth_linen = Lino
jigsaw_cloth_green = Verde
jigsaw_cloth_blue = Blu
jigsaw_cloth_wine = Bordeaux
jigsaw_cloth_slate = Ardesia
jigsaw_aids = Aiuti
jigsaw_aids_note = Se ne usi uno, il risultato viene segnato «con aiuti».
jigsaw_guide = Mostra l’immagine in trasparenza sotto i pezzi
jigsaw_sort_colour = Ordina per colore
jigsaw_sort_edge = Ordina per bordo
jigsaw_hint = Porta un pezzo che si incastra
jigsaw_hinted = Questo pezzo si incastra con quello cerchiato. Premi Invio o tocca il pezzo cerchiato per unirli.

jigsaw_trays = Tavolo e vassoi
jigsaw_surface_table = Tavolo
jigsaw_tray_new = Nuovo vassoio
jigsaw_tray_edit = Rinomina o rimuovi questo vassoio
jigsaw_tray_title = Vassoio
jigsaw_tray_name = Nome
jigsaw_tray_default = Vassoio { $number }
jigsaw_tray_save = Salva
jigsaw_tray_remove = Rovescialo sul tavolo
jigsaw_tray_empty = Questo vassoio è vuoto. Trascina dei pezzi sul suo pulsante, o selezionane alcuni e premilo.
jigsaw_table_empty = Tutti i pezzi sono nei vassoi.
jigsaw_hidden = I pezzi qui sono nascosti da «Solo bordi».
jigsaw_tray_large = Lavora in questo vassoio
jigsaw_tray_close = Metti via questo vassoio
jigsaw_tray_earlier = Pezzi precedenti
jigsaw_tray_later = Altri pezzi
jigsaw_tray_open = Apri { $name }
jigsaw_tray_send = Sposta i pezzi selezionati in { $name }
jigsaw_sent =
    { $count ->
        [one] { $count } pezzo spostato in { $name }.
       *[other] { $count } pezzi spostati in { $name }.
    }

jigsaw_side_flat = dritto
jigsaw_side_tab = sporgenza
jigsaw_side_socket = incavo
jigsaw_side_joined = unito
jigsaw_piece = Pezzo { $number }, { $colour }. Sopra: { $top }; destra: { $right }; sotto: { $bottom }; sinistra: { $left }.
jigsaw_piece_joined = { $piece } Uno di { $count } pezzi uniti.
jigsaw_picked_up = Pezzo preso. Vai su un altro e premi Invio per provarlo lì.
jigsaw_put_down = Pezzo posato.
jigsaw_no_fit = Non si incastrano.
jigsaw_joined = Uniti. { $progress }.
jigsaw_selected = Selezionati: { $count }.
jigsaw_no_piece = Nessun pezzo da quella parte.
colour_pink = rosa
colour_red = rosso
colour_brown = marrone
colour_orange = arancione
colour_yellow = giallo
colour_green = verde
colour_turquoise = turchese
colour_blue = blu
colour_purple = viola
colour_black = nero
colour_grey = grigio
colour_white = bianco

jigsaw_solved = Puzzle completato
jigsaw_replay = Guarda il time-lapse
jigsaw_replay_stop = Torna al risultato

jigsaw_help_goal = Unisci tutti i pezzi. Quelli vicini si incastrano in qualsiasi punto del tavolo e poi si muovono insieme.
jigsaw_help_drag = Trascina un pezzo, oppure toccalo e poi tocca il suo vicino o un punto vuoto. Trascina il tavolo per spostarlo e fai zoom con la rotellina o con due dita.
jigsaw_help_select = Tieni premuto <kbd>Maiusc</kbd> o premi «Scelta multipla» per selezionare i pezzi toccandoli o tracciando un rettangolo. Poi spostali insieme o premi un vassoio per metterli lì.
jigsaw_help_turn = Se i pezzi partono ruotati, girali con <kbd>R</kbd>, un clic destro o «Ruota».
jigsaw_help_keys = Le frecce passano da un pezzo all’altro e <kbd>Pag ↓</kbd> li scorre tutti. <kbd>Invio</kbd> ne prende uno, e <kbd>Invio</kbd> su un altro prova a unirli. <kbd>Spazio</kbd> seleziona, <kbd>Maiusc</kbd> con una freccia sposta la selezione, e ogni tasto numerico sceglie un vassoio.
jigsaw_help_view = <kbd>+</kbd> e <kbd>−</kbd> regolano lo zoom, <kbd>Ctrl</kbd> con una freccia sposta il tavolo, <kbd>F</kbd> mostra tutto e <kbd>F11</kbd> passa a schermo intero. <kbd>B</kbd> mostra l’immagine, <kbd>E</kbd> solo i bordi. <kbd>Ctrl+Z</kbd> annulla una mossa.
jigsaw_help_trays = Premi un vassoio per averlo accanto al tavolo, e trascina i pezzi dentro e fuori.
jigsaw_help_aids = L’immagine, i vassoi e «Solo bordi» fanno parte del gioco normale. Con la guida in trasparenza, l’ordinamento e i suggerimenti (<kbd>H</kbd>) il risultato viene segnato «con aiuti».
jigsaw_help_daily = Il puzzle del giorno è uguale per tutti, e solo il primo tentativo va in classifica.
