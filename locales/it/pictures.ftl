released_photo_not_found = non è stato trovato
released_photo_denied = permesso negato
released_photo_special_file = non è un file normale

released_photo_no_pixels = non ha pixel
released_photo_decoder_failed = la decodifica non è riuscita

released_pack_no_manifest = manca manifest.json
released_pack_no_picture = manca la sua immagine
released_pack_not_zip = è troncato o non è un file ZIP
released_pack_many_files = contiene più di 200 file

released_manifest_title = il titolo deve avere da 1 a 60 caratteri su una riga
released_manifest_credit = l’attribuzione può avere al massimo 200 caratteri su una riga
released_manifest_grid = la griglia deve avere da 3 a 8 tessere per lato
released_manifest_seconds = il tempo limite deve essere da 1 a 86.400 secondi
released_manifest_moves = il limite di mosse deve essere tra il numero di tessere e 10.000

released_credit_gallery = Disegnata da un modello di IA per Custom Puzzle
released_gallery_balloons = Mongolfiere
released_gallery_autumn_fox = Volpe d’autunno
released_gallery_farm_morning = Mattino in fattoria
released_gallery_harbour = Porto
released_gallery_mountain_lake = Lago di montagna
released_gallery_space_voyage = Viaggio spaziale
released_gallery_desert_caravan = Carovana nel deserto
released_gallery_winter_village = Borgo d’inverno
released_gallery_coral_reef = Barriera corallina
released_gallery_jungle_parrots = Pappagalli tropicali
released_gallery_flower_garden = Giardino fiorito
released_gallery_night_city = Città di notte
