house_top_left = la caja superior izquierda
house_top_middle = la caja superior central
house_top_right = la caja superior derecha
house_middle_left = la caja central izquierda
house_centre = la caja central
house_middle_right = la caja central derecha
house_bottom_left = la caja inferior izquierda
house_bottom_middle = la caja inferior central
house_bottom_right = la caja inferior derecha
house_row = la fila { $number }
house_column = la columna { $number }
hint_cell = fila { $row }, columna { $column }

technique_hidden_single_in_box = Único oculto en una caja
technique_hidden_single_in_line = Único oculto en una línea
technique_direct_pointing = Apuntadores directos
technique_direct_claiming = Reducción línea-caja directa
technique_direct_hidden_pair = Par oculto directo
technique_naked_single = Único desnudo
technique_direct_hidden_triple = Trío oculto directo
technique_pointing = Apuntadores
technique_claiming = Reducción línea-caja
technique_naked_pair = Par desnudo
technique_x_wing = X-Wing
technique_hidden_pair = Par oculto
technique_naked_triple = Trío desnudo
technique_swordfish = Pez espada
technique_hidden_triple = Trío oculto
technique_skyscraper = Rascacielos
technique_kite = Cometa de dos cuerdas
technique_turbot_fish = Turbot fish
technique_xy_wing = XY-Wing
technique_empty_rectangle = Rectángulo vacío
technique_grouped_turbot_fish = Turbot fish agrupado
technique_xyz_wing = XYZ-Wing

hint_where_heading = Dónde mirar
hint_where = Fíjate bien en { $houses }.
hint_beyond_heading = No hay más pistas
hint_beyond = A partir de aquí, este sudoku necesita una técnica que las pistas no enseñan. Sigue teniendo una sola solución.

hint_hidden_single = En { $house }, el { $digit } solo cabe en la { $cell }. Las demás casillas libres ya ven un { $digit } o lo tienen descartado.
hint_naked_single = En la { $cell }, todos los números están descartados menos el { $digit }.
hint_locked = En { $house }, todos los lugares para el { $digit } están en { $cover }, así que no puede ir en el resto de { $cover }.
hint_naked_pair = En { $house }, dos casillas solo admiten { $digits }. Se quedan con esos números, así que ninguna otra casilla de ahí puede tenerlos.
hint_naked_triple = En { $house }, tres casillas solo admiten { $digits }. Se quedan con esos números, así que ninguna otra casilla de ahí puede tenerlos.
hint_hidden_pair = En { $house }, los números { $digits } solo caben en las mismas dos casillas, así que en ellas no hay lugar para otros.
hint_hidden_triple = En { $house }, los números { $digits } solo caben en las mismas tres casillas, así que en ellas no hay lugar para otros.
hint_fish = En { $houses }, el { $digit } solo cabe en otras tantas líneas que las cruzan. Cada una de esas líneas recibe su { $digit } en uno de los cruces, así que no lo tiene en otro lugar.
hint_links = Fíjate en { $houses }: en cada una, el { $digit } está en uno de dos extremos. Dos de esos extremos se ven entre sí y no pueden tenerlo ambos, así que lo tiene uno de los dos extremos lejanos. Ninguna casilla que vea los dos extremos lejanos puede ser un { $digit }.
hint_wing = Vaya el número que vaya en la { $cell }, una de las tres casillas marcadas debe ser un { $digit }. Ninguna casilla que vea todos sus { $digit } puede serlo.
hint_direct = { $reason } Así queda un solo lugar para el { $digit } en { $house }: { $cell }.

hint_mistake_heading =
    { $count ->
        [one] Un número incorrecto
       *[other] { $count } números incorrectos
    }
hint_mistake =
    { $count ->
        [one] El número de la { $cells } está mal. Cámbialo o retrocede hasta antes de tu primer error.
       *[other] Los números de estas casillas están mal: { $cells }. Cámbialos o retrocede hasta antes de tu primer error.
    }
hint_many_mistakes = Los { $count } números marcados están mal. Cámbialos o retrocede hasta antes de tu primer error.

hint_small_where = En la casilla marcada solo cabe un número.
hint_small_heading = El único número que queda
hint_small = Su fila, su columna y su caja ya tienen todos los números menos el { $digit }.
