puzzle_tagline = Ricomponi la tua foto da tessere mescolate e ruotate.
puzzle_detail =
    { $count ->
        [one] { $title } · manca { $count } pezzo
       *[other] { $title } · mancano { $count } pezzi
    }
puzzle_restart = Ricomincia
puzzle_solved = Complimenti! Hai risolto il puzzle!
puzzle_restart_application = Riavvia applicazione

puzzle_help_goal = La tua immagine viene tagliata in tessere, mescolate e ruotate. Metti ogni pezzo nella sua casella, nel verso giusto, più in fretta che puoi.
puzzle_help_turn = Fai clic su un pezzo per selezionarlo. Ruotalo con <kbd>←</kbd> e <kbd>→</kbd>, i suoi pulsanti, la rotellina o un clic destro.
puzzle_help_place = Trascinalo nella sua casella o fai clic sulla casella. Se la casella o il verso sono sbagliati, torna com’era all’inizio.
puzzle_help_keyboard = Con la tastiera, <kbd>↑</kbd> e <kbd>↓</kbd> scorrono i pezzi o le caselle, <kbd>Invio</kbd> seleziona e posa, e <kbd>Tab</kbd> cambia lato.
puzzle_help_alike = I pezzi identici, come quelli di un cielo sereno, valgono l’uno per l’altro.
puzzle_help_daily = La sfida del giorno è uguale per tutti. Conta solo il primo tentativo, dal momento in cui lo inizi.

puzzle_lead = Trasforma una foto in un puzzle. Nulla viene caricato online.
puzzle_back = Torna al puzzle
puzzle_name = Nome
puzzle_namesake = { $name } ha già giocato qui e potrebbe avere foto e puzzle in sospeso.
puzzle_switch_to_namesake = Passa alla sua partita
puzzle_difficulty = Livello di difficoltà
puzzle_choose_level = Scegli un livello di difficoltà.
puzzle_pieces =
    { $count ->
        [one] { $count } pezzo
       *[other] { $count } pezzi
    }
puzzle_flat_photo = Questa foto ha pochi dettagli, quindi molti pezzi varranno l’uno per l’altro. Il risultato verrà segnato «con aiuti».
puzzle_play_daily = Sfida del giorno
puzzle_start = Inizia
puzzle_more_options = Altre opzioni
puzzle_more_pieces = Più pezzi
puzzle_guide = Immagine guida
puzzle_guide_fainter = Tenue
puzzle_guide_normal = Normale
puzzle_guide_stronger = Intensa
puzzle_hide_clock = Nascondi l’orologio mentre gioco

puzzle_starting_area = Area di partenza
puzzle_destination_area = Area di arrivo
puzzle_guide_alt = L’immagine completa, in trasparenza
puzzle_turn_clockwise = Ruota a destra
puzzle_turn_counter_clockwise = Ruota a sinistra
puzzle_turn_hint = Scegli un pezzo, ruotalo con <kbd>←</kbd> e <kbd>→</kbd> e trascinalo nella sua casella.
puzzle_turn_hint_touch = Tocca un pezzo, ruotalo con le frecce curve e trascinalo nella sua casella.
puzzle_piece = Pezzo { $number }
puzzle_empty_square = Casella vuota, { $place }

puzzle_selected = Pezzo { $number } selezionato.
puzzle_select_first = Prima scegli un pezzo.
puzzle_turned_clockwise = Ruotato a destra.
puzzle_turned_counter_clockwise = Ruotato a sinistra.
puzzle_placed =
    { $count ->
        [one] Posato alla { $place }. Manca { $count } pezzo.
       *[other] Posato alla { $place }. Mancano { $count } pezzi.
    }
puzzle_refused = Non va: casella o verso sbagliati. Il pezzo è tornato indietro.
puzzle_turn_hint_selected = Ruotalo con <kbd>←</kbd> e <kbd>→</kbd>, poi trascinalo nella sua casella o fai clic lì.
puzzle_no_turning = Senza rotazione: i pezzi sono già dritti
