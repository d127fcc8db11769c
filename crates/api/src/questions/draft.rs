//! A question as a teacher writes it.

use std::{collections::HashSet, ops::RangeInclusive};

use serde::{Deserialize, Serialize};
use words::{Message, message};

use super::{Choice, Kind, LETTERS, Question, QuestionId, numbers, spelling::must_keep_order};
use crate::PictureId;

/// How many answers a choice may have.
pub const ANSWERS: RangeInclusive<usize> = 2..=6;

/// In characters.
pub const LONGEST_QUESTION: usize = 600;
pub const LONGEST_ANSWER: usize = 300;
pub const LONGEST_EXPLANATION: usize = 10_000;

/// Names a [`Kind`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum KindName {
    #[default]
    Choice,
    Multi,
    Text,
    Number,
    Order,
    Match,
    Poll,
}

/// A question that may be unfinished. It has the fields of every kind, so that changing its kind
/// loses nothing.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    /// Given by the set that holds it.
    pub id: QuestionId,
    #[serde(skip_serializing_if = "is_default")]
    pub kind: KindName,
    pub question: String,
    /// Those offered, the accepted spellings, the number, the items in their order, or the partners
    /// of `prompts`. Blank ones are not asked.
    pub answers: Vec<String>,
    /// An index into `answers`.
    pub right: Option<usize>,
    /// The same, where several are right.
    #[serde(skip_serializing_if = "is_default")]
    pub ticked: Vec<usize>,
    #[serde(skip_serializing_if = "is_default")]
    pub prompts: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub tolerance: String,
    #[serde(skip_serializing_if = "is_default")]
    pub unit: String,
    #[serde(skip_serializing_if = "is_default")]
    pub part_credit: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub ignores_accents: bool,
    /// The answers are not shuffled, as for "All of the above".
    pub fixed_order: bool,
    /// The signs of formulas and code are read as such. Otherwise they show as they are.
    #[serde(skip_serializing_if = "is_default")]
    pub markup: bool,
    pub picture: Option<PictureId>,
    /// By the index of each answer, as far as any has one.
    #[serde(skip_serializing_if = "is_default")]
    pub answer_pictures: Vec<Option<PictureId>>,
    pub explanation: String,
    pub category: String,
    /// 1 to 5.
    pub difficulty: Option<u8>,
}

/// For leaving a field out of JSON.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl KindName {
    pub const ALL: [Self; 7] =
        [Self::Choice, Self::Multi, Self::Text, Self::Number, Self::Order, Self::Match, Self::Poll];

    /// As files have it.
    pub const fn slug(self) -> &'static str {
        ["choice", "multi", "text", "number", "order", "match", "poll"][self as usize]
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.slug().eq_ignore_ascii_case(slug.trim()))
    }

    /// How many answers it may have.
    pub fn answers(self) -> RangeInclusive<usize> {
        match self {
            Self::Choice => ANSWERS,
            Self::Multi | Self::Order | Self::Match => 2..=LETTERS.len(),
            Self::Text => 1..=LETTERS.len(),
            Self::Number => 1..=1,
            Self::Poll => 0..=LETTERS.len(),
        }
    }
}

impl Draft {
    pub fn is_blank(&self) -> bool {
        self.question.trim().is_empty() && self.offered().next().is_none() && self.picture.is_none()
    }

    /// The answers that are not blank, each with its index.
    pub fn offered(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        let most = if self.kind == KindName::Number { 1 } else { usize::MAX };
        let answers = self.answers.iter().map(|answer| answer.trim()).enumerate().take(most);
        answers.filter(|&(index, text)| !text.is_empty() || self.answer_picture(index).is_some())
    }

    pub fn answer_picture(&self, index: usize) -> Option<&PictureId> {
        self.answer_pictures.get(index)?.as_ref().filter(|_| self.kind == KindName::Choice)
    }

    fn prompt(&self, index: usize) -> &str {
        self.prompts.get(index).map_or("", |prompt| prompt.trim())
    }

    pub fn pictures(&self) -> impl Iterator<Item = &PictureId> {
        self.picture.iter().chain(self.answer_pictures.iter().flatten())
    }

    /// The question's own picture, or else that of an answer.
    pub fn set_picture(&mut self, answer: Option<usize>, picture: Option<PictureId>) {
        match answer {
            None => self.picture = picture,
            Some(index) if index < self.answers.len() => {
                self.answer_pictures.resize(self.answer_pictures.len().max(index + 1), None);
                self.answer_pictures[index] = picture;
                while self.answer_pictures.pop_if(|last| last.is_none()).is_some() {}
            }
            Some(_) => {}
        }
    }

    /// With all that belongs to it.
    pub fn remove_answer(&mut self, index: usize) {
        fn remove<T>(list: &mut Vec<T>, index: usize) {
            if index < list.len() {
                list.remove(index);
            }
        }
        remove(&mut self.answers, index);
        remove(&mut self.prompts, index);
        remove(&mut self.answer_pictures, index);
        let moved = |other: usize| (other != index).then(|| other - usize::from(other > index));
        self.right = self.right.and_then(moved);
        self.ticked = self.ticked.iter().copied().filter_map(moved).collect();
    }

    /// Why it cannot be asked.
    pub fn fault(&self) -> Option<Message> {
        let (count, allowed) = (self.offered().count(), self.kind.answers());
        let is_longer =
            |text: &str, limit| text.len() > limit && text.trim().chars().nth(limit).is_some();
        let mut short_texts = self.answers.iter().chain(&self.prompts).chain([&self.unit]);
        Some(if self.question.trim().is_empty() {
            message!(import_skip_no_question)
        } else if count == 0 && *allowed.start() == 1 {
            message!(import_skip_right_is_blank)
        } else if !allowed.contains(&count) || count == 1 && self.kind == KindName::Poll {
            let least = if self.kind == KindName::Text { 1 } else { 2 };
            message!(question_fault_answers, count = count, least = least, most = *allowed.end())
        } else if is_longer(&self.question, LONGEST_QUESTION)
            || short_texts.any(|text| is_longer(text, LONGEST_ANSWER))
        {
            message!(import_skip_too_long, question = LONGEST_QUESTION, answer = LONGEST_ANSWER)
        } else if is_longer(&self.explanation, LONGEST_EXPLANATION) {
            message!(question_fault_explanation, most = LONGEST_EXPLANATION)
        } else {
            return self.fault_of_its_kind();
        })
    }

    fn fault_of_its_kind(&self) -> Option<Message> {
        let is_offered = |wanted: &usize| self.offered().any(|(index, _)| index == *wanted);
        let repeats = || {
            let mut seen = HashSet::new();
            !self.offered().all(|(index, text)| seen.insert((text, self.answer_picture(index))))
        };
        let prompted = || (0..self.prompts.len()).filter(|&index| !self.prompt(index).is_empty());
        let [number, tolerance] =
            [self.answers.first().map_or("", String::as_str), &self.tolerance];
        Some(match self.kind {
            KindName::Choice if self.right.is_none() => message!(import_skip_none_right),
            KindName::Multi if self.ticked.is_empty() => message!(import_skip_none_right),
            KindName::Choice if !self.right.iter().all(is_offered) => {
                message!(import_skip_right_is_blank)
            }
            KindName::Multi if !self.ticked.iter().all(is_offered) => {
                message!(import_skip_right_is_blank)
            }
            KindName::Choice | KindName::Multi | KindName::Poll if repeats() => {
                message!(import_skip_same_answers)
            }
            KindName::Match
                if prompted().count() < 2 || !prompted().all(|index| is_offered(&index)) =>
            {
                message!(question_fault_pairs)
            }
            KindName::Number => {
                let texts = [number, tolerance].into_iter().filter(|text| !text.trim().is_empty());
                let is_unread = |text: &&str| numbers::read(text, '.').is_none();
                // "1.125" is how a program writes it, and so how files have it.
                let is_unclear = |text: &&str| text.contains(',') && numbers::is_ambiguous(text);
                match (texts.clone().find(is_unread), texts.clone().find(is_unclear)) {
                    (Some(text), _) => message!(question_fault_number, text = text.trim()),
                    (_, unclear) => message!(question_fault_unclear_number, text = unclear?.trim()),
                }
            }
            _ => return None,
        })
    }

    /// `None` if it has a [fault](Self::fault).
    pub fn finished(&self) -> Option<Question> {
        if self.fault().is_some() {
            return None;
        }
        let answers: Vec<_> = self.offered().map(|(_, text)| text.to_owned()).collect();
        let place = |wanted: usize| self.offered().filter(|&(index, _)| index < wanted).count();
        let (fixed_order, part_credit) =
            (self.fixed_order || must_keep_order(&answers), self.part_credit);
        let number = |text: &str| numbers::read(text, '.').unwrap_or(0.0);
        let kind = match self.kind {
            KindName::Choice => {
                let mut pictures: Vec<_> =
                    self.offered().map(|(index, _)| self.answer_picture(index).cloned()).collect();
                if pictures.iter().all(Option::is_none) {
                    pictures = Vec::new();
                }
                Kind::Choice(Choice { answers, right: place(self.right?), fixed_order, pictures })
            }
            KindName::Multi => {
                let right = self
                    .offered()
                    .filter(|(index, _)| self.ticked.contains(index))
                    .map(|(index, _)| place(index))
                    .collect();
                Kind::Several { answers, right, fixed_order, part_credit }
            }
            KindName::Text => {
                Kind::Text { spellings: answers, ignores_accents: self.ignores_accents }
            }
            KindName::Number => Kind::Number {
                value: number(&answers[0]).to_string(),
                tolerance: number(&self.tolerance).abs().to_string(),
                unit: self.unit.trim().to_owned(),
            },
            KindName::Order => Kind::Order { items: answers, part_credit },
            KindName::Match => {
                let (paired, spare): (Vec<_>, Vec<_>) =
                    self.offered().partition(|&(index, _)| !self.prompt(index).is_empty());
                let prompts =
                    paired.iter().map(|&(index, _)| self.prompt(index).to_owned()).collect();
                Kind::Match {
                    prompts,
                    partners: paired
                        .into_iter()
                        .chain(spare)
                        .map(|(_, text)| text.to_owned())
                        .collect(),
                    part_credit,
                }
            }
            KindName::Poll => Kind::Poll { answers },
        };
        Some(Question {
            id: self.id,
            text: self.question.trim().to_owned(),
            kind,
            picture: self.picture.clone(),
            explanation: self.explanation.trim().to_owned(),
            category: self.category.trim().to_owned(),
            difficulty: self.difficulty,
            markup: self.markup,
            language: None,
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

    pub fn texts(&self) -> impl Iterator<Item = &String> {
        [&self.question]
            .into_iter()
            .chain(&self.prompts)
            .chain(&self.answers)
            .chain([&self.explanation, &self.category])
    }

    /// Whether any of its texts holds `lower_case`.
    pub fn mentions(&self, lower_case: &str) -> bool {
        lower_case.is_empty() || self.texts().any(|text| text.to_lowercase().contains(lower_case))
    }
}

impl From<Question> for Draft {
    fn from(question: Question) -> Self {
        let Question { id, text, kind, picture, explanation, category, difficulty, markup, .. } =
            question;
        let part_credit = kind.gives_part_credit();
        let common = Self {
            id,
            question: text,
            part_credit,
            markup,
            picture,
            explanation,
            category,
            difficulty,
            ..Self::default()
        };
        match kind {
            Kind::Choice(Choice { answers, right, fixed_order, pictures }) => Self {
                answers,
                right: Some(right),
                fixed_order,
                answer_pictures: pictures,
                ..common
            },
            Kind::Several { answers, right, fixed_order, .. } => {
                Self { kind: KindName::Multi, answers, ticked: right, fixed_order, ..common }
            }
            Kind::Text { spellings, ignores_accents } => {
                Self { kind: KindName::Text, answers: spellings, ignores_accents, ..common }
            }
            Kind::Number { value, tolerance, unit } => {
                Self { kind: KindName::Number, answers: vec![value], tolerance, unit, ..common }
            }
            Kind::Order { items, .. } => Self { kind: KindName::Order, answers: items, ..common },
            Kind::Match { prompts, partners, .. } => {
                Self { kind: KindName::Match, prompts, answers: partners, ..common }
            }
            Kind::Poll { answers } => Self { kind: KindName::Poll, answers, ..common },
        }
    }
}

crate::worded! { KindName: Choice => kind_choice, Multi => kind_multi, Text => kind_text, Number => kind_number, Order => kind_order, Match => kind_match, Poll => kind_poll, }
