//! Sets of cells as bits, and the rows, columns and boxes they form.

use api::{Cell, Message, Worded, message, sudoku::sees};

/// Bit `n` stands for cell `n`.
pub(crate) type Cells = u128;

pub(crate) const ALL_CELLS: Cells = (1 << 81) - 1;

pub(crate) const fn bit(cell: Cell) -> Cells {
    1 << cell.0
}

pub(crate) const fn first(cells: Cells) -> Cell {
    Cell(cells.trailing_zeros() as u8)
}

pub(crate) fn each(mut cells: Cells) -> impl Iterator<Item = Cell> + Clone {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| first(cells))?;
        cells &= cells - 1;
        Some(cell)
    })
}

/// The cells that share a house with each cell.
pub(crate) static PEERS: [Cells; 81] = {
    let mut peers = [0; 81];
    let mut pair = 0;
    while pair < 81 * 81 {
        if sees(Cell((pair / 81) as u8), Cell((pair % 81) as u8)) {
            peers[pair / 81] |= 1 << (pair % 81);
        }
        pair += 1;
    }
    peers
};

/// The cells that see every one of `cells`.
pub(crate) fn seen_by_all(cells: Cells) -> Cells {
    each(cells).fold(ALL_CELLS, |seen, cell| seen & PEERS[cell.index()])
}

/// Nine boxes, nine rows, nine columns.
pub(crate) static HOUSES: [Cells; 27] = {
    let mut houses = [0; 27];
    let mut cell = 0;
    while cell < 81 {
        houses[cell / 27 * 3 + cell % 9 / 3] |= 1 << cell;
        houses[9 + cell / 9] |= 1 << cell;
        houses[18 + cell % 9] |= 1 << cell;
        cell += 1;
    }
    houses
};

/// A box, a row or a column.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct House(usize);

impl House {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    pub fn boxes() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self)
    }

    pub fn lines() -> impl Iterator<Item = Self> + Clone {
        (9..27).map(Self)
    }

    pub fn box_of(cell: Cell) -> Self {
        Self(cell.index() / 27 * 3 + cell.index() % 9 / 3)
    }

    pub fn cells(self) -> Cells {
        HOUSES[self.0]
    }

    pub fn is_box(self) -> bool {
        self.0 < 9
    }

    pub fn is_row(self) -> bool {
        self.0 / 9 == 1
    }

    /// The lines through a box, or the boxes along a line.
    pub fn crossings(self) -> impl Iterator<Item = Self> {
        Self::all().filter(move |other| {
            other.is_box() != self.is_box() && other.cells() & self.cells() != 0
        })
    }
}

impl Worded for House {
    fn message(&self) -> Message {
        match self.0 {
            0 => message!(house_top_left),
            1 => message!(house_top_middle),
            2 => message!(house_top_right),
            3 => message!(house_middle_left),
            4 => message!(house_centre),
            5 => message!(house_middle_right),
            6 => message!(house_bottom_left),
            7 => message!(house_bottom_middle),
            8 => message!(house_bottom_right),
            9..18 => message!(house_row, number = self.0 - 8),
            _ => message!(house_column, number = self.0 - 17),
        }
    }
}

/// Names a cell by its row and column.
pub fn cell_message(cell: Cell) -> Message {
    message!(hint_cell, row = cell.0 / 9 + 1, column = cell.0 % 9 + 1)
}
