millionaire_tagline = Quinze questions vous séparent du million.
millionaire_help_intro = Répondez à quinze questions de plus en plus difficiles pour gagner le million. Vous avez 30 secondes par question, et le compte à rebours ne s’arrête ni pour les menus ni pour les autres jeux. Une mauvaise réponse, ou pas de réponse, met fin à la partie.
millionaire_help_milestones = Les points des paliers sont acquis pour de bon : 5 000 € valent 50 points, 50 000 € en valent 500 et 1 million d’euros 1 000. Les points s’additionnent de partie en partie.
millionaire_help_lifelines = Vous avez trois jokers, utilisables une fois chacun. Le 50:50 laisse deux réponses. Le public et votre ami se trompent parfois, surtout sur les questions difficiles.
millionaire_help_saving = Aux deux premiers paliers, vous pouvez enregistrer et revenir plus tard. Si l’application se ferme ou si l’ordinateur se met en veille pendant une question, vous en recevez une nouvelle et la partie est notée « avec aide » : les points suivants ne s’ajoutent pas à votre total.
millionaire_help_keys = Répondez avec la lettre d’une réponse, comme <kbd>A</kbd>, ou son numéro, comme <kbd>1</kbd>.
millionaire_help_modes = Le mode Entraînement n’a ni compte à rebours ni classement. Le mode Junior s’en tient aux questions les plus faciles.
millionaire_lead = Quinze questions, trois jokers, un million.
millionaire_play = Jouer
millionaire_continue = Continuer
millionaire_new_game = Nouvelle partie
millionaire_mode = Mode
millionaire_timing_ranked =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
millionaire_timing_practice = Sans chrono
millionaire_timing_junior = Facile, sans chrono
millionaire_timing_lesson = Sans pyramide
millionaire_questions = Questions
millionaire_instructions = Règles
millionaire_leaderboard = Classement
millionaire_account = S’inscrire ou se connecter
millionaire_feedback = Votre avis
millionaire_log_out = Se déconnecter
millionaire_set_facts =
    { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }. Ce questionnaire a son propre classement.
millionaire_short_set_facts =
    { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }, la pyramide est donc plus courte. Ce questionnaire a son propre classement.
millionaire_remove_set = Retirer { $title }
millionaire_own_questions = Vos propres questions
millionaire_import_file = Importer un fichier
millionaire_save_template = Enregistrer un modèle
millionaire_template_saved = Le modèle est enregistré.
millionaire_fetch = Plus de questions
millionaire_fetching = Chargement…
millionaire_fetched =
    { $count ->
        [one] { $count } nouvelle question gardée
       *[other] { $count } nouvelles questions gardées
    } pour jouer hors ligne.
millionaire_sources = Déposez sur cette fenêtre une feuille de calcul, un test Word, un test en texte ou un fichier Moodle ou Kahoot. « Plus de questions » va chercher en ligne des questions sous CC BY-SA 4.0. Leur source :
millionaire_source_link = Open Trivia DB
millionaire_step = Question { $step } sur { $steps }, pour { $prize }
millionaire_score = Score : { $score }
millionaire_score_aided = Score : { $score } (avec aide)
millionaire_right = Bonne réponse !
millionaire_next = Suivant
millionaire_unfold = Pyramide et jokers
millionaire_menu = Menu
millionaire_say_ten_seconds = Plus que dix secondes.
millionaire_seconds_left = Secondes restantes
millionaire_ladder = Pyramide des gains
millionaire_points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
millionaire_lifelines = Jokers
millionaire_audience = Avis du public
millionaire_friend = Appel à un ami
millionaire_votes = Les votes du public
millionaire_percent = { $percent } %
millionaire_your_score = Votre score est de <strong>{ $count ->
        [one] { $count } point
       *[other] { $count } points
    }</strong>.
millionaire_milestone_title = Vous avez gagné { $prize } !
millionaire_victory_title = Victoire ! Vous avez gagné { $prize } !
millionaire_points_begin = Les points commencent à 5 000 €.
millionaire_practice_unranked = Les parties d’entraînement ne sont pas classées.
millionaire_points_safe = Ces points sont acquis.
millionaire_points_aided = Cette partie est notée « avec aide » : ces points ne s’ajoutent donc pas à votre total.
millionaire_go_on_or_save = Continuez maintenant, ou enregistrez pour reprendre ici plus tard.
millionaire_save = Enregistrer
millionaire_quit = Quitter
millionaire_play_again = Rejouer
millionaire_wrong_title = Ce n’est pas la bonne réponse
millionaire_timed_out_title = Le temps est écoulé
millionaire_right_answer = La bonne réponse est <strong>{ $letter } : { $answer }</strong>
millionaire_import_title = Importer des questions
millionaire_set_name = Nom de ce questionnaire
millionaire_cancel = Annuler
millionaire_keep_set = Garder ce questionnaire
millionaire_columns = Rôle de chaque colonne
millionaire_role_ignored = Non utilisée
millionaire_role_question = Question
millionaire_role_answer = Une réponse proposée
millionaire_role_right = La bonne réponse
millionaire_role_difficulty = Difficulté
millionaire_role_category = Catégorie
millionaire_role_explanation = Explication
millionaire_column = Colonne { $number }
millionaire_usable =
    { $count ->
        [one] { $count } question est jouable
       *[other] { $count } questions sont jouables
    }.
millionaire_distinct = Sans les doublons, il y en a { $count }.
millionaire_none_usable = Chacune doit avoir un texte et une réponse marquée comme bonne.
millionaire_skipped_rows = Les premières lignes à corriger
friend_garden = Allô ! Vous me trouvez au jardin. Lisez-moi la question.
friend_moment = Enfin mon heure de gloire ! Allez-y, j’écoute.
friend_kettle = Une seconde, je pose la bouilloire.
friend_really = C’est vraiment vous ? Vite, quelle est la question ?
friend_knows = Oh, ça, je le sais. C’est { $letter } : { $answer }.
friend_believes = Voyons voir… Je crois que c’est { $letter } : { $answer }.
friend_guesses = Pas facile. Je dirais { $letter } : { $answer }.
friend_sure = J’en mettrais ma main au feu.
friend_fairly_sure = C’est très probable, mais c’est vous qui jouez.
friend_unsure = Ne m’en voulez pas si c’est faux !
millionaire_unranked_set_facts =
    { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }, la pyramide est donc plus courte. Les points commencent à la question { $fewest } : ce questionnaire ne peut pas se jouer en mode Classé.
