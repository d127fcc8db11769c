game_jigsaw = Puzzle
jigsaw_tagline = Całe twoje zdjęcie jako prawdziwe puzzle, od 6 do 10 000 elementów.
board_jigsaw = { $title } ({ $count ->
        [one] { $count } element
        [few] { $count } elementy
        [many] { $count } elementów
       *[other] { $count } elementów
    })
board_jigsaw_turning = { $title } ({ $count ->
        [one] { $count } element
        [few] { $count } elementy
        [many] { $count } elementów
       *[other] { $count } elementów
    }, z obracaniem)
board_jigsaw_own = Twoje zdjęcie { $code }
jigsaw_lead = Wybierz obrazek i liczbę elementów.
jigsaw_back = Wróć do puzzli
jigsaw_size = Elementy
jigsaw_any_count = Albo dowolna liczba
jigsaw_pieces =
    { $count ->
        [one] { $count } element
        [few] { $count } elementy
        [many] { $count } elementów
       *[other] { $count } elementów
    }
jigsaw_layout = Ten obrazek daje { $count ->
        [one] { $count } element
        [few] { $count } elementy
        [many] { $count } elementów
       *[other] { $count } elementów
    }: { $columns } w poziomie i { $rows } w pionie.
jigsaw_small_pieces = Bok elementu będzie miał tylko { $count ->
        [one] { $count } piksel
        [few] { $count } piksele
        [many] { $count } pikseli
       *[other] { $count } pikseli
    }, więc obraz będzie rozmyty. Wybierz mniej elementów albo większe zdjęcie.
jigsaw_turning = Elementy są na początku obrócone (trudniej)
jigsaw_daily = Puzzle dnia
jigsaw_start = Start
jigsaw_joins_left = Jeszcze { $count ->
        [one] { $count } połączenie
        [few] { $count } połączenia
        [many] { $count } połączeń
       *[other] { $count } połączeń
    }
jigsaw_new = Nowe puzzle
jigsaw_table = Stół z puzzlami
jigsaw_table_keys = Strzałki przechodzą między elementami. Enter podnosi element, a Enter na innym sprawdza, czy do siebie pasują. H przynosi pasujący element.
jigsaw_cutting = Wycinanie elementów…
jigsaw_no_pictures = Nie można pokazać elementów, bo nie da się odczytać ich obrazka.
jigsaw_retry = Spróbuj ponownie
jigsaw_tools = Narzędzia
jigsaw_box = Obrazek
jigsaw_box_label = Gotowy obrazek. Wskaż go albo użyj strzałek, aby powiększyć fragment.
jigsaw_box_move = Przenieś obrazek na drugą stronę
jigsaw_edges_only = Tylko brzegi
jigsaw_select_many = Zaznacz wiele
jigsaw_turn = Obróć
jigsaw_undo = Cofnij
jigsaw_undone = Cofnięto. { $progress }.
jigsaw_gather_edges = Zbierz elementy brzegowe
jigsaw_follow = Podążaj za akcją
jigsaw_controls = Pokaż przyciski
jigsaw_grip = Element brzegowy na swoim miejscu
jigsaw_grip_nothing = Leży luzem
jigsaw_grip_snaps = Przylega do ramki
jigsaw_grip_locks = Blokuje się
jigsaw_locked = Ten element jest zablokowany w ramce.
jigsaw_more = Stół i pomoc
jigsaw_zoom_in = Powiększ
jigsaw_zoom_out = Pomniejsz
jigsaw_fit = Pokaż wszystko
jigsaw_full_screen = Pełny ekran
jigsaw_cloth = Kolor stołu
jigsaw_cloth_theme = Automatyczny
jigsaw_cloth_linen = Len
jigsaw_cloth_green = Zieleń
jigsaw_cloth_blue = Błękit
jigsaw_cloth_wine = Bordo
jigsaw_cloth_slate = Grafit
jigsaw_aids = Pomoc
jigsaw_aids_note = Po użyciu którejś z nich wynik dostaje dopisek „z pomocą”.
jigsaw_guide = Pokaż blady obrazek pod elementami
jigsaw_sort_colour = Sortuj według koloru
jigsaw_sort_edge = Sortuj według brzegów
jigsaw_hint = Przynieś pasujący element
jigsaw_hinted = Ten element pasuje do zakreślonego. Naciśnij Enter albo dotknij zakreślonego elementu, aby je połączyć.
jigsaw_trays = Stół i tacki
jigsaw_surface_table = Stół
jigsaw_tray_new = Nowa tacka
jigsaw_tray_edit = Zmień nazwę tej tacki lub ją usuń
jigsaw_tray_title = Tacka
jigsaw_tray_name = Nazwa
jigsaw_tray_default = Tacka { $number }
jigsaw_tray_save = Zapisz
jigsaw_tray_remove = Wysyp na stół
jigsaw_tray_empty = Ta tacka jest pusta. Przeciągnij elementy na jej przycisk albo zaznacz kilka i go naciśnij.
jigsaw_table_empty = Wszystkie elementy są na tackach.
jigsaw_hidden = Elementy w tym miejscu ukrywa opcja „Tylko brzegi”.
jigsaw_tray_large = Układaj na tej tacce
jigsaw_tray_close = Odłóż tę tackę
jigsaw_tray_earlier = Poprzednie elementy
jigsaw_tray_later = Więcej elementów
jigsaw_tray_open = Otwórz: { $name }
jigsaw_tray_send = Przenieś zaznaczone elementy do: { $name }
jigsaw_sent = Przeniesiono { $count ->
        [one] { $count } element
        [few] { $count } elementy
        [many] { $count } elementów
       *[other] { $count } elementów
    } do: { $name }.
jigsaw_side_flat = płasko
jigsaw_side_tab = wypustka
jigsaw_side_socket = wcięcie
jigsaw_side_joined = połączenie
jigsaw_piece = Element { $number }, { $colour }. Góra: { $top }, prawo: { $right }, dół: { $bottom }, lewo: { $left }.
jigsaw_piece_joined = { $piece } Jeden z { $count } połączonych.
jigsaw_picked_up = Podniesiono. Przejdź do innego elementu i naciśnij Enter, aby go tam przymierzyć.
jigsaw_put_down = Odłożono.
jigsaw_no_fit = Nie pasują do siebie.
jigsaw_joined = Połączono. { $progress }.
jigsaw_selected = Zaznaczone: { $count }.
jigsaw_no_piece = W tę stronę nie ma elementu.
colour_pink = różowy
colour_red = czerwony
colour_brown = brązowy
colour_orange = pomarańczowy
colour_yellow = żółty
colour_green = zielony
colour_turquoise = turkusowy
colour_blue = niebieski
colour_purple = fioletowy
colour_black = czarny
colour_grey = szary
colour_white = biały
jigsaw_solved = Puzzle ułożone
jigsaw_replay = Obejrzyj w przyspieszeniu
jigsaw_replay_stop = Wróć do wyniku
jigsaw_help_goal = Połącz wszystkie elementy. Sąsiednie łączą się w dowolnym miejscu stołu, a potem przesuwają razem.
jigsaw_help_drag = Przeciągnij element albo dotknij go, a potem jego sąsiada lub pustego miejsca. Przeciągnij stół, aby go przesunąć, i powiększaj kółkiem myszy lub dwoma palcami.
jigsaw_help_select = Przytrzymaj <kbd>Shift</kbd> albo naciśnij „Zaznacz wiele”, aby zaznaczać elementy dotknięciem lub ramką. Potem przesuń je razem albo naciśnij tackę, aby je na nią odłożyć.
jigsaw_help_turn = Jeśli elementy są na początku obrócone, obracaj je klawiszem <kbd>R</kbd>, prawym przyciskiem myszy lub przyciskiem „Obróć”.
jigsaw_help_keys = Strzałki przechodzą między elementami, a <kbd>Page Down</kbd> po kolei przez wszystkie. <kbd>Enter</kbd> podnosi element, a <kbd>Enter</kbd> na innym sprawdza, czy do siebie pasują. <kbd>Spacja</kbd> zaznacza, <kbd>Shift</kbd> ze strzałką przesuwa zaznaczone, a klawisz z cyfrą wybiera tackę.
jigsaw_help_view = <kbd>+</kbd> i <kbd>−</kbd> zmieniają powiększenie, <kbd>Ctrl</kbd> ze strzałką przesuwa stół, <kbd>F</kbd> pokazuje wszystko, a <kbd>F11</kbd> włącza pełny ekran. <kbd>B</kbd> pokazuje obrazek, a <kbd>E</kbd> tylko brzegi. <kbd>Ctrl+Z</kbd> cofa ruch.
jigsaw_help_trays = Naciśnij tackę, aby mieć ją obok stołu, i przeciągaj elementy na nią i z niej.
jigsaw_help_aids = Obrazek, tacki i „Tylko brzegi” należą do zwykłej gry. Blady wzór, sortowanie i podpowiedzi (<kbd>H</kbd>) dodają do wyniku dopisek „z pomocą”.
jigsaw_help_daily = Puzzle dnia są takie same dla wszystkich, a do rankingu liczy się tylko pierwsza próba.
