//! Makes the webview behave like a desktop app, and not like a browser.

use api::commands::Paste;
use leptos::{ev, prelude::*};
use web_sys::Element;

use crate::{
    backend::launch,
    state::page,
    venue::is_window,
    widgets::{on_window, shortcut},
};

/// Its Back and Reload have no place in a game. Text keeps its Cut, Copy and Paste.
pub fn keep_browser_menu_away() {
    window_event_listener(ev::contextmenu, |event| {
        if !event_target::<Element>(&event).matches("input, textarea").unwrap_or(false) {
            event.prevent_default();
        }
    });
}

/// Webviews differ in what they let a page read of the clipboard, so the backend reads it.
pub fn forward_pastes() {
    on_window(ev::keydown, |event| {
        let is_paste =
            shortcut(&event) == "v" && (event.ctrl_key() || event.meta_key()) && !event.alt_key();
        if is_paste && !event.repeat() && page().panel.with_untracked(Option::is_none) {
            launch(Paste { typing: is_typing() });
        }
    });
}

/// A text field has the focus, or a dialog is asking for lines, which a paste must not replace.
fn is_typing() -> bool {
    let has = |selector: &str| document().query_selector(selector).ok().flatten().is_some();
    has(":is([type=text], [type=search], textarea):focus") || has("dialog textarea")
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
