fragments_tagline = Intercambia los cuadros hasta ordenarlos, en pocas jugadas.
fragments_detail =
    { $count ->
        [one] { $title } · { $count } cuadro · { $rating }
       *[other] { $title } · { $count } cuadros · { $rating }
    }
fragments_menu = Menú
fragments_jumble = Mezclar
fragments_jumble_again = Volver a mezclar
fragments_ghost = Guía
fragments_ghost_tip = Mostrar u ocultar la imagen terminada

fragments_solved = ¡La imagen está completa!
fragments_over_time = Esta vez no hay puntos: se superó el límite de tiempo de { $limit }.
fragments_over_moves =
    { $count ->
        [one] Esta vez no hay puntos: hiciste { $count } jugada y el límite es { $limit }.
       *[other] Esta vez no hay puntos: hiciste { $count } jugadas y el límite es { $limit }.
    }
fragments_scored =
    { $count ->
        [one] Conseguiste { $count } punto.
       *[other] Conseguiste { $count } puntos.
    }
fragments_for_finishing = Por terminar
fragments_for_moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
fragments_for_time = Tiempo { $time }
fragments_choose_another = Elegir otro puzle

fragments_help_goal = Observa la imagen y pulsa Mezclar. Para intercambiar dos fragmentos, arrastra uno sobre el otro, haz clic en uno y luego en el otro, o usa las flechas y <kbd>Enter</kbd>. Los fragmentos idénticos valen uno por otro.
fragments_help_points = Puntos
fragments_help_finishing = { $points } por terminar
fragments_help_moves = + { $points } × (límite de jugadas − tus jugadas) ÷ (límite de jugadas − mínimo de jugadas posible)
fragments_help_speed = + { $points } × tiempo restante ÷ límite de tiempo
fragments_help_limits = Si superas un límite, puedes terminar, pero sin puntos. Todas las mezclas de un puzle necesitan el mismo mínimo de jugadas. Un paquete puede fijar sus propios límites.
fragments_help_rating = Dificultad
fragments_help_move_limit = Límite de jugadas
fragments_help_time_limit = Límite de tiempo
fragments_help_allowance = cuadros + { $count }
fragments_help_seconds = { $count } s por cuadro

fragments_lead = Elige una imagen, mézclala y recomponla intercambiando cuadros.
fragments_back = Volver al puzle
fragments_import_pack = Importar paquete
fragments_loading = Preparando los puzles…
fragments_remove = Quitar { $title }
fragments_squares =
    { $count ->
        [one] { $count } cuadro
       *[other] { $count } cuadros
    }
fragments_best =
    { $count ->
        [one] Récord: { $count } punto
       *[other] Récord: { $count } puntos
    }
fragments_no_best = Aún sin récord

fragments_own_photo = Juega con tu foto
fragments_own_photo_stays = Se queda en este equipo, igual que su clasificación.
fragments_choose_squares = Cuadros
fragments_play = Jugar

fragments_on_server = En tu servidor
fragments_asking_server = Consultando al servidor…
fragments_no_new_packs = Ya tienes todos los paquetes del servidor.
fragments_download = Descargar
fragments_download_progress = Descarga
fragments_cancel = Cancelar
fragments_try_again = Reintentar

fragments_player = Jugador
fragments_moves = Jugadas
fragments_time_left = Quedan
fragments_points_in_reach = Puntos en juego

fragments_board = Tablero
fragments_fragment = Fragmento en la { $place }
fragments_selected = Seleccionaste la { $place }.
fragments_swapped = Intercambiaste la { $first } con la { $second }.

fragments_jumble_title = ¿Empezar de nuevo esta imagen?
fragments_jumble_cost = Perderás los cambios que hiciste, y las jugadas y el reloj volverán a cero.
fragments_keep_playing = Seguir jugando
fragments_deselected = No hay nada seleccionado.

fragments_mark = Marcar errores
fragments_mark_tip = Muestra qué cuadros están fuera de lugar. Tu resultado se marcará «con ayuda».
fragments_mark_title = ¿Marcar los cuadros mal colocados?
fragments_fragment_wrong = { $fragment }, mal colocado
