//! White Rabbit: repeat the rabbit's path across the cards.

use serde::{Deserialize, Serialize};

use words::{Message, Worded, message};

use crate::{About, Cell, Order, Takes};

pub const ABOUT: About<Spec> = About {
    title: || message!(game_rabbit),
    takes: Takes::Nothing,
    races: || {
        [Level::Easy, Level::Medium, Level::Hard].map(|level| (level.message(), level)).into()
    },
};

pub type Spec = Level;
pub type Contest = Level;

/// Catches that complete a level.
pub const CATCHES_TO_WIN: u8 = 7;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Endless,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Character {
    Alice,
    CheshireCat,
    QueenOfHearts,
    Hatter,
    MarchHare,
    Dormouse,
    Caterpillar,
    Dodo,
    MockTurtle,
    Flamingo,
    CardGardener,
    HumptyDumpty,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Play,
    Reset,
    Click(Cell),
    /// Closes the dialog that is showing.
    Close,
    SetPace(Pace),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Ready,
    /// The rabbit is on a card, or between two.
    Running {
        on: Option<Cell>,
    },
    Repeating,
    Verdict {
        path: Vec<Cell>,
        clicks: Vec<Cell>,
    },
    LevelUp,
    FinalWin,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub level: Level,
    pub pace: Pace,
    pub cards: Vec<Character>,
    pub caught: u8,
    pub clicks_left: usize,
    pub stage: Stage,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Endless];

    /// Part of the ranking's key, so it never changes.
    pub const fn slug(self) -> &'static str {
        ["easy", "medium", "hard", "endless"][self as usize]
    }

    pub const fn cards(self) -> u8 {
        [4, 6, 9, 9][self as usize]
    }
}

impl crate::Contest for Level {
    fn key(&self) -> String {
        self.slug().to_owned()
    }

    fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.slug() == key)
    }

    fn title(&self, _: &str) -> Message {
        self.message()
    }

    fn order(&self) -> Order {
        if *self == Self::Endless { Order::HighestScore } else { Order::LowestTime }
    }
}

impl Character {
    pub const ALL: [Self; 12] = [
        Self::Alice,
        Self::CheshireCat,
        Self::QueenOfHearts,
        Self::Hatter,
        Self::MarchHare,
        Self::Dormouse,
        Self::Caterpillar,
        Self::Dodo,
        Self::MockTurtle,
        Self::Flamingo,
        Self::CardGardener,
        Self::HumptyDumpty,
    ];

    /// Names its portrait.
    pub const fn slug(self) -> &'static str {
        match self {
            Self::Alice => "alice",
            Self::CheshireCat => "cheshire-cat",
            Self::QueenOfHearts => "queen-of-hearts",
            Self::Hatter => "hatter",
            Self::MarchHare => "march-hare",
            Self::Dormouse => "dormouse",
            Self::Caterpillar => "caterpillar",
            Self::Dodo => "dodo",
            Self::MockTurtle => "mock-turtle",
            Self::Flamingo => "flamingo",
            Self::CardGardener => "card-gardener",
            Self::HumptyDumpty => "humpty-dumpty",
        }
    }
}

crate::worded! { Level:
    Easy => level_rabbit_easy,
    Medium => level_rabbit_medium,
    Hard => level_rabbit_hard,
    Endless => level_rabbit_endless,
}

crate::worded! { Character:
    Alice => character_alice,
    CheshireCat => character_cheshire_cat,
    QueenOfHearts => character_queen_of_hearts,
    Hatter => character_hatter,
    MarchHare => character_march_hare,
    Dormouse => character_dormouse,
    Caterpillar => character_caterpillar,
    Dodo => character_dodo,
    MockTurtle => character_mock_turtle,
    Flamingo => character_flamingo,
    CardGardener => character_card_gardener,
    HumptyDumpty => character_humpty_dumpty,
}
