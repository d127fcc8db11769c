//! Letters, stars and numbers, as people write them.

/// How to take a Cyrillic letter that looks Latin: В is third in its own alphabet, and looks like B.
#[derive(Clone, Copy, PartialEq)]
pub enum Letters {
    ByAlphabet,
    ByLook,
}

/// "b" of "B", "b)" or "B. Paris".
pub fn lone_letter(text: &str) -> Option<char> {
    let text = text.trim();
    let label = text.split_once(". ").or(text.split_once(") ")).map_or(text, |(label, _)| label);
    let letter: char = label.trim_matches(['(', ')', '.']).parse().ok()?;
    narrow(letter).to_lowercase().next().filter(|letter| letter.is_alphabetic())
}

/// The parts of "A, C", "A and C" or "AC".
pub fn listed(text: &str) -> Vec<&str> {
    const JOINING: [&str; 13] =
        [",", ";", "&", "+", "、", " and ", " und ", " et ", " y ", " e ", " i ", " ve ", " и "];
    let text = text.trim();
    if text.bytes().all(|letter| (b'A'..=b'L').contains(&letter))
        && text.as_bytes().is_sorted_by(|one, next| one < next)
    {
        return (0..text.len()).map(|at| &text[at..=at]).collect();
    }
    let split =
        |parts: Vec<_>, sign| parts.into_iter().flat_map(|part| str::split(part, sign)).collect();
    JOINING
        .into_iter()
        .fold(vec![text], split)
        .into_iter()
        .map(str::trim)
        .filter(|part| !part.is_empty())
        .collect()
}

impl Letters {
    /// From 0. `letter` is in lower case.
    pub fn place(self, letter: char) -> Option<usize> {
        let cyrillic = if self == Self::ByLook { "авс-е" } else { "абвгде" };
        let alphabets = ["abcdefghijklmnopqrstuvwxyz", cyrillic, "αβγδε"];
        alphabets.iter().find_map(|alphabet| alphabet.chars().position(|known| known == letter))
    }

    pub fn read(self, text: &str) -> Option<usize> {
        self.place(lone_letter(text)?)
    }
}

/// The text of an answer that a star, a tick or a remark marks as right.
pub fn starred(answer: &str) -> Option<&str> {
    const BEFORE: [&str; 6] = ["*", "✓", "✔", "✅", "[x]", "[X]"];
    const AFTER: [&str; 7] = ["*", "✓", "✔", "✅", "(correct)", "(Correct)", "(right)"];
    let bold = || answer.strip_prefix("**")?.strip_suffix("**");
    let before = || BEFORE.iter().find_map(|mark| answer.strip_prefix(mark));
    let after = || AFTER.iter().find_map(|mark| answer.strip_suffix(mark));
    bold().or_else(before).or_else(after).filter(|text| !text.is_empty())
}

/// East Asian keyboards type "２" and "Ｂ".
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(character as u32 - 0xfee0).unwrap_or(character),
        _ => character,
    }
}

/// Spreadsheets write 2 as "2", "2.0", "2,00" or "2E+00".
pub fn whole_number(text: &str) -> Option<usize> {
    // With a single digit after it, the comma lists two answers.
    let text: String = text.trim().replace(",00", "").chars().map(narrow).collect();
    text.parse::<f64>()
        .ok()
        .filter(|number| number.fract() == 0.0 && *number >= 0.0)
        .map(|number| number as usize)
}
