//! Questions as a teacher writes them, and as they are asked.

mod draft;
mod editing;
mod error;
mod kind;
mod origin;
mod question;
mod shown;

pub use draft::{ANSWERS, Draft, LETTERS, LONGEST_ANSWER, LONGEST_QUESTION};
pub use editing::{Edit, Editing, Filter, Library, Listed, PAGE_ROWS, Page, SetEntry};
pub use error::QuizError;
pub use kind::{Choice, Kind, Mark, Response};
pub use origin::{ContentKey, Credit, Origin, Selection};
pub use question::{Question, QuestionId};
pub use shown::{Reveal, Shown, Worksheet};

/// In one set.
pub const MOST_QUESTIONS: usize = 50_000;
/// A smaller set plays a shorter ladder.
pub const FULL_SET: usize = 15;
