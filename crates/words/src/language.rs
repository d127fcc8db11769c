//! The languages that a page can be in, with two made-up ones that show what a real one would
//! break.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    /// English made longer and accented, so that a text left in the code or cut off stands out.
    #[serde(rename = "en-XA")]
    Accented,
    /// The same in Hebrew letters, which run from right to left.
    #[serde(rename = "ar-XB")]
    Mirrored,
}

type Transform = fn(&str) -> Cow<'_, str>;

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Accented, Self::Mirrored];

    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Accented => "en-XA",
            Self::Mirrored => "ar-XB",
        }
    }

    /// Takes `en_XA` as well, as systems write it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.trim().replace('_', "-");
        Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(&tag))
    }

    /// Where its catalogue lies in `locales`.
    pub const fn folder(self) -> &'static str {
        match self {
            Self::English | Self::Accented | Self::Mirrored => "en",
        }
    }

    pub const fn is_right_to_left(self) -> bool {
        matches!(self, Self::Mirrored)
    }

    pub(crate) fn disguise(self) -> Option<Transform> {
        match self {
            Self::English => None,
            Self::Accented => Some(|text| respell(text, "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýž")),
            Self::Mirrored => Some(|text| respell(text, "אבכדעפגהיזקלמנופקרסטובושיז")),
        }
    }
}

/// Swaps each letter outside `<markup>` for its twin in `alphabet`, and doubles the vowels.
fn respell<'a>(text: &'a str, alphabet: &str) -> Cow<'a, str> {
    let mut respelt = String::new();
    let mut in_markup = false;
    for character in text.chars() {
        in_markup = character == '<' || (in_markup && character != '>');
        let small = character.to_ascii_lowercase();
        let twin = ('a'..='z').zip(alphabet.chars()).find(|pair| pair.0 == small && !in_markup);
        let Some((_, twin)) = twin else {
            respelt.push(character);
            continue;
        };
        let twin = twin.to_uppercase().next().filter(|_| character != small).unwrap_or(twin);
        respelt.extend(std::iter::repeat_n(twin, if "aeiou".contains(small) { 2 } else { 1 }));
    }
    respelt.into()
}
