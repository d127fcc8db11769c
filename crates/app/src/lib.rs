//! The whole app without its window.
//!
//! | Owner | Is |
//! | --- | --- |
//! | `device` | What a computer has once: players, pictures, packs, question sets, records, the server |
//! | [`Seat`] | One person at one screen |
//! | `run` | One game, from deal to result, and the shelf of a player's unfinished ones |
//! | `room` | Guests' seats, and what they play together |
//!
//! Imports run one way: [`App`], `window`, `room`, `seat`, `device`, `run`, `store`.

mod app;
mod config;
mod device;
mod dispatch;
mod host;
pub mod platform;
mod room;
mod run;
mod seat;
mod store;
mod window;

use std::sync::{Mutex, MutexGuard, PoisonError};

use api::Error;
pub use app::App;
pub use config::Config;
pub use device::{connection, packs};
pub use dispatch::Undelivered;
pub use host::{Clipboard, Host, Screen};
pub use room::{Door, Entrance, Links, NoDoor, Place, Visit};
pub use run::everyones_results;
pub use seat::Seat;
pub use store::{DataFolder, FolderLock};
pub use window::read_up_to;

/// A panic in one command must not lock the player out of the rest.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs slow work off the async threads.
async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    tokio::task::spawn_blocking(work).await.map_err(Error::internal)?
}
