teach_title = Unterricht
teach_sets = Fragensätze
classes_title = Klassen
classes_lead = Eine Klasse sammelt die Ergebnisse ihrer Lernenden über ein Halbjahr. Namen und Ergebnisse bleiben auf diesem Computer.
classes_none = Noch keine Klasse. Füge eine Namensliste ein oder ziehe die Datei mit den Namen hierher.
classes_new = Neue Klasse
classes_name = Name der Klasse
classes_pupils =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
classes_names = Namen der Lernenden
classes_names_hint = Ein Name pro Zeile. Du kannst sie auch aus einer Tabelle einfügen.
classes_from_file = Aus Datei laden
classes_left_out = Nicht als Namen übernommen: { $lines }
classes_repeated = Mehrfach genannt und nur einmal übernommen: { $names }. Sind es verschiedene Personen, ergänze einen Anfangsbuchstaben.
classes_create = Klasse anlegen
classes_add = Namen hinzufügen
classes_rename = Umbenennen
classes_delete = Klasse löschen
classes_delete_cost = { $name } mit allen Lernenden und Berichten von diesem Computer löschen? Das lässt sich nicht rückgängig machen.
classes_delete_pupil = Person löschen
classes_delete_pupil_cost = { $name } aus der Klasse löschen, samt den Antworten in allen Berichten der Klasse? Das lässt sich nicht rückgängig machen.
classes_read_aloud = Jede Frage vorlesen
classes_warning = Diese Seite zeigt die Ergebnisse aller Lernenden. Ist der Beamer aus?
classes_show = Klasse anzeigen
classes_name_empty = Bitte gib einen Namen ein.
classes_name_too_long = Ein Name darf höchstens { $count } Zeichen haben.
classes_name_taken = So heißt schon eine andere Klasse.
classes_pupil_taken = So heißt schon jemand in dieser Klasse.
classes_too_many = Eine Klasse kann höchstens { $count } Lernende haben.
classes_close_the_room = Schließe zuerst den Raum: Er enthält noch die Namen aller, die beigetreten sind.
cause_names_too_long = sie ist viel zu lang für eine Namensliste
error_gone_class = Diese Klasse gibt es nicht mehr.
error_gone_pupil = Diese Person ist nicht mehr in der Klasse.
file_class = Eine Klassenliste
picker_names = Namenslisten
homework_title = Hausaufgaben

term_empty = Noch keine Ergebnisse. Öffne einen Raum, wähle diese Klasse und starte ein Live-Quiz oder eine Lektion.
term_trend = Verlauf
term_average = Schnitt in %
term_class_average = Klassenschnitt
term_absences = Gefehlt
term_absent = fehlte
term_not_handed_in = nicht abgegeben
term_slipping = lässt nach
term_slipping_title = Zuletzt nachgelassen
term_slipping_note = Ihre letzten Ergebnisse sind im Vergleich zum Rest der Klasse gesunken.
term_nobody_slipping = Niemand.
term_weakest = Schwächste Themen
term_no_categories = Gib den Fragen eine Kategorie, um hier Themen zu sehen.
term_partial = später dazugekommen oder nicht fertig geworden
term_earlier = Früher
term_later = Später
term_unsettled =
    { $count ->
        [one] { $count } zuzuordnen
       *[other] { $count } zuzuordnen
    }
term_make_set = Fragensatz aus Fehlern
term_missed_title = Zum Wiederholen: { $class }
term_nothing_missed = Diese Klasse hat keine falsch beantworteten Fragen, aus denen sich ein Fragensatz machen ließe.
term_export = Halbjahr als CSV speichern
term_saved = Das Halbjahr wurde gespeichert.
term_date = Datum
term_numbered = { $kind } { $number }
term_column = { $report } ({ $kind })
term_result = Ergebnis
term_plot = Ergebnisse von { $first } % bis { $last } %

report_name = Name des Berichts
report_class = Klasse
report_no_class = Keine Klasse
report_file = Name und Klasse
report_legend = Was die Zeichen bedeuten
report_absent = Gefehlt: { $names }
report_not_handed_in = Nicht abgegeben: { $names }
report_mark_part = teilweise richtig
report_mark_late = später dazugekommen
report_mark_not_reached = nicht so weit gekommen
report_attempt = { $name } ({ $number }. Versuch)
report_who_is = Wer ist „{ $name }“?
report_unsettled = Noch nicht zugeordnet
report_visitor = Nicht in dieser Klasse

register_title = Wer ist da?
register_summary = { $here } von { $count } da
register_missing = Es fehlen
register_all_here = Alle sind da.
register_to_match = Wer ist wer?
register_without_phone = Da, ohne Handy
register_add = Jemanden ohne Handy hinzufügen
register_add_button = Hinzufügen
register_no_phone = Kein Handy: Ich gebe die Antworten ein
register_no_phone_tag = ohne Handy
