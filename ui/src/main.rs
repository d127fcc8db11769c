//! The Leptos UI. It renders the backend's views and turns gestures into moves; it holds no game
//! state.
//!
//! Imports run one way: `frame`, `page`, `room`, `teach`, `games`, each game's folder, `questions`,
//! `reports`, `screen`, `young`, `widgets`, `pictures`, `sound`, `backend`, `transport`, `state`,
//! `words`, `venue`.

mod backend;
mod fragments;
mod frame;
mod games;
mod jigsaw;
mod millionaire;
mod page;
mod pictures;
mod puzzle;
mod questions;
mod rabbit;
mod reports;
mod room;
mod screen;
mod sound;
mod state;
mod sudoku;
mod teach;
mod transport;
mod venue;
mod widgets;
mod words;
mod young;

use api::{AppView, Error, GameKind};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = recoverFromPanic)]
    fn recover_from_panic(message: &str);

    #[wasm_bindgen(js_name = takeCrash)]
    fn take_crash() -> Option<String>;
}

fn main() {
    std::panic::set_hook(Box::new(|panic| recover_from_panic(&panic.to_string())));
    wasm_bindgen_futures::spawn_local(async {
        backend::connect().await;
        let language = untrack(|| frame::language::wanted(state::peek(|view| view.language)));
        if let Err(error) = words::load(language).await {
            web_sys::console::error_1(&error);
        }
        // Before the router starts, so that no other game's screen opens first.
        if let (Some(route), Ok(history)) = (state::peek(first_route), window().history()) {
            history.replace_state_with_url(&JsValue::NULL, "", Some(&route)).ok();
        }
        if let Some(splash) = document().get_element_by_id("splash") {
            splash.remove();
        }
        mount_to_body(|| {
            if venue::is_page() { frame::for_a_page() } else { frame::Frame().into_any() }
        });
        if let Some(crash) = take_crash() {
            state::fail(Error::internal(crash));
        }
    });
}

/// A room that is open must not go unnoticed.
fn first_route(view: &AppView) -> Option<String> {
    let route = view.room().map(|_| room::ROUTE.to_owned());
    route.or(view.summons.map(GameKind::route)).filter(|_| venue::is_window())
}
