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
import_skip_no_answer_line = non ha la riga ANSWER, e nessun asterisco o elenco di soluzioni indica una risposta
import_skip_letters = le lettere delle risposte non sono in ordine
import_skip_other_kind = è di un tipo che qui non si può porre, come un tema
import_skip_open_brace = all’elenco delle risposte manca la graffa di chiusura
import_skip_formula = ha una formula dell’editor di equazioni, che qui va scritta come testo
import_skip_no_letters = non ha risposte indicate da lettere
import_skip_stray_text = non fa parte di una domanda

import_doubt_encoding = Il file non dice come sono salvate le lettere ed è stato letto come { $encoding }. Se le lettere sembrano sbagliate, salvalo come CSV UTF-8 o xlsx.
import_doubt_numbering = I numeri delle risposte giuste potrebbero partire da 0 o da 1. Sono stati letti partendo da { $first }.
import_doubt_unmarked = Nessuna colonna indica la risposta giusta, quindi è stata presa la colonna { $column }. È così? Se no, indica qual è.
import_doubt_no_questions = Nessuna colonna sembra contenere domande con una risposta giusta. Se ce ne sono, indica quali.
import_doubt_place_or_text = I numeri o le lettere della colonna { $column } potrebbero essere le risposte giuste o le loro posizioni. Sono stati letti come risposte. Se sono posizioni, indicalo per quella colonna.
import_doubt_cyrillic = Nelle soluzioni c’è la lettera cirillica В, che è la terza del suo alfabeto ma sembra una B. È stata letta come terza risposta. Se significa B, intitola le risposte A, B, C e D.
import_doubt_answer_count = Le colonne non hanno intestazioni, e { $count } sono state prese come risposte.
import_doubt_sheets = Questi fogli sono nascosti o non contengono domande, e sono stati saltati: { $sheets }.
import_doubt_xls = Da un file xls non si possono leggere i formati: frazioni, percentuali, valute, date, apici, grassetto e riempimenti. Se servono alle domande, salvalo come xlsx.
import_doubt_short_questions = La colonna presa per le domande contiene solo nomi o singole parole. È davvero una tabella di domande?
import_doubt_sheet_pictures = Le immagini appoggiate su un foglio non vengono importate. Aggiungile dopo alle loro domande.
import_doubt_pictures =
    { $count ->
        [one] { $count } domanda ha un’immagine che manca nel file o non si può leggere. Aggiungila dopo.
       *[other] { $count } domande hanno un’immagine che manca nel file o non si può leggere. Aggiungile dopo.
    }

cause_import_old_office = è un vecchio file di Office che non è una cartella di lavoro, o ha una password; salvalo come docx, xlsx o CSV
cause_import_not_text = non è un testo né un documento di un tipo leggibile
cause_import_no_form = non ha righe con una domanda e le sue risposte, né domande seguite da risposte indicate da lettere
cause_import_pdf = è un PDF; copia e incolla il suo testo, o usa il documento originale
cause_import_web_page = è una pagina web; copia e incolla il suo testo
cause_import_other_document = è un documento di altro tipo; salvalo come docx, xlsx, ods o CSV, o incolla il suo testo
cause_import_other_xml = è XML, ma non di Moodle
cause_import_xml = l’XML non è valido: { $cause }
cause_import_cut_short = è troncato
cause_import_damaged = è danneggiato ({ $cause })
cause_import_json = il JSON non è valido: { $cause }
cause_import_xlsx_damaged = non è una cartella di lavoro xlsx completa (è danneggiato)

credit_built_in_questions = Scritte da un modello di IA per Custom Puzzle
credit_open_trivia = Domande da Open Trivia DB (CC BY-SA 4.0)
credit_trivia_api = Domande da The Trivia API (CC BY-NC 4.0)

import_row = Riga { $row }
import_sheet_row = { $sheet }, riga { $row }
