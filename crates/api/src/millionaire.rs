//! Millionaire: fifteen questions up a ladder of prizes.

use serde::{Deserialize, Serialize};
use words::{Message, message};

use crate::{
    About, Order, SetId, Takes,
    contest::short_code,
    questions::{ContentKey, Credit, Response, Reveal, Shown},
};

pub const ABOUT: About<Spec> =
    About { title: || message!(game_millionaire), takes: Takes::Questions, races: Vec::new };

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spec {
    pub mode: Mode,
    /// `None` for the built-in questions.
    pub set: Option<SetId>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Contest(pub ContentKey);

/// The prize of each step, in euros.
pub const LADDER: [u32; 15] = [
    500, 1_000, 2_000, 3_000, 5_000, 7_500, 10_000, 15_000, 25_000, 50_000, 75_000, 150_000,
    250_000, 500_000, 1_000_000,
];

pub const SECONDS_PER_QUESTION: u32 = 30;

/// A smaller set never reaches the first milestone, so it cannot score.
pub const FEWEST_RANKED: usize = 5;

/// What a run is worth once it has passed `step` (counted from 0), if that is a milestone.
pub const fn milestone_points(step: usize) -> Option<u32> {
    match step {
        4 => Some(50),
        9 => Some(500),
        14 => Some(1000),
        _ => None,
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Ranked,
    /// Untimed and unranked.
    Practice,
    /// Practice with only the easiest questions.
    Junior,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lifeline {
    FiftyFifty,
    Audience,
    Friend,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Answer(Response),
    Use(Lifeline),
    /// Cuts the confirmation of a right answer short.
    Next,
    /// Goes on from a milestone.
    Continue,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Asking,
    Confirmed,
    Milestone,
    Wrong,
    TimedOut,
    Won,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// Deals another like it.
    pub spec: Spec,
    pub credit: Credit,
    pub stage: Stage,
    pub step: usize,
    /// Fewer than 15 with a small custom set.
    pub steps: usize,
    pub score: u32,
    pub shown: Shown,
    /// The places of the answers that 50:50 took away.
    pub removed: Vec<usize>,
    pub seconds_left: Option<u32>,
    pub used: Vec<Lifeline>,
    /// Those that could help with this kind of question.
    pub fitting: Vec<Lifeline>,
    /// In per cent, for each answer.
    pub votes: Option<Vec<u8>>,
    pub friend_says: Option<Vec<Message>>,
    pub reveal: Option<Reveal>,
}

impl crate::Contest for Contest {
    fn key(&self) -> String {
        self.0.to_string()
    }

    fn from_key(key: &str) -> Option<Self> {
        ContentKey::new(key).map(Self)
    }

    fn title(&self, name: &str) -> Message {
        match name {
            _ if self.0 == ContentKey::built_in() => message!(board_built_in_questions),
            "" => Message::text(short_code(self.0.as_str())),
            name => Message::text(name),
        }
    }

    fn order(&self) -> Order {
        Order::TotalPoints
    }
}

crate::worded! {
    Mode:
    Ranked => mode_ranked,
    Practice => mode_practice,
    Junior => mode_junior,
}
