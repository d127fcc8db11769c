//! The requests, views and errors that cross between the backend and the UI.
//!
//! Everything here is plain data, and builds for wasm. Its words are in `locales`.

mod board;
pub mod commands;
mod daily;
mod error;
pub mod fragments;
mod frame;
mod game;
mod grid;
pub mod jigsaw;
mod kind;
pub mod lesson;
mod likeness;
pub mod millionaire;
mod name;
mod picture;
mod picture_id;
pub mod puzzle;
pub mod questions;
pub mod rabbit;
mod ranking;
pub mod room;
mod server;
mod shelf;
pub mod sudoku;
mod view;

pub use board::{Board, Order, stored_board};
pub use daily::Daily;
pub use error::{DiskFault, Error};
pub use frame::{Frame, Region};
pub use game::{GameView, Move, Outcome, Refusal, Rival, Table, TableView};
pub use grid::{Cell, Grid, Turn};
pub use kind::GameKind;
pub use likeness::{Likeness, LookAlikes, Pair};
pub use name::{Name, NameError};
pub use picture::{
    Format, GalleryEntry, MOST_IN_ALBUM, PackError, Photo, PhotoDraft, PhotoError, WholePhoto,
};
pub use picture_id::PictureId;
pub use ranking::{HistoryEntry, Overview, Period, RankRow, Ranking, Source, clock, long_clock};
pub use server::{AccountError, Delivery, Feedback, Held, ServerError, ServerView, SyncStatus};
pub use shelf::{MOST_RUNS, ShelfEntry, Summary};
pub use view::{AppView, Notice, PlayerView, Preferences, Theme, Told, Tone};
pub use words::{Catalogue, Language, Message, NUMBERS, Worded, english, message};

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
