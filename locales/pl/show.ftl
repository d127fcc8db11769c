show_calm = Tryb spokojny: bez klasyfikacji, serii i muzyki
show_by_hand = Bez telefonów: ja zaznaczam odpowiedzi drużyn
show_keys = <kbd>Page Down</kbd>, <kbd>→</kbd> lub pilot to krok dalej. <kbd>B</kbd> to pauza, <kbd>V</kbd> unieważnia pytanie, a <kbd>C</kbd> włącza lub wyłącza tryb spokojny.
show_leaders = Na prowadzeniu
show_more_level = i jeszcze { $count } z takim samym wynikiem
show_last_answers = Czekamy na ostatnie odpowiedzi
show_answer_for = Odpowiedz za: { $name }
show_well_done = Brawa dla wszystkich!
show_right_together =
    { $count ->
        [one] Razem macie { $count } dobrą odpowiedź.
        [few] Razem macie { $count } dobre odpowiedzi.
        [many] Razem macie { $count } dobrych odpowiedzi.
       *[other] Razem macie { $count } dobrej odpowiedzi.
    }

show_character = Zmień postać
show_streak = { $count } z rzędu
show_gap =
    { $count ->
        [one] { $count } punkt straty do wyższego miejsca
        [few] { $count } punkty straty do wyższego miejsca
        [many] { $count } punktów straty do wyższego miejsca
       *[other] { $count } punktu straty do wyższego miejsca
    }
show_not_asked = Grasz od następnego pytania. Poprawna odpowiedź to: { $answer }.
show_finished = Brawo!
show_missed = Warto powtórzyć
show_none_missed = Nie masz żadnych błędów.
show_you_said = Twoja odpowiedź: { $answer }
show_no_answer = Brak twojej odpowiedzi.
show_right_answer = Poprawna odpowiedź: { $answer }
show_lesson_ended = Lekcja się skończyła
show_lesson_left =
    { $count ->
        [one] Zabrakło ci czasu na { $count } pytanie.
        [few] Zabrakło ci czasu na { $count } pytania.
        [many] Zabrakło ci czasu na { $count } pytań.
       *[other] Zabrakło ci czasu na { $count } pytania.
    }
room_error_seat_taken = Twoje miejsce zostało przekazane przez gospodarza innemu telefonowi. Jeśli to pomyłka, poproś o ponowne wpuszczenie.
room_error_given_up = Od dłuższej chwili nie ma połączenia z gospodarzem. Pokój mógł zostać zamknięty.
room_try_again = Spróbuj ponownie
