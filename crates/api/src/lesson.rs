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
    /// Only the questions that the player missed before, and that are due again.
    pub is_practice: bool,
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
    /// Without polls.
    pub total: usize,
    /// In hundredths of a question, as some earn a part.
    pub credit_at_first: u32,
    pub right_at_first: usize,
    pub right_in_review: usize,
}
