//! Puzzles of 4 × 4 and 6 × 6, for beginners: there is always a cell that only one digit fits.

use api::{
    Cell,
    sudoku::{Digits, Size},
};
use rand::{Rng, seq::SliceRandom};

use crate::Grid;

/// The digits that nothing rules out. A filled cell has none.
pub fn candidates(size: Size, grid: &Grid, cell: Cell) -> Digits {
    let seen = grid.filled().filter(|&(other, _)| size.sees(cell, other)).map(|(_, digit)| digit);
    let is_open = size.contains(cell) && grid.get(cell).is_none();
    (1..=size.side()).filter(|_| is_open).collect::<Digits>().without(seen.collect())
}

pub fn next_step(size: Size, grid: &Grid) -> Option<(Cell, u8)> {
    size.cells().find_map(|cell| {
        let digits = candidates(size, grid, cell);
        Some((cell, digits.iter().next().filter(|_| digits.count() == 1)?))
    })
}

/// `None` unless such steps finish it, which also shows that it has no other solution.
pub fn solve(size: Size, givens: &Grid) -> Option<Grid> {
    let mut grid = Grid::BLANK;
    for (cell, digit) in givens.filled() {
        candidates(size, &grid, cell).has(digit).then(|| grid.set(cell, Some(digit)))?;
    }
    while let Some((cell, digit)) = next_step(size, &grid) {
        grid.set(cell, Some(digit));
    }
    size.cells().all(|cell| grid.get(cell).is_some()).then_some(grid)
}

/// With half of its cells given.
pub fn generate(size: Size, rng: &mut impl Rng) -> Grid {
    let mut puzzle = Grid::BLANK;
    fill(size, &mut puzzle, rng);
    let mut cells: Vec<_> = size.cells().collect();
    cells.shuffle(rng);
    for &cell in &cells {
        let mut sparser = puzzle;
        sparser.set(cell, None);
        if sparser.filled().count() >= cells.len() / 2 && solve(size, &sparser).is_some() {
            puzzle = sparser;
        }
    }
    puzzle
}

fn fill(size: Size, grid: &mut Grid, rng: &mut impl Rng) -> bool {
    let Some(cell) = size.cells().find(|&cell| grid.get(cell).is_none()) else { return true };
    let mut digits: Vec<_> = candidates(size, grid, cell).iter().collect();
    digits.shuffle(rng);
    for digit in digits {
        grid.set(cell, Some(digit));
        if fill(size, grid, rng) {
            return true;
        }
    }
    grid.set(cell, None);
    false
}
