//! What a game says about its own rankings.

use std::fmt;

use serde::{Deserialize, Serialize};
use words::Message;

use crate::{PictureId, gallery};

/// How a ranking orders its results.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// Values are whole seconds.
    LowestTime,
    HighestScore,
    /// Each player's values are added up.
    TotalPoints,
}

/// What makes one game's results comparable, such as a level. Each game's module has one.
pub trait Contest: Sized {
    /// What follows the game's slug in a ranking's key. Databases store it, so it never changes.
    fn key(&self) -> String;

    /// The reverse of [`Self::key`].
    fn from_key(key: &str) -> Option<Self>;

    /// `name` is what a pack's or a set's maker called it.
    fn title(&self, name: &str) -> Message;

    fn order(&self) -> Order {
        Order::LowestTime
    }

    /// Whether its results never leave the computer.
    fn is_local(&self) -> bool {
        self.photo().is_some()
    }

    /// The player's own photo that it is for.
    fn photo(&self) -> Option<&PictureId> {
        None
    }
}

/// The picture of a contest.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Subject {
    Own(PictureId),
    /// The hash of one of the gallery's, or of a pack.
    Published(String),
}

impl Subject {
    pub fn from_key(key: &str) -> Option<Self> {
        match key.split_once('/') {
            Some(("own", picture)) => PictureId::new(picture).map(Self::Own),
            Some(_) => None,
            None => Some(Self::Published(key.to_owned())),
        }
    }

    pub fn photo(&self) -> Option<&PictureId> {
        if let Self::Own(picture) = self { Some(picture) } else { None }
    }

    /// The gallery's title for it, or else `name`.
    pub fn published_title(hash: &str, name: &str) -> Message {
        let built_in = gallery::all().find(|picture| picture.hash == hash);
        built_in.map_or_else(
            || Message::text(if name.is_empty() { short_code(hash) } else { name.to_owned() }),
            |picture| (picture.title)(),
        )
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Own(picture) => write!(f, "own/{picture}"),
            Self::Published(hash) => f.write_str(hash),
        }
    }
}

/// The end of a hash, which tells a player's own photos apart, or sent puzzles.
pub(crate) fn short_code(hash: &str) -> String {
    hash.get(hash.len().saturating_sub(4)..).unwrap_or_default().to_uppercase()
}

crate::worded! {
    Order:
    LowestTime => order_lowest_time,
    HighestScore => order_highest_score,
    TotalPoints => order_total_points,
}
