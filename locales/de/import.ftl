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
import_skip_no_answer_line = die ANSWER-Zeile fehlt, und weder ein Stern noch ein Lösungsschlüssel markiert eine Antwort
import_skip_letters = die Buchstaben der Antworten sind nicht in der richtigen Reihenfolge
import_skip_other_kind = diese Art von Frage lässt sich hier nicht stellen, etwa ein Aufsatz
import_skip_open_brace = der Liste der Antworten fehlt die schließende geschweifte Klammer
import_skip_formula = eine Formel aus dem Formeleditor muss hier als Text eingegeben werden
import_skip_no_letters = es gibt keine Antworten mit Buchstaben
import_skip_stray_text = das gehört zu keiner Frage
import_doubt_encoding = Die Datei gibt ihre Zeichenkodierung nicht an und wurde als { $encoding } gelesen. Sehen Buchstaben falsch aus, speichere sie als CSV UTF-8 oder xlsx.
import_doubt_numbering = Die Nummern der richtigen Antworten könnten bei 0 oder bei 1 beginnen. Beim Lesen wurde ab { $first } gezählt.
import_doubt_unmarked = Keine Spalte ist als richtige Antwort gekennzeichnet, darum wurde Spalte { $column } dafür genommen. Stimmt das? Wenn nicht, gib die passende Spalte an.
import_doubt_no_questions = Keine Spalte scheint Fragen mit einer richtigen Antwort zu enthalten. Falls doch, gib an, welche.
import_doubt_place_or_text = Die Zahlen oder Buchstaben in Spalte { $column } könnten die richtigen Antworten selbst sein oder deren Positionen. Sie wurden als die Antworten selbst gelesen. Sind es Positionen, stelle das für diese Spalte ein.
import_doubt_cyrillic = Der Lösungsschlüssel enthält den kyrillischen Buchstaben В, der in seinem Alphabet der dritte ist, aber wie B aussieht. Er wurde als dritte Antwort gelesen. Ist B gemeint, überschreibe die Antworten mit A, B, C und D.
import_doubt_answer_count = Die Spalten haben keine Überschriften, und { $count } davon { $count ->
        [one] wurde als Antwort
       *[other] wurden als Antworten
    } gelesen.
import_doubt_sheets = Diese Blätter sind ausgeblendet oder enthalten keine Fragen und wurden ausgelassen: { $sheets }.
import_doubt_xls = Aus einer xls-Datei lassen sich keine Formate lesen: Brüche, Prozente, Währungen, Datumsangaben, hochgestellter Text, Fettdruck und Füllfarben. Brauchen die Fragen sie, speichere die Datei als xlsx.
import_doubt_short_questions = Die Spalte, aus der die Fragen gelesen wurden, enthält nur Namen oder einzelne Wörter. Ist das eine Tabelle mit Fragen?
import_doubt_sheet_pictures = Bilder, die auf einem Tabellenblatt liegen, werden nicht importiert. Füge sie danach zu ihren Fragen hinzu.
import_doubt_pictures =
    { $count ->
        [one] { $count } Frage hat ein Bild, das in der Datei fehlt oder sich nicht lesen lässt. Füge es danach hinzu.
       *[other] { $count } Fragen haben ein Bild, das in der Datei fehlt oder sich nicht lesen lässt. Füge die Bilder danach hinzu.
    }
cause_import_old_office = Sie ist eine alte Office-Datei, aber keine Arbeitsmappe, oder sie hat ein Passwort; speichere sie als docx, xlsx oder CSV
cause_import_not_text = Sie ist weder ein Text noch ein Dokument, das sich hier lesen lässt
cause_import_no_form = Sie enthält weder Zeilen mit einer Frage und ihren Antworten noch Fragen, unter denen Antworten mit Buchstaben stehen
cause_import_pdf = Sie ist ein PDF; kopiere den Text und füge ihn ein, oder nimm das Dokument, aus dem es erstellt wurde
cause_import_web_page = Sie ist eine Webseite; kopiere den Text und füge ihn ein
cause_import_other_document = Sie ist ein Dokument anderer Art; speichere sie als docx, xlsx, ods oder CSV, oder füge den Text ein
cause_import_other_xml = Sie enthält XML, aber nicht das von Moodle
cause_import_xml = Das XML ist ungültig: { $cause }
cause_import_cut_short = Ihr Ende fehlt
cause_import_damaged = Sie ist beschädigt ({ $cause })
cause_import_json = Das JSON ist ungültig: { $cause }
cause_import_xlsx_damaged = Sie ist keine vollständige xlsx-Arbeitsmappe (sie ist beschädigt)
credit_built_in_questions = Von einem KI-Modell für Custom Puzzle geschrieben
credit_open_trivia = Fragen von Open Trivia DB (CC BY-SA 4.0)
credit_trivia_api = Fragen von The Trivia API (CC BY-NC 4.0)
import_row = Zeile { $row }
import_sheet_row = { $sheet }, Zeile { $row }
