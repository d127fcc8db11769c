use api::Cell;
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement, KeyboardEvent};

use crate::state::page;

/// Hears keys wherever the focus is, unless a dialog is open. `handle` returns whether it used the
/// key.
pub fn on_key(handle: impl Fn(&KeyboardEvent) -> bool + 'static) {
    let listener = window_event_listener(ev::keydown, move |event| {
        if !event.alt_key() && page().dialogs.with_untracked(Vec::is_empty) && handle(&event) {
            event.prevent_default();
        }
    });
    on_cleanup(move || listener.remove());
}

/// Where an arrow key leads on a square board of `side` cells. It wraps at the edges.
pub fn arrow_step(key: &str, Cell(from): Cell, side: u8) -> Option<Cell> {
    let (down, right) = match key {
        "ArrowUp" => (side - 1, 0),
        "ArrowDown" => (1, 0),
        "ArrowLeft" => (0, side - 1),
        "ArrowRight" => (0, 1),
        _ => return None,
    };
    Some(Cell((from / side + down) % side * side + (from % side + right) % side))
}

pub fn focus(selector: &str) {
    let element = document()
        .query_selector(selector)
        .ok()
        .flatten()
        .and_then(|element| element.dyn_into::<HtmlElement>().ok());
    if let Some(element) = element {
        element.focus().ok();
        // As when Tab reaches a field, typing replaces what it holds.
        element.dyn_ref().map(HtmlInputElement::select);
    }
}
