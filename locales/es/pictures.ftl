cause_photo_not_found = no se encontró
cause_photo_denied = permiso denegado
cause_photo_not_read = el disco o el dispositivo dio un error
cause_photo_special_file = no es un archivo normal

cause_photo_no_pixels = no tiene píxeles
cause_photo_decoder_failed = falló el decodificador

cause_pack_no_manifest = no tiene manifest.json
cause_pack_no_picture = falta su imagen
cause_pack_not_zip = está incompleto o no es un archivo ZIP
cause_pack_many_files = contiene más de 200 archivos

cause_manifest_title = el título debe tener de 1 a 60 caracteres en una línea
cause_manifest_credit = el crédito admite hasta 200 caracteres en una línea
cause_manifest_grid = la cuadrícula debe tener de 3 a 8 cuadros por lado
cause_manifest_seconds = el límite de tiempo debe ser de 1 a 86 400 segundos
cause_manifest_moves = el límite de jugadas debe estar entre el número de cuadros y 10 000

credit_gallery = Dibujada por un modelo de IA para Custom Puzzle
gallery_balloons = Globos
gallery_autumn_fox = Zorro en otoño
gallery_farm_morning = Mañana en la granja
gallery_harbour = Puerto
gallery_mountain_lake = Lago de montaña
gallery_space_voyage = Viaje espacial
gallery_desert_caravan = Caravana del desierto
gallery_winter_village = Aldea en invierno
gallery_coral_reef = Arrecife de coral
gallery_jungle_parrots = Loros de la selva
gallery_flower_garden = Jardín de flores
gallery_night_city = Ciudad de noche
gallery_canal_town = Ciudad de canales
gallery_old_library = Biblioteca antigua
gallery_patchwork_valley = Valle de colores
gallery_market_day = Día de mercado
gallery_funfair = Feria
gallery_butterfly_house = Mariposario
