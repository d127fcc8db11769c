//! The lines of a typed test, and those that are neither a question nor an answer.

use std::collections::{HashMap, VecDeque};

use crate::{
    cells::lone_letter,
    headings::{is_explanation_word, is_key_word},
    labels::{Label, labelled, numbered},
    look::Look,
};

#[derive(Clone, Default)]
pub struct Line {
    /// From 1.
    pub number: usize,
    pub text: String,
    pub follows_gap: bool,
    pub look: Look,
    pub picture: Option<String>,
    /// From an equation editor. It is not in `text`.
    pub has_formula: bool,
}

/// What is named for each question's number. A test in parts may have a number more than once.
pub type Key = HashMap<usize, VecDeque<String>>;

impl Line {
    pub(super) fn starts_anew(&self) -> bool {
        self.follows_gap || numbered(&self.text).is_some()
    }

    pub fn all_of(text: &str) -> Vec<Self> {
        let filled = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        let line = |(number, text): (usize, &str)| Self {
            number,
            text: text.to_owned(),
            ..Self::default()
        };
        filled.take(16 * crate::MAX_ROWS).map(line).collect()
    }
}

/// Trimmed, with no blank ones, and with one answer a line.
pub fn prepared(lines: Vec<Line>) -> Vec<Line> {
    let mut prepared: Vec<Line> = Vec::new();
    let mut last = 0;
    for line in lines {
        let text = line.text.trim();
        if text.is_empty() && !line.has_formula {
            // A picture in a paragraph of its own belongs to the question above it.
            if let (Some(above), Some(picture)) = (prepared.last_mut(), line.picture) {
                (above.picture, last) = (Some(picture), line.number);
            }
            continue;
        }
        let mut follows_gap = line.number > last + 1;
        for part in side_by_side(text) {
            prepared.push(Line {
                text: part.to_owned(),
                follows_gap: std::mem::take(&mut follows_gap),
                picture: line.picture.clone(),
                ..line
            });
        }
        last = line.number;
    }
    prepared
}

/// The answers of "a) red   b) blue".
fn side_by_side(mut line: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    while let Some((Label::Letter(letter @ 'a'..='e'), _)) = labelled(line.trim_start_matches('*'))
    {
        let next = Label::Letter(char::from(letter as u8 + 1));
        let begins_next = |&(index, gap): &(usize, &str)| {
            let rest = line[index + gap.len()..].trim_start_matches('*');
            // After one space, "B." may be the end of a sentence, or an initial.
            let is_apart = gap == "\t"
                || line[..index].ends_with(' ')
                || rest.get(..3).is_some_and(|start| start.contains(')'));
            index > 2
                && is_apart
                && labelled(rest).is_some_and(|(label, text)| label == next && !text.is_empty())
        };
        let is_outside_brackets = |(index, _): &(usize, &str)| {
            let before = line[..*index].trim_start_matches('(');
            before.matches('(').count() < before.matches(')').count().max(1)
        };
        let Some((index, _)) =
            line.match_indices([' ', '\t']).take(200).filter(begins_next).find(is_outside_brackets)
        else {
            break;
        };
        parts.push(line[..index].trim_end());
        line = line[index..].trim_start();
    }
    parts.push(line);
    parts
}

fn after_word(line: &str, is_word: fn(&str) -> bool) -> Option<&str> {
    let (word, rest) = line.split_once([':', '：', '=']).or_else(|| line.split_once(" - "))?;
    is_word(word.trim_matches(['*', ' '])).then(|| rest.trim())
}

/// "B" of "ANSWER: B".
pub fn answer_line(line: &str) -> Option<&str> {
    after_word(line, is_key_word).filter(|named| !named.is_empty())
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
    let is_heading =
        |line: &Line| is_key_word(line.text.trim_matches(|c: char| !c.is_alphanumeric()));
    let in_one_line = |line: &Line| key_items(answer_line(&line.text).unwrap_or(&line.text));
    // Under a heading an item may give the answer's text as well, or alone.
    let with_text =
        |line: &Line| numbered(&line.text).map(|(number, named)| vec![(number, named.to_owned())]);
    let item = |line: &Line| in_one_line(line).or_else(|| with_text(line));
    let length =
        |item: &dyn Fn(&Line) -> bool| lines.iter().rev().take_while(|line| item(line)).count();
    let headed = lines.len() - length(&|line| item(line).is_some());
    let (cut, first) = match headed
        .checked_sub(1)
        .filter(|&above| headed < lines.len() && is_heading(&lines[above]))
    {
        Some(heading) => (heading, headed),
        None => [lines.len() - length(&|line| in_one_line(line).is_some()); 2].into(),
    };
    let items: Vec<_> = lines[first..].iter().filter_map(item).flatten().collect();
    // Bare numbered letters may be the last question's own answers.
    if cut == first && items.len() < 2
        || items.first().is_none_or(|item| item.0 > 1 && cut == first)
    {
        return Key::new();
    }
    lines.truncate(cut);
    let mut key = Key::new();
    for (number, named) in items {
        key.entry(number).or_default().push_back(named);
    }
    key
}
