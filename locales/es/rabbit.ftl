rabbit_tagline = Mira por dónde corre el conejo y sigue su camino.
rabbit_start_title = ¡A atrapar al Conejo Blanco!
rabbit_start_lead = Mira su camino por las cartas y haz clic en ellas en el mismo orden.
rabbit_cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
rabbit_endless = Sin fin: el camino no para de crecer
rabbit_help_intro = Pulsa Jugar y mira cómo el Conejo Blanco visita las cartas. Cuando termine, haz clic en ellas en el mismo orden. Cada carta tiene su nota, así que el camino también es una melodía.
rabbit_help_points = Si aciertas el camino, lo atrapas y ganas un punto. Si fallas, pierdes uno.
rabbit_help_levels = Con siete puntos completas un nivel. El tiempo solo corre en tus turnos.
rabbit_help_reset = Reiniciar reparte nuevas imágenes y anula la ronda, sin perder nada. Al cambiar de nivel empieza otra partida, y esta te espera en la pantalla de inicio.
rabbit_help_endless = En Sin fin, el camino crece un paso por ronda. Cuando fallas o eliminas la partida, tu camino más largo entra en la clasificación.
rabbit_help_keys = Con el teclado, <kbd>P</kbd> es Jugar, y las teclas del <kbd>1</kbd> al <kbd>9</kbd> eligen las cartas. También sirven <kbd>Tab</kbd> y <kbd>Enter</kbd>.

rabbit_say_card = { $number }, { $character }.
rabbit_say_your_turn = Te toca.
rabbit_prompt_watch = Mira cómo corre…
rabbit_prompt_follow = Te toca: sigue su camino.
rabbit_prompt_ready = Pulsa Jugar cuando quieras.
rabbit_play = Jugar
rabbit_reset = Reiniciar
rabbit_info = Info
rabbit_clicks_left =
    { $count ->
        [one] falta { $count } clic
       *[other] faltan { $count } clics
    }
rabbit_pace = Ritmo
rabbit_pace_slow = Lento
rabbit_pace_normal = Normal
rabbit_pace_fast = Rápido
rabbit_level_cards =
    { $count ->
        [one] { $level }: { $count } carta
       *[other] { $level }: { $count } cartas
    }
rabbit_level = Nivel
rabbit_opening_screen = Pantalla de inicio
rabbit_time = Tiempo
rabbit_caught = CAPTURAS { $count }

rabbit_won_title = ¡Atrapaste al Conejo Blanco!
rabbit_path_grows =
    { $count ->
        [one] Ese camino tenía { $count } paso. El siguiente tiene uno más.
       *[other] Ese camino tenía { $count } pasos. El siguiente tiene uno más.
    }
rabbit_seventh_catch = ¡Ya van siete!
rabbit_catches_to_go =
    { $count ->
        [one] Falta { $count } para completar este nivel.
       *[other] Faltan { $count } para completar este nivel.
    }
rabbit_continue = Continuar
rabbit_catch_again = Atraparlo otra vez
rabbit_lost_title = ¡El Conejo Blanco se escapó!
rabbit_try_again = Intentar otra vez
rabbit_level_up_title = ¡Subes de nivel!
rabbit_cat_awaits =
    { $count ->
        [one] El Gato de Cheshire te espera con { $count } carta.
       *[other] El Gato de Cheshire te espera con { $count } cartas.
    }
rabbit_queen_awaits =
    { $count ->
        [one] La Reina de Corazones te espera con { $count } carta.
       *[other] La Reina de Corazones te espera con { $count } cartas.
    }
rabbit_next_level = Adelante
rabbit_final_title = ¡Victoria final!
rabbit_final_text = Ni la Reina de Corazones pudo esconderlo de ti.
rabbit_play_again = Jugar otra vez
rabbit_parting = Los caminos se separaron en el paso { $step }: él fue a «{ $his }» y tú elegiste «{ $yours }».
rabbit_trail_his = Conejo
rabbit_trail_yours = Tú
