import_skip_no_question = manca la domanda
question_fault_answers =
    { $count ->
        [one] ha { $count } risposta e ne servono da { $least } a { $most }
       *[other] ha { $count } risposte e ne servono da { $least } a { $most }
    }
import_skip_answer_count =
    { $count ->
        [one] ha { $count } risposta e ne servono esattamente 4
       *[other] ha { $count } risposte e ne servono esattamente 4
    }
import_skip_too_long =
    { $question ->
        [one] è troppo lunga: i limiti sono { $question } carattere per domanda e { $answer } per risposta
       *[other] è troppo lunga: i limiti sono { $question } caratteri per domanda e { $answer } per risposta
    }
import_skip_right_is_blank = la risposta giusta non indica nessuna delle risposte
import_skip_right_unmatched = la risposta giusta «{ $answer }» non corrisponde a nessuna delle risposte
import_skip_none_right = nessuna risposta è segnata come giusta
import_skip_several_right = più risposte sono segnate come giuste
import_skip_same_answers = due risposte sono uguali
import_skip_other_kind = è di un tipo che qui non si può porre, come un tema
import_skip_open_brace = all’elenco delle risposte manca la graffa di chiusura
import_skip_no_letters = non ha risposte indicate da lettere

import_doubt_encoding = Il file non dice come sono salvate le lettere ed è stato letto come { $encoding }. Se le lettere sembrano sbagliate, salvalo come CSV UTF-8 o xlsx.

cause_import_not_text = non è un testo né un documento di un tipo leggibile
cause_import_no_form = non ha righe con una domanda e le sue risposte, né domande seguite da risposte indicate da lettere
cause_import_pdf = è un PDF; copia e incolla il suo testo, o usa il documento originale
cause_import_web_page = è una pagina web; copia e incolla il suo testo
cause_import_cut_short = è troncato

credit_built_in_questions = Scritte da un modello di IA per Custom Puzzle
credit_open_trivia = Domande da Open Trivia DB (CC BY-SA 4.0)
credit_trivia_api = Domande da The Trivia API (CC BY-NC 4.0)

import_row = Riga { $row }
import_sheet_row = { $sheet }, riga { $row }
