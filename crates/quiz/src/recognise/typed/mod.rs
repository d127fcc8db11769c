//! A test as people type it: questions, each with a list of answers. Aiken is one such.

mod key_list;
mod lines;
mod lists;
mod question;
mod remarks;
mod stem;

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

use api::{
    import::{KeyName, Unit},
    message,
};
use key_list::{KEY_LIST, hand_out, spread_last_line, take_bracketed_keys};
use lists::{Family, List};
use question::{Page, Said, Typed};
use remarks::{Remark, remark};
use stem::{Habits, is_wordless};

use crate::{
    Reading,
    blocks::{Block, Line},
    keys::{self, Counting, Source, Standing},
    labels::{Label, numbered},
    vocabulary::Heading,
};

/// The first of a test's [`Source`]s. Lines that begin with an unknown word come after [`KEY_LIST`].
const ANSWER_LINES: usize = 0;
/// How many such words are tried.
const MOST_WORDS: usize = 6;

pub struct Test {
    pub unit: Unit,
    lines: Vec<Line>,
    questions: Vec<Typed>,
    sources: Vec<Source>,
    /// The lines that each source takes.
    taken: Vec<Vec<Range<usize>>>,
}

impl Test {
    pub fn new(blocks: &[Block], unit: Unit) -> Self {
        let lines = lines::of(blocks);
        let mut lists = lists::lists(&lines);
        // "1. B" above "2. C" passes for a list of answers, and so does a key's text.
        let is_sure = |list: &&List| {
            !matches!(list.family, Family::Number | Family::Bracketed | Family::Plain)
                || !key_list::is_key(&lines, list.start(), list.end())
        };
        let (starts, ends): (Vec<_>, Vec<_>) =
            lists.iter().filter(is_sure).map(|list| (list.start(), list.end())).unzip();
        let key_lists = key_list::key_lists(&lines, &starts, &ends);
        let is_in_key = |at: usize| {
            key_lists
                .get(key_lists.partition_point(|key| key.lines.end <= at))
                .is_some_and(|key| key.lines.contains(&at))
        };
        lists.retain(|list| !is_in_key(list.start()));

        let remarks = remarks_of(&lines, &lists);
        let habits = habits_of(&lines, &lists, &remarks);
        let page =
            Page { lines: &lines, remarks: &remarks, unit, are_numbered: habits.are_numbered };
        let (mut questions, mut lists, mut from, mut unkeyed) =
            (Vec::new(), lists.into_iter().peekable(), 0, 0);
        let mut taken = vec![Vec::new(); 2];
        for key in key_lists.iter().map(Some).chain([None]) {
            let end = key.map_or(lines.len(), |key| key.lines.start);
            add_questions(
                page,
                from..end,
                std::iter::from_fn(|| lists.next_if(|list| list.start() < end)).collect(),
                habits,
                &mut questions,
            );
            if let Some(key) = key {
                // A key in several blocks goes on with the same questions.
                unkeyed = if questions[unkeyed..]
                    .iter()
                    .any(|typed| typed.posed.named_by(KEY_LIST).is_none())
                {
                    unkeyed
                } else {
                    questions.len()
                };
                taken[KEY_LIST].extend(hand_out(key, &mut questions[unkeyed..], &lines));
                from = key.lines.end;
            }
        }
        take_bracketed_keys(&mut questions);
        spread_last_line(&mut questions);

        let is_aiken = remarks.iter().flatten().any(|remark| remark.word == "ANSWER");
        let source = |name: &str, title, standing| Source {
            name: name.to_owned(),
            title,
            standing,
            counting: if is_aiken { Counting::Labels } else { Counting::Typed },
        };
        let mut sources = vec![
            source("lines", message!(import_key_lines), Standing::Stated),
            source("list", message!(import_key_list), Standing::Stated),
        ];
        let mut words = HashMap::new();
        for (count, typed) in (1..).zip(&mut questions) {
            if unit == Unit::Question {
                typed.posed.entry.place.at = count;
            }
            for Said { word, named, lines } in std::mem::take(&mut typed.said) {
                let index = word.map_or(ANSWER_LINES, |word| {
                    *words.entry(word).or_insert_with_key(|word| {
                        sources.push(source(
                            &format!("lines-{}", sources.len()),
                            message!(import_key_lines_with, word = word),
                            Standing::Shaped,
                        ));
                        taken.push(Vec::new());
                        sources.len() - 1
                    })
                });
                match typed.posed.named_by(index) {
                    Some(first) if first != named && index == ANSWER_LINES => {
                        typed.posed.entry.flag(message!(
                            import_skip_keys_differ,
                            one = first.to_owned(),
                            other = named
                        ))
                    }
                    _ => typed.posed.named.push((index, named)),
                }
                taken[index].push(lines);
            }
        }
        // A section's letter or a number of points has that shape too, but does not vary.
        for (index, source) in sources.iter_mut().enumerate().skip(KEY_LIST + 1) {
            let values: Vec<_> =
                questions.iter().filter_map(|typed| typed.posed.named_by(index)).collect();
            let are_counts =
                values.iter().all(|value| matches!(Label::alone(value), Some(Label::Number(_))))
                    && !questions
                        .iter()
                        .any(|typed| matches!(typed.posed.labels.first(), Some(Label::Number(_))));
            if are_counts
                || values.len() > 3
                    && (values.is_sorted()
                        && values.iter().collect::<HashSet<_>>().len() < values.len())
            {
                source.standing = Standing::Possible;
            }
        }
        Self { unit, lines, questions, sources, taken }
    }

    pub fn has_questions(&self) -> bool {
        self.questions.iter().any(|typed| typed.posed.needs_key() || !typed.posed.named.is_empty())
    }

    pub fn len(&self) -> usize {
        self.questions.len()
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// With whether each line is used.
    pub fn read(&self, chosen: Option<&KeyName>) -> (Reading, Vec<bool>) {
        let questions = if self.has_questions() { &self.questions[..] } else { &[] };
        let mut all: Vec<_> = questions.iter().map(|typed| typed.posed.clone()).collect();
        keys::take_answer_labels(&mut all);
        let mut settled = keys::settle(all, &self.sources, chosen);
        for entry in
            settled.reading.entries.iter_mut().filter(|entry| entry.draft.answers.is_empty())
        {
            entry.flag(message!(import_skip_no_letters));
        }
        let mut is_used = vec![false; self.lines.len()];
        let keyed = self
            .taken
            .iter()
            .zip(&settled.is_used)
            .filter(|(_, is_used)| **is_used)
            .flat_map(|(taken, _)| taken.iter().cloned().flatten());
        questions
            .iter()
            .flat_map(|typed| typed.lines.iter().copied())
            .chain(keyed)
            .for_each(|at| is_used[at] = true);
        (settled.reading, is_used)
    }
}

/// A line that begins with an unknown word is a remark where that word follows most lists.
fn remarks_of<'a>(lines: &'a [Line], lists: &[List]) -> Vec<Option<Remark<'a>>> {
    let mut remarks: Vec<_> = lines.iter().map(remark).collect();
    let mut counts = HashMap::<String, usize>::new();
    for (index, list) in lists.iter().enumerate() {
        let limit = lists.get(index + 1).map_or(lines.len(), |next| next.start() - 1);
        let words: HashSet<_> = (list.end()..limit)
            .take(4)
            .map_while(|at| remarks[at])
            .filter(|remark| remark.meaning.is_none())
            .map(|remark| remark.word.to_lowercase())
            .collect();
        words.into_iter().for_each(|word| *counts.entry(word).or_default() += 1);
    }
    counts.retain(|_, count| *count * 2 > lists.len());
    for remark in &mut remarks {
        remark.take_if(|remark| {
            remark.meaning.is_none()
                && (counts.len() > MOST_WORDS || !counts.contains_key(&remark.word.to_lowercase()))
        });
    }
    remarks
}

/// The lines above a list that may be its question: those after what was said of the one before.
fn above(remarks: &[Option<Remark>], lines: &[Line], within: Range<usize>) -> Range<usize> {
    let is_remark = |at: &usize| {
        remarks[*at].is_some_and(|remark| {
            remark.meaning != Some(Heading::Question) && !lines[*at].text.contains(" = ")
        })
    };
    let last_text = within.clone().rev().find(|at| !is_remark(at)).unwrap_or(within.start);
    let is_key = |at: &usize| {
        is_remark(at)
            && remarks[*at].is_some_and(|remark| {
                remark.meaning.is_none_or(|meaning| meaning == Heading::Key)
                    && !remark.value.is_empty()
            })
    };
    let after_key = (within.start..last_text).rev().find(is_key).map_or(within.start, |at| at + 1);
    if (after_key..within.end).any(|at| numbered(&lines[at].text).is_some()) {
        return after_key..within.end;
    }
    let Some(last) = (within.start..last_text).rev().find(is_remark) else { return within };
    // An explanation runs on to a gap, or else to the question's one line.
    let runs_on = remarks[last].is_some_and(|remark| remark.meaning == Some(Heading::Explanation));
    (last + 1..=last_text).find(|&at| !runs_on || lines[at].follows_gap).unwrap_or(last_text)
        ..within.end
}

fn habits_of(lines: &[Line], lists: &[List], remarks: &[Option<Remark>]) -> Habits {
    let ends = [0].into_iter().chain(lists.iter().map(List::end));
    let regions: Vec<_> = ends
        .zip(lists)
        .map(|(end, list)| &lines[above(remarks, lines, end..list.start())])
        .collect();
    let mostly = |is_so: &dyn Fn(&[Line]) -> bool| {
        regions.iter().skip(1).filter(|lines| is_so(lines)).count() * 2
            >= regions.len().saturating_sub(1)
    };
    let is_numbered = |lines: &[Line]| stem::numbered_line(lines, false).is_some();
    let has_picture = |line: &Line| is_wordless(line) && !line.extras.pictures.is_empty();
    let ends_with_picture = lists
        .last()
        .and_then(|list| lines[list.end()..].iter().find(|line| remark(line).is_none()))
        .is_some_and(has_picture);
    Habits {
        are_numbered: regions.iter().filter(|lines| is_numbered(lines)).count() * 2 > regions.len(),
        are_one_line: mostly(&|lines| lines.len() == 1),
        have_pictures_above: !ends_with_picture,
    }
}

fn add_questions(
    page: Page,
    within: Range<usize>,
    lists: Vec<List>,
    habits: Habits,
    questions: &mut Vec<Typed>,
) {
    let ends = [within.start].into_iter().chain(lists.iter().map(List::end));
    let start_of = |(end, list): (usize, &List)| {
        let above = above(page.remarks, page.lines, end..list.start());
        let last_text = above
            .clone()
            .rev()
            .find(|&at| page.remarks[at].is_none_or(|remark| remark.meaning != Some(Heading::Key)))
            .map_or(above.end, |at| at + 1);
        above.start + stem::start(&page.lines[above.start..last_text], habits, end == 0)
    };
    let starts: Vec<_> = ends.zip(&lists).map(start_of).chain([within.end]).collect();
    add_strays(page, within.start..starts[0], questions);
    for (list, bounds) in lists.into_iter().zip(starts.windows(2)) {
        let (mut typed, mut end) = page.question(bounds[0]..list.start(), Some(list), bounds[1]);
        while !habits.have_pictures_above && end < bounds[1] && is_wordless(&page.lines[end]) {
            typed.posed.entry.take(None, &page.lines[end].extras);
            end += 1;
        }
        questions.push(typed);
        add_strays(page, end..bounds[1], questions);
    }
}

/// Questions with no list of answers. Titles and instructions are none.
fn add_strays(page: Page, within: Range<usize>, questions: &mut Vec<Typed>) {
    let mut at = within.start;
    while at < within.end {
        let is_remark = |at: usize| {
            page.remarks[at].is_some_and(|remark| remark.meaning != Some(Heading::Question))
        };
        let end = (at + 1..within.end)
            .find(|&next| is_remark(next) || page.starts_anew(next))
            .unwrap_or(within.end);
        let is_answered = end < within.end
            && page.remarks[end].is_some_and(|remark| {
                remark.meaning.is_none_or(|meaning| meaning == Heading::Key)
                    && !remark.value.is_empty()
            });
        let asks = numbered(&page.lines[at].text).is_some()
            || page.lines[end - 1].text.trim_end().ends_with(['?', '？']);
        at = match !is_remark(at) && (is_answered || asks) {
            true => {
                let (typed, end) = page.question(at..end, None, within.end);
                questions.push(typed);
                end
            }
            false if is_remark(at) => at + 1,
            false => end,
        };
    }
}
