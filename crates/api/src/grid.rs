//! Squares of a picture, and their turns.

use serde::{Deserialize, Serialize};

/// How many squares a picture has along one side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Grid(u8);

/// One square, counted row by row from the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell(pub u8);

/// Quarter turns clockwise from upright.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "u8")]
pub struct Turn(u8);

/// The turns in which a piece can be compared with a square.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Turns {
    Any,
    UprightOnly,
}

impl Grid {
    pub const MAX_SIDE: u8 = 8;

    pub const fn new(side: u8) -> Option<Self> {
        if side >= 2 && side <= Self::MAX_SIDE { Some(Self(side)) } else { None }
    }

    /// The grid with this side, or the nearest that exists.
    pub fn nearest(side: u8) -> Self {
        Self(side.clamp(2, Self::MAX_SIDE))
    }

    pub const fn side(self) -> u8 {
        self.0
    }

    pub const fn count(self) -> usize {
        (self.0 * self.0) as usize
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.0 * self.0).map(Cell)
    }

    pub const fn contains(self, cell: Cell) -> bool {
        cell.index() < self.count()
    }

    /// Row and column, counted from 0.
    pub const fn locate(self, cell: Cell) -> (u8, u8) {
        (cell.0 / self.0, cell.0 % self.0)
    }

    /// Whether `cells` names each square exactly once.
    pub fn is_arrangement(self, cells: impl Iterator<Item = Cell>) -> bool {
        let mut cells: Vec<_> = cells.collect();
        cells.sort();
        cells.into_iter().eq(self.cells())
    }
}

impl TryFrom<u8> for Grid {
    type Error = &'static str;

    fn try_from(side: u8) -> Result<Self, Self::Error> {
        Self::new(side).ok_or("a grid has 2 to 8 squares a side")
    }
}

impl Cell {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Turn {
    pub const UPRIGHT: Self = Self(0);
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    pub const fn quarters(self) -> u8 {
        self.0
    }

    pub fn turned(self, clockwise: bool) -> Self {
        Self::from(self.0 + if clockwise { 1 } else { 3 })
    }

    /// Quarter turns from here to `target` the short way round: -1 to 2.
    pub const fn shortest_to(self, target: Self) -> i8 {
        (target.0 as i8 - self.0 as i8 + 5) % 4 - 1
    }
}

impl From<u8> for Turn {
    fn from(quarters: u8) -> Self {
        Self(quarters % 4)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_take_the_short_way_round() {
        for turn in Turn::ALL {
            assert_eq!(turn.shortest_to(turn), 0);
            assert_eq!(turn.shortest_to(turn.turned(true)), 1);
            assert_eq!(turn.shortest_to(turn.turned(false)), -1);
        }
    }
}
