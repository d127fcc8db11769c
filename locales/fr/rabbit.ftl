rabbit_tagline = Regardez où court le lapin, et suivez son chemin.
rabbit_start_title = Attrapons le Lapin Blanc
rabbit_start_lead = Regardez son chemin sur les cartes, puis cliquez dessus dans le même ordre.
rabbit_cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
rabbit_endless = Sans fin : le chemin s’allonge toujours
rabbit_help_intro = Appuyez sur « Jouer » et regardez le Lapin Blanc visiter les cartes. Quand il a fini, cliquez sur les cartes dans le même ordre. Chaque carte a sa note : le chemin est aussi une mélodie.
rabbit_help_points = Le bon chemin permet de l’attraper et rapporte un point. Un mauvais chemin coûte un point.
rabbit_help_levels = Sept points terminent un niveau. Votre temps ne compte que pendant vos tours.
rabbit_help_reset = « Redonner » distribue de nouvelles images et annule la manche, sans pénalité. Changer de niveau lance une nouvelle partie, et celle-ci vous attend sur l’écran d’accueil.
rabbit_help_endless = En mode Sans fin, le chemin s’allonge d’un pas à chaque manche. Quand vous vous trompez ou supprimez la partie, votre plus long chemin est classé.
rabbit_help_keys = Au clavier, <kbd>P</kbd> lance la manche, et <kbd>1</kbd> à <kbd>9</kbd> choisissent les cartes. <kbd>Tab</kbd> et <kbd>Entrée</kbd> fonctionnent aussi.
rabbit_say_card = { $number }, { $character }.
rabbit_say_your_turn = À vous.
rabbit_prompt_watch = Regardez-le courir…
rabbit_prompt_follow = À vous : suivez son chemin.
rabbit_prompt_ready = Appuyez sur « Jouer » quand vous voulez.
rabbit_play = Jouer
rabbit_reset = Redonner
rabbit_info = Infos
rabbit_clicks_left =
    { $count ->
        [one] { $count } clic restant
       *[other] { $count } clics restants
    }
rabbit_pace = Allure
rabbit_pace_slow = Lente
rabbit_pace_normal = Normale
rabbit_pace_fast = Rapide
rabbit_level_cards = { $level } : { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
rabbit_level = Niveau
rabbit_opening_screen = Écran d’accueil
rabbit_time = Temps
rabbit_caught = ATTRAPÉ { $count }
rabbit_won_title = Vous avez attrapé le Lapin Blanc !
rabbit_path_grows = Ce chemin comptait { $count } pas. Le prochain en a un de plus.
rabbit_seventh_catch = Et de sept !
rabbit_catches_to_go = Encore { $count } pour finir ce niveau.
rabbit_continue = Continuer
rabbit_catch_again = L’attraper encore
rabbit_lost_title = Le Lapin Blanc a filé !
rabbit_try_again = Réessayer
rabbit_level_up_title = Niveau suivant !
rabbit_cat_awaits = Le Chat du Cheshire vous attend, avec { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }.
rabbit_queen_awaits = La Reine de Cœur vous attend, avec { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }.
rabbit_next_level = En route
rabbit_final_title = Victoire finale !
rabbit_final_text = Même la Reine de Cœur n’a pas pu vous le cacher.
rabbit_play_again = Rejouer
rabbit_parting = Vos chemins se sont séparés au pas nº { $step } : il est allé sur « { $his } », et vous avez choisi « { $yours } ».
rabbit_trail_his = Lapin
rabbit_trail_yours = Vous
