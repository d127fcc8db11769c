//! What the games have in common.

use serde::{Deserialize, Serialize};
use words::{Message, Worded, message};

use crate::{Board, Delivery, GameKind, Name, PictureId, lesson, millionaire};

/// One game's kind of [`Table`].
pub trait TableView {
    const GAME: GameKind;

    fn of(table: &Table) -> Option<&Self>;
}

macro_rules! declare {
    ($($kind:ident: $module:ident, $slug:literal, $title:literal;)*) => {
        #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Move { Pause, Resume, $($kind(crate::$module::Move),)* Lesson(lesson::Move) }

        /// What a game shows of itself.
        #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Table { $($kind(crate::$module::View),)* Lesson(lesson::View) }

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
crate::with_games!(declare);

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
    /// Its result goes on no board.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unranked: bool,
    /// Those who played this deal before.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rivals: Vec<Rival>,
    /// It is over, and can go to the next player or into a file.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub can_be_passed_on: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rival {
    pub name: Name,
    pub seconds: u32,
    pub aided: bool,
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
    /// Another guest has the piece in their hand.
    Held,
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

impl Worded for Refusal {
    fn message(&self) -> Message {
        match self {
            Self::Paused => message!(refusal_paused),
            Self::Over => message!(refusal_over),
            Self::NotNow => message!(refusal_not_now),
            Self::Given => message!(refusal_given),
            Self::Held => message!(room_error_held),
        }
    }
}
