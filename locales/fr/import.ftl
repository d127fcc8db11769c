import_skip_no_question = il manque la question
question_fault_answers = il y a { $count ->
        [one] { $count } réponse
       *[other] { $count } réponses
    }, et il en faut de { $least } à { $most }
import_skip_answer_count = il y a { $count ->
        [one] { $count } réponse
       *[other] { $count } réponses
    }, et il en faut exactement 4
import_skip_too_long = c’est trop long : les limites sont de { $question ->
        [one] { $question } caractère
       *[other] { $question } caractères
    } par question et { $answer } par réponse
import_skip_right_is_blank = la bonne réponse indiquée ne renvoie à aucune réponse
import_skip_right_unmatched = la bonne réponse « { $answer } » ne correspond à aucune des réponses
import_skip_none_right = aucune réponse n’est marquée comme bonne
import_skip_several_right = plusieurs réponses sont marquées comme bonnes
import_skip_same_answers = deux réponses sont identiques
import_skip_no_answer_line = il n’y a pas de ligne ANSWER, et ni astérisque ni corrigé ne désigne de réponse
import_skip_letters = les lettres des réponses ne sont pas dans l’ordre
import_skip_other_kind = elle est d’un type impossible à poser ici, comme une rédaction
import_skip_open_brace = il manque l’accolade fermante à la liste des réponses
import_skip_formula = une formule de l’éditeur d’équations doit être saisie ici sous forme de texte
import_skip_no_letters = il n’y a pas de réponses précédées d’une lettre
import_skip_stray_text = ce texte ne fait partie d’aucune question
import_doubt_encoding = Le fichier n’indique pas son encodage et a été lu en { $encoding }. Si des lettres s’affichent mal, enregistrez-le en CSV UTF-8 ou en xlsx.
import_doubt_numbering = Les numéros des bonnes réponses peuvent partir de 0 ou de 1. Ils ont été lus en partant de { $first }.
import_doubt_unmarked = Aucune colonne n’indique la bonne réponse ; la colonne { $column } a donc été retenue. Est-ce correct ? Sinon, indiquez la bonne colonne.
import_doubt_no_questions = Aucune colonne ne semble contenir de questions avec une bonne réponse. S’il y en a, indiquez lesquelles.
import_doubt_place_or_text = Les nombres ou les lettres de la colonne { $column } peuvent être les bonnes réponses elles-mêmes ou leurs positions. Ils ont été lus comme les réponses elles-mêmes. Si ce sont des positions, indiquez-le pour cette colonne.
import_doubt_cyrillic = Le corrigé contient la lettre cyrillique В, troisième de son alphabet, mais qui ressemble à B. Elle a été lue comme la troisième réponse. Si elle signifie B, nommez les réponses A, B, C et D.
import_doubt_answer_count = Les colonnes n’ont pas de titre, et { $count } d’entre elles { $count ->
        [one] a été prise comme réponse
       *[other] ont été prises comme réponses
    }.
import_doubt_sheets = Ces feuilles sont masquées ou sans questions, et ont été ignorées : { $sheets }.
import_doubt_xls = Les formats d’un fichier xls ne peuvent pas être lus : fractions, pourcentages, monnaies, dates, exposants, gras et couleurs de fond. Si les questions en dépendent, enregistrez-le en xlsx.
import_doubt_short_questions = La colonne retenue pour les questions ne contient que des noms ou des mots isolés. Est-ce bien un tableau de questions ?
import_doubt_sheet_pictures = Les images posées sur une feuille ne sont pas importées. Ajoutez-les ensuite à leurs questions.
import_doubt_pictures =
    { $count ->
        [one] { $count } question a une image absente du fichier ou illisible. Ajoutez-la ensuite.
       *[other] { $count } questions ont une image absente du fichier ou illisible. Ajoutez ces images ensuite.
    }
cause_import_old_office = c’est un ancien fichier Office qui n’est pas un classeur, ou il a un mot de passe ; enregistrez-le en docx, xlsx ou CSV
cause_import_not_text = ce n’est ni un texte ni un document d’un type lisible
cause_import_no_form = il ne contient ni lignes avec une question et ses réponses, ni questions suivies de réponses précédées d’une lettre
cause_import_pdf = c’est un PDF ; copiez son texte et collez-le, ou utilisez le document d’origine
cause_import_web_page = c’est une page web ; copiez son texte et collez-le
cause_import_other_document = c’est un document d’un autre type ; enregistrez-le en docx, xlsx, ods ou CSV, ou collez son texte
cause_import_other_xml = c’est du XML, mais pas celui de Moodle
cause_import_xml = le XML n’est pas valide : { $cause }
cause_import_cut_short = il est tronqué
cause_import_damaged = il est endommagé ({ $cause })
cause_import_json = le JSON n’est pas valide : { $cause }
cause_import_xlsx_damaged = ce n’est pas un classeur xlsx complet (il est endommagé)
credit_built_in_questions = Rédigé par un modèle d’IA pour Custom Puzzle
credit_open_trivia = Questions d’Open Trivia DB (CC BY-SA 4.0)
credit_trivia_api = Questions de The Trivia API (CC BY-NC 4.0)
import_row = Ligne { $row }
import_sheet_row = { $sheet }, ligne { $row }
