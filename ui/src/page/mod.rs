//! What a gift or homework shows before and after its game.

mod cover;
mod ending;

use api::{
    GameKind,
    page::{PageView, Stage},
};
use leptos::prelude::*;

use crate::{fragments, jigsaw, millionaire, puzzle, state::select, sudoku};

pub fn screen() -> AnyView {
    let page = select(|view| view.page().cloned());
    let content = move |page: PageView| match page.stage.clone() {
        Stage::Cover { is_begun } => cover::card(page, is_begun),
        Stage::Playing => game(page.game),
        Stage::Unwrapped { message, seconds } => ending::unwrapped(page, message, seconds),
        Stage::HandIn { credit, out_of, code } => ending::hand_in(page, credit, out_of, code),
    };
    (move || page.get().map(|page| untrack(|| content(page)))).into_any()
}

/// Only those that can be in a page, so that it need not carry the others.
fn game(kind: GameKind) -> AnyView {
    match kind {
        GameKind::Puzzle => (puzzle::GAME.screen)(),
        GameKind::Jigsaw => (jigsaw::GAME.screen)(),
        GameKind::Fragments => (fragments::GAME.screen)(),
        GameKind::Sudoku => (sudoku::GAME.screen)(),
        _ => millionaire::lesson_screen(),
    }
}
