//! A question as a teacher writes it.

use std::{collections::HashSet, ops::RangeInclusive};

use serde::{Deserialize, Serialize};
use words::{Message, message};

use super::{Choice, Kind, Question, QuestionId};
use crate::PictureId;

/// How many answers a question may have.
pub const ANSWERS: RangeInclusive<usize> = 2..=6;
pub const LETTERS: [char; 6] = ['A', 'B', 'C', 'D', 'E', 'F'];
/// In characters.
pub const LONGEST_QUESTION: usize = 600;
pub const LONGEST_ANSWER: usize = 300;

/// A question that may be unfinished.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    /// Given by the set that holds it.
    pub id: QuestionId,
    pub question: String,
    /// Blank ones are not asked.
    pub answers: Vec<String>,
    /// An index into `answers`.
    pub right: Option<usize>,
    /// The answers are not shuffled, as for "All of the above".
    pub fixed_order: bool,
    pub picture: Option<PictureId>,
    pub explanation: String,
    pub category: String,
    /// 1 to 5.
    pub difficulty: Option<u8>,
}

impl Draft {
    pub fn is_blank(&self) -> bool {
        self.question.trim().is_empty() && self.offered().next().is_none() && self.picture.is_none()
    }

    /// The answers that are not blank, each with its index.
    pub fn offered(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        self.answers
            .iter()
            .map(|answer| answer.trim())
            .enumerate()
            .filter(|(_, text)| !text.is_empty())
    }

    /// Why it cannot be asked.
    pub fn fault(&self) -> Option<Message> {
        let (count, texts) = (self.offered().count(), self.offered().map(|(_, text)| text));
        let is_longer = |text: &str, limit| text.trim().chars().nth(limit).is_some();
        Some(if self.question.trim().is_empty() {
            message!(import_skip_no_question)
        } else if !ANSWERS.contains(&count) {
            message!(
                question_fault_answers,
                count = count,
                least = *ANSWERS.start(),
                most = *ANSWERS.end()
            )
        } else if is_longer(&self.question, LONGEST_QUESTION)
            || texts.clone().any(|text| is_longer(text, LONGEST_ANSWER))
        {
            message!(import_skip_too_long, question = LONGEST_QUESTION, answer = LONGEST_ANSWER)
        } else if self.right.is_none() {
            message!(import_skip_none_right)
        } else if self.offered().all(|(index, _)| Some(index) != self.right) {
            message!(import_skip_right_is_blank)
        } else if texts.collect::<HashSet<_>>().len() < count {
            message!(import_skip_same_answers)
        } else {
            return None;
        })
    }

    /// `None` if it has a [fault](Self::fault).
    pub fn finished(&self) -> Option<Question> {
        let right = self.right.filter(|_| self.fault().is_none())?;
        let choice = Choice {
            answers: self.offered().map(|(_, text)| text.to_owned()).collect(),
            right: self.offered().filter(|&(index, _)| index < right).count(),
            fixed_order: self.fixed_order,
        };
        Some(Question {
            id: self.id,
            text: self.question.trim().to_owned(),
            kind: Kind::Choice(choice),
            picture: self.picture.clone(),
            explanation: self.explanation.trim().to_owned(),
            category: self.category.trim().to_owned(),
            difficulty: self.difficulty,
        })
    }

    /// Gives each draft that lacks an id, or repeats one, an id of its own. The same drafts always
    /// get the same ones.
    pub fn assign_ids(drafts: &mut [Self]) {
        let mut taken = HashSet::from([QuestionId::default()]);
        for draft in drafts {
            while !taken.insert(draft.id) {
                let texts = [&draft.question].into_iter().chain(&draft.answers).map(String::as_str);
                // With the count, a thousand copies of one question need not try each other's ids.
                let salt = if draft.id == QuestionId::default() { 0 } else { taken.len() };
                draft.id = QuestionId::of(texts.chain([&*draft.id.to_string(), &salt.to_string()]));
            }
        }
    }

    /// Whether any of its texts holds `lower_case`.
    pub fn mentions(&self, lower_case: &str) -> bool {
        let mut texts =
            [&self.question, &self.explanation, &self.category].into_iter().chain(&self.answers);
        lower_case.is_empty() || texts.any(|text| text.to_lowercase().contains(lower_case))
    }
}

impl From<Question> for Draft {
    fn from(question: Question) -> Self {
        let Question {
            id,
            text,
            kind: Kind::Choice(choice),
            picture,
            explanation,
            category,
            difficulty,
        } = question;
        let Choice { answers, right, fixed_order } = choice;
        Self {
            id,
            question: text,
            answers,
            right: Some(right),
            fixed_order,
            picture,
            explanation,
            category,
            difficulty,
        }
    }
}
