//! Keeps the page's colours and sound in step with the preferences and the game on screen.

use api::{GameKind, Theme};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};

use crate::{
    sound,
    state::{page, select},
};

/// Each game has its own accent.
pub fn follow_game(screen: Memo<Option<GameKind>>) {
    let otherwise =
        || if page().shows_quiz.get() { GameKind::Millionaire } else { GameKind::Puzzle };
    Effect::new(move || set_on_root("data-game", screen.get().unwrap_or_else(otherwise).slug()));
}

pub fn follow_preferences() {
    let preferences = select(|view| view.preferences);
    let system_is_dark = RwSignal::new(false);
    if let Ok(Some(query)) = window().match_media("(prefers-color-scheme: dark)") {
        system_is_dark.set(query.matches());
        let watched = query.clone();
        query.set_onchange(Some(
            Closure::<dyn Fn()>::new(move || system_is_dark.set(watched.matches()))
                .into_js_value()
                .unchecked_ref(),
        ));
    }
    let apply = move || {
        let dark = match preferences.get().theme {
            Theme::System => system_is_dark.get(),
            theme => theme == Theme::Dark,
        };
        set_on_root("data-theme", if dark { "dark" } else { "light" });
        sound::set_audible(preferences.get().sound);
    };
    // The window is told so in the reply to its command.
    window_event_listener_untyped("fullscreenchange", |_| {
        page().is_full_screen.set(document().fullscreen_element().is_some());
    });
    let is_young = select(|view| view.avatar().is_some());
    Effect::new(move || set_on_root("data-young", &is_young.get().to_string()));
    // Once at once, so that the first paint has the right colours.
    untrack(apply);
    Effect::new(apply);
}

fn set_on_root(attribute: &str, value: &str) {
    if let Some(root) = document().document_element() {
        root.set_attribute(attribute, value).ok();
    }
}
