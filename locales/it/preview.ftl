import_skip_key_unknown = il file non dice quale risposta è giusta
import_skip_keys_differ = il file dà per giuste sia «{ $one }» sia «{ $other }»
import_skip_model_answer = la risposta è troppo lunga, o ha troppe forme, perché uno studente la scriva esattamente
import_skip_wildcard = la risposta ha un * che sta per lettere qualsiasi, quindi bisogna elencare le grafie accettate
import_lost_object = aveva un disegno, un’equazione o un suono che non è stato possibile importare
import_lost_symbol = aveva un simbolo di un carattere speciale che non è stato possibile importare
import_lost_struck_out = parte del testo è barrata
import_lost_cell = una delle sue celle mostra un errore
import_lost_picture = la sua immagine non è nel file o non si può leggere
import_lost_second_picture = ha più immagini ed è stata tenuta solo la prima
import_accept = Va bene così
import_key_none = Questo file non dice quali risposte sono giuste.
import_key_torn = Le risposte giuste di questo file si possono leggere in più modi.
import_key_ask = Che cosa indica le risposte giuste?
import_key_always = La risposta { $number } è sempre quella giusta
import_key_bold = La risposta in grassetto
import_key_fill = La risposta evidenziata
import_key_underline = La risposta sottolineata
import_key_colour = La risposta colorata
import_key_italic = La risposta in corsivo
import_key_sign = La risposta con un { $sign }
import_key_by_label = { $source }, come lettera o numero della risposta
import_key_by_text = { $source }, come testo della risposta
import_key_by_look = { $source }, leggendo В come B e С come C
import_key_by_place = { $source }, contando le risposte da { $first }
import_key_column = La colonna «{ $heading }»
import_key_field = Il campo «{ $name }»
import_key_lines = La riga della soluzione
import_key_lines_with = La riga «{ $word }»
import_key_list = L’elenco delle soluzioni
import_unused =
    { $count ->
        [one] { $count } parte del file non è stata usata
       *[other] { $count } parti del file non sono state usate
    }
import_unused_more =
    { $count ->
        [one] e ancora { $count }
       *[other] e altre { $count }
    }
import_unused_text = Testo
import_unused_object = Un disegno o un’equazione
import_unused_picture = Un’immagine
import_unused_xls_pictures = Le immagini; salva il file come xlsx per importarle
import_unused_sheet = Il foglio «{ $sheet }»
import_unused_far_columns = Colonne dopo la numero { $most }
import_unused_difficulty = Difficoltà non riconosciute
import_unused_margins = Intestazioni, piè di pagina, note e commenti
import_unused_deleted = Testo eliminato
import_unused_hidden = Testo nascosto
import_unused_ruby = Guide alla pronuncia sopra le parole
import_unused_titles = Titoli delle domande
import_unused_feedback = Feedback sulle risposte
import_unused_answers = Risposte che danno solo punti parziali
import_line = Riga { $line }
import_question = Domanda { $number }
import_question_at = Domanda { $number } · { $place }
import_kept_unfinished =
    { $count ->
        [one] { $count } è da finire. Resta nella raccolta, ma non viene ancora posta.
       *[other] { $count } sono da finire. Restano nella raccolta, ma non vengono ancora poste.
    }
import_open_other = Aprire «{ $title }» e scartare le tue correzioni?
cause_import_old_office = è in un vecchio formato di Office; salvalo come docx o xlsx
cause_import_password = ha una password; salvane una copia senza
cause_import_other_document = è un documento di altro tipo; salvalo come docx, odt, xlsx, ods o CSV, o incolla il suo testo
cause_import_other_xml = è XML, ma non di Moodle né QTI
cause_import_xml = il suo XML ha un errore alla riga { $line }
cause_import_json = il suo JSON ha un errore alla riga { $line }
cause_import_damaged = è danneggiato
import_doubt_pictures =
    { $count ->
        [one] { $count } domanda ha un’immagine che manca nel file o non si può leggere. Aggiungila dopo.
       *[other] { $count } domande hanno un’immagine che manca nel file o non si può leggere. Aggiungile dopo.
    }
