use serde::{Deserialize, Serialize};
use words::{Language, Message, Worded};

use crate::{
    Delivery, Error, GameKind, GameView, Grid, Name, PhotoDraft, PictureId, ServerView, ShelfEntry,
    SyncStatus, fragments, jigsaw, lesson, millionaire, puzzle, rabbit, room, sudoku,
};

/// Everything the window shows. A reloaded page rebuilds itself from one of these.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct AppView {
    /// Differs for each launch of the backend, whose `number` then starts again.
    pub epoch: u32,
    pub language: Language,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub follows_system_language: bool,
    /// The language has no built-in questions of its own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub built_in_is_english: bool,
    /// Rises with every view, so that a late one can be ignored.
    pub number: u32,
    pub picture_origin: String,
    /// The app's `Cargo.toml` names a repository.
    pub has_repository: bool,
    pub preferences: Preferences,
    pub player: Option<PlayerView>,
    pub players: Vec<Name>,
    pub in_progress: Vec<GameKind>,
    /// The game whose screen is open.
    pub screen: Option<GameKind>,
    /// A game whose screen the backend wants opened.
    pub summons: Option<GameKind>,
    pub game: Option<GameView>,
    /// The game's start screen is open, and `game` waits behind it.
    pub choosing: bool,
    /// While `choosing`, the player's unfinished runs of this game, the latest first.
    pub shelf: Vec<ShelfEntry>,
    /// Another run of this game would be one too many.
    pub shelf_is_full: bool,
    /// A dropped file waits for the player to agree to leave a timed question.
    pub file_waits: bool,
    pub draft: PhotoDraft,
    /// Rises when packs or question sets were added or removed.
    pub library: u32,
    pub download: Option<fragments::Download>,
    pub sudoku_file: Option<sudoku::Collection>,
    pub quiz_import: Option<millionaire::Preview>,
    pub server: Option<ServerView>,
    /// A server that could not be reached, and so did not replace the one that works.
    pub unreached_server: Option<String>,
    pub sync: SyncStatus,
    /// Rises when results were recorded, sent or renamed.
    pub rankings: u32,
    /// Where the last feedback message has got to.
    pub feedback: Option<Delivery>,
    /// Why games cannot be saved just now, and what follows.
    pub save_trouble: Option<Message>,
    /// Why results cannot be recorded just now, and what follows.
    pub results_trouble: Option<Message>,
    /// What is said once. It stays until the UI says it has shown it.
    pub told: Vec<(u32, Told)>,
    /// The cause of `save_trouble`, in English.
    pub save_problem: Option<String>,
    /// The cause of `results_trouble`, in English.
    pub results_problem: Option<String>,
    /// `told` in English.
    pub notices: Vec<(u32, Notice)>,
    /// The photos that all players of this computer have.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub album: Vec<PictureId>,
    /// Those of `players` who are young, with their avatars.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub young: Vec<(Name, rabbit::Character)>,
    /// A sent puzzle starts as soon as somebody has given a name.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub sent_puzzle_waits: bool,
    /// On the host's screen while a room is open. It rises when the room changes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<u32>,
    /// On a guest's screen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guest: Option<room::GuestView>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerView {
    pub name: Name,
    pub account: Option<Name>,
    /// It was made while no server was set, so a server takes its results as a guest's.
    pub account_is_local: bool,
    /// The account whose login the server no longer honours. `account` is then `None`.
    pub ended_login: Option<Name>,
    pub recent: Vec<PictureId>,
    pub puzzle_level: Option<puzzle::Level>,
    pub puzzle_options: puzzle::Options,
    pub quiz_mode: Option<millionaire::Mode>,
    /// The question set last played, unless that was the built-in one.
    pub quiz_set: Option<String>,
    pub lesson_options: lesson::Options,
    pub fragments_grid: Option<Grid>,
    pub jigsaw_options: jigsaw::Options,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    pub theme: Theme,
    pub sound: bool,
    pub zoom_percent: u16,
    /// Custom Puzzle makes a JPG copy of a picture in another format without asking.
    #[serde(default)]
    pub always_convert: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    Done(String),
    /// Why nothing happened.
    Hint(String),
    /// Something was repaired or left alone, and the player should know.
    Warning(String),
    Failed(Error),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Told {
    pub tone: Tone,
    pub message: Message,
    /// The detail of an internal error, for a report.
    pub report: Option<String>,
}

/// The kinds of [`Notice`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    Done,
    Hint,
    Warning,
    Failed,
}

impl AppView {
    /// That of the current player, if they are young.
    pub fn avatar(&self) -> Option<rabbit::Character> {
        let name = &self.player.as_ref()?.name;
        self.young.iter().find(|young| young.0 == *name).map(|young| young.1)
    }
}

impl From<Error> for Told {
    fn from(error: Error) -> Self {
        let message = error.message();
        let report = if let Error::Internal(detail) = error { Some(detail) } else { None };
        Self { tone: Tone::Failed, message, report }
    }
}

impl Preferences {
    pub const ZOOMS: [u16; 5] = [100, 125, 150, 175, 200];
}

impl Default for Preferences {
    fn default() -> Self {
        Self { theme: Theme::System, sound: true, zoom_percent: 100, always_convert: false }
    }
}
