photos_title = Zdjęcia
photos_all = Wszystkie zdjęcia
photos_surprise = Zaskocz mnie
photos_add = Dodaj zdjęcia
photos_add_folder = Dodaj folder
photos_empty = Nie ma jeszcze zdjęć. Upuść tu kilka albo cały folder.
photos_note = Zaznacz zdjęcia, aby je układać, udostępnić lub usunąć. Inni gracze na tym komputerze widzą tylko te udostępnione, dokładnie tak, jak wyglądają tutaj.
photos_size =
    { $count ->
        [one] { $count } zdjęcie · { $megabytes } MB na tym komputerze
        [few] { $count } zdjęcia · { $megabytes } MB na tym komputerze
        [many] { $count } zdjęć · { $megabytes } MB na tym komputerze
       *[other] { $count } zdjęć · { $megabytes } MB na tym komputerze
    }
photos_full = Biblioteka jest pełna (liczba zdjęć: { $count }). Najpierw usuń kilka.
photos_shared = Udostępnione
photos_shared_photo = Udostępnione zdjęcie
photos_private_photo = Prywatne zdjęcie
photos_selected = Zaznaczone: { $count }
photos_select_all = Zaznacz wszystkie
photos_use = Ułóż to zdjęcie
photos_share = Udostępnij rodzinie
photos_make_private = Ustaw jako prywatne
photos_remove = Usuń
photos_undo = Cofnij
photos_removed =
    { $count ->
        [one] Usunięto { $count } zdjęcie.
        [few] Usunięto { $count } zdjęcia.
        [many] Usunięto { $count } zdjęć.
       *[other] Usunięto { $count } zdjęć.
    }
photos_share_which = Co udostępnić rodzinie?
photos_share_part = Wybrany kadr
photos_share_whole = Całe zdjęcie

photos_arriving = Dodawanie zdjęć: { $done } z { $count }
photos_added =
    { $count ->
        [one] Dodano { $count } zdjęcie.
        [few] Dodano { $count } zdjęcia.
        [many] Dodano { $count } zdjęć.
       *[other] Dodano { $count } zdjęć.
    }
photos_repeats =
    { $count ->
        [one] { $count } już tu było.
        [few] { $count } już tu były.
        [many] { $count } już tu było.
       *[other] { $count } już tu było.
    }
photos_unread =
    { $count ->
        [one] Nie udało się dodać { $count } pliku
        [few] Nie udało się dodać { $count } plików
        [many] Nie udało się dodać { $count } plików
       *[other] Nie udało się dodać { $count } plików
    }

cause_photo_scrambled = brakuje części danych albo są one pomieszane
error_photo_rare_kind = Ten obrazek zapisano w sposób, którego nie da się tu odczytać. Otwórz plik w aplikacji do zdjęć, wybierz „Eksportuj” lub „Zapisz jako”, a potem JPG.
error_photo_left_out = Ten plik to { $format }, a ta kopia Custom Puzzle nie obsługuje tego formatu. Otwórz plik w aplikacji do zdjęć, wybierz „Eksportuj” lub „Zapisz jako”, a potem JPG.

passing_file_holds = W pliku będzie cały ten obrazek, twoje imię i twój czas.
passing_next_sees = Ta osoba zobaczy cały ten obrazek.
passing_save = Zapisz plik
passing_from = { $title }, od: { $name }
passing_tally =
    { $points ->
        [one] { $moves }, { $points } punkt
        [few] { $moves }, { $points } punkty
        [many] { $moves }, { $points } punktów
       *[other] { $moves }, { $points } punktów
    }
