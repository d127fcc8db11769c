//! Results as they are shown.

use serde::{Deserialize, Serialize};

use crate::{Delivery, Order, Ranking};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Period {
    Today,
    Week,
    AllTime,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    ThisComputer,
    Server,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct RankRow {
    /// Equal results share a position: 1, 1, 3.
    pub position: u32,
    pub name: String,
    pub registered: bool,
    pub value: u32,
    pub aided: bool,
    /// The result that the ranking was asked about.
    pub current: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct RankTable {
    pub source: Source,
    pub rows: Vec<RankRow>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct HistoryEntry {
    pub value: u32,
    pub aided: bool,
    /// In a ranking of totals, the part of `value` that was earned before the game was aided.
    pub counted: u32,
    /// Milliseconds since 1970.
    pub played_at: i64,
    /// `played_at` as a local date and time.
    pub when: String,
    pub delivery: Delivery,
}

/// One player's results on this computer, in all games.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overview {
    pub played: u32,
    /// Days in a row with a daily puzzle finished, up to today or yesterday.
    pub streak: u32,
    pub longest_streak: u32,
    /// The one played last comes first. Daily puzzles are left out.
    pub rankings: Vec<(Ranking, PlayerHistory)>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerHistory {
    pub played: u32,
    /// The best unaided value, or the total in a ranking of totals.
    pub best: Option<u32>,
    /// The latest results, newest first.
    pub latest: Vec<HistoryEntry>,
    /// The player is logged in, but the server could not be asked, so these are this computer's
    /// only.
    pub incomplete: bool,
}

impl Order {
    pub fn show(self, value: u32) -> String {
        if self == Self::LowestTime { clock(value) } else { value.to_string() }
    }
}

/// Seconds as mm:ss. The minutes go on past 59.
///
/// ```
/// assert_eq!(custom_puzzle_api::clock(3725), "62:05");
/// ```
pub fn clock(seconds: u32) -> String {
    format!("{:02}:{:02}", seconds / 60, seconds % 60)
}

/// Seconds as hh:mm:ss.
///
/// ```
/// assert_eq!(custom_puzzle_api::long_clock(3725), "01:02:05");
/// ```
pub fn long_clock(seconds: u32) -> String {
    format!("{:02}:{}", seconds / 3600, clock(seconds % 3600))
}
