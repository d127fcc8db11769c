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

impl Summary {
    pub fn new(title: Message, progress: Message, done: usize, of: usize) -> Self {
        Self { title, progress, percent: Some((done.min(of) * 100 / of.max(1)) as u8) }
    }
}
