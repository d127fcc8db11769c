use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// Something to say, in no language yet.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    pub(crate) key: Cow<'static, str>,
    pub(crate) values: Vec<(Cow<'static, str>, Value)>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Value {
    /// Chooses plurals.
    Number(i64),
    Text(String),
    Message(Message),
    List(Vec<Message>),
}

/// Whatever has words for a player.
pub trait Worded {
    fn message(&self) -> Message;
}

impl Message {
    #[doc(hidden)]
    pub fn unchecked<const N: usize>(
        key: &'static str,
        values: [(&'static str, Value); N],
    ) -> Self {
        Self { key: key.into(), values: values.map(|(name, value)| (name.into(), value)).into() }
    }

    /// A user's own text, which is the same in every language.
    pub fn text(text: impl Into<String>) -> Self {
        crate::message!(words_text, text = text.into())
    }

    /// A server's or a library's own English, which other languages set off as a quotation.
    pub fn quoted(text: impl Into<String>) -> Self {
        crate::message!(words_quoted, text = text.into())
    }
}

impl Worded for Message {
    fn message(&self) -> Message {
        self.clone()
    }
}

macro_rules! from_numbers {
    ($($type:ty),*) => {$(
        impl From<$type> for Value {
            fn from(number: $type) -> Self {
                Self::Number(i64::try_from(number).unwrap_or(i64::MAX))
            }
        }
    )*};
}
from_numbers!(u8, u16, u32, u64, usize, i32, i64);

macro_rules! from_texts {
    ($($type:ty),*) => {$(
        impl From<$type> for Value {
            fn from(text: $type) -> Self {
                Self::Text(text.into())
            }
        }
    )*};
}
from_texts!(String, &String, &str, char);

impl From<Message> for Value {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<Vec<Message>> for Value {
    fn from(items: Vec<Message>) -> Self {
        Self::List(items)
    }
}
