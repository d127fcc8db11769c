//! What a question offers, what a pupil gives back, and how that is marked.
//!
//! A kind knows its items by their own indexes. The order in which they are shown belongs to the
//! way of asking, so no mark can depend on it.

use serde::{Deserialize, Serialize};

use super::{numbers, spelling};
use crate::PictureId;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Kind {
    Choice(Choice),
    Several {
        answers: Vec<String>,
        right: Vec<usize>,
        fixed_order: bool,
        part_credit: bool,
    },
    Text {
        spellings: Vec<String>,
        ignores_accents: bool,
    },
    /// Both numbers are as Rust writes them.
    Number {
        value: String,
        tolerance: String,
        unit: String,
    },
    /// In the right order.
    Order {
        items: Vec<String>,
        part_credit: bool,
    },
    /// Each prompt's partner has its index. Any further partners belong to none.
    Match {
        prompts: Vec<String>,
        partners: Vec<String>,
        part_credit: bool,
    },
    /// With no answers, pupils type their own.
    Poll {
        answers: Vec<String>,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Choice {
    pub answers: Vec<String>,
    pub right: usize,
    /// The answers are not shuffled, as for "All of the above".
    pub fixed_order: bool,
    /// One for each answer, or none at all.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pictures: Vec<Option<PictureId>>,
}

/// How a pupil responds.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    One,
    Several,
    Text,
    Number { unit: String },
    Arrangement,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Response {
    Choice(usize),
    Several(Vec<usize>),
    /// A number is as Rust writes it, whatever the pupil typed.
    Typed(String),
    /// Every item, from the top.
    Arranged(Vec<usize>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    Right,
    /// So many per cent, from 1 to 99.
    Part(u8),
    Wrong,
    Unanswered,
    /// They came later, or did not get this far.
    NotAsked,
    /// The question is a poll.
    Ungraded,
}

/// One for each item that any kind may have.
pub const LETTERS: [char; 12] = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I', 'J', 'K', 'L'];
/// Of a typed response, in characters.
pub const LONGEST_RESPONSE: usize = 300;

impl Kind {
    /// What a pupil is offered to choose from or to arrange.
    pub fn items(&self) -> &[String] {
        match self {
            Self::Choice(Choice { answers, .. })
            | Self::Several { answers, .. }
            | Self::Poll { answers } => answers,
            Self::Order { items, .. } | Self::Match { partners: items, .. } => items,
            Self::Text { .. } | Self::Number { .. } => &[],
        }
    }

    /// What the items are to be matched with.
    pub fn prompts(&self) -> &[String] {
        if let Self::Match { prompts, .. } = self { prompts } else { &[] }
    }

    pub fn pictures(&self) -> &[Option<PictureId>] {
        if let Self::Choice(choice) = self { &choice.pictures } else { &[] }
    }

    pub fn input(&self) -> Input {
        match self {
            Self::Poll { answers } if answers.is_empty() => Input::Text,
            Self::Choice(_) | Self::Poll { .. } => Input::One,
            Self::Several { .. } => Input::Several,
            Self::Text { .. } => Input::Text,
            Self::Number { unit, .. } => Input::Number { unit: unit.clone() },
            Self::Order { .. } | Self::Match { .. } => Input::Arrangement,
        }
    }

    pub fn is_graded(&self) -> bool {
        !matches!(self, Self::Poll { .. })
    }

    pub fn gives_part_credit(&self) -> bool {
        matches!(
            self,
            Self::Several { part_credit: true, .. }
                | Self::Order { part_credit: true, .. }
                | Self::Match { part_credit: true, .. }
        )
    }

    /// A response that is right. A poll has none.
    pub fn key(&self) -> Option<Response> {
        Some(match self {
            Self::Choice(choice) => Response::Choice(choice.right),
            Self::Several { right, .. } => Response::Several(right.clone()),
            Self::Text { spellings, .. } => Response::Typed(spellings.first()?.clone()),
            Self::Number { value, .. } => Response::Typed(value.clone()),
            Self::Order { .. } | Self::Match { .. } => {
                Response::Arranged((0..self.items().len()).collect())
            }
            Self::Poll { .. } => return None,
        })
    }

    /// Whether a response has the shape that this kind asks for.
    pub fn takes(&self, response: &Response) -> bool {
        let count = self.items().len();
        let are_distinct = |items: &[usize]| {
            items.iter().enumerate().all(|(at, item)| *item < count && !items[..at].contains(item))
        };
        match (self.input(), response) {
            (Input::One, Response::Choice(item)) => *item < count,
            (Input::Several, Response::Several(items)) => !items.is_empty() && are_distinct(items),
            (Input::Text, Response::Typed(text)) => {
                (1..=LONGEST_RESPONSE).contains(&text.trim().chars().count())
            }
            (Input::Number { .. }, Response::Typed(text)) => {
                text.len() <= LONGEST_RESPONSE && numbers::plain(text).is_some()
            }
            (Input::Arrangement, Response::Arranged(items)) => {
                items.len() == count && are_distinct(items)
            }
            _ => false,
        }
    }

    pub fn grade(&self, response: &Response) -> Mark {
        let (earned, of) = match (self, response) {
            (Self::Poll { .. }, _) => return Mark::Ungraded,
            _ if !self.takes(response) => (0, 1),
            // Each wrong tick cancels a right one, or ticking everything would pay.
            (Self::Several { right, .. }, Response::Several(ticked)) => {
                let hits = ticked.iter().filter(|item| right.contains(item)).count();
                (hits.saturating_sub(ticked.len() - hits), right.len())
            }
            (Self::Text { spellings, ignores_accents }, Response::Typed(text)) => {
                let typed = spelling::comparable(text, *ignores_accents);
                (
                    spellings
                        .iter()
                        .any(|accepted| spelling::comparable(accepted, *ignores_accents) == typed)
                        .into(),
                    1,
                )
            }
            (Self::Number { value, tolerance, .. }, Response::Typed(text)) => {
                (numbers::is_within(text, value, tolerance).into(), 1)
            }
            (_, Response::Arranged(arranged)) => {
                let (items, places) = (self.items(), self.judged_places());
                // By their texts, as nobody can tell two equal items apart.
                (
                    (0..places).filter(|&place| items[arranged[place]] == items[place]).count(),
                    places,
                )
            }
            _ => ((Some(response) == self.key().as_ref()).into(), 1),
        };
        match earned {
            _ if earned == of => Mark::Right,
            1.. if self.gives_part_credit() => Mark::Part((earned * 100 / of) as u8),
            _ => Mark::Wrong,
        }
    }

    fn judged_places(&self) -> usize {
        if let Self::Match { prompts, .. } = self { prompts.len() } else { self.items().len() }
    }

    /// A response in the question's own words.
    pub fn spell(&self, response: &Response) -> String {
        let text = |item: &usize| self.items().get(*item).map_or("", String::as_str);
        match (self, response) {
            (_, Response::Choice(item)) => text(item).to_owned(),
            (_, Response::Several(items)) => items.iter().map(text).collect::<Vec<_>>().join("; "),
            (Self::Number { unit, .. }, Response::Typed(number)) => {
                format!("{number} {unit}").trim_end().to_owned()
            }
            (_, Response::Typed(typed)) => typed.trim().to_owned(),
            (Self::Match { prompts, .. }, Response::Arranged(items)) => {
                let pair = |(prompt, item)| format!("{prompt} ↔ {}", text(item));
                prompts.iter().zip(items).map(pair).collect::<Vec<_>>().join("; ")
            }
            (_, Response::Arranged(items)) => {
                items.iter().map(text).collect::<Vec<_>>().join(" → ")
            }
        }
    }

    /// All that is right, in the question's own words. Empty for a poll.
    pub fn answer(&self) -> String {
        match self {
            Self::Text { spellings, .. } => spellings.join(" / "),
            Self::Number { value, tolerance, .. } if tolerance != "0" => {
                self.spell(&Response::Typed(format!("{value} ± {tolerance}")))
            }
            _ => self.key().map(|key| self.spell(&key)).unwrap_or_default(),
        }
    }

    /// Whether one that came from a file can be asked.
    pub fn is_sound(&self) -> bool {
        let count = self.items().len();
        count <= LETTERS.len()
            && self.prompts().len() <= count
            && [0, count].contains(&self.pictures().len())
            && (!self.is_graded() || self.key().is_some_and(|key| self.takes(&key)))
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
        let all =
            |items: &[usize]| items.iter().map(|&item| number(item)).collect::<Option<Vec<_>>>();
        Some(match self {
            Self::Choice(item) => Self::Choice(number(*item)?),
            Self::Several(items) => {
                let mut items = all(items)?;
                items.sort_unstable();
                Self::Several(items)
            }
            Self::Typed(_) => self.clone(),
            Self::Arranged(items) => Self::Arranged(all(items)?),
        })
    }

    /// Whether it chooses this item.
    pub fn has(&self, item: usize) -> bool {
        match self {
            Self::Choice(chosen) => *chosen == item,
            Self::Several(ticked) => ticked.contains(&item),
            _ => false,
        }
    }
}

impl Mark {
    /// Of what a right answer earns.
    pub fn percent(self) -> u32 {
        match self {
            Self::Right => 100,
            Self::Part(percent) => percent.into(),
            _ => 0,
        }
    }

    /// Whether it counts towards a total.
    pub fn is_graded(self) -> bool {
        !matches!(self, Self::NotAsked | Self::Ungraded)
    }

    pub fn is_missed(self) -> bool {
        self.is_graded() && self != Self::Right
    }
}
