frame_app = App
frame_games = Giochi
frame_players = Giocatori
frame_players_tip = Giocatori e account
frame_help = Come si gioca
frame_more = Altro
frame_rankings = Classifiche
frame_settings = Impostazioni
frame_feedback = Commenti
frame_about = Informazioni
frame_shared_ranking = Classifica condivisa
frame_theme_is_system = Tema: di sistema
frame_theme_is_light = Tema: chiaro
frame_theme_is_dark = Tema: scuro

frame_choose_game = Scegli un gioco
frame_account = Account
frame_about_title = Informazioni su Custom Puzzle
frame_help_title = Come si gioca a { $game }
frame_not_found_title = Questo pezzo non va da nessuna parte
frame_not_found = A questo indirizzo non c’è nessuna pagina.
frame_home = Torna a Custom Puzzle

frame_in_progress = In corso

frame_who_is_playing = Chi gioca?
frame_continue = Continua
frame_rename_player = Rinomina { $name }
frame_remove_player = Rimuovi { $name }
frame_new_name = Nuovo nome
frame_rename = Rinomina
frame_new_player = Nuovo giocatore
frame_add_player = Aggiungi
frame_logged_in_as = Accesso eseguito come { $name }
frame_register_or_log_in = Registrati o accedi
frame_players_note = Ogni giocatore ha le sue partite salvate e le sue foto. Se lo rimuovi vengono eliminate, ma i risultati restano.
frame_switch_cost = Al ritorno troverai una nuova domanda e la partita verrà segnata «con aiuti».

frame_account_ready = Il tuo account è pronto e hai eseguito l’accesso.
frame_account_logged_in = Hai eseguito l’accesso.
frame_account_logged_out = Disconnessione eseguita.
frame_account_current = Accesso eseguito come <strong>{ $name }</strong>
frame_log_out = Esci
frame_account_on_server = L’account è facoltativo. Indica nelle classifiche che il nome è tuo ed è conservato sul server della classifica.
frame_account_on_computer = L’account è facoltativo. Indica nelle classifiche che il nome è tuo ed è conservato su questo computer, perché non c’è un server.
frame_account_is_local = Questo account esiste solo su questo computer, quindi il server riceve i tuoi risultati come ospite. Registrati per avere il nome anche lì.

frame_account_mode = Cosa vuoi fare?
frame_log_in = Accedi
frame_register = Registrati
frame_one_moment = Un attimo…
frame_name = Nome
frame_password = Password
frame_password_hint = Almeno 8 caratteri.
frame_email = Indirizzo e-mail (facoltativo)
frame_email_hint = Serve solo per risponderti.

frame_rankings_fetching = Carico le classifiche…
frame_rankings_game = Gioco
frame_rankings_board = Livello o puzzle

frame_rankings_show = Mostra
frame_rankings_shared = Condivisa
frame_rankings_local = Questo computer
frame_rankings_mine = I miei risultati
frame_rankings_period = Periodo
frame_rankings_today = Oggi
frame_rankings_week = Settimana
frame_rankings_all_time = Sempre

frame_history_empty = Qui non hai ancora risultati.
frame_history_export = Esporta tutti i miei risultati (CSV)
frame_history_exported = I tuoi risultati sono stati esportati.
frame_history_results = Risultati
frame_history_total = Totale
frame_history_best = Record

frame_history_played = Data

frame_history_kept = Stato
frame_history_shared = Condiviso
frame_history_waiting = In attesa
frame_history_not_sent = Non inviato
frame_history_here = Qui

frame_history_aided = con aiuti
frame_history_shorter = I tuoi progressi, dal risultato più vecchio; più bassa è la barra, meglio è. La più alta vale { $tallest }.
frame_history_taller = I tuoi progressi, dal risultato più vecchio; più alta è la barra, meglio è. La più alta vale { $tallest }.

frame_theme = Tema
frame_theme_system = Sistema
frame_theme_light = Chiaro
frame_theme_dark = Scuro
frame_zoom = Zoom
frame_zoom_percent = { $percent }%
frame_sounds = Attiva i suoni

frame_sync_offline_waiting = Offline, { $count } in attesa
frame_sync_offline = Offline
frame_sync_problem = Non sincronizzato
frame_sync_waiting = { $count } in attesa
frame_sync_held =
    { $count ->
        [one] { $count } non inviato
       *[other] { $count } non inviati
    }
frame_sync_unshared = { $count } da condividere
frame_sync_connecting = Connessione…
frame_sync_done = Sincronizzato
frame_sync_now = Sincronizza

frame_server_fixed = CUSTOM_PUZZLE_DATABASE_URL imposta il server: { $address }
frame_server_url = URL del server
frame_server_url_hint = Te lo dà chi gestisce il server. Se hai ricevuto un file di accesso, trascinalo su questa finestra.
frame_server_join_file = Apri un file di accesso
frame_server_certificate = Scegli un certificato
frame_server_certificate_chosen = Il certificato verrà usato quando salvi.
frame_server_unverified = Connetti anche se l’identità del server non si può verificare. Altre persone sulla rete potrebbero leggere o modificare ciò che viene inviato.
frame_server_disconnect = Disconnetti
frame_server_disconnected = Server disconnesso.
frame_server_test = Prova
frame_server_ready = Il server risponde ed è pronto.
frame_server_save = Salva
frame_server_saved = Salvato.
frame_outbox_held = Non inviati
frame_outbox_earlier =
    { $count ->
        [one] Questo computer ha { $count } risultato di prima del collegamento a questo server.
       *[other] Questo computer ha { $count } risultati di prima del collegamento a questo server.
    }
frame_outbox_keep = Tieni qui
frame_outbox_upload = Carica

frame_feedback_message = Messaggio
frame_feedback_send = Invia
frame_feedback_copy = Copia
frame_feedback_save = Salva in un file
frame_feedback_saved = Il messaggio è stato salvato.
frame_feedback_copied = Il messaggio è stato copiato.
frame_feedback_no_clipboard = Gli appunti non sono disponibili. Salva il messaggio.
frame_feedback_sending = In coda: il messaggio è in viaggio verso il server.
frame_feedback_sent = Inviato. Grazie per averci scritto!
frame_feedback_waiting = In attesa: il messaggio partirà quando il server sarà raggiungibile.
frame_feedback_no_server = Non c’è un server per la classifica, quindi non c’è nessuno a cui inviarlo. Puoi salvarlo o copiarlo e inoltrarlo tu.
frame_feedback_rejected = Il server non ha accettato il messaggio: { $reason }.
frame_feedback_recipient = Arriverà a chi gestisce il server della tua classifica, { $server }.

frame_about_version = Versione { $version }
frame_about_lead = Sei giochi per famiglie, classi e circoli. Niente pubblicità, tutto funziona offline e nessuna foto viene caricata online.
frame_about_licence_heading = Licenza
frame_about_licence = Software libero con licenza { $licence }.
frame_about_credits = Riconoscimenti
frame_about_art = Le immagini, i personaggi, i suoni e le domande incluse sono stati creati per questo progetto da modelli di IA.
frame_about_rabbit = I personaggi di Bianconiglio sono di Lewis Carroll.
frame_about_icons = Le icone sono di Lucide (licenza ISC).
frame_about_sudoku = La difficoltà del sudoku segue la scala di Sudoku Explainer.
frame_about_libraries = Realizzato con Rust, Tauri, Leptos e SeaORM. Il file installato THIRD-PARTY-NOTICES.txt elenca tutte le librerie.
frame_about_repository = Codice sorgente del progetto

frame_cancel = Annulla
frame_attach = Questo è l’account di { $name }
frame_attach_yes = { $name } conserva partite, foto e risultati, e prende il nome dell’account.
frame_attach_no = Altrimenti l’account sarà un giocatore a parte. Le partite e i risultati di { $name } restano in Giocatori.
frame_change_password = Cambia password
frame_old_password = Password attuale
frame_new_password = Nuova password
frame_password_changed = La password è stata cambiata. Sugli altri computer dovrai accedere di nuovo.

frame_server_unreached = { $address } ora non è raggiungibile, quindi resta il tuo server attuale.
frame_server_use_unreached = Cambia comunque
frame_outbox_resend = Invia di nuovo
frame_outbox_keep_result = Tienilo solo qui
frame_outbox_delete_message = Elimina il messaggio
frame_history_incomplete = Il server ora non risponde, quindi questi sono solo i risultati di questo computer.
frame_history_partly_aided = con aiuti; validi: { $points }
