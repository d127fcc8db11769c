//! The built-in quiz questions, and readers for teachers' own sets.
//!
//! ```
//! let file = "Question;A;B;C;D;Right\nWhich is a fruit?;Leek;Pear;Kale;Yam;B\n";
//! let set = custom_puzzle_quiz::Document::parse(file.as_bytes()).unwrap().read(None);
//! assert_eq!(set.questions[0].answer, "Pear");
//! ```

mod archive;
mod cells;
mod document;
mod export;
mod gift;
mod guess;
mod headings;
mod html;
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
mod workbook;
mod xml;

use std::sync::LazyLock;

use api::{millionaire::QuizError, questions::Card};
pub use document::Document;
pub use export::{Exported, to_csv, to_zip};
pub use json::{OPEN_TRIVIA_CREDIT, service_reply};
pub use question::Question;
pub use reading::{Entry, Reading};

pub const MAX_BYTES: u64 = 20 << 20;
/// For a ZIP file, which may carry pictures.
pub const MAX_ZIP_BYTES: u64 = 200 << 20;
/// With room for titles and headings.
const MAX_ROWS: usize = api::questions::MOST_QUESTIONS + 200;

pub const BUILT_IN_CREDIT: &str = api::english!(released_credit_built_in_questions);

/// A CSV file for a teacher to start from. The byte-order mark makes spreadsheet programs read it as UTF-8.
pub const TEMPLATE: &str = concat!("\u{feff}", include_str!("template.csv"));

pub fn built_in() -> &'static [Question] {
    macro_rules! files {
        ($($name:literal)*) => { [$(include_str!(concat!("../questions/", $name, ".json"))),*] };
    }
    static QUESTIONS: LazyLock<Vec<Question>> = LazyLock::new(|| {
        files!("arts" "food" "geography" "history" "human-body" "literature" "music" "nature" "numbers" "science" "space" "sport")
            .iter()
            .flat_map(|file| serde_json::from_str::<Vec<Question>>(file).expect("the built-in questions are tested"))
            .collect()
    });
    &QUESTIONS
}

pub fn built_in_cards() -> &'static [Card] {
    static CARDS: LazyLock<Vec<Card>> =
        LazyLock::new(|| built_in().iter().cloned().map(Card::from).collect());
    &CARDS
}

fn unreadable(cause: api::Message) -> QuizError {
    QuizError::Unreadable(cause.to_string())
}
