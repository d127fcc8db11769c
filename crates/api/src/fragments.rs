//! Fragments: swap the squares of a picture back into place.

use serde::{Deserialize, Serialize};

use words::{Message, message};

use crate::{
    About, Cell, Grid, Order, PackId, PictureId, Subject, Takes,
    contest::short_code,
    packs::{Limits, Rating},
};

pub const ABOUT: About<Spec> = About {
    title: || message!(game_fragments),
    takes: Takes::PhotoOrPack,
    races: || {
        let race =
            |grid: Grid| (message!(fragments_squares, count = grid.count()), Spec::Photo(grid));
        (3..=Grid::MAX_SIDE).map(Grid::nearest).map(race).collect()
    },
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spec {
    Gallery(PictureId),
    Pack(PackId),
    /// The photo in the image area.
    Photo(Grid),
    /// The same, jumbled already, from 2 × 2 up, with no limits and no ranking.
    Easy(Grid),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Contest {
    pub subject: Subject,
    pub squares: usize,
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
    pub title: Message,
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
    pub wrong: Option<Vec<Cell>>,
}

impl Points {
    pub const BEST: Self = Self { finishing: 100, moves: 600, speed: 300 };

    pub const fn total(self) -> u32 {
        self.finishing + self.moves + self.speed
    }
}

impl crate::Contest for Contest {
    fn key(&self) -> String {
        format!("{}/{}", self.subject, self.squares)
    }

    fn from_key(key: &str) -> Option<Self> {
        let (subject, squares) = key.rsplit_once('/')?;
        Some(Self { subject: Subject::from_key(subject)?, squares: squares.parse().ok()? })
    }

    fn title(&self, name: &str) -> Message {
        let squares = self.squares;
        match &self.subject {
            Subject::Own(picture) => {
                message!(board_own_photo, code = short_code(picture.as_str()), squares = squares)
            }
            Subject::Published(hash) => message!(
                board_fragments,
                title = Subject::published_title(hash, name),
                squares = squares
            ),
        }
    }

    fn order(&self) -> Order {
        Order::HighestScore
    }

    fn photo(&self) -> Option<&PictureId> {
        self.subject.photo()
    }
}
