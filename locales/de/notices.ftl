notice_nothing_to_paste = In der Zwischenablage ist kein Bild.
notice_paused_drop = Das Spiel ist pausiert. Setze es fort, um eine Datei zu öffnen.
notice_no_browser = Es ließ sich kein Browser öffnen. Die Adresse lautet { $url }
notice_pack_installed = „{ $title }“ steht jetzt im Menü.
notice_set_kept = „{ $title }“ ist spielbereit.
notice_joined = Du bist der gemeinsamen Rangliste auf { $address } beigetreten.
notice_server_unreached = { $address } ist gespeichert, aber gerade nicht erreichbar. Die Ergebnisse warten so lange.
notice_server_kept = { $address } ist gerade nicht erreichbar, darum bleibt es bei deinem bisherigen Server. In den Einstellungen kannst du trotzdem wechseln.
notice_login_ended = Der Server nimmt die Anmeldung von { $name } nicht mehr an: Vielleicht wurde das Passwort geändert. Melde dich neu an, um neue Ergebnisse zu senden.
trouble_saving = Speichern ist gerade nicht möglich. { $cause } Du kannst weiterspielen, das Speichern geht von selbst weiter.
trouble_recording = Neue Ergebnisse warten in deinen gespeicherten Spielen und sind noch nicht gewertet. { $cause }
file_damaged = { $what } war beschädigt. { $outcome } Die beschädigte Datei liegt unter { $path }
file_journal_missing = { $what } hat die Datei mit den Zügen verloren. { $outcome }
file_missing = { $what } fehlte. { $outcome }
file_newer = { $what } stammt aus einem neueren Custom Puzzle und bleibt unverändert. Aktualisiere die App, um damit weiterzumachen.
file_unreadable = { $what } lässt sich nicht lesen und bleibt unverändert. Prüfe, ob du diese Datei öffnen darfst: { $path }
file_not_saved = { $reason } Was du jetzt änderst, wird nicht gespeichert.
file_settings = Die Einstellungsdatei
file_choices = Die Datei mit den letzten Fotos und der Auswahl von { $name }
file_saved_game = Dein Spielstand in „{ $game }“
file_results = Die Ergebnisdatenbank
file_picture = Ein gespeichertes Foto
file_pack = Ein Fragmente-Paket
file_named_pack = Das Paket „{ $title }“
file_question_set = Ein Fragensatz
file_server = Die Servereinstellung
file_restored = Die letzte intakte Fassung ist wiederhergestellt.
file_lost = Es gab keine intakte Fassung zum Wiederherstellen.
file_nothing_lost = Alles ist wiederhergestellt, kein Zug ist verloren.
file_moves_lost = Es geht beim letzten intakten Stand weiter. Deine letzten Züge können also fehlen.
file_results_restored = Die letzte Kopie ist wiederhergestellt. Die Ergebnisse deiner letzten Spielminuten können also fehlen.
file_results_lost = Eine neue wurde angelegt. Sie enthält nur die Ergebnisse, die noch in gespeicherten Spielen standen.
file_picture_remedy = Zieh dasselbe Foto noch einmal hierher, dann ist es samt seinen angefangenen Spielen wieder da.
file_pack_remedy = Es steht nicht mehr im Menü: Importiere es erneut oder lade es neu herunter. Die Ergebnisse bleiben erhalten.
file_question_set_remedy = Er steht nicht mehr im Menü: Importiere oder hole ihn erneut. Die Ergebnisse bleiben erhalten.
file_server_remedy = Gib den Server in den Einstellungen noch einmal ein.
cause_no_home = es gibt keinen persönlichen Ordner; setze CUSTOM_PUZZLE_DATA_DIR
cause_set_newer = dieser Fragensatz stammt aus einem neueren Custom Puzzle
cause_set_unreadable = dieser Fragensatz lässt sich nicht lesen
picker_photos = Fotos und Bilder
picker_packs = Fragmente-Pakete
picker_puzzles = { $game }
picker_questions = Fragensätze
picker_join_files = Beitrittsdateien
picker_certificates = Zertifikate
picker_all = Alle Dateien
untitled_question_set = Meine Fragen
notice_unread_lines =
    { $count ->
        [one] Zeile { $lines } gehört zu keinem Rätsel und wurde übersprungen.
       *[other] Diese Zeilen gehören zu keinem Rätsel und wurden übersprungen: { $lines }.
    }
notice_many_unread_lines = { $count } Zeilen gehören zu keinem Rätsel und wurden übersprungen. Die ersten sind { $lines }.
file_older = { $what } stammt aus einem älteren Custom Puzzle, bleibt vorerst unverändert und wird beim nächsten Start der App umgewandelt.
notice_not_upgraded = Nicht alles, was ein älteres Custom Puzzle gespeichert hat, ließ sich umwandeln. { $cause } Nichts ist verloren, und beim nächsten Start wird es noch einmal versucht.
file_steps_lost =
    { $count ->
        [one] Ein Schritt darin ist verloren, etwa eine Antwort oder der Beitritt eines Gastes. Mit dem Rest geht es weiter.
       *[other] { $count } Schritte darin sind verloren, etwa Antworten oder der Beitritt eines Gastes. Mit dem Rest geht es weiter.
    }
notice_results_keep_account = In den Ranglisten stehen die Ergebnisse dieses Profils weiter unter dem Kontonamen { $name }.
