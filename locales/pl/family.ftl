album_title = Album rodzinny
album_note = Każdy gracz na tym komputerze znajdzie te zdjęcia w galerii. Pozostałe zdjęcia zostają u swojego gracza.
album_empty = Nic jeszcze nie udostępniono.
album_own = Twoje ostatnie zdjęcia: wybierz jedno, aby je udostępnić
album_photo = Zdjęcie rodzinne { $number }
album_share = Udostępnij ostatnie zdjęcie { $number }
album_take_out = Wyjmij zdjęcie rodzinne { $number } z albumu
error_album_full = Album mieści { $count ->
        [one] { $count } zdjęcie
        [few] { $count } zdjęcia
        [many] { $count } zdjęć
       *[other] { $count } zdjęć
    }. Najpierw wyjmij jedno.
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
