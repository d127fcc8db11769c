album_title = Album rodzinny
album_photo = Zdjęcie rodzinne { $number }
young_label = Mały gracz
young_note = Gracz z awatarem uruchamia gry samymi obrazkami, nie widzi zegarów, nie ma dostępu do ustawień i nie może niczego usunąć.
young_none = Bez awatara
young_grown_ups = Dorośli
young_sum = Ile to jest { $first } × { $second }?
young_wrong = To nie ten wynik.
young_size = Rozmiar
young_well_done = Brawo!
progress_title = Moje postępy
progress_note = { $name } – wyniki na tym komputerze.
progress_streak = Dni z rzędu
progress_longest = Najdłuższa seria
progress_days =
    { $count ->
        [one] { $count } dzień
        [few] { $count } dni
        [many] { $count } dni
       *[other] { $count } dni
    }
progress_empty = Ukończ grę, a pojawi się tutaj.
progress_plot = Ostatnie wyniki ({ $count }), od { $first } do { $last }. Im wyżej na wykresie, tym lepiej.
progress_trend = Postępy
