//! Right answers that are set apart by a sign, or by their look.

use api::{Message, message};

use super::{Key, Posed};
use crate::{look::Feature, vocabulary::says_right};

const TICKS: [char; 5] = ['✓', '✔', '✅', '☑', '\u{fe0f}'];
const CROSSES: [char; 5] = ['✗', '✘', '❌', '✖', '\u{fe0f}'];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mark {
    Star,
    /// Apart, as an answer of a file with stars before them may end in one.
    StarAfter,
    Plus,
    Arrow,
    /// Of an answer's text.
    Look(Feature),
    /// Of the letter before it.
    LabelLook(Feature),
}

impl Mark {
    pub fn all() -> impl Iterator<Item = Self> {
        let looks =
            [Self::Look, Self::LabelLook].into_iter().flat_map(|mark| Feature::ALL.map(mark));
        [Self::Star, Self::StarAfter, Self::Plus, Self::Arrow].into_iter().chain(looks)
    }

    pub fn is_look(self) -> bool {
        matches!(self, Self::Look(_) | Self::LabelLook(_))
    }

    pub fn name(self) -> (String, Message) {
        let looked = |feature| match feature {
            Feature::Bold => ("bold", message!(import_key_bold)),
            Feature::Fill => ("fill", message!(import_key_fill)),
            Feature::Underline => ("underline", message!(import_key_underline)),
            Feature::Colour => ("colour", message!(import_key_colour)),
            Feature::Italic => ("italic", message!(import_key_italic)),
        };
        let (name, title) = match self {
            Self::Star => ("star", message!(import_key_sign, sign = '*')),
            Self::StarAfter => ("star-after", message!(import_key_sign, sign = '*')),
            Self::Plus => ("plus", message!(import_key_sign, sign = '+')),
            Self::Arrow => ("arrow", message!(import_key_sign, sign = '←')),
            Self::Look(feature) => looked(feature),
            Self::LabelLook(feature) => {
                return (format!("{}-letter", looked(feature).0), looked(feature).1);
            }
        };
        (name.to_owned(), title)
    }

    /// The answer without this sign, if it has it. "C++" and "+5" have none.
    pub fn strip(self, answer: &str) -> Option<&str> {
        let answer = answer.trim();
        let signs: &[char] = match self {
            Self::Star | Self::StarAfter => &['*', '＊'],
            Self::Plus => &['+'],
            Self::Arrow => &['←', '⬅', '→', '<', '-', '=', '>', '\u{fe0f}'],
            _ => return None,
        };
        let (after, before) = (answer.trim_start_matches(signs), answer.trim_end_matches(signs));
        let is_sign = |rest: &str, sign: &str| {
            !rest.is_empty()
                && !sign.is_empty()
                && (self != Self::Arrow
                    || sign.contains(['←', '⬅', '→'])
                    || sign.len() > 1 && sign.contains(['<', '>']) && sign != "<=" && sign != ">=")
        };
        let leads = self != Self::StarAfter
            && is_sign(after, &answer[..answer.len() - after.len()])
            && (self == Self::Star || !after.starts_with(char::is_numeric));
        let is_around = !before.ends_with(' ') && after.len() == before.len();
        let trails = is_sign(before, &answer[before.len()..])
            && match self {
                Self::Star => is_around,
                Self::StarAfter => after.len() == answer.len(),
                _ => before.ends_with(' '),
            };
        let bracketed = || {
            answer
                .strip_suffix(')')?
                .trim_end_matches(signs)
                .strip_suffix('(')
                .filter(|_| !answer.ends_with("()") && self != Self::Star)
        };
        match (leads, trails) {
            (true, true) => Some(after.trim_end_matches(signs)),
            (true, _) => Some(after),
            (_, true) => Some(before),
            _ => bracketed(),
        }
        .filter(|text| !text.is_empty())
    }

    /// The answers that have it, unless all do.
    pub fn key(self, posed: &Posed) -> Key {
        let answers = &posed.entry.draft.answers;
        let offered = || (0..answers.len()).filter(|&index| !answers[index].is_empty());
        let value = |index: usize| match self {
            Self::Look(feature) => {
                posed.looks.get(index).map_or(0, |looks| looks.text.get(feature))
            }
            Self::LabelLook(feature) => {
                posed.looks.get(index).map_or(0, |looks| looks.label.get(feature))
            }
            sign => sign.strip(&answers[index]).is_some().into(),
        };
        if self.is_look() && posed.looks.is_empty() {
            return Key::default();
        }
        // Where all have a colour, the one that differs is meant.
        let is_odd =
            |index: usize| offered().filter(|&other| value(other) == value(index)).count() == 1;
        let key: Key = match offered().any(|index| value(index) == 0) {
            true => offered().filter(|&index| value(index) != 0).collect(),
            false => offered().filter(|&index| is_odd(index)).collect(),
        };
        if key.len() < offered().count() { key } else { Key::default() }
    }
}

/// The answer without a tick or a "(correct)", which mean nothing else.
pub fn ticked(answer: &str) -> Option<&str> {
    let answer = answer.trim();
    let (mut text, mut is_ticked) = (answer, answer.contains(&TICKS[..4]));
    text = text.trim_matches(|c: char| is_ticked && (TICKS.contains(&c) || c == ' '));
    let remark =
        text.strip_suffix([')', ']', '）']).and_then(|text| text.rsplit_once(['(', '[', '（']));
    if let Some((before, _)) =
        remark.filter(|(_, word)| says_right(word) || word.starts_with(&TICKS[..4]))
    {
        (text, is_ticked) =
            (before.trim_end_matches(|c: char| TICKS.contains(&c) || c == ' '), true);
    }
    (is_ticked && text.len() < answer.len() && !text.is_empty()).then_some(text)
}

pub fn take_ticks(posed: &mut Posed) {
    let answers = &mut posed.entry.draft.answers;
    let key: Key = (0..answers.len()).filter(|&index| ticked(&answers[index]).is_some()).collect();
    if !key.is_empty()
        && key.len() < answers.len()
        && !posed.is_final
        && (posed.given.is_empty() || posed.given == key)
    {
        for answer in answers {
            *answer = ticked(answer).unwrap_or(uncrossed(answer)).to_owned();
        }
        posed.given = key;
    }
}

/// Beside a ticked answer, the others may be crossed.
fn uncrossed(answer: &str) -> &str {
    Some(answer.trim().trim_matches(CROSSES)).filter(|text| !text.is_empty()).unwrap_or(answer)
}
