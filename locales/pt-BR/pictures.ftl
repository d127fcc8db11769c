cause_photo_not_found = ele não foi encontrado
cause_photo_denied = permissão negada
cause_photo_not_read = o disco ou dispositivo deu erro
cause_photo_special_file = não é um arquivo comum

cause_photo_no_pixels = não tem pixels
cause_photo_decoder_failed = o decodificador falhou

cause_pack_no_manifest = falta o manifest.json
cause_pack_no_picture = falta a imagem
cause_pack_not_zip = está incompleto ou não é um arquivo ZIP
cause_pack_many_files = tem mais de 200 arquivos

cause_manifest_title = o título precisa ter de 1 a 60 caracteres em uma linha
cause_manifest_credit = o crédito pode ter até 200 caracteres em uma linha
cause_manifest_grid = a grade precisa ter de 3 a 8 quadrados de lado
cause_manifest_seconds = o limite de tempo precisa ser de 1 a 86.400 segundos
cause_manifest_moves = o limite de jogadas precisa ficar entre o número de quadrados e 10.000

credit_gallery = Desenhada por um modelo de IA para o Custom Puzzle
gallery_balloons = Balões
gallery_autumn_fox = Raposa no outono
gallery_farm_morning = Manhã na fazenda
gallery_harbour = Porto
gallery_mountain_lake = Lago na montanha
gallery_space_voyage = Viagem espacial
gallery_desert_caravan = Caravana no deserto
gallery_winter_village = Vila no inverno
gallery_coral_reef = Recife de coral
gallery_jungle_parrots = Papagaios na selva
gallery_flower_garden = Jardim florido
gallery_night_city = Cidade à noite
gallery_canal_town = Cidade dos canais
gallery_old_library = Biblioteca antiga
gallery_patchwork_valley = Vale de retalhos
gallery_market_day = Dia de feira
gallery_funfair = Parque de diversões
gallery_butterfly_house = Borboletário
