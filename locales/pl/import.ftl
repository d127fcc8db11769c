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
import_skip_other_kind = to rodzaj pytania, którego nie można tu zadać, np. wypracowanie
import_skip_open_brace = na liście odpowiedzi brakuje zamykającego nawiasu klamrowego
import_skip_no_letters = brakuje odpowiedzi oznaczonych literami
import_doubt_encoding = Plik nie podaje kodowania znaków i został odczytany jako { $encoding }. Jeśli litery wyglądają źle, zapisz go jako CSV UTF-8 lub xlsx.
cause_import_not_text = to ani tekst, ani dokument, który da się odczytać
cause_import_no_form = nie ma w nim ani wierszy z pytaniem i odpowiedziami, ani pytań z odpowiedziami oznaczonymi literami
cause_import_pdf = to PDF; skopiuj jego tekst i wklej go albo użyj dokumentu, z którego powstał
cause_import_web_page = to strona internetowa; skopiuj jej tekst i wklej go
cause_import_cut_short = jest ucięty
credit_built_in_questions = Napisane przez model SI dla Custom Puzzle
credit_open_trivia = Pytania z Open Trivia DB (CC BY-SA 4.0)
credit_trivia_api = Pytania z The Trivia API (CC BY-NC 4.0)
import_row = Wiersz { $row }
import_sheet_row = { $sheet }, wiersz { $row }
