//! Where the page is: in the app's window, or in a browser that a room serves.

use api::wire::HOST_PATH;
use leptos::prelude::window;

/// Only the window reaches files, players, settings and the server.
#[inline(always)]
pub fn is_window() -> bool {
    !cfg!(feature = "browser-only") && window().get("__TAURI__").is_some()
}

/// On the console program's page for the host.
pub fn host_secret() -> Option<String> {
    Some(window().location().pathname().ok()?.strip_prefix(HOST_PATH)?.to_owned())
}

pub fn is_guest() -> bool {
    !is_window() && host_secret().is_none()
}

/// What this browser keeps for the room's address. A private tab may keep nothing.
pub fn recall(key: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(key).ok()?
}

pub fn remember(key: &str, value: &str) {
    if let Ok(Some(storage)) = window().local_storage() {
        storage.set_item(key, value).ok();
    }
}
