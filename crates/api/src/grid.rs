//! Squares of a picture, their turns, and which of them look alike.

use serde::{Deserialize, Serialize};

use std::collections::BTreeSet;

/// How many squares a picture has along one side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Grid(u8);

/// One square, counted row by row from the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell(pub u8);

/// Quarter turns clockwise from upright.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u8")]
pub struct Turn(u8);

/// Squares of which every pair looks alike in some turn.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct LookAlikes {
    pub cells: Vec<Cell>,
    /// `turns[a][b]` has bit `t` set when `cells[a]`, turned `t` times, passes for `cells[b]`.
    pub turns: Vec<Vec<u8>>,
}

/// The squares and turns of one sliced picture that a person cannot tell apart.
///
/// Groups do not overlap and any member can fill any other's place, so no accepted move can strand
/// a piece.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Likeness {
    pub groups: Vec<LookAlikes>,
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

impl Likeness {
    /// Whether `piece`, turned by `turn`, passes for the square `slot`.
    pub fn accepts(&self, piece: Cell, turn: Turn, slot: Cell) -> bool {
        let turns_in = |group: &LookAlikes| {
            let place = |cell| group.cells.iter().position(|&member| member == cell);
            group.turns.get(place(piece)?)?.get(place(slot)?).copied()
        };
        (piece == slot && turn == Turn::UPRIGHT)
            || self.groups.iter().find_map(turns_in).is_some_and(|turns| turns >> turn.0 & 1 == 1)
    }

    /// The first of the squares that count for `cell`.
    pub fn representative(&self, cell: Cell) -> Cell {
        let group = self.groups.iter().find(|group| group.cells.contains(&cell));
        group.and_then(|group| group.cells.first().copied()).unwrap_or(cell)
    }

    /// Whether groups that came from a file keep the promise above.
    pub fn is_sound(&self, grid: Grid) -> bool {
        let mut seen = BTreeSet::new();
        let fits = |piece, slot| Turn::ALL.into_iter().any(|turn| self.accepts(piece, turn, slot));
        let interchange =
            |cells: &[Cell]| cells.iter().all(|&piece| cells.iter().all(|&slot| fits(piece, slot)));
        self.groups
            .iter()
            .flat_map(|group| &group.cells)
            .all(|&cell| grid.contains(cell) && seen.insert(cell))
            && self.groups.iter().all(|group| interchange(&group.cells))
    }

    /// Whether more than half of the squares have more than one right place or turn.
    pub fn is_mostly_flat(&self, grid: Grid) -> bool {
        self.groups.iter().map(|group| group.cells.len()).sum::<usize>() * 2 > grid.count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn groups_that_could_strand_a_piece_are_unsound() {
        let group = |a, b, across| LookAlikes {
            cells: vec![Cell(a), Cell(b)],
            turns: vec![vec![1, across], vec![1, 1]],
        };
        let is_sound = |groups| Likeness { groups }.is_sound(Grid::nearest(2));
        assert!(is_sound(vec![group(0, 1, 2), group(2, 3, 1)]));
        for groups in
            [vec![group(0, 1, 0)], vec![group(0, 4, 1)], vec![group(0, 1, 1), group(1, 2, 1)]]
        {
            assert!(!is_sound(groups));
        }
    }

    #[test]
    fn turns_take_the_short_way_round() {
        for turn in Turn::ALL {
            assert_eq!(turn.shortest_to(turn), 0);
            assert_eq!(turn.shortest_to(turn.turned(true)), 1);
            assert_eq!(turn.shortest_to(turn.turned(false)), -1);
        }
    }
}
