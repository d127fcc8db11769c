error_no_player = Primeiro, diga quem vai jogar.
error_player_exists = Alguém já usa esse nome neste computador.
error_no_picture = Primeiro, escolha uma imagem.
error_too_plain = Esta imagem tem partes iguais demais para virar um desafio. Escolha outra.
error_cancelled = O download foi cancelado.
error_message_length = Escreva uma mensagem de 1 a 5.000 caracteres.
error_file_too_large = Este arquivo é grande demais: o limite aqui é de { $limit } MB.
error_no_files_here = Este jogo não abre arquivos. Use as fotos no Custom Puzzle, no Quebra-cabeça ou em Fragmentos.
error_storage = Não foi possível salvar ou ler neste computador: { $cause }.
error_internal = Algo deu errado no Custom Puzzle. Suas partidas estão guardadas.

error_disk_full = O disco está cheio. Exclua alguns arquivos ou esvazie a lixeira.
error_disk_read_only = O Custom Puzzle não pode gravar ali. Confira se o disco não está bloqueado nem é somente leitura, e se você pode alterar os arquivos dele.
error_disk_failing = O disco não aceitou a gravação. Confira se ele está conectado e tem espaço; se isso continuar, ele pode estar com defeito.
error_shelf_full = Não cabem mais partidas em andamento deste jogo. Termine ou exclua uma primeiro.
error_picture_missing = A imagem da sua partida salva sumiu, por isso não dá para continuar. Solte aqui a mesma foto para recuperá-la.

error_name_empty = Digite seu nome.
error_name_too_long = Esse nome é um pouco longo. Use no máximo 24 caracteres.
error_name_control = Um nome não pode ter tabulações, quebras de linha nem outros caracteres de controle.

error_photo_wrong_format = Este arquivo é { $format }, e aqui é preciso um JPG. { $advice }
error_photo_not_a_picture = Este arquivo não é JPG nem outro formato de imagem conhecido. Escolha uma foto JPG.
error_photo_empty = Este arquivo está vazio. Se ele ainda está sendo copiado ou baixado, espere e tente de novo.
error_photo_unreadable = Não foi possível ler este arquivo: { $cause }. Confira se ele ainda existe e se você pode abri-lo.
error_photo_incomplete = Esta foto está incompleta: falta o fim do arquivo. Copie ou baixe de novo.
error_photo_damaged = Esta imagem está danificada e não pode ser exibida ({ $cause }). Escolha outra.
error_photo_folder = Isso é uma pasta. Abra-a e escolha um arquivo lá dentro.
error_photo_several = Vieram vários arquivos. Solte um de cada vez.
error_photo_web_address = Isso é um endereço da web, não um arquivo. Primeiro, salve o arquivo neste computador.
error_photo_too_many_pixels = Esta foto tem { $megapixels } megapixels, e o limite é 250. Exporte uma cópia menor.
error_photo_too_many_to_hold = Esta imagem tem { $megapixels } megapixels. As desse tipo precisam caber inteiras na memória, por isso o limite é { $limit }. Exporte uma cópia menor ou um JPG que não seja progressivo.
error_photo_too_large = Este arquivo tem { $megabytes } MB, e o limite é 200 MB. Exporte uma cópia menor.

error_pack_damaged = Este pacote está danificado: { $cause }.
error_pack_too_large = Este pacote é grande demais: o limite é 32 MB, compactado ou não.
error_pack_newer = Este pacote usa o formato { $format }, de um Custom Puzzle mais novo. Atualize o app para jogar.
error_pack_escaping_path = Este pacote tem um caminho que leva para fora dele ({ $path }), por isso não foi aberto.
error_pack_manifest = O manifesto deste pacote não é válido: { $cause }.
error_pack_picture = A imagem deste pacote não pode ser usada. { $problem }

refusal_paused = A partida está pausada.
refusal_over = Esta partida já acabou.
refusal_not_now = Essa jogada não é possível agora.
refusal_given = Esse é um número inicial e não pode ser mudado.

error_server_not_set = Não há servidor de ranking. Adicione um em Configurações.
error_server_bad_url = Essa URL de servidor não serve: { $cause }. O formato é mysql://user:password@host/database.
error_server_bad_join_file = Este arquivo de acesso não pode ser usado: { $cause }. Peça outro a quem administra o servidor.
error_server_needs_consent = Esta URL desativa a verificação do certificado do servidor. Aceite isso em Configurações para usá-la.
error_server_keyring_locked = O chaveiro do sistema não forneceu a senha do servidor. Desbloqueie-o ou digite a URL inteira de novo.
error_server_unreachable = Não foi possível acessar o servidor. Confira o endereço e a rede.
error_server_wrong_password = O servidor recusou o usuário ou a senha da URL.
error_server_not_initialised = O servidor não está preparado para o Custom Puzzle. Quem o administra precisa executar “server init”.
error_server_blocked = O servidor bloqueou esta rede após muitas conexões interrompidas. Peça a quem o administra que limpe o cache de hosts.
error_server_login_plugin = O servidor exige login por { $plugin }, que este aplicativo não tem. Peça a quem o administra que use caching_sha2_password ou mysql_native_password.
error_server_certificate = Não foi possível verificar o certificado do servidor ({ $cause }). Peça o arquivo de acesso a quem o administra.
error_server_revoked = Quem administra o servidor encerrou o acesso deste computador. Peça um novo arquivo de acesso.
error_server_too_many_computers = O servidor não aceita mais computadores por enquanto. Fale com quem o administra ou tente de novo amanhã.
error_server_daily_limit = Este computador já enviou tudo o que o servidor aceita em um dia. O resto vai amanhã.
error_server_upgrade_app = O servidor é novo demais para este app. Atualize o Custom Puzzle.
error_server_upgrade_server = O servidor é antigo demais para este app. Quem o administra precisa executar “server init” de novo.
error_server_failed = O servidor informou um problema: { $cause }

error_account_name_taken = Esse nome já está cadastrado. Entre na conta ou escolha outro nome.
error_account_unknown = Nenhuma conta tem esse nome. Confira o que digitou ou crie uma conta.
error_account_wrong_password = A senha não está certa. Tente de novo.
error_account_too_many_guesses = Houve muitas tentativas com senha errada para esta conta neste computador. Espere um pouco e tente de novo.
error_account_password_length = Escolha uma senha de 8 a 200 caracteres.
error_account_login_ended = Seu acesso expirou. Entre de novo.
error_account_bad_email = Isso não parece um e-mail. Corrija ou deixe em branco.

error_sudoku_not_found = Nenhum sudoku foi encontrado. Escreva 81 casas em uma linha, ou nove linhas de nove, com 0 ou . nas vazias.
error_sudoku_wrong_length =
    { $cells ->
        [one] A linha { $line } tem { $cells } casa, mas um sudoku tem 81 e cada linha dele tem 9.
       *[other] A linha { $line } tem { $cells } casas, mas um sudoku tem 81 e cada linha dele tem 9.
    }
error_sudoku_short_grid =
    { $rows ->
        [one] A grade que começa na linha { $line } tem { $rows } linha em vez de 9.
       *[other] A grade que começa na linha { $line } tem { $rows } linhas em vez de 9.
    }
error_sudoku_clash = Há um conflito nos números iniciais: { $house } tem o { $digit } duas vezes.
error_sudoku_no_solution = Este sudoku não tem solução. Confira se foi copiado corretamente.
error_sudoku_several = Este sudoku tem várias soluções, por isso não dá para resolvê-lo pela lógica. Talvez falte um número inicial.
error_sudoku_full = Esta grade já está completa: não há nada para resolver.

error_quiz_empty = Este arquivo está vazio.
error_quiz_too_large = Este arquivo é grande demais: os limites são 50.000 perguntas e 20 MB, ou 200 MB para uma planilha, um documento ou um questionário com imagens.
error_quiz_unreadable = Não foi possível ler perguntas neste arquivo: { $cause }.
error_quiz_no_questions = Nenhuma pergunta válida foi encontrada. Cada uma precisa de um texto e de uma resposta marcada como certa.
error_quiz_service_down = O Open Trivia DB não respondeu ou enviou algo inesperado. Tente mais tarde.
error_quiz_rate_limited = O Open Trivia DB permite um pedido a cada cinco segundos. Espere um pouco e tente de novo.
error_quiz_exhausted = Por enquanto, o Open Trivia DB não tem mais perguntas desse tipo.
error_quiz_service_refused = O Open Trivia DB recusou o pedido (código { $code }).

format_png = uma imagem PNG
format_webp = uma imagem WebP
format_heic = uma foto HEIC
format_avif = uma imagem AVIF
format_gif = uma imagem GIF
format_bmp = uma imagem BMP
format_tiff = uma imagem TIFF
format_raw = um arquivo RAW de câmera
format_jpegxl = uma imagem JPEG XL
format_jpeg2000 = uma imagem JPEG 2000
format_svg = um desenho SVG
format_pdf = um documento PDF
format_zip = um arquivo ZIP
format_video = um vídeo
format_webpage = uma página da web em HTML
format_advice_copy = Use uma cópia em JPG. O original fica como está.
format_advice_other = Escolha uma foto JPG.
format_advice_export = Abra o arquivo no seu app de fotos, vá em Exportar ou Salvar como e escolha JPG.
error_piece_count = Um quebra-cabeça tem de { $least } a { $most } peças.
error_photo_not_ready = A foto ainda está sendo preparada. Tente daqui a pouco.
error_sudoku_letter_o = A linha { $line } tem a letra O entre as casas. Para uma casa vazia, digite o número 0 ou um ponto.
error_sudoku_tenth_row = A linha { $line } seria a décima da grade, que só tem nove. Remova a linha que está sobrando.
error_quiz_too_many_pictures = As imagens deste questionário ocupam mais de { $limit } MB, o que é demais para um só arquivo. Divida o questionário ou exporte como CSV.
error_quiz_set_full = Um questionário tem no máximo { $most } perguntas.
error_quiz_question_too_long = Este texto é longo demais para uma pergunta e não foi salvo. Para adicionar várias de uma vez, use “Colar perguntas”.
refusal_other_game = Essa jogada era para outra partida.
refusal_no_such_part = Isso não faz parte desta partida.
refusal_not_in_this_game = Este jogo não tem essa jogada.
refusal_nothing_to_undo = Não há nada para desfazer ou refazer.
refusal_used_up = Só dá para fazer isso uma vez.
error_gone_run = Essa partida não está mais entre as partidas em andamento.
error_gone_player = Essa pessoa não consta mais neste computador.
error_gone_photo = Essa imagem não existe mais. Escolha outra.
error_gone_pack = Esse pacote não existe mais.
error_gone_set = Esse questionário não existe mais.
error_gone_question = Essa pergunta mudou ou não existe mais. Tente de novo.
error_gone_file = Esse arquivo não está mais aberto. Escolha-o de novo.
error_gone_report = Esse relatório não existe mais.
error_gone_guest = Essa pessoa não está mais na sala.
error_gone_held = Esse resultado ou mensagem não está mais aguardando o envio.
error_gone_server = Esse servidor não pode mais ser escolhido. Informe-o de novo.
error_needs_a_grown_up = Peça para uma pessoa adulta fazer isso.
room_error_busy = Primeiro, encerre o que está sendo jogado na sala.
