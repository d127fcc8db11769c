error_no_player = Primero, di quién va a jugar.
error_player_exists = Alguien ya usa ese nombre en este equipo.
error_no_picture = Primero, elige una imagen.
error_too_plain = Esta imagen tiene demasiadas partes iguales para hacer un puzle. Elige otra.
error_cancelled = Se canceló la descarga.
error_message_length = Escribe un mensaje de 1 a 5000 caracteres.
error_file_too_large = Este archivo es demasiado grande: aquí el límite es de { $limit } MB.
error_no_files_here = Este juego no abre archivos. Las fotos van en Custom Puzzle, Rompecabezas o Fragmentos.
error_storage = No se pudo guardar o leer en este equipo: { $cause }.
error_internal = Algo falló dentro de Custom Puzzle. Tus partidas se conservan.

error_disk_full = El disco está lleno. Borra algunos archivos o vacía la papelera.
error_disk_read_only = Custom Puzzle no puede escribir ahí. Comprueba que el disco no esté bloqueado ni sea de solo lectura, y que tengas permiso para cambiar sus archivos.
error_disk_failing = No se pudo escribir en el disco. Comprueba que esté conectado y tenga espacio; si sigue pasando, puede estar fallando.
error_shelf_full = No caben más partidas sin terminar de este juego. Termina o elimina una primero.
error_picture_missing = Falta la imagen de tu partida guardada, así que no puede continuar. Suelta aquí la misma foto para recuperarla.

error_name_empty = Escribe tu nombre.
error_name_too_long = Ese nombre es un poco largo. Usa 24 caracteres como máximo.
error_name_control = Un nombre no puede tener tabulaciones, saltos de línea ni otros caracteres de control.

error_photo_wrong_format = Este archivo es { $format }, y aquí hace falta un JPG. { $advice }
error_photo_not_a_picture = Este archivo no es un JPG ni otro formato de imagen que conozcamos. Elige una foto JPG.
error_photo_empty = Este archivo está vacío. Si aún se está copiando o descargando, espera y vuelve a intentarlo.
error_photo_unreadable = No se pudo leer este archivo: { $cause }. Comprueba que siga ahí y que tengas permiso para abrirlo.
error_photo_incomplete = Esta foto está incompleta: el archivo está cortado. Vuelve a copiarla o descargarla.
error_photo_damaged = Esta imagen está dañada y no se puede mostrar ({ $cause }). Elige otra.
error_photo_folder = Eso es una carpeta. Ábrela y elige uno de sus archivos.
error_photo_several = Eran varios archivos. Suéltalos de uno en uno.
error_photo_web_address = Eso es una dirección web, no un archivo. Primero guarda el archivo en este equipo.
error_photo_too_many_pixels = Esta foto tiene { $megapixels } megapíxeles y el límite es de 250. Exporta una copia más pequeña.
error_photo_too_many_to_hold = Esta imagen tiene { $megapixels } megapíxeles. Las de su tipo deben caber enteras en la memoria, así que el límite es de { $limit }. Exporta una copia más pequeña o un JPG que no sea progresivo.
error_photo_too_large = Este archivo ocupa { $megabytes } MB y el límite es de 200 MB. Exporta una copia más pequeña.

error_pack_damaged = Este paquete está dañado: { $cause }.
error_pack_too_large = Este paquete es demasiado grande: el límite es de 32 MB, comprimido o no.
error_pack_newer = Este paquete usa el formato { $format }, de un Custom Puzzle más reciente. Actualiza la app para jugarlo.
error_pack_escaping_path = Este paquete contiene una ruta que lleva fuera de él ({ $path }), así que no se abrió.
error_pack_manifest = El manifiesto de este paquete no es válido: { $cause }.
error_pack_picture = No se puede usar la imagen de este paquete. { $problem }

refusal_paused = La partida está en pausa.
refusal_over = Esta partida ya terminó.
refusal_not_now = Esa jugada no es posible ahora.
refusal_given = Ese es un número inicial y no se puede cambiar.

error_server_not_set = No hay un servidor de clasificación. Añade uno en Ajustes.
error_server_bad_url = Esa URL de servidor no sirve: { $cause }. Debe ser como mysql://user:password@host/database.
error_server_bad_join_file = No se puede usar este archivo de acceso: { $cause }. Pide otro a quien administra el servidor.
error_server_needs_consent = Esta URL desactiva la comprobación del certificado del servidor. Acéptalo en Ajustes para usarla.
error_server_keyring_locked = El llavero del sistema no entregó la contraseña del servidor. Desbloquéalo o vuelve a escribir la URL completa.
error_server_unreachable = No hay conexión con el servidor. Revisa la dirección y la red.
error_server_wrong_password = El servidor rechazó el usuario o la contraseña de la URL.
error_server_not_initialised = El servidor no está preparado para Custom Puzzle. Quien lo administra debe ejecutar «server init».
error_server_blocked = El servidor bloqueó esta red tras demasiadas conexiones interrumpidas. Pide a quien lo administra que vacíe su caché de hosts.
error_server_login_plugin = El servidor pide iniciar sesión con { $plugin }, que esta aplicación no incluye. Pide a quien lo administra que use caching_sha2_password o mysql_native_password.
error_server_certificate = No se pudo verificar el certificado del servidor ({ $cause }). Pide el archivo de acceso a quien lo administra.
error_server_revoked = Quien administra el servidor le retiró el acceso a este equipo. Pídele un nuevo archivo de acceso.
error_server_too_many_computers = Por ahora, el servidor no admite más equipos. Consulta a quien lo administra o vuelve a intentarlo mañana.
error_server_daily_limit = Este equipo ya envió todo lo que el servidor admite en un día. El resto se enviará mañana.
error_server_upgrade_app = El servidor es demasiado reciente para esta app. Actualiza Custom Puzzle.
error_server_upgrade_server = El servidor es demasiado antiguo para esta app. Quien lo administra debe volver a ejecutar «server init».
error_server_failed = El servidor informó de un problema: { $cause }

error_account_name_taken = Ese nombre ya está registrado. Inicia sesión o elige otro.
error_account_unknown = No hay ninguna cuenta con ese nombre. Revisa cómo lo escribiste o regístrate.
error_account_wrong_password = La contraseña no es correcta. Vuelve a intentarlo.
error_account_too_many_guesses = Se escribieron demasiadas contraseñas incorrectas para esta cuenta en este equipo. Espera un poco y vuelve a intentarlo.
error_account_password_length = Elige una contraseña de 8 a 200 caracteres.
error_account_login_ended = Tu sesión terminó. Vuelve a iniciarla.
error_account_bad_email = Eso no parece una dirección de correo. Corrígela o déjala en blanco.

error_sudoku_not_found = No se encontró ningún sudoku. Escribe 81 casillas en una línea, o nueve filas de nueve, con 0 o . para las vacías.
error_sudoku_wrong_length =
    { $cells ->
        [one] La línea { $line } tiene { $cells } casilla, pero un sudoku tiene 81 y una fila, 9.
       *[other] La línea { $line } tiene { $cells } casillas, pero un sudoku tiene 81 y una fila, 9.
    }
error_sudoku_short_grid =
    { $rows ->
        [one] La cuadrícula que empieza en la línea { $line } tiene { $rows } fila en vez de 9.
       *[other] La cuadrícula que empieza en la línea { $line } tiene { $rows } filas en vez de 9.
    }
error_sudoku_clash = Los números iniciales chocan: { $house } tiene dos veces el { $digit }.
error_sudoku_no_solution = Este sudoku no tiene solución. Comprueba que esté bien copiado.
error_sudoku_several = Este sudoku tiene varias soluciones, así que no se puede resolver razonando. Quizá falte un número inicial.
error_sudoku_full = Esta cuadrícula ya está llena: no hay nada que resolver.

error_quiz_empty = Este archivo está vacío.
error_quiz_too_large = Este archivo es demasiado grande: los límites son 50 000 preguntas y 20 MB, o 200 MB para un libro de cálculo, un documento o un cuestionario con sus imágenes.
error_quiz_unreadable = No se pudieron leer preguntas de este archivo: { $cause }.
error_quiz_no_questions = No se encontró ninguna pregunta que sirva. Cada una necesita un texto y una respuesta marcada como correcta.
error_quiz_service_down = Open Trivia DB no respondió o envió algo inesperado. Inténtalo más tarde.
error_quiz_rate_limited = Open Trivia DB permite una solicitud cada cinco segundos. Espera un momento y vuelve a intentarlo.
error_quiz_exhausted = Por ahora, Open Trivia DB no tiene más preguntas de este tipo.
error_quiz_service_refused = Open Trivia DB rechazó la solicitud (código { $code }).

format_png = una imagen PNG
format_webp = una imagen WebP
format_heic = una foto HEIC
format_avif = una imagen AVIF
format_gif = una imagen GIF
format_bmp = una imagen BMP
format_tiff = una imagen TIFF
format_raw = un archivo RAW de cámara
format_jpegxl = una imagen JPEG XL
format_jpeg2000 = una imagen JPEG 2000
format_svg = un dibujo SVG
format_pdf = un documento PDF
format_zip = un archivo ZIP
format_video = un video
format_webpage = una página web HTML
format_advice_copy = Usa una copia JPG. El original se queda como está.
format_advice_other = Elige una foto JPG.
format_advice_export = Abre el archivo en tu app de fotos, ve a Exportar o Guardar como y elige JPG.
error_piece_count = Un rompecabezas tiene de { $least } a { $most } piezas.
error_photo_not_ready = La foto aún se está preparando. Inténtalo en un momento.
error_sudoku_letter_o = La línea { $line } tiene la letra O entre sus casillas. Para una casilla vacía, escribe el número 0 o un punto.
error_sudoku_tenth_row = La línea { $line } es una décima fila, y una cuadrícula tiene nueve. Quita la fila que sobra.
error_quiz_too_many_pictures = Las imágenes de este cuestionario ocupan más de { $limit } MB, demasiado para un solo archivo. Divídelo o expórtalo como CSV.
error_quiz_set_full = Un cuestionario admite { $most } preguntas como máximo.
error_quiz_question_too_long = Este texto es demasiado largo para una pregunta y no se guardó. Para añadir muchas a la vez, usa «Pegar preguntas».
refusal_other_game = Esa jugada era para otra partida.
refusal_no_such_part = Eso no forma parte de esta partida.
refusal_not_in_this_game = Este juego no tiene esa jugada.
refusal_nothing_to_undo = No hay nada que deshacer ni rehacer.
refusal_used_up = Eso solo se puede hacer una vez.
error_gone_run = Esa partida ya no está entre las partidas sin terminar.
error_gone_player = Esa persona ya no figura en este equipo.
error_gone_photo = Esa imagen ya no está. Elige otra.
error_gone_pack = Ese paquete ya no está.
error_gone_set = Ese cuestionario ya no está.
error_gone_question = Esa pregunta cambió o ya no está. Inténtalo de nuevo.
error_gone_file = Ese archivo ya no está abierto. Vuelve a elegirlo.
error_gone_report = Ese informe ya no está.
error_gone_guest = Esa persona ya no está en la sala.
error_gone_held = Ese resultado o mensaje ya no está a la espera de enviarse.
error_gone_server = Ese servidor ya no se puede elegir. Vuelve a indicarlo.
error_needs_a_grown_up = Pídele a una persona adulta que lo haga.
room_error_busy = Primero, termina lo que se está jugando en la sala.
