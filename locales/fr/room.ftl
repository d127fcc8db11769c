room_team_foxes = Renards
room_team_owls = Hiboux
room_team_otters = Loutres
room_team_bees = Abeilles
room_team_whales = Baleines
room_team_hares = Lièvres
room_made_up_names = Écureuil, Castor, Lionceau, Dauphin, Aigle, Faucon, Gecko, Héron, Koala, Lémurien, Lama, Lynx, Élan, Panda, Pingouin, Macareux, Rouge-gorge, Phoque, Tigre, Zèbre
room_error_stranger = Vous n’êtes pas encore dans ce salon. Saisissez votre nom pour entrer.
room_error_wrong_code = Ce n’est pas le code de ce salon. Regardez l’écran de l’hôte et réessayez.
room_error_joins = Trop de monde entre d’ici en même temps. Réessayez dans un instant.
room_error_locked = L’hôte a verrouillé le salon. Demandez-lui de le déverrouiller.
room_error_full = Le salon est plein : il accueille { $count } invités.
room_error_name_taken = Quelqu’un porte déjà ce nom ici. Ajoutez une lettre au vôtre. Si c’était vous, demandez à l’hôte de vous laisser revenir.
room_error_name_in_use = Une autre personne porte ce nom.
room_error_removed = L’hôte vous a fait sortir du salon.
room_error_closed = Le salon est fermé. Merci d’avoir joué !
room_error_screens = Vous avez ouvert ce salon trop de fois. Fermez ses autres onglets.
room_error_too_fast = C’était trop d’un coup. Patientez un instant et réessayez.
room_error_too_large = L’envoi était trop gros : un salon accepte { $limit } Ko à la fois.
room_error_malformed = Un problème est survenu sur cette page. Rechargez-la.
room_error_not_allowed = Ce n’est pas possible d’ici pour l’instant.
room_error_host_elsewhere = La page de l’hôte ne s’ouvre que sur l’ordinateur qui héberge le salon, à l’adresse qu’il a affichée.
room_error_too_late = Cette réponse est arrivée trop tard.
room_error_pieces = Dans un salon, un puzzle classique compte au plus { $count } pièces.
room_error_photo = Les invités verront cette photo. Cochez la case pour l’autoriser, ou choisissez une image de la galerie.
room_error_port = Un autre programme utilise le port { $port }.
room_error_listen = Cet ordinateur n’a pas pu ouvrir de salon : { $cause }.
room_error_wrong_address = Ce n’est pas l’adresse du salon. Utilisez celle qui figure sur l’écran de l’hôte.
room_error_other_site = Seule la page du salon peut l’utiliser.
room_join_title = Rejoindre le salon
room_join_name = Votre nom
room_join_code = Le code sur l’écran de l’hôte
room_join = Rejoindre
room_unreachable = La page est chargée, mais l’hôte est injoignable. Vérifiez que vous êtes sur le même Wi-Fi, et désactivez tout VPN ou le relais privé iCloud.
room_cannot_start = Cette page n’a pas pu démarrer. Rechargez-la. Si cela ne suffit pas, mettez le navigateur à jour ou prenez un appareil plus récent.
room_reconnecting = L’hôte est injoignable pour l’instant. Nouvel essai…
room_welcome = Vous y êtes !
room_waiting = L’hôte va bientôt commencer.
room_get_ready = Préparez-vous
room_paused = L’hôte a mis le jeu en pause
room_in_team = { $name } · { $team }
room_points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
room_answer_in = Votre réponse est bien reçue.
room_time_up = Le temps est écoulé.
room_void = Cette question ne compte pas.
room_place =
    { $place ->
        [one] { $place }re place
       *[other] { $place }e place
    }
room_team_place = Votre équipe est à la { $place ->
        [one] { $place }re
       *[other] { $place }e
    } place.
room_race_time = Vous avez terminé en { $time }.
room_race_over = La course est terminée
room_evening_points = Vos points cumulés dans les courses : { $count }
room_result = Votre résultat : { $value }
room_choose_picture = Choisissez une image.
room_choose_level = Choisissez une image et une taille, puis appuyez sur « Commencer ».
room_error_held = Quelqu’un d’autre tient cette pièce.
