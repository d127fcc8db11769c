album_title = Álbum da família
album_photo = Foto da família { $number }

young_label = Modo infantil
young_note = Quem tem um avatar começa as partidas só pelas imagens, não vê relógios e não pode abrir as configurações nem excluir nada.
young_none = Sem avatar
young_grown_ups = Adultos
young_sum = Quanto é { $first } × { $second }?
young_wrong = Não é isso.
young_size = Tamanho
young_well_done = Muito bem!

progress_title = Meu progresso
progress_note = Resultados de { $name } neste computador.
progress_streak = Dias seguidos
progress_longest = Maior sequência
progress_days =
    { $count ->
        [0] { $count } dias
        [one] { $count } dia
       *[other] { $count } dias
    }
progress_empty = Termine uma partida e ela aparece aqui.
progress_plot = Os últimos { $count } resultados, de { $first } a { $last }. Quanto mais alto no gráfico, melhor.
progress_trend = Progresso
