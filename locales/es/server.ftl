feedback_from = De: { $name } { $email }

delivery_unsaved = Esperando para entrar en la clasificación…
delivery_local = Guardado en este equipo.
delivery_waiting = Guardado en este equipo, a la espera de enviarse al servidor.
delivery_needs_login = Guardado en este equipo. Para enviarlo, vuelve a iniciar sesión en su cuenta, o registra ese nombre si este servidor no lo conoce.
delivery_sent = Guardado en este equipo y en el servidor.
delivery_rejected = Guardado en este equipo. El servidor no lo aceptó: { $reason }.
rejection_out_of_range = el resultado está fuera de los límites
rejection_other_server = se escribió para quien administra otro servidor

held_result = { $game }, { $board }: { $value } de { $name }, { $time }
held_feedback = Comentario de { $name }, { $time }

cause_init_running = todavía se está ejecutando otro «server init»
cause_odd_stored_password = la contraseña de player_logins tiene caracteres que no son letras, dígitos ni guiones
cause_url_scheme = no empieza por mysql://
cause_url_password = en una contraseña, #, / y ? deben escribirse como %23, %2F y %3F
cause_url_no_user = falta el usuario o el host
cause_url_database = el nombre de una base de datos admite hasta 64 letras, dígitos, guiones y guiones bajos
cause_url_ssl_mode = ssl-mode debe ser verify_identity, required, preferred o disabled
cause_url_files = aquí no puede indicar archivos; elige el certificado aparte
cause_url_ssl_ca = no se puede leer su archivo ssl-ca
cause_url_options = sus únicas opciones son ssl-mode, ssl-ca y socket
cause_url_no_host = falta el host
cause_certificate_private = el archivo contiene una clave privada
cause_certificate_not_pem = el archivo no es un certificado PEM
cause_join_damaged = está dañado
cause_join_newer = es de un Custom Puzzle más reciente
cause_join_unreadable = { $path } no se puede leer como tal; todos los usuarios de este equipo deben poder leerlo
cause_download_hash = la descarga no coincide con su hash
cause_join_other_file = es otro tipo de archivo
cause_join_unverified = desactiva la comprobación del certificado del servidor
cause_server_fixed = CUSTOM_PUZZLE_DATABASE_URL fija el servidor, así que no se puede cambiar aquí
cause_server_setting = no se puede leer la configuración del servidor; vuelve a indicarla en Ajustes
cause_database_damaged = la base de datos de resultados está dañada
cause_database_newer = la base de datos de resultados es de un Custom Puzzle más reciente y no se tocará hasta que actualices la app
