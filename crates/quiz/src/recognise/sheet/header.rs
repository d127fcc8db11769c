//! Finds where a spreadsheet's table begins, and what its headings say.

use super::columns::{Column, is_pointer};
use crate::{
    blocks::Row,
    labels::Label,
    vocabulary::{Heading, heading, name_in},
};

/// How many rows of titles and instructions may stand above the headings.
const MOST_TITLES: usize = 30;

/// What tells one answer's heading from the others', and the rest of it.
pub fn label_in(heading: &str) -> Option<(Label, String)> {
    let name = name_in(heading);
    let bracketed = || Some((Label::alone(&heading.trim()[name.len()..])?, name.to_lowercase()));
    let stem = name.trim_end_matches([')', '.', ':']).trim_end_matches(char::is_numeric);
    let counted = || Some((Label::alone(&name[stem.len()..])?, stem.to_lowercase()));
    let lettered = || {
        let stem = &name[..name.trim_end_matches([')', '.', ':']).char_indices().next_back()?.0];
        let is_apart = !stem.ends_with(char::is_alphabetic)
            || name[stem.len()..].starts_with(char::is_uppercase)
                && !stem.ends_with(char::is_uppercase);
        Some((Label::alone(&name[stem.len()..]).filter(|_| is_apart)?, stem.to_lowercase()))
    };
    let leading = || {
        let (first, rest) = name.split_once(' ')?;
        Some((
            Label::alone(first).filter(|_| heading_of(rest) == Some(Heading::Answer))?,
            rest.to_lowercase(),
        ))
    };
    counted()
        .or_else(lettered)
        .or_else(leading)
        .or_else(bracketed)
        .filter(|(label, _)| label.by_look().place().unwrap_or(0) < 12)
}

pub fn heading_of(cell: &str) -> Option<Heading> {
    heading(cell).filter(|_| !cell.ends_with('?') || !cell.contains(' '))
}

/// The longest run of neighbouring headings that count up from the first: A, B, C or V1, V2.
pub fn series(header: &Row) -> Vec<usize> {
    let labels: Vec<_> = header.cells.iter().map(|cell| label_in(cell)).collect();
    let run = |start: usize| -> Vec<usize> {
        let Some((first, stem)) = &labels[start] else { return Vec::new() };
        let from_zero = *first == Label::Number(0);
        let fits = |column: &usize| {
            labels[*column].as_ref().is_some_and(|(label, own)| {
                own == stem
                    && if from_zero {
                        *label == Label::Number(column - start)
                    } else {
                        label.can_be(column - start)
                    }
            })
        };
        (start..labels.len()).take_while(fits).collect()
    };
    (0..labels.len())
        .rev()
        .map(run)
        .max_by_key(Vec::len)
        .filter(|run| run.len() > 1)
        .unwrap_or_default()
}

pub fn is_known(row: &Row) -> bool {
    let count = |wanted: &[Heading]| {
        row.cells
            .iter()
            .filter(|cell| heading_of(cell).is_some_and(|found| wanted.contains(&found)))
            .count()
    };
    // A short row could be a title or a sentence, so all of it must be headings.
    let is_heading = |cell: &String| {
        cell.is_empty()
            || heading_of(cell).is_some()
            || label_in(cell).is_some_and(|(_, stem)| stem.is_empty())
    };
    let answers = count(&[Heading::Answer, Heading::Key, Heading::Wrong]);
    (row.filled() >= 5
        || row.cells.len() >= 3
            && row.filled()
                + 2 * usize::from(row.cells.len() >= 5 && !row.get(row.cells.len() - 1).is_empty())
                >= 3
            && row.cells.iter().all(is_heading))
        && !asks(row)
        && (count(&[Heading::Question]) > 0
            && (answers > 0
                || series(row).first().is_some_and(|&first| {
                    !row.get(first).starts_with(char::is_numeric)
                        || row.filled() <= 8 && row.cells.len() > series(row).len() + 1
                }))
            || answers >= 3 && count(&[Heading::Key]) > 0)
}

pub fn known_header(rows: &[Row]) -> Option<usize> {
    let with = |fewest| {
        rows.iter().take(MOST_TITLES).position(|row| row.filled() >= fewest && is_known(row))
    };
    with(5).or_else(|| with(2))
}

/// Where the table begins, and whether with headings.
pub fn start(rows: &[Row]) -> Option<(usize, bool)> {
    if let Some(header) = known_header(rows) {
        return Some((header, true));
    }
    let with = |fewest| rows.iter().position(|row| row.filled() >= fewest);
    let full = with(5)
        .or_else(|| with(4))
        .or_else(|| with(3).filter(|&first| rows[first..].iter().any(asks)))?;
    // A question with fewer answers is no title.
    let first =
        full - rows[..full].iter().rev().take_while(|row| row.filled() >= 3 && asks(row)).count();
    Some((first, is_header(&rows[first], &rows[first + 1..])))
}

/// For headings in no known language.
fn is_header(first: &Row, rest: &[Row]) -> bool {
    let mut columns = (0..first.cells.len()).map(|index| Column::of(rest, index));
    let has_sentence = first
        .cells
        .iter()
        .any(|cell| cell.split(' ').count() >= 4 || cell.ends_with(['…', '=', '_']));
    let heads_pointers = columns.any(|column| {
        column.points()
            && !is_pointer(first.get(column.index))
            && !first.get(column.index).is_empty()
    });
    let is_counted = series(first)
        .iter()
        .filter(|&&column| !first.get(column).starts_with(char::is_numeric))
        .count()
        >= 3;
    !asks(first)
        && !has_sentence
        && (is_counted
            || heads_pointers
            || rest.iter().take(20).filter(|row| asks(row)).count() * 2 > rest.len().min(20))
}

fn asks(row: &Row) -> bool {
    row.cells.iter().any(|cell| cell.ends_with(['?', '？', '؟']) && heading_of(cell).is_none())
}
