//! Release 1.0's types, files and servers carry some texts as English strings, and must go on doing
//! so.
//!
//! Each is the English of a `released_` message, so it can be recognised and worded in any
//! language.

use std::borrow::Cow;

use crate::{Message, Value};

enum Part {
    Text(&'static str),
    Variable(&'static str),
}

const RELEASED: &[(&str, &[Part])] = include!(concat!(env!("OUT_DIR"), "/released.rs"));

impl Message {
    /// The `released_` message whose English this is. Any other text stays as it is.
    pub fn recognise(english: &str) -> Self {
        let fitting = RELEASED.iter().filter_map(|&(key, parts)| {
            Some(Self { key: key.into(), values: values_in(english, parts)? })
        });
        fitting.min_by_key(|message| message.values.len()).unwrap_or_else(|| Self::text(english))
    }
}

fn values_in(mut text: &str, parts: &[Part]) -> Option<Vec<(Cow<'static, str>, Value)>> {
    let mut values = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        match *part {
            Part::Text(fixed) => text = text.strip_prefix(fixed)?,
            Part::Variable(name) => {
                let end = match parts.get(index + 1) {
                    Some(Part::Text(next)) => text.rfind(next)?,
                    _ => text.len(),
                };
                let value;
                (value, text) = text.split_at(end);
                if name == "number" && value.parse::<u64>().is_err() {
                    return None;
                }
                values.push((name.into(), value.into()));
            }
        }
    }
    text.is_empty().then_some(values)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_released_message_is_recognised_by_its_english() {
        for &(key, parts) in RELEASED {
            let values = parts.iter().filter_map(|part| match *part {
                Part::Variable(name) => Some((name.into(), "12".into())),
                Part::Text(_) => None,
            });
            let message = Message { key: key.into(), values: values.collect() };
            assert_eq!(Message::recognise(&message.to_string()), message);
        }
    }
}
