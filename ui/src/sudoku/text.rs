//! Copies the board as text that this and other programs read.

use api::sudoku::{Size, View};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, HtmlTextAreaElement};

use crate::{screen::Live, state::done, words::t};

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Puzzle,
    /// With the player's entries.
    Position,
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = document, js_name = execCommand)]
    fn exec_command(name: &str) -> bool;
}

pub fn copy(live: Live<View>, part: Part) {
    let View { size, squares, .. } = live.position.get_untracked();
    let mut text = String::new();
    for cell in size.cells() {
        let square = squares[cell.index()];
        let digit = square.digit.filter(|_| square.given || part == Part::Position);
        text.push(digit.map_or('.', |digit| char::from(b'0' + digit)));
        if size != Size::Nine && cell.0 % 9 + 1 == size.side() {
            text.push('\n');
        }
    }
    if put_on_clipboard(&text) == Some(true) {
        done(t!(sudoku_copied));
    }
}

/// The older way, as a guest's page is no secure context and has no `navigator.clipboard`.
fn put_on_clipboard(text: &str) -> Option<bool> {
    let focused = document().active_element()?;
    let field: HtmlTextAreaElement = document().create_element("textarea").ok()?.unchecked_into();
    field.set_class_name("unseen");
    field.set_read_only(true);
    field.set_value(text);
    document().body()?.append_child(&field).ok()?;
    field.select();
    let is_copied = exec_command("copy");
    field.remove();
    focused.dyn_ref().map(HtmlElement::focus);
    Some(is_copied)
}
