//! Where questions come from, and which of them are asked.

use serde::{Deserialize, Serialize};
use words::{Message, Worded, message};

use crate::{SetId, ids::plain_ids};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// `None` for the built-in questions, and for a file that is in no set.
    pub set: Option<SetId>,
    /// Empty for the built-in questions.
    pub title: String,
    pub credit: Credit,
    pub content: ContentKey,
}

plain_ids! {
    /// The same for the same questions, so that a class that imports one file shares one ranking.
    ContentKey
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Credit {
    #[default]
    Nobody,
    BuiltIn,
    OpenTrivia,
    TriviaApi,
    Given(String),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Selection {
    /// `None` for all of the set.
    pub count: Option<u32>,
    pub shuffled: bool,
    /// For each question. `None` for no clock.
    pub seconds: Option<u16>,
}

impl ContentKey {
    pub fn built_in() -> Self {
        Self("built-in".to_owned())
    }
}

impl Origin {
    pub fn built_in() -> Self {
        Self {
            set: None,
            title: String::new(),
            credit: Credit::BuiltIn,
            content: ContentKey::built_in(),
        }
    }
}

impl Worded for Origin {
    fn message(&self) -> Message {
        if self.title.is_empty() {
            message!(board_built_in_questions)
        } else {
            Message::text(&self.title)
        }
    }
}

impl Worded for Credit {
    fn message(&self) -> Message {
        match self {
            Self::Nobody => Message::text(""),
            Self::BuiltIn => message!(credit_built_in_questions),
            Self::OpenTrivia => message!(credit_open_trivia),
            Self::TriviaApi => message!(credit_trivia_api),
            Self::Given(text) => Message::text(text),
        }
    }
}
