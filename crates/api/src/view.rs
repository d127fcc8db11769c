use serde::{Deserialize, Serialize};
use words::{Language, Message};

use crate::{
    Choices, Delivery, GameKind, GameView, Name, PhotoDraft, ServerView, ShelfEntry, SyncStatus,
    Told, import::Preview, packs::Download, rabbit::Character, room::GuestView,
};

/// Everything a screen shows. A reloaded page rebuilds itself from one of these.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct AppView {
    /// Differs for each launch of the backend, whose `number` then starts again.
    pub epoch: u32,
    /// Rises with every view, so that a late one can be ignored.
    pub number: u32,
    pub language: Language,
    /// The language has no built-in questions of its own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub built_in_is_english: bool,
    pub picture_origin: String,
    pub preferences: Preferences,
    pub player: Option<PlayerView>,
    pub in_progress: Vec<GameKind>,
    /// The game whose screen is open.
    pub screen: Option<GameKind>,
    /// A game whose screen the backend wants opened.
    pub summons: Option<GameKind>,
    pub game: Option<GameView>,
    /// A room has dealt `game`, so only its host pauses or ends it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_dealt_by_room: bool,
    /// The game's start screen is open, and `game` waits behind it.
    pub choosing: bool,
    /// While `choosing`, the player's unfinished runs of this game, the latest first.
    pub shelf: Vec<ShelfEntry>,
    /// Another run of this game would be one too many.
    pub shelf_is_full: bool,
    /// Empty during play, as every move is answered with a view.
    pub draft: PhotoDraft,
    /// How many puzzles there are to choose from in the file or text that was just opened.
    pub brought: usize,
    /// Rises when packs or question sets were added or removed.
    pub library: u32,
    /// Why games cannot be saved just now, and what follows.
    pub save_trouble: Option<Message>,
    /// What is said once. It stays until the UI says it has shown it.
    pub told: Vec<(u32, Told)>,
    pub audience: Audience,
}

/// Whom a view is for, with what they alone see.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Audience {
    /// A browser that has not been let in.
    #[default]
    Stranger,
    Window(Box<WindowView>),
    /// The page from which the console program's room is run. `room` is as in [`WindowView`].
    Host {
        room: Option<u32>,
    },
    Guest(GuestView),
    /// Whoever has opened a gift or homework.
    Page(Box<crate::page::PageView>),
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowView {
    pub follows_system_language: bool,
    /// The app's `Cargo.toml` names a repository.
    pub has_repository: bool,
    pub players: Vec<Name>,
    /// Those of `players` who are young, with their avatars.
    pub young: Vec<(Name, Character)>,
    /// A dropped file waits for the player to agree to leave a timed question.
    pub file_waits: bool,
    /// A sent puzzle starts as soon as somebody has given a name.
    pub sent_puzzle_waits: bool,
    pub download: Option<Download>,
    pub quiz_import: Option<Preview>,
    pub arrivals: Option<crate::Arrivals>,
    pub server: Option<ServerView>,
    /// A server that could not be reached, and so did not replace the one that works.
    pub unreached_server: Option<String>,
    pub sync: SyncStatus,
    /// Rises when results were recorded, sent or renamed.
    pub rankings: u32,
    /// Where the last feedback message has got to.
    pub feedback: Option<Delivery>,
    /// Why results cannot be recorded just now, and what follows.
    pub results_trouble: Option<Message>,
    /// While a room is open, a number that rises when the room changes.
    pub room: Option<u32>,
    /// The last launch left a room open, which can be resumed.
    pub room_waits: bool,
    pub quitting: Option<Quitting>,
    /// A file of names was brought, for the Classes screen to take.
    pub names_wait: bool,
}

/// Why the window asks before it closes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quitting {
    pub has_guests: bool,
    /// Why something is not yet on the disk.
    pub fault: Option<Message>,
    /// Those that would be lost.
    pub reports: Vec<crate::ReportId>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerView {
    pub name: Name,
    pub account: Option<Name>,
    /// It was made while no server was set, so a server takes its results as a guest's.
    pub account_is_local: bool,
    /// The account whose login the server no longer honours. `account` is then `None`.
    pub ended_login: Option<Name>,
    pub choices: Choices,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    pub theme: Theme,
    pub sound: bool,
    pub zoom_percent: u16,
    /// Custom Puzzle makes a JPG copy of a picture in another format without asking.
    pub always_convert: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl AppView {
    /// With a room's game on screen, if there is one.
    pub fn showing(self, game: Option<GameView>) -> Self {
        let Some(kind) = game.as_ref().map(|game| game.position.game()) else { return self };
        Self { screen: Some(kind), game, is_dealt_by_room: true, choosing: false, ..self }
    }
    pub fn window(&self) -> Option<&WindowView> {
        if let Audience::Window(window) = &self.audience { Some(window) } else { None }
    }

    pub fn guest(&self) -> Option<&GuestView> {
        if let Audience::Guest(guest) = &self.audience { Some(guest) } else { None }
    }

    pub fn page(&self) -> Option<&crate::page::PageView> {
        if let Audience::Page(page) = &self.audience { Some(page) } else { None }
    }

    /// On a host's screen while a room is open. It rises when the room changes.
    pub fn room(&self) -> Option<u32> {
        match &self.audience {
            Audience::Window(window) => window.room,
            Audience::Host { room } => *room,
            Audience::Stranger | Audience::Guest(_) | Audience::Page(_) => None,
        }
    }

    /// That of the current player, if they are young.
    pub fn avatar(&self) -> Option<Character> {
        let name = &self.player.as_ref()?.name;
        self.window()?.young.iter().find(|young| young.0 == *name).map(|young| young.1)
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
