## Kinds of question

kind_choice = Wybór
kind_multi = Kilka poprawnych
kind_text = Wpisywanie
kind_number = Liczba
kind_order = Kolejność
kind_match = Pary
kind_poll = Ankieta

## Answering

respond_several = Zaznacz wszystkie poprawne.
respond_order = Ułóż we właściwej kolejności.
respond_match = Połącz w pary.
respond_arrange_how = Przeciągnij element, dotknij dwóch, aby je zamienić, lub użyj strzałek w górę i w dół.
respond_text = Wpisz odpowiedź
respond_number = Wpisz liczbę
respond_read_as = To liczy się jako { $number }.
respond_no_number = To jeszcze nie jest liczba.
respond_send = Wyślij
respond_read_aloud = Czytaj na głos
lesson_thanks = Dziękujemy za odpowiedź.
lesson_partly_right = Częściowo dobrze: { $percent }%. Poprawna odpowiedź to { $answer }.
mode_missed = Powtórka błędów
millionaire_timing_missed = Pytania wracają, aż je opanujesz
# What the friend on the phone says.
friend_says = Moim zdaniem: { $answer }.
friend_does_not_know = Przykro mi, tego nie wiem.
error_quiz_only_polls = Ten zestaw ma same ankiety, więc brak w nim poprawnych odpowiedzi, które dają wygraną. Zagraj w trybie lekcji.
error_quiz_nothing_to_practise = Na dziś nie ma w tym zestawie pytań do powtórki.

## On the projector

room_type_on_phone = Wpisz odpowiedź na swoim urządzeniu.
room_poll_closed = Oto wasze odpowiedzi.
room_right_count = Poprawne odpowiedzi: { $count }
room_show_typed = Pokaż wpisane odpowiedzi
# Counts a typed answer as right.
room_accept = Uznaj
room_keep_spellings = Zapisz uznane odpowiedzi w zestawie
room_spellings_kept = Zestaw uznaje teraz te odpowiedzi.

## In the editor

questions_kind = Rodzaj
questions_answers_multi = Odpowiedzi (zaznacz wszystkie poprawne)
questions_answers_text = Uznawane pisownie
questions_answers_order = Elementy we właściwej kolejności
questions_answers_match = Pary (wypełnij tylko drugą połowę, aby dodać błędną opcję)
questions_answers_poll = Odpowiedzi (gdy ich brak, uczniowie wpisują własne)
questions_prompt = Pierwsza połowa pary { $number }
questions_number = Poprawna liczba
questions_tolerance = Tolerancja (±)
questions_unit = Jednostka
questions_part_credit = Przyznawaj część punktów
questions_ignore_accents = Pomijaj znaki diakrytyczne
questions_language = Język czytania na głos
questions_other_language = Inny lub kilka
questions_export_moodle = Eksportuj Moodle XML
questions_one_deleted = Pytanie { $number } zostało usunięte. „Cofnij” je przywraca.
questions_help_formulas = Wzór wpisz między \( a \), w LaTeX-u lub przyciskami. Kod wpisz między dwoma wierszami z ```.
formula_any = Wzór
formula_fraction = Ułamek
formula_power = Potęga
formula_index = Indeks dolny
formula_root = Pierwiastek
formula_code = Kod
formula_fault = Nie można odczytać wzoru w miejscu: { $part }
question_fault_explanation = wyjaśnienie przekracza limit znaków ({ $most })
question_fault_pairs = potrzeba co najmniej dwóch par, a każda pierwsza połowa musi mieć drugą
question_fault_number = „{ $text }” nie jest liczbą
question_fault_unclear_number = „{ $text }” może oznaczać dwie liczby; użyj kropki dziesiętnej lub pomiń separator

## Files and paper

import_skip_either_right = każda z kilku odpowiedzi byłaby poprawna, więc trzeba wybrać jedną
import_match_pairs = Co do siebie pasuje?
import_words_as = Rodzaj pytań o słowa
import_words_reversed = Pytaj o drugą kolumnę
paper_version = Wersja { $version }
paper_unfinished = Niedokończone pytania, pomijane w druku: { $count }.
