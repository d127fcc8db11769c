//! What a file leaves open about its right answers.

use serde::{Deserialize, Serialize};
use words::{Message, message};

use crate::ids::plain_ids;

plain_ids! {
    /// Names one way of telling the right answers, as `--key` takes it.
    KeyName
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyDoubt {
    pub cause: Message,
    pub choices: Vec<KeyChoice>,
    pub is_settled: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyChoice {
    pub name: KeyName,
    pub title: Message,
    /// A few questions, each with what this choice marks as right.
    pub marks: Vec<(String, String)>,
}

impl KeyDoubt {
    /// The choices, a line each.
    pub fn console_notes(&self) -> impl Iterator<Item = Message> {
        self.choices.iter().map(|KeyChoice { name, title, marks }| {
            let marks: Vec<_> = marks.iter().map(|(_, answer)| Message::text(answer)).collect();
            message!(console_key_choice, name = name.as_str(), title = title.clone(), marks = marks)
        })
    }
}
