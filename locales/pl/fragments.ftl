fragments_tagline = Przestaw pola na miejsca w jak najmniejszej liczbie ruchów.
fragments_detail = { $title } · { $count ->
        [one] { $count } pole
        [few] { $count } pola
        [many] { $count } pól
       *[other] { $count } pól
    } · { $rating }
fragments_menu = Menu
fragments_jumble = Pomieszaj
fragments_jumble_again = Pomieszaj znowu
fragments_ghost = Wzór
fragments_ghost_tip = Pokaż lub ukryj gotowy obrazek
fragments_solved = Obrazek jest cały!
fragments_over_time = Tym razem bez punktów: minął limit czasu ({ $limit }).
fragments_over_moves = Tym razem bez punktów: zajęło to { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
        [many] { $count } ruchów
       *[other] { $count } ruchów
    }, a limit to { $limit }.
fragments_scored = Zdobywasz { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
        [many] { $count } punktów
       *[other] { $count } punktów
    }.
fragments_for_finishing = Ukończenie
fragments_for_moves =
    { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
        [many] { $count } ruchów
       *[other] { $count } ruchów
    }
fragments_for_time = Czas { $time }
fragments_choose_another = Wybierz inną układankę
fragments_help_goal = Przyjrzyj się obrazkowi i naciśnij „Pomieszaj”. Zamieniaj dwa fragmenty, przeciągając jeden na drugi, klikając je po kolei albo używając strzałek i klawisza <kbd>Enter</kbd>. Fragmenty, które wyglądają tak samo, są wymienne.
fragments_help_points = Punkty
fragments_help_finishing = { $points } za ukończenie
fragments_help_moves = + { $points } × (limit ruchów − twoje ruchy) ÷ (limit ruchów − najmniejsza możliwa liczba ruchów)
fragments_help_speed = + { $points } × pozostały czas ÷ limit czasu
fragments_help_limits = Po przekroczeniu któregoś limitu możesz dokończyć grę, ale bez punktów. Każde pomieszanie układanki wymaga tej samej najmniejszej liczby ruchów. Pakiet może mieć własne limity.
fragments_help_rating = Poziom
fragments_help_move_limit = Limit ruchów
fragments_help_time_limit = Limit czasu
fragments_help_allowance = pola + { $count }
fragments_help_seconds = { $count } s na pole
fragments_lead = Wybierz obrazek, pomieszaj go i ułóż z powrotem.
fragments_back = Wróć do układanki
fragments_import_pack = Importuj pakiet
fragments_loading = Rozkładanie układanek…
fragments_remove = Usuń: { $title }
fragments_squares =
    { $count ->
        [one] { $count } pole
        [few] { $count } pola
        [many] { $count } pól
       *[other] { $count } pól
    }
fragments_best = Rekord: { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
        [many] { $count } punktów
       *[other] { $count } punktów
    }
fragments_no_best = Jeszcze bez rekordu
fragments_own_photo = Zagraj z własnym zdjęciem
fragments_own_photo_stays = Zostaje na tym komputerze, tak jak jego ranking.
fragments_choose_squares = Pola
fragments_play = Graj
fragments_on_server = Na twoim serwerze
fragments_asking_server = Sprawdzanie serwera…
fragments_no_new_packs = Masz już wszystkie pakiety z serwera.
fragments_download = Pobierz
fragments_download_progress = Pobieranie
fragments_cancel = Anuluj
fragments_try_again = Spróbuj ponownie
fragments_player = Gracz
fragments_moves = Ruchy
fragments_time_left = Zostało
fragments_points_in_reach = Do zdobycia
fragments_board = Plansza
fragments_fragment = Fragment: { $place }
fragments_selected = Wybrano: { $place }.
fragments_swapped = Zamieniono: { $first } oraz { $second }.
fragments_jumble_title = Zacząć ten obrazek od nowa?
fragments_jumble_cost = Dotychczasowe zamiany przepadną, a ruchy i zegar się wyzerują.
fragments_keep_playing = Graj dalej
fragments_deselected = Nic nie jest wybrane.
fragments_mark = Oznacz błędne pola
fragments_mark_tip = Pokazuje pola, które są nie na swoim miejscu. Wynik dostanie wtedy dopisek „z pomocą”.
fragments_mark_title = Oznaczyć błędne pola?
fragments_fragment_wrong = { $fragment }, nie na miejscu
