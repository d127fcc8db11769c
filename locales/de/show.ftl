show_calm = Ruhemodus: ohne Zwischenstand, Serien und Musik
show_by_hand = Ohne Handys: Ich gebe die Antwort jedes Teams ein
show_keys = Weiter geht es mit <kbd>Bild ab</kbd>, <kbd>→</kbd> oder einem Presenter. <kbd>B</kbd> pausiert, <kbd>V</kbd> nimmt die Frage aus der Wertung, und <kbd>C</kbd> schaltet den Ruhemodus um.
show_leaders = In Führung
show_more_level =
    { $count ->
        [one] und { $count } weitere Person gleichauf
       *[other] und { $count } weitere gleichauf
    }
show_last_answers = Die letzten Antworten fehlen noch
show_answer_for = Für { $name } antworten
show_well_done = Gut gemacht, alle zusammen!
show_right_together =
    { $count ->
        [one] Zusammen habt ihr { $count } richtige Antwort gegeben.
       *[other] Zusammen habt ihr { $count } richtige Antworten gegeben.
    }

show_character = Figur wechseln
show_streak =
    { $count ->
        [one] { $count } in Folge
       *[other] { $count } in Folge
    }
show_gap =
    { $count ->
        [one] { $count } Punkt bis zum nächsten Platz
       *[other] { $count } Punkte bis zum nächsten Platz
    }
show_not_asked = Ab der nächsten Frage bist du dabei. Die richtige Antwort war { $answer }.
show_finished = Gut gemacht!
show_missed = Noch einmal ansehen
show_none_missed = Du hattest alles richtig.
show_you_said = Deine Antwort: { $answer }
show_no_answer = Du hast nicht geantwortet.
show_right_answer = Richtige Antwort: { $answer }
show_lesson_ended = Die Lektion ist zu Ende
show_lesson_left =
    { $count ->
        [one] Zu { $count } Frage bist du nicht mehr gekommen.
       *[other] Zu { $count } Fragen bist du nicht mehr gekommen.
    }
room_error_seat_taken = Die Spielleitung hat deinen Platz einem anderen Handy gegeben. Wenn das ein Versehen war, bitte sie, dich wieder hereinzulassen.
room_error_given_up = Die Spielleitung ist seit einer Weile nicht erreichbar. Vielleicht wurde der Raum geschlossen.
room_try_again = Erneut versuchen
