//! A Sudoku engine: an exact solver, human techniques that grade and explain, a generator and a file reader.
//!
//! ```
//! use custom_puzzle_sudoku::{Solutions, generate, grade, solve};
//! use api::sudoku::Level;
//!
//! let puzzle = generate(Level::Medium, &mut rand::rng());
//! assert!(matches!(solve(&puzzle), Solutions::One(_)));
//! assert_eq!(grade(&puzzle).map(|technique| technique.level()), Some(Level::Medium));
//! ```

mod candidates;
mod explain;
mod generate;
mod geometry;
mod grid;
mod read;
pub mod small;
mod solver;
mod step;
mod techniques;

pub use candidates::Candidates;
pub use generate::generate;
pub use geometry::cell_message;
pub use grid::Grid;
pub use read::{Reading, read, read_small, read_text};
pub use solver::{Solutions, solve, unique_solution};
pub use step::{Step, Technique};
pub use techniques::{grade, next_step};
