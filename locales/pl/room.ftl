room_team_foxes = Lisy
room_team_owls = Sowy
room_team_otters = Wydry
room_team_bees = Pszczoły
room_team_whales = Wieloryby
room_team_hares = Zające
room_made_up_names = Borsuk, Bóbr, Wielbłąd, Delfin, Orzeł, Sokół, Gekon, Czapla, Koala, Lemur, Alpaka, Ryś, Łoś, Panda, Pingwin, Maskonur, Rudzik, Foka, Tygrys, Zebra
room_error_stranger = Nie ma cię jeszcze w tym pokoju. Wpisz swoje imię, aby dołączyć.
room_error_wrong_code = To nie jest kod tego pokoju. Spójrz na ekran gospodarza i spróbuj ponownie.
room_error_joins = Za dużo osób dołącza stąd naraz. Spróbuj za chwilę.
room_error_locked = Pokój jest zablokowany. Poproś gospodarza o odblokowanie.
room_error_full = Pokój jest pełny: mieści { $count } gości.
room_error_name_taken = Ktoś ma tu już takie imię. Dodaj literę do swojego. Jeśli to ty, poproś gospodarza o ponowne wpuszczenie.
room_error_name_in_use = Inny gość ma już takie imię.
room_error_removed = Gospodarz usunął cię z pokoju.
room_error_closed = Pokój został zamknięty. Dziękujemy za grę!
room_error_screens = Masz ten pokój otwarty zbyt wiele razy. Zamknij jego pozostałe karty.
room_error_too_fast = To było za dużo naraz. Poczekaj chwilę i spróbuj ponownie.
room_error_too_large = To za dużo do wysłania: pokój przyjmuje naraz { $limit } KB.
room_error_malformed = Na tej stronie coś poszło nie tak. Wczytaj ją ponownie.
room_error_not_allowed = Nie da się teraz tego stąd zrobić.
room_error_host_elsewhere = Strona gospodarza otwiera się tylko na komputerze, na którym działa pokój, pod podanym tam adresem.
room_error_too_late = Ta odpowiedź przyszła za późno.
room_error_pieces = Puzzle w pokoju mają najwyżej { $count ->
        [one] { $count } element
        [few] { $count } elementy
        [many] { $count } elementów
       *[other] { $count } elementów
    }.
room_error_photo = Goście zobaczą to zdjęcie. Zaznacz pole, aby na to pozwolić, albo wybierz obrazek z galerii.
room_error_port = Inny program używa portu { $port }.
room_error_listen = Ten komputer nie mógł otworzyć pokoju: { $cause }.
room_error_wrong_address = To nie jest adres pokoju. Użyj tego z ekranu gospodarza.
room_error_other_site = Z pokoju może korzystać tylko jego własna strona.
room_join_title = Dołącz do pokoju
room_join_name = Twoje imię
room_join_code = Kod z ekranu gospodarza
room_join = Dołącz
room_unreachable = Strona się wczytała, ale nie może połączyć się z gospodarzem. Sprawdź, czy jesteś w tej samej sieci Wi-Fi, i wyłącz VPN lub Przekazywanie prywatne iCloud.
room_cannot_start = Nie udało się uruchomić tej strony. Odśwież ją. Jeśli to nie pomoże, zaktualizuj przeglądarkę lub użyj nowszego urządzenia.
room_reconnecting = Chwilowo nie można połączyć się z gospodarzem. Kolejna próba…
room_welcome = Jesteś w grze!
room_waiting = Gospodarz zaraz zacznie.
room_get_ready = Przygotuj się
room_paused = Gospodarz wstrzymał grę
room_in_team = { $name } · { $team }
room_points =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
        [many] { $count } punktów
       *[other] { $count } punktów
    }
room_answer_in = Twoja odpowiedź dotarła.
room_time_up = Czas minął.
room_void = To pytanie się nie liczy.
room_place = Miejsce { $place }
room_team_place = Twoja drużyna zajmuje { $place }. miejsce.
room_race_time = Twój czas to { $time }.
room_race_over = Wyścig zakończony
room_evening_points = Twoje punkty z dotychczasowych wyścigów: { $count }
room_result = Twój wynik: { $value }
room_choose_picture = Wybierz obrazek.
room_choose_level = Wybierz obrazek i rozmiar, a potem naciśnij „Start”.
room_error_held = Ten element trzyma teraz ktoś inny.
