feedback_from = Da: { $name } { $email }

delivery_unsaved = In attesa di entrare in classifica…
delivery_local = Salvato su questo computer.
delivery_waiting = Salvato su questo computer, in attesa di essere inviato al server.
delivery_needs_login = Salvato su questo computer. Per inviarlo, accedi di nuovo al suo account, o registra quel nome se questo server non lo conosce.
delivery_sent = Salvato su questo computer e sul server.
delivery_rejected = Salvato su questo computer. Il server non l’ha accettato: { $reason }.
rejection_out_of_range = il risultato è fuori dai limiti
rejection_other_server = era destinato a chi gestisce un altro server

held_result = { $game }, { $board }: { $value } di { $name }, { $time }
held_feedback = Commento di { $name }, { $time }

cause_init_running = un altro «server init» è ancora in corso
cause_odd_stored_password = la password in player_logins ha caratteri diversi da lettere, cifre e trattini
cause_url_scheme = non inizia con mysql://
cause_url_password = in una password #, / e ? vanno scritti come %23, %2F e %3F
cause_url_no_user = manca l’utente o l’host
cause_url_database = il nome di un database ha fino a 64 lettere, cifre, trattini e trattini bassi
cause_url_ssl_mode = ssl-mode deve essere verify_identity, required, preferred o disabled
cause_url_files = qui non può indicare file; scegli il certificato a parte
cause_url_ssl_ca = il suo file ssl-ca non si può leggere
cause_url_options = le sole opzioni sono ssl-mode, ssl-ca e socket
cause_url_no_host = manca l’host
cause_certificate_private = il file contiene una chiave privata
cause_certificate_not_pem = il file non è un certificato PEM
cause_join_damaged = è danneggiato
cause_join_newer = viene da un Custom Puzzle più recente
cause_join_unreadable = { $path } non si può leggere come tale; tutti gli utenti di questo computer devono poterlo leggere
cause_download_hash = il download non corrisponde al suo hash
cause_join_other_file = è un altro tipo di file
cause_join_unverified = disattiva la verifica del certificato del server
cause_server_fixed = CUSTOM_PUZZLE_DATABASE_URL imposta il server, che quindi non si può cambiare qui
cause_server_setting = l’impostazione del server non si può leggere; inseriscila di nuovo nelle Impostazioni
cause_database_damaged = il database dei risultati è danneggiato
cause_database_newer = il database dei risultati viene da un Custom Puzzle più recente e resta com’è finché non aggiorni l’app
