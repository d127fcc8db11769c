//! Pupils by questions, after a live quiz or a lesson.

use serde::{Deserialize, Serialize};

use crate::{Name, ReportId, questions::Mark};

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
    pub question: String,
    pub answer: String,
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
    pub fn right(&self) -> usize {
        self.marks.iter().filter(|&&mark| mark == Mark::Right).count()
    }

    pub fn asked(&self) -> usize {
        self.marks.iter().filter(|&&mark| mark != Mark::NotAsked).count()
    }
}
