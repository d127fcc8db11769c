//! The built-in quiz questions, and readers for teachers' own sets.
//!
//! ```
//! let file = "Question;A;B;C;D;Right\nWhich is a fruit?;Leek;Pear;Kale;Yam;B\n";
//! let set = custom_puzzle_quiz::Document::parse(file.as_bytes()).unwrap().read(None);
//! assert_eq!(set.entries[0].draft.right, Some(1));
//! ```

mod archive;
mod banks;
mod cells;
mod document;
mod every_kind;
mod export;
mod gift;
mod guess;
mod headings;
mod html;
mod identity;
mod json;
mod key;
mod labels;
mod look;
mod moodle;
mod question;
mod reading;
mod sheet;
mod tables;
mod text;
mod typed;
mod word;
mod word_list;
mod workbook;
mod xml;

use api::questions::QuizError;
pub use banks::{built_in, built_in_for, built_in_translation};
pub use document::Document;
pub use every_kind::AnyQuestion;
pub use export::{Exported, to_csv, to_zip};
pub use identity::{content_key, id_of, plain_key, short_hash};
pub use json::service_reply;
pub use moodle::to_moodle_xml;
pub use question::JsonQuestion;
pub use reading::{Entry, Reading};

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
