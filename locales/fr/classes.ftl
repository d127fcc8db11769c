teach_title = Enseigner
teach_sets = Questionnaires
classes_title = Classes
classes_lead = Une classe regroupe les notes de ses élèves sur un trimestre. Les noms et les notes restent sur cet ordinateur.
classes_none = Pas encore de classe. Collez une liste de noms ou déposez le fichier qui les contient.
classes_new = Nouvelle classe
classes_name = Nom de la classe
classes_pupils =
    { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
classes_names = Noms des élèves
classes_names_hint = Un nom par ligne, ou collez-les depuis un tableur.
classes_from_file = Importer un fichier
classes_left_out = Non reconnus comme noms : { $lines }
classes_repeated = Noms en double, retenus une seule fois : { $names }. S’il s’agit d’élèves différents, ajoutez une initiale.
classes_create = Créer la classe
classes_add = Ajouter des élèves
classes_rename = Renommer
classes_delete = Supprimer la classe
classes_delete_cost = Supprimer { $name }, ses élèves et tous ses bilans de cet ordinateur ? Cette action est définitive.
classes_delete_pupil = Supprimer l’élève
classes_delete_pupil_cost = Supprimer { $name } de la classe, et ses réponses de tous les bilans de la classe ? Cette action est définitive.
classes_read_aloud = Lire chaque question à voix haute
classes_warning = Cette page montre les notes de chaque élève. Le vidéoprojecteur est-il éteint ?
classes_show = Afficher la classe
classes_name_empty = Saisissez un nom.
classes_name_too_long = Un nom peut avoir jusqu’à { $count } caractères.
classes_name_taken = Une autre classe porte déjà ce nom.
classes_pupil_taken = Quelqu’un porte déjà ce nom dans cette classe.
classes_too_many = Une classe peut compter jusqu’à { $count } élèves.
classes_close_the_room = Fermez d’abord le salon : il contient encore les noms des personnes qui l’ont rejoint.
cause_names_too_long = il est bien trop long pour une liste de noms
error_gone_class = Cette classe n’est plus là.
error_gone_pupil = Cette personne n’est plus dans la classe.
file_class = Le fichier d’une classe
picker_names = Listes de noms
homework_title = Devoirs

term_empty = Pas encore de notes. Ouvrez un salon, choisissez cette classe et lancez un quiz en direct ou une leçon.
term_trend = Évolution
term_average = Moyenne (%)
term_class_average = Moyenne de la classe
term_absences = Absences
term_absent = abs.
term_not_handed_in = non rendu
term_slipping = en baisse
term_slipping_title = En baisse ces derniers temps
term_slipping_note = Leurs derniers résultats ont baissé par rapport au reste de la classe.
term_nobody_slipping = Personne.
term_weakest = Thèmes à retravailler
term_no_categories = Donnez une catégorie aux questions pour voir les thèmes ici.
term_partial = arrivée tardive ou travail inachevé
term_earlier = Avant
term_later = Après
term_unsettled =
    { $count ->
        [one] { $count } à identifier
       *[other] { $count } à identifier
    }
term_make_set = Questionnaire de révision
term_missed_title = À revoir : { $class }
term_nothing_missed = Cette classe n’a aucune question manquée à reprendre dans un questionnaire.
term_export = Exporter le trimestre (CSV)
term_saved = Le trimestre a été enregistré.
term_date = Date
term_numbered = { $kind } { $number }
term_column = { $report } ({ $kind })
term_result = Résultat
term_plot = Résultats de { $first } % à { $last } %

report_name = Nom du bilan
report_class = Classe
report_no_class = Aucune classe
report_file = Nom et classe
report_legend = Légende
report_absent = Absences : { $names }
report_not_handed_in = Non rendu : { $names }
report_mark_part = en partie juste
report_mark_late = arrivée tardive
report_mark_not_reached = question non atteinte
report_attempt = { $name } (essai { $number })
report_who_is = Qui est « { $name } » ?
report_unsettled = À identifier
report_visitor = Pas dans cette classe

register_title = Appel
register_summary = Présences : { $here } sur { $count }
register_missing = Manquent à l’appel
register_all_here = Tout le monde est là.
register_to_match = Qui est qui
register_without_phone = Là, sans téléphone
register_add = Ajouter quelqu’un sans téléphone
register_add_button = Ajouter
register_no_phone = Pas de téléphone : je saisis ses réponses
register_no_phone_tag = sans téléphone
