feedback_from = De: { $name } { $email }

delivery_unsaved = Aguardando para entrar no ranking…
delivery_local = Salvo neste computador.
delivery_waiting = Salvo neste computador, aguardando o envio ao servidor.
delivery_needs_login = Salvo neste computador. Para enviá-lo, entre de novo na conta, ou cadastre esse nome se este servidor não o conhece.
delivery_sent = Salvo neste computador e no servidor.
delivery_rejected = Salvo neste computador. O servidor não o aceitou: { $reason }.
rejection_out_of_range = o resultado está fora dos limites
rejection_other_server = ela foi escrita para quem administra outro servidor

held_result = { $game }, { $board }: { $value } de { $name }, { $time }
held_feedback = Comentário de { $name }, { $time }

cause_init_running = outro “server init” ainda está em execução
cause_odd_stored_password = a senha em player_logins tem caracteres que não são letras, dígitos ou hifens
cause_url_scheme = não começa com mysql://
cause_url_password = em uma senha, #, / e ? devem ser escritos como %23, %2F e %3F
cause_url_no_user = falta o usuário ou o host
cause_url_database = o nome de um banco de dados tem até 64 letras, dígitos, hifens e sublinhados
cause_url_ssl_mode = ssl-mode deve ser verify_identity, required, preferred ou disabled
cause_url_files = aqui ela não pode indicar arquivos; escolha o certificado à parte
cause_url_ssl_ca = o arquivo ssl-ca não pode ser lido
cause_url_options = as únicas opções são ssl-mode, ssl-ca e socket
cause_url_no_host = falta o host
cause_certificate_private = o arquivo contém uma chave privada
cause_certificate_not_pem = o arquivo não é um certificado PEM
cause_join_damaged = está danificado
cause_join_newer = é de um Custom Puzzle mais novo
cause_join_unreadable = { $path } não pode ser lido como tal; todos os usuários deste computador precisam conseguir lê-lo
cause_download_hash = o download não confere com o hash
cause_join_other_file = é outro tipo de arquivo
cause_join_unverified = ele desativa a verificação do certificado do servidor
cause_server_fixed = CUSTOM_PUZZLE_DATABASE_URL define o servidor, por isso ele não pode ser mudado aqui
cause_server_setting = a configuração do servidor não pode ser lida; informe-a de novo em Configurações
cause_database_damaged = o banco de dados de resultados está danificado
cause_database_newer = o banco de dados de resultados é de um Custom Puzzle mais novo e fica como está até você atualizar o app
