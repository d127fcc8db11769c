//! The requests, views and errors that cross between the backend and the UI.
//!
//! Everything here is plain data, and builds for wasm. Its words are in `locales`.

mod board;
pub mod commands;
mod error;
pub mod fragments;
mod frame;
mod game;
mod grid;
pub mod jigsaw;
pub mod lesson;
mod likeness;
pub mod millionaire;
mod name;
mod picture;
pub mod puzzle;
pub mod questions;
pub mod rabbit;
mod ranking;
pub mod room;
mod server;
mod shelf;
pub mod sudoku;
mod view;

pub use board::{Board, stored_board};
pub use error::{DiskFault, Error};
pub use frame::{Frame, Region};
pub use game::{Daily, GameKind, GameView, Move, Outcome, Refusal, Table, TableView};
pub use grid::{Cell, Grid, Turn};
pub use likeness::{Likeness, LookAlikes, Pair};
pub use name::{Name, NameError};
pub use picture::{
    Format, GalleryEntry, PackError, Photo, PhotoDraft, PhotoError, PictureId, WholePhoto,
};
pub use ranking::{HistoryEntry, Order, Period, RankRow, Ranking, Source, clock, long_clock};
pub use server::{AccountError, Delivery, Feedback, Held, ServerError, ServerView, SyncStatus};
pub use shelf::{MOST_RUNS, ShelfEntry, Summary};
pub use view::{AppView, Notice, PlayerView, Preferences, Theme, Told, Tone};
pub use words::{Catalogue, Language, Message, Worded, english, message};

/// Gives each variant of an enum its message, and the enum a method for its English.
macro_rules! worded {
    ($type:ident::$method:ident: $($variant:ident => $key:ident,)*) => {
        impl $type {
            /// In English.
            pub const fn $method(self) -> &'static str {
                match self { $(Self::$variant => words::english!($key),)* }
            }
        }

        impl words::Worded for $type {
            fn message(&self) -> words::Message {
                match self { $(Self::$variant => words::message!($key),)* }
            }
        }
    };
}
pub(crate) use worded;
