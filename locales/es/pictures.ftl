released_photo_not_found = no se encontró
released_photo_denied = permiso denegado
released_photo_special_file = no es un archivo normal

released_photo_no_pixels = no tiene píxeles
released_photo_decoder_failed = falló el decodificador

released_pack_no_manifest = no tiene manifest.json
released_pack_no_picture = falta su imagen
released_pack_not_zip = está incompleto o no es un archivo ZIP
released_pack_many_files = contiene más de 200 archivos

released_manifest_title = el título debe tener de 1 a 60 caracteres en una línea
released_manifest_credit = el crédito admite hasta 200 caracteres en una línea
released_manifest_grid = la cuadrícula debe tener de 3 a 8 cuadros por lado
released_manifest_seconds = el límite de tiempo debe ser de 1 a 86 400 segundos
released_manifest_moves = el límite de jugadas debe estar entre el número de cuadros y 10 000

released_credit_gallery = Dibujada por un modelo de IA para Custom Puzzle
released_gallery_balloons = Globos
released_gallery_autumn_fox = Zorro en otoño
released_gallery_farm_morning = Mañana en la granja
released_gallery_harbour = Puerto
released_gallery_mountain_lake = Lago de montaña
released_gallery_space_voyage = Viaje espacial
released_gallery_desert_caravan = Caravana del desierto
released_gallery_winter_village = Aldea en invierno
released_gallery_coral_reef = Arrecife de coral
released_gallery_jungle_parrots = Loros de la selva
released_gallery_flower_garden = Jardín de flores
released_gallery_night_city = Ciudad de noche
