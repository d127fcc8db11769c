//! The requests, views and errors that cross between the backend and the UI.
//!
//! Everything here is plain data, and builds for wasm. Its words are in `locales`.

mod about;
pub mod classes;
pub mod commands;
mod contest;
mod daily;
mod error;
pub mod fragments;
mod frame;
pub mod gallery;
mod game;
mod grid;
mod ids;
pub mod import;
pub mod jigsaw;
mod kind;
pub mod lesson;
mod likeness;
pub mod millionaire;
mod name;
pub mod packs;
pub mod page;
mod picture;
mod picture_id;
pub mod puzzle;
pub mod questions;
pub mod rabbit;
mod ranking;
mod refusal;
mod results;
mod roll;
pub mod room;
mod server;
mod shelf;
mod standing;
pub mod sudoku;
mod told;
mod view;
pub mod wire;

pub use about::{About, Takes};
pub use contest::{Contest, Order, Subject};
pub use daily::Daily;
pub use error::{DiskFault, Error, Missing};
pub use frame::{Frame, Region};
pub use game::{
    Choices, Detail, DetailKind, GameView, MenuEntry, Move, OfGame, Outcome, Position, Printout,
    Rival, Spec, Tally,
};
pub use grid::{Cell, Grid, Turn, Turns};
pub use ids::{
    ClassId, PackId, PhotoId, PupilId, ReportId, ResultId, RunId, SetId, fingerprint,
    fingerprint_text,
};
pub use kind::GameKind;
pub use likeness::{Likeness, LookAlikes, Pair};
pub use name::{Name, NameError};
pub use picture::{
    Arrivals, Format, LibraryPhoto, MOST_PHOTOS, PackError, Photo, PhotoDraft, PhotoError,
    PhotoLibrary, Sharing, WholePhoto,
};
pub use picture_id::PictureId;
pub use rabbit::Character as Avatar;
pub use ranking::{AnyContest, Ranking, RankingKey};
pub use refusal::Refusal;
pub use results::{
    HistoryEntry, Overview, Period, PlayerHistory, RankRow, RankTable, Source, clock, long_clock,
};
pub use server::{
    AccountError, Delivery, Feedback, Held, Rejection, ServerError, ServerView, SyncStatus,
};
pub use shelf::{MOST_RUNS, Mosaic, ShelfEntry, Summary};
pub use standing::Standing;
pub use told::{Told, Tone};
pub use view::{AppView, Audience, PlayerView, Preferences, Quitting, Theme, WindowView};
pub use words::{Catalogue, Language, Message, NUMBERS, Value as Argument, Worded, message};

/// Gives each variant of an enum its message.
macro_rules! worded {
    ($type:ident: $($variant:ident => $key:ident,)*) => {
        impl words::Worded for $type {
            fn message(&self) -> words::Message {
                match self {
                    $(Self::$variant => words::message!($key),)*
                }
            }
        }
    };
}

pub(crate) use worded;
