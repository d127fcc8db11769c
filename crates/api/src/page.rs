//! One HTML file that plays anywhere: a puzzle as a gift, or homework.

use serde::{Deserialize, Serialize};

use crate::{GameKind, Name, PictureId, ReportId, Spec, Told};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gift {
    pub spec: Spec,
    pub card: Card,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    /// On the front.
    pub greeting: String,
    /// Only at the finish.
    pub message: String,
    /// The picture too is kept for the finish.
    pub is_mystery: bool,
}

/// What a page shows around its game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PageView {
    pub game: GameKind,
    /// A gift's greeting, which may be empty, or the homework's title.
    pub heading: String,
    /// How many there are, if it is homework.
    pub questions: Option<usize>,
    pub is_mystery: bool,
    /// `None` while it is a mystery.
    pub picture: Option<PictureId>,
    pub stage: Stage,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Cover {
        is_begun: bool,
    },
    Playing,
    Unwrapped {
        message: String,
        seconds: u32,
    },
    /// `credit` is in hundredths of a question.
    HandIn {
        credit: u32,
        out_of: usize,
        code: String,
    },
}

/// Leaves the cover for a fresh game. Only a page answers it.
#[derive(Clone, Serialize, Deserialize)]
pub struct BeginPage {
    pub name: Option<Name>,
    /// The screen is taller than it is wide, which the app could not know when it dealt.
    pub is_upright: bool,
}

/// What became of the result codes in a text.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collected {
    pub told: Vec<Told>,
    /// Those that the codes belong in.
    pub reports: Vec<ReportId>,
}

impl Card {
    pub const LONGEST_GREETING: usize = 120;
    pub const LONGEST_MESSAGE: usize = 2000;
}
