questions_title = Questions
questions_open = Écrire et modifier des questions
questions_lead = Vos questionnaires, à jouer en leçon ou sur la pyramide du Millionnaire.
questions_new_set = Nouveau questionnaire
questions_count =
    { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }
questions_count_unfinished = { $playable }, et { $count ->
        [one] { $count } inachevée
       *[other] { $count } inachevées
    }
questions_built_in = { $count } questions. Copiez-les pour les modifier.
questions_copy = Copier
questions_copy_tip = Faire une copie de « { $title } »
questions_copy_title = { $title } (copie)
questions_delete = Supprimer
questions_delete_title = Supprimer ce questionnaire ?
questions_delete_note = Vous pourrez restaurer « { $title } » depuis cet écran pendant { $days } jours. Ses résultats sont conservés.
questions_deleted = Supprimés récemment
questions_restore = Restaurer
questions_paste = Coller des questions
questions_paste_label = Texte d’un document, d’un message ou d’un tableur
questions_paste_hint = Sous chaque question, mettez des réponses précédées d’une lettre. Marquez la bonne par un astérisque, par une ligne comme « ANSWER: B », ou dans un corrigé à la fin.
questions_paste_read = Aperçu
questions_to_mend =
    { $count ->
        [one] { $count } sera ignorée, sauf si vous l’ouvrez ci-dessous pour la corriger.
       *[other] { $count } seront ignorées, sauf si vous les ouvrez ci-dessous pour les corriger.
    }
questions_imported_before = Vous avez déjà « { $title } ». Le remplacer ou garder les deux ?
questions_discard_title = Abandonner vos corrections ?
questions_discard_note = Le fichier lui-même n’a pas changé : il faudrait donc les refaire.
questions_discard = Les abandonner
questions_go_on = Continuer à corriger
questions_replace = Le remplacer
questions_keep_both = Garder les deux
questions_all_sets = Tous les questionnaires
questions_saves_itself = Les modifications s’enregistrent au fil de la saisie.
questions_saved = Enregistré.
questions_not_saved = Votre dernière modification n’est pas enregistrée.
questions_add = Ajouter une question
questions_undo = Annuler
questions_redo = Rétablir
questions_export_csv = Exporter en CSV
questions_export_zip = Exporter avec les images
questions_exported = Le questionnaire est exporté.
questions_try = Jouer
questions_empty_set = Ce questionnaire n’a pas encore de questions.
questions_search = Rechercher
questions_faulty_only = Seulement celles à corriger
questions_none_found = Aucune question ne correspond.
questions_fault = Pas encore posée : { $why }.
questions_fault_at = { $source } : { $why }.
questions_pages = Pages
questions_page = Page
questions_of_pages = sur { $count }
questions_page_before = Page précédente
questions_page_after = Page suivante
questions_question = Question
questions_answers = Réponses (cochez la bonne)
questions_answer = Réponse { $letter }
questions_is_right = { $letter } est la bonne réponse
questions_add_answer = Ajouter une réponse
questions_remove_answer = Retirer la réponse { $letter }
questions_fixed_order = Garder les réponses dans cet ordre, comme pour « Toutes ces réponses »
questions_explanation = Explication, affichée après la réponse
questions_any_difficulty = Non précisée
questions_difficulty_tier = { $tier } sur 5
question_picture = L’image de la question
questions_add_picture = Ajouter une image
questions_change_picture = Changer l’image
questions_remove_picture = Retirer l’image
questions_move_up = Monter
questions_move_down = Descendre
questions_position = Déplacer à cette position
questions_duplicate = Dupliquer
questions_help_title = Écrire et importer des questions
questions_help_write = Une question peut demander une ou plusieurs réponses, un mot, un nombre, un ordre, des paires ou un avis. Elle peut avoir une image : choisissez-la, déposez-la ou collez-la pendant que la question est ouverte. Les questions inachevées sont conservées, mais pas posées.
questions_help_undo = Tout s’enregistre au fil de la saisie. <kbd>Ctrl</kbd> + <kbd>Z</kbd> annule une modification, même une suppression.
questions_help_bring = Vous pouvez importer une feuille de calcul, un test Word, un test en texte, une liste de mots, ou un fichier GIFT, Moodle XML, Kahoot ou JSON. L’aperçu montre toutes les questions et permet de corriger celles qui n’ont pas pu être lues.
questions_help_export = Un fichier exporté redonne le même questionnaire à l’import. Un fichier CSV s’ouvre dans n’importe quel tableur, mais seul le fichier avec images les emporte sur un autre ordinateur.
questions_help_boards = Un questionnaire garde vos résultats quand vous le modifiez. Son classement partagé dépend de ses questions, réponses et images : il repart de zéro quand elles changent.
lesson_help = Une leçon pose autant de questions que vous voulez, sans pyramide ni élimination. Elle explique chaque réponse et repose à la fin les questions manquées.
lesson_count = Combien
lesson_count_all = Toutes
lesson_clock = Temps par question
lesson_no_clock = Sans chrono
lesson_shuffled = Mélanger les questions
lesson_review_step = Encore une fois : { $step } sur { $steps }
lesson_wrong = La bonne réponse est { $answer }.
lesson_timed_out = Le temps est écoulé. La bonne réponse est { $answer }.
lesson_done = Leçon terminée
lesson_score = { $right } sur { $count } du premier coup
lesson_reviewed = Questions manquées puis réussies au second essai : { $right } sur { $count }.
