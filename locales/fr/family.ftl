album_title = Album de famille
album_photo = Photo de famille { $number }
young_label = Profil enfant
young_note = Avec un avatar, l’enfant lance les jeux rien qu’avec des images, ne voit aucun chrono, n’accède pas aux paramètres et ne peut rien supprimer.
young_none = Pas d’avatar
young_grown_ups = Adultes
young_sum = Combien font { $first } × { $second } ?
young_wrong = Ce n’est pas ça.
young_size = Taille
young_well_done = Bravo !
progress_title = Mes progrès
progress_note = Résultats sur cet ordinateur : { $name }.
progress_streak = Jours d’affilée
progress_longest = Meilleure série
progress_days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
progress_empty = Terminez une partie, et elle apparaîtra ici.
progress_plot = Les { $count } derniers résultats, de { $first } à { $last }. Plus c’est haut, mieux c’est.
progress_trend = Progrès
