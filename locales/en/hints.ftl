## Sudoku: places on the board
## A house is a row, a column or a box. Its name has one form for all sentences, so word them to suit it.

house_top_left = the top left box
house_top_middle = the top middle box
house_top_right = the top right box
house_middle_left = the middle left box
house_centre = the centre box
house_middle_right = the middle right box
house_bottom_left = the bottom left box
house_bottom_middle = the bottom middle box
house_bottom_right = the bottom right box
house_row = row { $number }
house_column = column { $number }
hint_cell = row { $row }, column { $column }

## Techniques
## Use the names that Sudoku players know in your language; many stay in English.
## A direct technique leads straight to a digit.

technique_hidden_single_in_box = Hidden single in a box
technique_hidden_single_in_line = Hidden single in a line
technique_direct_pointing = Direct pointing
technique_direct_claiming = Direct claiming
technique_direct_hidden_pair = Direct hidden pair
technique_naked_single = Naked single
technique_direct_hidden_triple = Direct hidden triple
technique_pointing = Pointing
technique_claiming = Claiming
technique_naked_pair = Naked pair
technique_x_wing = X-Wing
technique_hidden_pair = Hidden pair
technique_naked_triple = Naked triple
technique_swordfish = Swordfish
technique_hidden_triple = Hidden triple
technique_skyscraper = Skyscraper
technique_kite = Two-string kite
technique_turbot_fish = Turbot fish
technique_xy_wing = XY-Wing
technique_empty_rectangle = Empty rectangle
technique_grouped_turbot_fish = Grouped turbot fish
technique_xyz_wing = XYZ-Wing

## Hints

hint_where_heading = Where to look
hint_where = Look closely at { $houses }.
hint_beyond_heading = No more hints
hint_beyond = From here this puzzle needs a technique beyond those that hints can teach. It still has one solution.

## Why a step holds
## A cell "sees" the cells that share a house with it. $digit is 1 to 9, and is no count: the variants for 8
## only serve the English "an". $digits and $houses are lists.

hint_hidden_single =
    { $digit ->
        [8] In { $house }, an { $digit } fits only at { $cell }. Every other free cell already sees one, or has it ruled out.
       *[other] In { $house }, a { $digit } fits only at { $cell }. Every other free cell already sees one, or has it ruled out.
    }
hint_naked_single = At { $cell }, every digit but { $digit } is ruled out.
# $cover is a house that crosses $house.
hint_locked =
    { $digit ->
        [8] In { $house }, every place for an { $digit } lies in { $cover }, so the rest of { $cover } cannot hold one.
       *[other] In { $house }, every place for a { $digit } lies in { $cover }, so the rest of { $cover } cannot hold one.
    }
hint_naked_pair = In { $house }, two cells can hold only { $digits }. They use those digits up, so no other cell there can have them.
hint_naked_triple = In { $house }, three cells can hold only { $digits }. They use those digits up, so no other cell there can have them.
hint_hidden_pair = In { $house }, { $digits } fit only in the same two cells, so those cells have no room for other digits.
hint_hidden_triple = In { $house }, { $digits } fit only in the same three cells, so those cells have no room for other digits.
hint_fish = In { $houses }, the { $digit }s are confined to as many crossing lines. Each crossing line gets its { $digit } from one of them, so it has none elsewhere.
hint_links =
    { $digit ->
        [8] In each of { $houses }, the { $digit } is at one of two ends. Two of those ends see each other and cannot both hold it, so one of the two far ends does. No cell that sees both far ends can be an { $digit }.
       *[other] In each of { $houses }, the { $digit } is at one of two ends. Two of those ends see each other and cannot both hold it, so one of the two far ends does. No cell that sees both far ends can be a { $digit }.
    }
hint_wing =
    { $digit ->
        [8] Whichever digit goes at { $cell }, one of the three marked cells must be an { $digit }. No cell that sees all their { $digit }s can be one.
       *[other] Whichever digit goes at { $cell }, one of the three marked cells must be a { $digit }. No cell that sees all their { $digit }s can be one.
    }
# $reason is one of the explanations above, in whole sentences.
hint_direct =
    { $digit ->
        [8] { $reason } That leaves one place for an { $digit } in { $house }: { $cell }.
       *[other] { $reason } That leaves one place for a { $digit } in { $house }: { $cell }.
    }

hint_mistake_heading = { $count ->
        [one] A wrong entry
       *[other] { $count } wrong entries
    }
hint_mistake = { $count ->
        [one] The entry at { $cells } is wrong. Change it, or rewind to before your first mistake.
       *[other] The entries at { $cells } are wrong. Change them, or rewind to before your first mistake.
    }
hint_many_mistakes = The { $count } marked entries are wrong. Change them, or rewind to before your first mistake.

## On a 4 × 4 or a 6 × 6

hint_small_where = Only one digit fits the marked cell.
hint_small_heading = The last digit left
hint_small = Its row, its column and its box already hold every digit but { $digit }.
