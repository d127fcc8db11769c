import_skip_key_unknown = el archivo no indica qué respuesta es la correcta
import_skip_keys_differ = el archivo da por correctas tanto «{ $one }» como «{ $other }»
import_skip_model_answer = su respuesta es demasiado larga, o tiene demasiadas formas, para que un estudiante la escriba con exactitud
import_skip_wildcard = su respuesta tiene un * que representa letras cualesquiera, así que hay que enumerar las formas aceptadas
import_lost_object = tenía un dibujo, una ecuación o un sonido que no se pudo importar
import_lost_symbol = tenía un signo de una fuente especial que no se pudo importar
import_lost_struck_out = parte de su texto está tachado
import_lost_cell = una de sus celdas muestra un error
import_lost_picture = su imagen no está en el archivo o no se puede leer
import_lost_second_picture = tiene varias imágenes y solo se conservó la primera
import_accept = Está bien así
import_key_none = Este archivo no indica qué respuestas son las correctas.
import_key_torn = Las respuestas correctas de este archivo se pueden leer de más de una forma.
import_key_ask = ¿Cuál de estas opciones señala las respuestas correctas?
import_key_always = La respuesta { $number } es siempre la correcta
import_key_bold = La respuesta en negrita
import_key_fill = La respuesta resaltada
import_key_underline = La respuesta subrayada
import_key_colour = La respuesta en color
import_key_italic = La respuesta en cursiva
import_key_sign = La respuesta con un { $sign }
import_key_by_label = { $source }, como letra o número de la respuesta
import_key_by_text = { $source }, como texto de la respuesta
import_key_by_look = { $source }, con В como B y С como C
import_key_by_place = { $source }, contando las respuestas desde { $first }
import_key_column = La columna «{ $heading }»
import_key_field = El campo «{ $name }»
import_key_lines = La línea de respuesta
import_key_lines_with = La línea «{ $word }»
import_key_list = La clave de respuestas
import_unused =
    { $count ->
        [one] No se usó { $count } parte del archivo
       *[other] No se usaron { $count } partes del archivo
    }
import_unused_more = y { $count } más
import_unused_text = Texto
import_unused_object = Un dibujo o una ecuación
import_unused_picture = Una imagen
import_unused_xls_pictures = Las imágenes; guarda el archivo como xlsx para importarlas
import_unused_sheet = La hoja «{ $sheet }»
import_unused_far_columns = Columnas posteriores a la número { $most }
import_unused_difficulty = Dificultades no reconocidas
import_unused_margins = Encabezados, pies de página, notas y comentarios
import_unused_deleted = Texto eliminado
import_unused_hidden = Texto oculto
import_unused_ruby = Guías de pronunciación sobre las palabras
import_unused_titles = Títulos de las preguntas
import_unused_feedback = Retroalimentación de las respuestas
import_unused_answers = Respuestas que solo dan puntos parciales
import_line = Línea { $line }
import_question = Pregunta { $number }
import_question_at = Pregunta { $number } · { $place }
import_kept_unfinished =
    { $count ->
        [one] { $count } está sin terminar. El cuestionario la conserva, pero aún no la pregunta.
       *[other] { $count } están sin terminar. El cuestionario las conserva, pero aún no las pregunta.
    }
import_open_other = ¿Abrir «{ $title }» y descartar tus correcciones?
cause_import_old_office = está en un formato antiguo de Office; guárdalo como docx o xlsx
cause_import_password = tiene contraseña; guarda una copia sin ella
cause_import_other_document = es un documento de otro tipo; guárdalo como docx, odt, xlsx, ods o CSV, o pega su texto
cause_import_other_xml = es XML, pero no de Moodle ni QTI
cause_import_xml = su XML tiene un error en la línea { $line }
cause_import_json = su JSON tiene un error en la línea { $line }
cause_import_damaged = está dañado
import_doubt_pictures =
    { $count ->
        [one] { $count } pregunta tiene una imagen que no viene en el archivo o no se puede leer. Añádela después.
       *[other] { $count } preguntas tienen una imagen que no viene en el archivo o no se puede leer. Añádelas después.
    }
