questions_title = Pytania
questions_open = Pisz i edytuj pytania
questions_lead = Twoje zestawy, do gry jako lekcja albo na drabince Milionera.
questions_new_set = Nowy zestaw
questions_count =
    { $count ->
        [one] { $count } pytanie
        [few] { $count } pytania
        [many] { $count } pytań
       *[other] { $count } pytań
    }
questions_count_unfinished = { $playable } i { $count ->
        [one] { $count } niedokończone
        [few] { $count } niedokończone
        [many] { $count } niedokończonych
       *[other] { $count } niedokończonych
    }
questions_built_in =
    { $count ->
        [one] { $count } pytanie
        [few] { $count } pytania
        [many] { $count } pytań
       *[other] { $count } pytań
    }. Skopiuj je, aby wprowadzić zmiany.
questions_copy = Kopiuj
questions_copy_tip = Utwórz kopię: { $title }
questions_copy_title = { $title } (kopia)
questions_delete = Usuń
questions_delete_title = Usunąć ten zestaw?
questions_delete_note = Zestaw „{ $title }” można przywrócić na tym ekranie przez { $days } dni. Jego wyniki zostaną zachowane.
questions_deleted = Ostatnio usunięte
questions_restore = Przywróć
questions_paste = Wklej pytania
questions_paste_label = Tekst z dokumentu, wiadomości lub arkusza
questions_paste_hint = Pod każdym pytaniem wpisz odpowiedzi oznaczone literami. Poprawną wskaż gwiazdką, linią typu „ANSWER: B” albo w kluczu na końcu.
questions_paste_read = Podgląd
questions_to_mend =
    { $count ->
        [one] { $count } pytanie zostanie pominięte, chyba że otworzysz je poniżej i poprawisz.
        [few] { $count } pytania zostaną pominięte, chyba że otworzysz je poniżej i poprawisz.
        [many] { $count } pytań zostanie pominiętych, chyba że otworzysz je poniżej i poprawisz.
       *[other] { $count } pytań zostanie pominiętych, chyba że otworzysz je poniżej i poprawisz.
    }
questions_imported_before = Masz już zestaw „{ $title }”. Zastąpić go czy zachować oba?
questions_discard_title = Odrzucić twoje poprawki?
questions_discard_note = Sam plik się nie zmienił, więc trzeba by je wprowadzić od nowa.
questions_discard = Odrzuć
questions_go_on = Poprawiaj dalej
questions_replace = Zastąp
questions_keep_both = Zachowaj oba
questions_all_sets = Wszystkie zestawy
questions_saves_itself = Zmiany zapisują się podczas pisania.
questions_saved = Zapisano.
questions_not_saved = Twoja ostatnia zmiana nie jest zapisana.
questions_add = Dodaj pytanie
questions_undo = Cofnij
questions_redo = Ponów
questions_export_csv = Eksportuj CSV
questions_export_zip = Eksportuj z obrazkami
questions_exported = Zestaw został wyeksportowany.
questions_try = Graj
questions_empty_set = W tym zestawie nie ma jeszcze pytań.
questions_search = Szukaj
questions_faulty_only = Tylko te do poprawienia
questions_none_found = Żadne pytanie nie pasuje.
questions_fault = Na razie pomijane: { $why }.
questions_fault_at = { $source }: { $why }.
questions_pages = Strony
questions_page = Strona
questions_of_pages = z { $count }
questions_page_before = Poprzednia strona
questions_page_after = Następna strona
questions_question = Pytanie
questions_answers = Odpowiedzi (zaznacz poprawną)
questions_answer = Odpowiedź { $letter }
questions_is_right = { $letter } to poprawna odpowiedź
questions_add_answer = Dodaj odpowiedź
questions_remove_answer = Usuń odpowiedź { $letter }
questions_fixed_order = Zachowaj tę kolejność odpowiedzi, np. dla „Wszystkie powyższe”
questions_explanation = Wyjaśnienie, pokazywane po odpowiedzi
questions_any_difficulty = Nie podano
questions_difficulty_tier = { $tier } z 5
question_picture = Obrazek do pytania
questions_add_picture = Dodaj obrazek
questions_change_picture = Zmień obrazek
questions_remove_picture = Usuń obrazek
questions_move_up = W górę
questions_move_down = W dół
questions_position = Przenieś na tę pozycję
questions_duplicate = Powiel
questions_help_title = Pisanie i importowanie pytań
questions_help_write = Pytanie może wymagać jednej lub kilku odpowiedzi, słowa, liczby, kolejności, par albo opinii. Może mieć obrazek: wybierz go, upuść lub wklej, gdy pytanie jest otwarte. Niedokończone pytania zostają w zestawie, ale nie są zadawane.
questions_help_undo = Wszystko zapisuje się podczas pisania. <kbd>Ctrl</kbd> + <kbd>Z</kbd> cofa zmianę, także usunięcie.
questions_help_bring = Możesz zaimportować arkusz, test z Worda, test tekstowy, listę słów albo plik GIFT, Moodle XML, Kahoot lub JSON. Podgląd pokazuje każde pytanie i pozwala poprawić te, których nie udało się odczytać.
questions_help_export = Wyeksportowany plik importuje się jako ten sam zestaw. Plik CSV otworzy każdy arkusz kalkulacyjny, ale tylko plik z obrazkami przeniesie je na inny komputer.
questions_help_boards = Zestaw zachowuje twoje wyniki, gdy go edytujesz. Jego wspólny ranking zależy od pytań, odpowiedzi i obrazków, więc po ich zmianie zaczyna się od nowa.
lesson_help = Lekcja zadaje tyle pytań, ile chcesz, bez drabinki i bez odpadania. Wyjaśnia każdą odpowiedź, a na końcu powtarza pytania, które się nie udały.
lesson_count = Ile pytań
lesson_count_all = Wszystkie
lesson_clock = Czas na pytanie
lesson_no_clock = Bez zegara
lesson_shuffled = Pomieszaj pytania
lesson_review_step = Jeszcze raz: { $step } z { $steps }
lesson_wrong = Poprawna odpowiedź to { $answer }.
lesson_timed_out = Czas minął. Poprawna odpowiedź to { $answer }.
lesson_done = Lekcja ukończona
lesson_score = Dobrze za pierwszym razem: { $right } z { $count }
lesson_reviewed = Z pozostałych dobrze za drugim razem: { $right } z { $count }.
