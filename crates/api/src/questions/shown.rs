//! A question on a screen or on paper. Items are numbered by their places there.

use serde::{Deserialize, Serialize};

use super::{Input, Mark, Response};
use crate::PictureId;

/// A teacher's text.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Written {
    /// As it was typed.
    pub text: String,
    /// Empty unless it holds a formula or code.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spans: Vec<Span>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Span {
    Text(String),
    Code(String),
    CodeBlock(String),
    /// MathML, in which only known elements and attributes are left.
    Formula(String),
    /// A formula as it was typed, and the part of it that cannot be read.
    Faulty {
        source: String,
        part: String,
    },
}

/// Nothing in it tells the answer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shown {
    pub category: String,
    pub question: Written,
    pub picture: Option<PictureId>,
    pub input: Input,
    pub answers: Vec<Written>,
    /// One for each answer, or none at all.
    pub pictures: Vec<Option<PictureId>>,
    /// What the answers are to be matched with, from the top.
    pub prompts: Vec<Written>,
    /// A tag such as `pt-BR`, where it is known.
    pub language: Option<String>,
}

impl Shown {
    /// Of the answer that has this text.
    pub fn place_of(&self, text: &str) -> Option<usize> {
        self.answers.iter().position(|answer| answer.text == text)
    }
}

/// Sent only once the question is closed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reveal {
    /// A poll has none.
    pub key: Option<Response>,
    /// All that is right, in the question's own words.
    pub answer: Written,
    pub given: Option<Response>,
    pub mark: Mark,
    pub explanation: Written,
}

/// What a class typed, where that was the same.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub text: String,
    pub count: usize,
    pub mark: Mark,
}

/// A set on paper.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Worksheet {
    pub title: String,
    /// Differs whenever the sheet or its key does.
    pub version: String,
    pub questions: Vec<(Shown, Reveal)>,
    /// Those beyond [`Worksheet::MOST_QUESTIONS`].
    pub left_out: usize,
}

impl Reveal {
    /// Closes a question, and tells nothing of it.
    pub fn nothing() -> Self {
        let (answer, explanation) = Default::default();
        Self { key: None, answer, given: None, mark: Mark::NotAsked, explanation }
    }
}

impl Worksheet {
    pub const MOST_QUESTIONS: usize = 1000;
}

impl From<&str> for Written {
    fn from(text: &str) -> Self {
        Self { text: text.to_owned(), spans: Vec::new() }
    }
}
