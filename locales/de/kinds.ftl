## Kinds of question

kind_choice = Auswahl
kind_multi = Mehrere richtig
kind_text = Texteingabe
kind_number = Zahl
kind_order = Reihenfolge
kind_match = Zuordnung
kind_poll = Umfrage

## Answering

respond_several = Kreuze alle richtigen an.
respond_order = Bring sie in die richtige Reihenfolge.
respond_match = Ordne zu, was zusammengehört.
respond_arrange_how = Zieh einen Eintrag, tippe zum Tauschen auf zwei oder nutze die Pfeiltasten nach oben und unten.
respond_text = Gib deine Antwort ein
respond_number = Gib eine Zahl ein
respond_read_as = Das zählt als { $number }.
respond_no_number = Das ist noch keine Zahl.
respond_send = Senden
respond_read_aloud = Vorlesen
lesson_thanks = Danke für deine Antwort.
lesson_partly_right = Teilweise richtig: { $percent } %. Die richtige Antwort ist { $answer }.
mode_missed = Fehler üben
millionaire_timing_missed = Die Fragen kommen wieder, bis du sie kannst
# What the friend on the phone says.
friend_says = Ich würde sagen: { $answer }.
friend_does_not_know = Tut mir leid, das weiß ich nicht.
error_quiz_only_polls = Dieser Fragensatz hat nur Umfragen, also keine richtigen Antworten zum Gewinnen. Spiel ihn als Lektion.
error_quiz_nothing_to_practise = Heute ist keine falsch beantwortete Frage aus diesem Fragensatz fällig.

## On the projector

room_type_on_phone = Gib deine Antwort auf deinem Gerät ein.
room_poll_closed = Das habt ihr gesagt.
room_right_count = Richtige Antworten: { $count }
room_show_typed = Eingaben zeigen
# Counts a typed answer as right.
room_accept = Gelten lassen
room_keep_spellings = Akzeptierte Antworten im Fragensatz speichern
room_spellings_kept = Der Fragensatz lässt diese Antworten jetzt gelten.

## In the editor

questions_kind = Art
questions_answers_multi = Antworten (alle richtigen ankreuzen)
questions_answers_text = Gültige Schreibweisen
questions_answers_order = Einträge in der richtigen Reihenfolge
questions_answers_match = Paare (für eine falsche Auswahl nur die zweite Hälfte ausfüllen)
questions_answers_poll = Antworten (ohne Vorgaben schreiben alle ihre eigene)
questions_prompt = Erste Hälfte von Paar { $number }
questions_number = Richtige Zahl
questions_tolerance = Toleranz (±)
questions_unit = Einheit
questions_part_credit = Teilpunkte geben
questions_ignore_accents = Akzente zählen nicht
questions_language = Sprache zum Vorlesen
questions_other_language = Eine andere oder mehrere
questions_export_moodle = Moodle-XML exportieren
questions_one_deleted = Frage { $number } ist gelöscht. „Rückgängig“ holt sie zurück.
questions_help_formulas = Schreib eine Formel zwischen \( und \), in LaTeX oder mit den Schaltflächen. Schreib Code zwischen zwei Zeilen mit ```.
formula_any = Formel
formula_fraction = Bruch
formula_power = Potenz
formula_index = Index
formula_root = Quadratwurzel
formula_code = Code
formula_fault = Die Formel ist hier nicht lesbar: { $part }
question_fault_explanation = ihre Erklärung ist länger als { $most } Zeichen
question_fault_pairs = sie braucht mindestens zwei Paare, und jede erste Hälfte braucht ihr Gegenstück
question_fault_number = „{ $text }“ ist keine Zahl
question_fault_unclear_number = „{ $text }“ kann zwei Zahlen bedeuten; schreib die Zahl mit Dezimalpunkt oder ohne Trennzeichen

## Files and paper

import_skip_either_right = jede von mehreren Antworten wäre richtig, daher muss eine gewählt werden
import_match_pairs = Was gehört zusammen?
import_words_as = Wörter abfragen als
import_words_reversed = Zweite Spalte abfragen
paper_version = Version { $version }
paper_unfinished = Unfertige Fragen, die nicht gedruckt werden: { $count }.
