//! The moment of a finish.

use leptos::prelude::*;

use super::{confetti, on_change};
use crate::{
    backend::Scope,
    sound::{self, Cue},
};

const CELEBRATION_MS: u64 = 1600;

/// Celebrates over the uncovered board, and only then shows the `result`. A game that is over
/// already goes straight to that.
pub fn finale(
    over: Memo<bool>,
    cue: Cue,
    result: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    let (scope, has_celebrated) = (Scope::new(), RwSignal::new(over.get_untracked()));
    on_change(over, move |_, &over| {
        has_celebrated.set(false);
        if over {
            sound::play(cue);
            scope.after(CELEBRATION_MS, move || has_celebrated.set(true));
        }
    });
    let showing = Memo::new(move |_| over.get().then(|| has_celebrated.get()));
    (move || Some(if showing.get()? { untrack(&result) } else { confetti() })).into_any()
}
