//! The list of games.

use serde::{Deserialize, Serialize};

/// Hands the list of games to another macro. Each line has a game's type, module and slug, and
/// then any other rules that are played on its screen.
///
/// Every other list of games, here, in the rules and in the UI, is made from it.
#[macro_export]
macro_rules! with_games {
    ($callback:ident) => {
        $callback! {
            Puzzle: puzzle, "puzzle";
            Fragments: fragments, "fragments";
            Sudoku: sudoku, "sudoku";
            Rabbit: rabbit, "white-rabbit";
            Millionaire: millionaire, "millionaire", Lesson: lesson;
            Jigsaw: jigsaw, "jigsaw";
        }
    };
}

macro_rules! declare {
    ($($kind:ident: $module:ident, $slug:literal $(, $also:ident: $other:ident)*;)*) => {
        /// A screen, with its shelf and its rankings.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum GameKind { $($kind,)* }

        impl GameKind {
            pub const ALL: [Self; [$($slug),*].len()] = [$(Self::$kind),*];

            /// Names the game in files, rankings' keys and styles.
            pub const fn slug(self) -> &'static str {
                match self { $(Self::$kind => $slug,)* }
            }
        }
    };
}

with_games!(declare);

impl GameKind {
    /// The app opens on it.
    pub const HOME: Self = Self::ALL[0];

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.slug() == slug)
    }

    pub fn route(self) -> String {
        if self == Self::HOME { "/".to_owned() } else { format!("/{}", self.slug()) }
    }
}
