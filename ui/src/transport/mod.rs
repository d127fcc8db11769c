//! The one module that knows how the page reaches its seat.

mod embedded;
mod pictures;
mod sealed;
mod socket;
mod tauri;

use std::pin::Pin;

use api::{AppView, Error, commands::Answer};
pub use pictures::Fetched;
use serde_json::Value;
pub use socket::{join, try_again};

use crate::venue::{is_page, is_window};

/// An `await` in a branch that is never taken would keep that venue's code in every build.
type Chosen<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// Sends a command by its name, with its request as JSON.
pub async fn exchange(name: &str, request: &str) -> Result<Answer<Value>, Error> {
    let answer: Chosen<_> = if is_window() {
        Box::pin(tauri::exchange(name, request))
    } else if is_page() {
        return embedded::exchange(name, request);
    } else {
        Box::pin(socket::exchange(name, request))
    };
    answer.await
}

/// Hears the views that the page did not ask for. In a browser it ends once the room has answered.
pub async fn listen(hear: fn(Result<AppView, Error>)) {
    let first_view: Chosen<_> = if is_window() {
        return tauri::listen(hear);
    } else if is_page() {
        Box::pin(embedded::listen(hear))
    } else {
        Box::pin(socket::listen(hear))
    };
    first_view.await
}

/// In a browser. A room is asked at once, and not when the result is awaited.
pub fn fetch_picture(address: String) -> impl Future<Output = Option<Fetched>> {
    let picture: Chosen<_> = if is_page() {
        Box::pin(async move { embedded::picture(&address) })
    } else {
        Box::pin(pictures::fetch(address))
    };
    picture
}
