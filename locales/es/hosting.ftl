room_title = Jugar en grupo
room_lead = Cada persona juega en su teléfono, tableta o portátil: sin instalar nada, sin cuenta y sin internet.
room_open = Abrir una sala
room_open_note = Los participantes deben estar en la misma red que este equipo.
room_is_open = Hay una sala abierta
room_close = Cerrar la sala
room_close_cost = Todos saldrán de la sala, y se perderán sus partidas sin terminar y sus puntos de las carreras. Los informes se conservan.
room_keep_open = Dejarla abierta
room_may_sleep = No se pudo evitar que este equipo se suspenda. Desactiva la suspensión mientras la sala esté abierta.
trouble_room = Ahora no se puede guardar la sala. { $cause } Puedes seguir jugando: se volverá a guardar automáticamente.
notice_room_not_resumed = No se pudo reanudar la sala que estaba abierta. { $cause } «Jugar en grupo» la abre de nuevo.
file_room = La sala abierta
file_report = El informe de una sala

room_invite = Cómo entrar
room_scan = Escanea esto o ve a
room_code = Código
room_qr = Código QR de la dirección de la sala
room_address = Dirección que se muestra
room_address_on = { $address } ({ $network })
room_no_network = Esta dirección solo funciona en este equipo. Conéctalo a una red o elige otra dirección.
room_help = ¿Nadie puede entrar?
room_help_network = <strong>Otra red.</strong> Los teléfonos deben usar el mismo wifi que este equipo, no los datos móviles ni una red de invitados.
room_help_isolation = <strong>La red separa los dispositivos (aislamiento de clientes).</strong> El wifi de escuelas y de invitados suele impedir que los dispositivos se comuniquen. Conecta este equipo y los teléfonos al punto de acceso de un teléfono.
room_help_firewall = <strong>El firewall.</strong> Permite que Custom Puzzle reciba conexiones entrantes. En Windows, marca además la red como Privada.
room_help_address = <strong>Una dirección equivocada.</strong> Con una VPN o una máquina virtual, este equipo tiene más de una. Elige otra en Opciones.

room_guests =
    { $count ->
        [0] Aún no hay nadie
        [one] { $count } participante
       *[other] { $count } participantes
    }
room_guest = Participante
room_guest_away = ausente
room_guest_name = Nombre
room_rename = Renombrar
room_extra_time = El doble de tiempo por pregunta
room_readmit = Dejar que vuelva
room_readmit_note = Para un teléfono que olvidó quién era: la próxima persona que escriba ese nombre recibe su lugar y sus puntos.
room_readmitted = Ya puede volver a entrar escribiendo su nombre.
room_remove = Sacar de la sala
room_options = Opciones
room_lock = Bloquear la sala para que no entre nadie más
room_locked = Bloqueada
room_use_made_up_names = Mostrar nombres inventados
room_made_up_note = Los informes conservan los nombres que se escribieron.
room_share_results = Enviar los resultados del juego libre a la clasificación compartida

room_activity = A qué jugar
room_quiz = Concurso en vivo
room_quiz_about = Todos tienen la misma pregunta al mismo tiempo.
room_lesson = Lección
room_lesson_about = Cada persona responde las preguntas a su ritmo.
room_race = Carrera
room_race_about = Todos reciben el mismo puzle y gana quien termine antes.
room_free_play = Juego libre
room_free_play_about = Cada persona juega a lo que quiera, con las imágenes y preguntas incluidas.
room_free_play_on = Cada persona está jugando en su pantalla.
room_most_questions = En una sala se hacen como máximo { $count } preguntas por vez.
room_teams = Equipos
room_no_teams = Ninguno
room_speed_bonus = Más puntos por responder más rápido
room_race_game = Juego
room_race_level = Nivel
room_about_pieces = Unas { $count } piezas
room_show_photo = Los participantes pueden ver esta foto tal como se muestra aquí
room_whole_photo = Usar toda la foto, no solo la parte encuadrada
room_host = Anfitrión
room_race_host = Yo también compito, en esta pantalla
room_race_easier = Hacerlo más fácil para algunas personas
room_race_easier_level = Su nivel
room_start = Empezar

room_answered =
    { $count ->
        [one] { $count } de { $guests } respondió
       *[other] { $count } de { $guests } respondieron
    }
room_votes = Elegida por { $count }
room_reveal = Revelar
room_next = Siguiente
room_to_podium = Podio
room_pause = Pausar
room_resume = Reanudar
room_make_void = Anular la pregunta
room_finish = Terminar ya
room_finish_cost = Termina para todos, tal como va ahora.
room_carry_on = Seguir
room_back = Volver a la sala
room_podium = Podio
room_everybody = Todos
room_evening = Carreras hasta ahora
room_points_heading = Puntos
room_progress = Progreso

room_report = Informe
room_reports = Informes
room_no_reports = Cada concurso en vivo y cada lección dejan aquí un informe.
room_report_facts =
    { $count ->
        [one] { $date } · { $count } estudiante
       *[other] { $date } · { $count } estudiantes
    }
room_report_warning = El informe muestra las respuestas y los errores de cada estudiante. ¿Está apagado el proyector?
room_report_show = Ver el informe
room_report_empty = Aún no se ha respondido ninguna pregunta.
room_report_export = Guardar como CSV
room_report_saved = Se guardó el informe.
room_report_delete = Eliminar el informe
room_report_hardest = Preguntas, desde la más difícil
room_report_pupils = Estudiantes
room_report_number = N.º
room_report_question = Pregunta
room_report_name = Nombre
room_report_right = Aciertos
room_report_asked = Preguntas
room_report_share = { $right } de { $count }
room_mark_right = correcta
room_mark_wrong = incorrecta
room_mark_unanswered = sin respuesta
room_mark_not_asked = no se preguntó

room_jigsaw = Un rompecabezas
room_jigsaw_about = Todo el mundo trabaja en la misma mesa, y tú también puedes. Un rompecabezas sin terminar queda entre tus partidas para otro día.
room_jigsaw_which = Rompecabezas
room_jigsaw_unranked = Empezaste este a solas. Si lo compartes, su tiempo no entra en ninguna clasificación.
room_jigsaw_shelve = Guardar para después
room_builders = Uniones por persona
room_joins_heading = Uniones

quitting_title = ¿Salir de Custom Puzzle?
quitting_quit = Salir
quitting_room = Hay invitados en la sala. Se detiene mientras la aplicación está cerrada, y puedes retomarla en un plazo de 12 horas.
quitting_unsaved = Las últimas partidas, respuestas o cambios no están guardados y se perderían. { $cause }
quitting_save_report = Guardar el informe en otro lugar
quitting_saved = El informe se ha guardado.
quitting_left_title = Quedó una sala abierta
quitting_left_room = ¿Abrirla de nuevo con el mismo código? Será accesible en la red en la que está ahora este equipo.
quitting_resume = Abrirla de nuevo
