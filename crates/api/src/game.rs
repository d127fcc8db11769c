//! What the games have in common.

use serde::{Deserialize, Serialize};
use words::{Message, Worded, message};

use crate::{Board, Delivery, PictureId, lesson, millionaire};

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

/// One game's kind of [`Table`].
pub trait TableView {
    const GAME: GameKind;

    fn of(table: &Table) -> Option<&Self>;
}

macro_rules! declare {
    ($($kind:ident: $module:ident, $slug:literal, $title:literal;)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum GameKind { $($kind,)* }

        #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Move { Pause, Resume, $($kind(crate::$module::Move),)* Lesson(lesson::Move) }

        /// What a game shows of itself.
        #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Table { $($kind(crate::$module::View),)* Lesson(lesson::View) }

        impl GameKind {
            pub const ALL: [Self; [$($slug),*].len()] = [$(Self::$kind),*];

            /// Names the game in files, board keys and styles.
            pub const fn slug(self) -> &'static str {
                match self { $(Self::$kind => $slug,)* }
            }
        }

        $(impl From<crate::$module::Move> for Move {
            fn from(action: crate::$module::Move) -> Self {
                Self::$kind(action)
            }
        }

        impl TableView for crate::$module::View {
            const GAME: GameKind = GameKind::$kind;

            fn of(table: &Table) -> Option<&Self> {
                if let Table::$kind(view) = table { Some(view) } else { None }
            }
        })*
    };
}
with_games!(declare);

impl From<lesson::Move> for Move {
    fn from(action: lesson::Move) -> Self {
        Self::Lesson(action)
    }
}

impl TableView for lesson::View {
    const GAME: GameKind = GameKind::Millionaire;

    fn of(table: &Table) -> Option<&Self> {
        if let Table::Lesson(view) = table { Some(view) } else { None }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameView {
    /// Differs for each game that is started.
    pub run: String,
    /// The number of the last move that was answered.
    pub moves: u32,
    pub seconds: u32,
    pub paused: bool,
    pub over: bool,
    pub aided: bool,
    pub table: Table,
    /// The latest result that this game earned.
    pub outcome: Option<Outcome>,
}

/// Only a first attempt at a daily puzzle is ranked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Daily {
    First,
    Repeat,
    /// A first attempt that outlasted its day.
    Late,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub id: String,
    pub board: Board,
    /// On a board of totals, all that the game has earned.
    pub value: u32,
    pub delivery: Delivery,
    /// It beats the player's earlier results on this board.
    pub personal_best: bool,
}

/// Why the rules did not accept a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Paused,
    Over,
    NotNow,
    Given,
}

impl GameKind {
    pub fn route(self) -> String {
        if self == Self::Puzzle { "/".to_owned() } else { format!("/{}", self.slug()) }
    }
}

impl Table {
    /// The picture that it shows.
    pub fn picture_mut(&mut self) -> Option<&mut PictureId> {
        match self {
            Self::Puzzle(view) => Some(&mut view.picture),
            Self::Fragments(view) => Some(&mut view.picture),
            Self::Jigsaw(view) => Some(&mut view.picture),
            Self::Millionaire(view) => view.picture.as_mut(),
            Self::Lesson(view) => view.shown.picture.as_mut(),
            Self::Sudoku(_) | Self::Rabbit(_) => None,
        }
    }

    /// The seconds left of a countdown that goes on while the player is elsewhere.
    pub fn countdown(&self) -> Option<u32> {
        millionaire::View::of(self)?.seconds_left
    }
}

impl Daily {
    /// A repeat is played with no board to score on.
    pub fn on(board: Option<&Board>) -> Self {
        if board.is_some() { Self::First } else { Self::Repeat }
    }
}

impl Worded for Refusal {
    fn message(&self) -> Message {
        match self {
            Self::Paused => message!(refusal_paused),
            Self::Over => message!(refusal_over),
            Self::NotNow => message!(refusal_not_now),
            Self::Given => message!(refusal_given),
        }
    }
}

crate::worded! { Daily::title:
    First => daily_first,
    Repeat => daily_repeat,
    Late => daily_late,
}

crate::worded! { GameKind::title:
    Puzzle => game_puzzle,
    Fragments => game_fragments,
    Sudoku => game_sudoku,
    Rabbit => game_rabbit,
    Millionaire => game_millionaire,
    Jigsaw => game_jigsaw,
}
