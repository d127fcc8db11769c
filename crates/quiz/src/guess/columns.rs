//! What one column's values say about it.

use crate::{cells::whole_number, tables::Row};

pub fn values(rows: &[Row], column: usize) -> impl Iterator<Item = &str> + Clone {
    rows.iter().map(move |row| row.get(column)).filter(|cell| !cell.is_empty())
}

/// Whether a column counts 1, 2, 3… In a short sheet a key could too, but an id comes before the question.
pub fn numbers_the_rows(rows: &[Row], column: usize) -> bool {
    let numbers: Option<Vec<_>> = values(rows, column).map(whole_number).collect();
    let counts = numbers.is_some_and(|numbers| {
        numbers.windows(2).all(|pair| pair[1].checked_sub(1) == Some(pair[0]))
    });
    let comes_first = rows.iter().all(|row| row.cells.iter().take(column).all(String::is_empty));
    counts && (rows.len() > 5 || comes_first)
}

pub fn most_like_questions(rows: &[Row], columns: &[usize]) -> Option<usize> {
    let weight = |cell: &str| {
        cell.chars().count().min(60) + if cell.contains(['?', '？', '؟']) { 100 } else { 0 }
    };
    columns
        .iter()
        .rev()
        .copied()
        .max_by_key(|&column| values(rows, column).map(weight).sum::<usize>())
}

/// Whether a column could be questions, and not a register's names or a list's items.
pub fn holds_sentences(rows: &[Row], column: usize) -> bool {
    let is_sentence = |cell: &&str| {
        cell.contains(['?', '？', '؟', '…', '=', '_', '。'])
            || cell.ends_with([':', '.'])
            || cell.split(' ').count() >= 4
    };
    values(rows, column).filter(is_sentence).count() * 3 >= values(rows, column).count()
}
