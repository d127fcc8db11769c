//! A pupil's responses as a line of letters and digits, which no chat takes for formatting.
//!
//! ```
//! # use api::{Name, questions::Response};
//! # use custom_puzzle_page::code::{HandIn, find_in};
//! let name = Name::new("Red Fox").unwrap();
//! let done = HandIn { tag: 7, finished_at: 0, name, responses: vec![Response::Choice(2)] };
//! let chat = format!("Here is mine: {} see you!", done.code());
//! assert_eq!(find_in(&chat).collect::<Vec<_>>(), [Ok(done)]);
//! ```

use api::{Name, fingerprint, questions::Response};
use data_encoding::BASE32_NOPAD;
use serde::{Deserialize, Serialize};

/// Its last two characters are not in Base32, so one code never runs on into the next.
const PREFIX: &str = "CP1-";
const CHECK_BYTES: usize = 4;
/// In [`Packed::choices`], for a response that is in [`Packed::others`].
const OTHER: u8 = u8::MAX;
/// Of a damaged code, enough to find it in the text.
const SHOWN: usize = 16;

/// It holds no marks: the teacher's app works those out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HandIn {
    pub tag: u32,
    /// In seconds since 1970. It tells two attempts apart, and says which was first.
    pub finished_at: u64,
    pub name: Name,
    /// One for each question, in the question's own numbers.
    pub responses: Vec<Response>,
}

/// The beginning of a code that cannot be read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Damaged(pub String);

/// A choice takes one byte.
#[derive(Serialize, Deserialize)]
struct Packed {
    name: Name,
    tag: [u8; 4],
    finished_at: u64,
    choices: Vec<u8>,
    others: Vec<Response>,
}

impl HandIn {
    pub fn code(&self) -> String {
        let byte = |response: &Response| match *response {
            Response::Choice(item) => u8::try_from(item).unwrap_or(OTHER),
            _ => OTHER,
        };
        let others = self.responses.iter().filter(|response| byte(response) == OTHER);
        let mut bytes = postcard::to_allocvec(&Packed {
            name: self.name.clone(),
            tag: self.tag.to_be_bytes(),
            finished_at: self.finished_at,
            choices: self.responses.iter().map(byte).collect(),
            others: others.cloned().collect(),
        })
        .expect("it is plain data");
        bytes.extend(&fingerprint(&bytes)[..CHECK_BYTES]);
        PREFIX.to_owned() + &BASE32_NOPAD.encode(&bytes)
    }

    /// A code says itself where it ends, so `letters` may go on with other words.
    fn read(letters: &str) -> Option<Self> {
        let whole_blocks = letters.to_owned() + &"A".repeat(8 - letters.len() % 8);
        let bytes = BASE32_NOPAD.decode(whole_blocks.as_bytes()).ok()?;
        let (packed, rest) = postcard::take_from_bytes(&bytes).ok()?;
        let check = fingerprint(&bytes[..bytes.len() - rest.len()]);
        rest.starts_with(&check[..CHECK_BYTES]).then_some(())?;
        let Packed { name, tag, finished_at, choices, others } = packed;
        let mut others = others.into_iter();
        let response = |byte: u8| match byte {
            OTHER => others.next(),
            item => Some(Response::Choice(item.into())),
        };
        let responses = choices.into_iter().map(response).collect::<Option<_>>()?;
        Some(Self { tag: u32::from_be_bytes(tag), finished_at, name, responses })
    }
}

/// Whether a text has a code, or what is too like one to be anything else.
pub fn is_in(text: &str) -> bool {
    let is_long = |Damaged(start): Damaged| start.len() == PREFIX.len() + SHOWN;
    find_in(text).any(|found| found.map_or_else(is_long, |_| true))
}

/// Every code in a text, in any letter case, and also where a mail has broken or quoted its line.
pub fn find_in(text: &str) -> impl Iterator<Item = Result<HandIn, Damaged>> + use<> {
    let is_a_break = |c: char| c.is_whitespace() || ">=\u{ad}\u{200b}".contains(c);
    let plain = text.replace(['‐', '‑', '–'], "-").to_ascii_uppercase();
    let read = |after: &str| {
        let letters = after.chars().filter(|&c| !is_a_break(c));
        let letters: String = letters.take_while(|c| matches!(c, 'A'..='Z' | '2'..='7')).collect();
        let start = after.chars().take_while(char::is_ascii_alphanumeric).take(SHOWN);
        HandIn::read(&letters).ok_or_else(|| Damaged(PREFIX.chars().chain(start).collect()))
    };
    plain.split(PREFIX).skip(1).map(read).collect::<Vec<_>>().into_iter()
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};

    use super::*;

    fn hand_ins() -> impl Strategy<Value = HandIn> {
        let response = prop_oneof![
            (0..300_usize).prop_map(Response::Choice),
            vec(0..12_usize, 0..6).prop_map(Response::Several),
            ".{0,20}".prop_map(Response::Typed),
            vec(0..12_usize, 0..12).prop_map(Response::Arranged),
        ];
        let made = |(tag, finished_at, name, responses): (_, _, String, _)| HandIn {
            tag,
            finished_at,
            name: Name::new(&name).unwrap(),
            responses,
        };
        (any::<u32>(), any::<u64>(), "[a-zé漢<=]{1,24}", vec(response, 0..20)).prop_map(made)
    }

    proptest! {
        #[test]
        fn codes_are_found_in_whatever_text_a_chat_or_a_mail_puts_around_them(
            all in vec((hand_ins(), "[^1]{0,30}"), 0..4), width in 20..80_usize,
        ) {
            let wrapped = |code: String| {
                let lines = code.as_bytes().chunks(width).map(String::from_utf8_lossy);
                lines.collect::<Vec<_>>().join("\r\n> ").to_lowercase()
            };
            let text: String = all.iter().map(|(one, after)| wrapped(one.code()) + after).collect();
            let wanted: Vec<_> = all.into_iter().map(|(one, _)| Ok(one)).collect();
            prop_assert_eq!(find_in(&text).collect::<Vec<_>>(), wanted);
        }

        #[test]
        fn a_changed_or_shortened_code_is_never_taken_for_another(
            one in hand_ins(), at: prop::sample::Index, typo in "[A-Z0-9]?",
        ) {
            let code = one.code();
            let at = PREFIX.len() + at.index(code.len() - PREFIX.len());
            for text in [format!("{}{typo}{}", &code[..at], &code[at + 1..]), code[..at].into()] {
                let found: Vec<_> = find_in(&text).collect();
                prop_assert!(found.len() == 1 && found[0].as_ref().map_or(true, |it| *it == one));
            }
        }
    }

    #[test]
    fn twenty_choices_fit_a_line() {
        let (name, responses) = (Name::new("Red Fox").unwrap(), vec![Response::Choice(3); 20]);
        let done = HandIn { tag: 0x1234_5678, finished_at: 1_800_000_000, name, responses };
        assert_eq!(done.code().len(), 73);
    }
}
