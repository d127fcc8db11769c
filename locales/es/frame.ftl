frame_app = Aplicación
frame_games = Juegos
frame_players = Jugadores
frame_players_tip = Jugadores y cuenta
frame_help = Cómo jugar
frame_more = Más
frame_rankings = Clasificación
frame_settings = Ajustes
frame_feedback = Comentarios
frame_about = Acerca de
frame_shared_ranking = Clasificación compartida
frame_theme_is_system = Tema: el del sistema
frame_theme_is_light = Tema: claro
frame_theme_is_dark = Tema: oscuro

frame_choose_game = Elige un juego
frame_account = Cuenta
frame_about_title = Acerca de Custom Puzzle
frame_help_title = Cómo jugar: { $game }
frame_not_found_title = Esta pieza no encaja en ningún lado
frame_not_found = No hay ninguna página en esta dirección.
frame_home = Volver a Custom Puzzle

frame_in_progress = En curso

frame_who_is_playing = ¿Quién juega?
frame_continue = Continuar
frame_rename_player = Cambiar el nombre de { $name }
frame_remove_player = Quitar a { $name }
frame_new_name = Nuevo nombre
frame_rename = Renombrar
frame_new_player = Nuevo jugador
frame_add_player = Añadir
frame_logged_in_as = Sesión iniciada como { $name }
frame_register_or_log_in = Registrarse o entrar
frame_players_note = Cada jugador tiene sus partidas guardadas y sus fotos. Al quitar a un jugador se borran, pero sus resultados se conservan.
frame_switch_cost = Al volver tendrás otra pregunta, y la partida se marcará «con ayuda».

frame_account_ready = Tu cuenta está lista y ya iniciaste sesión.
frame_account_logged_in = Iniciaste sesión.
frame_account_logged_out = Cerraste la sesión.
frame_account_current = Sesión iniciada como <strong>{ $name }</strong>
frame_log_out = Cerrar sesión
frame_account_on_server = La cuenta es opcional. Marca tu nombre como tuyo en las clasificaciones y se guarda en el servidor de clasificación.
frame_account_on_computer = La cuenta es opcional. Marca tu nombre como tuyo en las clasificaciones y se guarda en este equipo, ya que no hay un servidor.
frame_account_is_local = Esta cuenta solo existe en este equipo, así que el servidor recibe tus resultados como de alguien sin cuenta. Regístrate para tener el nombre allí también.

frame_account_mode = Elige una opción
frame_log_in = Entrar
frame_register = Registrarse
frame_one_moment = Un momento…
frame_name = Nombre
frame_password = Contraseña
frame_password_hint = Al menos 8 caracteres.
frame_email = Correo electrónico (opcional)
frame_email_hint = Solo se usa para responderte.

frame_rankings_fetching = Cargando las clasificaciones…
frame_rankings_game = Juego
frame_rankings_board = Nivel o puzle

frame_rankings_show = Mostrar
frame_rankings_shared = Compartida
frame_rankings_local = Este equipo
frame_rankings_mine = Mis resultados
frame_rankings_period = Periodo
frame_rankings_today = Hoy
frame_rankings_week = Esta semana
frame_rankings_all_time = Siempre

frame_history_empty = Aún no tienes resultados aquí.
frame_history_export = Exportar todos mis resultados (CSV)
frame_history_exported = Se exportaron tus resultados.
frame_history_results = Resultados
frame_history_total = Total
frame_history_best = Récord

frame_history_played = Fecha

frame_history_kept = Estado
frame_history_shared = Compartido
frame_history_waiting = En espera
frame_history_not_sent = Sin enviar
frame_history_here = Aquí

frame_history_aided = con ayuda
frame_history_shorter = Tu progreso, desde el resultado más antiguo; cuanto más baja la barra, mejor. La más alta es de { $tallest }.
frame_history_taller = Tu progreso, desde el resultado más antiguo; cuanto más alta la barra, mejor. La más alta es de { $tallest }.

frame_theme = Tema
frame_theme_system = Sistema
frame_theme_light = Claro
frame_theme_dark = Oscuro
frame_zoom = Zoom
frame_zoom_percent = { $percent }%
frame_sounds = Activar sonidos

frame_sync_offline_waiting = Sin conexión, { $count } en espera
frame_sync_offline = Sin conexión
frame_sync_problem = Error al sincronizar
frame_sync_waiting = { $count } en espera
frame_sync_held = { $count } sin enviar
frame_sync_unshared = { $count } por compartir
frame_sync_connecting = Conectando…
frame_sync_done = Sincronizado
frame_sync_now = Sincronizar

frame_server_fixed = CUSTOM_PUZZLE_DATABASE_URL fija el servidor: { $address }
frame_server_url = URL del servidor
frame_server_url_hint = Te la da quien administra el servidor. Si te dio un archivo de acceso, suéltalo en esta ventana.
frame_server_join_file = Abrir archivo de acceso
frame_server_certificate = Elegir certificado
frame_server_certificate_chosen = El certificado se usará cuando guardes.
frame_server_unverified = Conectar aunque no se pueda verificar la identidad del servidor. Otras personas de la red podrían leer o cambiar lo que se envíe.
frame_server_disconnect = Desconectar
frame_server_disconnected = Servidor desconectado.
frame_server_test = Probar
frame_server_ready = El servidor responde y está listo.
frame_server_save = Guardar
frame_server_saved = Guardado.
frame_outbox_held = Sin enviar
frame_outbox_earlier =
    { $count ->
        [one] Este equipo tiene { $count } resultado de antes de unirte a este servidor.
       *[other] Este equipo tiene { $count } resultados de antes de unirte a este servidor.
    }
frame_outbox_keep = Dejar aquí
frame_outbox_upload = Subir

frame_feedback_message = Mensaje
frame_feedback_send = Enviar
frame_feedback_copy = Copiar
frame_feedback_save = Guardar en archivo
frame_feedback_saved = Se guardó el mensaje.
frame_feedback_copied = Se copió el mensaje.
frame_feedback_no_clipboard = El portapapeles no está disponible. Guarda el mensaje.
frame_feedback_sending = En cola: el mensaje va camino del servidor.
frame_feedback_sent = Enviado. ¡Gracias por escribir!
frame_feedback_waiting = En espera: el mensaje se enviará cuando haya conexión con el servidor.
frame_feedback_no_server = No hay un servidor de clasificación, así que no hay a quién enviar esto. Puedes guardarlo o copiarlo y hacerlo llegar por tu cuenta.
frame_feedback_rejected = El servidor no aceptó el mensaje: { $reason }.
frame_feedback_recipient = Esto le llegará a quien administra tu servidor de clasificación, { $server }.

frame_about_version = Versión { $version }
frame_about_lead = Seis juegos para familias, aulas y clubes. No hay anuncios, todo funciona sin conexión y no se sube ninguna foto a internet.
frame_about_licence_heading = Licencia
frame_about_licence = Software libre con licencia { $licence }.
frame_about_credits = Créditos
frame_about_art = Las imágenes, los personajes, los sonidos y las preguntas incluidas fueron creados para este proyecto por modelos de IA.
frame_about_rabbit = Los personajes de Conejo Blanco son de Lewis Carroll.
frame_about_icons = Los iconos son de Lucide (licencia ISC).
frame_about_sudoku = La dificultad del sudoku sigue la escala de Sudoku Explainer.
frame_about_libraries = Hecho con Rust, Tauri, Leptos y SeaORM. El archivo instalado THIRD-PARTY-NOTICES.txt enumera todas las bibliotecas.
frame_about_repository = Código fuente del proyecto

frame_cancel = Cancelar
frame_attach = Esta es la cuenta de { $name }
frame_attach_yes = { $name } conserva sus partidas, fotos y resultados, y toma el nombre de la cuenta.
frame_attach_no = Si no, la cuenta será un jugador aparte. Las partidas y los resultados de { $name } se quedan en Jugadores.
frame_change_password = Cambiar contraseña
frame_old_password = Contraseña actual
frame_new_password = Nueva contraseña
frame_password_changed = Se cambió tu contraseña. En otros equipos tendrás que volver a iniciar sesión.

frame_server_unreached = Ahora no hay conexión con { $address }, así que se mantuvo tu servidor actual.
frame_server_use_unreached = Cambiar de todos modos
frame_outbox_resend = Reenviar
frame_outbox_keep_result = Dejarlo solo aquí
frame_outbox_delete_message = Eliminar este mensaje
frame_history_incomplete = Ahora no se puede consultar al servidor, así que estos son solo los resultados de este equipo.
frame_history_partly_aided = con ayuda; cuentan { $points }
