use std::fmt::Debug;

use api::millionaire::{Layout, QuizError, Skipped};
use quiz::{Document, Question, Reading};

typed! {
    quiz::MAX_BYTES: u64;
    quiz::BUILT_IN_CREDIT: &str;
    quiz::OPEN_TRIVIA_CREDIT: &str;
    quiz::TEMPLATE: &str;
    quiz::built_in: fn() -> &'static [Question];
    quiz::service_reply: fn(&str) -> Result<Reading, QuizError>;
    Document::parse: fn(&[u8]) -> Result<Document, QuizError>;
    Document::read: fn(&Document, Option<Layout>) -> Reading;
    Question::key: fn(&Question) -> u32;
}

fields! {
    Question {
        question: String, answer: String, wrong: [String; 3], difficulty: Option<u8>,
        category: Option<String>, explanation: Option<String>
    }
    Reading {
        questions: Vec<Question>, skipped: Vec<Skipped>, layout: Option<Layout>,
        columns: Vec<(String, String)>, doubts: Vec<String>, credit: Option<&'static str>
    }
}

data! { Question }
traits! { Debug, Clone, Default => Reading; }
