//! The numbers and letters that people type before questions and answers.

use crate::{
    Entry,
    cells::{Letters, narrow},
};

/// What stands before an answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    /// In lower case.
    Letter(char),
    /// With the sign after it.
    Number(usize, char),
    Bullet,
}

impl Label {
    pub fn can_be(self, place: usize) -> bool {
        match self {
            Self::Letter(letter) => [Letters::ByAlphabet, Letters::ByLook]
                .iter()
                .any(|way| way.place(letter) == Some(place)),
            Self::Number(number, _) => number == place + 1,
            Self::Bullet => true,
        }
    }
}

/// "b) Paris", "(2) Paris" or "• Paris", as its label and the rest.
pub fn labelled(line: &str) -> Option<(Label, &str)> {
    if let Some(text) =
        ["- ", "• ", "•\t", "– ", "○ ", "☐ "].iter().find_map(|bullet| line.strip_prefix(bullet))
    {
        return Some((Label::Bullet, text.trim_start()));
    }
    let mut characters = line.trim_start_matches(['(', '（']).chars();
    let first = narrow(characters.next()?).to_lowercase().next()?;
    let sign = characters.by_ref().find(|character| *character != ' ').map(narrow)?;
    let text = characters.as_str();
    let label = match first.to_digit(10) {
        _ if !".)、".contains(sign) => return None,
        // Not "2.5".
        Some(_) if sign == '.' && text.starts_with(|c: char| c.is_ascii_digit()) => return None,
        Some(number) => Label::Number(number as usize, sign),
        None => Label::Letter(Some(first).filter(|letter| letter.is_alphabetic())?),
    };
    Some((label, text.trim_start()))
}

/// "7. Why?", "Q7) Why?" or "Question 7: Why?", as its number and the rest.
pub fn numbered(question: &str) -> Option<(usize, &str)> {
    let digits_at = question.char_indices().take(16).find(|(_, c)| c.is_ascii_digit())?.0;
    let word = question[..digits_at].trim().to_lowercase();
    let is_worded = word == "q" || crate::headings::is_question_word(&word);
    let rest = question[digits_at..].trim_start_matches(|c: char| c.is_ascii_digit());
    let number = question[digits_at..question.len() - rest.len()].parse().ok()?;
    let text = match rest.strip_prefix(['.', ')', ':', '、', '．', '）', '：']) {
        Some(text) if !text.starts_with(|c: char| c.is_ascii_digit() || c == '.') => {
            text.trim_start_matches('-')
        }
        None if is_worded && (rest.is_empty() || rest.starts_with(char::is_whitespace)) => rest,
        _ => return None,
    };
    (is_worded || word.is_empty() || word == "(").then(|| (number, text.trim_start()))
}

/// Only where it is the file's habit, as "1. FC Köln" and "A. Einstein" are texts too.
pub fn strip_question_numbers(entries: &mut [Entry]) {
    let numbers: Vec<_> =
        entries.iter().filter_map(|entry| Some(numbered(&entry.draft.question)?.0)).collect();
    let counts_on = numbers
        .windows(2)
        .filter(|pair| pair[1].checked_sub(pair[0]).is_some_and(|step| (1..=3).contains(&step)))
        .count();
    let asked = entries.iter().filter(|entry| entry.draft.answers.len() > 1).count();
    // The rows may have been sorted since they were numbered.
    let is_count = counts_on * 2 >= numbers.len() || numbers.contains(&1);
    if is_count && numbers.len() * 2 >= asked {
        for question in entries.iter_mut().map(|entry| &mut entry.draft.question) {
            if let Some((_, text)) = numbered(question).filter(|(_, text)| !text.is_empty()) {
                *question = text.to_owned();
            }
        }
    }
}

pub fn strip_answer_labels(entries: &mut [Entry]) {
    let stripped = |entry: &Entry| {
        let text = |(place, answer): (usize, &String)| {
            let (label, text) = labelled(answer)?;
            (label != Label::Bullet && label.can_be(place) && !text.is_empty())
                .then(|| text.to_owned())
        };
        let texts: Vec<_> =
            entry.draft.answers.iter().enumerate().map(text).collect::<Option<_>>()?;
        // "1. May" and "2. May" are dates.
        (texts.len() > 1 && texts[0] != texts[1]).then_some(texts)
    };
    let all: Vec<_> = entries.iter().map(stripped).collect();
    let labelled = all.iter().flatten().count();
    // One row with initials is no habit.
    let has_brackets = || entries[0].draft.answers[0].contains(')');
    if labelled * 2 > all.len() && (labelled > 1 || has_brackets()) {
        for (entry, texts) in entries.iter_mut().zip(all) {
            entry.draft.answers = texts.unwrap_or(std::mem::take(&mut entry.draft.answers));
        }
    }
}
