//! Finds the lists of answers in a typed test.

use std::{collections::BTreeMap, ops::Range};

use super::remarks::{is_about_the_answer, remark};
use crate::{
    blocks::{Line, Style},
    labels::{Label, labelled, numbered},
    vocabulary::Heading,
};

/// How many lines an answer may run on for.
const LONGEST_WRAP: usize = 8;
const BULLETS: [char; 13] = ['-', '•', '–', '—', '○', '●', '▪', '■', '◦', '·', '➢', '*', '+'];
const MARKS: [char; 6] = ['*', '+', '✓', '✔', '✅', '='];
const BOXES: [(&str, bool); 13] = [
    ("[ ]", false),
    ("[]", false),
    ("( )", false),
    ("()", false),
    ("☐", false),
    ("□", false),
    ("◯", false),
    ("[x]", true),
    ("[X]", true),
    ("( x )", true),
    ("( X )", true),
    ("☑", true),
    ("☒", true),
];

/// How a list sets its answers apart, from the surest to the least sure.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Family {
    Letter,
    Box,
    Bullet,
    Bracketed,
    Roman,
    Number,
    /// A letter with only a space after it.
    Bare,
    /// Lines under a question, with nothing before them.
    Plain,
}

#[derive(Clone)]
pub struct Item {
    /// Its own line, and those that it runs on to.
    pub lines: Range<usize>,
    pub label: Option<Label>,
    /// The sign after its label and that one's case, or else its indent.
    style: (char, usize),
    /// Its bullet, where that is a star or a plus and so may be a mark.
    pub mark: Option<char>,
    pub is_ticked: bool,
    /// Where its text begins in its line.
    pub body: usize,
}

pub struct List {
    pub family: Family,
    pub items: Vec<Item>,
}

impl List {
    pub fn start(&self) -> usize {
        self.items[0].lines.start
    }

    pub fn end(&self) -> usize {
        self.items[self.items.len() - 1].lines.end
    }

    /// Those that are ticked, or have a mark that the others lack.
    pub fn marked(&self) -> impl Iterator<Item = usize> {
        let is_bullet = self.items.iter().all(|item| item.mark == self.items[0].mark);
        let is_marked = move |item: &Item| item.is_ticked || !is_bullet && item.mark.is_some();
        (0..self.items.len()).filter(move |&index| is_marked(&self.items[index]))
    }
}

fn item(lines: &[Line], at: usize, family: Family) -> Option<Item> {
    let line = lines.get(at).filter(|line| line.style != Style::Code)?;
    let (mut rest, indent) = (line.text.trim_start(), indent(line));
    let is_bullet = |after: &&str| {
        after.starts_with(char::is_whitespace)
            || rest.starts_with(['-', '+', '•'])
                && after.starts_with(|c: char| c.is_alphabetic() || c == '[')
    };
    let bullet = rest.strip_prefix(BULLETS).filter(is_bullet);
    let mut mark = bullet.and(rest.chars().next()).filter(|sign| MARKS.contains(sign));
    rest = bullet.unwrap_or(rest).trim_start();
    let boxed = BOXES
        .iter()
        .chain(&[("(x)", true), ("(X)", true)])
        .find_map(|(sign, is_ticked)| Some((rest.strip_prefix(sign)?.trim_start(), *is_ticked)));
    let (mut rest, mut is_ticked) =
        boxed.filter(|_| family != Family::Bullet).unwrap_or((rest, false));
    let (mut label, mut style) = (None, (' ', indent));
    match family {
        Family::Box => drop(boxed?),
        Family::Bullet => drop(bullet.filter(|_| boxed.is_none())?),
        Family::Plain => (rest, mark, style.1) = (line.text.trim_start(), None, 0),
        _ => {
            is_ticked |= rest.starts_with(MARKS);
            let found =
                labelled(rest.trim_start_matches(|c| MARKS.contains(&c) || c == '\u{fe0f}'))
                    .or_else(|| {
                        let label = Label::alone(rest)
                            .filter(|_| rest.trim_end().ends_with(['.', ')', ':']))?;
                        Some(crate::labels::Labelled {
                            label,
                            sign: rest.trim_end().chars().last()?,
                            is_capital: rest.starts_with(char::is_uppercase),
                            text: "",
                        })
                    })?;
            let own = if family == Family::Roman { found.label.as_roman() } else { found.label };
            let is_it = match (own, found.sign) {
                (Label::Letter(_), ' ') => family == Family::Bare,
                (_, ' ') => false,
                (Label::Letter(_), _) | (_, '①') => family == Family::Letter,
                (Label::Number(_), ')') => family == Family::Bracketed,
                (Label::Number(_), _) => family == Family::Number,
                (Label::Roman(_), _) => family == Family::Roman,
            };
            (label, style, rest) =
                (Some(is_it.then_some(own)?), (found.sign, found.is_capital.into()), found.text);
            if let Some((text, ticked)) = BOXES
                .iter()
                .find_map(|(sign, ticked)| Some((rest.strip_prefix(sign)?.trim_start(), *ticked)))
                .filter(|(text, _)| !text.is_empty())
            {
                (rest, is_ticked) = (text, is_ticked || ticked);
            }
        }
    }
    let is_remark = label.is_none()
        && boxed.is_none()
        && remark(line).is_some_and(|remark| {
            remark.meaning.is_some_and(|meaning| {
                [Heading::Key, Heading::Explanation].contains(&meaning)
                    && line.text.contains([':', '：'])
            })
        });
    (!is_remark).then_some(Item {
        lines: at..at + 1,
        label,
        style,
        mark,
        is_ticked,
        body: line.text.len() - rest.len(),
    })
}

fn indent(line: &Line) -> usize {
    line.text.len() - line.text.trim_start().len()
}

fn list_at(lines: &[Line], start: usize, family: Family, before: Option<&List>) -> Option<List> {
    let first = item(lines, start, family)?;
    // A word processor letters on from the last question, unless it is told not to.
    let carried = before
        .and_then(|list| list.items.last()?.label?.place())
        .map(|place| place + 1)
        .filter(|_| family == Family::Letter);
    let offset = match first.label {
        Some(label) => {
            [Some(0), carried].into_iter().flatten().find(|&place| label.can_be(place))?
        }
        None => 0,
    };
    let begins = |at: usize, family| {
        item(lines, at, family).is_some_and(|item| item.label.is_some_and(|label| label.can_be(0)))
    };
    let (mut items, is_labelled) = (vec![first.clone()], first.label.is_some());
    for at in start + 1..lines.len() {
        let (line, last) = (&lines[at], items.len() - 1);
        let wrapped = at - items[last].lines.end;
        let next = item(lines, at, family);
        let follows = |next: &Item| match next.label {
            // "E. coli is…" before another list is that one's question.
            Some(_)
                if begins(at + 1, family)
                    && indent(&lines[at + 1]) >= indent(line)
                    && (family != Family::Letter
                        || line.text.trim_end().ends_with(['?', ':'])
                        || line.follows_gap
                        || begins(at, family)
                        || next.style == first.style
                            && lines[at + 1..].len() > 1
                            && item(lines, at + 1, family)
                                .is_some_and(|after| after.style == first.style)) =>
            {
                false
            }
            Some(label) if label.can_be(offset + items.len()) => {
                family == Family::Letter || next.style == first.style
            }
            // A slip in the lettering.
            Some(label) => {
                family == Family::Letter
                    && wrapped == 0
                    && items.len() > 1
                    && !label.can_be(0)
                    && next.style == first.style
                    && label.place().is_some_and(|place| place <= offset + items.len() + 1)
            }
            None => next.style == first.style || family == Family::Box,
        };
        match next {
            Some(next) if follows(&next) => {
                items[last].lines.end = at;
                items.push(next);
            }
            _ if line.style == Style::Code && wrapped < LONGEST_WRAP => {}
            Some(next) if next.label.is_none_or(|label| label.can_be(0)) => break,
            _ if wrapped == LONGEST_WRAP
                || line.style == Style::Heading
                || numbered(&line.text).is_some()
                || is_about_the_answer(line) =>
            {
                break;
            }
            _ if is_labelled
                && family != Family::Bare
                && (family == Family::Letter
                    || !line.follows_gap && !begins(at, Family::Letter)) => {}
            _ if !line.follows_gap && line.text.starts_with([' ', '\t'])
                || line.text.is_empty() => {}
            _ => break,
        }
    }
    (items.len() > 1).then_some(List { family, items })
}

fn lists_of(lines: &[Line], family: Family) -> Vec<List> {
    let (mut lists, mut at) = (Vec::<List>::new(), 1);
    while at < lines.len() {
        let found = list_at(lines, at, family, lists.last());
        at = found.as_ref().map_or(at + 1, List::end);
        lists.extend(found);
    }
    lists
}

/// Two to six lines under one that is numbered or asks.
fn plain_lists(lines: &[Line]) -> Vec<List> {
    let asks = |line: &Line| {
        numbered(&line.text).is_some() || line.text.trim_end().ends_with(['?', '？', '؟'])
    };
    let list = |question: usize| {
        let is_answer = |at: &usize| {
            !asks(&lines[*at])
                && !is_about_the_answer(&lines[*at])
                && (*at == question + 1 || !lines[*at].follows_gap)
        };
        let items: Vec<_> = (question + 1..lines.len())
            .take_while(is_answer)
            .take(7)
            .filter_map(|at| item(lines, at, Family::Plain))
            .collect();
        api::questions::ANSWERS
            .contains(&items.len())
            .then_some(List { family: Family::Plain, items })
    };
    let lists: Vec<_> = (0..lines.len()).filter(|&at| asks(&lines[at])).filter_map(list).collect();
    // Prose has questions too, but few.
    let covered: usize = lists.iter().map(|list| list.items.len() + 1).sum();
    if lists.len() > 1 && covered * 3 > lines.len() * 2 { lists } else { Vec::new() }
}

/// In order. A test labels its answers in one way, so a list of another kind needs a key to vouch
/// for it. One that another follows at once holds a question's statements.
pub fn lists(lines: &[Line]) -> Vec<List> {
    let families = [
        Family::Letter,
        Family::Box,
        Family::Bullet,
        Family::Bracketed,
        Family::Roman,
        Family::Number,
        Family::Bare,
    ];
    let found = families.map(|family| lists_of(lines, family));
    let most = found.iter().map(Vec::len).max().unwrap_or(0);
    let Some(habit) = found.iter().position(|lists| !lists.is_empty() && lists.len() * 2 >= most)
    else {
        return plain_lists(lines);
    };
    let mut taken = BTreeMap::<usize, List>::new();
    for (index, list) in found
        .into_iter()
        .enumerate()
        .flat_map(|(index, lists)| lists.into_iter().map(move |list| (index, list)))
    {
        let is_keyed = list.marked().next().is_some()
            || list
                .items
                .iter()
                .any(|item| crate::keys::ticked(&lines[item.lines.start].text).is_some())
            || lines.get(list.end()).and_then(remark).is_some_and(|remark| {
                remark.meaning == Some(Heading::Key) && !remark.value.is_empty()
            });
        let is_free = taken
            .range(..list.end())
            .next_back()
            .is_none_or(|(_, other)| other.end() <= list.start());
        let explains = is_about_the_answer(&lines[list.start() - 1])
            && remark(&lines[list.start() - 1]).is_some_and(|remark| {
                remark.meaning == Some(Heading::Explanation) || list.family == Family::Bullet
            });
        let asks = |item: &Item| lines[item.lines.start].text.trim_end().ends_with('?');
        let are_questions = matches!(list.family, Family::Number | Family::Bracketed)
            && index != habit
            && list.items.iter().any(asks);
        if is_free && !explains && !are_questions && (index == habit || index <= 1 || is_keyed) {
            taken.insert(list.start(), list);
        }
    }
    let mut lists: Vec<List> = Vec::new();
    for list in taken.into_values() {
        let is_statements = |before: &mut List| {
            let is_unlike =
                (before.family, before.items[0].style) != (list.family, list.items[0].style);
            let between = &lines[before.end()..list.start()];
            let leads_on = between.len() <= 1
                && between.iter().all(|line| {
                    numbered(&line.text).is_none() && remark(line).is_none() && !line.follows_gap
                });
            is_unlike
                && before.marked().next().is_none()
                && (between.is_empty()
                    || leads_on && families[habit] == list.family && before.family != list.family)
        };
        lists.pop_if(is_statements);
        lists.push(list);
    }
    lists
}
