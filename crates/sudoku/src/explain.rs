//! Puts a step into plain words.

use api::{Cell, Message, Worded, message};
use itertools::Itertools;

use crate::{Step, Technique, cell_message, geometry::each};

impl Step {
    /// The cells of the houses where the pattern lies.
    pub fn area(&self) -> Vec<Cell> {
        each(self.houses.iter().fold(0, |cells, house| cells | house.cells())).collect()
    }

    /// Where to look, giving away neither the cell nor the technique.
    pub fn nudge(&self) -> Message {
        let houses: Vec<Message> = self.houses.iter().unique().map(Worded::message).collect();
        message!(hint_where, houses = houses)
    }

    /// Why the step holds.
    pub fn explanation(&self) -> Message {
        let reason = self.pattern_message();
        match (self.placed, self.houses.last()) {
            // A single removes nothing first, so its reason already names the cell.
            (Some((cell, digit)), Some(house)) if !self.removed.is_empty() => {
                let house = house.message();
                let cell = cell_message(cell);
                message!(hint_direct, reason = reason, digit = digit, house = house, cell = cell)
            }
            _ => reason,
        }
    }

    fn pattern_message(&self) -> Message {
        use Technique::*;
        let digit: u8 = self.digits.iter().next().unwrap_or_default();
        let digits: Vec<Message> =
            self.digits.iter().map(|digit| Message::text(digit.to_string())).collect();
        let house = self.houses[0].message();
        let houses: Vec<Message> = self.houses.iter().map(Worded::message).collect();
        let cell = cell_message(self.pattern[0].0);
        match self.technique {
            HiddenSingleInBox | HiddenSingleInLine => {
                message!(hint_hidden_single, house = house, digit = digit, cell = cell)
            }
            NakedSingle => message!(hint_naked_single, cell = cell, digit = digit),
            Pointing | Claiming | DirectPointing | DirectClaiming => {
                let cover = self.houses[1].message();
                message!(hint_locked, house = house, digit = digit, cover = cover)
            }
            NakedPair => message!(hint_naked_pair, house = house, digits = digits),
            NakedTriple => message!(hint_naked_triple, house = house, digits = digits),
            HiddenPair | DirectHiddenPair => {
                message!(hint_hidden_pair, house = house, digits = digits)
            }
            HiddenTriple | DirectHiddenTriple => {
                message!(hint_hidden_triple, house = house, digits = digits)
            }
            XWing | Swordfish => message!(hint_fish, houses = houses, digit = digit),
            Skyscraper | Kite | TurbotFish | EmptyRectangle | GroupedTurbotFish => {
                message!(hint_links, houses = houses, digit = digit)
            }
            XyWing | XyzWing => message!(hint_wing, cell = cell, digit = digit),
        }
    }
}
