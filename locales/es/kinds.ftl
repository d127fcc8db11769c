## Kinds of question

kind_choice = Elección
kind_multi = Varias correctas
kind_text = Respuesta escrita
kind_number = Número
kind_order = Ordenar
kind_match = Emparejar
kind_poll = Encuesta

## Answering

respond_several = Marca todas las correctas.
respond_order = Ponlos en orden.
respond_match = Une cada uno con su pareja.
respond_arrange_how = Arrastra uno, toca dos para intercambiarlos o usa las flechas arriba y abajo.
respond_text = Escribe tu respuesta
respond_number = Escribe un número
respond_read_as = Cuenta como { $number }.
respond_no_number = Todavía no es un número.
respond_send = Enviar
respond_read_aloud = Leer en voz alta
lesson_thanks = Gracias por tu respuesta.
lesson_partly_right = Correcta en parte: { $percent }%. La respuesta correcta es { $answer }.
mode_missed = Preguntas falladas
millionaire_timing_missed = Vuelven hasta que te las sepas
# What the friend on the phone says.
friend_says = Yo diría: { $answer }.
friend_does_not_know = Lo siento, esa no la sé.
error_quiz_only_polls = Este cuestionario solo tiene encuestas, así que no hay respuestas correctas con las que ganar. Juégalo como lección.
error_quiz_nothing_to_practise = Hoy no toca repasar ninguna pregunta fallada de este cuestionario.

## On the projector

room_type_on_phone = Escribe tu respuesta en tu dispositivo.
room_poll_closed = Esto es lo que respondió el grupo.
room_right_count = Respuestas correctas: { $count }
room_show_typed = Ver respuestas escritas
# Counts a typed answer as right.
room_accept = Aceptar
room_keep_spellings = Guardar las aceptadas en el cuestionario
room_spellings_kept = El cuestionario ya acepta estas respuestas.

## In the editor

questions_kind = Tipo
questions_answers_multi = Respuestas (marca todas las correctas)
questions_answers_text = Formas aceptadas
questions_answers_order = Elementos, en el orden correcto
questions_answers_match = Parejas (rellena solo la segunda mitad para añadir una opción incorrecta)
questions_answers_poll = Respuestas (si no hay, cada estudiante escribe la suya)
questions_prompt = Primera mitad de la pareja { $number }
questions_number = Número correcto
questions_tolerance = Tolerancia (±)
questions_unit = Unidad
questions_part_credit = Dar puntos parciales
questions_ignore_accents = Las tildes no cuentan
questions_language = Idioma, para leer en voz alta
questions_other_language = Otro, o varios
questions_export_moodle = Exportar Moodle XML
questions_one_deleted = Se eliminó la pregunta { $number }. Deshacer la recupera.
questions_help_formulas = Escribe una fórmula entre \( y \), en LaTeX o con los botones. Escribe el código entre dos líneas de ```.
formula_any = Fórmula
formula_fraction = Fracción
formula_power = Potencia
formula_index = Subíndice
formula_root = Raíz cuadrada
formula_code = Código
formula_fault = No se puede leer la fórmula en: { $part }
question_fault_explanation = su explicación tiene más de { $most } caracteres
question_fault_pairs = necesita al menos dos parejas, y cada primera mitad necesita la segunda
question_fault_number = «{ $text }» no es un número
question_fault_unclear_number = «{ $text }» podría ser dos números distintos; escríbelo con punto decimal o sin separador

## Files and paper

import_skip_either_right = cualquiera de varias respuestas sería correcta, así que hay que elegir una
import_match_pairs = ¿Cuáles van juntos?
import_words_as = Preguntar las palabras como
import_words_reversed = Preguntar la segunda columna
paper_version = Versión { $version }
paper_unfinished = Preguntas sin terminar, que no se imprimen: { $count }.
