### One HTML file that plays anywhere: a puzzle as a gift, or homework.

page_save = Guardar como página
page_link_title = ¿Cómo lo envío?
page_link = Adjunta el archivo a un correo o a un mensaje. Los iPhone y iPad solo muestran una vista previa, así que necesitan un enlace: súbelo a la plataforma de tu escuela, o cámbiale el nombre a index.html y ponlo en un alojamiento web gratuito. Cualquiera que tenga el enlace podrá abrirlo.
# Shown where a preview runs no scripts.
page_note_title = Aquí dentro hay un juego
page_note = No funciona en esta vista previa. Guarda el archivo y ábrelo en un navegador como Firefox, Chrome, Edge o Safari. En un iPhone o iPad, pide un enlace a quien te lo envió.
# The button that leads from the game back to the card or the homework's first screen.
page_front = Portada
page_start_again = Empezar de nuevo
page_start_again_cost = Se borrará todo lo hecho hasta ahora en esta página.
page_too_large = En una página caben hasta { $limit } MB. Usa menos imágenes.
page_unreadable = No se puede abrir esta página. { $cause }
page_damaged = Está dañada o incompleta. Pide que te la envíen otra vez.

## A gift

gift_title = Regalar
gift_about = Un solo archivo para jugar en el navegador, sin aplicación ni internet.
gift_holds = El regalo solo lleva esta imagen, sin su fecha ni su lugar.
gift_size = Tamaño
gift_greeting = Saludo en la portada
gift_message = Mensaje al terminar
gift_surprise = Es una sorpresa, no un secreto: cualquiera que tenga el archivo puede llegar a verlo.
gift_mystery = Misterio: ocultar la imagen hasta el final
gift_preview = Vista previa
# The name of its file.
gift_file = Un puzle para ti
gift_saved = Se guardó el regalo. Envía el archivo a quien quieras regalárselo.
gift_too_long = El saludo puede tener hasta { $greeting } caracteres, y el mensaje, hasta { $text }.
gift_for_you = Un puzle para ti
gift_lead = { $game }, especialmente para ti.
gift_lead_mystery = { $game }, especialmente para ti. Resuelve el puzle para ver la imagen.
gift_open = Abrir
gift_picture = La imagen completa
jigsaw_about = Unas { $count } piezas

## Homework

homework_about = Tus estudiantes abren un archivo en el navegador, responden las preguntas y te envían un código corto. Pega sus códigos en «Informes».
homework_is_practice = Las respuestas correctas van dentro de la página, así que sirve para practicar, no para exámenes.
homework_saved = Se guardó la tarea. Envía el archivo a tus estudiantes.
homework_too_long = Una tarea puede tener hasta { $count } preguntas. Copia el cuestionario y acorta la copia.
homework_lead = { $count ->
    [one] Una pregunta. Al final recibirás un código para tu profe.
   *[other] { $count } preguntas. Al final recibirás un código para tu profe.
}
homework_name = Tu nombre y apellido
homework_begin = Empezar
homework_hand_in = Para entregar la tarea, envía este código a tu profe.
homework_copy = Copiar el código
homework_copied = Se copió el código. Pégalo en un mensaje para tu profe.
homework_save_code = Guardar como archivo
homework_collect = Recoger tareas
homework_codes = Códigos de estudiantes
homework_codes_hint = Pega cualquier texto que los contenga, incluso un chat entero. O suelta sus archivos en esta ventana.
homework_mark = Corregir
homework_filed = { $count ->
    [one] Se corrigió una entrega y se guardó en «{ $title }».
   *[other] Se corrigieron { $count } entregas y se guardaron en «{ $title }».
}
homework_again = Con más de una entrega: { $names }. El informe muestra todos los intentos, y cuenta el primero.
homework_repeated = Entregas ya recogidas, que cuentan una sola vez: { $names }.
homework_unknown = De una tarea que no está en este equipo: { $names }. Suelta la página de esa tarea en esta ventana y vuelve a recogerla.
homework_damaged = Códigos dañados o incompletos: { $codes }. Pídelos otra vez.
homework_no_codes = No hay ningún código en este texto. Todos empiezan por CP1-.
homework_too_many = Una tarea admite hasta { $count } entregas.
file_homework = El archivo de una tarea
file_homework_remedy = Suelta su página en esta ventana para volver a recoger sus códigos.
