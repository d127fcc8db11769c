millionaire_tagline = Fünfzehn Fragen trennen dich von der Million.
millionaire_help_intro = Beantworte fünfzehn immer schwerere Fragen und gewinne die Million. Für jede hast du 30 Sekunden, und der Countdown läuft auch in Menüs und anderen Spielen weiter. Eine falsche oder fehlende Antwort beendet das Spiel.
millionaire_help_milestones = Sicherheitsstufen bringen Punkte, die dir bleiben: 50 Punkte für 5.000 €, 500 für 50.000 € und 1.000 für 1 Million €. Die Punkte deiner Spiele werden zusammengezählt.
millionaire_help_lifelines = Du hast drei Joker, jeden einmal. 50:50 lässt zwei Antworten übrig. Publikum und Telefonjoker irren sich manchmal, bei schweren Fragen öfter.
millionaire_help_saving = An den ersten beiden Sicherheitsstufen kannst du speichern und später weitermachen. Schließt die App oder geht der Computer mitten in einer Frage in den Ruhezustand, bekommst du eine neue Frage, und das Spiel gilt als „mit Hilfe“: Spätere Punkte zählen nicht zu deiner Summe.
millionaire_help_keys = Antworte mit dem Buchstaben einer Antwort, etwa <kbd>A</kbd>, oder mit ihrer Nummer, etwa <kbd>1</kbd>.
millionaire_help_modes = „Übung“ hat keinen Countdown und keine Rangliste. „Junior“ bleibt bei den leichtesten Fragen.
millionaire_lead = Fünfzehn Fragen, drei Joker, eine Million.
millionaire_play = Spielen
millionaire_continue = Weiter
millionaire_new_game = Neues Spiel
millionaire_mode = Modus
millionaire_timing_ranked =
    { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
millionaire_timing_practice = Ohne Uhr
millionaire_timing_junior = Leicht, ohne Uhr
millionaire_timing_lesson = Ohne Leiter
millionaire_questions = Fragen
millionaire_instructions = Anleitung
millionaire_leaderboard = Rangliste
millionaire_account = Registrieren oder anmelden
millionaire_feedback = Feedback
millionaire_log_out = Abmelden
millionaire_set_facts =
    { $count ->
        [one] { $count } Frage
       *[other] { $count } Fragen
    }. Dieser Fragensatz hat eine eigene Rangliste.
millionaire_short_set_facts =
    { $count ->
        [one] { $count } Frage
       *[other] { $count } Fragen
    }, darum ist die Leiter kürzer. Dieser Fragensatz hat eine eigene Rangliste.
millionaire_remove_set = { $title } entfernen
millionaire_own_questions = Deine eigenen Fragen
millionaire_import_file = Datei importieren
millionaire_save_template = Vorlage speichern
millionaire_template_saved = Die Vorlage ist gespeichert.
millionaire_fetch = Mehr Fragen holen
millionaire_fetching = Wird geladen…
millionaire_fetched =
    { $count ->
        [one] { $count } neue Frage
       *[other] { $count } neue Fragen
    } zum Offline-Spielen gespeichert.
millionaire_sources = Zieh eine Tabelle, einen Test aus Word oder als Text oder eine Moodle- oder Kahoot-Datei in dieses Fenster. „Mehr Fragen holen“ lädt Fragen unter CC BY-SA 4.0 aus dem Internet. Ihre Quelle:
millionaire_source_link = Open Trivia DB
millionaire_step = Frage { $step } von { $steps }, für { $prize }
millionaire_score = Punkte: { $score }
millionaire_score_aided = Punkte: { $score } (mit Hilfe)
millionaire_right = Das ist richtig!
millionaire_next = Weiter
millionaire_unfold = Leiter und Joker
millionaire_menu = Menü
millionaire_say_ten_seconds = Noch zehn Sekunden.
millionaire_seconds_left = Verbleibende Sekunden
millionaire_ladder = Gewinnleiter
millionaire_points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
millionaire_lifelines = Joker
millionaire_audience = Publikumsjoker
millionaire_friend = Telefonjoker
millionaire_votes = Die Stimmen des Publikums
millionaire_percent = { $percent } %
millionaire_your_score = Du hast <strong>{ $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }</strong>.
millionaire_milestone_title = Du hast { $prize } gewonnen!
millionaire_victory_title = Geschafft! Du hast { $prize } gewonnen!
millionaire_points_begin = Punkte gibt es ab 5.000 €.
millionaire_practice_unranked = Übungsspiele werden nicht gewertet.
millionaire_points_safe = Diese Punkte sind dir sicher.
millionaire_points_aided = Dieses Spiel gilt als „mit Hilfe“, darum zählen diese Punkte nicht zu deiner Summe.
millionaire_go_on_or_save = Spiel gleich weiter, oder speichere und mach später an dieser Stelle weiter.
millionaire_save = Speichern
millionaire_quit = Aufhören
millionaire_play_again = Noch einmal
millionaire_wrong_title = Das war leider falsch
millionaire_timed_out_title = Die Zeit ist um
millionaire_right_answer = Die richtige Antwort ist <strong>{ $letter }: { $answer }</strong>
millionaire_import_title = Fragen importieren
millionaire_set_name = Name des Fragensatzes
millionaire_cancel = Abbrechen
millionaire_keep_set = Fragensatz behalten
millionaire_columns = Was steht in welcher Spalte?
millionaire_role_ignored = Nicht verwendet
millionaire_role_question = Frage
millionaire_role_answer = Eine Antwort zur Auswahl
millionaire_role_right = Die richtige Antwort
millionaire_role_difficulty = Schwierigkeit
millionaire_role_category = Kategorie
millionaire_role_explanation = Erklärung
millionaire_column = Spalte { $number }
millionaire_usable =
    { $count ->
        [one] { $count } Frage ist
       *[other] { $count } Fragen sind
    } spielbar.
millionaire_distinct = Ohne Wiederholungen { $count ->
        [one] ist es { $count }
       *[other] sind es { $count }
    }.
millionaire_none_usable = Jede braucht einen Text und eine als richtig markierte Antwort.
millionaire_skipped_rows = Die ersten Zeilen, die korrigiert werden müssen
friend_garden = Hallo! Du erwischst mich gerade im Garten. Lies mal vor.
friend_moment = Endlich, mein großer Auftritt! Leg los, ich höre.
friend_kettle = Sekunde, ich stelle nur den Teekessel ab.
friend_really = Bist du das wirklich? Schnell, wie lautet die Frage?
friend_knows = Oh, das weiß ich. Es ist { $letter }: { $answer }.
friend_believes = Lass mich überlegen… Ich glaube, es ist { $letter }: { $answer }.
friend_guesses = Das ist schwer. Ich würde auf { $letter } tippen: { $answer }.
friend_sure = Da bin ich mir ganz sicher.
friend_fairly_sure = Ziemlich sicher, aber es ist dein Spiel.
friend_unsure = Sei mir bitte nicht böse, wenn es falsch ist!
millionaire_unranked_set_facts =
    { $count ->
        [one] { $count } Frage
       *[other] { $count } Fragen
    }, darum ist die Leiter kürzer. Punkte gibt es ab Frage { $fewest }, also lässt sich dieser Fragensatz nicht gewertet spielen.
