import_skip_no_question = die Frage fehlt
question_fault_answers = es gibt { $count ->
        [one] { $count } Antwort
       *[other] { $count } Antworten
    }, nötig sind { $least } bis { $most }
import_skip_answer_count = es gibt { $count ->
        [one] { $count } Antwort
       *[other] { $count } Antworten
    }, nötig sind genau 4
import_skip_too_long = der Text ist zu lang: Erlaubt sind { $question } Zeichen pro Frage und { $answer } pro Antwort
import_skip_right_is_blank = die Lösung verweist auf keine Antwort
import_skip_right_unmatched = die Lösung „{ $answer }“ passt zu keiner der Antworten
import_skip_none_right = keine Antwort ist als richtig markiert
import_skip_several_right = mehrere Antworten sind als richtig markiert
import_skip_same_answers = zwei Antworten sind gleich
import_skip_other_kind = diese Art von Frage lässt sich hier nicht stellen, etwa ein Aufsatz
import_skip_open_brace = der Liste der Antworten fehlt die schließende geschweifte Klammer
import_skip_no_letters = es gibt keine Antworten mit Buchstaben
import_doubt_encoding = Die Datei gibt ihre Zeichenkodierung nicht an und wurde als { $encoding } gelesen. Sehen Buchstaben falsch aus, speichere sie als CSV UTF-8 oder xlsx.
cause_import_not_text = Sie ist weder ein Text noch ein Dokument, das sich hier lesen lässt
cause_import_no_form = Sie enthält weder Zeilen mit einer Frage und ihren Antworten noch Fragen, unter denen Antworten mit Buchstaben stehen
cause_import_pdf = Sie ist ein PDF; kopiere den Text und füge ihn ein, oder nimm das Dokument, aus dem es erstellt wurde
cause_import_web_page = Sie ist eine Webseite; kopiere den Text und füge ihn ein
cause_import_cut_short = Ihr Ende fehlt
credit_built_in_questions = Von einem KI-Modell für Custom Puzzle geschrieben
credit_open_trivia = Fragen von Open Trivia DB (CC BY-SA 4.0)
credit_trivia_api = Fragen von The Trivia API (CC BY-NC 4.0)
import_row = Zeile { $row }
import_sheet_row = { $sheet }, Zeile { $row }
