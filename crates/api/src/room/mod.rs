//! Playing together: what a host can ask of a room, and what everybody in it sees.

mod error;
mod report;
mod show;
mod views;

pub use error::RoomError;
pub use report::{
    Mistake, Pupil, Report, ReportEdit, ReportEntry, ReportKind, ReportView, ReportedQuestion,
    Score,
};
use serde::{Deserialize, Serialize};
pub use show::{Asked, ByHand, Leader, Missed, Podium, Progress, Responses, Scoreboard};
pub use views::{
    Address, Field, GuestRow, GuestStage, GuestView, HostStage, HostView, Invitation, Phase,
    Profile, QrCode, Runner, Tabletop,
};

use crate::{
    ClassId, Name, PictureId, PupilId, RunId, SetId, Spec,
    classes::Identity,
    jigsaw::Place,
    questions::{Response, Selection},
};

pub const MOST_GUESTS: usize = 400;
/// In one live quiz or lesson.
pub const MOST_QUESTIONS: usize = 500;
/// Of a message from a page, in bytes. Moving as many pieces as a guest can takes half of it.
pub const LARGEST_MESSAGE: usize = 32 << 10;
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
    /// A live quiz has no standings, streaks or music.
    pub calm: bool,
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
        spec: Spec,
        /// One of the gallery's, or the square in the host's image area.
        picture: Option<PictureId>,
        /// The host agrees that guests see that photo.
        shows_photo: bool,
        entrants: Entrants,
    },
    FreePlay,
    /// One table for everybody.
    Together {
        table: SharedTable,
        shows_photo: bool,
    },
}

/// Who races otherwise than the guests do.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrants {
    pub has_host: bool,
    /// Another set-up of the same game, and those who get it.
    pub easier: Option<(Spec, Vec<GuestId>)>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum SharedTable {
    New {
        spec: Spec,
        /// As for a race, or else the whole of the photo in the host's image area.
        picture: Option<PictureId>,
    },
    /// A run from a shelf.
    Shelved(RunId),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Questions {
    pub source: Source,
    pub selection: Selection,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    BuiltIn,
    Set(SetId),
    /// The one that the console program was started with.
    File,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scoring {
    /// Below 2, everybody plays alone.
    pub teams: usize,
    pub speed_bonus: bool,
    /// The teams have no phones, and the host taps in their answers.
    pub by_hand: bool,
}

/// How a guest's answers come in.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answering {
    #[default]
    OwnScreen,
    ThroughHost,
    /// It stands for a team in one quiz that is played [by hand](Scoring::by_hand).
    AsTeam,
}

/// Somebody whom the host adds, and answers for.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Newcomer {
    Named(Name),
    Pupil(PupilId),
}

/// What a guest does in an activity, besides a move of the game on their screen.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    /// In a live quiz. Only their first counts.
    Answer { round: Round, step: usize, response: Response },
    /// Takes hold of a piece on a shared table, or moves it on. A move puts it down.
    Carry(Place),
}

/// What a host does to an open room. Each may arrive twice, and then does no more than once.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    Set(Settings),
    Rename(GuestId, Name),
    Remove(GuestId),
    ExtraTime(GuestId, bool),
    ReadAloud(GuestId, bool),
    /// Whether the host answers for them.
    NoPhone(GuestId, bool),
    /// The class that the room is open for.
    Class(Option<ClassId>),
    Identify(GuestId, Identity),
    /// For a guest whose phone has forgotten them: the next to type their name gets their seat.
    Readmit(GuestId),
    Pause(bool),
    /// These six name a question by its step. The first replaces what that guest had answered.
    Answer(usize, GuestId, Response),
    Reveal(usize),
    Next(usize),
    Void(usize, bool),
    /// Whether the projector shows what guests typed.
    ShowTyped(usize, bool),
    /// One more spelling is right, for everybody who typed it.
    Accept(usize, String),
    /// Ends the activity early, and shows how it stands.
    Finish,
    BackToLobby,
}

impl GuestId {
    /// The host's place in an activity that they play in.
    pub const HOST: Self = Self(u32::MAX);
}

impl Plan {
    /// The picture that guests would see, and whether the host has agreed to show a photo.
    pub fn picture(&self) -> (Option<&PictureId>, bool) {
        match self {
            Self::Race { picture, shows_photo, .. }
            | Self::Together { table: SharedTable::New { picture, .. }, shows_photo } => {
                (picture.as_ref(), *shows_photo)
            }
            Self::Together { shows_photo, .. } => (None, *shows_photo),
            Self::Quiz(..) | Self::Lesson(_) | Self::FreePlay => (None, false),
        }
    }

    /// The run that it takes from the host's shelf.
    pub fn shelved(&self) -> Option<RunId> {
        if let Self::Together { table: SharedTable::Shelved(run), .. } = self {
            Some(*run)
        } else {
            None
        }
    }
}

impl Team {
    pub const ALL: [Self; 6] =
        [Self::Foxes, Self::Owls, Self::Otters, Self::Bees, Self::Whales, Self::Hares];
}

crate::worded! { Team:
    Foxes => room_team_foxes,
    Owls => room_team_owls,
    Otters => room_team_otters,
    Bees => room_team_bees,
    Whales => room_team_whales,
    Hares => room_team_hares,
}
