rabbit_tagline = Guarda dove corre il coniglio e segui il suo percorso.
rabbit_start_title = Acchiappiamo il Bianconiglio
rabbit_start_lead = Guarda il suo percorso tra le carte, poi cliccale nello stesso ordine.
rabbit_cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } carte
    }
rabbit_endless = Infinito: il percorso si allunga sempre
rabbit_help_intro = Premi Gioca e guarda il Bianconiglio visitare le carte. Quando ha finito, cliccale nello stesso ordine. Ogni carta ha la sua nota, così il percorso è anche una melodia.
rabbit_help_points = Con il percorso giusto lo acchiappi e guadagni un punto. Se sbagli, ne perdi uno.
rabbit_help_levels = Con sette punti completi un livello. Il tempo scorre solo durante i tuoi turni.
rabbit_help_reset = «Nuove carte» distribuisce nuove figure e annulla il turno, senza penalità. Cambiando livello inizi una nuova partita, e questa ti aspetta nella schermata iniziale.
rabbit_help_endless = In Infinito il percorso cresce di un passo a ogni turno. Quando sbagli o elimini la partita, il tuo percorso più lungo va in classifica.
rabbit_help_keys = Con la tastiera, <kbd>P</kbd> avvia il gioco e i tasti da <kbd>1</kbd> a <kbd>9</kbd> scelgono le carte. Funzionano anche <kbd>Tab</kbd> e <kbd>Invio</kbd>.

rabbit_say_card = { $number }, { $character }.
rabbit_say_your_turn = Tocca a te.
rabbit_prompt_watch = Guardalo correre…
rabbit_prompt_follow = Tocca a te: segui il percorso.
rabbit_prompt_ready = Premi Gioca quando vuoi.
rabbit_play = Gioca
rabbit_reset = Nuove carte
rabbit_info = Info
rabbit_clicks_left = ancora { $count } clic
rabbit_pace = Ritmo
rabbit_pace_slow = Lento
rabbit_pace_normal = Normale
rabbit_pace_fast = Veloce
rabbit_level_cards =
    { $count ->
        [one] { $level }: { $count } carta
       *[other] { $level }: { $count } carte
    }
rabbit_level = Livello
rabbit_opening_screen = Schermata iniziale
rabbit_time = Tempo
rabbit_caught = CATTURE { $count }

rabbit_won_title = Hai acchiappato il Bianconiglio!
rabbit_path_grows =
    { $count ->
        [one] Questo percorso aveva { $count } passo. Il prossimo ne ha uno in più.
       *[other] Questo percorso aveva { $count } passi. Il prossimo ne ha uno in più.
    }
rabbit_seventh_catch = E con questa fanno sette!
rabbit_catches_to_go = Ancora { $count } per completare il livello.
rabbit_continue = Continua
rabbit_catch_again = Acchiappalo ancora
rabbit_lost_title = Il Bianconiglio è scappato!
rabbit_try_again = Riprova
rabbit_level_up_title = Livello superato!
rabbit_cat_awaits =
    { $count ->
        [one] Lo Stregatto ti aspetta con { $count } carta.
       *[other] Lo Stregatto ti aspetta con { $count } carte.
    }
rabbit_queen_awaits =
    { $count ->
        [one] La Regina di Cuori ti aspetta con { $count } carta.
       *[other] La Regina di Cuori ti aspetta con { $count } carte.
    }
rabbit_next_level = Andiamo
rabbit_final_title = Vittoria finale!
rabbit_final_text = Nemmeno la Regina di Cuori è riuscita a nascondertelo.
rabbit_play_again = Gioca ancora
rabbit_parting = Le vostre strade si sono divise al passo { $step }: lui è andato su «{ $his }» e tu hai scelto «{ $yours }».
rabbit_trail_his = Lui
rabbit_trail_yours = Tu
