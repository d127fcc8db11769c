//! What the host's screen and a guest's show. Neither has a key before its reveal.

use serde::{Deserialize, Serialize};
use words::Message;

use super::{
    Answering, Asked, ByHand, GuestId, Missed, Podium, Progress, Scoreboard, Settings, Team,
};
use crate::{
    Avatar, GameKind, Mosaic, Name, PictureId, ReportId, ShelfEntry, Standing, Summary,
    classes::{Class, Identity, Needs},
    questions::Response,
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct HostView {
    pub invitation: Invitation,
    pub settings: Settings,
    /// The title and size of [`Source::File`](super::Source::File).
    pub file: Option<(String, usize)>,
    /// The system has agreed not to sleep.
    pub stays_awake: bool,
    pub trouble: Option<Message>,
    pub guests: Vec<GuestRow>,
    pub class: Option<Class>,
    /// The points of all races so far.
    pub evening: Vec<Standing<Name>>,
    /// The shared jigsaws of earlier evenings, whichever player's shelf they are on.
    pub shelved: Vec<ShelfEntry>,
    /// Those that the host began alone.
    pub begun_alone: Vec<ShelfEntry>,
    pub stage: HostStage,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub code: String,
    /// With its port, as a guest types it.
    pub address: String,
    /// Holds the code.
    pub url: String,
    pub qr: QrCode,
    /// The likeliest first.
    pub addresses: Vec<Address>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct QrCode {
    pub side: usize,
    /// The dark modules, as an SVG path.
    pub path: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    /// As a URL has it.
    pub host: String,
    /// What the system calls the network that it is on.
    pub network: String,
    /// Only this computer can reach it.
    pub is_loopback: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct GuestRow {
    pub id: GuestId,
    /// As every screen shows it.
    pub name: Name,
    /// As reports have it.
    pub own_name: Name,
    pub character: Avatar,
    pub identity: Identity,
    pub needs: Needs,
    pub answering: Answering,
    pub is_present: bool,
    pub is_readmitted: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum HostStage {
    Lobby,
    FreePlay,
    Question { asked: Box<Asked>, answered: usize, scoreboard: Scoreboard, by_hand: Vec<ByHand> },
    Podium(Podium),
    Field(Field),
    Tabletop(Tabletop),
}

/// How a shared jigsaw stands.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tabletop {
    pub picture: PictureId,
    pub summary: Summary,
    pub phase: Phase,
    /// With the joins of each.
    pub builders: Vec<Standing<Name>>,
}

/// Everybody's way through a race or a lesson.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    pub game: GameKind,
    pub title: Message,
    pub phase: Phase,
    pub seconds: u32,
    pub runners: Vec<Runner>,
    /// What the runners are putting together.
    pub picture: Option<PictureId>,
    /// A lesson has one, and a race none.
    pub report: Option<ReportId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// With the seconds that are left of it.
    Countdown(u32),
    Running,
    Paused,
    Ended,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Runner {
    pub id: GuestId,
    pub name: Name,
    pub percent: u8,
    /// The place and the seconds of one who has finished a race.
    pub finish: Option<(usize, u32)>,
    pub aided: bool,
    pub mosaic: Option<Mosaic>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct GuestView {
    pub profile: Profile,
    pub stage: GuestStage,
}

/// What a guest is told of themselves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub character: Avatar,
    pub team: Option<Team>,
    pub reads_aloud: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum GuestStage {
    Lobby,
    FreePlay,
    Question {
        asked: Box<Asked>,
        given: Option<Response>,
        points: u32,
        progress: Progress,
    },
    Podium {
        place: Option<usize>,
        points: u32,
        team_place: Option<usize>,
        missed: Vec<Missed>,
    },
    Countdown(u32),
    Paused,
    /// A race or a lesson is on the guest's screen, or a shared table.
    Playing(GameKind),
    /// `finish` is as in [`Runner`], and `points` are those of all races so far.
    RaceOver {
        finish: Option<(usize, u32)>,
        points: u32,
    },
    LessonOver {
        right: usize,
        asked: usize,
        /// The host ended it before they had come to these.
        left: usize,
    },
}
