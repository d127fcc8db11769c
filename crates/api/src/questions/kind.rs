//! What a question offers, what a pupil gives back, and how that is marked.
//!
//! A kind knows its items by their own indexes. The order in which they are shown belongs to the
//! way of asking, so no mark can depend on it.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Kind {
    Choice(Choice),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Choice {
    pub answers: Vec<String>,
    pub right: usize,
    /// The answers are not shuffled, as for "All of the above".
    pub fixed_order: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Response {
    Choice(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    Right,
    Wrong,
    Unanswered,
    /// They came later, or did not get this far.
    NotAsked,
}

impl Kind {
    /// What a pupil is offered.
    pub fn items(&self) -> &[String] {
        match self {
            Self::Choice(choice) => &choice.answers,
        }
    }

    /// A response that is right.
    pub fn key(&self) -> Response {
        match self {
            Self::Choice(choice) => Response::Choice(choice.right),
        }
    }

    pub fn grade(&self, response: &Response) -> Mark {
        if *response == self.key() { Mark::Right } else { Mark::Wrong }
    }

    /// A response in the question's own words.
    pub fn spell(&self, response: &Response) -> String {
        match response {
            Response::Choice(item) => self.items().get(*item).cloned().unwrap_or_default(),
        }
    }

    /// Whether one that came from a file can be asked.
    pub fn is_sound(&self) -> bool {
        match self {
            Self::Choice(Choice { answers, right, .. }) => {
                (2..=6).contains(&answers.len()) && *right < answers.len()
            }
        }
    }
}

impl Choice {
    pub fn wrong(&self) -> impl Iterator<Item = &String> {
        self.answers
            .iter()
            .enumerate()
            .filter(|(index, _)| *index != self.right)
            .map(|(_, text)| text)
    }
}

impl Response {
    /// The same response, with each item's number replaced. `None` if one has no replacement.
    pub fn renumbered(&self, number: impl Fn(usize) -> Option<usize>) -> Option<Self> {
        match self {
            Self::Choice(item) => number(*item).map(Self::Choice),
        }
    }

    pub fn has(&self, item: usize) -> bool {
        *self == Self::Choice(item)
    }
}
