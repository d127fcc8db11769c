room_title = Jouer ensemble
room_lead = Tout le monde joue sur son téléphone, sa tablette ou son ordinateur : sans installation, sans compte et sans Internet.
room_open = Ouvrir un salon
room_open_note = Les invités doivent être sur le même réseau que cet ordinateur.
room_is_open = Un salon est ouvert
room_close = Fermer le salon
room_close_cost = Tout le monde sort ; les parties en cours et les points des courses sont effacés. Les bilans sont conservés.
room_keep_open = Le laisser ouvert
room_may_sleep = Impossible de garder cet ordinateur éveillé. Désactivez sa mise en veille tant que le salon est ouvert.
trouble_room = Le salon ne peut pas être enregistré pour l’instant. { $cause } Vous pouvez continuer à jouer : l’enregistrement reprendra tout seul.
notice_room_not_resumed = Le salon qui était ouvert n’a pas pu reprendre. { $cause } « Jouer ensemble » permet de le rouvrir.
file_room = Le salon ouvert
file_report = Le bilan d’un salon
room_invite = Pour participer
room_scan = Scannez ceci, ou allez sur
room_code = Code
room_qr = QR code de l’adresse du salon
room_address = Adresse à afficher
room_address_on = { $address } ({ $network })
room_no_network = Cette adresse ne fonctionne que sur cet ordinateur. Connectez-le à un réseau ou choisissez une autre adresse.
room_help = Personne ne peut entrer ?
room_help_network = <strong>Un autre réseau.</strong> Les téléphones doivent être sur le même Wi-Fi que cet ordinateur, pas en données mobiles ni sur un réseau invité.
room_help_isolation = <strong>L’isolation des appareils.</strong> Le Wi-Fi des écoles et des réseaux invités empêche souvent les appareils de communiquer entre eux. Connectez plutôt cet ordinateur et les téléphones au partage de connexion d’un téléphone.
room_help_firewall = <strong>Le pare-feu.</strong> Autorisez les connexions entrantes pour Custom Puzzle. Sous Windows, réglez aussi le réseau sur « Privé ».
room_help_address = <strong>La mauvaise adresse.</strong> Avec un VPN ou une machine virtuelle, cet ordinateur en a plusieurs. Choisissez-en une autre dans « Options ».
room_guests =
    { $count ->
        [0] Personne n’est encore là
        [one] { $count } invité
       *[other] { $count } invités
    }
room_guest = Invité
room_guest_away = hors ligne
room_guest_name = Nom
room_rename = Renommer
room_extra_time = Deux fois plus de temps par question
room_readmit = Laisser revenir
room_readmit_note = Si un téléphone a oublié son invité : la prochaine personne à saisir ce nom reprend sa place et son score.
room_readmitted = Cette personne peut maintenant revenir en saisissant son nom.
room_remove = Retirer du salon
room_options = Options
room_lock = Verrouiller le salon pour que plus personne n’entre
room_locked = Verrouillé
room_use_made_up_names = Afficher des noms inventés
room_made_up_note = Les bilans gardent les noms saisis.
room_share_results = Envoyer les résultats du jeu libre au classement partagé
room_activity = À quoi jouer
room_quiz = Quiz en direct
room_quiz_about = Tout le monde a la même question au même moment.
room_lesson = Leçon
room_lesson_about = Tout le monde répond aux questions à son rythme.
room_race = Course
room_race_about = Tout le monde a le même défi, et la personne la plus rapide gagne.
room_free_play = Jeu libre
room_free_play_about = Tout le monde joue à ce qui lui plaît, avec les images et les questions intégrées.
room_free_play_on = Tout le monde joue sur son écran.
room_most_questions = Un salon pose au plus { $count } questions à la fois.
room_teams = Équipes
room_no_teams = Aucune
room_speed_bonus = Plus de points pour une réponse rapide
room_race_game = Jeu
room_race_level = Niveau
room_about_pieces = Environ { $count } pièces
room_show_photo = Les invités peuvent voir cette photo telle qu’elle apparaît ici
room_whole_photo = Utiliser toute la photo, pas seulement la partie cadrée
room_host = Hôte
room_race_host = Je participe aussi, sur cet écran
room_race_easier = Faciliter la course pour certains
room_race_easier_level = Leur niveau
room_start = Commencer
room_answered =
    { $count ->
        [one] { $count } sur { $guests } a répondu
       *[other] { $count } sur { $guests } ont répondu
    }
room_votes = Choisie par { $count }
room_reveal = Révéler
room_next = Suivant
room_to_podium = Podium
room_pause = Pause
room_resume = Reprendre
room_make_void = Annuler cette question
room_finish = Terminer
room_finish_cost = Le jeu s’arrête pour tout le monde, là où il en est.
room_carry_on = Continuer
room_back = Retour au salon
room_podium = Podium
room_everybody = Tout le monde
room_evening = Cumul des courses
room_points_heading = Points
room_progress = Progression
room_report = Bilan
room_reports = Bilans
room_no_reports = Chaque quiz en direct et chaque leçon laisse un bilan ici.
room_report_facts = { $date } · { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
room_report_warning = Un bilan montre les réponses et les erreurs de chaque élève. Le vidéoprojecteur est-il éteint ?
room_report_show = Afficher le bilan
room_report_empty = Aucune question n’a encore reçu de réponse.
room_report_export = Enregistrer en CSV
room_report_saved = Le bilan a été enregistré.
room_report_delete = Supprimer le bilan
room_report_hardest = Questions, les plus difficiles d’abord
room_report_pupils = Élèves
room_report_number = Nº
room_report_question = Question
room_report_name = Nom
room_report_right = Justes
room_report_asked = Posées
room_report_share = { $right } sur { $count }
room_mark_right = juste
room_mark_wrong = faux
room_mark_unanswered = pas de réponse
room_mark_not_asked = non posée

room_jigsaw = Un puzzle commun
room_jigsaw_about = Tout le monde joue sur la même table, et vous aussi si vous le voulez. Un puzzle inachevé reste dans vos parties en cours pour un autre soir.
room_jigsaw_which = Puzzle
room_jigsaw_unranked = Vous avez commencé ce puzzle en solo. Une fois partagé, son temps n’entre dans aucun classement.
room_jigsaw_shelve = Garder pour plus tard
room_builders = Assemblages par personne
room_joins_heading = Assemblages

quitting_title = Quitter Custom Puzzle ?
quitting_quit = Quitter
quitting_room = Des invités sont dans le salon. Il s’arrête tant que l’application est fermée, et peut être repris dans les 12 heures.
quitting_unsaved = Les dernières parties, réponses ou modifications ne sont pas enregistrées et seraient perdues. { $cause }
quitting_save_report = Enregistrer le rapport ailleurs
quitting_saved = Le rapport a été enregistré.
quitting_left_title = Un salon est resté ouvert
quitting_left_room = Le rouvrir avec le même code ? Il sera accessible sur le réseau où se trouve maintenant cet ordinateur.
quitting_resume = Le rouvrir
