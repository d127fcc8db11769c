//! The built-in quiz questions, and the importer of teachers' own.
//!
//! A file is [`read`] into [`blocks`], in which questions are [`recognise`]d. [`keys`] decides what
//! the file states to be right, and [`check`] lists what ended up in no question. The [`formats`]
//! of other quiz programs say all that themselves.
//!
//! ```
//! # use custom_puzzle_quiz::Document;
//! let file = "Question;A;B;C;D;Right\nWhich is a fruit?;Leek;Pear;Kale;Yam;B\n";
//! let set = Document::parse(file.as_bytes(), Default::default()).unwrap().read(&Default::default());
//! assert_eq!(set.entries[0].draft.right, Some(1));
//! ```

mod banks;
mod blocks;
mod check;
mod document;
mod export;
mod formats;
mod identity;
mod keys;
mod labels;
mod look;
pub mod names;
mod pictures;
mod question;
mod read;
mod reading;
mod recognise;
mod vocabulary;

use api::questions::QuizError;
pub use banks::{built_in, built_in_for, built_in_translation};
pub use document::Document;
pub use export::{credit_named, to_csv, to_zip};
pub use formats::{every_kind::AnyQuestion, json::service_reply, moodle::to_moodle_xml};
pub use identity::{content_key, id_of, plain_key, short_hash};
pub use question::JsonQuestion;
pub use reading::{Entry, Exported, Reading};

pub const MAX_BYTES: u64 = 20 << 20;
/// For a ZIP file, which may carry pictures.
pub const MAX_ZIP_BYTES: u64 = 200 << 20;
/// With room for titles and headings.
const MAX_ROWS: usize = api::questions::MOST_QUESTIONS + 200;

/// A CSV file for a teacher to start from. The byte-order mark makes spreadsheet programs read it as UTF-8.
pub const TEMPLATE: &str = concat!("\u{feff}", include_str!("template.csv"));

fn unreadable(cause: api::Message) -> QuizError {
    QuizError::Unreadable(cause)
}
