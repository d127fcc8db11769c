//! A question on a screen or on paper. Items are numbered by their places there.

use serde::{Deserialize, Serialize};

use super::{Mark, Response};
use crate::PictureId;

/// Nothing in it tells the answer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shown {
    pub category: String,
    pub question: String,
    pub picture: Option<PictureId>,
    pub answers: Vec<String>,
}

/// Sent only once the question is closed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reveal {
    pub key: Response,
    pub given: Option<Response>,
    pub mark: Mark,
    pub explanation: String,
}

/// A set on paper.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Worksheet {
    pub title: String,
    pub questions: Vec<(Shown, Reveal)>,
    /// Those beyond [`Worksheet::MOST_QUESTIONS`].
    pub left_out: usize,
}

impl Worksheet {
    pub const MOST_QUESTIONS: usize = 1000;
}
