## Kinds of question

kind_choice = Choix unique
kind_multi = Choix multiple
kind_text = Réponse à saisir
kind_number = Nombre
kind_order = Ordre
kind_match = Paires
kind_poll = Sondage

## Answering

respond_several = Cochez toutes les bonnes réponses.
respond_order = Mettez ces éléments dans l’ordre.
respond_match = Associez les éléments par paires.
respond_arrange_how = Faites-en glisser un, touchez-en deux pour les échanger, ou utilisez les flèches haut et bas.
respond_text = Saisissez votre réponse
respond_number = Saisissez un nombre
respond_read_as = Cela compte comme { $number }.
respond_no_number = Ce n’est pas encore un nombre.
respond_send = Envoyer
respond_read_aloud = Lire à voix haute
lesson_thanks = Merci pour votre réponse.
lesson_partly_right = En partie juste : { $percent } %. La bonne réponse est { $answer }.
mode_missed = Questions ratées
millionaire_timing_missed = Elles reviennent jusqu’à ce que vous les sachiez
# What the friend on the phone says.
friend_says = Je dirais : { $answer }.
friend_does_not_know = Hélas, celle-là, je ne sais pas.
error_quiz_only_polls = Ce questionnaire ne contient que des sondages, donc aucune bonne réponse pour gagner. Jouez-le en leçon.
error_quiz_nothing_to_practise = Aucune question ratée de ce questionnaire n’est à revoir aujourd’hui.

## On the projector

room_type_on_phone = Saisissez votre réponse sur votre appareil.
room_poll_closed = Voici vos réponses.
room_right_count = Bonnes réponses : { $count }
room_show_typed = Voir les réponses saisies
# Counts a typed answer as right.
room_accept = Accepter
room_keep_spellings = Garder les réponses acceptées dans le questionnaire
room_spellings_kept = Le questionnaire accepte désormais ces réponses.

## In the editor

questions_kind = Type
questions_answers_multi = Réponses (cochez toutes les bonnes)
questions_answers_text = Orthographes acceptées
questions_answers_order = Éléments, dans le bon ordre
questions_answers_match = Paires (ne remplissez que la seconde moitié pour ajouter un intrus)
questions_answers_poll = Réponses (s’il n’y en a pas, les élèves saisissent la leur)
questions_prompt = Première moitié de la paire { $number }
questions_number = Nombre attendu
questions_tolerance = Tolérance (±)
questions_unit = Unité
questions_part_credit = Accorder des points partiels
questions_ignore_accents = Les accents ne comptent pas
questions_language = Langue, pour la lecture à voix haute
questions_other_language = Une autre, ou plusieurs
questions_export_moodle = Exporter en Moodle XML
questions_one_deleted = La question { $number } est supprimée. Annuler la rétablit.
questions_help_formulas = Écrivez une formule entre \( et \), en LaTeX ou avec les boutons. Écrivez le code entre deux lignes de ```.
formula_any = Formule
formula_fraction = Fraction
formula_power = Puissance
formula_index = Indice
formula_root = Racine carrée
formula_code = Code
formula_fault = La formule est illisible à partir de : { $part }
question_fault_explanation = son explication dépasse { $most } caractères
question_fault_pairs = il lui faut au moins deux paires, et chaque première moitié doit avoir sa seconde
question_fault_number = « { $text } » n’est pas un nombre
question_fault_unclear_number = « { $text } » peut se lire de deux façons ; écrivez-le avec un point décimal ou sans séparateur

## Files and paper

import_skip_either_right = plusieurs réponses seraient bonnes, il faut donc en choisir une
import_match_pairs = Lesquels vont ensemble ?
import_words_as = Type de question pour les mots
import_words_reversed = Demander la deuxième colonne
paper_version = Version { $version }
paper_unfinished = Questions inachevées, non imprimées : { $count }.
