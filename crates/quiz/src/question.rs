//! The app's own JSON form of a choice, in which the built-in ones are written.

use api::{
    PictureId,
    questions::{Choice, Kind, Question},
};
use serde::{Deserialize, Serialize};

use crate::identity::id_of;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct JsonQuestion {
    pub question: String,
    pub answer: String,
    pub wrong: Vec<String>,
    /// 1 to 5.
    pub difficulty: Option<u8>,
    pub category: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub explanation: Option<String>,
    /// How many of `wrong` stand before `answer`, where the order is fixed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fixed_place: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<PictureId>,
}

impl From<JsonQuestion> for Question {
    fn from(json: JsonQuestion) -> Self {
        let (mut answers, right) = (json.wrong, json.fixed_place.unwrap_or(0));
        let right = right.min(answers.len());
        answers.insert(right, json.answer);
        let question = Self {
            id: Default::default(),
            text: json.question,
            kind: Kind::Choice(Choice {
                answers,
                right,
                fixed_order: json.fixed_place.is_some(),
                pictures: Vec::new(),
            }),
            markup: false,
            language: None,
            picture: json.picture,
            explanation: json.explanation.unwrap_or_default(),
            category: json.category.unwrap_or_default(),
            difficulty: json.difficulty,
        };
        Self { id: id_of(&question), ..question }
    }
}

impl JsonQuestion {
    /// `None` for a question of another kind.
    pub fn of(question: Question) -> Option<Self> {
        let Kind::Choice(choice) = question.kind else { return None };
        let optional = |text: String| Some(text).filter(|text| !text.is_empty());
        Some(Self {
            question: question.text,
            answer: choice.answers[choice.right].clone(),
            wrong: choice.wrong().cloned().collect(),
            difficulty: question.difficulty,
            category: optional(question.category),
            explanation: optional(question.explanation),
            fixed_place: choice.fixed_order.then_some(choice.right),
            picture: question.picture,
        })
    }
}
