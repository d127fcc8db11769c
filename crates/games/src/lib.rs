//! The rules of the games and of a room's activities, and the session and run that they share.
//!
//! Nothing here reads a clock, a file or a random device: time and randomness arrive as arguments,
//! so any [`Run`] can be replayed from its start and its steps, and all of it compiles to wasm.

pub mod activities;
mod any;
pub mod asking;
mod boxes;
pub mod fragments;
mod game;
mod images;
pub mod jigsaw;
pub mod lesson;
mod materials;
pub mod millionaire;
pub mod puzzle;
pub mod rabbit;
mod run;
mod session;
pub mod sudoku;
mod viewer;

pub use any::AnyGame;
pub use game::{Brought, Context, Deal, Game, Rules, Score};
pub use images::{Image, Sprites};
pub use materials::{Day, Habits, Materials, Seen};
pub use run::{Event, Run, Step};
pub use session::Session;
pub use viewer::{Mask, Viewer};

/// The generator of every game. Its output is the same on all systems, which daily puzzles rely on.
pub type Rng = rand_chacha::ChaCha8Rng;
