//! What the projector and the phones both show of a live quiz's question.

use api::{questions::Written, room::Asked};
use leptos::prelude::*;

use crate::{
    pictures::picture_url,
    state::say,
    widgets::{Ring, written},
    words::t,
};

pub fn step_of(asked: &Asked) -> String {
    t!(shelf_question, step = asked.step + 1, steps = asked.steps)
}

pub fn announce(asked: &Asked) {
    say(format!("{}. {}", step_of(asked), asked.shown.question.text));
}

/// The question's picture loads meanwhile.
pub fn get_ready(asked: &Asked) -> AnyView {
    let picture = asked.shown.picture.as_ref().map(
        |picture| view! { <img class="unseen" src=picture_url(picture.whole_path()) alt="" /> },
    );
    view! {
        <div class="get-ready" data-testid="get-ready">
            <p>{t!(room_get_ready)}</p>
            <strong aria-hidden="true">{asked.step + 1}</strong>
            <h2>{step_of(asked)}</h2>
            <p translate="no">{asked.shown.category.clone()}</p>
            {picture}
        </div>
    }
    .into_any()
}

/// It goes when the time is up or the question is closed.
pub fn countdown(asked: Memo<Asked>) -> impl IntoView {
    let running = Memo::new(move |_| {
        asked.with(|asked| {
            asked
                .seconds
                .filter(|&(left, _)| left > 0 && asked.reveal.is_none() && !asked.is_coming)
        })
    });
    let full = Memo::new(move |_| running.get().map(|(_, full)| full));
    let left = Signal::derive(move || running.get().map(|(left, _)| left));
    move || full.get().map(|full| view! { <Ring seconds=left full /> })
}

/// `lead` is set in bold.
pub fn note(lead: impl IntoView, explanation: Option<&Written>) -> AnyView {
    let explanation = explanation.map(written);
    view! {
        <p class="note" data-testid="verdict">
            <strong>{lead}</strong>
            <bdi class="written" translate="no">
                {explanation}
            </bdi>
        </p>
    }
    .into_any()
}
