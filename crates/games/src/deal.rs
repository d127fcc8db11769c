use ::jigsaw::Pieces;
use api::{
    Cell, Grid,
    puzzle::{Level, Piece},
    sudoku::Size,
};
use serde::{Deserialize, Serialize};

/// What a sent puzzle holds besides its picture. Nothing in it is trusted.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum Deal {
    Puzzle { level: Level, no_turning: bool, pieces: Vec<Piece> },
    Fragments { grid: Grid, jumble: Vec<Cell> },
    Jigsaw { pieces: Pieces, turning: bool },
    Sudoku { size: Size, givens: ::sudoku::Grid },
}
