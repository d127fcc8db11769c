import_skip_no_question = brakuje pytania
question_fault_answers = ma { $count ->
        [one] { $count } odpowiedź
        [few] { $count } odpowiedzi
        [many] { $count } odpowiedzi
       *[other] { $count } odpowiedzi
    }, a potrzeba od { $least } do { $most }
import_skip_answer_count = ma { $count ->
        [one] { $count } odpowiedź
        [few] { $count } odpowiedzi
        [many] { $count } odpowiedzi
       *[other] { $count } odpowiedzi
    }, a potrzeba dokładnie 4
import_skip_too_long = tekst jest za długi: limit to { $question ->
        [one] { $question } znak
        [few] { $question } znaki
        [many] { $question } znaków
       *[other] { $question } znaków
    } na pytanie i { $answer } na odpowiedź
import_skip_right_is_blank = jako poprawną wskazano odpowiedź, której nie ma
import_skip_right_unmatched = poprawna odpowiedź „{ $answer }” nie pasuje do żadnej z podanych
import_skip_none_right = żadna odpowiedź nie jest oznaczona jako poprawna
import_skip_several_right = kilka odpowiedzi jest oznaczonych jako poprawne
import_skip_same_answers = dwie odpowiedzi są takie same
import_skip_no_answer_line = brakuje linii ANSWER, a odpowiedzi nie wskazuje ani gwiazdka, ani klucz
import_skip_letters = litery odpowiedzi nie są po kolei
import_skip_other_kind = to rodzaj pytania, którego nie można tu zadać, np. wypracowanie
import_skip_open_brace = na liście odpowiedzi brakuje zamykającego nawiasu klamrowego
import_skip_formula = zawiera wzór z edytora równań, który trzeba tu wpisać jako tekst
import_skip_no_letters = brakuje odpowiedzi oznaczonych literami
import_skip_stray_text = to nie jest część pytania
import_doubt_encoding = Plik nie podaje kodowania znaków i został odczytany jako { $encoding }. Jeśli litery wyglądają źle, zapisz go jako CSV UTF-8 lub xlsx.
import_doubt_numbering = Numery poprawnych odpowiedzi mogą liczyć się od 0 albo od 1. Przyjęto, że liczą się od { $first }.
import_doubt_unmarked = Żadna kolumna nie wskazuje poprawnej odpowiedzi, więc przyjęto, że zawiera ją kolumna { $column }. Czy tak jest? Jeśli nie, wskaż właściwą.
import_doubt_no_questions = Wygląda na to, że żadna kolumna nie zawiera pytań z poprawną odpowiedzią. Jeśli takie są, wskaż je.
import_doubt_place_or_text = Liczby lub litery w kolumnie { $column } mogą być samymi poprawnymi odpowiedziami albo ich pozycjami. Odczytano je jako same odpowiedzi. Jeśli to pozycje, zaznacz to dla tej kolumny.
import_doubt_cyrillic = W kluczu jest cyrylicka litera В, trzecia w swoim alfabecie, ale podobna do B. Odczytano ją jako trzecią odpowiedź. Jeśli oznacza B, oznacz odpowiedzi literami A, B, C i D.
import_doubt_answer_count = Kolumny nie mają nagłówków; { $count } z nich uznano za odpowiedzi.
import_doubt_sheets = Te arkusze są ukryte lub nie zawierają pytań, więc je pominięto: { $sheets }.
import_doubt_xls = Z pliku xls nie da się odczytać formatów: ułamków, procentów, walut, dat, indeksów górnych, pogrubień i wypełnień. Jeśli pytania ich wymagają, zapisz go jako xlsx.
import_doubt_short_questions = Kolumna uznana za pytania zawiera tylko nazwy lub pojedyncze słowa. Czy to na pewno tabela pytań?
import_doubt_sheet_pictures = Obrazki leżące na arkuszu nie są importowane. Dodaj je później do pytań.
import_doubt_pictures =
    { $count ->
        [one] { $count } pytanie ma
        [few] { $count } pytania mają
        [many] { $count } pytań ma
       *[other] { $count } pytań ma
    } obrazek, którego nie ma w pliku lub nie da się odczytać. Uzupełnij to później.
cause_import_old_office = to stary plik pakietu Office, który nie jest skoroszytem, albo ma hasło; zapisz go jako docx, xlsx lub CSV
cause_import_not_text = to ani tekst, ani dokument, który da się odczytać
cause_import_no_form = nie ma w nim ani wierszy z pytaniem i odpowiedziami, ani pytań z odpowiedziami oznaczonymi literami
cause_import_pdf = to PDF; skopiuj jego tekst i wklej go albo użyj dokumentu, z którego powstał
cause_import_web_page = to strona internetowa; skopiuj jej tekst i wklej go
cause_import_other_document = to dokument innego rodzaju; zapisz go jako docx, xlsx, ods lub CSV albo wklej jego tekst
cause_import_other_xml = to XML, ale nie z Moodle
cause_import_xml = XML jest nieprawidłowy: { $cause }
cause_import_cut_short = jest ucięty
cause_import_damaged = jest uszkodzony ({ $cause })
cause_import_json = JSON jest nieprawidłowy: { $cause }
cause_import_xlsx_damaged = to niepełny skoroszyt xlsx (jest uszkodzony)
credit_built_in_questions = Napisane przez model SI dla Custom Puzzle
credit_open_trivia = Pytania z Open Trivia DB (CC BY-SA 4.0)
credit_trivia_api = Pytania z The Trivia API (CC BY-NC 4.0)
import_row = Wiersz { $row }
import_sheet_row = { $sheet }, wiersz { $row }
