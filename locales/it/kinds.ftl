## Kinds of question

kind_choice = Scelta
kind_multi = Più risposte giuste
kind_text = Risposta scritta
kind_number = Numero
kind_order = Ordine
kind_match = Abbinamento
kind_poll = Sondaggio

## Answering

respond_several = Spunta tutte quelle giuste.
respond_order = Mettili in ordine.
respond_match = Abbina gli elementi a coppie.
respond_arrange_how = Trascinane uno, toccane due per scambiarli o usa le frecce su e giù.
respond_text = Scrivi la tua risposta
respond_number = Scrivi un numero
respond_read_as = Vale come { $number }.
respond_no_number = Non è ancora un numero.
respond_send = Invia
respond_read_aloud = Leggi ad alta voce
lesson_thanks = Grazie per la risposta.
lesson_partly_right = Giusta in parte: { $percent }%. La risposta giusta è { $answer }.
mode_missed = Domande sbagliate
millionaire_timing_missed = Tornano finché non le sai
# What the friend on the phone says.
friend_says = Direi: { $answer }.
friend_does_not_know = Mi dispiace, questa non la so.
error_quiz_only_polls = Questa raccolta ha solo sondaggi, quindi non ha risposte giuste con cui vincere. Giocala come lezione.
error_quiz_nothing_to_practise = Oggi non c’è nessuna domanda sbagliata da ripassare in questa raccolta.

## On the projector

room_type_on_phone = Scrivi la risposta sul tuo dispositivo.
room_poll_closed = Ecco le vostre risposte.
room_right_count = Risposte giuste: { $count }
room_show_typed = Mostra le risposte scritte
# Counts a typed answer as right.
room_accept = Accetta
room_keep_spellings = Salva le risposte accettate nella raccolta
room_spellings_kept = Ora la raccolta accetta queste risposte.

## In the editor

questions_kind = Tipo
questions_answers_multi = Risposte (spunta tutte quelle giuste)
questions_answers_text = Grafie accettate
questions_answers_order = Elementi, nell’ordine giusto
questions_answers_match = Coppie (compila solo la seconda metà per aggiungere un’opzione sbagliata)
questions_answers_poll = Risposte (se non ce ne sono, ognuno scrive la sua)
questions_prompt = Prima metà della coppia { $number }
questions_number = Numero giusto
questions_tolerance = Tolleranza (±)
questions_unit = Unità
questions_part_credit = Dai punti parziali
questions_ignore_accents = Gli accenti non contano
questions_language = Lingua, per la lettura ad alta voce
questions_other_language = Un’altra, o più di una
questions_export_moodle = Esporta Moodle XML
questions_one_deleted = La domanda { $number } è stata eliminata. Annulla la ripristina.
questions_help_formulas = Scrivi una formula tra \( e \), in LaTeX o con i pulsanti. Scrivi il codice tra due righe di ```.
formula_any = Formula
formula_fraction = Frazione
formula_power = Potenza
formula_index = Pedice
formula_root = Radice quadrata
formula_code = Codice
formula_fault = La formula non si può leggere da qui: { $part }
question_fault_explanation = la spiegazione supera i { $most } caratteri
question_fault_pairs = servono almeno due coppie, e ogni prima metà deve avere la seconda
question_fault_number = «{ $text }» non è un numero
question_fault_unclear_number = «{ $text }» può indicare due numeri; scrivilo con il punto decimale o senza separatore

## Files and paper

import_skip_either_right = più risposte sarebbero giuste, quindi bisogna sceglierne una
import_match_pairs = Quali vanno insieme?
import_words_as = Chiedi le parole come
import_words_reversed = Chiedi la seconda colonna
paper_version = Versione { $version }
paper_unfinished = Domande da finire, che non vengono stampate: { $count }.
