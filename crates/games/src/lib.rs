//! The rules of the games, and the session and run that they share.
//!
//! Nothing here reads a clock, a file or a random device: time and randomness arrive as arguments,
//! so any [`Run`] can be replayed from its start and its steps.

mod answers;
mod deal;
pub mod fragments;
pub mod jigsaw;
pub mod lesson;
pub mod live;
pub mod millionaire;
mod passing;
pub mod puzzle;
pub mod rabbit;
mod rules;
mod run;
mod session;
pub mod sudoku;

use api::{Board, GameKind, Summary};
pub use deal::Deal;
pub use passing::Seen;
pub use rules::{Context, Rules, Score};
pub use run::{Event, Run, Step};
use serde::{Deserialize, Serialize};
pub use session::Session;

/// The generator of every game. Its output is the same on all systems, which daily puzzles rely on.
pub type Rng = rand_chacha::ChaCha8Rng;

macro_rules! games {
    ($($kind:ident: $module:ident, $slug:literal, $title:literal;)*) => {
        /// The state of one game, as it is saved.
        #[derive(Debug, Clone, Serialize, Deserialize)]
        pub enum Game {
            $($kind(Box<$module::$kind>),)*
            /// On Millionaire's screen and shelf.
            Lesson(Box<lesson::Lesson>),
        }

        $(impl From<$module::$kind> for Game {
            fn from(game: $module::$kind) -> Self {
                Self::$kind(Box::new(game))
            }
        })*

        impl Game {
            pub fn kind(&self) -> GameKind {
                match self { $(Self::$kind(_) => GameKind::$kind,)* Self::Lesson(_) => GameKind::Millionaire }
            }

            pub fn rules(&self) -> &dyn Rules {
                match self { $(Self::$kind(game) => &**game,)* Self::Lesson(game) => &**game }
            }

            pub fn summary(&self) -> Summary {
                match self { $(Self::$kind(game) => game.summary(),)* Self::Lesson(game) => game.summary() }
            }

            fn rules_mut(&mut self) -> &mut dyn Rules {
                match self { $(Self::$kind(game) => &mut **game,)* Self::Lesson(game) => &mut **game }
            }
        }

        /// The boards that exist before anything has been played.
        pub fn standard_boards() -> Vec<Board> {
            [$($module::boards(),)*].concat()
        }
    };
}
api::with_games!(games);

impl From<lesson::Lesson> for Game {
    fn from(lesson: lesson::Lesson) -> Self {
        Self::Lesson(Box::new(lesson))
    }
}
