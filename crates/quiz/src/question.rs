use api::questions::{self, Card};
use serde::{Deserialize, Serialize};

/// A [`Card`] with four answers and no picture, as release 1.0 knew them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub question: String,
    pub answer: String,
    pub wrong: [String; 3],
    /// 1 to 5.
    pub difficulty: Option<u8>,
    pub category: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub explanation: Option<String>,
}

impl Question {
    /// Identifies the question across saves and versions.
    pub fn key(&self) -> u32 {
        questions::key([&self.question, &self.answer])
    }

    pub(crate) fn of(card: Card) -> Option<Self> {
        let Card { question, answer, wrong, difficulty, category, explanation, .. } = card;
        Some(Self {
            question,
            answer,
            wrong: wrong.try_into().ok()?,
            difficulty,
            category,
            explanation,
        })
    }
}

impl From<Question> for Card {
    fn from(question: Question) -> Self {
        let Question { question, answer, wrong, difficulty, category, explanation } = question;
        let wrong = wrong.into();
        Self {
            question,
            answer,
            wrong,
            difficulty,
            category,
            explanation,
            fixed_place: None,
            picture: None,
        }
    }
}
