//! Finds the column that says which answer is right.

use std::collections::HashSet;

use api::{Message, message};

use super::{
    columns::{most_like_questions, values},
    key::points_into_few,
};
use crate::{
    cells::whole_number,
    headings::place_in,
    key::{Key, KeyColumn},
    tables::Row,
};

/// Rows enough to compare many ways of reading by.
const SAMPLE: usize = 60;

pub struct Keyed {
    pub answers: Vec<usize>,
    pub right: usize,
    pub key: Key,
}

/// Neighbouring columns, and one of `keys` that points into them in most rows.
pub fn keyed(
    header: Option<&Row>,
    rows: &[Row],
    columns: &[usize],
    named_answers: Option<&[usize]>,
    keys: &[usize],
) -> Option<Keyed> {
    let rows = &rows[..rows.len().min(SAMPLE)];
    let question = most_like_questions(rows, columns).filter(|&column| {
        named_answers.is_none() && values(rows, column).any(|cell| cell.contains('?'))
    });
    let found = |right: usize, count: usize| {
        let others: Vec<_> = columns
            .iter()
            .copied()
            .filter(|&column| column != right && Some(column) != question)
            .collect();
        let windows =
            named_answers.map_or_else(|| others.windows(count).collect(), |named| vec![named]);
        let windows = windows
            .into_iter()
            .filter(|answers| answers.len() == count && !answers.contains(&right));
        windows
            .filter_map(|answers| judged(header, KeyColumn { rows, answers, column: right }))
            .collect::<Vec<_>>()
    };
    let best_of = |count: usize| {
        keys.iter().flat_map(|&right| found(right, count)).rev().max_by_key(|found| found.0)
    };
    // Four answers are usual, so any other count must do clearly better.
    let is_better = |one: &Merit, other: &Merit| {
        one.explained > other.explained + rows.len() / 8
            || one.is_series && !other.is_series && one.explained >= other.explained
    };
    let counts = [4, 3, 5, 6, 2].into_iter().chain(named_answers.map(<[_]>::len));
    let best = counts
        .filter_map(best_of)
        .reduce(|best, next| if is_better(&next.0, &best.0) { next } else { best });
    best.map(|(_, keyed)| keyed)
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    explained: usize,
    /// Unlike a column of points that are all 1.
    key_varies: bool,
    /// The headings count up, from the first of their kind to the last.
    is_series: bool,
    rows_of_different_answers: usize,
    is_letter: bool,
    /// Answers vary from row to row, unlike a category.
    variety: usize,
    /// A key more often follows the answers than leads.
    follows: bool,
}

fn judged(header: Option<&Row>, keys: KeyColumn) -> Option<(Merit, Keyed)> {
    let KeyColumn { rows, answers, column: right } = keys;
    let readings = [true, false].map(|from_zero| keys.best(from_zero));
    let (key, explained) = readings[usize::from(readings[1].1 >= readings[0].1)];
    if explained * 2 <= rows.len()
        || answers.len() < 4 && !points_into_few(header, keys, key, explained)
    {
        return None;
    }
    let differ = |row: &&Row| {
        answers.iter().map(|&column| row.get(column)).collect::<HashSet<_>>().len() == answers.len()
    };
    let place = |column: usize| place_in(header?.get(column));
    let goes_on =
        |column: usize| place(column).is_some_and(|own| place(column + 1) == own.checked_add(1));
    let (last, before) = answers.split_last()?;
    let merit = Merit {
        explained,
        key_varies: values(rows, right).any(|cell| Some(cell) != values(rows, right).next()),
        is_series: before.iter().all(|&column| goes_on(column))
            && !goes_on(*last)
            && !answers[0].checked_sub(1).is_some_and(goes_on),
        rows_of_different_answers: rows.iter().filter(differ).count(),
        is_letter: matches!(key, Key::Letter(_)),
        variety: answers
            .iter()
            .map(|&column| values(rows, column).collect::<HashSet<_>>().len())
            .sum(),
        follows: right > *last,
    };
    Some((merit, Keyed { answers: answers.to_vec(), right, key }))
}

pub fn counts_from_zero(
    header: Option<&Row>,
    rows: &[Row],
    found: &Keyed,
    doubts: &mut Vec<Message>,
) -> bool {
    let count = |number| {
        values(rows, found.right).filter(|cell| whole_number(cell) == Some(number)).count()
    };
    let (zeros, lasts) = (count(0), count(found.answers.len()));
    let first_heading = header.map_or("", |header| header.get(found.answers[0]));
    if zeros == 0 && lasts == 0 && first_heading.ends_with('0') {
        return true;
    }
    if (zeros > 0) == (lasts > 0) && !(zeros == 0 && first_heading.contains('1')) {
        doubts.push(message!(import_doubt_numbering, first = u8::from(zeros <= lasts)));
    }
    zeros > lasts
}
