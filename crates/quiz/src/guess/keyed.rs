//! Finds the column that says which of four answers is right.

use std::collections::HashSet;

use api::{Message, message};

use super::columns::{most_like_questions, values};
use crate::{
    cells::whole_number,
    key::{Key, best_key},
    table::Row,
};

pub struct Keyed {
    pub answers: Vec<usize>,
    pub right: usize,
    pub key: Key,
}

/// Four neighbouring columns, and another that points into them in most rows.
pub fn keyed(
    rows: &[Row],
    columns: &[usize],
    named_answers: Option<&Vec<usize>>,
    named_right: Option<usize>,
) -> Option<Keyed> {
    let mut best = None;
    for &right in columns.iter().filter(|&&column| named_right.is_none_or(|named| named == column))
    {
        let question = (named_answers.is_none() && columns.len() > 5)
            .then(|| most_like_questions(rows, columns))
            .flatten();
        let is_question = |column: usize| {
            Some(column) == question && values(rows, column).any(|cell| cell.contains('?'))
        };
        let others: Vec<_> = columns
            .iter()
            .copied()
            .filter(|&column| column != right && !is_question(column))
            .collect();
        let windows = named_answers.map_or_else(
            || others.windows(4).map(<[_]>::to_vec).collect(),
            |named| vec![named.clone()],
        );
        for answers in windows.into_iter().filter(|answers| !answers.contains(&right)) {
            let readings =
                [true, false].map(|from_zero| best_key(rows, &answers, right, from_zero));
            let (key, explained) = readings[usize::from(readings[1].1 >= readings[0].1)];
            let has_four_answers = |row: &&Row| {
                answers.iter().map(|&column| row.get(column)).collect::<HashSet<_>>().len() >= 4
            };
            // Answers vary from row to row, unlike a category, and a key more often follows them than leads.
            let variety: usize = answers
                .iter()
                .map(|&column| values(rows, column).collect::<HashSet<_>>().len())
                .sum();
            let merit = (
                explained,
                rows.iter().filter(has_four_answers).count(),
                key == Key::Letter,
                variety,
                right > answers[3],
            );
            if explained * 2 > rows.len() && best.as_ref().is_none_or(|(best, _)| merit > *best) {
                best = Some((merit, Keyed { answers, right, key }));
            }
        }
    }
    best.map(|(_, keyed)| keyed)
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
