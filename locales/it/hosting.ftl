room_title = Gioca in gruppo
room_lead = Ognuno gioca dal suo telefono, tablet o portatile: senza installare nulla, senza account e senza internet.
room_open = Apri una stanza
room_open_note = I partecipanti devono essere sulla stessa rete di questo computer.
room_is_open = C’è una stanza aperta
room_close = Chiudi la stanza
room_close_cost = Tutti escono e perdono le partite in sospeso e i punti delle gare. I resoconti restano.
room_keep_open = Lasciala aperta
room_may_sleep = Impossibile tenere attivo questo computer. Disattiva la sospensione finché la stanza è aperta.
trouble_room = Ora non si può salvare la stanza. { $cause } Puoi continuare a giocare: il salvataggio riprenderà da solo.
notice_room_not_resumed = Impossibile riprendere la stanza che era aperta. { $cause } «Gioca in gruppo» la riapre.
file_room = La stanza aperta
file_report = Il resoconto di una stanza

room_invite = Come entrare
room_scan = Inquadra il codice o vai su
room_code = Codice
room_qr = Codice QR dell’indirizzo della stanza
room_address = Indirizzo da mostrare
room_address_on = { $address } ({ $network })
room_no_network = Questo indirizzo funziona solo su questo computer. Collegalo a una rete o scegli un altro indirizzo.
room_help = Nessuno riesce a entrare?
room_help_network = <strong>Un’altra rete.</strong> I telefoni devono usare lo stesso Wi-Fi di questo computer, non i dati mobili o una rete ospiti.
room_help_isolation = <strong>La rete separa i dispositivi (isolamento dei client).</strong> Il Wi-Fi delle scuole e degli ospiti spesso impedisce ai dispositivi di comunicare. Collega questo computer e i telefoni all’hotspot di un telefono.
room_help_firewall = <strong>Il firewall.</strong> Consenti a Custom Puzzle le connessioni in entrata. Su Windows, imposta anche la rete come Privata.
room_help_address = <strong>L’indirizzo sbagliato.</strong> Con una VPN o una macchina virtuale questo computer ne ha più di uno. Scegline un altro in Opzioni.

room_guests =
    { $count ->
        [0] Non c’è ancora nessuno
        [one] { $count } partecipante
       *[other] { $count } partecipanti
    }
room_guest = Partecipante
room_guest_away = assente
room_guest_name = Nome
room_rename = Rinomina
room_extra_time = Tempo doppio per ogni domanda
room_readmit = Fai rientrare
room_readmit_note = Per un telefono che ha dimenticato chi era: la prossima persona che scrive quel nome ne riprende posto e punti.
room_readmitted = Ora può rientrare scrivendo il suo nome.
room_remove = Rimuovi dalla stanza
room_options = Opzioni
room_lock = Blocca la stanza, così non entra più nessuno
room_locked = Bloccata
room_use_made_up_names = Mostra nomi di fantasia
room_made_up_note = Nei resoconti restano i nomi che sono stati scritti.
room_share_results = Invia i risultati del gioco libero alla classifica condivisa

room_activity = A cosa giocare
room_quiz = Quiz dal vivo
room_quiz_about = Tutti hanno la stessa domanda nello stesso momento.
room_lesson = Lezione
room_lesson_about = Ognuno risponde alle domande con i suoi tempi.
room_race = Gara
room_race_about = Tutti hanno lo stesso puzzle e vince chi finisce prima.
room_free_play = Gioco libero
room_free_play_about = Ognuno gioca a ciò che vuole, con le immagini e le domande incluse.
room_free_play_on = Ognuno sta giocando sul suo schermo.
room_most_questions = In una stanza si fanno al massimo { $count } domande per volta.
room_teams = Squadre
room_no_teams = Nessuna
room_speed_bonus = Più punti a chi risponde prima
room_race_game = Gioco
room_race_level = Livello
room_about_pieces = Circa { $count } pezzi
room_show_photo = I partecipanti possono vedere questa foto, così come appare qui
room_whole_photo = Usa tutta la foto, non solo la parte inquadrata
room_host = Chi ospita
room_race_host = Gareggio anch’io, su questo schermo
room_race_easier = Rendila più facile per qualcuno
room_race_easier_level = Il loro livello
room_start = Inizia

room_answered =
    { $count ->
        [one] { $count } su { $guests } ha risposto
       *[other] { $count } su { $guests } hanno risposto
    }
room_votes = Scelta da { $count }
room_reveal = Svela
room_next = Avanti
room_to_podium = Podio
room_pause = Pausa
room_resume = Riprendi
room_make_void = Annulla la domanda
room_finish = Termina ora
room_finish_cost = Finisce per tutti, così com’è adesso.
room_carry_on = Continua
room_back = Torna alla stanza
room_podium = Podio
room_everybody = Tutti
room_evening = Le gare finora
room_points_heading = Punti
room_progress = Avanzamento

room_report = Resoconto
room_reports = Resoconti
room_no_reports = Ogni quiz dal vivo e ogni lezione lasciano qui un resoconto.
room_report_facts =
    { $count ->
        [one] { $date } · { $count } studente
       *[other] { $date } · { $count } studenti
    }
room_report_warning = Il resoconto mostra le risposte e gli errori di ogni studente. Il proiettore è spento?
room_report_show = Mostra il resoconto
room_report_empty = Non ci sono ancora risposte.
room_report_export = Salva come CSV
room_report_saved = Il resoconto è stato salvato.
room_report_delete = Elimina il resoconto
room_report_hardest = Domande, dalla più difficile
room_report_pupils = Studenti
room_report_number = N.
room_report_question = Domanda
room_report_name = Nome
room_report_right = Giuste
room_report_asked = Domande
room_report_share = { $right } su { $count }
room_mark_right = giusta
room_mark_wrong = sbagliata
room_mark_unanswered = senza risposta
room_mark_not_asked = non posta

room_jigsaw = Un solo puzzle
room_jigsaw_about = Si lavora insieme sullo stesso tavolo, e puoi farlo anche tu. Un puzzle non finito resta tra le tue partite in sospeso per un’altra sera.
room_jigsaw_which = Puzzle
room_jigsaw_unranked = Hai iniziato questo puzzle per conto tuo. Una volta condiviso, il suo tempo non va in nessuna classifica.
room_jigsaw_shelve = Metti da parte
room_builders = Incastri per persona
room_joins_heading = Incastri

quitting_title = Uscire da Custom Puzzle?
quitting_quit = Esci
quitting_room = Nella stanza ci sono ospiti. Si ferma finché l’app è chiusa, e puoi riprenderla entro 12 ore.
quitting_unsaved = Le ultime partite, risposte o modifiche non sono salvate e andrebbero perse. { $cause }
quitting_save_report = Salva il resoconto altrove
quitting_saved = Il resoconto è stato salvato.
quitting_left_title = Una stanza è rimasta aperta
quitting_left_room = Riaprirla con lo stesso codice? Sarà raggiungibile sulla rete in cui si trova ora questo computer.
quitting_resume = Riaprila
