questions_title = Preguntas
questions_open = Escribir y editar preguntas
questions_lead = Tus cuestionarios, para jugarlos como lección o en la escalera de Millonario.
questions_new_set = Nuevo cuestionario
questions_count =
    { $count ->
        [one] { $count } pregunta
       *[other] { $count } preguntas
    }
questions_count_unfinished = { $playable } y { $count } sin terminar
questions_built_in = { $count } preguntas. Cópialas para hacer cambios.
questions_copy = Copiar
questions_copy_tip = Hacer una copia de { $title }
questions_copy_title = { $title } (copia)
questions_delete = Eliminar
questions_delete_title = ¿Eliminar este cuestionario?
questions_delete_note = Podrás restaurar «{ $title }» desde esta pantalla durante { $days } días. Sus resultados se conservan.
questions_deleted = Eliminados hace poco
questions_restore = Restaurar

questions_paste = Pegar preguntas
questions_paste_label = Texto de un documento, un mensaje o una hoja de cálculo
questions_paste_hint = Pon respuestas con letra debajo de cada pregunta. Marca la correcta con un asterisco, con una línea como «ANSWER: B» o en una clave al final.
questions_paste_read = Vista previa
questions_to_mend =
    { $count ->
        [one] { $count } quedará fuera, salvo que la abras abajo y la corrijas.
       *[other] { $count } quedarán fuera, salvo que las abras abajo y las corrijas.
    }
questions_imported_before = Ya tienes «{ $title }». ¿Quieres reemplazarlo o conservar ambos?
questions_discard_title = ¿Descartar tus correcciones?
questions_discard_note = El archivo no ha cambiado, así que tendrías que volver a hacerlas.
questions_discard = Descartarlas
questions_go_on = Seguir corrigiendo
questions_replace = Reemplazar
questions_keep_both = Conservar ambos

questions_all_sets = Cuestionarios
questions_saves_itself = Los cambios se guardan mientras escribes.
questions_saved = Guardado.
questions_not_saved = Tu último cambio no se guardó.
questions_add = Añadir pregunta
questions_undo = Deshacer
questions_redo = Rehacer
questions_export_csv = Exportar CSV
questions_export_zip = Exportar con imágenes
questions_exported = Se exportó el cuestionario.
questions_try = Jugar
questions_empty_set = Este cuestionario aún no tiene preguntas.
questions_search = Buscar
questions_faulty_only = Solo las que hay que corregir
questions_none_found = Ninguna pregunta coincide.
questions_fault = Aún no se pregunta: { $why }.
questions_fault_at = { $source }: { $why }.
questions_pages = Páginas
questions_page = Página
questions_of_pages = de { $count }
questions_page_before = Página anterior
questions_page_after = Página siguiente

questions_question = Pregunta
questions_answers = Respuestas (marca la correcta)
questions_answer = Respuesta { $letter }
questions_is_right = { $letter } es la respuesta correcta
questions_add_answer = Añadir respuesta
questions_remove_answer = Quitar la respuesta { $letter }
questions_fixed_order = Mantener las respuestas en este orden, como con «Todas las anteriores»
questions_explanation = Explicación, que se muestra tras responder
questions_any_difficulty = Sin indicar
questions_difficulty_tier = { $tier } de 5
question_picture = La imagen de la pregunta
questions_add_picture = Añadir imagen
questions_change_picture = Cambiar la imagen
questions_remove_picture = Quitar la imagen
questions_move_up = Subir
questions_move_down = Bajar
questions_position = Mover a esta posición
questions_duplicate = Duplicar

questions_help_title = Escribir e importar preguntas
questions_help_write = Una pregunta puede pedir una respuesta o varias, una palabra, un número, un orden, parejas o una opinión. Puede llevar una imagen: elígela, o suéltala o pégala con la pregunta abierta. Las preguntas sin terminar se guardan, pero no se preguntan.
questions_help_undo = Todo se guarda mientras escribes. <kbd>Ctrl</kbd> + <kbd>Z</kbd> deshace un cambio, incluso un borrado.
questions_help_bring = Puedes importar una hoja de cálculo, un examen en Word o en texto, una lista de palabras, o un archivo GIFT, Moodle XML, Kahoot o JSON. La vista previa muestra todas las preguntas y te deja corregir las que no se pudieron leer.
questions_help_export = Un archivo exportado se importa como el mismo cuestionario. El CSV se abre en cualquier programa de hojas de cálculo, pero solo el archivo con imágenes las lleva a otro equipo.
questions_help_boards = Un cuestionario conserva tus resultados cuando lo editas. Su clasificación compartida depende de sus preguntas, respuestas e imágenes, así que empieza de cero si estas cambian.

lesson_help = Una lección tiene tantas preguntas como quieras, sin escalera ni eliminación. Explica cada respuesta y, al final, repite las preguntas que fallaste.
lesson_count = Cuántas
lesson_count_all = Todas
lesson_clock = Tiempo por pregunta
lesson_no_clock = Sin reloj
lesson_shuffled = Mezclar las preguntas
lesson_review_step = Repaso: { $step } de { $steps }
lesson_wrong = La respuesta correcta es { $answer }.
lesson_timed_out = Se acabó el tiempo. La respuesta correcta es { $answer }.
lesson_done = Lección completada
lesson_score = Aciertos al primer intento: { $right } de { $count }
lesson_reviewed = De las falladas, aciertos al segundo intento: { $right } de { $count }.
