//! The lines of a typed test that say which answer is right, and why.

use std::collections::{HashMap, VecDeque};

use super::Line;
use crate::{
    cells::lone_letter,
    headings::{is_explanation_word, is_key_word},
    labels::numbered,
};

/// What is named for each question's number. A test in parts may have a number more than once.
pub type Key = HashMap<usize, VecDeque<String>>;

/// So many lines may follow a key, as "Total: 10 marks" does.
const CLOSING_LINES: usize = 3;

fn after_word(line: &str, is_word: fn(&str) -> bool) -> Option<&str> {
    let (word, rest) = line.split_once([':', '：', '=']).or_else(|| line.split_once(" - "))?;
    is_word(word.trim_matches(['*', ' '])).then(|| rest.trim())
}

/// "B" of "ANSWER: B", "Ans. B" or "The correct answer is B".
pub fn answer_line(line: &str) -> Option<&str> {
    let in_a_sentence = || {
        let (words, letter) =
            line.rsplit_once(' ').filter(|(_, last)| lone_letter(last).is_some())?;
        is_key_word(words.trim_start_matches("The ").trim_end_matches(" is"))
            .then_some(letter)
            .filter(|_| words.ends_with('.') || words.ends_with(" is"))
    };
    after_word(line, is_key_word).filter(|named| !named.is_empty()).or_else(in_a_sentence)
}

pub fn explanation_line(line: &str) -> Option<&str> {
    after_word(line, is_explanation_word)
}

/// "1. C", "1-C, 2-A" or "1C 2A".
fn key_items(line: &str) -> Option<Vec<(usize, String)>> {
    let mut rest = line.trim().trim_start_matches('(');
    let mut items = Vec::new();
    while !rest.is_empty() {
        let after = rest.trim_start_matches(['Q', 'q']);
        let label = after.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = after[..after.len() - label.len()].parse().ok()?;
        let mut characters = label.trim_start_matches(|c: char| !c.is_alphanumeric()).chars();
        let letter = lone_letter(&characters.next()?.to_string())?;
        if characters.as_str().starts_with(char::is_alphabetic) {
            return None;
        }
        items.push((number, letter.to_string()));
        rest = characters.as_str().trim_start_matches(|c: char| !c.is_alphanumeric());
    }
    Some(items).filter(|items| !items.is_empty())
}

/// Takes a list of the right answers off the end.
pub fn split_off_key(lines: &mut Vec<Line>) -> Key {
    let ends = (0..=CLOSING_LINES.min(lines.len())).map(|closing| lines.len() - closing);
    let mut found = ends.filter_map(|end| {
        key_ending(&lines[..end]).filter(|_| end == lines.len() || has_heading(&lines[..end]))
    });
    let mut key = Key::new();
    if let Some((cut, items)) = found.next().or_else(|| bare_letters(lines)) {
        lines.truncate(cut);
        for (number, named) in items {
            key.entry(number).or_default().push_back(named);
        }
    }
    key
}

/// Where a key begins, and what it names for each number.
type Found = (usize, Vec<(usize, String)>);

fn is_heading(line: &Line) -> bool {
    is_key_word(line.text.trim_matches(|c: char| !c.is_alphanumeric()))
}

fn has_heading(lines: &[Line]) -> bool {
    key_ending(lines).is_some_and(|(cut, _)| is_heading(&lines[cut]))
}

fn key_ending(lines: &[Line]) -> Option<Found> {
    let in_one_line = |line: &Line| key_items(answer_line(&line.text).unwrap_or(&line.text));
    // Under a heading an item may give the answer's text as well, or alone.
    let with_text =
        |line: &Line| numbered(&line.text).map(|(number, named)| vec![(number, named.to_owned())]);
    let item = |line: &Line| in_one_line(line).or_else(|| with_text(line));
    let start = |is_item: &dyn Fn(&Line) -> bool| {
        lines.iter().rposition(|line| !is_item(line)).map_or(0, |above| above + 1)
    };
    let items = |first: usize| lines[first..].iter().filter_map(item).flatten().collect::<Vec<_>>();
    let headed = start(&|line| item(line).is_some());
    if let Some(heading) =
        headed.checked_sub(1).filter(|&above| headed < lines.len() && is_heading(&lines[above]))
    {
        return Some((heading, items(headed)));
    }
    let first = start(&|line| in_one_line(line).is_some());
    // A single numbered letter may be the last question's own answer.
    Some((first, items(first))).filter(|(_, items)| items.len() > 1 && items[0].0 == 1)
}

/// "Answers: B, A, D", in a test that has no other answer line.
fn bare_letters(lines: &[Line]) -> Option<Found> {
    let (last, above) = lines.split_last()?;
    let parts = answer_line(&last.text)?.split([',', ';', ' ']).filter(|part| !part.is_empty());
    let items: Vec<_> = (1..)
        .zip(parts)
        .map(|(number, part)| Some((number, lone_letter(part)?.to_string())))
        .collect::<Option<_>>()?;
    let lists = above.iter().filter(|line| line.letter() == Some('a')).count();
    (lists > 1
        && lists == items.len()
        && above.iter().all(|line| answer_line(&line.text).is_none()))
    .then_some((above.len(), items))
}
