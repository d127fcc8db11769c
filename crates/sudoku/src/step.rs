use api::{
    Cell, Message, Worded, english, message,
    sudoku::{Digits, Level},
};

use crate::geometry::House;

/// The human techniques, from easiest to hardest. A direct one leads straight to a digit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    HiddenSingleInBox,
    HiddenSingleInLine,
    DirectPointing,
    DirectClaiming,
    DirectHiddenPair,
    NakedSingle,
    DirectHiddenTriple,
    Pointing,
    Claiming,
    NakedPair,
    XWing,
    HiddenPair,
    NakedTriple,
    Swordfish,
    HiddenTriple,
    Skyscraper,
    Kite,
    TurbotFish,
    XyWing,
    EmptyRectangle,
    GroupedTurbotFish,
    XyzWing,
}

impl Technique {
    const fn facts(self) -> (u8, &'static str) {
        match self {
            Self::HiddenSingleInBox => (12, english!(technique_hidden_single_in_box)),
            Self::HiddenSingleInLine => (15, english!(technique_hidden_single_in_line)),
            Self::DirectPointing => (17, english!(technique_direct_pointing)),
            Self::DirectClaiming => (19, english!(technique_direct_claiming)),
            Self::DirectHiddenPair => (20, english!(technique_direct_hidden_pair)),
            Self::NakedSingle => (23, english!(technique_naked_single)),
            Self::DirectHiddenTriple => (25, english!(technique_direct_hidden_triple)),
            Self::Pointing => (26, english!(technique_pointing)),
            Self::Claiming => (28, english!(technique_claiming)),
            Self::NakedPair => (30, english!(technique_naked_pair)),
            Self::XWing => (32, english!(technique_x_wing)),
            Self::HiddenPair => (34, english!(technique_hidden_pair)),
            Self::NakedTriple => (36, english!(technique_naked_triple)),
            Self::Swordfish => (38, english!(technique_swordfish)),
            Self::HiddenTriple => (40, english!(technique_hidden_triple)),
            Self::Skyscraper => (40, english!(technique_skyscraper)),
            Self::Kite => (41, english!(technique_kite)),
            Self::TurbotFish => (42, english!(technique_turbot_fish)),
            Self::XyWing => (42, english!(technique_xy_wing)),
            Self::EmptyRectangle => (43, english!(technique_empty_rectangle)),
            Self::GroupedTurbotFish => (43, english!(technique_grouped_turbot_fish)),
            Self::XyzWing => (44, english!(technique_xyz_wing)),
        }
    }

    /// On Sudoku Explainer's scale.
    pub fn rating(self) -> f32 {
        f32::from(self.facts().0) / 10.0
    }

    pub const fn name(self) -> &'static str {
        self.facts().1
    }

    /// The level of a puzzle whose hardest step this is.
    pub const fn level(self) -> Level {
        match self.facts().0 {
            ..=12 => Level::VeryEasy,
            13..=15 => Level::Easy,
            16..=23 => Level::Medium,
            24..=28 => Level::Hard,
            29..=40 => Level::VeryHard,
            _ => Level::Insane,
        }
    }
}

impl Worded for Technique {
    fn message(&self) -> Message {
        match self {
            Self::HiddenSingleInBox => message!(technique_hidden_single_in_box),
            Self::HiddenSingleInLine => message!(technique_hidden_single_in_line),
            Self::DirectPointing => message!(technique_direct_pointing),
            Self::DirectClaiming => message!(technique_direct_claiming),
            Self::DirectHiddenPair => message!(technique_direct_hidden_pair),
            Self::NakedSingle => message!(technique_naked_single),
            Self::DirectHiddenTriple => message!(technique_direct_hidden_triple),
            Self::Pointing => message!(technique_pointing),
            Self::Claiming => message!(technique_claiming),
            Self::NakedPair => message!(technique_naked_pair),
            Self::XWing => message!(technique_x_wing),
            Self::HiddenPair => message!(technique_hidden_pair),
            Self::NakedTriple => message!(technique_naked_triple),
            Self::Swordfish => message!(technique_swordfish),
            Self::HiddenTriple => message!(technique_hidden_triple),
            Self::Skyscraper => message!(technique_skyscraper),
            Self::Kite => message!(technique_kite),
            Self::TurbotFish => message!(technique_turbot_fish),
            Self::XyWing => message!(technique_xy_wing),
            Self::EmptyRectangle => message!(technique_empty_rectangle),
            Self::GroupedTurbotFish => message!(technique_grouped_turbot_fish),
            Self::XyzWing => message!(technique_xyz_wing),
        }
    }
}

/// One deduction.
#[derive(Debug, Clone)]
pub struct Step {
    pub technique: Technique,
    /// The candidates that make the pattern.
    pub pattern: Vec<(Cell, Digits)>,
    pub removed: Vec<(Cell, Digits)>,
    pub placed: Option<(Cell, u8)>,
    /// The digits and houses that the reason speaks of.
    pub(crate) digits: Digits,
    pub(crate) houses: Vec<House>,
}
