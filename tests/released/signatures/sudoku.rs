use std::fmt::{Debug, Display};

use api::{
    Cell,
    sudoku::{Digits, Level, PuzzleError},
};
use sudoku::{Candidates, Grid, Solutions, Step, Technique};

const _: fn() -> Vec<Cell> = || Grid::cells().collect();
const _: fn(&Grid) -> Vec<(Cell, u8)> = |grid| grid.filled().collect();

typed! {
    sudoku::MAX_BYTES: u64;
    sudoku::cell_name: fn(Cell) -> String;
    sudoku::generate: fn(Level, &mut games::Rng) -> Grid;
    sudoku::generate: fn(Level, &mut rand::rngs::StdRng) -> Grid;
    sudoku::grade: fn(&Grid) -> Option<Technique>;
    sudoku::next_step: fn(&Candidates) -> Option<Step>;
    sudoku::read: fn(&[u8]) -> Result<Vec<Grid>, PuzzleError>;
    sudoku::read_text: fn(&str) -> Result<Vec<Grid>, PuzzleError>;
    sudoku::solve: fn(&Grid) -> Solutions;
    sudoku::unique_solution: fn(&Grid) -> Result<Grid, PuzzleError>;
    Candidates::of: fn(&Grid) -> Candidates;
    Candidates::at: fn(&Candidates, Cell) -> Digits;
    Candidates::remove: fn(&mut Candidates, Cell, Digits);
    Candidates::apply: fn(&mut Candidates, &Step);
    Candidates::is_solved: fn(&Candidates) -> bool;
    Grid::BLANK: Grid;
    Grid::get: fn(&Grid, Cell) -> Option<u8>;
    Grid::set: fn(&mut Grid, Cell, Option<u8>);
    Grid::try_from: fn(String) -> Result<Grid, PuzzleError>;
    Step::area: fn(&Step) -> Vec<Cell>;
    Step::where_to_look: fn(&Step) -> String;
    Step::reason: fn(&Step) -> String;
    Technique::rating: fn(Technique) -> f32;
}

const_fns! {
    Technique::name(technique: Technique) -> &'static str;
    Technique::level(technique: Technique) -> Level;
}

fields! {
    Step {
        technique: Technique, pattern: Vec<(Cell, Digits)>, removed: Vec<(Cell, Digits)>,
        placed: Option<(Cell, u8)>
    }
}

variants! {
    Solutions { None, One(Grid), Many }
    Technique {
        HiddenSingleInBox, HiddenSingleInLine, DirectPointing, DirectClaiming, DirectHiddenPair,
        NakedSingle, DirectHiddenTriple, Pointing, Claiming, NakedPair, XWing, HiddenPair,
        NakedTriple, Swordfish, HiddenTriple, Skyscraper, Kite, TurbotFish, XyWing, EmptyRectangle,
        GroupedTurbotFish, XyzWing
    }
}

data! { Grid }

traits! {
    Debug, Clone => Step;
    Debug, Copy => Candidates;
    Debug, Copy, Eq => Solutions;
    Debug, Copy, Ord => Technique;
    Copy, Display, Into<String> => Grid;
}
