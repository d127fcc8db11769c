rabbit_tagline = Patrz, dokąd biegnie królik, i idź jego śladem.
rabbit_start_title = Złapmy Białego Królika
rabbit_start_lead = Zapamiętaj jego drogę po kartach, a potem kliknij je w tej samej kolejności.
rabbit_cards =
    { $count ->
        [one] { $count } karta
        [few] { $count } karty
        [many] { $count } kart
       *[other] { $count } kart
    }
rabbit_endless = Bez końca: droga wciąż się wydłuża
rabbit_help_intro = Naciśnij „Graj” i patrz, jak Biały Królik odwiedza karty. Gdy skończy, kliknij je w tej samej kolejności. Każda karta ma własny dźwięk, więc droga jest też melodią.
rabbit_help_points = Dobra droga pozwala go złapać i daje punkt. Zła kosztuje punkt.
rabbit_help_levels = Siedem punktów kończy poziom. Czas liczy się tylko w twojej kolejce.
rabbit_help_reset = „Od nowa” rozdaje nowe obrazki i przerywa rundę bez straty punktów. Zmiana poziomu zaczyna nową grę, a ta czeka na ekranie startowym.
rabbit_help_endless = W trybie „Bez końca” droga wydłuża się co rundę o jeden krok. Gdy się pomylisz lub usuniesz grę, do rankingu trafi twoja najdłuższa droga.
rabbit_help_keys = Na klawiaturze <kbd>P</kbd> zaczyna rundę, a klawisze od <kbd>1</kbd> do <kbd>9</kbd> wybierają karty. Działają też <kbd>Tab</kbd> i <kbd>Enter</kbd>.
rabbit_say_card = { $number }, { $character }.
rabbit_say_your_turn = Twoja kolej.
rabbit_prompt_watch = Patrz, jak biegnie…
rabbit_prompt_follow = Twoja kolej: idź jego śladem.
rabbit_prompt_ready = Naciśnij „Graj”, kiedy zechcesz.
rabbit_play = Graj
rabbit_reset = Od nowa
rabbit_info = Info
rabbit_clicks_left =
    { $count ->
        [one] { $count } kliknięcie
        [few] { $count } kliknięcia
        [many] { $count } kliknięć
       *[other] { $count } kliknięć
    } do końca
rabbit_pace = Tempo
rabbit_pace_slow = Wolne
rabbit_pace_normal = Zwykłe
rabbit_pace_fast = Szybkie
rabbit_level_cards = { $level }: { $count ->
        [one] { $count } karta
        [few] { $count } karty
        [many] { $count } kart
       *[other] { $count } kart
    }
rabbit_level = Poziom
rabbit_opening_screen = Ekran startowy
rabbit_time = Czas
rabbit_caught = ZŁAPANY { $count }
rabbit_won_title = Biały Królik złapany!
rabbit_path_grows = Ta droga miała { $count ->
        [one] { $count } krok
        [few] { $count } kroki
        [many] { $count } kroków
       *[other] { $count } kroków
    }. Następna ma o jeden więcej.
rabbit_seventh_catch = To już siedem!
rabbit_catches_to_go = Jeszcze { $count } do końca tego poziomu.
rabbit_continue = Dalej
rabbit_catch_again = Złap go znowu
rabbit_lost_title = Biały Królik uciekł!
rabbit_try_again = Spróbuj jeszcze raz
rabbit_level_up_title = Nowy poziom!
rabbit_cat_awaits = Czeka na ciebie Kot z Cheshire, a z nim { $count ->
        [one] { $count } karta
        [few] { $count } karty
        [many] { $count } kart
       *[other] { $count } kart
    }.
rabbit_queen_awaits = Czeka na ciebie Królowa Kier, a z nią { $count ->
        [one] { $count } karta
        [few] { $count } karty
        [many] { $count } kart
       *[other] { $count } kart
    }.
rabbit_next_level = Ruszamy
rabbit_final_title = Wielka wygrana!
rabbit_final_text = Nawet Królowa Kier nie zdołała go przed tobą ukryć.
rabbit_play_again = Zagraj znowu
rabbit_parting = Wasze drogi rozeszły się w kroku { $step }: on pobiegł na kartę „{ $his }”, a twój wybór to „{ $yours }”.
rabbit_trail_his = Królik
rabbit_trail_yours = Ty
