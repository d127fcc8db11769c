millionaire_tagline = Quince preguntas te separan del millón.
millionaire_help_intro = Responde quince preguntas cada vez más difíciles para ganar el millón. Tienes 30 segundos para cada una, y el tiempo no se detiene al abrir menús u otros juegos. Si fallas o no respondes, la partida termina.
millionaire_help_milestones = Las metas dan puntos seguros: 5000 € valen 50 puntos; 50 000 €, 500; y un millón de euros, 1000. Los puntos de tus partidas se suman.
millionaire_help_lifelines = Tienes tres comodines, de un solo uso. El 50:50 deja dos respuestas. El público y tu amigo a veces se equivocan, sobre todo en las preguntas difíciles.
millionaire_help_saving = En las dos primeras metas puedes guardar y volver más tarde. Si la app se cierra o el equipo se suspende en mitad de una pregunta, recibes otra y la partida se marca «con ayuda»: los puntos que ganes después no se suman a tu total.
millionaire_help_keys = Responde con la letra de una respuesta, como <kbd>A</kbd>, o con su número, como <kbd>1</kbd>.
millionaire_help_modes = Práctica no tiene reloj ni clasificación. Júnior usa solo las preguntas más fáciles.

millionaire_lead = Quince preguntas, tres comodines, un millón.
millionaire_play = Jugar
millionaire_continue = Continuar
millionaire_new_game = Nueva partida
millionaire_mode = Modo
millionaire_timing_ranked =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
millionaire_timing_practice = Sin reloj
millionaire_timing_junior = Fácil, sin reloj
millionaire_timing_lesson = Sin escalera
millionaire_questions = Preguntas
millionaire_instructions = Instrucciones
millionaire_leaderboard = Clasificación
millionaire_account = Registrarse o entrar
millionaire_feedback = Comentarios
millionaire_log_out = Cerrar sesión
millionaire_set_facts =
    { $count ->
        [one] { $count } pregunta. Este cuestionario tiene su propia clasificación.
       *[other] { $count } preguntas. Este cuestionario tiene su propia clasificación.
    }
millionaire_short_set_facts =
    { $count ->
        [one] { $count } pregunta, así que la escalera es más corta. Este cuestionario tiene su propia clasificación.
       *[other] { $count } preguntas, así que la escalera es más corta. Este cuestionario tiene su propia clasificación.
    }
millionaire_remove_set = Quitar { $title }
millionaire_own_questions = Tus preguntas
millionaire_import_file = Importar archivo
millionaire_save_template = Guardar plantilla
millionaire_template_saved = Se guardó la plantilla.
millionaire_fetch = Obtener más preguntas
millionaire_fetching = Descargando…
millionaire_fetched =
    { $count ->
        [one] Se guardó { $count } pregunta nueva para jugar sin conexión.
       *[other] Se guardaron { $count } preguntas nuevas para jugar sin conexión.
    }
millionaire_sources = Suelta en esta ventana una hoja de cálculo, un examen en Word o en texto, o un archivo de Moodle o Kahoot. «Obtener más preguntas» busca en internet preguntas con licencia CC BY-SA 4.0. Su fuente:
millionaire_source_link = Open Trivia DB

millionaire_step = Pregunta { $step } de { $steps }, por { $prize }
millionaire_score = Puntos: { $score }
millionaire_score_aided = Puntos: { $score } (con ayuda)
millionaire_right = ¡Correcto!
millionaire_next = Siguiente
millionaire_unfold = Escalera y comodines
millionaire_menu = Menú
millionaire_say_ten_seconds = Quedan diez segundos.
millionaire_seconds_left = Segundos restantes

millionaire_ladder = Escalera de premios
millionaire_points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
millionaire_lifelines = Comodines
millionaire_audience = Ayuda del público
millionaire_friend = Llamar a un amigo
millionaire_votes = Los votos del público
millionaire_percent = { $percent }%

millionaire_your_score =
    { $count ->
        [one] Tienes <strong>{ $count } punto</strong>.
       *[other] Tienes <strong>{ $count } puntos</strong>.
    }
millionaire_milestone_title = ¡Ganaste { $prize }!
millionaire_victory_title = ¡Victoria! ¡Ganaste { $prize }!
millionaire_points_begin = Los puntos empiezan en 5000 €.
millionaire_practice_unranked = Las partidas de práctica no entran en la clasificación.
millionaire_points_safe = Estos puntos están asegurados.
millionaire_points_aided = Esta partida es con ayuda, así que estos puntos no se suman a tu total.
millionaire_go_on_or_save = Sigue ahora, o guarda y vuelve a este punto más tarde.
millionaire_save = Guardar
millionaire_quit = Salir
millionaire_play_again = Jugar otra vez
millionaire_wrong_title = Esa no es la respuesta
millionaire_timed_out_title = Se acabó el tiempo
millionaire_right_answer = La respuesta correcta es <strong>{ $letter }: { $answer }</strong>

millionaire_import_title = Importar preguntas
millionaire_set_name = Nombre del cuestionario
millionaire_cancel = Cancelar
millionaire_keep_set = Guardar cuestionario
millionaire_columns = Qué hay en cada columna
millionaire_role_ignored = No se usa
millionaire_role_question = Pregunta
millionaire_role_answer = Una de las opciones
millionaire_role_right = La respuesta correcta
millionaire_role_difficulty = Dificultad
millionaire_role_category = Categoría
millionaire_role_explanation = Explicación
millionaire_column = Columna { $number }
millionaire_usable =
    { $count ->
        [one] Se puede jugar { $count } pregunta.
       *[other] Se pueden jugar { $count } preguntas.
    }
millionaire_distinct =
    { $count ->
        [one] Sin las repetidas, queda { $count }.
       *[other] Sin las repetidas, quedan { $count }.
    }
millionaire_none_usable = Cada una necesita un texto y una respuesta marcada como correcta.
millionaire_skipped_rows = Primeras filas que hay que corregir

friend_garden = ¡Hola! Justo estaba en el jardín. Léemela.
friend_moment = ¡Por fin, mi momento! Adelante, te escucho.
friend_kettle = Un segundo, que dejo la cafetera.
friend_really = ¿De verdad eres tú? Rápido, ¿cuál es la pregunta?
friend_knows = Ah, esta me la sé. Es la { $letter }: { $answer }.
friend_believes = Déjame pensar… Creo que es la { $letter }: { $answer }.
friend_guesses = Qué difícil. Yo diría que la { $letter }: { $answer }.
friend_sure = No tengo ninguna duda.
friend_fairly_sure = Casi no tengo dudas, pero tú decides.
friend_unsure = ¡No me eches la culpa si está mal!

millionaire_unranked_set_facts =
    { $count ->
        [one] { $count } pregunta, así que la escalera es más corta. Los puntos empiezan en la pregunta { $fewest }, por lo que este cuestionario no se puede jugar en modo Competitivo.
       *[other] { $count } preguntas, así que la escalera es más corta. Los puntos empiezan en la pregunta { $fewest }, por lo que este cuestionario no se puede jugar en modo Competitivo.
    }
