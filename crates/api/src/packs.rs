//! A pack is one ready-made puzzle: a picture with a grid and limits.

use serde::{Deserialize, Serialize};
use words::Message;

use crate::{Grid, PackId, PictureId};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rating {
    Easy,
    Medium,
    Hard,
    Extreme,
}

/// Past either of these, a finished puzzle scores nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    pub seconds: u32,
    pub moves: u32,
}

/// One that is installed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pack {
    pub id: PackId,
    pub title: String,
    pub credit: String,
    pub picture: PictureId,
    pub grid: Grid,
    pub rating: Rating,
    pub limits: Limits,
}

/// What a menu shows of one.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cover {
    pub picture: PictureId,
    pub title: Message,
    pub credit: Message,
    pub grid: Grid,
    pub rating: Rating,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Download {
    pub percent: u8,
}

impl Rating {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Extreme];

    /// More squares and a busier picture both make a puzzle harder.
    pub fn of(grid: Grid, complexity: f32) -> Self {
        let weight = grid.count() as f32 * (0.75 + complexity.clamp(0.0, 20.0) / 40.0);
        Self::ALL[[13.0, 28.0, 52.0].iter().filter(|&&threshold| weight >= threshold).count()]
    }

    /// Moves allowed beyond one for each square.
    pub const fn allowance(self) -> u32 {
        [4, 8, 14, 24][self as usize]
    }

    pub const fn seconds_per_square(self) -> u32 {
        [10, 12, 14, 16][self as usize]
    }

    /// For a pack that states none.
    pub const fn limits(self, grid: Grid) -> Limits {
        let squares = grid.count() as u32;
        Limits { seconds: squares * self.seconds_per_square(), moves: squares + self.allowance() }
    }
}

crate::worded! {
    Rating:
    Easy => level_fragments_easy,
    Medium => level_fragments_medium,
    Hard => level_fragments_hard,
    Extreme => level_fragments_extreme,
}
