millionaire_tagline = Od miliona dzieli cię piętnaście pytań.
millionaire_help_intro = Odpowiedz na piętnaście coraz trudniejszych pytań, aby wygrać milion. Na każde masz 30 sekund, a odliczanie nie zatrzymuje się w menu ani w innych grach. Zła odpowiedź lub jej brak kończy grę.
millionaire_help_milestones = Progi gwarantowane dają punkty na stałe: 5000 € to 50 punktów, 50 000 € to 500, a 1 mln € to 1000. Punkty z twoich gier się sumują.
millionaire_help_lifelines = Masz trzy koła ratunkowe, każde na jeden raz. 50:50 zostawia dwie odpowiedzi. Publiczność i przyjaciel czasem się mylą, częściej przy trudnych pytaniach.
millionaire_help_saving = Na dwóch pierwszych progach możesz zapisać grę i wrócić później. Jeśli w trakcie pytania aplikacja się zamknie lub komputer uśnie, dostaniesz nowe pytanie, a gra otrzyma dopisek „z pomocą”: dalsze punkty nie doliczą się do twojej sumy.
millionaire_help_keys = Odpowiadaj literą odpowiedzi, np. <kbd>A</kbd>, albo jej numerem, np. <kbd>1</kbd>.
millionaire_help_modes = Trening nie ma odliczania ani rankingu. Junior to tylko najłatwiejsze pytania.
millionaire_lead = Piętnaście pytań, trzy koła ratunkowe, jeden milion.
millionaire_play = Graj
millionaire_continue = Kontynuuj
millionaire_new_game = Nowa gra
millionaire_mode = Tryb
millionaire_timing_ranked =
    { $count ->
        [one] { $count } sekunda
        [few] { $count } sekundy
        [many] { $count } sekund
       *[other] { $count } sekund
    }
millionaire_timing_practice = Bez zegara
millionaire_timing_junior = Łatwo, bez zegara
millionaire_timing_lesson = Bez drabinki
millionaire_questions = Pytania
millionaire_instructions = Zasady
millionaire_leaderboard = Ranking
millionaire_account = Rejestracja lub logowanie
millionaire_feedback = Opinia
millionaire_log_out = Wyloguj się
millionaire_set_facts =
    { $count ->
        [one] { $count } pytanie
        [few] { $count } pytania
        [many] { $count } pytań
       *[other] { $count } pytań
    }. Ten zestaw ma osobny ranking.
millionaire_short_set_facts =
    { $count ->
        [one] { $count } pytanie
        [few] { $count } pytania
        [many] { $count } pytań
       *[other] { $count } pytań
    }, więc drabinka jest krótsza. Ten zestaw ma osobny ranking.
millionaire_remove_set = Usuń: { $title }
millionaire_own_questions = Twoje własne pytania
millionaire_import_file = Importuj plik
millionaire_save_template = Zapisz szablon
millionaire_template_saved = Szablon został zapisany.
millionaire_fetch = Pobierz więcej pytań
millionaire_fetching = Pobieranie…
millionaire_fetched = Zapisano { $count ->
        [one] { $count } nowe pytanie
        [few] { $count } nowe pytania
        [many] { $count } nowych pytań
       *[other] { $count } nowych pytań
    } do gry offline.
millionaire_sources = Upuść na to okno arkusz, test z Worda, test tekstowy albo plik Moodle lub Kahoot. „Pobierz więcej pytań” ściąga z internetu pytania na licencji CC BY-SA 4.0. Ich źródło:
millionaire_source_link = Open Trivia DB
millionaire_step = Pytanie { $step } z { $steps }, za { $prize }
millionaire_score = Wynik: { $score }
millionaire_score_aided = Wynik: { $score } (z pomocą)
millionaire_right = Dobra odpowiedź!
millionaire_next = Dalej
millionaire_unfold = Drabinka i koła
millionaire_menu = Menu
millionaire_say_ten_seconds = Zostało dziesięć sekund.
millionaire_seconds_left = Pozostałe sekundy
millionaire_ladder = Drabinka wygranych
millionaire_points =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
        [many] { $count } punktów
       *[other] { $count } punktów
    }
millionaire_lifelines = Koła ratunkowe
millionaire_audience = Pytanie do publiczności
millionaire_friend = Telefon do przyjaciela
millionaire_votes = Głosy publiczności
millionaire_percent = { $percent }%
millionaire_your_score = Twój wynik to <strong>{ $count ->
        [one] { $count } punkt
        [few] { $count } punkty
        [many] { $count } punktów
       *[other] { $count } punktów
    }</strong>.
millionaire_milestone_title = Wygrywasz { $prize }!
millionaire_victory_title = Zwycięstwo! Wygrywasz { $prize }!
millionaire_points_begin = Punkty zaczynają się od 5000 €.
millionaire_practice_unranked = Gry treningowe nie liczą się do rankingu.
millionaire_points_safe = Te punkty są już twoje.
millionaire_points_aided = To gra z pomocą, więc te punkty nie doliczą się do twojej sumy.
millionaire_go_on_or_save = Graj dalej albo zapisz grę i wróć do tego miejsca później.
millionaire_save = Zapisz
millionaire_quit = Zakończ
millionaire_play_again = Zagraj znowu
millionaire_wrong_title = To nie ta odpowiedź
millionaire_timed_out_title = Czas minął
millionaire_right_answer = Poprawna odpowiedź to <strong>{ $letter }: { $answer }</strong>
millionaire_import_title = Import pytań
millionaire_set_name = Nazwa zestawu
millionaire_cancel = Anuluj
millionaire_keep_set = Zachowaj zestaw
millionaire_columns = Co jest w której kolumnie
millionaire_role_ignored = Nieużywana
millionaire_role_question = Pytanie
millionaire_role_answer = Odpowiedź do wyboru
millionaire_role_right = Poprawna odpowiedź
millionaire_role_difficulty = Trudność
millionaire_role_category = Kategoria
millionaire_role_explanation = Wyjaśnienie
millionaire_column = Kolumna { $number }
millionaire_usable = Do gry { $count ->
        [one] nadaje się { $count } pytanie
        [few] nadają się { $count } pytania
        [many] nadaje się { $count } pytań
       *[other] nadaje się { $count } pytań
    }.
millionaire_distinct = Bez powtórzeń: { $count }.
millionaire_none_usable = Każde musi mieć treść i odpowiedź oznaczoną jako poprawna.
millionaire_skipped_rows = Pierwsze wiersze do poprawienia
friend_garden = Halo! Jestem akurat w ogrodzie. Czytaj pytanie.
friend_moment = Nareszcie moja chwila! Mów, słucham.
friend_kettle = Sekundkę, tylko odstawię czajnik.
friend_really = To naprawdę ty? Szybko, jakie jest pytanie?
friend_knows = O, to wiem. To { $letter }: { $answer }.
friend_believes = Niech pomyślę… Wydaje mi się, że to { $letter }: { $answer }.
friend_guesses = Trudne pytanie. Strzelam, że { $letter }: { $answer }.
friend_sure = Mam stuprocentową pewność.
friend_fairly_sure = Raczej tak, ale to twoja gra.
friend_unsure = Tylko nie miej mi za złe, jeśli się mylę!
millionaire_unranked_set_facts =
    { $count ->
        [one] { $count } pytanie
        [few] { $count } pytania
        [many] { $count } pytań
       *[other] { $count } pytań
    }, więc drabinka jest krótsza. Punkty zaczynają się od pytania { $fewest }, więc tym zestawem nie można grać w trybie rankingowym.
