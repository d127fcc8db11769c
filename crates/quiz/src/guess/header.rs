//! Finds where a spreadsheet's table begins, and whether its first row holds headings.

use api::import::Role;

use super::{SAMPLE, columns::numbers_the_rows, keyed::keyed};
use crate::{
    headings::{Heading, heading},
    key::KeyColumn,
    tables::Row,
};

/// Skips title rows.
pub fn first_full_row(rows: &[Row]) -> Option<usize> {
    let near_top = &rows[..rows.len().min(30)];
    let header =
        |fewest| near_top.iter().position(|row| row.filled() >= fewest && is_known_header(row));
    header(5).or_else(|| header(3)).or_else(|| header(2)).or_else(|| {
        // A question with too few answers is no title, and is to be listed as skipped.
        let with = |fewest| rows.iter().position(|row| row.filled() >= fewest);
        let full = with(5).or_else(|| with(4))?;
        Some(
            full - rows[..full]
                .iter()
                .rev()
                .take_while(|row| row.filled() >= 3 && asks(row))
                .count(),
        )
    })
}

pub fn is_known_header(row: &Row) -> bool {
    let has = |wanted| {
        row.cells
            .iter()
            .any(|cell| heading(cell) == Some(Heading::Is(wanted)) && !cell.ends_with('?'))
    };
    // A short row could be a title or a sentence, so all of it must be headings.
    let is_heading =
        |cell: &String| cell.is_empty() || heading(cell).is_some() && cell.split(' ').count() <= 3;
    (row.cells.len() >= 5 || row.filled() >= 3 && row.cells.iter().all(is_heading))
        && has(Role::Question)
        && (has(Role::Answer) || has(Role::Right))
}

pub fn starts_with_header(rows: &[Row]) -> bool {
    let Some((first, rest)) = rows.split_first() else { return false };
    if is_known_header(first) {
        return true;
    }
    let rest = &rest[..rest.len().min(SAMPLE)];
    let columns: Vec<_> =
        (0..first.cells.len()).filter(|&column| !numbers_the_rows(rest, column)).collect();
    match keyed(None, rest, &columns, None, &columns) {
        // A question's right answer points to one of its answers; a heading does not.
        Some(found) => {
            KeyColumn { rows, answers: &found.answers, column: found.right }
                .resolve(found.key, first)
                .is_none()
                && !asks(first)
        }
        None => {
            let has_sentence = first.cells.iter().any(|cell| cell.split(' ').count() >= 4);
            let numbered = first.cells.iter().filter(|cell| cell.ends_with(['1', '2', '3']));
            !asks(first) && ((rest.iter().any(asks) && !has_sentence) || numbered.count() >= 3)
        }
    }
}

fn asks(row: &Row) -> bool {
    row.cells.iter().any(|cell| cell.ends_with(['?', '？', '؟']) && cell.chars().count() > 8)
}
