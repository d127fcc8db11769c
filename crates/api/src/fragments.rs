//! Fragments: swap the squares of a picture back into place.

use serde::{Deserialize, Serialize};

use crate::{Cell, Grid, PictureId};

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

/// Which puzzle to play.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    Gallery(PictureId),
    /// An installed pack, by its hash.
    Pack(String),
    /// The photo in the image area.
    OwnPhoto(Grid),
    /// The same, jumbled already, from 2 × 2 up, with no limits and no ranking.
    Easy(Grid),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub choice: Choice,
    pub picture: PictureId,
    pub title: String,
    pub credit: String,
    pub grid: Grid,
    pub rating: Rating,
    pub best: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Download {
    pub percent: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Jumble,
    /// Swaps the fragments that lie on two squares.
    Swap(Cell, Cell),
    ToggleGhost,
    /// Marks the wrong squares, or stops. The result is then aided.
    ToggleMarks,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Points {
    pub finishing: u32,
    pub moves: u32,
    pub speed: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub picture: PictureId,
    pub title: String,
    pub grid: Grid,
    pub rating: Rating,
    pub limits: Limits,
    /// The fragment on each square.
    pub fragments: Vec<Cell>,
    pub jumbled: bool,
    pub ghost: bool,
    pub moves: u32,
    /// Within reach during play, and earned at the end.
    pub points: Points,
    /// The wrong squares, while the player has them marked.
    #[serde(default)]
    pub wrong: Option<Vec<Cell>>,
}

impl Rating {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Extreme];

    /// Moves allowed beyond one for each square.
    pub const fn allowance(self) -> u32 {
        [4, 8, 14, 24][self as usize]
    }

    pub const fn seconds_per_square(self) -> u32 {
        [10, 12, 14, 16][self as usize]
    }
}

impl Points {
    pub const BEST: Self = Self { finishing: 100, moves: 600, speed: 300 };

    pub const fn total(self) -> u32 {
        self.finishing + self.moves + self.speed
    }
}

crate::worded! { Rating::title:
    Easy => level_fragments_easy,
    Medium => level_fragments_medium,
    Hard => level_fragments_hard,
    Extreme => level_fragments_extreme,
}
