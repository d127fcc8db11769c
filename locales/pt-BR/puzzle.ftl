puzzle_tagline = Remonte sua foto com quadrados embaralhados e girados.
puzzle_detail =
    { $count ->
        [0] { $title } · faltam { $count } peças
        [one] { $title } · falta { $count } peça
       *[other] { $title } · faltam { $count } peças
    }
puzzle_restart = Recomeçar
puzzle_solved = Parabéns! Você resolveu o desafio!
puzzle_restart_application = Reiniciar aplicativo

puzzle_help_goal = Sua imagem é cortada em quadrados, que são embaralhados e girados. Ponha cada peça na casa certa, virada do jeito certo, o mais rápido que puder.
puzzle_help_turn = Clique em uma peça para selecioná-la. Gire-a com <kbd>←</kbd> e <kbd>→</kbd>, os botões dela, a roda do mouse ou o botão direito.
puzzle_help_place = Arraste-a até a casa dela ou clique na casa. Se a casa ou o giro estiverem errados, ela volta a ficar como no início.
puzzle_help_keyboard = No teclado, <kbd>↑</kbd> e <kbd>↓</kbd> percorrem as peças ou as casas, <kbd>Enter</kbd> seleciona e coloca, e <kbd>Tab</kbd> muda de lado.
puzzle_help_alike = Peças idênticas, como as de um céu limpo, valem uma pela outra.
puzzle_help_daily = O desafio do dia é o mesmo para todos. Só vale sua primeira tentativa, a partir do momento em que você começa.

puzzle_lead = Transforme uma foto em desafio. Nada é enviado para a internet.
puzzle_back = Voltar ao desafio
puzzle_name = Nome
puzzle_namesake = { $name } já jogou aqui e pode ter fotos e partidas em andamento.
puzzle_switch_to_namesake = Ir para essa partida
puzzle_difficulty = Nível de dificuldade
puzzle_choose_level = Escolha um nível de dificuldade.
puzzle_pieces =
    { $count ->
        [one] { $count } peça
       *[other] { $count } peças
    }
puzzle_flat_photo = Esta foto tem poucos detalhes, então muitas peças vão valer uma pela outra. O resultado ficará marcado “com ajuda”.
puzzle_play_daily = Desafio do dia
puzzle_start = Começar
puzzle_more_options = Mais opções
puzzle_more_pieces = Mais peças
puzzle_guide = Imagem-guia
puzzle_guide_fainter = Fraca
puzzle_guide_normal = Normal
puzzle_guide_stronger = Forte
puzzle_hide_clock = Ocultar o relógio enquanto jogo

puzzle_starting_area = Área de início
puzzle_destination_area = Área de destino
puzzle_guide_alt = A imagem pronta, clarinha
puzzle_turn_clockwise = Girar para a direita
puzzle_turn_counter_clockwise = Girar para a esquerda
puzzle_turn_hint = Escolha uma peça, gire com <kbd>←</kbd> e <kbd>→</kbd> e arraste até a casa dela.
puzzle_turn_hint_touch = Toque em uma peça, gire-a com as setas curvas e arraste-a até a casa dela.
puzzle_piece = Peça { $number }
puzzle_empty_square = Casa vazia, { $place }

puzzle_selected = Peça { $number } selecionada.
puzzle_select_first = Primeiro, escolha uma peça.
puzzle_turned_clockwise = Girada para a direita.
puzzle_turned_counter_clockwise = Girada para a esquerda.
puzzle_placed =
    { $count ->
        [0] Colocada na { $place }. Faltam { $count } peças.
        [one] Colocada na { $place }. Falta { $count } peça.
       *[other] Colocada na { $place }. Faltam { $count } peças.
    }
puzzle_refused = Não encaixou: casa ou giro errado. A peça voltou.
puzzle_turn_hint_selected = Gire com <kbd>←</kbd> e <kbd>→</kbd> e arraste até a casa dela, ou clique na casa.
puzzle_no_turning = Sem girar: as peças já vêm em pé
