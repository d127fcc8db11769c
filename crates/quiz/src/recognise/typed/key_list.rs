//! Right answers that have no line of their own under their question. Mostly they are a list, at
//! the end of a test or of each of its parts.

use std::{collections::HashMap, ops::Range};

use super::{
    question::{Said, Typed},
    remarks::{is_about_the_answer, remark},
};
use crate::{
    blocks::{Line, Style},
    keys::labels_in,
    labels::{Label, numbered, signed, whole_number},
    vocabulary::Heading,
};

/// Its index among a test's [`Source`](crate::keys::Source)s.
pub const KEY_LIST: usize = 1;

pub struct KeyList {
    pub lines: Range<usize>,
    items: Vec<KeyItem>,
}

struct KeyItem {
    number: usize,
    named: String,
    /// Its own line, and those that explain it.
    lines: Range<usize>,
}

/// "1-5 BCADB", and the text after it.
fn run_of_items(text: &str) -> Option<(Vec<(usize, String)>, &str)> {
    let (first, rest) = text.split_once(['-', '–', '—', '~', '～'])?;
    let (last, rest) = rest.split_at(rest.find(|c: char| !c.is_numeric())?);
    let (first, last) = (whole_number(first)?, whole_number(last)?);
    let (letters, rest) = rest.split_at(rest.find(char::is_numeric).unwrap_or(rest.len()));
    let letters: Vec<_> = letters.matches(char::is_alphabetic).collect();
    let fits = last > first
        && letters.len() == last - first + 1
        && letters.iter().all(|letter| ("A"..="H").contains(letter));
    fits.then(|| ((first..).zip(letters.into_iter().map(str::to_owned)).collect(), rest))
}

/// "1. C", "1-C, 2-A", "1C 2A", "1. A, C" or "1) 3".
fn short_items(text: &str) -> Option<Vec<(usize, String)>> {
    let is_sign = |c: char| !c.is_alphanumeric();
    let mut rest = text.trim_matches(is_sign);
    let mut items = Vec::new();
    while !rest.is_empty() {
        if let Some((run, after)) = run_of_items(rest) {
            items.extend(run);
            rest = after;
            continue;
        }
        let word = rest
            .find(char::is_numeric)
            .filter(|&at| at == 0 || numbered(&format!("{}1.", &rest[..at])).is_some())?;
        let after = rest[word..].trim_start_matches(char::is_numeric);
        let number = whole_number(&rest[word..rest.len() - after.len()])?;
        let value = after.trim_start_matches(is_sign);
        let length = match value.starts_with(char::is_numeric) {
            true if after.trim_start_matches(' ').starts_with(['-', '–', ')', ':', '\t', '='])
                || after.starts_with(". ") =>
            {
                value.find(is_sign).unwrap_or(value.len())
            }
            true => return None,
            false => {
                let end = value.find(|c: char| c.is_numeric() || c == '\t').unwrap_or(value.len());
                // The next item may begin with a word, as "Q2" does.
                let ends = value[..end].rmatch_indices(is_sign).map(|(at, _)| at).take(4);
                [end]
                    .into_iter()
                    .chain(ends)
                    .find(|&end| labels_in(value[..end].trim_matches(is_sign)).is_some())?
            }
        };
        items.push((number, value[..length].trim_matches(is_sign).to_owned()));
        rest = value[length..].trim_start_matches(is_sign);
    }
    Some(items).filter(|items| !items.is_empty())
}

fn is_heading(line: &Line) -> bool {
    let cells = || {
        line.text.contains('\t')
            && line
                .text
                .split('\t')
                .any(|cell| crate::vocabulary::label(cell) == Some(Heading::Key))
    };
    let title = || {
        line.text.len() < 60
            && !line.text.contains(['?', ':'])
            && numbered(&line.text).is_none()
            && signed(&line.text).is_none()
            && crate::vocabulary::heading(&line.text) == Some(Heading::Key)
    };
    remark(line)
        .is_some_and(|remark| remark.meaning == Some(Heading::Key) && remark.value.is_empty())
        || cells()
        || title()
}

/// `starts` has the first line of each list of answers, and `ends` the line after it.
pub fn key_lists(lines: &[Line], starts: &[usize], ends: &[usize]) -> Vec<KeyList> {
    let (mut found, mut at) = (Vec::new(), ends.first().copied().unwrap_or(1));
    while at < lines.len() {
        let list = key_list_at(lines, at, starts, ends);
        at = list.as_ref().map_or(at + 1, |list| list.lines.end);
        found.extend(list);
    }
    found
}

fn key_list_at(lines: &[Line], start: usize, starts: &[usize], ends: &[usize]) -> Option<KeyList> {
    let next_list = starts.partition_point(|&list| list <= start);
    if next_list > 0 && ends[next_list - 1] > start {
        return None;
    }
    // The next list of answers has its question above it.
    let limit = starts.get(next_list).map_or(lines.len(), |&list| {
        (start..list)
            .rev()
            .find(|&at| numbered(&lines[at].text).is_some())
            .filter(|&at| short_items(&lines[at].text).is_none())
            .unwrap_or(list - 1)
    });
    let headings =
        lines[start..limit.max(start)].iter().take(3).take_while(|line| is_heading(line)).count();
    let (is_headed, mut items, mut end) = (headings > 0, Vec::<KeyItem>::new(), start + headings);
    for at in start + headings..limit {
        let line = &lines[at];
        let said = remark(line).filter(|remark| {
            remark.meaning.is_none_or(|meaning| meaning == Heading::Key) && !remark.value.is_empty()
        });
        let short = short_items(&line.text)
            .or_else(|| short_items(said?.value).filter(|items| items.len() > 1));
        let is_spelt_out = |named: &str| {
            signed(named).is_some_and(|found| matches!(found.label, Label::Letter(_)))
        };
        let long = || {
            numbered(line.text.trim_start_matches(['-', '•', ' ']))
                .filter(|(_, named)| is_headed || is_spelt_out(named))
                .map(|(number, named)| vec![(number, named.to_owned())])
        };
        match (short.or_else(long), items.last_mut()) {
            (Some(found), _) => items.extend(found.into_iter().map(|(number, named)| KeyItem {
                number,
                named: without_word(named),
                lines: at..at + 1,
            })),
            (None, Some(last)) if last.named.is_empty() => {
                (last.named, last.lines) = (without_word(line.text.trim().to_owned()), at..at + 1)
            }
            (None, last) if is_headed && names_a_part(&lines[at..limit], last.as_deref()) => {}
            (None, Some(last))
                if is_headed
                    && at - last.lines.start < 6
                    && (said.is_none() || line.text.len() > 30)
                    && (line.text.len() > 30
                        || remark(line).is_some_and(|remark| {
                            remark.meaning == Some(Heading::Explanation)
                        })) =>
            {
                last.lines.end = at + 1
            }

            (None, _) => break,
        }
        end = at + 1;
    }
    // A single numbered letter may be the last question's own answer.
    let is_counted = items.windows(2).all(|pair| pair[0].number != pair[1].number)
        && items.len() > usize::from(!is_headed);
    let has_letters = items.iter().any(|item| !item.named.starts_with(char::is_numeric));
    (is_counted && (is_headed || has_letters || items.len() > 2 && end == lines.len()))
        .then_some(KeyList { lines: start..end, items })
}

/// Whether the first line is a title within a key, such as "Part II": the key goes on below it.
fn names_a_part(lines: &[Line], last: Option<&KeyItem>) -> bool {
    let [title, next, ..] = lines else { return false };
    let counts_on = |number| number == 1 || last.is_some_and(|last| last.number + 1 == number);
    let is_answer = |text: &str| {
        last.is_none() || text.split_whitespace().count() <= 2 && !text.contains(['?', '_'])
    };
    title.text.len() < 60
        && !is_about_the_answer(title)
        && (last.is_none()
            || title.style == Style::Heading
            || !title.text.trim_end().ends_with('.'))
        && (short_items(&next.text).is_some()
            || numbered(&next.text)
                .is_some_and(|(number, text)| counts_on(number) && is_answer(text)))
}

/// "B" of "Answer: B".
fn without_word(named: String) -> String {
    let line = Line::of(named);
    remark(&line)
        .filter(|remark| remark.meaning == Some(Heading::Key))
        .map_or(&*line.text, |remark| remark.value)
        .to_owned()
}

/// Whether what was taken for a list of answers is a key.
pub fn is_key(lines: &[Line], start: usize, end: usize) -> bool {
    let above = &lines[start - 1];
    let asks = numbered(&above.text).is_some() || above.text.trim_end().ends_with('?');
    is_heading(above)
        || !asks && lines[start..end].iter().all(|line| short_items(&line.text).is_some())
}

/// Gives each item to the question of its number, and returns the lines of those that found one.
/// Where numbers start again, as in a test in parts, the key must have each as often as the test.
pub fn hand_out(key: &KeyList, questions: &mut [Typed], lines: &[Line]) -> Vec<Range<usize>> {
    let is_numbered =
        questions.iter().filter(|typed| typed.posed.entry.place.number.is_some()).count() * 2
            > questions.len();
    let mut open: Vec<_> = questions
        .iter_mut()
        .filter(|typed| {
            typed.posed.named_by(KEY_LIST).is_none() && (is_numbered || typed.posed.needs_key())
        })
        .collect();
    let is_counted = open.len() == key.items.len();
    let mut by_number = HashMap::<usize, (Vec<usize>, Vec<&KeyItem>)>::new();
    for (index, typed) in open.iter().enumerate() {
        let number = if is_numbered {
            typed.posed.entry.place.number
        } else {
            is_counted.then(|| key.items.iter().map(|item| item.number).min().unwrap_or(1) + index)
        };
        number.into_iter().for_each(|number| by_number.entry(number).or_default().0.push(index));
    }
    key.items.iter().for_each(|item| by_number.entry(item.number).or_default().1.push(item));
    let (mut taken, mut is_whole) = (Vec::new(), true);
    for (mut indexes, items) in by_number.into_values() {
        // Numbered instructions have no answers.
        if indexes.len() > items.len() {
            indexes.retain(|&index| open[index].posed.needs_key());
        }
        is_whole &= indexes.len() == items.len() || items.is_empty();
        for (&index, item) in indexes.iter().zip(&items).filter(|_| indexes.len() == items.len()) {
            let posed = &mut open[index].posed;
            posed.named.push((KEY_LIST, item.named.clone()));
            for line in &lines[item.lines.start + 1..item.lines.end] {
                let text = remark(line)
                    .filter(|remark| remark.meaning == Some(Heading::Explanation))
                    .map_or(line.text.trim(), |remark| remark.value);
                posed.entry.draft.explanation.extend(["\n", text]);
            }
            taken.push(item.lines.clone());
        }
    }
    if is_whole {
        vec![key.lines.clone()]
    } else {
        Vec::from_iter(taken.into_iter().filter(|lines| {
            key.items.iter().filter(|item| item.lines == *lines).take(2).count() == 1
        }))
    }
}

/// Chinese tests put the letter in the question's own gap: "…是（ B ）".
pub fn take_bracketed_keys(questions: &mut [Typed]) {
    let gap = |typed: &Typed| {
        let text = &typed.posed.entry.draft.question;
        let close = text.rfind([')', '）'])?;
        let (open, sign) = text[..close].rmatch_indices(['(', '（']).next()?;
        let inside = text[open + sign.len()..close].trim();
        let is_last = !text[close..].contains(char::is_alphanumeric) || sign == "（";
        (is_last
            && inside.starts_with(char::is_uppercase)
            && labels_in(inside).is_some()
            && typed.said.is_empty())
        .then_some(open + sign.len()..close)
    };
    let gaps: Vec<_> = questions.iter().map(gap).collect();
    if gaps.iter().flatten().count() * 2 > questions.len().max(2) {
        for (typed, gap) in
            questions.iter_mut().zip(gaps).filter_map(|(typed, gap)| Some((typed, gap?)))
        {
            let text = &mut typed.posed.entry.draft.question;
            typed.said.push(Said {
                word: Some("( )".to_owned()),
                named: text[gap.clone()].trim().to_owned(),
                lines: 0..0,
            });
            text.replace_range(gap, " ");
        }
    }
}

/// "Answers: B, A, D", in a test that has no other answer line.
pub fn spread_last_line(questions: &mut [Typed]) {
    let Some((last, earlier)) = questions.split_last_mut().filter(|(_, earlier)| {
        !earlier.is_empty()
            && earlier.iter().all(|typed| typed.said.is_empty() && typed.posed.given.is_empty())
    }) else {
        return;
    };
    let [said] = &mut last.said[..] else { return };
    let mut parts: Vec<_> = said
        .named
        .split([',', ';', ' ', '-'])
        .filter(|part| !part.is_empty())
        .map(str::to_owned)
        .collect();
    if parts.len() == 1 {
        parts = said.named.chars().map(String::from).collect();
    }
    if parts.len() == earlier.len() + 1 && parts.iter().all(|part| Label::alone(part).is_some()) {
        said.named = parts.pop().unwrap_or_default();
        for (typed, named) in earlier.iter_mut().zip(parts) {
            typed.said.push(Said { word: said.word.clone(), named, lines: said.lines.clone() });
        }
    }
}
