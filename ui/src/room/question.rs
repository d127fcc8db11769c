//! A live quiz's question, as the projector and the phones both show it.

use api::{questions::Written, room::Asked};
use leptos::prelude::*;

use crate::{
    state::say,
    widgets::{Question, Ring, is_wordy, written},
    words::t,
};

pub fn step_of(asked: &Asked) -> String {
    t!(shelf_question, step = asked.step + 1, steps = asked.steps)
}

/// For one question. `note` stands above it, and the answers below.
#[component]
pub fn Spotlight(asked: Memo<Asked>, note: AnyView, children: Children) -> impl IntoView {
    let first = asked.get_untracked();
    let shown = first.shown.clone();
    say(format!("{}. {}", step_of(&first), shown.question.text));
    let is_wordy = is_wordy(&shown);
    let running =
        Memo::new(move |_| asked.with(|asked| asked.seconds.filter(|_| asked.reveal.is_none())));
    let full = Memo::new(move |_| running.get().map(|(_, full)| full));
    let left = Signal::derive(move || running.get().map(|(left, _)| left));
    view! {
        <div class="spotlight" class:wordy=is_wordy>
            <div class="advice">
                {move || full.get().map(|full| view! { <Ring seconds=left full /> })}
                <div role="status">{note}</div>
            </div>
            <Question shown />
            {children()}
        </div>
    }
}

/// `lead` is set in bold.
pub fn note(lead: impl IntoView, explanation: Option<&Written>) -> AnyView {
    let explanation = explanation.map(written);
    view! {
        <p class="note" data-testid="verdict">
            <strong>{lead}</strong>
            <span class="written" translate="no">
                {explanation}
            </span>
        </p>
    }
    .into_any()
}
