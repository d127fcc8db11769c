notice_nothing_to_paste = No hay ninguna imagen en el portapapeles.
notice_paused_drop = La partida está en pausa. Reanúdala para abrir un archivo.
notice_no_browser = No se pudo abrir un navegador. La dirección es { $url }
notice_pack_installed = «{ $title }» ya está en el menú.
notice_set_kept = Ya puedes jugar con «{ $title }».
notice_joined = Te uniste a la clasificación compartida de { $address }.
notice_server_unreached = Se guardó { $address }, pero ahora no responde. Los resultados quedarán en espera.
notice_server_kept = Ahora no hay conexión con { $address }, así que se mantuvo tu servidor actual. En Ajustes puedes cambiarlo de todos modos.
notice_login_ended = El servidor ya no acepta la sesión de { $name }: quizá cambió su contraseña. Vuelve a iniciar sesión para enviar nuevos resultados.

trouble_saving = Ahora no se puede guardar. { $cause } Puedes seguir jugando: se volverá a guardar automáticamente.
trouble_recording = Los nuevos resultados esperan en tus partidas guardadas y aún no están en la clasificación. { $cause }

file_damaged = { $what } se dañó. { $outcome } El archivo dañado se conserva como { $path }
file_journal_missing = { $what } perdió el archivo de sus jugadas. { $outcome }
file_missing = { $what } había desaparecido. { $outcome }
file_newer = { $what } es de un Custom Puzzle más reciente y se deja como está. Hace falta actualizar la app.
file_unreadable = { $what } no se puede leer y se deja como está. Comprueba que tengas permiso para abrir { $path }
file_not_saved = { $reason } Los cambios que hagas ahora no se guardarán.

file_settings = El archivo de ajustes
file_choices = El archivo de fotos recientes y preferencias de { $name }
file_saved_game = Tu partida guardada de { $game }
file_results = La base de datos de resultados
file_picture = Una foto guardada
file_pack = Un paquete de Fragmentos
file_named_pack = El paquete «{ $title }»
file_question_set = Un cuestionario
file_server = La configuración del servidor

file_restored = Se recuperó la última versión en buen estado.
file_lost = No había una versión en buen estado que recuperar.
file_nothing_lost = Se reconstruyó sin perder ninguna jugada.
file_moves_lost = Continúa desde su último estado correcto, así que quizá falten tus últimas jugadas.
file_results_restored = Se recuperó su última copia, así que quizá falten los resultados de tus últimos minutos de juego.
file_results_lost = Se creó una nueva, solo con los resultados que seguían en las partidas guardadas.
file_picture_remedy = Suelta aquí la misma foto para recuperarla, con sus partidas sin terminar.
file_pack_remedy = Ya no está en el menú: vuelve a importarlo o descargarlo. Sus resultados se conservan.
file_question_set_remedy = Ya no está en el menú: vuelve a importarlo o descargarlo. Sus resultados se conservan.
file_server_remedy = Vuelve a indicar el servidor en Ajustes.

cause_no_home = no hay carpeta personal; define CUSTOM_PUZZLE_DATA_DIR
cause_set_newer = ese cuestionario es de un Custom Puzzle más reciente
cause_set_unreadable = ese cuestionario no se puede leer

picker_photos = Fotos e imágenes
picker_packs = Paquetes de Fragmentos
picker_puzzles = { $game }
picker_questions = Cuestionarios
picker_join_files = Archivos de acceso
picker_certificates = Certificados
picker_all = Todos los archivos

untitled_question_set = Mis preguntas

notice_unread_lines =
    { $count ->
        [one] La línea { $lines } no es parte de un sudoku y se omitió.
       *[other] Estas líneas no son parte de un sudoku y se omitieron: { $lines }.
    }
notice_many_unread_lines = { $count } líneas no son parte de un sudoku y se omitieron. Las primeras son { $lines }.
file_older = { $what } es de un Custom Puzzle anterior. Se deja como está y se convertirá la próxima vez que se abra la app.
notice_not_upgraded = No se pudo convertir todo lo que guardó un Custom Puzzle anterior. { $cause } No se perdió nada, y se intentará de nuevo la próxima vez que se abra la app.
file_steps_lost =
    { $count ->
        [one] Se perdió un paso, como una respuesta o la entrada de alguien en la sala. Lo demás continúa.
       *[other] Se perdieron { $count } pasos, como respuestas o la entrada de alguien en la sala. Lo demás continúa.
    }
notice_results_keep_account = En las clasificaciones, sus resultados conservan el nombre de su cuenta, { $name }.
