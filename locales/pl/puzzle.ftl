puzzle_tagline = Ułóż własne zdjęcie z pomieszanych i obróconych kwadratów.
puzzle_detail = { $title } · jeszcze { $count ->
        [one] { $count } element
        [few] { $count } elementy
        [many] { $count } elementów
       *[other] { $count } elementów
    }
puzzle_restart = Od nowa
puzzle_solved = Gratulacje! Układanka ułożona!
puzzle_restart_application = Uruchom aplikację od nowa
puzzle_help_goal = Twój obrazek jest pocięty na kwadraty, pomieszane i poobracane. Jak najszybciej połóż każdy element na jego polu, właściwą stroną do góry.
puzzle_help_turn = Kliknij element, aby go wybrać. Obracaj go klawiszami <kbd>←</kbd> i <kbd>→</kbd>, jego przyciskami, kółkiem lub prawym przyciskiem myszy.
puzzle_help_place = Przeciągnij go na jego pole albo kliknij to pole. Przy złym polu lub złym obrocie wraca tak, jak leżał na początku.
puzzle_help_keyboard = Na klawiaturze <kbd>↑</kbd> i <kbd>↓</kbd> przechodzą między elementami lub polami, <kbd>Enter</kbd> wybiera i kładzie, a <kbd>Tab</kbd> zmienia stronę.
puzzle_help_alike = Elementy, które wyglądają tak samo, np. kawałki czystego nieba, są wymienne.
puzzle_help_daily = Zadanie dnia jest takie samo dla wszystkich. Liczy się tylko pierwsza próba, od chwili jej rozpoczęcia.
puzzle_lead = Zamień zdjęcie w układankę. Nic nie trafia do internetu.
puzzle_back = Wróć do układanki
puzzle_name = Imię
puzzle_namesake = { $name } jest już na liście graczy i może mieć zdjęcia oraz niedokończone układanki.
puzzle_switch_to_namesake = Przełącz na tego gracza
puzzle_difficulty = Poziom trudności
puzzle_choose_level = Wybierz poziom trudności.
puzzle_pieces =
    { $count ->
        [one] { $count } element
        [few] { $count } elementy
        [many] { $count } elementów
       *[other] { $count } elementów
    }
puzzle_flat_photo = To zdjęcie ma mało szczegółów, więc wiele elementów będzie wymiennych. Wynik dostanie dopisek „z pomocą”.
puzzle_play_daily = Zadanie dnia
puzzle_start = Start
puzzle_more_options = Więcej opcji
puzzle_more_pieces = Więcej elementów
puzzle_guide = Wzór
puzzle_guide_fainter = Bledszy
puzzle_guide_normal = Zwykły
puzzle_guide_stronger = Mocniejszy
puzzle_hide_clock = Ukryj zegar podczas gry
puzzle_starting_area = Obszar startowy
puzzle_destination_area = Obszar docelowy
puzzle_guide_alt = Gotowy obrazek, blady
puzzle_turn_clockwise = Obróć w prawo
puzzle_turn_counter_clockwise = Obróć w lewo
puzzle_turn_hint = Wybierz element, obróć go klawiszami <kbd>←</kbd> i <kbd>→</kbd>, a potem przeciągnij na jego pole.
puzzle_turn_hint_touch = Dotknij elementu, obróć go okrągłymi strzałkami i przeciągnij na jego pole.
puzzle_piece = Element { $number }
puzzle_empty_square = Puste pole, { $place }
puzzle_selected = Wybrano element { $number }.
puzzle_select_first = Najpierw wybierz element.
puzzle_turned_clockwise = Obrócono w prawo.
puzzle_turned_counter_clockwise = Obrócono w lewo.
puzzle_placed = Położono: { $place }. Jeszcze { $count ->
        [one] { $count } element
        [few] { $count } elementy
        [many] { $count } elementów
       *[other] { $count } elementów
    }.
puzzle_refused = Nie pasuje: złe pole lub zły obrót. Element wrócił do obszaru startowego.
puzzle_turn_hint_selected = Obróć go klawiszami <kbd>←</kbd> i <kbd>→</kbd>, a potem przeciągnij na jego pole albo kliknij to pole.
puzzle_no_turning = Bez obracania: elementy leżą prosto
