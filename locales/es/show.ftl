show_calm = Modo tranquilo: sin clasificación, rachas ni música
show_by_hand = Sin teléfonos: yo marco la respuesta de cada equipo
show_keys = Avanza con <kbd>Av Pág</kbd>, <kbd>→</kbd> o un control de presentaciones. <kbd>B</kbd> pausa, <kbd>V</kbd> anula la pregunta y <kbd>C</kbd> activa o quita el modo tranquilo.
show_leaders = En cabeza
show_more_level =
    { $count ->
        [one] y { $count } más con los mismos puntos
       *[other] y { $count } más con los mismos puntos
    }
show_last_answers = Esperando las últimas respuestas
show_answer_for = Responder por { $name }
show_well_done = ¡Muy bien, todo el mundo!
show_right_together =
    { $count ->
        [one] El grupo logró { $count } respuesta correcta.
       *[other] El grupo logró { $count } respuestas correctas.
    }

show_character = Cambiar de personaje
show_streak =
    { $count ->
        [one] Racha de { $count }
       *[other] Racha de { $count }
    }
show_gap =
    { $count ->
        [one] A { $count } punto de subir un puesto
       *[other] A { $count } puntos de subir un puesto
    }
show_not_asked = Juegas a partir de la próxima pregunta. La respuesta correcta era { $answer }.
show_finished = ¡Muy bien!
show_missed = Para repasar
show_none_missed = No fallaste ninguna.
show_you_said = Tu respuesta: { $answer }
show_no_answer = No respondiste.
show_right_answer = Respuesta correcta: { $answer }
show_lesson_ended = La lección terminó
show_lesson_left =
    { $count ->
        [one] Te quedó { $count } pregunta por hacer.
       *[other] Te quedaron { $count } preguntas por hacer.
    }
room_error_seat_taken = El anfitrión dio tu lugar a otro teléfono. Si fue un error, pídele que te deje volver.
room_error_given_up = Hace rato que no hay conexión con el anfitrión. Puede que la sala se haya cerrado.
room_try_again = Reintentar
