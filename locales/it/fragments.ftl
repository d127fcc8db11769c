fragments_tagline = Scambia le tessere e rimettile a posto in poche mosse.
fragments_detail =
    { $count ->
        [one] { $title } · { $count } tessera · { $rating }
       *[other] { $title } · { $count } tessere · { $rating }
    }
fragments_menu = Menu
fragments_jumble = Mescola
fragments_jumble_again = Rimescola
fragments_ghost = Guida
fragments_ghost_tip = Mostra o nascondi l’immagine completa

fragments_solved = L’immagine è completa!
fragments_over_time = Niente punti stavolta: il tempo limite di { $limit } era scaduto.
fragments_over_moves =
    { $count ->
        [one] Niente punti stavolta: hai fatto { $count } mossa e il limite è { $limit }.
       *[other] Niente punti stavolta: hai fatto { $count } mosse e il limite è { $limit }.
    }
fragments_scored =
    { $count ->
        [one] Hai fatto { $count } punto.
       *[other] Hai fatto { $count } punti.
    }
fragments_for_finishing = Completamento
fragments_for_moves =
    { $count ->
        [one] { $count } mossa
       *[other] { $count } mosse
    }
fragments_for_time = Tempo { $time }
fragments_choose_another = Scegli un altro puzzle

fragments_help_goal = Osserva l’immagine, poi premi Mescola. Per scambiare due frammenti, trascinane uno sull’altro, fai clic su uno e poi sull’altro, oppure usa le frecce e <kbd>Invio</kbd>. I frammenti identici valgono l’uno per l’altro.
fragments_help_points = Punti
fragments_help_finishing = { $points } per aver finito
fragments_help_moves = + { $points } × (limite di mosse − le tue mosse) ÷ (limite di mosse − minimo di mosse possibile)
fragments_help_speed = + { $points } × tempo rimasto ÷ tempo limite
fragments_help_limits = Oltre uno dei due limiti puoi ancora finire, ma senza punti. Il minimo di mosse di un puzzle è lo stesso a ogni mescolata. Un pacchetto può avere limiti propri.
fragments_help_rating = Difficoltà
fragments_help_move_limit = Limite di mosse
fragments_help_time_limit = Tempo limite
fragments_help_allowance = tessere + { $count }
fragments_help_seconds = { $count } s a tessera

fragments_lead = Scegli un’immagine, mescolala e ricomponila scambiando le tessere.
fragments_back = Torna al puzzle
fragments_import_pack = Importa pacchetto
fragments_loading = Preparo i puzzle…
fragments_remove = Rimuovi { $title }
fragments_squares =
    { $count ->
        [one] { $count } tessera
       *[other] { $count } tessere
    }
fragments_best =
    { $count ->
        [one] Record: { $count } punto
       *[other] Record: { $count } punti
    }
fragments_no_best = Nessun record

fragments_own_photo = Gioca con una tua foto
fragments_own_photo_stays = Resta su questo computer, come la sua classifica.
fragments_choose_squares = Tessere
fragments_play = Gioca

fragments_on_server = Sul tuo server
fragments_asking_server = Chiedo al server…
fragments_no_new_packs = Hai già tutti i pacchetti del server.
fragments_download = Scarica
fragments_download_progress = Download
fragments_cancel = Annulla
fragments_try_again = Riprova

fragments_player = Giocatore
fragments_moves = Mosse
fragments_time_left = Tempo rimasto
fragments_points_in_reach = Punti in palio

fragments_board = Tabellone
fragments_fragment = Frammento alla { $place }
fragments_selected = Hai selezionato la { $place }.
fragments_swapped = Hai scambiato la { $first } con la { $second }.

fragments_jumble_title = Ricominciare questa immagine?
fragments_jumble_cost = Perdi gli scambi fatti finora, e mosse e orologio tornano a zero.
fragments_keep_playing = Continua a giocare
fragments_deselected = Nessuna selezione.

fragments_mark = Segna gli errori
fragments_mark_tip = Mostra quali tessere sono fuori posto. Il risultato verrà segnato «con aiuti».
fragments_mark_title = Segnare le tessere fuori posto?
fragments_fragment_wrong = { $fragment }, fuori posto
