//! Unfinished runs, as a start screen lists them. Nothing here shows a board or a question.

use serde::{Deserialize, Serialize};
use words::Message;

use crate::{PictureId, RunId};

/// How many unfinished runs of one game a player keeps.
pub const MOST_RUNS: usize = 50;

/// What is being played, and how far it has got.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub title: Message,
    pub progress: Message,
    /// `None` for a run that has no end.
    pub percent: Option<u8>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShelfEntry {
    pub run: RunId,
    pub summary: Summary,
    pub picture: Option<PictureId>,
    pub seconds: u32,
    pub aided: bool,
    /// It is today's daily puzzle.
    pub is_daily: bool,
    /// Milliseconds since 1970.
    pub played_at: i64,
}

/// Which parts of a board are done, for a race's big screen.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Mosaic {
    pub columns: usize,
    /// Row by row, a `1` for each part that is done and a `0` for the others.
    parts: String,
}

impl Mosaic {
    pub fn new(columns: usize, are_done: impl Iterator<Item = bool>) -> Self {
        Self { columns, parts: are_done.map(|is_done| if is_done { '1' } else { '0' }).collect() }
    }

    pub fn rows(&self) -> usize {
        self.parts.len() / self.columns.max(1)
    }

    /// The column and the row of each part that is not done.
    pub fn gaps(&self) -> impl Iterator<Item = (usize, usize)> {
        let columns = self.columns.max(1);
        self.parts.match_indices('0').map(move |(index, _)| (index % columns, index / columns))
    }
}

impl Summary {
    pub fn new(title: Message, progress: Message, done: usize, of: usize) -> Self {
        Self { title, progress, percent: Some((done.min(of) * 100 / of.max(1)) as u8) }
    }
}
