//! A teacher's classes, and how each has done over a term. None of it leaves the computer.

use serde::{Deserialize, Serialize};
use words::Message;

pub use crate::roll::{Class, Enrolled, Identity, Needs};
use crate::{
    ClassId, PupilId,
    room::{MOST_GUESTS, ReportEntry, Score},
};

pub const MOST_PUPILS: usize = MOST_GUESTS;
/// Of a pupil, a class or a report, in characters.
pub const LONGEST_NAME: usize = 80;
/// So many reports stand side by side on a class's page.
pub const DATES_ON_A_PAGE: usize = 8;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassEntry {
    pub id: ClassId,
    pub name: String,
    pub pupils: usize,
}

/// What was found in a text or a file.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NameList {
    pub names: Vec<String>,
    /// Titles, headings and whatever else was no name.
    pub left_out: Vec<String>,
    /// Each is in `names` once, though it may be two pupils.
    pub repeated: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClassEdit {
    Rename(String),
    /// Those whom it has already are passed over.
    Add(Vec<String>),
    RenamePupil(PupilId, String),
    SetNeeds(PupilId, Needs),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Term {
    pub class: Class,
    /// One page of the class's reports, the oldest first.
    pub sittings: Vec<Sitting>,
    /// How many there are on all pages.
    pub reports: usize,
    /// One for each of the class's pupils.
    pub rows: Vec<TermRow>,
    /// The weakest first.
    pub categories: Vec<Category>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sitting {
    pub entry: ReportEntry,
    /// With a number, if the class has others of its day, title and kind.
    pub kind: Message,
    /// Of the class's pupils who took part, in per cent.
    pub average: Option<u32>,
    /// Those in it who are neither matched to a pupil nor known as visitors.
    pub unsettled: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct TermRow {
    /// One for each sitting.
    pub attendance: Vec<Attendance>,
    /// These are of the whole term, whichever sittings are shown.
    pub average: Option<u32>,
    pub absences: usize,
    /// Their latest results in per cent, the oldest first.
    pub trend: Vec<u32>,
    pub is_slipping: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attendance {
    /// They came into the class later.
    NotListed,
    Absent,
    /// Homework, which is no absence.
    NotHandedIn,
    Took(Score),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Category {
    pub name: String,
    pub percent: u32,
}

/// One pupil's whole term. It names no other.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PupilTerm {
    pub class: String,
    pub pupil: Enrolled,
    pub sittings: Vec<Sitting>,
    pub row: TermRow,
    pub categories: Vec<Category>,
}

impl Attendance {
    pub fn percent(self) -> Option<u32> {
        if let Self::Took(score) = self { score.percent() } else { None }
    }
}
