//! Finds a question's own text among the lines above its answers.

use super::remarks::remark;
use crate::{
    blocks::{Line, Style},
    labels::{numbered, signed},
    vocabulary::Heading,
};

/// What the test's questions have in common.
#[derive(Clone, Copy)]
pub struct Habits {
    pub are_numbered: bool,
    pub are_one_line: bool,
    pub have_pictures_above: bool,
}

pub fn is_wordless(line: &Line) -> bool {
    line.text.trim().is_empty()
}

fn ends_a_sentence(line: &Line) -> bool {
    line.text.trim_end().ends_with(['?', '？', '؟', ':', '：', '.', '。', ',', ';', '!', '…', '_'])
}

/// The last numbered line that is not one of a question's own statements.
pub fn numbered_line(lines: &[Line], are_numbered: bool) -> Option<usize> {
    let number = |at: usize| {
        numbered(&lines[at].text).filter(|_| lines[at].style != Style::Code).map(|found| found.0)
    };
    let last = (0..lines.len()).rev().find(|&at| number(at).is_some())?;
    let count = number(last)?;
    let first = (last + 1).checked_sub(count).filter(|&first| {
        count > 1 && first > 0 && (first..last).all(|at| number(at) == Some(at - first + 1))
    });
    match first.filter(|_| !lines[last].text.trim_end().ends_with(['?', '？'])) {
        Some(first) => (0..first).rev().find(|&at| number(at).is_some()).or(Some(last)
            .filter(|_| are_numbered && !lines[first - 1].text.trim_end().ends_with(['?', ':']))),
        None => Some(last),
    }
}

/// Where the question begins. What stands above that is a title, or belongs to the question before.
pub fn start(lines: &[Line], habits: Habits, is_first: bool) -> usize {
    let numbered = numbered_line(lines, habits.are_numbered);
    let worded = || {
        lines.iter().rposition(|line| {
            remark(line).is_some_and(|remark| remark.meaning == Some(Heading::Question))
        })
    };
    let mut start =
        numbered.or_else(worded).unwrap_or_else(|| unnumbered_start(lines, habits, is_first));
    while habits.have_pictures_above && start > 0 && is_wordless(&lines[start - 1]) {
        start -= 1;
    }
    start
}

fn unnumbered_start(lines: &[Line], habits: Habits, is_first: bool) -> usize {
    let is_attachment = |line: &Line| {
        line.style == Style::Code
            || is_wordless(line)
            || signed(&line.text).is_some()
            || line.text.starts_with([' ', '\t', '-', '•'])
            || line.text.contains('\t')
    };
    let mut start = lines.len().saturating_sub(1);
    while start > 0
        && (!lines[start].follows_gap
            || is_attachment(&lines[start])
            || lines[start - 1].style == Style::Code)
        && lines[start].style != Style::Heading
    {
        start -= 1;
    }
    let is_title = |at: usize| {
        let (line, next) = (&lines[at], &lines[at + 1]);
        let stands_alone = !ends_a_sentence(line)
            && !next.text.starts_with(char::is_lowercase)
            && !is_attachment(next)
            && !is_wordless(line);
        stands_alone
            && (line.style == Style::Heading
                || habits.are_one_line
                    && (is_first || line.text.len() < 40)
                    && ends_a_sentence(&lines[lines.len() - 1]))
    };
    while start + 1 < lines.len() && is_title(start) {
        start += 1;
    }
    start
}

/// Wrapped lines become one again, but a program and a table keep theirs.
pub fn joined(lines: &[&Line]) -> String {
    let is_program = |line: &&&Line| {
        let text = line.text.trim();
        let calls = text.split('(').next().is_some_and(|name| {
            name.len() < text.len()
                && name.ends_with(char::is_alphanumeric)
                && name.starts_with(char::is_lowercase)
                && name.matches(' ').count() < 4
                && text.contains(')')
        });
        signed(text).is_none()
            && (text.ends_with([';', '{', '}', '>']) && text.contains(['(', '=', '{', '}', '<'])
                || text.contains(" = ") && !text.ends_with('?')
                || text.contains('\t')
                || calls)
    };
    let lines: Vec<_> = lines.iter().filter(|line| !is_wordless(line)).collect();
    let is_indented = |pair: &[&&Line]| {
        pair[0].text.trim_end().ends_with(':')
            && pair[1].text.starts_with([' ', '\t'])
            && signed(&pair[1].text).is_none()
            && pair[0].text.trim_start().starts_with(char::is_lowercase)
    };
    let keeps_lines = lines.iter().skip(1).any(is_program) || lines.windows(2).any(is_indented);
    let mut text = String::new();
    for (at, line) in lines.iter().enumerate() {
        let is_apart = keeps_lines
            || line.style == Style::Code
            || at > 0 && (line.follows_gap || lines[at - 1].style == Style::Code);
        text.push_str(if at == 0 {
            ""
        } else if is_apart {
            "\n"
        } else {
            " "
        });
        text.push_str(if keeps_lines && at > 0 { line.text.trim_end() } else { line.text.trim() });
    }
    text
}
