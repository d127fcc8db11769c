//! Makes the webview behave like a desktop app, and not like a browser.

use leptos::{ev, prelude::*};
use web_sys::Element;

use crate::venue::is_window;

/// Its Back and Reload have no place in a game. Text keeps its Cut, Copy and Paste.
pub fn keep_browser_menu_away() {
    window_event_listener(ev::contextmenu, |event| {
        if !event_target::<Element>(&event).matches("input, textarea").unwrap_or(false) {
            event.prevent_default();
        }
    });
}

/// macOS tells the window nothing when the app is hidden, and tells of minimising too early.
pub fn is_hidden() -> RwSignal<bool> {
    let hidden = RwSignal::new(false);
    let listener = window_event_listener_untyped("visibilitychange", move |_| {
        hidden.set(is_window() && document().hidden());
    });
    on_cleanup(move || listener.remove());
    hidden
}
