notice_nothing_to_paste = Não há imagem na área de transferência.
notice_paused_drop = A partida está pausada. Retome-a para abrir um arquivo.
notice_no_browser = Não foi possível abrir um navegador. O endereço é { $url }
notice_pack_installed = “{ $title }” já está no menu.
notice_set_kept = Você já pode jogar “{ $title }”.
notice_joined = Você entrou no ranking compartilhado em { $address }.
notice_server_unreached = { $address } foi salvo, mas não responde agora. Os resultados vão ficar na fila.
notice_server_kept = Não foi possível acessar { $address } agora, então seu servidor atual foi mantido. Em Configurações, você pode mudar mesmo assim.
notice_login_ended = O servidor não aceita mais o acesso de { $name }: a senha pode ter mudado. Entre de novo para enviar novos resultados.

trouble_saving = Não é possível salvar agora. { $cause } Você pode continuar jogando, e o salvamento volta sozinho.
trouble_recording = Os novos resultados aguardam nas suas partidas salvas e ainda não estão no ranking. { $cause }

file_damaged = { $what } sofreu danos. { $outcome } O arquivo danificado foi guardado como { $path }
file_journal_missing = { $what } perdeu o arquivo das jogadas. { $outcome }
file_missing = { $what } tinha sumido. { $outcome }
file_newer = { $what } é de um Custom Puzzle mais novo e fica como está. Atualize o app para usar.
file_unreadable = { $what } não abre e fica como está. Confira se você tem permissão para abrir { $path }
file_not_saved = { $reason } As mudanças feitas agora não serão salvas.

file_settings = O arquivo de configurações
file_choices = O arquivo de fotos recentes e escolhas de { $name }
file_saved_game = Sua partida salva de { $game }
file_results = O banco de dados de resultados
file_picture = Uma foto guardada
file_pack = Um pacote de Fragmentos
file_named_pack = O pacote “{ $title }”
file_question_set = Um questionário
file_server = A configuração do servidor

file_restored = A última versão boa foi recuperada.
file_lost = Não havia uma versão boa para recuperar.
file_nothing_lost = Tudo foi reconstruído, sem perder nenhuma jogada.
file_moves_lost = Ela continua do último ponto sem problemas, então suas últimas jogadas podem ter se perdido.
file_results_restored = A última cópia foi recuperada, então podem faltar os resultados dos seus últimos minutos de jogo.
file_results_lost = Foi criado um novo, só com os resultados que ainda estavam nas partidas salvas.
file_picture_remedy = Solte aqui a mesma foto para recuperá-la, com as partidas em andamento.
file_pack_remedy = Ele saiu do menu: importe ou baixe de novo. Os resultados ficam guardados.
file_question_set_remedy = Ele saiu do menu: importe ou baixe de novo. Os resultados ficam guardados.
file_server_remedy = Informe o servidor de novo em Configurações.

cause_no_home = não há pasta pessoal; defina CUSTOM_PUZZLE_DATA_DIR
cause_set_newer = esse questionário é de um Custom Puzzle mais novo
cause_set_unreadable = esse questionário não pode ser lido

picker_photos = Fotos e imagens
picker_packs = Pacotes de Fragmentos
picker_puzzles = { $game }
picker_questions = Questionários
picker_join_files = Arquivos de acesso
picker_certificates = Certificados
picker_all = Todos os arquivos

untitled_question_set = Minhas perguntas

notice_unread_lines =
    { $count ->
        [one] A linha { $lines } não faz parte de um sudoku e foi ignorada.
       *[other] Estas linhas não fazem parte de um sudoku e foram ignoradas: { $lines }.
    }
notice_many_unread_lines = { $count } linhas não fazem parte de um sudoku e foram ignoradas. As primeiras são { $lines }.
file_older = { $what } é de um Custom Puzzle mais antigo e fica como está. A conversão será feita na próxima vez que o app abrir.
notice_not_upgraded = Não foi possível converter tudo o que um Custom Puzzle mais antigo salvou. { $cause } Nada se perdeu, e o app tentará de novo na próxima vez que abrir.
file_steps_lost =
    { $count ->
        [one] Um passo se perdeu, como uma resposta ou a entrada de alguém na sala. O resto continua.
       *[other] { $count } passos se perderam, como respostas ou a entrada de alguém na sala. O resto continua.
    }
notice_results_keep_account = Nos rankings, os resultados dessa pessoa continuam com o nome da conta, { $name }.
