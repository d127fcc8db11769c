widgets_really_remove = Remover mesmo?
widgets_mute = Silenciar
widgets_unmute = Ativar som

widgets_countdown_running = O tempo da pergunta continua correndo: { $seconds } s.
countdown_goes_on = O tempo continua correndo enquanto você está fora e, se acabar, a partida termina.
widgets_leave_title = Sair desta pergunta?
widgets_leave = Sair mesmo assim
widgets_stay = Ficar

widgets_close = Fechar
widgets_back_to_game = Voltar ao jogo

widgets_aided = com ajuda
widgets_time = Tempo
widgets_pause = PAUSAR
widgets_resume = RETOMAR
widgets_paused = Em pausa
widgets_paused_note = O relógio parou, e o tabuleiro está oculto.
widgets_carry_on = Continuar

widgets_place = linha { $row }, coluna { $column }

widgets_photo_label = Imagem
widgets_photo_drop = Solte uma foto JPG aqui

widgets_photo_click = ou cole uma, ou clique para escolher
widgets_photo_missing = Solte ou escolha uma foto JPG.
widgets_photo_preview = O quadrado que vai para o jogo.
widgets_photo_change = Escolher outra
widgets_photo_preparing = Preparando a foto…
widgets_photo_convert = Usar cópia em JPG
widgets_photo_always_convert = Sempre usar uma cópia em JPG, sem perguntar
widgets_photo_drop_any = Solte uma imagem aqui
widgets_photo_missing_any = Solte ou escolha uma imagem.
widgets_photo_cancel = Cancelar
widgets_photo_soft = Esta foto é pequena, então vai ficar um pouco borrada.
widgets_photo_gallery = Sem foto à mão? Escolha uma imagem
widgets_photo_recent_heading = Fotos recentes
widgets_photo_recent = Foto recente { $number }

widgets_rank_fetching = Buscando o ranking…
widgets_rank_shared = Ranking compartilhado, do servidor
widgets_rank_shared_empty = Ranking compartilhado, do servidor: ainda sem resultados. O seu pode ser o primeiro.
widgets_rank_local = Ranking deste computador
widgets_rank_local_empty = Ranking deste computador: ainda sem resultados. O seu pode ser o primeiro.

widgets_rank_registered = com conta
widgets_rank_registered_tip = Nome cadastrado
widgets_rank_position = Posição
widgets_rank_level = Nível
widgets_rank_name = Nome
widgets_personal_best = Novo recorde pessoal!
widgets_daily_repeat = Você levou { $time }. Só a primeira tentativa de um desafio do dia entra no ranking.

widgets_report_heading = Relatório de erro, versão { $version }
widgets_write_report = Relatar o erro
widgets_dismiss = Dispensar
widgets_daily_late = Você levou { $time }. Um desafio do dia só entra no ranking no próprio dia.

widgets_reframe = Enquadrar
widgets_reframe_title = Escolha o quadrado para jogar
widgets_reframe_frame = A moldura
widgets_reframe_help = Arraste a moldura ou use as setas. + e − dão zoom, e R gira.
widgets_reframe_zoom = Zoom
widgets_reframe_turn_left = Girar para a esquerda
widgets_reframe_turn_right = Girar para a direita
widgets_reframe_reset = Redefinir
widgets_reframe_use = Usar este quadrado
widgets_reframe_position = { $across }% na horizontal, { $down }% na vertical, zoom { $zoom }%
widgets_detail = { $title } · { $progress }
