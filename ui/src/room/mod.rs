//! Playing together: the host's screen, which is also the projector's, and a guest's.

mod answering;
mod guest;
mod host;
mod join;
mod profile;
mod question;

pub use guest::{guest_screen, guest_stage};
pub use host::host_screen;
use leptos::prelude::*;

use crate::state::{page, tidy_memo};

pub const ROUTE: &str = "/together";

/// Gives the page the quiz's colours while `is_on`.
fn dress_as_quiz(is_on: impl Fn() -> bool + 'static) {
    Effect::new(move || page().shows_quiz.set(is_on()));
    on_cleanup(|| page().shows_quiz.set(false));
}

/// Keeps its last value when `current` has none, so that a view that is leaving reads nothing
/// missing.
fn lasting<T: Clone + PartialEq + Send + Sync + 'static>(
    current: impl Fn() -> Option<T> + Send + Sync + 'static,
) -> Option<Memo<T>> {
    let first = untrack(&current)?;
    Some(tidy_memo(move |last: Option<&T>| {
        current().unwrap_or_else(|| last.unwrap_or(&first).clone())
    }))
}
