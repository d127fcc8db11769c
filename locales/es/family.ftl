album_title = Álbum familiar
album_photo = Foto familiar { $number }

young_label = Modo infantil
young_note = Quien tiene un avatar empieza las partidas solo con imágenes, no ve relojes y no puede entrar en los ajustes ni borrar nada.
young_none = Sin avatar
young_grown_ups = Adultos
young_sum = ¿Cuánto es { $first } × { $second }?
young_wrong = No es correcto.
young_size = Tamaño
young_well_done = ¡Muy bien!

progress_title = Mi progreso
progress_note = Resultados de { $name } en este equipo.
progress_streak = Racha diaria
progress_longest = Mejor racha
progress_days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
progress_empty = Termina una partida y aparecerá aquí.
progress_plot = Los últimos { $count } resultados, de { $first } a { $last }. Cuanto más arriba en el gráfico, mejor.
progress_trend = Progreso
