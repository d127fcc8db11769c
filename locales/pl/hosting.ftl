room_title = Grajmy razem
room_lead = Każdy gra na swoim telefonie, tablecie lub laptopie: bez instalacji, bez konta i bez internetu.
room_open = Otwórz pokój
room_open_note = Goście muszą być w tej samej sieci co ten komputer.
room_is_open = Pokój jest otwarty
room_close = Zamknij pokój
room_close_cost = Wszyscy opuszczą pokój, a ich niedokończone gry i punkty z wyścigów przepadną. Raporty zostaną.
room_keep_open = Zostaw otwarty
room_may_sleep = Nie udało się zablokować usypiania tego komputera. Wyłącz usypianie, dopóki pokój jest otwarty.
trouble_room = Nie można teraz zapisać pokoju. { $cause } Możesz grać dalej, a zapisywanie wznowi się samo.
notice_room_not_resumed = Nie udało się wznowić otwartego wcześniej pokoju. { $cause } Otworzysz go znowu przez „Grajmy razem”.
file_room = Otwarty pokój
file_report = Raport z pokoju
room_invite = Jak dołączyć
room_scan = Zeskanuj to albo wejdź na
room_code = Kod
room_qr = Kod QR z adresem pokoju
room_address = Pokazywany adres
room_address_on = { $address } ({ $network })
room_no_network = Ten adres działa tylko na tym komputerze. Podłącz go do sieci albo wybierz inny adres.
room_help = Nikt nie może dołączyć?
room_help_network = <strong>Inna sieć.</strong> Telefony muszą być w tej samej sieci Wi-Fi co ten komputer, a nie w sieci komórkowej ani w sieci dla gości.
room_help_isolation = <strong>Sieć rozdziela urządzenia (izolacja klientów).</strong> Sieci Wi-Fi w szkołach i sieci dla gości często nie pozwalają urządzeniom łączyć się ze sobą. Połącz ten komputer i telefony z hotspotem jednego z telefonów.
room_help_firewall = <strong>Zapora.</strong> Zezwól Custom Puzzle na połączenia przychodzące. W systemie Windows ustaw też sieć jako prywatną.
room_help_address = <strong>Zły adres.</strong> Przez VPN lub maszynę wirtualną ten komputer ma ich kilka. Wybierz inny w sekcji „Opcje”.
room_guests =
    { $count ->
        [0] Jeszcze nikt nie dołączył
        [one] { $count } gość
        [few] { $count } gości
        [many] { $count } gości
       *[other] { $count } gości
    }
room_guest = Gość
room_guest_away = poza grą
room_guest_name = Imię
room_rename = Zmień imię
room_extra_time = Dwa razy więcej czasu na pytanie
room_readmit = Wpuść ponownie
room_readmit_note = Gdy telefon zapomni swojego gościa: następna osoba, która wpisze to imię, przejmie jego miejsce i wynik.
room_readmitted = Ta osoba może teraz dołączyć ponownie, wpisując swoje imię.
room_remove = Usuń z pokoju
room_options = Opcje
room_lock = Zablokuj pokój, aby nikt nowy nie dołączył
room_locked = Zablokowany
room_use_made_up_names = Pokazuj wymyślone imiona
room_made_up_note = W raportach zostają wpisane imiona.
room_share_results = Wysyłaj wyniki z gry swobodnej do wspólnego rankingu
room_activity = W co gramy
room_quiz = Quiz na żywo
room_quiz_about = Wszyscy mają to samo pytanie w tej samej chwili.
room_lesson = Lekcja
room_lesson_about = Każdy odpowiada na pytania we własnym tempie.
room_race = Wyścig
room_race_about = Wszyscy dostają tę samą łamigłówkę, a wygrywa najszybsza osoba.
room_free_play = Gra swobodna
room_free_play_about = Każdy gra, w co chce, z wbudowanymi obrazkami i pytaniami.
room_free_play_on = Każdy gra na swoim ekranie.
room_most_questions = Pokój zadaje naraz najwyżej { $count ->
        [one] { $count } pytanie
        [few] { $count } pytania
        [many] { $count } pytań
       *[other] { $count } pytań
    }.
room_teams = Drużyny
room_no_teams = Brak
room_speed_bonus = Więcej punktów za szybszą odpowiedź
room_race_game = Gra
room_race_level = Poziom
room_about_pieces = Około { $count } elementów
room_show_photo = Goście mogą zobaczyć to zdjęcie tak, jak widać je tutaj
room_whole_photo = Użyj całego zdjęcia, a nie tylko wybranego kadru
room_host = Gospodarz
room_race_host = Ja też się ścigam, na tym ekranie
room_race_easier = Ułatw niektórym osobom
room_race_easier_level = Ich poziom
room_start = Start
room_answered = Odpowiedzi: { $count } z { $guests }
room_votes = Głosy: { $count }
room_reveal = Odkryj
room_next = Dalej
room_to_podium = Podium
room_pause = Pauza
room_resume = Wznów
room_make_void = Unieważnij to pytanie
room_finish = Zakończ teraz
room_finish_cost = Gra skończy się dla wszystkich z obecnym wynikiem.
room_carry_on = Graj dalej
room_back = Wróć do poczekalni
room_podium = Podium
room_everybody = Wszyscy
room_evening = Dotychczasowe wyścigi
room_points_heading = Punkty
room_progress = Postęp
room_report = Raport
room_reports = Raporty
room_no_reports = Po każdym quizie na żywo i każdej lekcji zostaje tu raport.
room_report_facts = { $date } · { $count ->
        [one] { $count } osoba
        [few] { $count } osoby
        [many] { $count } osób
       *[other] { $count } osób
    }
room_report_warning = Raport pokazuje odpowiedzi i błędy każdej osoby. Czy projektor jest wyłączony?
room_report_show = Pokaż raport
room_report_empty = Nie ma jeszcze odpowiedzi na żadne pytanie.
room_report_export = Zapisz jako CSV
room_report_saved = Raport został zapisany.
room_report_delete = Usuń raport
room_report_hardest = Pytania, od najtrudniejszych
room_report_pupils = Uczniowie
room_report_number = Nr
room_report_question = Pytanie
room_report_name = Imię
room_report_right = Dobrze
room_report_asked = Zadane
room_report_share = { $right } z { $count }
room_mark_right = dobrze
room_mark_wrong = źle
room_mark_unanswered = brak odpowiedzi
room_mark_not_asked = nie zadano

room_jigsaw = Wspólne puzzle
room_jigsaw_about = Wszyscy układają na jednym stole, ty też możesz. Nieułożone puzzle czekają wśród twoich niedokończonych gier na inny wieczór.
room_jigsaw_which = Puzzle
room_jigsaw_unranked = Te puzzle zaczęto układać w pojedynkę. Po udostępnieniu ich czas nie trafi do żadnego rankingu.
room_jigsaw_shelve = Odłóż na później
room_builders = Połączenia według osób
room_joins_heading = Połączenia

quitting_title = Zamknąć Custom Puzzle?
quitting_quit = Zakończ
quitting_room = W pokoju są goście. Pokój zatrzyma się, gdy aplikacja będzie zamknięta, i można go wznowić w ciągu 12 godzin.
quitting_unsaved = Ostatnie gry, odpowiedzi lub zmiany nie są zapisane i zostałyby utracone. { $cause }
quitting_save_report = Zapisz raport gdzie indziej
quitting_saved = Raport został zapisany.
quitting_left_title = Pokój pozostał otwarty
quitting_left_room = Otworzyć go ponownie z tym samym kodem? Będzie dostępny w sieci, w której ten komputer jest teraz.
quitting_resume = Otwórz ponownie
