cause_photo_not_found = non è stato trovato
cause_photo_denied = permesso negato
cause_photo_not_read = il disco o il dispositivo ha dato un errore
cause_photo_special_file = non è un file normale

cause_photo_no_pixels = non ha pixel
cause_photo_decoder_failed = la decodifica non è riuscita

cause_pack_no_manifest = manca manifest.json
cause_pack_no_picture = manca la sua immagine
cause_pack_not_zip = è troncato o non è un file ZIP
cause_pack_many_files = contiene più di 200 file

cause_manifest_title = il titolo deve avere da 1 a 60 caratteri su una riga
cause_manifest_credit = l’attribuzione può avere al massimo 200 caratteri su una riga
cause_manifest_grid = la griglia deve avere da 3 a 8 tessere per lato
cause_manifest_seconds = il tempo limite deve essere da 1 a 86.400 secondi
cause_manifest_moves = il limite di mosse deve essere tra il numero di tessere e 10.000

credit_gallery = Disegnata da un modello di IA per Custom Puzzle
gallery_balloons = Mongolfiere
gallery_autumn_fox = Volpe d’autunno
gallery_farm_morning = Mattino in fattoria
gallery_harbour = Porto
gallery_mountain_lake = Lago di montagna
gallery_space_voyage = Viaggio spaziale
gallery_desert_caravan = Carovana nel deserto
gallery_winter_village = Borgo d’inverno
gallery_coral_reef = Barriera corallina
gallery_jungle_parrots = Pappagalli tropicali
gallery_flower_garden = Giardino fiorito
gallery_night_city = Città di notte
gallery_canal_town = Città sui canali
gallery_old_library = Antica biblioteca
gallery_patchwork_valley = Valle dei campi colorati
gallery_market_day = Giorno di mercato
gallery_funfair = Luna park
gallery_butterfly_house = Casa delle farfalle
