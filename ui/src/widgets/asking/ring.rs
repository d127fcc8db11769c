use leptos::prelude::*;

use crate::words::t;

pub const LAST_SECONDS: u32 = 5;

/// A countdown from `full` seconds.
#[component]
pub fn Ring(#[prop(into)] seconds: Signal<Option<u32>>, full: u32) -> impl IntoView {
    let left = move || seconds.get().unwrap_or(0);
    view! {
        <div
            class="ring"
            class:urgent=move || left() <= LAST_SECONDS
            role="timer"
            aria-label=t!(millionaire_seconds_left)
        >
            <svg viewBox="0 0 40 40" aria-hidden="true">
                <circle class="track" cx="20" cy="20" r="17" />
                <circle
                    cx="20"
                    cy="20"
                    r="17"
                    pathLength=full
                    stroke-dasharray=move || format!("{} {full}", left())
                />
            </svg>
            <strong data-testid="seconds">{left}</strong>
        </div>
    }
}
