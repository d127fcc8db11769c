use api::Cell;
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement, KeyboardEvent};

use super::on_window;
use crate::{state::page, words::plain_digits};

/// Hears keys wherever the focus is, unless a dialog is open. `handle` returns whether it used the
/// key.
pub fn on_key(handle: impl Fn(&KeyboardEvent) -> bool + 'static) {
    on_window(ev::keydown, move |event| {
        let is_plain = !event.alt_key() && !is_composing(&event);
        if is_plain && page().dialogs.with_untracked(Vec::is_empty) && handle(&event) {
            event.prevent_default();
        }
    });
}

/// Safari ends a composition before it tells of the key that did so, but keeps this code.
fn is_composing(event: &KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == 229
}

/// The Enter that accepts an input method's text must not also send its form.
pub fn spare_compositions() {
    window_event_listener(ev::keydown, |event| {
        if event.key() == "Enter" && is_composing(&event) {
            event.prevent_default();
        }
    });
}

/// A key's name in small letters, as a US keyboard would give it where the layout has no Latin
/// letter there, or a digit only with Shift.
pub fn shortcut(event: &KeyboardEvent) -> String {
    let (key, code) = (plain_digits(&event.key()).to_lowercase(), event.code());
    let is_latin = key.bytes().all(|byte| byte.is_ascii_alphabetic());
    match (code.strip_prefix("Digit"), code.strip_prefix("Key")) {
        _ if event.key() == " " || (event.key() == "+" && event.shift_key()) => event.key(),
        (Some(digit), _) => digit.to_owned(),
        (_, Some(letter)) if !is_latin || key.is_empty() => letter.to_lowercase(),
        _ => key,
    }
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
