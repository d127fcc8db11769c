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
import_skip_other_kind = elle est d’un type impossible à poser ici, comme une rédaction
import_skip_open_brace = il manque l’accolade fermante à la liste des réponses
import_skip_no_letters = il n’y a pas de réponses précédées d’une lettre
import_doubt_encoding = Le fichier n’indique pas son encodage et a été lu en { $encoding }. Si des lettres s’affichent mal, enregistrez-le en CSV UTF-8 ou en xlsx.
cause_import_not_text = ce n’est ni un texte ni un document d’un type lisible
cause_import_no_form = il ne contient ni lignes avec une question et ses réponses, ni questions suivies de réponses précédées d’une lettre
cause_import_pdf = c’est un PDF ; copiez son texte et collez-le, ou utilisez le document d’origine
cause_import_web_page = c’est une page web ; copiez son texte et collez-le
cause_import_cut_short = il est tronqué
credit_built_in_questions = Rédigé par un modèle d’IA pour Custom Puzzle
credit_open_trivia = Questions d’Open Trivia DB (CC BY-SA 4.0)
credit_trivia_api = Questions de The Trivia API (CC BY-NC 4.0)
import_row = Ligne { $row }
import_sheet_row = { $sheet }, ligne { $row }
