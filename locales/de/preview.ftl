import_skip_key_unknown = die Datei gibt nicht an, welche Antwort richtig ist
import_skip_keys_differ = die Datei nennt sowohl „{ $one }“ als auch „{ $other }“ als richtig
import_skip_model_answer = die Antwort ist zu lang oder hat zu viele Varianten, um sie genau einzutippen
import_skip_wildcard = die Antwort enthält ein *, das für beliebige Buchstaben steht, daher müssen die Schreibweisen aufgelistet werden
import_lost_object = eine Zeichnung, eine Formel oder ein Ton ließ sich nicht übernehmen
import_lost_symbol = ein Zeichen aus einer besonderen Schriftart ließ sich nicht übernehmen
import_lost_struck_out = ein Teil des Textes ist durchgestrichen
import_lost_cell = eine der Zellen zeigt einen Fehler
import_lost_picture = das Bild fehlt in der Datei oder ist nicht lesbar
import_lost_second_picture = es gab mehrere Bilder, und nur das erste wurde übernommen
import_accept = Stimmt so
import_key_none = Diese Datei gibt nicht an, welche Antworten richtig sind.
import_key_torn = Die richtigen Antworten in dieser Datei lassen sich auf mehrere Arten lesen.
import_key_ask = Woran erkennt man die richtigen Antworten?
import_key_always = Antwort { $number } ist immer richtig
import_key_bold = Die fett gedruckte Antwort
import_key_fill = Die farbig hinterlegte Antwort
import_key_underline = Die unterstrichene Antwort
import_key_colour = Die Antwort in farbiger Schrift
import_key_italic = Die kursive Antwort
import_key_sign = Die Antwort mit { $sign }
import_key_by_label = { $source }, als Buchstabe oder Nummer der Antwort
import_key_by_text = { $source }, als Text der Antwort
import_key_by_look = { $source }, mit В als B und С als C
import_key_by_place = { $source }, Antworten ab { $first } gezählt
import_key_column = Die Spalte „{ $heading }“
import_key_field = Das Feld „{ $name }“
import_key_lines = Die Lösungszeile
import_key_lines_with = Die Zeile „{ $word }“
import_key_list = Der Lösungsschlüssel
import_unused =
    { $count ->
        [one] { $count } Teil der Datei wurde nicht verwendet
       *[other] { $count } Teile der Datei wurden nicht verwendet
    }
import_unused_more =
    { $count ->
        [one] und { $count } weiterer
       *[other] und { $count } weitere
    }
import_unused_text = Text
import_unused_object = Eine Zeichnung oder eine Formel
import_unused_picture = Ein Bild
import_unused_xls_pictures = Die Bilder; speichere die Datei als xlsx, um sie zu übernehmen
import_unused_sheet = Das Tabellenblatt „{ $sheet }“
import_unused_far_columns = Spalten nach Spalte { $most }
import_unused_difficulty = Unbekannte Schwierigkeitsstufen
import_unused_margins = Kopfzeilen, Fußzeilen, Anmerkungen und Kommentare
import_unused_deleted = Gelöschter Text
import_unused_hidden = Ausgeblendeter Text
import_unused_ruby = Lesehilfen über Wörtern
import_unused_titles = Titel der Fragen
import_unused_feedback = Feedback zu Antworten
import_unused_answers = Antworten, die nur Teilpunkte bringen
import_line = Zeile { $line }
import_question = Frage { $number }
import_question_at = Frage { $number } · { $place }
import_kept_unfinished =
    { $count ->
        [one] { $count } ist unfertig. Sie bleibt im Fragensatz, wird aber noch nicht gestellt.
       *[other] { $count } sind unfertig. Sie bleiben im Fragensatz, werden aber noch nicht gestellt.
    }
import_open_other = „{ $title }“ öffnen und deine Korrekturen verwerfen?
cause_import_old_office = Sie hat ein altes Office-Format; speichere sie als docx oder xlsx
cause_import_password = Sie hat ein Passwort; speichere eine Kopie ohne Passwort
cause_import_other_document = Sie ist ein Dokument anderer Art; speichere sie als docx, odt, xlsx, ods oder CSV, oder füge ihren Text ein
cause_import_other_xml = Sie ist XML, aber weder Moodle-XML noch QTI
cause_import_xml = Ihr XML hat einen Fehler in Zeile { $line }
cause_import_json = Ihr JSON hat einen Fehler in Zeile { $line }
cause_import_damaged = Sie ist beschädigt
import_doubt_pictures =
    { $count ->
        [one] { $count } Frage hat ein Bild, das in der Datei fehlt oder sich nicht lesen lässt. Füge es danach hinzu.
       *[other] { $count } Fragen haben ein Bild, das in der Datei fehlt oder sich nicht lesen lässt. Füge die Bilder danach hinzu.
    }
