//! The languages that a page can be in: one for each folder of `locales`, and two made-up ones that
//! show what a real one would break.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "&'static str")]
pub enum Language {
    #[default]
    English,
    /// English made longer and accented, so that a text left in the code or cut off stands out.
    Accented,
    /// The same in Hebrew letters, which run from right to left.
    Mirrored,
    Translated(&'static Translation),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Translation {
    tag: &'static str,
    name: &'static str,
    is_right_to_left: bool,
}

pub(crate) const TRANSLATIONS: &[Translation] =
    include!(concat!(env!("OUT_DIR"), "/translations.rs"));

type Transform = fn(&str) -> Cow<'_, str>;

impl Language {
    /// Those that a player can choose.
    pub fn offered() -> impl Iterator<Item = Self> + Clone {
        [Self::English].into_iter().chain(TRANSLATIONS.iter().map(Self::Translated))
    }

    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Accented => "en-XA",
            Self::Mirrored => "ar-XB",
            Self::Translated(translation) => translation.tag,
        }
    }

    /// In the language itself.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Translated(translation) => translation.name,
            _ => "English",
        }
    }

    /// Takes a tag as systems write it, and makes do with another region's variety.
    ///
    /// ```
    /// use custom_puzzle_words::Language;
    /// assert_eq!(Language::from_tag("pt_PT.UTF-8").map(Language::tag), Some("pt-BR"));
    /// assert_eq!(Language::from_tag("ar").map(Language::tag), Some("ar"));
    /// assert_eq!(Language::from_tag("tlh"), None);
    /// ```
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.trim().split(['.', '@']).next()?.replace('_', "-");
        let primary = |tag: &str| tag.split('-').next().map(str::to_ascii_lowercase);
        let mut all = Self::offered().chain([Self::Accented, Self::Mirrored]);
        all.find(|language| language.tag().eq_ignore_ascii_case(&tag))
            .or_else(|| Self::offered().find(|language| primary(language.tag()) == primary(&tag)))
    }

    /// The first of somebody's preferences that there is, or else English.
    pub fn first_of(tags: impl IntoIterator<Item = String>) -> Self {
        tags.into_iter().find_map(|tag| Self::from_tag(&tag)).unwrap_or_default()
    }

    /// Where its catalogue lies in `locales`.
    pub const fn folder(self) -> &'static str {
        match self {
            Self::English | Self::Accented | Self::Mirrored => "en",
            Self::Translated(translation) => translation.tag,
        }
    }

    pub const fn is_right_to_left(self) -> bool {
        matches!(
            self,
            Self::Mirrored | Self::Translated(Translation { is_right_to_left: true, .. })
        )
    }

    pub(crate) fn disguise(self) -> Option<Transform> {
        match self {
            Self::English | Self::Translated(_) => None,
            Self::Accented => Some(|text| respell(text, "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýž")),
            Self::Mirrored => Some(|text| respell(text, "אבכדעפגהיזקלמנופקרסטובושיז")),
        }
    }
}

impl From<String> for Language {
    fn from(tag: String) -> Self {
        Self::first_of([tag])
    }
}

impl From<Language> for &str {
    fn from(language: Language) -> Self {
        language.tag()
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
