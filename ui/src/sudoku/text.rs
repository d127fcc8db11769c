//! Copies the board as text that this and other programs read.

use api::sudoku::{Size, View};
use leptos::prelude::*;

use crate::{screen::Live, state::done, widgets::copy_text, words::t};

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Puzzle,
    /// With the player's entries.
    Position,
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
    if copy_text(&text) {
        done(t!(sudoku_copied));
    }
}
