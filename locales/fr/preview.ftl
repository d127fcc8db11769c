import_skip_key_unknown = le fichier n’indique pas la bonne réponse
import_skip_keys_differ = le fichier donne à la fois « { $one } » et « { $other } » comme bonne réponse
import_skip_model_answer = sa réponse est trop longue, ou a trop de formes, pour qu’un élève la saisisse exactement
import_skip_wildcard = sa réponse contient un * qui remplace n’importe quelles lettres, il faut donc lister les orthographes acceptées
import_lost_object = elle contenait un dessin, une équation ou un son qui n’a pas pu être importé
import_lost_symbol = elle contenait un signe d’une police spéciale qui n’a pas pu être importé
import_lost_struck_out = une partie de son texte est barrée
import_lost_cell = une de ses cellules affiche une erreur
import_lost_picture = son image est absente du fichier ou illisible
import_lost_second_picture = elle a plusieurs images, et seule la première a été conservée
import_accept = Elle est correcte telle quelle
import_key_none = Ce fichier n’indique pas les bonnes réponses.
import_key_torn = Les bonnes réponses de ce fichier peuvent se lire de plusieurs façons.
import_key_ask = Qu’est-ce qui indique les bonnes réponses ?
import_key_always = La réponse { $number } est toujours la bonne
import_key_bold = La réponse en gras
import_key_fill = La réponse surlignée
import_key_underline = La réponse soulignée
import_key_colour = La réponse en couleur
import_key_italic = La réponse en italique
import_key_sign = La réponse marquée d’un { $sign }
import_key_by_label = { $source }, comme lettre ou numéro de la réponse
import_key_by_text = { $source }, comme texte de la réponse
import_key_by_look = { $source }, en lisant В comme B et С comme C
import_key_by_place = { $source }, en comptant les réponses à partir de { $first }
import_key_column = La colonne « { $heading } »
import_key_field = Le champ « { $name } »
import_key_lines = La ligne de réponse
import_key_lines_with = La ligne « { $word } »
import_key_list = Le corrigé
import_unused =
    { $count ->
        [one] { $count } partie du fichier n’a pas été utilisée
       *[other] { $count } parties du fichier n’ont pas été utilisées
    }
import_unused_more =
    { $count ->
        [one] et { $count } autre
       *[other] et { $count } autres
    }
import_unused_text = Texte
import_unused_object = Un dessin ou une équation
import_unused_picture = Une image
import_unused_xls_pictures = Les images ; enregistrez le fichier en xlsx pour les importer
import_unused_sheet = La feuille « { $sheet } »
import_unused_far_columns = Colonnes après la colonne { $most }
import_unused_difficulty = Difficultés non reconnues
import_unused_margins = En-têtes, pieds de page, notes et commentaires
import_unused_deleted = Texte supprimé
import_unused_hidden = Texte masqué
import_unused_ruby = Prononciations au-dessus des mots
import_unused_titles = Titres des questions
import_unused_feedback = Commentaires sur les réponses
import_unused_answers = Réponses qui ne rapportent qu’une partie des points
import_line = Ligne { $line }
import_question = Question { $number }
import_question_at = Question { $number } · { $place }
import_kept_unfinished =
    { $count ->
        [one] { $count } est inachevée. Le questionnaire la conserve, mais ne la pose pas encore.
       *[other] { $count } sont inachevées. Le questionnaire les conserve, mais ne les pose pas encore.
    }
import_open_other = Ouvrir « { $title } » et abandonner vos corrections ?
cause_import_old_office = il est dans un ancien format Office ; enregistrez-le en docx ou en xlsx
cause_import_password = il a un mot de passe ; enregistrez une copie sans mot de passe
cause_import_other_document = c’est un document d’un autre type ; enregistrez-le en docx, odt, xlsx, ods ou CSV, ou collez son texte
cause_import_other_xml = c’est du XML, mais ni du Moodle XML ni du QTI
cause_import_xml = son XML contient une erreur à la ligne { $line }
cause_import_json = son JSON contient une erreur à la ligne { $line }
cause_import_damaged = il est endommagé
import_doubt_pictures =
    { $count ->
        [one] { $count } question a une image absente du fichier ou illisible. Ajoutez-la ensuite.
       *[other] { $count } questions ont une image absente du fichier ou illisible. Ajoutez ces images ensuite.
    }
