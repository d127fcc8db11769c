use std::fmt;

use api::{Cell, sudoku::PuzzleError};
use serde::{Deserialize, Serialize};

use crate::geometry::{House, each};

/// 81 cells, each blank or a digit. It is written and stored as 81 characters, with dots for blanks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Grid([u8; 81]);

impl Grid {
    pub const BLANK: Self = Self([0; 81]);

    pub fn cells() -> impl Iterator<Item = Cell> + Clone {
        (0..81).map(Cell)
    }

    /// `None` for a blank, and for a cell that does not exist.
    pub fn get(&self, cell: Cell) -> Option<u8> {
        self.0.get(cell.index()).copied().filter(|&digit| digit != 0)
    }

    pub fn set(&mut self, cell: Cell, digit: Option<u8>) {
        self.0[cell.index()] = digit.filter(|&digit| digit <= 9).unwrap_or(0);
    }

    pub fn filled(&self) -> impl Iterator<Item = (Cell, u8)> {
        Self::cells().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    pub(crate) fn from_digits(digits: &[u8]) -> Option<Self> {
        digits.try_into().ok().map(Self)
    }

    pub(crate) fn clash(&self) -> Option<PuzzleError> {
        House::all().find_map(|house| {
            let twice = |&digit: &u8| {
                each(house.cells()).filter(|&cell| self.get(cell) == Some(digit)).count() > 1
            };
            (1..=9)
                .find(twice)
                .map(|digit| PuzzleError::Clash { digit, house: api::Worded::message(&house) })
        })
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            &self
                .0
                .iter()
                .map(|&digit| char::from(b".123456789"[usize::from(digit)]))
                .collect::<String>(),
        )
    }
}

impl From<Grid> for String {
    fn from(grid: Grid) -> Self {
        grid.to_string()
    }
}
