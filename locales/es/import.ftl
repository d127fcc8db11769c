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
import_skip_no_answer_line = no tiene línea ANSWER, y ningún asterisco ni clave marca una respuesta
import_skip_letters = las letras de sus respuestas no están en orden
import_skip_other_kind = es de un tipo que no se puede preguntar aquí, como una redacción
import_skip_open_brace = a su lista de respuestas le falta la llave de cierre
import_skip_formula = tiene una fórmula del editor de ecuaciones, que aquí debe escribirse como texto
import_skip_no_letters = no tiene respuestas con letra
import_skip_stray_text = no forma parte de una pregunta

import_doubt_encoding = El archivo no indica cómo guarda sus letras y se leyó como { $encoding }. Si las letras se ven mal, guárdalo como CSV UTF-8 o xlsx.
import_doubt_numbering = Los números de las respuestas correctas podrían contar desde 0 o desde 1. Se leyeron contando desde { $first }.
import_doubt_unmarked = Ninguna columna marca la respuesta correcta, así que se tomó la columna { $column }. ¿Es así? Si no, indica cuál es.
import_doubt_no_questions = Ninguna columna parece tener preguntas con una respuesta correcta. Si las hay, indica cuáles son.
import_doubt_place_or_text = Los números o letras de la columna { $column } podrían ser las respuestas correctas o sus posiciones. Se leyeron como las propias respuestas. Si son posiciones, indícalo en esa columna.
import_doubt_cyrillic = La clave tiene la letra cirílica В, que es la tercera de su alfabeto pero parece una B. Se leyó como la tercera respuesta. Si significa B, encabeza las respuestas con A, B, C y D.
import_doubt_answer_count = Las columnas no tienen encabezados, y { $count } de ellas se tomaron como respuestas.
import_doubt_sheets = Estas hojas están ocultas o no tienen preguntas, y se omitieron: { $sheets }.
import_doubt_xls = De un archivo xls no se pueden leer los formatos: fracciones, porcentajes, moneda, fechas, superíndices, negrita y rellenos. Si las preguntas dependen de ellos, guárdalo como xlsx.
import_doubt_short_questions = La columna que se tomó para las preguntas solo tiene nombres o palabras sueltas. ¿Es esta una tabla de preguntas?
import_doubt_sheet_pictures = Las imágenes colocadas sobre una hoja no se importan. Añádelas después a sus preguntas.
import_doubt_pictures =
    { $count ->
        [one] { $count } pregunta tiene una imagen que no viene en el archivo o no se puede leer. Añádela después.
       *[other] { $count } preguntas tienen una imagen que no viene en el archivo o no se puede leer. Añádelas después.
    }

cause_import_old_office = es un archivo antiguo de Office que no es un libro de cálculo, o tiene contraseña; guárdalo como docx, xlsx o CSV
cause_import_not_text = no es un texto ni un documento de un tipo que se pueda leer
cause_import_no_form = no tiene filas con una pregunta y sus respuestas, ni preguntas seguidas de respuestas con letra
cause_import_pdf = es un PDF; copia su texto y pégalo, o usa el documento original
cause_import_web_page = es una página web; copia su texto y pégalo
cause_import_other_document = es un documento de otro tipo; guárdalo como docx, xlsx, ods o CSV, o pega su texto
cause_import_other_xml = es XML, pero no de Moodle
cause_import_xml = el XML no es válido: { $cause }
cause_import_cut_short = está incompleto
cause_import_damaged = está dañado ({ $cause })
cause_import_json = el JSON no es válido: { $cause }
cause_import_xlsx_damaged = no es un libro xlsx completo (está dañado)

credit_built_in_questions = Escritas por un modelo de IA para Custom Puzzle
credit_open_trivia = Preguntas de Open Trivia DB (CC BY-SA 4.0)
credit_trivia_api = Preguntas de The Trivia API (CC BY-NC 4.0)

import_row = Fila { $row }
import_sheet_row = { $sheet }, fila { $row }
