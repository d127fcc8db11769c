### One HTML file that plays anywhere: a puzzle as a gift, or homework.

page_save = Als Seite speichern
page_link_title = Wie verschicke ich das?
page_link = Häng die Datei an eine E-Mail oder Nachricht an. iPhones und iPads zeigen nur eine Vorschau davon und brauchen deshalb einen Link: Lade die Datei auf die Lernplattform deiner Schule hoch, oder benenne sie in index.html um und leg sie bei einem kostenlosen Webhoster ab. Alle, die den Link haben, können sie öffnen.
# Shown where a preview runs no scripts.
page_note_title = Hier steckt ein Spiel drin
page_note = In dieser Vorschau läuft es nicht. Speichere die Datei und öffne sie in einem Browser wie Firefox, Chrome, Edge oder Safari. Für iPhone oder iPad lass dir einen Link dazu schicken.
# The button that leads from the game back to the card or the homework's first screen.
page_front = Startseite
page_start_again = Neu anfangen
page_start_again_cost = Der bisherige Fortschritt auf dieser Seite geht verloren.
page_too_large = Auf eine Seite passen höchstens { $limit } MB. Nimm weniger Bilder.
page_unreadable = Diese Seite lässt sich nicht öffnen. { $cause }
page_damaged = Sie ist beschädigt oder unvollständig. Lass sie dir noch einmal schicken.

## A gift

gift_title = Verschenken
gift_about = Eine einzige Datei, die im Browser läuft, ohne App und ohne Internet.
gift_holds = Das Geschenk enthält nur dieses Bild, ohne Datum und Ort.
gift_size = Größe
gift_greeting = Gruß auf der Startseite
gift_message = Nachricht am Ende
gift_surprise = Es ist eine Überraschung, kein Geheimnis: Wer die Datei hat, kommt auch heran.
gift_mystery = Rätselbild: erst am Ende zeigen
gift_preview = Vorschau
# The name of its file.
gift_file = Ein Puzzle für dich
gift_saved = Das Geschenk ist gespeichert. Schick die Datei an die Person, für die es ist.
gift_too_long = Der Gruß darf bis zu { $greeting } Zeichen haben, die Nachricht bis zu { $text }.
gift_for_you = Ein Puzzle für dich
gift_lead = { $game }, extra für dich gemacht.
gift_lead_mystery = { $game }, extra für dich gemacht. Löse das Puzzle, dann siehst du das Bild.
gift_open = Auspacken
gift_picture = Das fertige Bild
jigsaw_about = Etwa { $count } Teile

## Homework

homework_about = Die Lernenden öffnen eine Datei im Browser, beantworten die Fragen und schicken dir einen kurzen Code. Füge die Codes unter „Berichte“ ein.
homework_is_practice = Die richtigen Antworten stecken in der Seite. Sie eignet sich also zum Üben, nicht für Tests.
homework_saved = Die Hausaufgabe ist gespeichert. Schick die Datei an deine Klasse.
homework_too_long = Eine Hausaufgabe kann bis zu { $count } Fragen haben. Kopiere den Fragensatz und kürze die Kopie.
homework_lead = { $count ->
    [one] Eine Frage. Am Ende bekommst du einen Code für deine Lehrkraft.
   *[other] { $count } Fragen. Am Ende bekommst du einen Code für deine Lehrkraft.
}
homework_name = Dein Vor- und Nachname
homework_begin = Start
homework_hand_in = Zum Abgeben schickst du diesen Code an deine Lehrkraft.
homework_copy = Code kopieren
homework_copied = Der Code ist kopiert. Füge ihn in eine Nachricht an deine Lehrkraft ein.
homework_save_code = Als Datei speichern
homework_collect = Aufgaben einsammeln
homework_codes = Codes der Lernenden
homework_codes_hint = Füge einen Text mit den Codes ein, gern auch einen ganzen Chat. Oder zieh die Dateien in dieses Fenster.
homework_mark = Auswerten
homework_filed = { $count ->
    [one] Ein Ergebnis wurde ausgewertet und unter „{ $title }“ abgelegt.
   *[other] { $count } Ergebnisse wurden ausgewertet und unter „{ $title }“ abgelegt.
}
homework_again = Mehrmals abgegeben: { $names }. Der Bericht zeigt alle Versuche, es zählt der erste.
homework_repeated = Schon eingesammelt und nur einmal gezählt: { $names }.
homework_unknown = Für eine Hausaufgabe, die auf diesem Computer fehlt: { $names }. Zieh die Seite dieser Hausaufgabe in dieses Fenster und sammle dann noch einmal ein.
homework_damaged = Beschädigt oder unvollständig: { $codes }. Lass sie dir noch einmal schicken.
homework_no_codes = In diesem Text steht kein Code. Jeder Code beginnt mit CP1-.
homework_too_many = Pro Hausaufgabe sind bis zu { $count } Ergebnisse möglich.
file_homework = Die Datei einer Hausaufgabe
file_homework_remedy = Zieh ihre Seite in dieses Fenster, um die Codes wieder einsammeln zu können.
