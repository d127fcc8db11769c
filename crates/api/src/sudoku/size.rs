//! A Sudoku's size, and sets of its cells.

use serde::{Deserialize, Serialize};
use words::{Message, Worded, message};

use super::Level;
use crate::Cell;

/// A small one lies in the top left corner of the 81 cells, and leaves the rest blank.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Size {
    Four,
    Six,
    #[default]
    Nine,
}

/// A bit for each cell, row by row.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cells([u16; 9]);

impl Size {
    pub const SMALL: [Self; 2] = [Self::Four, Self::Six];

    pub const fn side(self) -> u8 {
        [4, 6, 9][self as usize]
    }

    /// A box's rows and columns.
    pub const fn box_size(self) -> (u8, u8) {
        [(2, 2), (2, 3), (3, 3)][self as usize]
    }

    pub const fn slug(self) -> &'static str {
        ["4x4", "6x6", "9x9"][self as usize]
    }

    /// Of a puzzle that has this size and was graded so.
    pub fn title(self, level: Option<Level>) -> Message {
        match level {
            Some(level) => level.message(),
            None if self == Self::Nine => message!(sudoku_beyond_insane),
            None => self.message(),
        }
    }

    pub const fn contains(self, Cell(cell): Cell) -> bool {
        cell / 9 < self.side() && cell % 9 < self.side()
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..81).map(Cell).filter(move |&cell| self.contains(cell))
    }

    /// Whether two different squares share a row, a column or a box.
    pub const fn sees(self, Cell(a): Cell, Cell(b): Cell) -> bool {
        let (rows, columns) = self.box_size();
        let share_a_box = a / 9 / rows == b / 9 / rows && a % 9 / columns == b % 9 / columns;
        a != b && (a / 9 == b / 9 || a % 9 == b % 9 || share_a_box)
    }
}

impl Worded for Size {
    fn message(&self) -> Message {
        message!(sudoku_size, side = self.side())
    }
}

impl Cells {
    pub fn has(self, Cell(cell): Cell) -> bool {
        self.0.get(usize::from(cell / 9)).is_some_and(|row| row >> (cell % 9) & 1 == 1)
    }

    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        Size::Nine.cells().filter(move |&cell| self.has(cell))
    }

    pub fn with(mut self, Cell(cell): Cell, is_in: bool) -> Self {
        if let Some(row) = self.0.get_mut(usize::from(cell / 9)) {
            *row = *row & !(1 << (cell % 9)) | u16::from(is_in) << (cell % 9);
        }
        self
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::default(), |all, cell| all.with(cell, true))
    }
}
