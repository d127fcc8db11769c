//! Custom Puzzle: turn and place the squares of a photo.

use serde::{Deserialize, Serialize};

use crate::{Cell, Daily, Grid, PictureId, Turn};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
    Master,
    Legend,
}

/// How plainly the goal picture shows in the destination area.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Guide {
    Fainter,
    #[default]
    Normal,
    Stronger,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub guide: Guide,
    pub hide_clock: bool,
    /// All pieces lie upright, on boards of their own. The daily puzzle ignores it.
    #[serde(default)]
    pub no_turning: bool,
}

/// Pieces are named by the square they were cut from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Select(Cell),
    /// Turns the selected piece.
    Turn {
        clockwise: bool,
    },
    Drop {
        piece: Cell,
        slot: Cell,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub cell: Cell,
    /// Where it lies in the starting area.
    pub start: Cell,
    pub turn: Turn,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub picture: PictureId,
    pub level: Level,
    pub options: Options,
    pub daily: Option<Daily>,
    pub loose: Vec<Piece>,
    pub filled: Vec<Cell>,
    pub selected: Option<Cell>,
}

impl Level {
    pub const ALL: [Self; 6] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master, Self::Legend];

    pub fn grid(self) -> Grid {
        Grid::nearest([2, 3, 4, 5, 6, 8][self as usize])
    }

    pub const fn slug(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "master", "legend"][self as usize]
    }
}

crate::worded! { Level::title:
    Easy => level_puzzle_easy,
    Medium => level_puzzle_medium,
    Hard => level_puzzle_hard,
    Expert => level_puzzle_expert,
    Master => level_puzzle_master,
    Legend => level_puzzle_legend,
}
