//! The one module that knows how the page reaches its seat.

mod pictures;
mod sealed;
mod socket;
mod tauri;

use api::{AppView, Error, commands::Answer};
pub use pictures::{Fetched, fetch_picture};
use serde_json::Value;
pub use socket::{join, try_again};

use crate::venue::is_window;

/// Sends a command by its name, with its request as JSON.
pub async fn exchange(name: &str, request: &str) -> Result<Answer<Value>, Error> {
    if is_window() {
        tauri::exchange(name, request).await
    } else {
        socket::exchange(name, request).await
    }
}

/// Hears the views that the page did not ask for. In a browser it ends once the room has answered.
pub async fn listen(hear: fn(Result<AppView, Error>)) {
    if is_window() { tauri::listen(hear) } else { socket::listen(hear).await }
}
