house_top_left = w lewym górnym kwadracie
house_top_middle = w środkowym górnym kwadracie
house_top_right = w prawym górnym kwadracie
house_middle_left = w lewym środkowym kwadracie
house_centre = w centralnym kwadracie
house_middle_right = w prawym środkowym kwadracie
house_bottom_left = w lewym dolnym kwadracie
house_bottom_middle = w środkowym dolnym kwadracie
house_bottom_right = w prawym dolnym kwadracie
house_row = w wierszu { $number }
house_column = w kolumnie { $number }
hint_cell = (wiersz { $row }, kolumna { $column })
technique_hidden_single_in_box = Ukryty singiel w kwadracie
technique_hidden_single_in_line = Ukryty singiel w linii
technique_direct_pointing = Bezpośrednie wskazywanie
technique_direct_claiming = Bezpośrednia redukcja kwadrat–linia
technique_direct_hidden_pair = Bezpośrednia ukryta para
technique_naked_single = Nagi singiel
technique_direct_hidden_triple = Bezpośrednia ukryta trójka
technique_pointing = Wskazywanie
technique_claiming = Redukcja kwadrat–linia
technique_naked_pair = Naga para
technique_x_wing = X-Wing
technique_hidden_pair = Ukryta para
technique_naked_triple = Naga trójka
technique_swordfish = Swordfish
technique_hidden_triple = Ukryta trójka
technique_skyscraper = Wieżowiec
technique_kite = Latawiec
technique_turbot_fish = Turbot Fish
technique_xy_wing = XY-Wing
technique_empty_rectangle = Pusty prostokąt
technique_grouped_turbot_fish = Grupowy Turbot Fish
technique_xyz_wing = XYZ-Wing
hint_where_heading = Gdzie szukać
hint_where = Poszukaj uważnie { $houses }.
hint_beyond_heading = Koniec podpowiedzi
hint_beyond = Od tego miejsca łamigłówka wymaga techniki, której podpowiedzi nie uczą. Nadal ma jedno rozwiązanie.
hint_hidden_single = Cyfra { $digit } pasuje { $house } tylko do jednego pola { $cell }. Każde inne wolne pole już ją widzi albo ma ją wykluczoną.
hint_naked_single = W tym polu { $cell } wykluczone są wszystkie cyfry oprócz { $digit }.
hint_locked = Wszystkie miejsca dla cyfry { $digit } { $house } leżą też { $cover }, więc { $cover } nie może jej być nigdzie indziej.
hint_naked_pair = Dwa pola { $house } mogą zawierać tylko cyfry { $digits }. Zajmują te cyfry, więc nie może ich tam mieć żadne inne pole.
hint_naked_triple = Trzy pola { $house } mogą zawierać tylko cyfry { $digits }. Zajmują te cyfry, więc nie może ich tam mieć żadne inne pole.
hint_hidden_pair = Cyfry { $digits } pasują { $house } tylko do tych samych dwóch pól, więc w tych polach nie ma miejsca na inne cyfry.
hint_hidden_triple = Cyfry { $digits } pasują { $house } tylko do tych samych trzech pól, więc w tych polach nie ma miejsca na inne cyfry.
hint_fish = Cyfra { $digit } { $houses } może leżeć tylko na tej samej liczbie linii poprzecznych. Każda z tych linii dostaje cyfrę { $digit } na jednym z przecięć, więc nie ma jej nigdzie indziej.
hint_links = Cyfra { $digit } { $houses } leży za każdym razem na jednym z dwóch końców. Dwa z tych końców widzą się nawzajem i nie mogą jej mieć oba, więc ma ją jeden z dwóch dalszych końców. W żadnym polu, które widzi oba dalsze końce, nie może być cyfry { $digit }.
hint_wing = Niezależnie od tego, jaka cyfra trafi do pola { $cell }, w jednym z trzech zaznaczonych pól musi być { $digit }. Nie może jej mieć żadne pole, które widzi wszystkie zaznaczone pola z kandydatem { $digit }.
hint_direct = { $reason } Dla cyfry { $digit } zostaje więc { $house } jedno pole { $cell }.
hint_mistake_heading =
    { $count ->
        [one] Błędny wpis
        [few] { $count } błędne wpisy
        [many] { $count } błędnych wpisów
       *[other] { $count } błędnych wpisów
    }
hint_mistake =
    { $count ->
        [one] Wpis w polu { $cells } jest błędny. Zmień go
        [few] Wpisy w polach { $cells } są błędne. Zmień je
        [many] Wpisy w polach { $cells } są błędne. Zmień je
       *[other] Wpisy w polach { $cells } są błędne. Zmień je
    } albo cofnij się do chwili przed pierwszym błędem.
hint_many_mistakes = Zaznaczone wpisy ({ $count }) są błędne. Zmień je albo cofnij się do chwili przed pierwszym błędem.
hint_small_where = Do zaznaczonego pola pasuje tylko jedna cyfra.
hint_small_heading = Ostatnia wolna cyfra
hint_small = W jego wierszu, kolumnie i bloku są już wszystkie cyfry oprócz { $digit }.
