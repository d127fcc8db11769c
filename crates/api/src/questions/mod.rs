//! Questions as a teacher writes them, and as they are asked.

mod draft;
mod editing;
mod error;
mod key_doubt;
mod kind;
pub mod numbers;
mod origin;
mod question;
mod shown;
pub mod spelling;

pub use draft::{
    ANSWERS, Draft, KindName, LONGEST_ANSWER, LONGEST_EXPLANATION, LONGEST_QUESTION, is_default,
};
pub use editing::{Edit, Editing, Filter, Library, Listed, PAGE_ROWS, Page, SetEntry};
pub use error::QuizError;
pub use key_doubt::{KeyChoice, KeyDoubt, KeyName};
pub use kind::{Choice, Input, Kind, LETTERS, LONGEST_RESPONSE, Mark, Response};
pub use origin::{ContentKey, Credit, Origin, Selection};
pub use question::{Question, QuestionId};
pub use shown::{Reveal, Shown, Span, Tally, Worksheet, Written};

/// In one set.
pub const MOST_QUESTIONS: usize = 50_000;
/// A smaller set plays a shorter ladder.
pub const FULL_SET: usize = 15;
