use api::{
    Message,
    millionaire::{Layout, Skipped},
};

use crate::Question;

/// What was found in a file.
#[derive(Debug, Clone, Default)]
pub struct Reading {
    pub questions: Vec<Question>,
    pub skipped: Vec<Skipped>,
    /// Spreadsheets only: how the columns were understood.
    pub layout: Option<Layout>,
    /// Spreadsheets only: each column's heading and first value.
    pub columns: Vec<(String, String)>,
    /// Guesses that a person should check.
    pub concerns: Vec<Message>,
    /// The English of `concerns`.
    pub doubts: Vec<String>,
    /// Whose questions they are, where the form tells.
    pub credit: Option<&'static str>,
}

impl Reading {
    pub(crate) fn add(&mut self, row: usize, question: Result<Question, Message>) {
        match question {
            Ok(question) => self.questions.push(question),
            Err(why) => self.skipped.push(Skipped { row, reason: why.to_string(), why }),
        }
    }

    pub(crate) fn has_too_many_rows(&self) -> bool {
        self.questions.len() + self.skipped.len() > crate::MAX_ROWS
    }
}
