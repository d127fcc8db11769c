house_top_left = il riquadro in alto a sinistra
house_top_middle = il riquadro in alto al centro
house_top_right = il riquadro in alto a destra
house_middle_left = il riquadro al centro a sinistra
house_centre = il riquadro centrale
house_middle_right = il riquadro al centro a destra
house_bottom_left = il riquadro in basso a sinistra
house_bottom_middle = il riquadro in basso al centro
house_bottom_right = il riquadro in basso a destra
house_row = la riga { $number }
house_column = la colonna { $number }
hint_cell = riga { $row }, colonna { $column }

technique_hidden_single_in_box = Singolo nascosto in un riquadro
technique_hidden_single_in_line = Singolo nascosto in una linea
technique_direct_pointing = Pointing diretto
technique_direct_claiming = Claiming diretto
technique_direct_hidden_pair = Coppia nascosta diretta
technique_naked_single = Singolo nudo
technique_direct_hidden_triple = Tripla nascosta diretta
technique_pointing = Pointing
technique_claiming = Claiming
technique_naked_pair = Coppia nuda
technique_x_wing = X-Wing
technique_hidden_pair = Coppia nascosta
technique_naked_triple = Tripla nuda
technique_swordfish = Swordfish
technique_hidden_triple = Tripla nascosta
technique_skyscraper = Grattacielo
technique_kite = Aquilone a due fili
technique_turbot_fish = Turbot fish
technique_xy_wing = XY-Wing
technique_empty_rectangle = Rettangolo vuoto
technique_grouped_turbot_fish = Turbot fish a gruppi
technique_xyz_wing = XYZ-Wing

hint_where_heading = Dove guardare
hint_where = Guarda bene { $houses }.
hint_beyond_heading = Niente più suggerimenti
hint_beyond = Da qui in poi serve una tecnica che i suggerimenti non insegnano. Lo schema ha comunque una sola soluzione.

hint_hidden_single = Guarda { $house }: il numero { $digit } può stare solo alla { $cell }. Ogni altra casella libera ne vede già uno, o lo ha già escluso.
hint_naked_single = Alla { $cell }, tutti i numeri sono esclusi tranne { $digit }.
hint_locked = Guarda { $house }: il numero { $digit } può stare solo all’incrocio con { $cover }. Quindi { $cover } non può averlo in nessun’altra casella.
hint_naked_pair = Guarda { $house }: due caselle possono contenere solo { $digits }. Si prendono questi numeri, quindi lì nessun’altra casella può averli.
hint_naked_triple = Guarda { $house }: tre caselle possono contenere solo { $digits }. Si prendono questi numeri, quindi lì nessun’altra casella può averli.
hint_hidden_pair = Guarda { $house }: i numeri { $digits } possono stare solo nelle stesse due caselle, dove quindi non c’è posto per altri.
hint_hidden_triple = Guarda { $house }: i numeri { $digits } possono stare solo nelle stesse tre caselle, dove quindi non c’è posto per altri.
hint_fish = Guarda { $houses }: il numero { $digit } può stare solo in altrettante linee che le incrociano. Ognuna di queste linee riceve il suo { $digit } in uno degli incroci, quindi non può averlo altrove.
hint_links = Guarda { $houses }: in entrambi i casi il numero { $digit } è a uno di due estremi. Due di questi estremi si vedono e non possono averlo tutti e due, quindi è in uno dei due estremi lontani. Nessuna casella che li vede entrambi può essere un { $digit }.
hint_wing = Qualunque numero vada alla { $cell }, una delle tre caselle segnate deve essere un { $digit }. Nessuna casella che vede tutti i loro { $digit } può esserlo.
hint_direct = { $reason } Così { $house } ha un solo posto per il numero { $digit }: { $cell }.

hint_mistake_heading =
    { $count ->
        [one] Un numero sbagliato
       *[other] { $count } numeri sbagliati
    }
hint_mistake =
    { $count ->
        [one] Il numero alla { $cells } è sbagliato. Cambialo o torna a prima del tuo primo errore.
       *[other] I numeri in queste caselle sono sbagliati: { $cells }. Cambiali o torna a prima del tuo primo errore.
    }
hint_many_mistakes = Ci sono { $count } numeri sbagliati, quelli segnati. Cambiali o torna a prima del tuo primo errore.

hint_small_where = Nella casella segnata può stare un solo numero.
hint_small_heading = L’unico numero rimasto
hint_small = La sua riga, la sua colonna e il suo riquadro hanno già tutti i numeri tranne { $digit }.
