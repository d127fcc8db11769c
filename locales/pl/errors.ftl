error_no_player = Najpierw podaj, kto gra.
error_player_exists = Inny gracz na tym komputerze ma już takie imię.
error_no_picture = Najpierw wybierz obrazek.
error_too_plain = Zbyt wiele części tego obrazka wygląda tak samo, by zrobić z niego układankę. Wybierz inny.
error_cancelled = Pobieranie zostało anulowane.
error_message_length = Napisz wiadomość o długości od 1 do 5000 znaków.
error_file_too_large = Ten plik jest za duży: limit wynosi tu { $limit } MB.
error_no_files_here = Ta gra nie otwiera plików. Zdjęcia pasują do gier Custom Puzzle, Puzzle i Fragmenty.
error_storage = Nie udało się tego zapisać lub odczytać na tym komputerze: { $cause }.
error_internal = W Custom Puzzle coś poszło nie tak. Twoje gry są zachowane.
error_disk_full = Dysk jest pełny. Usuń trochę plików albo opróżnij kosz.
error_disk_read_only = Custom Puzzle nie może tam zapisywać. Sprawdź, czy dysk nie jest zablokowany lub tylko do odczytu i czy możesz zmieniać na nim pliki.
error_disk_failing = Dysk nie przyjął danych. Sprawdź, czy jest podłączony i ma wolne miejsce. Jeśli to się powtarza, może się psuć.
error_shelf_full = Nie ma już miejsca na kolejne niedokończone gry tego rodzaju. Najpierw dokończ lub usuń jedną z nich.
error_picture_missing = Brakuje obrazka z twojej zapisanej gry, więc nie można grać dalej. Upuść tu ponownie to samo zdjęcie, aby ją odzyskać.
error_name_empty = Wpisz swoje imię.
error_name_too_long = To imię jest trochę za długie. Użyj najwyżej 24 znaków.
error_name_control = Imię nie może zawierać tabulatorów, znaków nowego wiersza ani innych znaków sterujących.
error_photo_wrong_format = Ten plik to { $format }, a tutaj potrzebny jest JPG. { $advice }
error_photo_not_a_picture = Ten plik to nie JPG ani żaden inny znany format obrazu. Wybierz zdjęcie JPG.
error_photo_empty = Ten plik jest pusty. Jeśli wciąż się kopiuje lub pobiera, poczekaj i spróbuj ponownie.
error_photo_unreadable = Nie udało się odczytać tego pliku: { $cause }. Sprawdź, czy nadal istnieje i czy możesz go otworzyć.
error_photo_incomplete = To zdjęcie jest niepełne: plik jest ucięty. Skopiuj je lub pobierz ponownie.
error_photo_damaged = Ten obrazek jest uszkodzony i nie da się go pokazać ({ $cause }). Wybierz inny.
error_photo_folder = To jest folder. Otwórz go i wybierz z niego jeden plik.
error_photo_several = To było kilka plików. Upuszczaj je po jednym.
error_photo_web_address = To adres internetowy, a nie plik. Najpierw zapisz plik na tym komputerze.
error_photo_too_many_pixels = To zdjęcie ma { $megapixels } Mpx, a limit to 250. Wyeksportuj mniejszą kopię.
error_photo_too_many_to_hold = Ten obrazek ma { $megapixels } Mpx. Obraz tego typu musi w całości zmieścić się w pamięci, więc limit to { $limit }. Wyeksportuj mniejszą kopię albo nieprogresywny JPG.
error_photo_too_large = Ten plik ma { $megabytes } MB, a limit to 200 MB. Wyeksportuj mniejszą kopię.
error_pack_damaged = Ten pakiet jest uszkodzony: { $cause }.
error_pack_too_large = Ten pakiet jest za duży: limit to 32 MB, przed rozpakowaniem i po nim.
error_pack_newer = Ten pakiet ma format { $format }, z nowszej wersji Custom Puzzle. Zaktualizuj aplikację, aby zagrać.
error_pack_escaping_path = Ten pakiet zawiera ścieżkę prowadzącą poza niego ({ $path }), więc nie został otwarty.
error_pack_manifest = Manifest tego pakietu jest nieprawidłowy: { $cause }.
error_pack_picture = Nie można użyć obrazka z tego pakietu. { $problem }
refusal_paused = Gra jest wstrzymana.
refusal_over = Ta gra już się skończyła.
refusal_not_now = Ten ruch nie jest teraz możliwy.
refusal_given = To cyfra początkowa, nie można jej zmienić.
error_server_not_set = Nie ustawiono serwera rankingu. Dodaj go w ustawieniach.
error_server_bad_url = Tego adresu URL serwera nie da się użyć: { $cause }. Powinien wyglądać tak: mysql://user:password@host/database.
error_server_bad_join_file = Nie można użyć tego pliku zaproszenia: { $cause }. Poproś właściciela serwera o nowy.
error_server_needs_consent = Ten adres URL wyłącza sprawdzanie certyfikatu serwera. Aby go użyć, zgódź się na to w ustawieniach.
error_server_keyring_locked = Systemowy pęk kluczy nie podał hasła do serwera. Odblokuj go albo wpisz ponownie cały adres URL.
error_server_unreachable = Nie można połączyć się z serwerem. Sprawdź adres i sieć.
error_server_wrong_password = Serwer odrzucił nazwę użytkownika lub hasło z adresu URL.
error_server_not_initialised = Serwer nie jest przygotowany dla Custom Puzzle. Jego właściciel musi uruchomić „server init”.
error_server_blocked = Serwer zablokował tę sieć po zbyt wielu zerwanych połączeniach. Poproś jego właściciela o wyczyszczenie pamięci podręcznej hostów.
error_server_login_plugin = Serwer wymaga logowania przez { $plugin }, czego ta aplikacja nie obsługuje. Poproś jego właściciela o użycie caching_sha2_password lub mysql_native_password.
error_server_certificate = Nie udało się zweryfikować certyfikatu serwera ({ $cause }). Poproś jego właściciela o plik zaproszenia.
error_server_revoked = Właściciel serwera odebrał dostęp temu komputerowi. Poproś go o nowy plik zaproszenia.
error_server_too_many_computers = Serwer na razie nie przyjmuje kolejnych komputerów. Zapytaj jego właściciela albo spróbuj jutro.
error_server_daily_limit = Ten komputer wysłał już tyle, ile serwer przyjmuje w ciągu dnia. Reszta zostanie wysłana jutro.
error_server_upgrade_app = Serwer jest za nowy dla tej aplikacji. Zaktualizuj Custom Puzzle.
error_server_upgrade_server = Serwer jest za stary dla tej aplikacji. Jego właściciel musi ponownie uruchomić „server init”.
error_server_failed = Serwer zgłosił problem: { $cause }
error_account_name_taken = To imię jest już zarejestrowane. Zaloguj się albo wybierz inne.
error_account_unknown = Nie ma konta o takiej nazwie. Sprawdź pisownię albo się zarejestruj.
error_account_wrong_password = To hasło jest nieprawidłowe. Spróbuj ponownie.
error_account_too_many_guesses = Na tym komputerze zbyt wiele razy podano błędne hasło do tego konta. Odczekaj chwilę i spróbuj ponownie.
error_account_password_length = Wybierz hasło o długości od 8 do 200 znaków.
error_account_login_ended = Twoje logowanie wygasło. Zaloguj się ponownie.
error_account_bad_email = To nie wygląda na adres e-mail. Popraw go albo zostaw puste pole.
error_sudoku_not_found = Nie znaleziono sudoku. Podaj 81 pól w jednej linii albo dziewięć wierszy po dziewięć, wpisując 0 lub . w puste pola.
error_sudoku_wrong_length = Linia { $line } ma { $cells ->
        [one] { $cells } pole
        [few] { $cells } pola
        [many] { $cells } pól
       *[other] { $cells } pól
    }, a łamigłówka ma ich 81, wiersz zaś 9.
error_sudoku_short_grid = Plansza zaczynająca się w linii { $line } ma { $rows ->
        [one] { $rows } wiersz
        [few] { $rows } wiersze
        [many] { $rows } wierszy
       *[other] { $rows } wierszy
    } zamiast 9.
error_sudoku_clash = Cyfry początkowe są sprzeczne: { $house } cyfra { $digit } występuje dwa razy.
error_sudoku_no_solution = Ta łamigłówka nie ma rozwiązania. Sprawdź, czy została dobrze przepisana.
error_sudoku_several = Ta łamigłówka ma kilka rozwiązań, więc nie da się jej rozwiązać logicznie. Może brakować cyfry początkowej.
error_sudoku_full = Ta plansza jest już pełna, więc nie ma czego rozwiązywać.
error_quiz_empty = Ten plik jest pusty.
error_quiz_too_large = Ten plik jest za duży: limity to 50 000 pytań i 20 MB, a dla skoroszytu, dokumentu lub zestawu z obrazkami 200 MB.
error_quiz_unreadable = Nie udało się odczytać pytań z tego pliku: { $cause }.
error_quiz_no_questions = Nie znaleziono pytań, których da się użyć. Każde musi mieć treść i odpowiedź oznaczoną jako poprawna.
error_quiz_service_down = Serwis Open Trivia DB jest niedostępny albo przysłał coś nieoczekiwanego. Spróbuj później.
error_quiz_rate_limited = Open Trivia DB pozwala na jedno zapytanie co pięć sekund. Poczekaj chwilę i spróbuj ponownie.
error_quiz_exhausted = Open Trivia DB nie ma teraz więcej takich pytań.
error_quiz_service_refused = Serwis Open Trivia DB odrzucił zapytanie (kod { $code }).
format_png = obraz PNG
format_webp = obraz WebP
format_heic = zdjęcie HEIC
format_avif = obraz AVIF
format_gif = obraz GIF
format_bmp = obraz BMP
format_tiff = obraz TIFF
format_raw = plik RAW z aparatu
format_jpegxl = obraz JPEG XL
format_jpeg2000 = obraz JPEG 2000
format_svg = rysunek SVG
format_pdf = dokument PDF
format_zip = archiwum ZIP
format_video = film
format_webpage = strona internetowa HTML
format_advice_copy = Użyj kopii JPG. Oryginał pozostanie bez zmian.
format_advice_other = Wybierz zdjęcie JPG.
format_advice_export = Otwórz plik w aplikacji do zdjęć, wybierz „Eksportuj” lub „Zapisz jako”, a potem JPG.
error_piece_count = Puzzle mają od { $least } do { $most } elementów.
error_photo_not_ready = Zdjęcie jest jeszcze przygotowywane. Spróbuj za chwilę.
error_sudoku_letter_o = W linii { $line } jest litera O. W puste pole wpisz cyfrę 0 albo kropkę.
error_sudoku_tenth_row = Linia { $line } to dziesiąty wiersz, a plansza ma ich dziewięć. Usuń zbędny wiersz.
error_quiz_too_many_pictures = Obrazki tego zestawu zajmują ponad { $limit } MB, a to za dużo na jeden plik. Podziel zestaw albo wyeksportuj go jako CSV.
error_quiz_set_full = Zestaw mieści najwyżej { $most ->
        [one] { $most } pytanie
        [few] { $most } pytania
        [many] { $most } pytań
       *[other] { $most } pytań
    }.
error_quiz_question_too_long = Ten tekst jest o wiele za długi na jedno pytanie i nie został zapisany. Aby dodać wiele pytań naraz, użyj „Wklej pytania”.
refusal_other_game = Ten ruch dotyczył innej gry.
refusal_no_such_part = To nie jest część tej gry.
refusal_not_in_this_game = W tej grze nie ma takiego ruchu.
refusal_nothing_to_undo = Nie ma czego cofnąć ani ponowić.
refusal_used_up = Można to zrobić tylko raz.
error_gone_run = Tej gry nie ma już wśród niedokończonych.
error_gone_player = Tego gracza nie ma już na tym komputerze.
error_gone_photo = Tego obrazka już nie ma. Wybierz inny.
error_gone_pack = Tego pakietu już nie ma.
error_gone_set = Tego zestawu pytań już nie ma.
error_gone_question = To pytanie się zmieniło albo już go nie ma. Spróbuj ponownie.
error_gone_file = Ten plik nie jest już otwarty. Wybierz go ponownie.
error_gone_report = Tego raportu już nie ma.
error_gone_guest = Tego gościa nie ma już w pokoju.
error_gone_held = Ten wynik lub ta wiadomość nie czeka już na wysłanie.
error_gone_server = Tego serwera nie można już wybrać. Wpisz go ponownie.
error_needs_a_grown_up = Poproś o to kogoś dorosłego.
room_error_busy = Najpierw zakończ grę, która trwa w pokoju.
