//! Questions as a teacher writes them, and as they are asked.

use std::{collections::HashSet, ops::RangeInclusive};

use serde::{Deserialize, Serialize};
use words::{Message, message};

use crate::{
    PictureId,
    lesson::Shown,
    millionaire::{Reveal, SetEntry},
};

/// How many answers a question may have.
pub const ANSWERS: RangeInclusive<usize> = 2..=6;
pub const LETTERS: [char; 6] = ['A', 'B', 'C', 'D', 'E', 'F'];
/// In characters.
pub const LONGEST_QUESTION: usize = 600;
pub const LONGEST_ANSWER: usize = 300;
pub use crate::millionaire::MOST_QUESTIONS;
pub const PAGE_ROWS: usize = 50;

/// A question that may be unfinished.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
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

/// A question that can be asked. One with three wrong answers has the JSON of release 1.0.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub question: String,
    pub answer: String,
    pub wrong: Vec<String>,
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

/// What is being edited.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Book {
    Set(String),
    /// The file that is being previewed.
    Import,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edit {
    Rename(String),
    Change(usize, Draft),
    Insert(usize, Draft),
    Remove(usize),
    Move { from: usize, to: usize },
    Undo,
    Redo,
}

/// Which questions to list.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    pub search: String,
    pub faulty_only: bool,
    /// From 0.
    pub page: usize,
    /// The question that is being edited. It is listed whatever the rest says, on its own page.
    pub open: Option<usize>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    pub title: String,
    pub total: usize,
    pub faulty: usize,
    pub page: usize,
    pub pages: usize,
    pub rows: Vec<Listed>,
    pub open: Option<usize>,
    /// Rises whenever a question changes by other means than typing. An edit names the one that it
    /// was made at, so it cannot reach another question than was meant.
    pub epoch: u32,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listed {
    pub index: usize,
    /// Where a file has it.
    pub source: Option<Message>,
    pub draft: Draft,
    /// Why it cannot be asked.
    pub fault: Option<Message>,
}

/// A set on paper.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Worksheet {
    pub title: String,
    pub questions: Vec<(Shown, Reveal)>,
    /// Those beyond [`Worksheet::MOST_QUESTIONS`].
    pub left_out: usize,
}

impl Worksheet {
    pub const MOST_QUESTIONS: usize = 1000;
}

/// The computer's own sets.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Library {
    pub built_in: usize,
    pub sets: Vec<SetEntry>,
    /// They can be restored for [`Library::DAYS_DELETED`] days.
    pub deleted: Vec<SetEntry>,
}

impl Library {
    pub const DAYS_DELETED: u64 = 30;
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
    pub fn card(&self) -> Option<Card> {
        let right = self.right.filter(|_| self.fault().is_none())?;
        let wrong = self.offered().filter(|&(index, _)| index != right);
        let optional = |text: &str| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
        Some(Card {
            question: self.question.trim().to_owned(),
            answer: self.answers[right].trim().to_owned(),
            wrong: wrong.clone().map(|(_, text)| text.to_owned()).collect(),
            difficulty: self.difficulty,
            category: optional(&self.category),
            explanation: optional(&self.explanation),
            fixed_place: self
                .fixed_order
                .then(|| wrong.filter(|&(index, _)| index < right).count()),
            picture: self.picture.clone(),
        })
    }

    /// Whether any of its texts holds `lower_case`.
    pub fn mentions(&self, lower_case: &str) -> bool {
        let mut texts =
            [&self.question, &self.explanation, &self.category].into_iter().chain(&self.answers);
        lower_case.is_empty() || texts.any(|text| text.to_lowercase().contains(lower_case))
    }
}

impl Card {
    /// Identifies the question across saves and versions.
    pub fn key(&self) -> u32 {
        // Many questions about pictures have the same words.
        key([&self.question, &self.answer, self.picture.as_ref().map_or("", PictureId::as_str)])
    }

    pub fn answer_count(&self) -> usize {
        self.wrong.len() + 1
    }

    pub fn is_sound(&self) -> bool {
        ANSWERS.contains(&self.answer_count())
            && self.fixed_place.is_none_or(|place| place <= self.wrong.len())
    }

    /// All answers, with the right one at `place`.
    pub fn answers(&self, place: usize) -> Vec<String> {
        let mut answers = self.wrong.clone();
        answers.insert(place.min(answers.len()), self.answer.clone());
        answers
    }
}

impl From<Card> for Draft {
    fn from(card: Card) -> Self {
        let right = card.fixed_place.unwrap_or(0);
        Self {
            answers: card.answers(right),
            question: card.question,
            right: Some(right),
            fixed_order: card.fixed_place.is_some(),
            picture: card.picture,
            explanation: card.explanation.unwrap_or_default(),
            category: card.category.unwrap_or_default(),
            difficulty: card.difficulty,
        }
    }
}

/// FNV-1a of the texts, one after another.
pub fn key<const N: usize>(texts: [&str; N]) -> u32 {
    let bytes = texts.into_iter().flat_map(str::bytes);
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
