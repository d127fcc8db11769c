photos_title = Fotos
photos_all = Alle Fotos
photos_surprise = Überrasch mich
photos_add = Fotos hinzufügen
photos_add_folder = Ordner hinzufügen
photos_empty = Noch keine Fotos. Zieh welche hierher oder gleich einen ganzen Ordner.
photos_note = Wähle Fotos aus, um mit ihnen zu spielen, sie zu teilen oder zu entfernen. Die anderen an diesem Computer sehen nur geteilte Fotos, genau so, wie sie hier aussehen.
photos_size =
    { $count ->
        [one] { $count } Foto · { $megabytes } MB auf diesem Computer
       *[other] { $count } Fotos · { $megabytes } MB auf diesem Computer
    }
photos_full = Die Sammlung ist mit { $count } Fotos voll. Entferne zuerst einige.
photos_shared = Geteilt
photos_shared_photo = Geteiltes Foto
photos_private_photo = Privates Foto
photos_selected = Ausgewählt: { $count }
photos_select_all = Alle auswählen
photos_use = Damit spielen
photos_share = Mit Familie teilen
photos_make_private = Privat machen
photos_remove = Entfernen
photos_undo = Rückgängig
photos_removed =
    { $count ->
        [one] { $count } Foto wurde entfernt.
       *[other] { $count } Fotos wurden entfernt.
    }
photos_share_which = Was soll die Familie bekommen?
photos_share_part = Den Ausschnitt
photos_share_whole = Das ganze Foto

photos_arriving = Fotos werden hinzugefügt: { $done } von { $count }
photos_added =
    { $count ->
        [one] { $count } Foto wurde hinzugefügt.
       *[other] { $count } Fotos wurden hinzugefügt.
    }
photos_repeats =
    { $count ->
        [one] { $count } war schon da.
       *[other] { $count } waren schon da.
    }
photos_unread =
    { $count ->
        [one] { $count } Datei konnte nicht hinzugefügt werden
       *[other] { $count } Dateien konnten nicht hinzugefügt werden
    }

cause_photo_scrambled = ein Teil der Daten fehlt oder ist durcheinander
error_photo_rare_kind = Dieses Bild ist so gespeichert, dass es sich hier nicht lesen lässt. Öffne die Datei in deiner Foto-App, wähle „Exportieren“ oder „Speichern unter“ und dann JPG.
error_photo_left_out = Diese Datei ist { $format }. Diese Ausgabe von Custom Puzzle wurde ohne dieses Format erstellt. Öffne die Datei in deiner Foto-App, wähle „Exportieren“ oder „Speichern unter“ und dann JPG.

passing_file_holds = Die Datei wird dieses ganze Bild enthalten, dazu deinen Namen und deine Zeit.
passing_next_sees = Wer als Nächstes spielt, sieht dieses ganze Bild.
passing_save = Datei speichern
passing_from = { $title }, von { $name }
passing_tally =
    { $points ->
        [one] { $moves }, { $points } Punkt
       *[other] { $moves }, { $points } Punkte
    }
