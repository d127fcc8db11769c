photos_title = Foto
photos_all = Tutte le foto
photos_surprise = Sorprendimi
photos_add = Aggiungi foto
photos_add_folder = Aggiungi cartella
photos_empty = Ancora nessuna foto. Trascinane qui qualcuna, o un’intera cartella.
photos_note = Seleziona le foto per giocarci, condividerle o rimuoverle. Gli altri giocatori di questo computer vedono solo quelle condivise, così come appaiono qui.
photos_size = { $count } foto · { $megabytes } MB su questo computer
photos_full = La libreria è piena, con { $count } foto. Prima rimuovine qualcuna.
photos_shared = Condivisa
photos_shared_photo = Foto condivisa
photos_private_photo = Foto privata
photos_selected = Selezionate: { $count }
photos_select_all = Seleziona tutte
photos_use = Gioca con questa
photos_share = Condividi in famiglia
photos_make_private = Rendi privata
photos_remove = Rimuovi
photos_undo = Annulla
photos_removed =
    { $count ->
        [one] { $count } foto è stata rimossa.
       *[other] { $count } foto sono state rimosse.
    }
photos_share_which = Cosa vuoi condividere con la famiglia?
photos_share_part = La parte inquadrata
photos_share_whole = La foto intera

photos_arriving = Aggiungo le foto: { $done } di { $count }
photos_added =
    { $count ->
        [one] { $count } foto è stata aggiunta.
       *[other] { $count } foto sono state aggiunte.
    }
photos_repeats =
    { $count ->
        [one] { $count } c’era già.
       *[other] { $count } c’erano già.
    }
photos_unread = Impossibile aggiungere { $count } file

cause_photo_scrambled = una parte dei suoi dati manca o è alterata
error_photo_rare_kind = Questa immagine è salvata in un modo che qui non si può leggere. Apri il file nella tua app di foto, vai su Esporta o Salva con nome e scegli JPG.
error_photo_left_out = Questo file è { $format }, e questa copia di Custom Puzzle non include quel formato. Apri il file nella tua app di foto, vai su Esporta o Salva con nome e scegli JPG.

passing_file_holds = Il file conterrà tutta questa immagine, con il tuo nome e il tuo tempo.
passing_next_sees = Chi gioca dopo di te vedrà tutta questa immagine.
passing_save = Salva il file
passing_from = { $title }, da parte di { $name }
passing_tally =
    { $points ->
        [one] { $moves }, { $points } punto
       *[other] { $moves }, { $points } punti
    }
