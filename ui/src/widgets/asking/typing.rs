//! Answers that are typed: words and numbers.

use api::questions::{LONGEST_RESPONSE, Mark, Response, numbers};
use leptos::{html, prelude::*};
use web_sys::KeyboardEvent;

use super::Turn;
use crate::words::{decimal, t};

pub(super) fn text(turn: Turn) -> AnyView {
    let typed = RwSignal::new(String::new());
    turn.form(field(turn, typed, t!(respond_text), String::new()), move || {
        Some(typed.read().trim().to_owned()).filter(|text| !text.is_empty()).map(Response::Typed)
    })
}

pub(super) fn number(turn: Turn, unit: String) -> AnyView {
    let (typed, suffix) = (RwSignal::new(String::new()), unit.clone());
    let decimal_sign = if decimal(0.5).contains(',') { ',' } else { '.' };
    let digits = Memo::new(move |_| typed.read().trim().trim_end_matches(&*suffix).to_owned());
    let value = Memo::new(move |_| numbers::read(&digits.read(), decimal_sign));
    let reading = move || match value.get() {
        _ if turn.is_closed.get() => None,
        Some(value) => numbers::is_ambiguous(&digits.read())
            .then(|| t!(respond_read_as, number = decimal(value))),
        None => digits.read().contains(char::is_alphanumeric).then(|| t!(respond_no_number)),
    };
    let content = view! {
        {field(turn, typed, t!(respond_number), unit)}
        <p class="muted reading" role="status" data-testid="read-as">
            {reading}
        </p>
    };
    turn.form(content, move || value.get().map(|value| Response::Typed(value.to_string())))
}

/// A number has no pad of digits, as those lack the minus and the stroke.
fn field(turn: Turn, typed: RwSignal<String>, label: String, unit: String) -> impl IntoView {
    let node = NodeRef::<html::Input>::new();
    node.on_load(move |input| {
        // The view macro does not know this attribute.
        input.set_attribute("autocorrect", "off").ok();
        if !turn.is_closed.get_untracked() {
            input.focus().ok();
        }
    });
    // After a reload only the backend knows what was sent.
    Effect::new(move || {
        if let (Some(Response::Typed(text)), true) =
            (turn.given.get(), typed.read_untracked().is_empty())
        {
            typed.set(text);
        }
    });
    let has =
        move |mark| move || turn.reveal.read().as_ref().is_some_and(|reveal| reveal.mark == mark);
    // Letters are no shortcuts here.
    let keep = |event: KeyboardEvent| {
        if event.key().chars().count() == 1 {
            event.stop_propagation()
        }
    };
    view! {
        <label class="answer typed" class:right=has(Mark::Right) class:wrong=has(Mark::Wrong)>
            <input
                node_ref=node
                type="text"
                dir="auto"
                maxlength=LONGEST_RESPONSE
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                enterkeyhint="send"
                aria-label=label.clone()
                placeholder=label
                readonly=turn.is_closed
                data-testid="typed-answer"
                bind:value=typed
                on:keydown=keep
            />
            <bdi translate="no">{unit}</bdi>
        </label>
    }
}
