house_top_left = o bloco superior esquerdo
house_top_middle = o bloco superior central
house_top_right = o bloco superior direito
house_middle_left = o bloco central esquerdo
house_centre = o bloco central
house_middle_right = o bloco central direito
house_bottom_left = o bloco inferior esquerdo
house_bottom_middle = o bloco inferior central
house_bottom_right = o bloco inferior direito
house_row = a linha { $number }
house_column = a coluna { $number }
hint_cell = linha { $row }, coluna { $column }

technique_hidden_single_in_box = Único oculto em um bloco
technique_hidden_single_in_line = Único oculto em linha ou coluna
technique_direct_pointing = Apontadores diretos
technique_direct_claiming = Redução linha-bloco direta
technique_direct_hidden_pair = Par oculto direto
technique_naked_single = Único nu
technique_direct_hidden_triple = Trio oculto direto
technique_pointing = Apontadores
technique_claiming = Redução linha-bloco
technique_naked_pair = Par nu
technique_x_wing = X-Wing
technique_hidden_pair = Par oculto
technique_naked_triple = Trio nu
technique_swordfish = Swordfish
technique_hidden_triple = Trio oculto
technique_skyscraper = Arranha-céu
technique_kite = Pipa de duas linhas
technique_turbot_fish = Turbot fish
technique_xy_wing = XY-Wing
technique_empty_rectangle = Retângulo vazio
technique_grouped_turbot_fish = Turbot fish agrupado
technique_xyz_wing = XYZ-Wing

hint_where_heading = Onde olhar
hint_where = Observe bem { $houses }.
hint_beyond_heading = Não há mais dicas
hint_beyond = Daqui em diante, este sudoku exige uma técnica que as dicas não ensinam. Ele continua tendo uma única solução.

hint_hidden_single = Observe { $house }: o { $digit } só cabe na { $cell }. Nas outras casas livres, ele já está à vista ou foi descartado.
hint_naked_single = Na { $cell }, todos os números estão descartados, menos o { $digit }.
hint_locked = Observe { $house }: o { $digit } só cabe no cruzamento com { $cover }. Por isso, { $cover } não pode ter o { $digit } em nenhuma outra casa.
hint_naked_pair = Observe { $house }: duas casas só aceitam { $digits }. Elas ficam com esses números, então nenhuma outra casa dali pode tê-los.
hint_naked_triple = Observe { $house }: três casas só aceitam { $digits }. Elas ficam com esses números, então nenhuma outra casa dali pode tê-los.
hint_hidden_pair = Observe { $house }: os números { $digits } só cabem nas mesmas duas casas, então nelas não sobra lugar para outros.
hint_hidden_triple = Observe { $house }: os números { $digits } só cabem nas mesmas três casas, então nelas não sobra lugar para outros.
hint_fish = Observe { $houses }: o { $digit } só cabe no cruzamento com a mesma quantidade de colunas ou linhas. Cada uma delas recebe seu { $digit } em um dos cruzamentos, então não o tem em outro lugar.
hint_links = Observe { $houses }: em cada caso, o { $digit } está em uma de duas pontas. Duas dessas pontas se veem e não podem tê-lo ao mesmo tempo, então ele está em uma das duas pontas distantes. Nenhuma casa que veja as duas pontas distantes pode ser { $digit }.
hint_wing = Seja qual for o número na { $cell }, uma das três casas marcadas tem de ser { $digit }. Nenhuma casa que veja todos os candidatos { $digit } delas pode ter esse número.
hint_direct = { $reason } Assim, { $house } fica com um só lugar para o { $digit }: { $cell }.

hint_mistake_heading =
    { $count ->
        [one] Um número errado
       *[other] { $count } números errados
    }
hint_mistake =
    { $count ->
        [one] O número da { $cells } está errado. Troque-o ou volte para antes do primeiro erro.
       *[other] Os números destas casas estão errados: { $cells }. Troque-os ou volte para antes do primeiro erro.
    }
hint_many_mistakes = Os { $count } números marcados estão errados. Troque-os ou volte para antes do primeiro erro.

hint_small_where = Só um número cabe na casa marcada.
hint_small_heading = O único número que sobra
hint_small = A linha, a coluna e o bloco dela já têm todos os números, menos o { $digit }.
