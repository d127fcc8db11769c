//! A lesson: any number of questions, with no ladder and no knock-out. It is played on
//! Millionaire's screen, and is not ranked.

use serde::{Deserialize, Serialize};

use crate::{PictureId, millionaire::Reveal};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// `None` for all of the set.
    pub count: Option<u32>,
    pub shuffled: bool,
    /// For each question. `None` for no clock.
    pub seconds: Option<u16>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// Counted from 0.
    Answer(usize),
    Next,
}

/// A question on the screen. Nothing in it tells the answer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shown {
    pub category: String,
    pub question: String,
    pub picture: Option<PictureId>,
    pub answers: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// The set's id, unless it is the built-in one.
    pub set: Option<String>,
    pub credit: String,
    pub options: Options,
    pub shown: Shown,
    pub reveal: Option<Reveal>,
    pub seconds_left: Option<u32>,
    /// The missed questions are being asked again.
    pub is_review: bool,
    /// From 0, among the `round` questions of the lesson or of its review.
    pub step: usize,
    pub round: usize,
    pub total: usize,
    pub right_at_first: usize,
    pub right_in_review: usize,
}
