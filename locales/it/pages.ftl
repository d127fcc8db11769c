### One HTML file that plays anywhere: a puzzle as a gift, or homework.

page_save = Salva come pagina
page_link_title = Come si invia?
page_link = Allega il file a un’e-mail o a un messaggio. iPhone e iPad ne mostrano solo l’anteprima, quindi serve un link: caricalo sulla piattaforma della tua scuola, oppure rinominalo index.html e mettilo su uno spazio web gratuito. Chiunque abbia il link può aprirlo.
# Shown where a preview runs no scripts.
page_note_title = Qui dentro c’è un gioco
page_note = In questa anteprima non funziona. Salva il file e aprilo in un browser come Firefox, Chrome, Edge o Safari. Su iPhone o iPad, chiedi un link a chi te l’ha mandato.
# The button that leads from the game back to the card or the homework's first screen.
page_front = Copertina
page_start_again = Ricomincia
page_start_again_cost = Quello che è stato fatto finora in questa pagina andrà perso.
page_too_large = Una pagina può contenere fino a { $limit } MB. Usa meno immagini.
page_unreadable = Impossibile aprire questa pagina. { $cause }
page_damaged = È danneggiata o incompleta. Fattela rimandare.

## A gift

gift_title = Regala
gift_about = Un solo file per giocare nel browser, senza app e senza internet.
gift_holds = Il regalo contiene solo questa immagine, senza data né luogo.
gift_size = Grandezza
gift_greeting = Dedica in copertina
gift_message = Messaggio finale
gift_surprise = È una sorpresa, non un segreto: chiunque abbia il file può scoprirla.
gift_mystery = Mistero: nascondi l’immagine fino alla fine
gift_preview = Anteprima
# The name of its file.
gift_file = Un puzzle per te
gift_saved = Il regalo è stato salvato. Manda il file a chi deve riceverlo.
gift_too_long = La dedica può avere fino a { $greeting } caratteri, il messaggio fino a { $text }.
gift_for_you = Un puzzle per te
gift_lead = { $game }, apposta per te.
gift_lead_mystery = { $game }, apposta per te. Risolvi il puzzle per vedere l’immagine.
gift_open = Apri
gift_picture = L’immagine completa
jigsaw_about = Circa { $count } pezzi

## Homework

homework_about = Gli studenti aprono un file nel browser, rispondono alle domande e ti mandano un breve codice. Incolla i codici in «Resoconti».
homework_is_practice = Le risposte giuste sono dentro la pagina, quindi va bene per esercitarsi, non per le verifiche.
homework_saved = Il compito è stato salvato. Manda il file ai tuoi studenti.
homework_too_long = Un compito può avere fino a { $count } domande. Copia la raccolta e accorcia la copia.
homework_lead = { $count ->
    [one] Una domanda. Alla fine riceverai un codice per l’insegnante.
   *[other] { $count } domande. Alla fine riceverai un codice per l’insegnante.
}
homework_name = Il tuo nome e cognome
homework_begin = Inizia
homework_hand_in = Per consegnare, manda questo codice all’insegnante.
homework_copy = Copia il codice
homework_copied = Il codice è stato copiato. Incollalo in un messaggio per l’insegnante.
homework_save_code = Salva come file
homework_collect = Ritira i compiti
homework_codes = Codici degli studenti
homework_codes_hint = Incolla un testo che li contenga, anche un’intera chat. Oppure trascina i loro file su questa finestra.
homework_mark = Correggi
homework_filed = { $count ->
    [one] Un compito è stato corretto e archiviato in «{ $title }».
   *[other] { $count } compiti sono stati corretti e archiviati in «{ $title }».
}
homework_again = Più di una consegna: { $names }. Il resoconto mostra tutti i tentativi, ma vale il primo.
homework_repeated = Compiti già ritirati, contati una volta sola: { $names }.
homework_unknown = Per un compito che non è su questo computer: { $names }. Trascina la pagina di quel compito su questa finestra, poi ritiralo di nuovo.
homework_damaged = Codici danneggiati o incompleti: { $codes }. Fatteli rimandare.
homework_no_codes = In questo testo non c’è nessun codice. Ogni codice inizia con CP1-.
homework_too_many = Un compito accetta fino a { $count } consegne.
file_homework = Il file di un compito
file_homework_remedy = Trascina la sua pagina su questa finestra per ritirarne di nuovo i codici.
