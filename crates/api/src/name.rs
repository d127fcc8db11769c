use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use words::{Value, message};

/// A player's name: 1 to 24 characters of any script, trimmed.
///
/// ```
/// # use custom_puzzle_api::Name;
/// assert_eq!(Name::new("  Zoë ").unwrap().as_str(), "Zoë");
/// assert!(Name::new("   ").is_err());
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum NameError {
    Empty,
    TooLong,
    Control,
}

impl Name {
    pub const MAX_CHARACTERS: usize = 24;
    /// One visible character can be many code points; this is what the server's column holds.
    const MAX_CODE_POINTS: usize = 255;

    /// Composed, so that one name has one spelling however it was typed.
    pub fn new(text: &str) -> Result<Self, NameError> {
        let name = Self::as_stored(&text.trim().nfc().collect::<String>())?;
        if name.is_visible() { Ok(name) } else { Err(NameError::Empty) }
    }

    /// A name from a file or a server, which need be neither composed nor visible.
    pub fn as_stored(text: &str) -> Result<Self, NameError> {
        let text = text.trim();
        if text.is_empty() {
            Err(NameError::Empty)
        } else if text.chars().nth(Self::MAX_CODE_POINTS).is_some()
            || text.graphemes(true).count() > Self::MAX_CHARACTERS
        {
            Err(NameError::TooLong)
        } else if text.chars().any(char::is_control) {
            Err(NameError::Control)
        } else {
            Ok(Self(text.to_owned()))
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_visible(&self) -> bool {
        !self.0.chars().all(is_invisible)
    }

    /// Whether two spellings mean one person: letter case and composition do not count.
    pub fn same_as(&self, other: &Self) -> bool {
        self.0.to_lowercase().nfc().eq(other.0.to_lowercase().nfc())
    }

    /// Whether they would look alike on a screen.
    pub fn looks_like(&self, other: &Self) -> bool {
        let seen = |name: &Self| {
            name.0.to_lowercase().nfkc().filter(|&c| !is_invisible(c)).collect::<String>()
        };
        seen(self) == seen(other)
    }

    /// As much of a longer name as fits.
    pub fn shortened(text: &str) -> Result<Self, NameError> {
        Self::new(&text.trim().graphemes(true).take(Self::MAX_CHARACTERS).collect::<String>())
    }

    /// The spellings that an account of this name may be stored under, its own first.
    pub fn spellings(&self) -> Vec<String> {
        let mut spellings = vec![self.0.clone(), self.0.nfc().collect(), self.0.nfd().collect()];
        spellings.dedup();
        spellings
    }
}

/// White space, the blank Braille cell, and what Unicode calls default ignorable.
fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || matches!(u32::from(character),
            0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5 | 0x180b..=0x180f
            | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x2800 | 0x3164
            | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfff8 | 0x1bca0..=0x1bca3
            | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff)
}

impl From<&Name> for Value {
    fn from(name: &Name) -> Self {
        if name.is_visible() { name.as_str().into() } else { message!(player_unnamed).into() }
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        Self::as_stored(&text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

crate::worded! { NameError:
    Empty => error_name_empty,
    TooLong => error_name_too_long,
    Control => error_name_control,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_is_counted_as_a_reader_counts_it() {
        for character in ["a", "漢", "e\u{301}", "👨‍👩‍👧‍👦", "ש"] {
            assert!(Name::new(&character.repeat(24)).is_ok(), "{character}");
            assert_eq!(Name::new(&character.repeat(25)), Err(NameError::TooLong));
        }
        assert_eq!(Name::new(&format!("e{}", "\u{301}".repeat(300))), Err(NameError::TooLong));
    }

    #[test]
    fn a_name_is_one_name_composed_or_not() {
        assert_eq!(Name::new("Zoe\u{308}"), Name::new("Zoë"));
        assert!(Name::as_stored("ZOE\u{308}").unwrap().same_as(&Name::new("zoë").unwrap()));
    }

    #[test]
    fn invisible_names_are_refused_but_still_open() {
        for blank in ["\u{3164}", "\u{2800}", "\u{ffa0}\u{fe0f}", "\u{115f} \u{e0041}"] {
            assert_eq!(Name::new(blank), Err(NameError::Empty));
            assert_eq!(Name::try_from(blank.to_owned()).unwrap().as_str(), blank);
        }
    }

    #[test]
    fn blank_and_control_names_are_refused() {
        assert_eq!(Name::new(" \u{200b}\u{a0}"), Err(NameError::Empty));
        assert_eq!(Name::new("a\u{1b}[31m"), Err(NameError::Control));
    }
}
