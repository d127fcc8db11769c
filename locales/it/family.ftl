album_title = Album di famiglia
album_photo = Foto di famiglia { $number }

young_label = Modalità bambini
young_note = Chi ha un avatar avvia le partite solo con le immagini, non vede orologi e non può aprire le impostazioni né eliminare nulla.
young_none = Nessun avatar
young_grown_ups = Per i grandi
young_sum = Quanto fa { $first } × { $second }?
young_wrong = Non è giusto.
young_size = Grandezza
young_well_done = Ben fatto!

progress_title = I miei progressi
progress_note = I risultati di { $name } su questo computer.
progress_streak = Giorni di fila
progress_longest = Serie più lunga
progress_days =
    { $count ->
        [one] { $count } giorno
       *[other] { $count } giorni
    }
progress_empty = Finisci una partita e la vedrai qui.
progress_plot = Gli ultimi { $count } risultati, da { $first } a { $last }. Più in alto nel grafico è meglio.
progress_trend = Progressi
