//! The built-in quiz questions, and readers for teachers' own sets.
//!
//! ```
//! let file = "Question;A;B;C;D;Right\nWhich is a fruit?;Leek;Pear;Kale;Yam;B\n";
//! let set = custom_puzzle_quiz::Document::parse(file.as_bytes()).unwrap().read(None);
//! assert_eq!(set.questions[0].answer, "Pear");
//! ```

mod aiken;
mod cells;
mod document;
mod guess;
mod headings;
mod json;
mod key;
mod question;
mod reading;
mod sheet;
mod table;
mod text;

use std::sync::LazyLock;

pub use document::Document;
pub use json::{OPEN_TRIVIA_CREDIT, service_reply};
pub use question::Question;
pub use reading::Reading;

pub const MAX_BYTES: u64 = 20 << 20;
const MAX_ROWS: usize = 50_000;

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
