photos_title = Fotos
photos_all = Todas as fotos
photos_surprise = Surpreenda-me
photos_add = Adicionar fotos
photos_add_folder = Adicionar pasta
photos_empty = Ainda não há fotos. Solte algumas aqui, ou uma pasta inteira.
photos_note = Selecione fotos para jogar, compartilhar ou remover. Os outros jogadores deste computador só veem as compartilhadas, do jeito que aparecem aqui.
photos_size =
    { $count ->
        [0] { $count } fotos · { $megabytes } MB neste computador
        [one] { $count } foto · { $megabytes } MB neste computador
       *[other] { $count } fotos · { $megabytes } MB neste computador
    }
photos_full = A biblioteca está cheia, com { $count } fotos. Remova algumas primeiro.
photos_shared = Compartilhada
photos_shared_photo = Foto compartilhada
photos_private_photo = Foto privada
photos_selected = Selecionadas: { $count }
photos_select_all = Selecionar todas
photos_use = Jogar com esta
photos_share = Compartilhar em família
photos_make_private = Tornar privada
photos_remove = Remover
photos_undo = Desfazer
photos_removed =
    { $count ->
        [0] { $count } fotos foram removidas.
        [one] { $count } foto foi removida.
       *[other] { $count } fotos foram removidas.
    }
photos_share_which = O que a família deve receber?
photos_share_part = A parte enquadrada
photos_share_whole = A foto inteira

photos_arriving = Adicionando fotos: { $done } de { $count }
photos_added =
    { $count ->
        [0] { $count } fotos foram adicionadas.
        [one] { $count } foto foi adicionada.
       *[other] { $count } fotos foram adicionadas.
    }
photos_repeats =
    { $count ->
        [0] { $count } já estavam aqui.
        [one] { $count } já estava aqui.
       *[other] { $count } já estavam aqui.
    }
photos_unread =
    { $count ->
        [0] Não foi possível adicionar { $count } arquivos
        [one] Não foi possível adicionar { $count } arquivo
       *[other] Não foi possível adicionar { $count } arquivos
    }

cause_photo_scrambled = parte dos dados está faltando ou embaralhada
error_photo_rare_kind = Esta imagem foi salva de um jeito que não pode ser lido aqui. Abra o arquivo no seu app de fotos, vá em Exportar ou Salvar como e escolha JPG.
error_photo_left_out = Este arquivo é { $format }, e esta cópia do Custom Puzzle não inclui esse formato. Abra o arquivo no seu app de fotos, vá em Exportar ou Salvar como e escolha JPG.

passing_file_holds = O arquivo vai conter esta imagem inteira, com seu nome e seu tempo.
passing_next_sees = A pessoa vai ver esta imagem inteira.
passing_save = Salvar o arquivo
passing_from = { $title }, de { $name }
passing_tally =
    { $points ->
        [0] { $moves }, { $points } pontos
        [one] { $moves }, { $points } ponto
       *[other] { $moves }, { $points } pontos
    }
