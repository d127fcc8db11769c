//! The letters and numbers that people put before questions and answers.

use api::questions::{numbers::plain_digit, spelling::narrow};

use crate::vocabulary::is_question_word;

/// A letter may stand in two, at different places.
const ALPHABETS: [&str; 19] = [
    "abcdefghijklmnopqrstuvwxyz",
    "абвгдежзиклмнопрстуфхцчшщ",
    "αβγδεζηθικλμ",
    "أبجدهوزح",
    "أبتثجحخد",
    "ابجدهوزح",
    "אבגדהוזח",
    "कखगघङच",
    "अबसदय",
    "কখগঘঙচ",
    "กขคงจฉ",
    "アイウエオカキク",
    "あいうえおかきく",
    "イロハニホヘ",
    "ㄱㄴㄷㄹㅁㅂ",
    "가나다라마바",
    "甲乙丙丁戊己",
    "აბგდევ",
    CIRCLED,
];
const CIRCLED: &str = "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳";
/// Cyrillic and Greek letters, each with the Latin one that it looks like.
const LOOK_ALIKES: [(char, char); 7] =
    [('а', 'a'), ('в', 'b'), ('с', 'c'), ('е', 'e'), ('α', 'a'), ('β', 'b'), ('ε', 'e')];
/// Russian exams number their questions А1, А2 and so on.
const CYRILLIC_A: &str = "\u{410}";
const KEYCAP: &str = "\u{fe0f}\u{20e3}";
const ROMAN: [&str; 12] =
    ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Label {
    /// In lower case.
    Letter(char),
    Number(usize),
    Roman(usize),
}

/// A label as it was typed before a text.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Labelled<'a> {
    pub label: Label,
    /// The sign after it, or a space.
    pub sign: char,
    pub is_capital: bool,
    pub text: &'a str,
}

impl Label {
    /// From "B", "b)", "(2)" or "iv", with nothing else.
    pub fn alone(text: &str) -> Option<Self> {
        let text = text
            .trim_matches(|c: char| c.is_whitespace() || "()[].:*\"'«»（）【】．。、ـ".contains(c));
        if text.len() > 12 {
            return None;
        }
        let text: String = text.chars().map(narrow).flat_map(char::to_lowercase).collect();
        let letter = text.parse::<char>().ok();
        if let Some(place) =
            letter.and_then(|letter| CIRCLED.chars().position(|known| known == letter))
        {
            return Some(Self::Number(place + 1));
        }
        let is_lettered = |letter: &char| {
            letter.is_ascii_alphabetic()
                || ALPHABETS.iter().any(|alphabet| alphabet.contains(*letter))
        };
        let roman = || Some(Self::Roman(ROMAN.iter().position(|known| *known == text)? + 1));
        letter
            .filter(is_lettered)
            .map(Self::Letter)
            .or_else(|| whole_number(&text).map(Self::Number))
            .or_else(roman)
    }

    /// From 0, in its own alphabet.
    pub fn place(self) -> Option<usize> {
        self.places().next()
    }

    fn places(self) -> impl Iterator<Item = usize> {
        let (letter, counted) = match self {
            Self::Letter(letter @ 'a'..='z') => (None, Some(usize::from(letter as u8 - b'a'))),
            Self::Letter(letter) => (Some(letter), None),
            Self::Number(number) | Self::Roman(number) => (None, number.checked_sub(1)),
        };
        let alphabets = ALPHABETS.iter().take_while(move |_| letter.is_some());
        counted.into_iter().chain(
            alphabets.filter_map(move |alphabet| {
                alphabet.chars().position(|known| Some(known) == letter)
            }),
        )
    }

    pub fn can_be(self, place: usize) -> bool {
        self.places().any(|own| own == place) || self.by_look().place() == Some(place)
    }

    pub fn by_look(self) -> Self {
        LOOK_ALIKES
            .iter()
            .find(|pair| self == Self::Letter(pair.0))
            .map_or(self, |pair| Self::Letter(pair.1))
    }

    pub fn is_latin(self) -> bool {
        matches!(self, Self::Letter('a'..='z'))
    }

    /// With i, v and x taken as numerals.
    pub fn as_roman(self) -> Self {
        match self {
            Self::Letter('i') => Self::Roman(1),
            Self::Letter('v') => Self::Roman(5),
            Self::Letter('x') => Self::Roman(10),
            other => other,
        }
    }
}

/// What a word processor shows for `number`, in the series that begins as `first` does.
pub fn ordinal(first: &str, number: usize) -> String {
    let (small, place) = (first.to_lowercase(), number.saturating_sub(1));
    let lettered = || {
        let letters: Vec<_> = ALPHABETS
            .iter()
            .find(|alphabet| !small.is_empty() && alphabet.starts_with(&small))?
            .chars()
            .collect();
        Some(letters[place % letters.len()].to_string().repeat((place / letters.len() + 1).min(9)))
    };
    let text = if small == "i" {
        ROMAN.get(place).map(|numeral| (*numeral).to_owned())
    } else {
        lettered()
    };
    text.map_or_else(
        || number.to_string(),
        |text| if small == first { text } else { text.to_uppercase() },
    )
}

/// "b) Paris", "(2) Paris", "B - Paris", "② Paris" or "B Paris".
pub fn labelled(line: &str) -> Option<Labelled<'_>> {
    let line = line.trim_start().trim_start_matches(['(', '（', '[']);
    let first = line.chars().next()?;
    let is_circled = CIRCLED.contains(first);
    let length = if is_circled {
        first.len_utf8()
    } else {
        line.char_indices().take(5).find(|(_, c)| !c.is_alphanumeric())?.0
    };
    let (name, rest) = line.split_at(length);
    let label = Label::alone(name)?;
    let is_counted = matches!(label, Label::Number(_));
    let signed = || {
        let mut characters = rest.trim_start_matches(' ').chars();
        let (sign, text) = (narrow(characters.next()?), characters.as_str());
        let is_sign = match sign {
            ')' | ']' | '、' => true,
            // Not "2.5" or "a.m.".
            '.' => {
                !(is_counted && text.starts_with(char::is_numeric)
                    || text.get(1..2) == Some(".") && text.starts_with(char::is_alphabetic))
            }
            ':' | '-' | '–' | '/' => {
                !text.starts_with(|c: char| !c.is_whitespace())
                    || !is_counted
                        && sign != '/'
                        && rest.starts_with(sign)
                        && !text.starts_with(char::is_lowercase)
            }
            _ => false,
        };
        // "a.)" and "a.-" have two.
        let text = if sign == '.' {
            text.strip_prefix(')').or(text.strip_prefix("- ")).unwrap_or(text)
        } else {
            text
        };
        is_sign.then_some((sign, text))
    };
    let spaced = || {
        rest.starts_with(char::is_whitespace)
            .then_some((if rest.starts_with('\t') { '\t' } else { ' ' }, rest))
    };
    let (sign, text) = if is_circled {
        ('①', signed().map_or(rest, |found| found.1))
    } else {
        signed().or_else(spaced)?
    };
    Some(Labelled { label, sign, is_capital: first.is_uppercase(), text: text.trim_start() })
}

/// With a sign that shows it to be a label.
pub fn signed(line: &str) -> Option<Labelled<'_>> {
    labelled(line).filter(|found| found.sign != ' ')
}

/// "7. Why?", "Q7) Why?", "2.7. Why?" or "Question 7: Why?", as its number and the rest.
pub fn numbered(question: &str) -> Option<(usize, &str)> {
    let digits_at = question.char_indices().take(20).find(|(_, c)| is_digit(*c))?.0;
    let word =
        question[..digits_at].trim_matches(|c: char| c.is_whitespace() || "#№.:([（_".contains(c));
    let is_worded = ["q", "Q", "第", "問", CYRILLIC_A].contains(&word)
        || is_question_word(word)
        || word.is_empty() && question.contains('№');
    if !is_worded && !word.is_empty() {
        return None;
    }
    let rest = question[digits_at..].trim_start_matches(is_digit);
    let number = whole_number(&question[digits_at..question.len() - rest.len()])?;
    if let Some(text) = rest.strip_prefix(KEYCAP) {
        return Some((number, text.trim_start()));
    }
    let rest = rest.trim_start_matches(['题', '題', '問']);
    let text = match rest
        .trim_start_matches(' ')
        .strip_prefix(['.', ')', ']', ':', '、', '．', '）', '：', '-', '–', '/', '\t'])
    {
        Some(text) if rest.starts_with('.') && text.starts_with(is_digit) => {
            let (_, after) =
                text.split_once(|c| !is_digit(c)).filter(|(_, after)| after.starts_with(' '))?;
            return numbered(text).filter(|_| !after.is_empty());
        }
        // "7 - 4" and "7/4" are sums.
        Some(text)
            if !is_worded
                && rest.trim_start().starts_with(['-', '–', '/', ':'])
                && !text
                    .trim_start()
                    .starts_with(|c: char| c.is_alphabetic() || "¿¡".contains(c)) =>
        {
            return None;
        }
        Some(text) if !text.starts_with('.') => {
            text.strip_prefix(')').or(text.strip_prefix("- ")).unwrap_or(text)
        }
        None if is_worded && !rest.starts_with(|c: char| c.is_ascii_alphabetic()) => rest,
        _ => return None,
    };
    Some((number, text.trim_start()))
}

/// Spreadsheets write 2 as "2", "2.0", "2,00" or "2E+00".
pub fn whole_number(text: &str) -> Option<usize> {
    let text = Some(text.trim()).filter(|text| text.starts_with(is_digit))?;
    // In "1,0" the comma may list two answers, and in "1,000" it may group digits.
    let (whole, power) = text
        .split_once(",00")
        .filter(|(_, rest)| !rest.starts_with(is_digit))
        .unwrap_or((text, ""));
    let plain: String = whole.chars().chain(power.chars()).map(plain_digit).collect();
    let number: f64 = plain.parse().ok()?;
    (number.fract() == 0.0 && number < 1e9).then_some(number as usize)
}

fn is_digit(character: char) -> bool {
    plain_digit(character).is_ascii_digit()
}

#[test]
fn only_two_zeros_after_a_comma_are_dropped() {
    assert_eq!(["2,00", "2,00E+00", "２"].map(whole_number), [Some(2); 3]);
    assert_eq!(["1,000", "0,001", "1,2"].map(whole_number), [None; 3]);
}
