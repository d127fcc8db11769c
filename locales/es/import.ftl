import_skip_no_question = no tiene pregunta
question_fault_answers =
    { $count ->
        [one] tiene { $count } respuesta y necesita de { $least } a { $most }
       *[other] tiene { $count } respuestas y necesita de { $least } a { $most }
    }
import_skip_answer_count =
    { $count ->
        [one] tiene { $count } respuesta y necesita exactamente 4
       *[other] tiene { $count } respuestas y necesita exactamente 4
    }
import_skip_too_long =
    { $question ->
        [one] es demasiado larga: los límites son { $question } carácter por pregunta y { $answer } por respuesta
       *[other] es demasiado larga: los límites son { $question } caracteres por pregunta y { $answer } por respuesta
    }
import_skip_right_is_blank = la respuesta correcta no señala ninguna de las opciones
import_skip_right_unmatched = la respuesta correcta «{ $answer }» no coincide con ninguna de las opciones
import_skip_none_right = ninguna respuesta está marcada como correcta
import_skip_several_right = hay varias respuestas marcadas como correctas
import_skip_same_answers = dos de sus respuestas son iguales
import_skip_other_kind = es de un tipo que no se puede preguntar aquí, como una redacción
import_skip_open_brace = a su lista de respuestas le falta la llave de cierre
import_skip_no_letters = no tiene respuestas con letra

import_doubt_encoding = El archivo no indica cómo guarda sus letras y se leyó como { $encoding }. Si las letras se ven mal, guárdalo como CSV UTF-8 o xlsx.

cause_import_not_text = no es un texto ni un documento de un tipo que se pueda leer
cause_import_no_form = no tiene filas con una pregunta y sus respuestas, ni preguntas seguidas de respuestas con letra
cause_import_pdf = es un PDF; copia su texto y pégalo, o usa el documento original
cause_import_web_page = es una página web; copia su texto y pégalo
cause_import_cut_short = está incompleto

credit_built_in_questions = Escritas por un modelo de IA para Custom Puzzle
credit_open_trivia = Preguntas de Open Trivia DB (CC BY-SA 4.0)
credit_trivia_api = Preguntas de The Trivia API (CC BY-NC 4.0)

import_row = Fila { $row }
import_sheet_row = { $sheet }, fila { $row }
