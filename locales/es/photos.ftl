photos_title = Fotos
photos_all = Todas las fotos
photos_surprise = Sorpréndeme
photos_add = Añadir fotos
photos_add_folder = Añadir carpeta
photos_empty = Aún no hay fotos. Suelta aquí algunas, o una carpeta entera.
photos_note = Selecciona fotos para jugar con ellas, compartirlas o quitarlas. Los demás jugadores de este equipo solo ven las compartidas, tal como se ven aquí.
photos_size =
    { $count ->
        [one] { $count } foto · { $megabytes } MB en este equipo
       *[other] { $count } fotos · { $megabytes } MB en este equipo
    }
photos_full = La biblioteca está llena, con { $count } fotos. Quita algunas primero.
photos_shared = Compartida
photos_shared_photo = Foto compartida
photos_private_photo = Foto privada
photos_selected = Seleccionadas: { $count }
photos_select_all = Seleccionar todas
photos_use = Jugar con esta
photos_share = Compartir en familia
photos_make_private = Hacer privada
photos_remove = Quitar
photos_undo = Deshacer
photos_removed =
    { $count ->
        [one] Se quitó { $count } foto.
       *[other] Se quitaron { $count } fotos.
    }
photos_share_which = ¿Qué quieres compartir con la familia?
photos_share_part = La parte encuadrada
photos_share_whole = La foto entera

photos_arriving = Añadiendo fotos: { $done } de { $count }
photos_added =
    { $count ->
        [one] Se añadió { $count } foto.
       *[other] Se añadieron { $count } fotos.
    }
photos_repeats =
    { $count ->
        [one] { $count } ya estaba aquí.
       *[other] { $count } ya estaban aquí.
    }
photos_unread =
    { $count ->
        [one] No se pudo añadir { $count } archivo
       *[other] No se pudieron añadir { $count } archivos
    }

cause_photo_scrambled = parte de sus datos falta o está alterada
error_photo_rare_kind = Esta imagen está guardada de una forma que no se puede leer aquí. Abre el archivo en tu app de fotos, ve a Exportar o Guardar como y elige JPG.
error_photo_left_out = Este archivo es { $format }, y esta copia de Custom Puzzle no incluye ese formato. Abre el archivo en tu app de fotos, ve a Exportar o Guardar como y elige JPG.

passing_file_holds = El archivo contendrá toda esta imagen, con tu nombre y tu tiempo.
passing_next_sees = Quien juegue después verá toda esta imagen.
passing_save = Guardar el archivo
passing_from = { $title }, de parte de { $name }
passing_tally =
    { $points ->
        [one] { $moves }, { $points } punto
       *[other] { $moves }, { $points } puntos
    }
