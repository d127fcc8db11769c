show_calm = Modalità calma: niente classifica, serie né musica
show_by_hand = Senza telefoni: inserisco io la risposta di ogni squadra
show_keys = Vai avanti con <kbd>Pag ↓</kbd>, <kbd>→</kbd> o un telecomando. <kbd>B</kbd> mette in pausa, <kbd>V</kbd> annulla la domanda e <kbd>C</kbd> attiva o toglie la modalità calma.
show_leaders = In testa
show_more_level =
    { $count ->
        [one] e ancora { $count } a pari merito
       *[other] e altri { $count } a pari merito
    }
show_last_answers = In attesa delle ultime risposte
show_answer_for = Rispondi per { $name }
show_well_done = Complimenti a tutti!
show_right_together =
    { $count ->
        [one] Insieme avete dato { $count } risposta giusta.
       *[other] Insieme avete dato { $count } risposte giuste.
    }

show_character = Cambia personaggio
show_streak =
    { $count ->
        [one] { $count } di fila
       *[other] { $count } di fila
    }
show_gap =
    { $count ->
        [one] A { $count } punto da chi ti precede
       *[other] A { $count } punti da chi ti precede
    }
show_not_asked = Giochi dalla prossima domanda. La risposta giusta era { $answer }.
show_finished = Complimenti!
show_missed = Da ripassare
show_none_missed = Non hai sbagliato nulla.
show_you_said = La tua risposta: { $answer }
show_no_answer = Non hai risposto.
show_right_answer = Risposta giusta: { $answer }
show_lesson_ended = La lezione è finita
show_lesson_left =
    { $count ->
        [one] Ti mancava { $count } domanda.
       *[other] Ti mancavano { $count } domande.
    }
room_error_seat_taken = Chi ospita ha dato il tuo posto a un altro telefono. Se è stato un errore, chiedi di farti rientrare.
room_error_given_up = Chi ospita non è raggiungibile da un po’. Forse la stanza è stata chiusa.
room_try_again = Riprova
