album_title = Familienalbum
album_photo = Familienfoto { $number }
young_label = Kinderprofil
young_note = Mit einem Avatar startet ein Kind Spiele nur über Bilder, sieht keine Uhren, kommt nicht an die Einstellungen und kann nichts löschen.
young_none = Kein Avatar
young_grown_ups = Erwachsene
young_sum = Wie viel ist { $first } × { $second }?
young_wrong = Das stimmt nicht.
young_size = Größe
young_well_done = Gut gemacht!
progress_title = Mein Fortschritt
progress_note = Ergebnisse von { $name } auf diesem Computer.
progress_streak = Tage in Folge
progress_longest = Längste Serie
progress_days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
progress_empty = Spiel ein Spiel zu Ende, dann erscheint es hier.
progress_plot = Die letzten { $count } Ergebnisse, von { $first } bis { $last }. Weiter oben ist besser.
progress_trend = Fortschritt
