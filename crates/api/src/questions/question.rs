use std::{collections::HashSet, fmt, num::ParseIntError};

use serde::{Deserialize, Serialize};

use super::Kind;
use crate::{PictureId, fingerprint};

/// A question that can be asked.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub id: QuestionId,
    pub text: String,
    pub kind: Kind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<PictureId>,
    pub explanation: String,
    pub category: String,
    /// 1 to 5.
    pub difficulty: Option<u8>,
    /// The signs of formulas and code are read as such.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub markup: bool,
    /// A tag such as `pt-BR`, where it is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

/// It stays through every edit. It is written as hex, as a page's numbers have only 53 bits.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct QuestionId(pub u64);

impl Question {
    pub fn pictures(&self) -> impl Iterator<Item = &PictureId> {
        self.picture.iter().chain(self.kind.pictures().iter().flatten())
    }

    /// Without those that repeat an earlier one in text, answers and picture.
    pub fn distinct(questions: &[Self]) -> Vec<&Self> {
        let mut seen = HashSet::new();
        let is_new = |question: &'_ &Self| {
            let mut items: Vec<_> = question.kind.items().to_vec();
            items.sort();
            seen.insert((
                question.text.clone(),
                question.kind.answer(),
                items,
                question.pictures().cloned().collect::<Vec<_>>(),
            ))
        };
        questions.iter().filter(is_new).collect()
    }
}

impl QuestionId {
    /// For a question that nobody has edited, so that it has one id on every computer.
    pub fn of<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        let hash = fingerprint(texts.into_iter().collect::<Vec<_>>().join("\0").as_bytes());
        Self((u128::from_be_bytes(hash) >> 64) as u64)
    }
}

impl fmt::Display for QuestionId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

impl From<QuestionId> for String {
    fn from(id: QuestionId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for QuestionId {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}
