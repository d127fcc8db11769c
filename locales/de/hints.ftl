house_top_left = im Block oben links
house_top_middle = im Block oben in der Mitte
house_top_right = im Block oben rechts
house_middle_left = im Block links in der Mitte
house_centre = im mittleren Block
house_middle_right = im Block rechts in der Mitte
house_bottom_left = im Block unten links
house_bottom_middle = im Block unten in der Mitte
house_bottom_right = im Block unten rechts
house_row = in Zeile { $number }
house_column = in Spalte { $number }
hint_cell = Zeile { $row }, Spalte { $column }
technique_hidden_single_in_box = Versteckter Einer im Block
technique_hidden_single_in_line = Versteckter Einer in Zeile oder Spalte
technique_direct_pointing = Direktes Pointing
technique_direct_claiming = Direktes Claiming
technique_direct_hidden_pair = Direktes verstecktes Paar
technique_naked_single = Nackter Einer
technique_direct_hidden_triple = Direktes verstecktes Tripel
technique_pointing = Pointing
technique_claiming = Claiming
technique_naked_pair = Nacktes Paar
technique_x_wing = X-Wing
technique_hidden_pair = Verstecktes Paar
technique_naked_triple = Nacktes Tripel
technique_swordfish = Swordfish
technique_hidden_triple = Verstecktes Tripel
technique_skyscraper = Skyscraper
technique_kite = 2-String Kite
technique_turbot_fish = Turbot Fish
technique_xy_wing = XY-Wing
technique_empty_rectangle = Empty Rectangle
technique_grouped_turbot_fish = Gruppierter Turbot Fish
technique_xyz_wing = XYZ-Wing
hint_where_heading = Wo du suchen kannst
hint_where = Schau { $houses } genau hin.
hint_beyond_heading = Keine Tipps mehr
hint_beyond = Ab hier braucht dieses Rätsel eine Technik, die die Tipps nicht erklären können. Es hat trotzdem genau eine Lösung.
hint_hidden_single = Die { $digit } passt { $house } nur an eine Stelle: { $cell }. Jedes andere freie Feld sieht schon eine, oder sie ist dort ausgeschlossen.
hint_naked_single = In { $cell } sind alle Ziffern außer der { $digit } ausgeschlossen.
hint_locked = Alle Plätze für die { $digit } { $house } liegen auch { $cover }. Darum kann sie { $cover } nirgendwo sonst stehen.
hint_naked_pair = Zwei Felder { $house } können nur { $digits } enthalten. Damit sind diese Ziffern vergeben und passen dort in kein anderes Feld.
hint_naked_triple = Drei Felder { $house } können nur { $digits } enthalten. Damit sind diese Ziffern vergeben und passen dort in kein anderes Feld.
hint_hidden_pair = Die Ziffern { $digits } passen { $house } nur in dieselben zwei Felder. Für andere Ziffern ist in diesen Feldern also kein Platz.
hint_hidden_triple = Die Ziffern { $digits } passen { $house } nur in dieselben drei Felder. Für andere Ziffern ist in diesen Feldern also kein Platz.
hint_fish = Die { $digit } kann { $houses } nur auf ebenso vielen kreuzenden Linien liegen. Jede kreuzende Linie bekommt ihre { $digit } an einer dieser Kreuzungen und hat darum sonst keine.
hint_links = Die { $digit } steht { $houses } jeweils an einem von zwei Enden. Zwei dieser Enden sehen einander und können sie nicht beide enthalten, also steht sie an einem der beiden fernen Enden. Kein Feld, das beide fernen Enden sieht, kann eine { $digit } sein.
hint_wing = Egal, welche Ziffer in { $cell } steht: Eines der drei markierten Felder muss eine { $digit } sein. Kein Feld, das dort jede mögliche { $digit } sieht, kann selbst eine sein.
hint_direct = { $reason } So bleibt { $house } nur ein Platz für die { $digit }: { $cell }.
hint_mistake_heading =
    { $count ->
        [one] Ein falscher Eintrag
       *[other] { $count } falsche Einträge
    }
hint_mistake =
    { $count ->
        [one] Der Eintrag in { $cells } ist falsch. Ändere ihn
       *[other] Die Einträge in { $cells } sind falsch. Ändere sie
    } oder spule bis vor deinen ersten Fehler zurück.
hint_many_mistakes = Die { $count } markierten Einträge sind falsch. Ändere sie oder spule bis vor deinen ersten Fehler zurück.
hint_small_where = In das markierte Feld passt nur eine Ziffer.
hint_small_heading = Die letzte freie Ziffer
hint_small = In seiner Zeile, seiner Spalte und seinem Block stehen schon alle Ziffern außer der { $digit }.
