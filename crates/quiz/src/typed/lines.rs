//! The lines of a typed test, with one answer on each.

use crate::{
    labels::{Label, labelled, numbered},
    look::Look,
};

#[derive(Clone, Default)]
pub struct Line {
    /// From 1.
    pub number: usize,
    pub text: String,
    pub follows_gap: bool,
    /// Each with the length of the part of `text` that has it.
    pub looks: Vec<(usize, Look)>,
    pub picture: Option<String>,
    /// From an equation editor. It is not in `text`.
    pub has_formula: bool,
}

impl Line {
    pub fn all_of(text: &str) -> Vec<Self> {
        let filled = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        let line = |(number, text): (usize, &str)| Self {
            number,
            text: text.to_owned(),
            ..Self::default()
        };
        filled.take(16 * crate::MAX_ROWS).map(line).collect()
    }

    pub fn push(&mut self, text: &str, look: Look) {
        self.text.push_str(text);
        self.looks.push((text.len(), look));
    }

    pub fn prepend(&mut self, label: &str) {
        self.text.insert_str(0, label);
        self.looks.insert(0, (label.len(), Look::default()));
    }

    /// That of the last letter of `part`, which is a slice of `text`. A label may look otherwise.
    pub fn look_of(&self, part: &str) -> Look {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        let mut left = start + part.rfind(char::is_alphanumeric).unwrap_or(0);
        let holds_it = |(length, _): &&(usize, Look)| {
            left.checked_sub(*length).map(|rest| left = rest).is_none()
        };
        self.looks.iter().find(holds_it).map(|(_, look)| *look).unwrap_or_default()
    }

    pub(super) fn starts_anew(&self) -> bool {
        self.follows_gap || numbered(&self.text).is_some()
    }

    pub(super) fn letter(&self) -> Option<char> {
        letter_of(&self.text)
    }
}

/// Trimmed, with no blank ones, and with one answer a line.
pub fn prepared(lines: Vec<Line>) -> Vec<Line> {
    let mut prepared: Vec<Line> = Vec::new();
    let (mut last, mut has_columns) = (0, false);
    for line in lines {
        let text = line.text.trim();
        if text.is_empty() && !line.has_formula {
            // A picture in a paragraph of its own belongs to the question above it.
            if let (Some(above), Some(picture)) = (prepared.last_mut(), line.picture) {
                above.picture = Some(picture);
                last = line.number;
            }
            continue;
        }
        for (index, part) in side_by_side(text).into_iter().enumerate() {
            has_columns |= index > 0;
            prepared.push(Line {
                text: part.to_owned(),
                follows_gap: index == 0 && line.number > last + 1,
                looks: line
                    .looks
                    .first()
                    .map(|_| (part.len(), line.look_of(part)))
                    .into_iter()
                    .collect(),
                picture: line.picture.clone(),
                ..line
            });
        }
        last = line.number;
    }
    // Two columns may run a, c above b, d.
    let same_list = |above: &Line, below: &Line| {
        above.letter().is_some() && below.letter().is_some_and(|letter| letter != 'a')
    };
    for list in prepared
        .chunk_by_mut(same_list)
        .filter(|list| has_columns && list.windows(2).any(|pair| pair[0].number == pair[1].number))
    {
        list.sort_by_key(Line::letter);
    }
    prepared
}

/// Of an answer that is lettered a to f.
fn letter_of(text: &str) -> Option<char> {
    match labelled(text.trim_start_matches('*'))? {
        (Label::Letter(letter @ 'a'..='f'), _) => Some(letter),
        _ => None,
    }
}

/// The parts of "a) red   b) blue", and of "Which? a) red b) blue".
fn side_by_side(mut line: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    while let Some(index) = next_answer(line) {
        parts.push(line[..index].trim_end());
        line = line[index..].trim_start();
    }
    parts.push(line);
    parts
}

/// Where the gap before the line's next answer is.
fn next_answer(line: &str) -> Option<usize> {
    let own = letter_of(line);
    let begins_answer = |&index: &usize| {
        let (before, rest) = (line[..index].trim_start_matches('('), &line[index + 1..]);
        let Some(letter) = letter_of(rest).filter(|_| index > 2) else { return false };
        let is_apart = line[index..].starts_with('\t') || before.ends_with(' ');
        // After one space, "B." may be the end of a sentence, or an initial.
        let has_bracket = rest.get(..4).is_some_and(|start| start.contains(')'));
        let is_outside_brackets = before.matches('(').count() < before.matches(')').count().max(1);
        is_outside_brackets
            && match own {
                Some(own) => {
                    is_apart && letter > own || has_bracket && letter as u8 == own as u8 + 1
                }
                None => {
                    letter == 'a' && before.trim_end().ends_with('?') && next_answer(rest).is_some()
                }
            }
    };
    line.match_indices([' ', '\t']).map(|(index, _)| index).take(200).find(begins_answer)
}
