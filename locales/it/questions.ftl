questions_title = Domande
questions_open = Scrivi e modifica domande
questions_lead = Le tue raccolte, da giocare come lezione o nella scalata del Milionario.
questions_new_set = Nuova raccolta
questions_count =
    { $count ->
        [one] { $count } domanda
       *[other] { $count } domande
    }
questions_count_unfinished = { $playable } e { $count } da finire
questions_built_in = { $count } domande. Copiale per modificarle.
questions_copy = Copia
questions_copy_tip = Fai una copia di { $title }
questions_copy_title = { $title } (copia)
questions_delete = Elimina
questions_delete_title = Eliminare questa raccolta?
questions_delete_note = Potrai ripristinare «{ $title }» da questa schermata per { $days } giorni. I suoi risultati restano.
questions_deleted = Eliminate di recente
questions_restore = Ripristina

questions_paste = Incolla domande
questions_paste_label = Testo da un documento, un messaggio o un foglio di calcolo
questions_paste_hint = Sotto ogni domanda metti le risposte, ognuna con la sua lettera. Segna quella giusta con un asterisco, con una riga come «ANSWER: B» o in un elenco di soluzioni alla fine.
questions_paste_read = Anteprima
questions_to_mend =
    { $count ->
        [one] { $count } resterà fuori, se non la apri qui sotto e la correggi.
       *[other] { $count } resteranno fuori, se non le apri qui sotto e le correggi.
    }
questions_imported_before = Hai già «{ $title }». Vuoi sostituirla o tenerle entrambe?
questions_discard_title = Scartare le tue correzioni?
questions_discard_note = Il file non è cambiato, quindi andrebbero rifatte.
questions_discard = Scartale
questions_go_on = Correggi ancora
questions_replace = Sostituisci
questions_keep_both = Tieni entrambe

questions_all_sets = Tutte le raccolte
questions_saves_itself = Le modifiche si salvano mentre scrivi.
questions_saved = Salvato.
questions_not_saved = L’ultima modifica non è stata salvata.
questions_add = Aggiungi domanda
questions_undo = Annulla
questions_redo = Ripeti
questions_export_csv = Esporta CSV
questions_export_zip = Esporta con immagini
questions_exported = La raccolta è stata esportata.
questions_try = Gioca
questions_empty_set = Questa raccolta non ha ancora domande.
questions_search = Cerca
questions_faulty_only = Solo quelle da correggere
questions_none_found = Nessuna domanda corrisponde.
questions_fault = Non ancora in gioco: { $why }.
questions_fault_at = { $source }: { $why }.
questions_pages = Pagine
questions_page = Pagina
questions_of_pages = di { $count }
questions_page_before = Pagina precedente
questions_page_after = Pagina successiva

questions_question = Domanda
questions_answers = Risposte (segna quella giusta)
questions_answer = Risposta { $letter }
questions_is_right = { $letter } è la risposta giusta
questions_add_answer = Aggiungi risposta
questions_remove_answer = Rimuovi la risposta { $letter }
questions_fixed_order = Tieni le risposte in quest’ordine, come per «Tutte le precedenti»
questions_explanation = Spiegazione, mostrata dopo la risposta
questions_any_difficulty = Non indicata
questions_difficulty_tier = { $tier } su 5
question_picture = L’immagine della domanda
questions_add_picture = Aggiungi immagine
questions_change_picture = Cambia immagine
questions_remove_picture = Rimuovi immagine
questions_move_up = Sposta su
questions_move_down = Sposta giù
questions_position = Sposta in questa posizione
questions_duplicate = Duplica

questions_help_title = Scrivere e importare domande
questions_help_write = Una domanda può chiedere una o più risposte, una parola, un numero, un ordine, delle coppie o un’opinione. Può avere un’immagine: sceglila, oppure trascinala o incollala mentre la domanda è aperta. Le domande da finire vengono conservate, ma non poste.
questions_help_undo = Tutto si salva mentre scrivi. <kbd>Ctrl</kbd> + <kbd>Z</kbd> annulla una modifica, anche un’eliminazione.
questions_help_bring = Puoi importare un foglio di calcolo, una verifica in Word o in testo, un elenco di parole, o un file GIFT, Moodle XML, Kahoot o JSON. L’anteprima mostra tutte le domande e ti fa correggere quelle che non si sono potute leggere.
questions_help_export = Un file esportato si importa come la stessa raccolta. Un CSV si apre in qualsiasi programma per fogli di calcolo, ma solo il file con le immagini le porta su un altro computer.
questions_help_boards = Una raccolta conserva i tuoi risultati quando la modifichi. La sua classifica condivisa dipende da domande, risposte e immagini, quindi riparte da zero se queste cambiano.

lesson_help = Una lezione ha tutte le domande che vuoi, senza scalata e senza eliminazione. Spiega ogni risposta e alla fine ripropone le domande sbagliate.
lesson_count = Quante
lesson_count_all = Tutte
lesson_clock = Tempo a domanda
lesson_no_clock = Senza timer
lesson_shuffled = Mescola le domande
lesson_review_step = Ripasso: { $step } di { $steps }
lesson_wrong = La risposta giusta è { $answer }.
lesson_timed_out = Tempo scaduto. La risposta giusta è { $answer }.
lesson_done = Lezione completata
lesson_score = Giuste al primo colpo: { $right } su { $count }
lesson_reviewed = Tra quelle sbagliate, giuste al secondo tentativo: { $right } su { $count }.
