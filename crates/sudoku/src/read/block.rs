//! Makes grids of the rows between two titles.

use api::sudoku::PuzzleError;

use super::{Reading, line::Doubt};
use crate::Grid;

const COLUMN_NUMBERS: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

#[derive(Default)]
pub struct Block(Vec<Row>);

struct Row {
    line: usize,
    cells: Vec<u8>,
    doubt: Option<Doubt>,
}

impl Block {
    pub fn add(&mut self, line: usize, cells: Vec<u8>, doubt: Option<Doubt>) {
        self.0.push(Row { line, cells, doubt });
    }

    /// How many grids its rows may make.
    pub fn grids(&self) -> usize {
        self.0.len() / 9
    }

    pub fn empty_into(&mut self, reading: &mut Reading) -> Result<(), PuzzleError> {
        let mut all = std::mem::take(&mut self.0);
        take_row_numbers_off(&mut all);
        for row in all.iter_mut().filter(|row| {
            matches!(row.doubt, Some(Doubt::Spare | Doubt::Empty)) && row.cells.len() == 10
        }) {
            row.cells.pop();
        }
        let (mut rows, odd): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|row| row.cells.len() == 9);
        if rows.iter().all(|row| row.doubt != Some(Doubt::Dashed)) {
            rows.retain(|row| row.doubt != Some(Doubt::Dashes));
        }
        // What can pass for a row shows by being one too many.
        let is_uneven = |rows: &[Row]| !rows.len().is_multiple_of(9);
        let is_empty = |row: &Row| row.doubt == Some(Doubt::Empty);
        let spare = rows.iter().take(rows.len() % 9).take_while(|row| is_empty(row)).count();
        rows.drain(..spare);
        while is_uneven(&rows) && rows.pop_if(|row| is_empty(row)).is_some() {}
        for doubt in [Doubt::Date, Doubt::Empty, Doubt::Dashes] {
            if is_uneven(&rows) {
                let dropped = rows.extract_if(.., |row| row.doubt == Some(doubt));
                reading.unread.extend(dropped.filter(|_| doubt == Doubt::Date).map(|row| row.line));
            }
        }
        if is_uneven(&rows) {
            take_column_numbers_off(&mut rows);
        }
        // A number that is set apart above a grid names it.
        if let [first, second, third, ..] = &rows[..]
            && rows.len() % 9 == 1
            && second.line - first.line > third.line - second.line
        {
            reading.unread.push(rows.remove(0).line);
        }
        match (rows.len(), odd.first()) {
            (count, _) if count.is_multiple_of(9) => {}
            (1, _) if odd.len() < 4 => reading.unread.push(rows.remove(0).line),
            (count, _) if count % 9 == 1 && count > 1 => {
                return Err(PuzzleError::TenthRow { line: tenth_row(&rows) });
            }
            (_, Some(row)) => {
                return Err(PuzzleError::WrongLength { line: row.line, cells: row.cells.len() });
            }
            (count, None) => {
                return Err(PuzzleError::ShortGrid { line: rows[0].line, rows: count });
            }
        }
        reading.unread.extend(odd.iter().map(|row| row.line));
        let cells: Vec<_> = rows.into_iter().flat_map(|row| row.cells).collect();
        reading.puzzles.extend(cells.chunks(81).filter_map(Grid::from_digits));
        Ok(())
    }
}

/// The digits 1 to 9 before nine rows, after them, or both.
fn take_row_numbers_off(rows: &mut [Row]) {
    let mut long: Vec<_> = rows
        .iter_mut()
        .filter(|row| row.cells.len() > 9 && row.doubt != Some(Doubt::Empty))
        .collect();
    for grid in long.chunks_exact_mut(9) {
        let counts = |grid: &[&mut Row], end: fn(&[u8]) -> Option<&u8>| {
            grid.iter()
                .map(|row| end(&row.cells).filter(|_| row.cells.len() > 9))
                .eq(COLUMN_NUMBERS.iter().map(Some))
        };
        if counts(grid, <[u8]>::first) {
            grid.iter_mut().for_each(|row| row.cells = row.cells.split_off(1));
        }
        if counts(grid, <[u8]>::last) {
            grid.iter_mut().for_each(|row| row.cells.truncate(row.cells.len() - 1));
        }
    }
}

/// The digits 1 to 9 above or below a grid.
fn take_column_numbers_off(rows: &mut Vec<Row>) {
    let (mut kept, mut left) = (0_usize, rows.len());
    rows.retain(|row| {
        let is_heading =
            kept.is_multiple_of(9) && !left.is_multiple_of(9) && row.cells == COLUMN_NUMBERS;
        kept += usize::from(!is_heading);
        left -= 1;
        !is_heading
    });
}

/// The last row of the first grid that blank lines show to have ten, or else the last of all.
fn tenth_row(rows: &[Row]) -> usize {
    let ten =
        rows.chunk_by(|above, below| below.line == above.line + 1).find(|grid| grid.len() == 10);
    ten.unwrap_or(rows).last().map_or(0, |row| row.line)
}
