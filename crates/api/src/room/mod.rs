//! Playing together: what a host can ask of a room, and what everybody in it sees.

mod error;
mod report;
mod views;
pub mod wire;

pub use error::RoomError;
pub use report::{Mark, Pupil, Report, ReportEntry, ReportedQuestion};
use serde::{Deserialize, Serialize};
pub use views::{
    Address, Asked, Field, GuestRow, GuestStage, GuestView, HostStage, HostView, Invitation, Phase,
    Podium, QrCode, Revealed, Runner, Tabletop,
};
use words::{Message, Worded, message};

pub use crate::ranking::Standing;
use crate::{GameKind, Grid, Name, PictureId, lesson, puzzle, rabbit, sudoku};

pub const MOST_GUESTS: usize = 400;
/// In one live quiz or lesson.
pub const MOST_QUESTIONS: usize = 500;
/// Of a jigsaw on a guest's screen. The host's computer cuts them all.
pub const MOST_PIECES: u32 = 500;
/// Of the one jigsaw that a whole room shares.
pub const MOST_SHARED_PIECES: u32 = 2000;
pub const CODE_DIGITS: usize = 6;
/// A guest with extra time has this many times as long.
pub const EXTRA_TIME: u16 = 2;

/// Counts a room's guests in the order of their coming.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GuestId(pub u32);

/// Counts a room's activities, so that a late message cannot reach the next one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round(pub u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Team {
    Foxes,
    Owls,
    Otters,
    Bees,
    Whales,
    Hares,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// Nobody new can join. Guests can still come back.
    pub locked: bool,
    /// Every screen shows these in place of the typed names. Reports keep the typed ones.
    pub made_up_names: bool,
    /// Free play's results go to the shared ranking.
    pub shares_results: bool,
    /// Which of the computer's addresses to show, if not the likeliest.
    pub address: Option<String>,
}

/// What a room can play.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Plan {
    Quiz(Questions, Scoring),
    Lesson(Questions),
    Race {
        race: Race,
        /// One of the gallery's, or the square in the host's image area.
        picture: Option<PictureId>,
        /// The host agrees that guests see that photo.
        shows_photo: bool,
    },
    FreePlay,
    /// One table for everybody.
    Jigsaw {
        jigsaw: SharedJigsaw,
        shows_photo: bool,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum SharedJigsaw {
    New {
        pieces: u32,
        picture: Option<PictureId>,
    },
    /// The run of an earlier evening, on the host's shelf.
    Shelved(String),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Questions {
    pub source: Source,
    pub options: lesson::Options,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    BuiltIn,
    Set(String),
    /// The one that the console program was started with.
    File,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scoring {
    /// Below 2, everybody plays alone.
    pub teams: usize,
    pub speed_bonus: bool,
}

/// No daily puzzle is among these.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Race {
    Puzzle(puzzle::Level),
    Fragments(Grid),
    Jigsaw { pieces: u32 },
    Sudoku(sudoku::Level),
    Rabbit(rabbit::Level),
}

/// What a host does to an open room. Each may arrive twice, and then does no more than once.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    Set(Settings),
    Rename(GuestId, Name),
    Remove(GuestId),
    ExtraTime(GuestId, bool),
    /// For a guest whose phone has forgotten them: the next to type their name gets their seat.
    Readmit(GuestId),
    Pause(bool),
    /// These three name a question by its step.
    Reveal(usize),
    Next(usize),
    Void(usize, bool),
    /// Ends the activity early, and shows how it stands.
    Finish,
    BackToLobby,
}

impl Team {
    pub const ALL: [Self; 6] =
        [Self::Foxes, Self::Owls, Self::Otters, Self::Bees, Self::Whales, Self::Hares];
}

impl Worded for Team {
    fn message(&self) -> Message {
        match self {
            Self::Foxes => message!(room_team_foxes),
            Self::Owls => message!(room_team_owls),
            Self::Otters => message!(room_team_otters),
            Self::Bees => message!(room_team_bees),
            Self::Whales => message!(room_team_whales),
            Self::Hares => message!(room_team_hares),
        }
    }
}

impl Race {
    pub const fn game(self) -> GameKind {
        match self {
            Self::Puzzle(_) => GameKind::Puzzle,
            Self::Fragments(_) => GameKind::Fragments,
            Self::Jigsaw { .. } => GameKind::Jigsaw,
            Self::Sudoku(_) => GameKind::Sudoku,
            Self::Rabbit(_) => GameKind::Rabbit,
        }
    }

    pub const fn needs_picture(self) -> bool {
        !matches!(self, Self::Sudoku(_) | Self::Rabbit(_))
    }
}
