feedback_from = De: { $name } { $email }

delivery_unsaved = Esperando para entrar en la clasificación…
delivery_local = Guardado en este equipo.
delivery_waiting = Guardado en este equipo, a la espera de enviarse al servidor.
delivery_needs_login = Guardado en este equipo. Para enviarlo, vuelve a iniciar sesión en su cuenta, o registra ese nombre si este servidor no lo conoce.
delivery_sent = Guardado en este equipo y en el servidor.
delivery_rejected = Guardado en este equipo. El servidor no lo aceptó: { $reason }.
released_stored_out_of_range = el resultado está fuera de los límites
released_other_servers_feedback = se escribió para quien administra otro servidor

held_result = { $game }, { $board }: { $value } de { $name }, { $time }
held_feedback = Comentario de { $name }, { $time }

released_init_running = todavía se está ejecutando otro «server init»
released_odd_stored_password = la contraseña de player_logins tiene caracteres que no son letras, dígitos ni guiones
released_url_scheme = no empieza por mysql://
released_url_password = en una contraseña, #, / y ? deben escribirse como %23, %2F y %3F
released_url_no_user = falta el usuario o el host
released_url_database = el nombre de una base de datos admite hasta 64 letras, dígitos, guiones y guiones bajos
released_url_ssl_mode = ssl-mode debe ser verify_identity, required, preferred o disabled
released_url_files = aquí no puede indicar archivos; elige el certificado aparte
released_url_ssl_ca = no se puede leer su archivo ssl-ca
released_url_options = sus únicas opciones son ssl-mode, ssl-ca y socket
released_url_no_host = falta el host
released_certificate_private = el archivo contiene una clave privada
released_certificate_not_pem = el archivo no es un certificado PEM
released_join_damaged = está dañado
released_join_newer = es de un Custom Puzzle más reciente
released_join_unreadable = { $path } no se puede leer como tal; todos los usuarios de este equipo deben poder leerlo
released_download_hash = la descarga no coincide con su hash
released_join_other_file = es otro tipo de archivo
released_join_unverified = desactiva la comprobación del certificado del servidor
released_server_fixed = CUSTOM_PUZZLE_DATABASE_URL fija el servidor, así que no se puede cambiar aquí
released_server_setting = no se puede leer la configuración del servidor; vuelve a indicarla en Ajustes
released_database_damaged = la base de datos de resultados está dañada
released_database_newer = la base de datos de resultados es de un Custom Puzzle más reciente y no se tocará hasta que actualices la app
