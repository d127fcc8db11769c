teach_title = Enseñar
teach_sets = Cuestionarios
classes_title = Clases
classes_lead = Una clase reúne las notas de sus estudiantes durante un trimestre. Los nombres y las notas se quedan en este equipo.
classes_none = Aún no hay clases. Pega una lista de nombres o suelta aquí el archivo que los contiene.
classes_new = Nueva clase
classes_name = Nombre de la clase
classes_pupils =
    { $count ->
        [one] { $count } estudiante
       *[other] { $count } estudiantes
    }
classes_names = Nombres de los estudiantes
classes_names_hint = Un nombre por línea, o pégalos desde una hoja de cálculo.
classes_from_file = Importar un archivo
classes_left_out = No se reconocieron como nombres: { $lines }
classes_repeated = Nombres repetidos, añadidos una sola vez: { $names }. Si son estudiantes distintos, añade una inicial.
classes_create = Crear la clase
classes_add = Añadir estudiantes
classes_rename = Renombrar
classes_delete = Eliminar la clase
classes_delete_cost = ¿Eliminar de este equipo la clase { $name }, con sus estudiantes y todos sus informes? No se puede deshacer.
classes_delete_pupil = Eliminar estudiante
classes_delete_pupil_cost = ¿Eliminar a { $name } de la clase, y sus respuestas de todos los informes de la clase? No se puede deshacer.
classes_read_aloud = Leer cada pregunta en voz alta
classes_warning = Esta página muestra las notas de cada estudiante. ¿Está apagado el proyector?
classes_show = Ver la clase
classes_name_empty = Escribe un nombre.
classes_name_too_long = Un nombre puede tener hasta { $count } caracteres.
classes_name_taken = Ya hay otra clase con ese nombre.
classes_pupil_taken = Ya hay alguien con ese nombre en esta clase.
classes_too_many = Una clase puede tener hasta { $count } estudiantes.
classes_close_the_room = Cierra primero la sala: aún tiene los nombres de quienes entraron.
cause_names_too_long = es demasiado largo para ser una lista de nombres
error_gone_class = Esa clase ya no está.
error_gone_pupil = Esa persona ya no está en la clase.
file_class = La lista de una clase
picker_names = Listas de nombres
homework_title = Tarea

term_empty = Aún no hay notas. Abre una sala, elige esta clase y empieza un concurso en vivo o una lección.
term_trend = Evolución
term_average = Promedio (%)
term_class_average = Promedio de la clase
term_absences = Ausencias
term_absent = ausente
term_not_handed_in = sin entregar
term_slipping = a la baja
term_slipping_title = A la baja últimamente
term_slipping_note = Sus últimos resultados bajaron respecto al resto de la clase.
term_nobody_slipping = Nadie.
term_weakest = Temas por reforzar
term_no_categories = Asigna una categoría a las preguntas para ver aquí los temas.
term_partial = entró tarde o no terminó
term_earlier = Antes
term_later = Después
term_unsettled =
    { $count ->
        [one] { $count } por identificar
       *[other] { $count } por identificar
    }
term_make_set = Cuestionario de repaso
term_missed_title = Repaso de { $class }
term_nothing_missed = Esta clase no tiene preguntas falladas con las que crear un cuestionario.
term_export = Guardar trimestre (CSV)
term_saved = Se guardó el trimestre.
term_date = Fecha
term_numbered = { $kind } { $number }
term_column = { $report } ({ $kind })
term_result = Resultado
term_plot = Resultados del { $first }% al { $last }%

report_name = Nombre del informe
report_class = Clase
report_no_class = Sin clase
report_file = Nombre y clase
report_legend = Qué significan los signos
report_absent = Ausentes: { $names }
report_not_handed_in = Sin entregar: { $names }
report_mark_part = correcta en parte
report_mark_late = entró tarde
report_mark_not_reached = no llegó hasta aquí
report_attempt = { $name } (intento { $number })
report_who_is = ¿Quién es «{ $name }»?
report_unsettled = Por identificar
report_visitor = No es de esta clase

register_title = Asistencia
register_summary = Presentes: { $here } de { $count }
register_missing = Faltan
register_all_here = No falta nadie.
register_to_match = Quién es quién
register_without_phone = Está, sin teléfono
register_add = Añadir a alguien sin teléfono
register_add_button = Añadir
register_no_phone = No tiene teléfono: yo marco sus respuestas
register_no_phone_tag = sin teléfono
