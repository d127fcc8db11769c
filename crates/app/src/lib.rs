//! The whole app without its window. It names no game.
//!
//! | Module | Is |
//! | --- | --- |
//! | `visits` | Who may come into a room, and one page's connection to it |
//! | `dispatch`, `commands` | Each group of commands, and the owner that answers it |
//! | `room` | Who is in a room, its journal and its clock |
//! | `seat` | One person at one screen |
//! | `device` | What a computer has once: the `library`, the `classes`, the `players` and the `results` |
//! | `run` | One game's files, and the shelf of a player's unfinished ones |
//!
//! Each imports only from the rows below it.

// Laying out the futures of database calls nests deeply.
#![recursion_limit = "256"]

mod app;
mod classes;
mod commands;
mod config;
mod desktop;
mod device;
mod dispatch;
mod library;
mod news;
pub mod platform;
mod players;
mod results;
mod room;
mod run;
mod seat;
mod visits;

use std::sync::{Mutex, MutexGuard, PoisonError};

use api::Error;
pub use app::{App, Host};
pub use commands::{Links, QuizFile, read_up_to};
pub use config::{Config, system_language};
pub use desktop::{Clipboard, Desktop};
pub use library::packs;
pub use results::connection;
pub use room::{Door, NoDoor, Place};
pub use run::everyones_results;
pub use store::{DataFolder, Stage};
pub use visits::{Entrance, Visit};

/// A panic in one command must not lock the player out of the rest.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// For a save dialog, from a user's own title.
fn file_name(title: &str, extension: &str) -> String {
    format!("{}.{extension}", title.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "-"))
}

/// Runs slow work off the async threads.
async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    tokio::task::spawn_blocking(work).await.map_err(Error::internal)?
}
