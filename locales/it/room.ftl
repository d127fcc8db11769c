room_team_foxes = Volpi
room_team_owls = Gufi
room_team_otters = Lontre
room_team_bees = Api
room_team_whales = Balene
room_team_hares = Lepri
room_made_up_names = Tasso, Castoro, Cammello, Delfino, Aquila, Falco, Geco, Airone, Koala, Lemure, Lama, Lince, Alce, Panda, Pinguino, Tucano, Pettirosso, Riccio, Tigre, Zebra

room_error_stranger = Non sei ancora in questa stanza. Scrivi il tuo nome per entrare.
room_error_wrong_code = Non è il codice di questa stanza. Guarda lo schermo di chi ospita e riprova.
room_error_joins = Da qui stanno entrando troppe persone insieme. Riprova tra un attimo.
room_error_locked = Chi ospita ha bloccato la stanza. Chiedi di sbloccarla.
room_error_full = La stanza è piena: c’è posto per { $count } partecipanti.
room_error_name_taken = Qui qualcuno ha già questo nome. Aggiungi una lettera al tuo. Se eri tu, chiedi a chi ospita di farti rientrare.
room_error_name_in_use = Un’altra persona ha già questo nome.
room_error_removed = Chi ospita ti ha fatto uscire dalla stanza.
room_error_closed = La stanza è stata chiusa. Grazie per aver giocato!
room_error_screens = Hai aperto questa stanza troppe volte. Chiudi le altre schede.
room_error_too_fast = Troppe cose insieme. Aspetta un attimo e riprova.
room_error_too_large = Troppi dati da inviare: una stanza accetta { $limit } KB alla volta.
room_error_malformed = Qualcosa è andato storto in questa pagina. Ricaricala.
room_error_not_allowed = Ora non si può fare da qui.
room_error_host_elsewhere = La pagina di chi ospita si apre solo sul computer che gestisce la stanza, all’indirizzo che ha mostrato.
room_error_too_late = La risposta è arrivata troppo tardi.
room_error_pieces = In una stanza un puzzle ha al massimo { $count } pezzi.
room_error_photo = I partecipanti vedranno questa foto. Spunta la casella per consentirlo o scegli un’immagine dalla galleria.
room_error_port = Un altro programma sta usando la porta { $port }.
room_error_listen = Questo computer non è riuscito ad aprire una stanza: { $cause }.
room_error_wrong_address = Questo non è l’indirizzo della stanza. Usa quello sullo schermo di chi ospita.
room_error_other_site = Solo la pagina della stanza stessa può usarla.

room_join_title = Entra nella stanza
room_join_name = Il tuo nome
room_join_code = Il codice sullo schermo di chi ospita
room_join = Entra
room_unreachable = La pagina è caricata, ma la stanza non è raggiungibile. Controlla di essere sullo stesso Wi-Fi e disattiva la VPN o il Relay privato iCloud.
room_cannot_start = Questa pagina non si è avviata. Ricaricala. Se non basta, aggiorna il browser o usa un dispositivo più recente.
room_reconnecting = La stanza ora non è raggiungibile. Riprovo…
room_welcome = Ci sei!
room_waiting = Tra poco si comincia.
room_get_ready = Preparati
room_paused = Chi ospita ha messo in pausa
room_in_team = { $name } · { $team }
room_points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } punti
    }
room_answer_in = La tua risposta è arrivata.
room_time_up = Tempo scaduto.
room_void = Questa domanda non conta.
room_place = { $place }° posto
room_team_place = La tua squadra è in posizione { $place }.
room_race_time = Hai finito in { $time }.
room_race_over = La gara è finita
room_evening_points = I tuoi punti nelle gare finora: { $count }
room_result = Il tuo risultato: { $value }
room_choose_picture = Scegli un’immagine.
room_choose_level = Scegli un’immagine e una grandezza, poi premi Inizia.
room_error_held = Quel pezzo è in mano a un’altra persona.
