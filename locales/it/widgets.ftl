widgets_really_remove = Rimuovere davvero?
widgets_mute = Silenzia
widgets_unmute = Attiva audio

widgets_countdown_running = Il tempo della domanda sta ancora scorrendo: { $seconds } s.
countdown_goes_on = Il tempo scorre anche mentre sei via e, se scade, la partita finisce.
widgets_leave_title = Lasciare questa domanda?
widgets_leave = Esci comunque
widgets_stay = Resta

widgets_close = Chiudi
widgets_back_to_game = Torna al gioco

widgets_aided = con aiuti
widgets_time = Tempo
widgets_pause = PAUSA
widgets_resume = RIPRENDI
widgets_paused = In pausa
widgets_paused_note = L’orologio è fermo e il gioco è nascosto.
widgets_carry_on = Continua

widgets_place = riga { $row }, colonna { $column }

widgets_photo_label = Immagine
widgets_photo_drop = Trascina qui una foto JPG

widgets_photo_click = o incollala, o fai clic per sceglierla
widgets_photo_missing = Trascina o scegli una foto JPG.
widgets_photo_preview = Il quadrato con cui giocherai.
widgets_photo_change = Cambia foto
widgets_photo_preparing = Preparo la foto…
widgets_photo_convert = Usa una copia JPG
widgets_photo_always_convert = Usa sempre una copia JPG, senza chiedere
widgets_photo_drop_any = Trascina qui un’immagine
widgets_photo_missing_any = Trascina o scegli un’immagine.
widgets_photo_cancel = Annulla
widgets_photo_soft = Questa foto è piccola, quindi sarà un po’ sfocata.
widgets_photo_gallery = Non hai una foto? Scegli un’immagine
widgets_photo_recent_heading = Foto recenti
widgets_photo_recent = Foto recente { $number }

widgets_rank_fetching = Carico la classifica…
widgets_rank_shared = Classifica condivisa, dal server
widgets_rank_shared_empty = Classifica condivisa, dal server: ancora nessun risultato. Il tuo potrebbe essere il primo.
widgets_rank_local = Classifica di questo computer
widgets_rank_local_empty = Classifica di questo computer: ancora nessun risultato. Il tuo potrebbe essere il primo.

widgets_rank_registered = con account
widgets_rank_registered_tip = Nome registrato
widgets_rank_position = Posizione
widgets_rank_level = Livello
widgets_rank_name = Nome
widgets_personal_best = Nuovo record personale!
widgets_daily_repeat = Ci hai messo { $time }. Solo il primo tentativo di una sfida del giorno va in classifica.

widgets_report_heading = Segnalazione di errore, versione { $version }
widgets_write_report = Segnala l’errore
widgets_dismiss = Ignora
widgets_daily_late = Ci hai messo { $time }. Una sfida del giorno va in classifica solo nel suo giorno.

widgets_reframe = Inquadra
widgets_reframe_title = Scegli il quadrato con cui giocare
widgets_reframe_frame = La cornice
widgets_reframe_help = Trascina la cornice o usa le frecce. + e − regolano lo zoom, R ruota.
widgets_reframe_zoom = Zoom
widgets_reframe_turn_left = Ruota a sinistra
widgets_reframe_turn_right = Ruota a destra
widgets_reframe_reset = Ripristina
widgets_reframe_use = Usa questo quadrato
widgets_reframe_position = { $across }% in orizzontale, { $down }% in verticale, zoom { $zoom }%
widgets_detail = { $title } · { $progress }
