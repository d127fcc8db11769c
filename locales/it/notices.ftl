notice_nothing_to_paste = Negli appunti non c’è nessuna immagine.
notice_paused_drop = La partita è in pausa. Riprendila per aprire un file.
notice_no_browser = Impossibile aprire un browser. L’indirizzo è { $url }
notice_pack_installed = «{ $title }» ora è nel menu.
notice_set_kept = Ora puoi giocare con «{ $title }».
notice_joined = Ora partecipi alla classifica condivisa su { $address }.
notice_server_unreached = { $address } è stato salvato, ma ora non è raggiungibile. I risultati resteranno in attesa.
notice_server_kept = { $address } ora non è raggiungibile, quindi resta il tuo server attuale. Puoi cambiarlo comunque nelle Impostazioni.
notice_login_ended = Il server non accetta più l’accesso di { $name }: forse la password è cambiata. Accedi di nuovo per inviare nuovi risultati.

trouble_saving = Ora non si può salvare. { $cause } Puoi continuare a giocare: il salvataggio riprenderà da solo.
trouble_recording = I nuovi risultati aspettano nelle partite salvate e non sono ancora in classifica. { $cause }

file_damaged = { $what } ha subito danni. { $outcome } Il file danneggiato è conservato come { $path }
file_journal_missing = { $what } ha perso il file delle mosse. { $outcome }
file_missing = { $what } non c’era più. { $outcome }
file_newer = { $what } viene da un Custom Puzzle più recente e resta com’è. Occorre aggiornare l’app.
file_unreadable = { $what } non si può leggere e resta com’è. Controlla di avere il permesso di aprire { $path }
file_not_saved = { $reason } Le modifiche fatte ora non verranno salvate.

file_settings = Il file delle impostazioni
file_choices = Il file delle foto recenti e delle scelte di { $name }
file_saved_game = La tua partita salvata di { $game }
file_results = Il database dei risultati
file_picture = Una foto salvata
file_pack = Un pacchetto di Frammenti
file_named_pack = Il pacchetto «{ $title }»
file_question_set = Una raccolta di domande
file_server = L’impostazione del server

file_restored = È stata ripristinata l’ultima versione valida.
file_lost = Non c’era una versione valida da ripristinare.
file_nothing_lost = Tutto è stato ricostruito, senza perdere nessuna mossa.
file_moves_lost = Riprende dall’ultimo stato valido, quindi le ultime mosse potrebbero essere andate perse.
file_results_restored = È stata ripristinata l’ultima copia, quindi potrebbero mancare i risultati degli ultimi minuti di gioco.
file_results_lost = Ne è stato creato uno nuovo, con i soli risultati che erano ancora nelle partite salvate.
file_picture_remedy = Trascina qui la stessa foto per recuperarla, con le sue partite in sospeso.
file_pack_remedy = Non è più nel menu: importalo o scaricalo di nuovo. I suoi risultati restano.
file_question_set_remedy = Non è più nel menu: importala o scaricala di nuovo. I suoi risultati restano.
file_server_remedy = Inserisci di nuovo il server nelle Impostazioni.

cause_no_home = non c’è una cartella personale; imposta CUSTOM_PUZZLE_DATA_DIR
cause_set_newer = quella raccolta viene da un Custom Puzzle più recente
cause_set_unreadable = quella raccolta non si può leggere

picker_photos = Foto e immagini
picker_packs = Pacchetti di Frammenti
picker_puzzles = { $game }
picker_questions = Raccolte di domande
picker_join_files = File di accesso
picker_certificates = Certificati
picker_all = Tutti i file

untitled_question_set = Le mie domande

notice_unread_lines =
    { $count ->
        [one] La riga { $lines } non fa parte di uno schema ed è stata saltata.
       *[other] Queste righe non fanno parte di uno schema e sono state saltate: { $lines }.
    }
notice_many_unread_lines = { $count } righe non fanno parte di uno schema e sono state saltate. Le prime sono { $lines }.
file_older = { $what } viene da un Custom Puzzle precedente e resta com’è. La conversione avverrà al prossimo avvio dell’app.
notice_not_upgraded = Non è stato possibile convertire tutto ciò che aveva salvato un Custom Puzzle precedente. { $cause } Non si è perso niente, e al prossimo avvio l’app riproverà.
file_steps_lost =
    { $count ->
        [one] È andato perso un passaggio, come una risposta o l’ingresso di qualcuno. Il resto continua.
       *[other] Sono andati persi { $count } passaggi, come delle risposte o l’ingresso di qualcuno. Il resto continua.
    }
notice_results_keep_account = Nelle classifiche i suoi risultati mantengono il nome del suo account, { $name }.
