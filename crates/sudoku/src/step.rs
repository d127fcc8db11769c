use api::{
    Cell, Message, Worded, message,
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
    const fn tenths(self) -> u8 {
        match self {
            Self::HiddenSingleInBox => 12,
            Self::HiddenSingleInLine => 15,
            Self::DirectPointing => 17,
            Self::DirectClaiming => 19,
            Self::DirectHiddenPair => 20,
            Self::NakedSingle => 23,
            Self::DirectHiddenTriple => 25,
            Self::Pointing => 26,
            Self::Claiming => 28,
            Self::NakedPair => 30,
            Self::XWing => 32,
            Self::HiddenPair => 34,
            Self::NakedTriple => 36,
            Self::Swordfish => 38,
            Self::HiddenTriple => 40,
            Self::Skyscraper => 40,
            Self::Kite => 41,
            Self::TurbotFish => 42,
            Self::XyWing => 42,
            Self::EmptyRectangle => 43,
            Self::GroupedTurbotFish => 43,
            Self::XyzWing => 44,
        }
    }

    /// On Sudoku Explainer's scale.
    pub fn rating(self) -> f32 {
        f32::from(self.tenths()) / 10.0
    }

    /// The level of a puzzle whose hardest step this is.
    pub const fn level(self) -> Level {
        match self.tenths() {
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
