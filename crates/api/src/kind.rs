//! The list of games.

use serde::{Deserialize, Serialize};

/// Hands the list of games to another macro. Each line has a game's type, module, slug and name.
///
/// The rules and the UI make their own lists from it. Players see the names in the catalogue.
#[macro_export]
macro_rules! with_games {
    ($callback:ident) => {
        $callback! {
            Puzzle: puzzle, "puzzle", "Custom Puzzle";
            Fragments: fragments, "fragments", "Fragments";
            Sudoku: sudoku, "sudoku", "Sudoku";
            Rabbit: rabbit, "white-rabbit", "White Rabbit";
            Millionaire: millionaire, "millionaire", "Millionaire";
            Jigsaw: jigsaw, "jigsaw", "Jigsaw";
        }
    };
}

macro_rules! declare {
    ($($kind:ident: $module:ident, $slug:literal, $title:literal;)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum GameKind { $($kind,)* }

        impl GameKind {
            pub const ALL: [Self; [$($slug),*].len()] = [$(Self::$kind),*];

            /// Names the game in files, board keys and styles.
            pub const fn slug(self) -> &'static str {
                match self { $(Self::$kind => $slug,)* }
            }
        }
    };
}
with_games!(declare);

impl GameKind {
    pub fn route(self) -> String {
        if self == Self::Puzzle { "/".to_owned() } else { format!("/{}", self.slug()) }
    }
}

crate::worded! { GameKind::title:
    Puzzle => game_puzzle,
    Fragments => game_fragments,
    Sudoku => game_sudoku,
    Rabbit => game_rabbit,
    Millionaire => game_millionaire,
    Jigsaw => game_jigsaw,
}
