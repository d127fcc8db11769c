widgets_really_remove = ¿Quitar de verdad?
widgets_mute = Silenciar
widgets_unmute = Activar sonido

widgets_countdown_running = El tiempo de la pregunta sigue corriendo: { $seconds } s.
countdown_goes_on = El tiempo sigue corriendo mientras no estás y, si se acaba, termina la partida.
widgets_leave_title = ¿Salir de esta pregunta?
widgets_leave = Salir igualmente
widgets_stay = Quedarme

widgets_close = Cerrar
widgets_back_to_game = Volver al juego

widgets_aided = con ayuda
widgets_time = Tiempo
widgets_pause = PAUSA
widgets_resume = SEGUIR
widgets_paused = En pausa
widgets_paused_note = El reloj está detenido y el tablero, oculto.
widgets_carry_on = Seguir

widgets_place = fila { $row }, columna { $column }

widgets_photo_label = Imagen
widgets_photo_drop = Suelta aquí una foto JPG

widgets_photo_click = o pégala, o haz clic para elegirla
widgets_photo_missing = Suelta o elige una foto JPG.
widgets_photo_preview = El cuadrado con el que vas a jugar.
widgets_photo_change = Elegir otra
widgets_photo_preparing = Preparando la foto…
widgets_photo_convert = Usar una copia JPG
widgets_photo_always_convert = Usar siempre una copia JPG, sin preguntar
widgets_photo_drop_any = Suelta aquí una imagen
widgets_photo_missing_any = Suelta o elige una imagen.
widgets_photo_cancel = Cancelar
widgets_photo_soft = Esta foto es pequeña, así que se verá algo borrosa.
widgets_photo_gallery = ¿No tienes una foto? Elige una imagen
widgets_photo_recent_heading = Fotos recientes
widgets_photo_recent = Foto reciente { $number }

widgets_rank_fetching = Cargando la clasificación…
widgets_rank_shared = Clasificación compartida, del servidor
widgets_rank_shared_empty = Clasificación compartida, del servidor: aún no hay resultados. El tuyo puede ser el primero.
widgets_rank_local = Clasificación de este equipo
widgets_rank_local_empty = Clasificación de este equipo: aún no hay resultados. El tuyo puede ser el primero.

widgets_rank_registered = con cuenta
widgets_rank_registered_tip = Nombre registrado
widgets_rank_position = Puesto
widgets_rank_level = Nivel
widgets_rank_name = Nombre
widgets_personal_best = ¡Nuevo récord personal!
widgets_daily_repeat = Tardaste { $time }. Solo tu primer intento en un puzle del día entra en la clasificación.

widgets_report_heading = Informe de error, versión { $version }
widgets_write_report = Informar del error
widgets_dismiss = Descartar
widgets_daily_late = Tardaste { $time }. Un puzle del día solo entra en la clasificación en su propio día.

widgets_reframe = Encuadrar
widgets_reframe_title = Elige el cuadrado para jugar
widgets_reframe_frame = El marco
widgets_reframe_help = Arrastra el marco o usa las flechas. + y − hacen zoom, y R gira.
widgets_reframe_zoom = Zoom
widgets_reframe_turn_left = Girar a la izquierda
widgets_reframe_turn_right = Girar a la derecha
widgets_reframe_reset = Restablecer
widgets_reframe_use = Usar este cuadrado
widgets_reframe_position = { $across }% en horizontal, { $down }% en vertical, zoom { $zoom }%
widgets_detail = { $title } · { $progress }
