//! A lesson: any number of questions, with no ladder and no knock-out. It is played on
//! Millionaire's screen, and is not ranked.

use serde::{Deserialize, Serialize};

use crate::{
    SetId,
    questions::{Credit, Response, Reveal, Selection, Shown},
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spec {
    /// `None` for the built-in questions.
    pub set: Option<SetId>,
    pub selection: Selection,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Answer(Response),
    Next,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// Deals another like it.
    pub spec: Spec,
    pub credit: Credit,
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
