//! Custom Puzzle: turn and place the squares of a photo.

use serde::{Deserialize, Serialize};

use words::{Message, Worded, message};

use crate::{About, Cell, Grid, PictureId, Takes, Turn};

pub const ABOUT: About<Spec> = About {
    title: || message!(game_puzzle),
    takes: Takes::Jpg,
    races: || {
        let race = |level: Level| {
            let pieces = message!(puzzle_pieces, count = level.grid().count());
            let label = message!(widgets_detail, title = level.message(), progress = pieces);
            (label, Spec::Photo(level, Options::default()))
        };
        Level::ALL.map(race).into()
    },
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spec {
    Photo(Level, Options),
    Daily(Options),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Contest {
    pub level: Level,
    pub no_turning: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    /// All pieces lie upright, in rankings of their own. The daily puzzle ignores it.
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

impl crate::Contest for Contest {
    fn key(&self) -> String {
        format!("{}{}", self.level.grid().count(), if self.no_turning { "-upright" } else { "" })
    }

    fn from_key(key: &str) -> Option<Self> {
        let mut all = Level::ALL
            .into_iter()
            .flat_map(|level| [false, true].map(|no_turning| Self { level, no_turning }));
        all.find(|contest| contest.key() == key)
    }

    fn title(&self, _: &str) -> Message {
        let level = self.level.message();
        if self.no_turning { message!(board_no_turning, level = level) } else { level }
    }
}

crate::worded! { Level:
    Easy => level_puzzle_easy,
    Medium => level_puzzle_medium,
    Hard => level_puzzle_hard,
    Expert => level_puzzle_expert,
    Master => level_puzzle_master,
    Legend => level_puzzle_legend,
}
