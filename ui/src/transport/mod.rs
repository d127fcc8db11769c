//! The one module that knows how the page reaches its seat.

mod embedded;
mod pictures;
mod sealed;
mod socket;
mod tauri;

use api::{AppView, Error, commands::Answer};
pub use pictures::Fetched;
use serde_json::Value;
pub use socket::{join, try_again};

use crate::venue::{is_page, is_window};

/// Sends a command by its name, with its request as JSON.
pub async fn exchange(name: &str, request: &str) -> Result<Answer<Value>, Error> {
    if is_window() {
        tauri::exchange(name, request).await
    } else if is_page() {
        embedded::exchange(name, request)
    } else {
        socket::exchange(name, request).await
    }
}

/// Hears the views that the page did not ask for. In a browser it ends once the room has answered.
pub async fn listen(hear: fn(Result<AppView, Error>)) {
    if is_window() {
        tauri::listen(hear)
    } else if is_page() {
        embedded::listen(hear).await
    } else {
        socket::listen(hear).await
    }
}

/// In a browser. A room is asked at once, and not when the result is awaited.
pub fn fetch_picture(address: String) -> impl Future<Output = Option<Fetched>> {
    let from_room = (!is_page()).then(|| pictures::fetch(address.clone()));
    async move { if is_page() { embedded::picture(&address) } else { from_room?.await } }
}
