//! Finds the lists of answers in a typed test.

use std::ops::Range;

use super::{Line, keys::answer_line};
use crate::{
    labels::{Label, labelled, numbered},
    look::Look,
};

/// How many lines an answer may run on for.
const LONGEST_WRAP: usize = 8;

pub struct Choice {
    pub line: usize,
    pub label: Label,
    pub text: String,
    /// Before its label.
    pub is_starred: bool,
    pub look: Look,
    pub has_formula: bool,
}

/// The lines that a list takes, and its answers.
pub type List = (Range<usize>, Vec<Choice>);

pub fn choice(line: &Line) -> Option<Choice> {
    let bold = line.text.strip_prefix("**").and_then(|text| text.strip_suffix("**"));
    let starred = bold.or_else(|| line.text.strip_prefix(['*', '+', '✓', '✔']));
    let (label, text) = labelled(starred.map_or(&line.text, str::trim_start))?;
    let text = text.strip_prefix("[ ]").unwrap_or(text).trim_start().to_owned();
    let (number, look, has_formula) = (line.number, line.look_of(&line.text), line.has_formula);
    Some(Choice { line: number, label, text, is_starred: starred.is_some(), look, has_formula })
}

/// A test labels all its answers one way. Numbers come after letters, as questions have them too.
pub fn lists(lines: &[Line]) -> Vec<List> {
    let ways: [fn(Label) -> bool; 4] = [
        |label| matches!(label, Label::Letter(_)),
        |label| label == Label::Bullet,
        |label| matches!(label, Label::Number(_, ')')),
        |label| matches!(label, Label::Number(_, sign) if sign != ')'),
    ];
    ways.into_iter()
        .map(|way| lists_labelled(lines, way))
        .find(|lists| !lists.is_empty())
        .unwrap_or_default()
}

fn lists_labelled(lines: &[Line], is_wanted: fn(Label) -> bool) -> Vec<List> {
    let choice_at =
        |index: usize| choice(lines.get(index)?).filter(|choice| is_wanted(choice.label));
    let begins_list = |index: usize| {
        choice_at(index)
            .is_some_and(|choice| choice.label.can_be(0) && choice.label != Label::Bullet)
    };
    let (mut lists, mut start) = (Vec::new(), 1);
    while start < lines.len() {
        let mut choices = Vec::from_iter(choice_at(start).filter(|choice| choice.label.can_be(0)));
        let mut end = start + 1;
        let mut next = end;
        while let (Some(line), false) = (lines.get(next), choices.is_empty()) {
            // "E. coli is…" before another list is that one's question.
            match choice_at(next)
                .filter(|choice| choice.label.can_be(choices.len()) && !begins_list(next + 1))
            {
                Some(choice) => {
                    if let Some(last) = choices.last_mut() {
                        last.text
                            .extend(lines[end..next].iter().flat_map(|line| [" ", &line.text]));
                    }
                    choices.push(choice);
                    end = next + 1;
                }
                None if choices[0].label == Label::Bullet
                    || next - end == LONGEST_WRAP
                    || begins_list(next) =>
                {
                    break;
                }
                None if answer_line(&line.text).is_some() || numbered(&line.text).is_some() => {
                    break;
                }
                None => {}
            }
            next += 1;
        }
        if choices.len() < 2 {
            start += 1;
        } else {
            lists.push((start..end, choices));
            start = end + 1;
        }
    }
    lists
}
