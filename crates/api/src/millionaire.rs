//! Millionaire: fifteen questions up a ladder of prizes.

use serde::{Deserialize, Serialize};
use words::{Message, Worded, message};

use crate::PictureId;

/// In one set.
pub const MOST_QUESTIONS: usize = 50_000;

/// The prize of each step, in euros.
pub const LADDER: [u32; 15] = [
    500, 1_000, 2_000, 3_000, 5_000, 7_500, 10_000, 15_000, 25_000, 50_000, 75_000, 150_000,
    250_000, 500_000, 1_000_000,
];

pub const SECONDS_PER_QUESTION: u32 = 30;

/// A smaller set never reaches the first milestone, so it cannot score.
pub const FEWEST_RANKED: usize = 5;

/// What a run is worth once it has passed `step` (counted from 0), if that is a milestone.
pub const fn milestone_points(step: usize) -> Option<u32> {
    match step {
        4 => Some(50),
        9 => Some(500),
        14 => Some(1000),
        _ => None,
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Ranked,
    /// Untimed and unranked.
    Practice,
    /// Practice with only the easiest questions.
    Junior,
    /// See [`lesson`](crate::lesson).
    Lesson,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lifeline {
    FiftyFifty,
    Audience,
    Friend,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// One of the answers, counted from 0.
    Answer(usize),
    Use(Lifeline),
    /// Cuts the confirmation of a right answer short.
    Next,
    /// Goes on from a milestone.
    Continue,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Asking,
    Confirmed,
    Milestone,
    Wrong,
    TimedOut,
    Won,
}

/// Sent only once the player has answered.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reveal {
    pub right: usize,
    pub chosen: Option<usize>,
    pub explanation: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub mode: Mode,
    /// The custom set in play, by its id.
    pub set: Option<String>,
    pub credit: String,
    pub stage: Stage,
    pub step: usize,
    /// Fewer than 15 with a small custom set.
    pub steps: usize,
    pub score: u32,
    pub category: String,
    pub question: String,
    pub picture: Option<PictureId>,
    /// All answers. `None` where 50:50 removed one.
    pub choices: Vec<Option<String>>,
    /// The first four of `choices`.
    pub answers: [Option<String>; 4],
    pub seconds_left: Option<u32>,
    pub used: Vec<Lifeline>,
    /// In per cent, for each of `choices`.
    pub votes: Option<Vec<u8>>,
    /// The first four of `votes`.
    pub audience: Option<[u8; 4]>,
    pub friend_says: Option<Vec<Message>>,
    /// `friend_says` in English.
    pub friend: Option<Vec<String>>,
    pub reveal: Option<Reveal>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetEntry {
    pub id: String,
    pub title: String,
    pub credit: String,
    /// The different ones that can be asked.
    pub questions: usize,
    pub unfinished: usize,
    /// The key of the board that it is played on now.
    pub board: String,
}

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
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skipped {
    /// As the user's editor numbers it: row, line or array item.
    pub row: usize,
    /// Empty unless the file has questions on several sheets.
    pub sheet: String,
    pub why: Message,
    /// `why` in English.
    pub reason: String,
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
    /// The first questions, each with its right answer.
    pub sample: Vec<(String, String)>,
    /// How many rows cannot be asked as they are.
    pub faulty: usize,
    /// The first hundred of those.
    pub skipped: Vec<Skipped>,
    /// A set that came from the same file, or has the same questions.
    pub earlier: Option<SetEntry>,
    /// Guesses that the teacher should check.
    pub concerns: Vec<Message>,
    /// `concerns` in English.
    pub doubts: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum QuizError {
    Empty,
    TooLarge,
    Unreadable(Message),
    NoQuestions,
    ServiceDown,
    RateLimited,
    Exhausted,
    ServiceRefused(u32),
    /// Its pictures would make a file that cannot be imported. The limit is in megabytes.
    TooManyPictures(u32),
    SetFull,
    QuestionTooLong,
}

impl Worded for QuizError {
    fn message(&self) -> Message {
        match self {
            Self::Empty => message!(error_quiz_empty),
            Self::TooLarge => message!(error_quiz_too_large),
            Self::Unreadable(cause) => {
                message!(error_quiz_unreadable, cause = cause.clone())
            }
            Self::NoQuestions => message!(error_quiz_no_questions),
            Self::ServiceDown => message!(error_quiz_service_down),
            Self::RateLimited => message!(error_quiz_rate_limited),
            Self::Exhausted => message!(error_quiz_exhausted),
            Self::ServiceRefused(code) => message!(error_quiz_service_refused, code = *code),
            Self::TooManyPictures(limit) => message!(error_quiz_too_many_pictures, limit = *limit),
            Self::QuestionTooLong => message!(error_quiz_question_too_long),
            Self::SetFull => message!(error_quiz_set_full, most = MOST_QUESTIONS),
        }
    }
}

crate::worded! { Mode::title:
    Ranked => mode_ranked,
    Practice => mode_practice,
    Junior => mode_junior,
    Lesson => mode_lesson,
}

impl Skipped {
    pub fn console_note(&self) -> Message {
        let Self { row, sheet, reason, .. } = self.clone();
        match &*sheet {
            "" => message!(console_skipped_row, row = row, reason = reason),
            sheet => message!(console_skipped_sheet_row, sheet = sheet, row = row, reason = reason),
        }
    }
}
