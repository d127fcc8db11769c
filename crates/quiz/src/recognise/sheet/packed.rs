//! Gives each answer a column of its own, where one cell holds them all: "a) Mars", "b) Venus"…

use crate::{blocks::Row, labels::signed};

/// Its answers without their letters, if it has one on each line.
fn answers_in(cell: &str) -> Option<Vec<String>> {
    let answer = |(place, line)| {
        signed(line).filter(|found| found.label.can_be(place)).map(|found| found.text.to_owned())
    };
    let lines = cell.lines().filter(|line| !line.trim().is_empty());
    lines
        .enumerate()
        .map(answer)
        .collect::<Option<Vec<_>>>()
        .filter(|answers| (2..=26).contains(&answers.len()))
}

/// The new columns come last, so that all others keep their numbers.
pub fn unpack(header: &mut Row, rows: &mut [Row]) {
    let is_packed = |column: &usize| {
        let packed = rows.iter().filter(|row| answers_in(row.get(*column)).is_some());
        packed.count() * 2 > rows.len()
    };
    let Some(column) = (0..header.cells.len()).find(is_packed) else { return };
    let width = rows.iter().map(|row| row.cells.len()).fold(header.cells.len(), usize::max);
    let mut most = 0;
    for row in rows {
        if let Some(answers) = answers_in(row.get(column)) {
            most = most.max(answers.len());
            row.cells[column].clear();
            row.cells.resize(width, String::new());
            row.cells.extend(answers);
        }
    }
    header.cells[column].clear();
    header.cells.resize(width, String::new());
    header.cells.extend(('A'..).take(most).map(String::from));
}
