//! A teacher's file while it is previewed.

use serde::{Deserialize, Serialize};
use words::{Message, message};

use crate::questions::{KindName, SetEntry};

/// What a spreadsheet's column holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Ignored,
    Question,
    /// One of the answers offered. With only three of these, `Right` holds the fourth.
    Answer,
    /// The right answer: its letter, its number or its text.
    Right,
    Difficulty,
    Category,
    Explanation,
    /// Like `Right`, where a number is the right answer's place among those offered.
    RightPlace,
    /// Like `Right`, where the cell is the answer itself, whether or not it is among those offered.
    RightText,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    pub roles: Vec<Role>,
    /// A right answer given as a number counts from 0.
    pub from_zero: bool,
    /// For a list of two columns, which has no `roles`.
    pub words: Option<WordList>,
}

/// What is made of a list of words and their meanings.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordList {
    /// Text, a choice or a match.
    pub kind: KindName,
    /// The second column is asked, and the first answers it.
    pub is_reversed: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skipped {
    /// As the user's editor numbers it: row, line or array item.
    pub row: usize,
    /// Empty unless the file has questions on several sheets.
    pub sheet: String,
    pub why: Message,
}

/// What was read from a teacher's file, before it is kept.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preview {
    pub title: String,
    /// Spreadsheets only.
    pub layout: Option<Layout>,
    /// For each column, its heading and a first value.
    pub columns: Vec<(String, String)>,
    pub usable: usize,
    /// Those that repeat no earlier one.
    pub distinct: usize,

    /// How many rows cannot be asked as they are.
    pub faulty: usize,
    /// The first hundred of those.
    pub skipped: Vec<Skipped>,
    /// A set that came from the same file, or has the same questions.
    pub earlier: Option<SetEntry>,
    /// Guesses that the teacher should check.
    pub concerns: Vec<Message>,
}

impl Skipped {
    pub fn console_note(&self) -> Message {
        let Self { row, sheet, why } = self.clone();
        match &*sheet {
            "" => message!(console_skipped_row, row = row, reason = why),
            sheet => message!(console_skipped_sheet_row, sheet = sheet, row = row, reason = why),
        }
    }
}
