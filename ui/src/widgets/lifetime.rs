//! Timers and listeners that end with their component.

use std::time::Duration;

use leptos::{ev::EventDescriptor, prelude::*};
use wasm_bindgen::JsCast;

pub fn every(period: Duration, tick: impl Fn() + 'static) {
    if let Ok(timer) = set_interval_with_handle(tick, period) {
        on_cleanup(move || timer.clear());
    }
}

pub fn on_window<E: EventDescriptor + 'static>(event: E, handle: impl Fn(E::EventType) + 'static)
where
    E::EventType: JsCast,
{
    let listener = window_event_listener(event, handle);
    on_cleanup(move || listener.remove());
}
