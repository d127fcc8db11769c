//! The keys by which a host runs a quiz, which include those that presenters' clickers send.

use leptos::prelude::*;

use crate::widgets::{on_key, shortcut};

#[derive(Clone, Copy)]
pub enum Key {
    Onward,
    Pause,
    Void,
}

/// Unless the key is meant for a field or a button.
pub fn plain_key(event: &web_sys::KeyboardEvent) -> Option<String> {
    let key = shortcut(event);
    let takers = match &*key {
        "enter" | " " => ":is(input, select, textarea, button, summary):focus",
        _ => ":is(input:not([type=checkbox]), select, textarea):focus",
    };
    let is_taken = document().query_selector(takers).ok().flatten().is_some();
    (!is_taken && !event.repeat() && !event.ctrl_key() && !event.meta_key()).then_some(key)
}

pub fn hear(act: impl Fn(Key) + 'static) {
    on_key(move |event| {
        let key = plain_key(event).and_then(|key| match &*key {
            "pagedown" | "arrowright" | "arrowdown" | "enter" | " " => Some(Key::Onward),
            "b" | "." => Some(Key::Pause),
            "v" => Some(Key::Void),
            _ => None,
        });
        key.map(|key| untrack(|| act(key))).is_some()
    });
}
