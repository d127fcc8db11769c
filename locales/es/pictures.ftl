cause_photo_not_found = no se encontró
cause_photo_denied = permiso denegado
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
