//! Pupils by questions, after a live quiz or a lesson.

use serde::{Deserialize, Serialize};

use crate::{
    Name, ReportId,
    questions::{Mark, Written},
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub entry: ReportEntry,
    /// The hardest first. Void ones, and those that nobody reached, are left out.
    pub questions: Vec<ReportedQuestion>,
    pub pupils: Vec<Pupil>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReportEntry {
    pub id: ReportId,
    /// Empty for the built-in questions.
    pub title: String,
    /// Milliseconds since 1970.
    pub played_at: i64,
    pub pupils: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReportedQuestion {
    /// In the order of asking, from 1.
    pub number: usize,
    pub question: Written,
    pub answer: Written,
    /// A poll, which is in no total.
    #[serde(default)]
    pub is_poll: bool,
    pub right: usize,
    pub asked: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pupil {
    pub name: Name,
    /// One for each of the report's questions.
    pub marks: Vec<Mark>,
    /// What they gave to each, in the question's own words, where that is known.
    pub responses: Vec<Option<String>>,
}

impl Pupil {
    /// In hundredths of a question, as some earn a part.
    pub fn credit(&self) -> u32 {
        self.marks.iter().map(|mark| mark.percent()).sum()
    }

    pub fn asked(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_graded()).count()
    }
}
