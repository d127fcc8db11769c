show_calm = Mode calme : ni classement, ni séries, ni musique
show_by_hand = Sans téléphones : je saisis la réponse de chaque équipe
show_keys = <kbd>Page suiv.</kbd>, <kbd>→</kbd> ou une télécommande fait avancer. <kbd>B</kbd> met en pause, <kbd>V</kbd> annule la question et <kbd>C</kbd> active ou coupe le mode calme.
show_leaders = En tête
show_more_level =
    { $count ->
        [one] et { $count } autre à égalité
       *[other] et { $count } autres à égalité
    }
show_last_answers = En attente des dernières réponses
show_answer_for = Répondre pour { $name }
show_well_done = Bravo à tout le monde !
show_right_together =
    { $count ->
        [one] Ensemble, vous avez donné { $count } bonne réponse.
       *[other] Ensemble, vous avez donné { $count } bonnes réponses.
    }

show_character = Changer de personnage
show_streak =
    { $count ->
        [one] { $count } d’affilée
       *[other] { $count } d’affilée
    }
show_gap =
    { $count ->
        [one] À { $count } point de la place au-dessus
       *[other] À { $count } points de la place au-dessus
    }
show_not_asked = Vous jouez dès la prochaine question. La bonne réponse était { $answer }.
show_finished = Bravo !
show_missed = À revoir
show_none_missed = Vous avez fait un sans-faute.
show_you_said = Votre réponse : { $answer }
show_no_answer = Vous n’avez pas répondu.
show_right_answer = Bonne réponse : { $answer }
show_lesson_ended = La leçon est terminée
show_lesson_left =
    { $count ->
        [one] Il vous restait { $count } question.
       *[other] Il vous restait { $count } questions.
    }
room_error_seat_taken = L’hôte a donné votre place à un autre téléphone. Si c’est une erreur, demandez-lui de vous laisser revenir.
room_error_given_up = L’hôte est injoignable depuis un moment. Le salon est peut-être fermé.
room_try_again = Réessayer
