error_no_player = Prima indica chi gioca.
error_player_exists = Qualcuno usa già questo nome su questo computer.
error_no_picture = Prima scegli un’immagine.
error_too_plain = Questa immagine ha troppe parti uguali per farne un puzzle. Scegline un’altra.
error_cancelled = Il download è stato annullato.
error_message_length = Scrivi un messaggio da 1 a 5000 caratteri.
error_file_too_large = Questo file è troppo grande: qui il limite è di { $limit } MB.
error_no_files_here = Questo gioco non apre file. Le foto vanno in Custom Puzzle, Puzzle classico o Frammenti.
error_storage = Impossibile salvare o leggere su questo computer: { $cause }.
error_internal = Qualcosa è andato storto in Custom Puzzle. Le tue partite sono al sicuro.

error_disk_full = Il disco è pieno. Elimina qualche file o svuota il cestino.
error_disk_read_only = Custom Puzzle non può scrivere lì. Controlla che il disco non sia bloccato o di sola lettura e di avere il permesso di modificarne i file.
error_disk_failing = Il disco non ha accettato i dati. Controlla che sia collegato e abbia spazio; se succede ancora, potrebbe essere guasto.
error_shelf_full = Non c’è posto per altre partite in sospeso di questo gioco. Prima finiscine o eliminane una.
error_picture_missing = Manca l’immagine della partita salvata, che quindi non può continuare. Trascina qui la stessa foto per recuperarla.

error_name_empty = Scrivi il tuo nome.
error_name_too_long = Questo nome è un po’ lungo. Usa al massimo 24 caratteri.
error_name_control = Un nome non può contenere tabulazioni, a capo o altri caratteri di controllo.

error_photo_wrong_format = Questo file è { $format }, ma qui serve un JPG. { $advice }
error_photo_not_a_picture = Questo file non è un JPG né un altro formato di immagine conosciuto. Scegli una foto JPG.
error_photo_empty = Questo file è vuoto. Se la copia o il download è ancora in corso, aspetta e riprova.
error_photo_unreadable = Impossibile leggere questo file: { $cause }. Controlla che ci sia ancora e di avere il permesso di aprirlo.
error_photo_incomplete = Questa foto è incompleta: il file è troncato. Copiala o scaricala di nuovo.
error_photo_damaged = Questa immagine è danneggiata e non si può mostrare ({ $cause }). Scegline un’altra.
error_photo_folder = Questa è una cartella. Aprila e scegli uno dei suoi file.
error_photo_several = Erano più file. Trascinane uno alla volta.
error_photo_web_address = Questo è un indirizzo web, non un file. Prima salva il file su questo computer.
error_photo_too_many_pixels = Questa foto ha { $megapixels } megapixel e il limite è 250. Esporta una copia più piccola.
error_photo_too_many_to_hold = Questa immagine ha { $megapixels } megapixel. Quelle del suo tipo vanno tenute in memoria per intero, quindi il limite è { $limit }. Esporta una copia più piccola o un JPG non progressivo.
error_photo_too_large = Questo file occupa { $megabytes } MB e il limite è 200 MB. Esporta una copia più piccola.

error_pack_damaged = Questo pacchetto è danneggiato: { $cause }.
error_pack_too_large = Questo pacchetto è troppo grande: il limite è 32 MB, compresso o no.
error_pack_newer = Questo pacchetto usa il formato { $format }, di un Custom Puzzle più recente. Aggiorna l’app per giocarci.
error_pack_escaping_path = Questo pacchetto contiene un percorso che porta al suo esterno ({ $path }), quindi non è stato aperto.
error_pack_manifest = Il manifest di questo pacchetto non è valido: { $cause }.
error_pack_picture = L’immagine di questo pacchetto non si può usare. { $problem }

refusal_paused = La partita è in pausa.
refusal_over = Questa partita è finita.
refusal_not_now = Questa mossa ora non è possibile.
refusal_given = È un numero iniziale e non si può cambiare.

error_server_not_set = Non c’è un server per la classifica. Aggiungine uno nelle Impostazioni.
error_server_bad_url = Questo URL del server non è utilizzabile: { $cause }. Il formato è mysql://user:password@host/database.
error_server_bad_join_file = Questo file di accesso non si può usare: { $cause }. Chiedine uno nuovo a chi gestisce il server.
error_server_needs_consent = Questo URL disattiva la verifica del certificato del server. Per usarlo, dai il consenso nelle Impostazioni.
error_server_keyring_locked = Il portachiavi di sistema non ha fornito la password del server. Sbloccalo o inserisci di nuovo l’URL completo.
error_server_unreachable = Il server non è raggiungibile. Controlla l’indirizzo e la rete.
error_server_wrong_password = Il server ha rifiutato il nome utente o la password dell’URL.
error_server_not_initialised = Il server non è inizializzato per Custom Puzzle. Chi lo gestisce deve eseguire «server init».
error_server_blocked = Il server ha bloccato questa rete dopo troppe connessioni interrotte. Chiedi a chi lo gestisce di svuotare la cache degli host.
error_server_login_plugin = Il server richiede l’accesso con { $plugin }, che questa app non supporta. Chiedi a chi lo gestisce di usare caching_sha2_password o mysql_native_password.
error_server_certificate = Impossibile verificare il certificato del server ({ $cause }). Chiedi il file di accesso a chi lo gestisce.
error_server_revoked = Chi gestisce il server ha revocato l’accesso a questo computer. Chiedi un nuovo file di accesso.
error_server_too_many_computers = Per ora il server non accetta altri computer. Chiedi a chi lo gestisce o riprova domani.
error_server_daily_limit = Questo computer ha già inviato tutto ciò che il server accetta in un giorno. Il resto partirà domani.
error_server_upgrade_app = Il server è troppo recente per questa app. Aggiorna Custom Puzzle.
error_server_upgrade_server = Il server è troppo vecchio per questa app. Chi lo gestisce deve eseguire di nuovo «server init».
error_server_failed = Il server ha segnalato un problema: { $cause }

error_account_name_taken = Questo nome è già registrato. Accedi o scegline un altro.
error_account_unknown = Nessun account ha questo nome. Controlla come l’hai scritto o registrati.
error_account_wrong_password = La password non è giusta. Riprova.
error_account_too_many_guesses = Troppe password sbagliate per questo account su questo computer. Aspetta un po’ e riprova.
error_account_password_length = Scegli una password da 8 a 200 caratteri.
error_account_login_ended = Il tuo accesso è scaduto. Accedi di nuovo.
error_account_bad_email = Non sembra un indirizzo e-mail. Correggilo o lascia vuoto il campo.

error_sudoku_not_found = Nessun sudoku trovato. Scrivi 81 caselle su una riga, o nove righe da nove, con 0 o . per quelle vuote.
error_sudoku_wrong_length =
    { $cells ->
        [one] La riga { $line } ha { $cells } casella, ma uno schema ne ha 81 e una sua riga 9.
       *[other] La riga { $line } ha { $cells } caselle, ma uno schema ne ha 81 e una sua riga 9.
    }
error_sudoku_short_grid =
    { $rows ->
        [one] La griglia che inizia alla riga { $line } ha { $rows } riga invece di 9.
       *[other] La griglia che inizia alla riga { $line } ha { $rows } righe invece di 9.
    }
error_sudoku_clash = I numeri iniziali sono in conflitto: { $house } ha due { $digit }.
error_sudoku_no_solution = Questo schema non ha soluzione. Controlla che sia stato copiato bene.
error_sudoku_several = Questo schema ha più soluzioni, quindi non si può risolvere ragionando. Forse manca un numero iniziale.
error_sudoku_full = Questa griglia è già piena: non c’è niente da risolvere.

error_quiz_empty = Questo file è vuoto.
error_quiz_too_large = Questo file è troppo grande: i limiti sono 50.000 domande e 20 MB, o 200 MB per una cartella di lavoro, un documento o una raccolta con le sue immagini.
error_quiz_unreadable = Impossibile leggere domande da questo file: { $cause }.
error_quiz_no_questions = Nessuna domanda utilizzabile. Ognuna deve avere un testo e una risposta segnata come giusta.
error_quiz_service_down = Open Trivia DB non risponde o ha inviato qualcosa di inatteso. Riprova più tardi.
error_quiz_rate_limited = Open Trivia DB accetta una richiesta ogni cinque secondi. Aspetta un attimo e riprova.
error_quiz_exhausted = Per ora Open Trivia DB non ha altre domande di questo tipo.
error_quiz_service_refused = Open Trivia DB ha rifiutato la richiesta (codice { $code }).

format_png = un’immagine PNG
format_webp = un’immagine WebP
format_heic = una foto HEIC
format_avif = un’immagine AVIF
format_gif = un’immagine GIF
format_bmp = un’immagine BMP
format_tiff = un’immagine TIFF
format_raw = un file RAW di fotocamera
format_jpegxl = un’immagine JPEG XL
format_jpeg2000 = un’immagine JPEG 2000
format_svg = un disegno SVG
format_pdf = un documento PDF
format_zip = un archivio ZIP
format_video = un video
format_webpage = una pagina web HTML
format_advice_copy = Usa una copia JPG. L’originale resta com’è.
format_advice_other = Scegli una foto JPG.
format_advice_export = Apri il file nella tua app di foto, vai su Esporta o Salva con nome e scegli JPG.
error_piece_count = Un puzzle ha da { $least } a { $most } pezzi.
error_photo_not_ready = La foto è ancora in preparazione. Riprova tra un attimo.
error_sudoku_letter_o = La riga { $line } ha la lettera O tra le caselle. Per una casella vuota, scrivi il numero 0 o un punto.
error_sudoku_tenth_row = La riga { $line } sarebbe la decima della griglia, che ne ha nove. Togli la riga di troppo.
error_quiz_too_many_pictures = Le immagini di questa raccolta occupano più di { $limit } MB, troppo per un solo file. Dividi la raccolta o esportala in CSV.
error_quiz_set_full = Una raccolta contiene al massimo { $most } domande.
error_quiz_question_too_long = Questo testo è troppo lungo per una domanda e non è stato salvato. Per aggiungerne tante insieme, usa «Incolla domande».
refusal_other_game = Questa mossa era per un’altra partita.
refusal_no_such_part = Questo non fa parte di questa partita.
refusal_not_in_this_game = Questa mossa non esiste in questo gioco.
refusal_nothing_to_undo = Non c’è niente da annullare o da ripetere.
refusal_used_up = Si può fare una volta sola.
error_gone_run = Questa partita non è più tra quelle in sospeso.
error_gone_player = Questa persona non risulta più su questo computer.
error_gone_photo = Questa immagine non c’è più. Scegline un’altra.
error_gone_pack = Questo pacchetto non c’è più.
error_gone_set = Questa raccolta di domande non c’è più.
error_gone_question = Questa domanda è cambiata o non c’è più. Riprova.
error_gone_file = Questo file non è più aperto. Sceglilo di nuovo.
error_gone_report = Questo resoconto non c’è più.
error_gone_guest = Questa persona non è più nella stanza.
error_gone_held = Questo risultato o messaggio non è più in attesa di invio.
error_gone_server = Questo server non si può più scegliere. Inseriscilo di nuovo.
error_needs_a_grown_up = Chiedi a una persona grande di farlo.
room_error_busy = Prima termina il gioco in corso nella stanza.
