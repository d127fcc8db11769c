//! A teacher's file while it is previewed.

use serde::{Deserialize, Serialize};
use words::{Message, Worded, message};

pub use crate::questions::{KeyChoice, KeyDoubt, KeyName};
use crate::questions::{KindName, SetEntry};

/// What a spreadsheet's column holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Ignored,
    Question,
    /// One of the answers offered.
    Answer,
    /// The right answer's letter, number or text, or else the answer itself beside the wrong ones.
    Right,
    Difficulty,
    Category,
    Explanation,
}

/// What a person has said about a file. The default says nothing.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    /// Empty unless it is a spreadsheet.
    pub roles: Vec<Role>,
    pub key: Option<KeyName>,
    /// For a list of two columns.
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

/// Where a file has something.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Place {
    /// Empty unless the file has questions on several sheets.
    pub sheet: String,
    pub unit: Unit,
    /// From 1.
    pub at: usize,
    /// The question's, as its author numbered it.
    pub number: Option<usize>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Unit {
    Row,
    Line,
    /// The file shows no rows or lines, so its questions are counted.
    #[default]
    Question,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skipped {
    pub place: Place,
    pub why: Message,
}

/// A part of a file that is in no question.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unused {
    pub what: Message,
    pub text: String,
}

/// What was read from a teacher's file, before it is kept.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preview {
    pub title: String,
    pub layout: Layout,
    /// For each column, its heading and a first value.
    pub columns: Vec<(String, String)>,
    pub key_doubt: Option<KeyDoubt>,
    pub usable: usize,
    /// Those that repeat no earlier one.
    pub distinct: usize,
    /// How many questions cannot be asked as they are.
    pub faulty: usize,
    /// How many of those the set would not hold.
    pub left_out: usize,
    /// The first of the faulty ones.
    pub skipped: Vec<Skipped>,
    pub unused: Vec<Unused>,
    /// How many more parts are unused than are listed.
    pub more_unused: usize,
    /// A set that came from the same file, or has the same questions.
    pub earlier: Option<SetEntry>,
    pub concerns: Vec<Message>,
    /// The title of another file, which would throw this one's corrections away.
    pub waiting: Option<String>,
}

impl Layout {
    /// Only answers can have several columns, so any other role leaves the one that had it. Where an
    /// answer becomes the right one, the two change places.
    pub fn with(mut self, column: usize, role: Role) -> Self {
        self.roles.resize(self.roles.len().max(column + 1), Role::Ignored);
        let left = if (self.roles[column], role) == (Role::Answer, Role::Right) {
            Role::Answer
        } else {
            Role::Ignored
        };
        for other in self.roles.iter_mut().filter(|other| role != Role::Answer && **other == role) {
            *other = left;
        }
        self.roles[column] = role;
        Self { key: self.key.filter(|_| role != Role::Right), ..self }
    }
}

impl Place {
    pub fn new(unit: Unit, at: usize) -> Self {
        Self { unit, at, ..Self::default() }
    }
}

impl Worded for Place {
    fn message(&self) -> Message {
        let Self { sheet, unit, at, number } = self;
        let within = match unit {
            Unit::Row if sheet.is_empty() => message!(import_row, row = *at),
            Unit::Row => message!(import_sheet_row, sheet = sheet, row = *at),
            Unit::Line => message!(import_line, line = *at),
            Unit::Question => return message!(import_question, number = number.unwrap_or(*at)),
        };
        match number {
            Some(number) => message!(import_question_at, number = *number, place = within),
            None => within,
        }
    }
}

impl Skipped {
    pub fn console_note(&self) -> Message {
        let Place { sheet, unit, at, number } = &self.place;
        let within = match unit {
            Unit::Row if sheet.is_empty() => message!(console_row, row = *at),
            Unit::Row => message!(console_sheet_row, sheet = sheet, row = *at),
            Unit::Line => message!(console_row, row = *at),
            Unit::Question => message!(console_question, number = number.unwrap_or(*at)),
        };
        let place = match number.filter(|_| *unit != Unit::Question) {
            Some(number) => message!(console_question_at, number = number, place = within),
            None => within,
        };
        message!(console_skipped, place = place, reason = self.why.clone())
    }
}
