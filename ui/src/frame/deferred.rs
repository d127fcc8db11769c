//! The screens that a release cuts out of a page's first load, so that it opens sooner.

use std::time::Duration;

use api::GameKind;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::{games, puzzle, questions, room, teach};

const IS_SPLIT: bool = !cfg!(any(debug_assertions, feature = "page-only"));
const IS_FOR_WINDOW: bool = !cfg!(feature = "browser-only");
const RETRY: Duration = Duration::from_secs(2);

type GameScreen = fn(GameKind) -> AnyView;
type Screen = fn() -> AnyView;
type HostScreen = fn(GameScreen) -> AnyView;

#[wasm_split(games, fallible)]
fn games_part() -> Result<GameScreen, SplitLoaderError> {
    Ok(if IS_SPLIT { games::screen } else { |_| ().into_any() })
}

#[wasm_split(host, fallible)]
fn host_part() -> Result<HostScreen, SplitLoaderError> {
    Ok(if IS_SPLIT { room::host_screen } else { |_| ().into_any() })
}

#[wasm_split(editor, fallible)]
fn editor_part() -> Result<Screen, SplitLoaderError> {
    // A part that is never asked for would stay in the first load.
    Ok(if IS_FOR_WINDOW { teach::screen } else { || ().into_any() })
}

#[wasm_split(editor, fallible)]
fn preview_part() -> Result<Screen, SplitLoaderError> {
    Ok(if IS_FOR_WINDOW { || questions::ImportPreview().into_any() } else { || ().into_any() })
}

#[wasm_split(editor, fallible)]
fn photos_part() -> Result<Screen, SplitLoaderError> {
    Ok(if IS_FOR_WINDOW { || super::photos::Photos().into_any() } else { || ().into_any() })
}

pub fn photos() -> AnyView {
    if IS_SPLIT {
        once_fetched(photos_part, |screen| screen())
    } else {
        super::photos::Photos().into_any()
    }
}

/// Ahead of need, so that no race has to wait for it.
pub fn fetch_games() {
    if IS_SPLIT {
        fetch(games_part, ArcRwSignal::new(None));
    }
}

pub fn game_screen(kind: GameKind) -> AnyView {
    // The window opens on it, and a guest on the room.
    if IS_FOR_WINDOW && kind == GameKind::Puzzle {
        (puzzle::GAME.screen)()
    } else if IS_SPLIT {
        once_fetched(games_part, move |screen| screen(kind))
    } else {
        games::screen(kind)
    }
}

pub fn host_screen() -> AnyView {
    if IS_SPLIT {
        once_fetched(host_part, |screen| screen(game_screen))
    } else {
        room::host_screen(game_screen)
    }
}

pub fn import_preview() -> AnyView {
    if IS_SPLIT {
        once_fetched(preview_part, |screen| screen())
    } else {
        questions::ImportPreview().into_any()
    }
}

pub fn teach_screen() -> AnyView {
    if IS_SPLIT { once_fetched(editor_part, |screen| screen()) } else { teach::screen() }
}

fn once_fetched<T: Copy + Send + Sync + 'static>(
    part: impl AsyncFn() -> Result<T, SplitLoaderError> + 'static,
    show: impl Fn(T) -> AnyView + Send + 'static,
) -> AnyView {
    let fetched = ArcRwSignal::new(None);
    fetch(part, fetched.clone());
    (move || match fetched.get() {
        Some(part) => untrack(|| show(part)),
        None => view! { <span class="spinner alone"></span> }.into_any(),
    })
    .into_any()
}

fn fetch<T: Send + Sync + 'static>(
    part: impl AsyncFn() -> Result<T, SplitLoaderError> + 'static,
    into: ArcRwSignal<Option<T>>,
) {
    spawn_local(async move {
        match part().await {
            Ok(fetched) => into.set(Some(fetched)),
            Err(_) => set_timeout(move || fetch(part, into), RETRY),
        }
    });
}
