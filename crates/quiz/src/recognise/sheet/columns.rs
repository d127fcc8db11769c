//! What one column's values say about it.

use std::collections::HashSet;

use crate::{blocks::Row, keys::labels_in, labels::whole_number};

/// Rows enough to judge by.
pub const SAMPLE: usize = 300;

#[derive(Clone, Copy)]
pub struct Column<'a> {
    pub rows: &'a [Row],
    pub index: usize,
}

impl<'a> Column<'a> {
    pub fn of(rows: &'a [Row], index: usize) -> Self {
        Self { rows: &rows[..rows.len().min(SAMPLE)], index }
    }

    pub fn values(self) -> impl Iterator<Item = &'a str> + Clone {
        self.rows.iter().map(move |row| row.get(self.index)).filter(|cell| !cell.is_empty())
    }

    /// Whether so many tenths of its values are so.
    pub fn mostly(self, tenths: usize, is_so: impl Fn(&str) -> bool) -> bool {
        let count = self.values().count();
        count > 0 && self.values().filter(|cell| is_so(cell)).count() * 10 >= count * tenths
    }

    /// Whether it counts 1, 2, 3… In a short sheet a key could too, but an id comes first.
    pub fn numbers_the_rows(self) -> bool {
        let numbers: Option<Vec<_>> =
            self.values().map(|cell| whole_number(cell.trim_end_matches(['.', ')']))).collect();
        let counts = numbers.is_some_and(|numbers| {
            !numbers.is_empty()
                && numbers.windows(2).all(|pair| pair[1].checked_sub(1) == Some(pair[0]))
        });
        let comes_first =
            self.rows.iter().all(|row| row.cells.iter().take(self.index).all(String::is_empty));
        counts && (self.values().count() > 6 || comes_first)
    }

    /// Whether it holds letters or small numbers, as a key does.
    pub fn points(self) -> bool {
        self.mostly(8, is_pointer)
    }

    pub fn is_numeric(self) -> bool {
        self.mostly(8, |cell| cell.contains(char::is_numeric) && cell.len() < 12)
    }

    /// Whether it has a few values over and over, as a category or a time limit does.
    pub fn repeats_itself(self) -> bool {
        let count = self.values().count();
        count >= 3 && self.values().collect::<HashSet<_>>().len() * 2 <= count
    }

    /// Whether it says again, in nearly every row, what one of `others` says.
    pub fn repeats_one_of(self, others: &[usize]) -> bool {
        let rows =
            self.rows.iter().filter(|row| others.iter().any(|&other| !row.get(other).is_empty()));
        let is_repeat = |row: &&Row| {
            let own = row.get(self.index).to_lowercase();
            !own.is_empty()
                && others
                    .iter()
                    .any(|&other| other != self.index && row.get(other).to_lowercase() == own)
        };
        let repeats = rows.clone().filter(is_repeat).count();
        repeats > 0 && repeats * 10 >= rows.count() * 8
    }

    pub fn likeness_to_questions(self) -> usize {
        self.values()
            .map(|cell| {
                cell.chars().count().min(60)
                    + if cell.contains(['?', '？', '؟']) { 100 } else { 0 }
            })
            .sum()
    }

    pub fn holds_sentences(self) -> bool {
        self.mostly(4, |cell| {
            cell.contains(['?', '？', '؟', '…', '_', '。'])
                || cell.ends_with([':', '.']) && cell.len() > 4
                || cell.split(' ').count() >= 4
        })
    }
}

pub fn is_pointer(cell: &str) -> bool {
    labels_in(cell)
        .is_some_and(|labels| labels.iter().all(|label| label.by_look().place().unwrap_or(0) < 6))
}
