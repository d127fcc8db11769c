room_team_foxes = Zorros
room_team_owls = Búhos
room_team_otters = Nutrias
room_team_bees = Abejas
room_team_whales = Ballenas
room_team_hares = Liebres
room_made_up_names = Tejón, Castor, Colibrí, Delfín, Águila, Halcón, Geco, Garza, Koala, Lémur, Llama, Lince, Alce, Panda, Pingüino, Tucán, Petirrojo, Jaguar, Tigre, Cebra

room_error_stranger = Aún no estás en esta sala. Escribe tu nombre para entrar.
room_error_wrong_code = Ese no es el código de esta sala. Mira la pantalla del anfitrión y vuelve a intentarlo.
room_error_joins = Hay demasiadas personas entrando a la vez desde aquí. Inténtalo en un momento.
room_error_locked = El anfitrión bloqueó la sala. Pídele que la desbloquee.
room_error_full = La sala está llena: caben { $count } participantes.
room_error_name_taken = Alguien ya usa ese nombre aquí. Añade una letra al tuyo. Si eras tú, pide al anfitrión que te deje volver.
room_error_name_in_use = Otra persona ya tiene ese nombre.
room_error_removed = El anfitrión te sacó de la sala.
room_error_closed = La sala se cerró. ¡Gracias por jugar!
room_error_screens = Tienes esta sala abierta demasiadas veces. Cierra sus otras pestañas.
room_error_too_fast = Fue demasiado a la vez. Espera un momento y vuelve a intentarlo.
room_error_too_large = Era demasiado para enviar: una sala admite { $limit } KB por vez.
room_error_malformed = Algo salió mal en esta página. Vuelve a cargarla.
room_error_not_allowed = Ahora no se puede hacer eso desde aquí.
room_error_host_elsewhere = La página del anfitrión solo se abre en el equipo donde funciona la sala, en la dirección que este mostró.
room_error_too_late = Esa respuesta llegó demasiado tarde.
room_error_pieces = En una sala, un rompecabezas tiene { $count } piezas como máximo.
room_error_photo = Los participantes verán esta foto. Marca la casilla para permitirlo o elige una imagen de la galería.
room_error_port = Otro programa está usando el puerto { $port }.
room_error_listen = Este equipo no pudo abrir una sala: { $cause }.
room_error_wrong_address = Esta no es la dirección de la sala. Usa la de la pantalla del anfitrión.
room_error_other_site = Solo la propia página de la sala puede usarla.

room_join_title = Entra en la sala
room_join_name = Tu nombre
room_join_code = El código de la pantalla del anfitrión
room_join = Entrar
room_unreachable = La página se cargó, pero no conecta con el anfitrión. Comprueba que usas el mismo wifi y desactiva la VPN o el Relay privado de iCloud.
room_cannot_start = Esta página no pudo iniciarse. Vuelve a cargarla. Si no funciona, actualiza el navegador o usa un dispositivo más nuevo.
room_reconnecting = Ahora no hay conexión con el anfitrión. Reintentando…
room_welcome = ¡Ya estás dentro!
room_waiting = El anfitrión empezará pronto.
room_get_ready = Prepárate
room_paused = El anfitrión hizo una pausa
room_in_team = { $name } · { $team }
room_points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
room_answer_in = Tu respuesta ya llegó.
room_time_up = Se acabó el tiempo.
room_void = Esta pregunta no cuenta.
room_place = Puesto { $place }
room_team_place = Tu equipo está en el puesto { $place }.
room_race_time = Terminaste en { $time }.
room_race_over = La carrera terminó
room_evening_points = Tus puntos en las carreras hasta ahora: { $count }
room_result = Tu resultado: { $value }
room_choose_picture = Elige una imagen.
room_choose_level = Elige una imagen y un tamaño, y pulsa Empezar.
room_error_held = Otra persona tiene esa pieza.
