notice_nothing_to_paste = W schowku nie ma obrazka.
notice_paused_drop = Gra jest wstrzymana. Wznów ją, aby otworzyć plik.
notice_no_browser = Nie udało się otworzyć przeglądarki. Adres to { $url }
notice_pack_installed = Pakiet „{ $title }” jest już w menu.
notice_set_kept = Zestaw „{ $title }” jest gotowy do gry.
notice_joined = Dołączono do wspólnego rankingu na serwerze { $address }.
notice_server_unreached = Serwer { $address } został zapisany, ale jest teraz niedostępny. Wyniki na niego poczekają.
notice_server_kept = Serwer { $address } jest teraz niedostępny, więc zostaje dotychczasowy. W ustawieniach możesz go mimo to zmienić.
notice_login_ended = Serwer nie przyjmuje już logowania konta { $name }: być może zmieniono hasło. Zaloguj się ponownie, aby wysyłać nowe wyniki.
trouble_saving = Zapisywanie nie jest teraz możliwe. { $cause } Możesz grać dalej, a zapisywanie wznowi się samo.
trouble_recording = Nowe wyniki czekają w twoich zapisanych grach i nie ma ich jeszcze w rankingu. { $cause }
file_damaged = { $what }: plik był uszkodzony. { $outcome } Uszkodzony plik zachowano jako { $path }
file_journal_missing = { $what }: zaginął plik z ruchami. { $outcome }
file_missing = { $what }: brakowało pliku. { $outcome }
file_newer = { $what } pochodzi z nowszej wersji Custom Puzzle i pozostaje bez zmian. Zaktualizuj aplikację, aby użyć tego pliku.
file_unreadable = { $what } nie daje się odczytać i pozostaje bez zmian. Sprawdź, czy możesz otworzyć { $path }
file_not_saved = { $reason } Wprowadzone teraz zmiany nie zostaną zapisane.
file_settings = Zapis ustawień
file_choices = Zapis ostatnich zdjęć i wyborów gracza { $name }
file_saved_game = Twoja zapisana gra „{ $game }”
file_results = Baza wyników
file_picture = Zapisane zdjęcie
file_pack = Pakiet do gry Fragmenty
file_named_pack = Pakiet „{ $title }”
file_question_set = Zestaw pytań
file_server = Ustawienie serwera
file_restored = Przywrócono ostatnią dobrą wersję.
file_lost = Nie było dobrej wersji do przywrócenia.
file_nothing_lost = Zapis odtworzono i żaden ruch nie przepadł.
file_moves_lost = Gra toczy się od ostatniego dobrego stanu, więc twoje ostatnie ruchy mogły przepaść.
file_results_restored = Przywrócono ostatnią kopię, więc może brakować wyników z ostatnich minut gry.
file_results_lost = Założono nową bazę, tylko z wynikami, które były jeszcze w zapisanych grach.
file_picture_remedy = Upuść tu ponownie to samo zdjęcie, aby je odzyskać wraz z niedokończonymi grami.
file_pack_remedy = Pakiet zniknął z menu: zaimportuj go lub pobierz ponownie. Jego wyniki są zachowane.
file_question_set_remedy = Zestaw zniknął z menu: zaimportuj go lub pobierz ponownie. Jego wyniki są zachowane.
file_server_remedy = Wpisz serwer ponownie w ustawieniach.
cause_no_home = nie ma folderu domowego; ustaw CUSTOM_PUZZLE_DATA_DIR
cause_set_newer = ten zestaw pytań pochodzi z nowszej wersji Custom Puzzle
cause_set_unreadable = nie da się odczytać tego zestawu pytań
picker_photos = Zdjęcia i obrazki
picker_packs = Pakiety do gry Fragmenty
picker_puzzles = { $game }
picker_questions = Zestawy pytań
picker_join_files = Pliki zaproszeń
picker_certificates = Certyfikaty
picker_all = Wszystkie pliki
untitled_question_set = Moje pytania
notice_unread_lines =
    { $count ->
        [one] Linia { $lines } nie jest częścią łamigłówki i została pominięta.
        [few] Te linie nie są częścią łamigłówki i zostały pominięte: { $lines }.
        [many] Te linie nie są częścią łamigłówki i zostały pominięte: { $lines }.
       *[other] Te linie nie są częścią łamigłówki i zostały pominięte: { $lines }.
    }
notice_many_unread_lines = Pominięto { $count ->
        [one] { $count } linię
        [few] { $count } linie
        [many] { $count } linii
       *[other] { $count } linii
    } spoza łamigłówki. Pierwsze to { $lines }.
file_older = { $what } pochodzi ze starszej wersji Custom Puzzle i na razie pozostaje bez zmian. Konwersja nastąpi przy następnym uruchomieniu aplikacji.
notice_not_upgraded = Nie udało się przekonwertować wszystkiego, co zapisała starsza wersja Custom Puzzle. { $cause } Nic nie przepadło, a przy następnym uruchomieniu aplikacja spróbuje ponownie.
file_steps_lost =
    { $count ->
        [one] Przepadł jeden krok, na przykład odpowiedź lub dołączenie gościa. Reszta toczy się dalej.
        [few] Przepadły { $count } kroki, na przykład odpowiedzi lub dołączenie gościa. Reszta toczy się dalej.
        [many] Przepadło { $count } kroków, na przykład odpowiedzi lub dołączenie gościa. Reszta toczy się dalej.
       *[other] Przepadło { $count } kroku, na przykład odpowiedzi lub dołączenie gościa. Reszta toczy się dalej.
    }
notice_results_keep_account = W rankingach wyniki tej osoby zostają pod nazwą jej konta: { $name }.
