rabbit_tagline = Schau, wohin das Kaninchen läuft, und folge seinem Weg.
rabbit_start_title = Fangen wir das Weiße Kaninchen!
rabbit_start_lead = Merk dir seinen Weg über die Karten und klicke sie in derselben Reihenfolge an.
rabbit_cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
rabbit_endless = Endlos: Der Weg wird immer länger
rabbit_help_intro = Drücke „Los“ und schau zu, wie das Weiße Kaninchen die Karten besucht. Ist es fertig, klicke die Karten in derselben Reihenfolge an. Jede Karte hat ihren eigenen Ton, so wird der Weg auch zur Melodie.
rabbit_help_points = Mit dem richtigen Weg fängst du es und bekommst einen Punkt. Ein falscher kostet einen Punkt.
rabbit_help_levels = Mit sieben Punkten ist eine Stufe geschafft. Deine Zeit läuft nur, wenn du dran bist.
rabbit_help_reset = „Neu“ teilt neue Bilder aus und bricht die Runde ab, ohne Punktabzug. Wechselst du die Stufe, beginnt ein neues Spiel, und dieses wartet auf dem Startbildschirm.
rabbit_help_endless = Bei „Endlos“ wird der Weg jede Runde einen Schritt länger. Liegst du daneben oder löschst du das Spiel, wird dein längster Weg gewertet.
rabbit_help_keys = Auf der Tastatur startet <kbd>P</kbd> die Runde, und <kbd>1</kbd> bis <kbd>9</kbd> wählen die Karten. <kbd>Tab</kbd> und <kbd>Enter</kbd> gehen auch.
rabbit_say_card = { $number }, { $character }.
rabbit_say_your_turn = Du bist dran.
rabbit_prompt_watch = Schau, wohin es läuft…
rabbit_prompt_follow = Du bist dran: Folge seinem Weg.
rabbit_prompt_ready = Drücke „Los“, wenn du bereit bist.
rabbit_play = Los
rabbit_reset = Neu
rabbit_info = Info
rabbit_clicks_left =
    { $count ->
        [one] { $count } Klick übrig
       *[other] { $count } Klicks übrig
    }
rabbit_pace = Tempo
rabbit_pace_slow = Langsam
rabbit_pace_normal = Normal
rabbit_pace_fast = Schnell
rabbit_level_cards = { $level }: { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
rabbit_level = Stufe
rabbit_opening_screen = Startbildschirm
rabbit_time = Zeit
rabbit_caught = GEFANGEN { $count }
rabbit_won_title = Du hast das Weiße Kaninchen gefangen!
rabbit_path_grows = Dieser Weg hatte { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritte
    }. Der nächste hat einen mehr.
rabbit_seventh_catch = Das macht sieben!
rabbit_catches_to_go = Noch { $count }-mal, dann ist diese Stufe geschafft.
rabbit_continue = Weiter
rabbit_catch_again = Noch einmal fangen
rabbit_lost_title = Das Weiße Kaninchen ist weg!
rabbit_try_again = Neuer Versuch
rabbit_level_up_title = Nächste Stufe!
rabbit_cat_awaits = Die Grinsekatze erwartet dich mit { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }.
rabbit_queen_awaits = Die Herzkönigin erwartet dich mit { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }.
rabbit_next_level = Weiter geht’s
rabbit_final_title = Alles geschafft!
rabbit_final_text = Nicht einmal die Herzkönigin konnte es vor dir verstecken.
rabbit_play_again = Noch einmal
rabbit_parting = Bei Schritt { $step } trennten sich eure Wege: Es lief zur Karte „{ $his }“, und du hast „{ $yours }“ gewählt.
rabbit_trail_his = Sein Weg
rabbit_trail_yours = Dein Weg
