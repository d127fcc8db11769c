//! Answers that are tapped or ticked. Their letters and numbers are keys too.

use api::questions::{LETTERS, Response, Reveal, Shown};
use icondata_lu::{LuCheck, LuX};
use leptos::prelude::*;

use super::{Turn, written};
use crate::{
    pictures::picture_url,
    widgets::{Icon, is_repeat, on_key, shortcut},
    words::t,
};

pub(super) fn one(turn: Turn, removed: Signal<Vec<usize>>) -> AnyView {
    buttons(turn, removed, None, move |place| turn.on_answer.run((Response::Choice(place),)))
}

pub(super) fn several(turn: Turn) -> AnyView {
    let ticked = RwSignal::new(Vec::new());
    let toggle = move |place| {
        if !turn.is_closed.get_untracked() {
            ticked.update(|ticked| {
                if ticked.contains(&place) {
                    ticked.retain(|&other| other != place)
                } else {
                    ticked.push(place)
                }
            });
            ticked.write().sort_unstable();
        }
    };
    let response =
        move || Some(ticked.get()).filter(|ticked| !ticked.is_empty()).map(Response::Several);
    // Otherwise Enter would untick the answer that has the focus.
    on_key(move |event| {
        let response =
            untrack(|| response().filter(|_| event.key() == "Enter" && !turn.is_closed.get()));
        let is_elsewhere =
            document().query_selector(":is(button, a):not(.answer):focus").ok().flatten().is_some();
        response.filter(|_| !is_elsewhere).map(|response| turn.on_answer.run((response,))).is_some()
    });
    turn.form(buttons(turn, Signal::default(), Some(ticked), toggle), response)
}

/// An answer's text and picture.
pub fn answer_body(shown: &Shown, place: usize) -> AnyView {
    let picture = shown.pictures.get(place).and_then(Option::as_ref).map(|picture| {
        view! {
            <img
                src=picture_url(picture.whole_path())
                alt=t!(questions_answer, letter = LETTERS[place])
                data-testid="answer-picture"
            />
        }
    });
    (picture, shown.answers.get(place).map(written)).into_any()
}

fn buttons(
    turn: Turn,
    removed: Signal<Vec<usize>>,
    ticked: Option<RwSignal<Vec<usize>>>,
    press: impl Fn(usize) + Copy + Send + Sync + 'static,
) -> AnyView {
    let Turn { shown, reveal, given, .. } = turn;
    let count = Memo::new(move |_| shown.read().answers.len());
    on_key(move |event| {
        let key = shortcut(event).to_uppercase().parse::<char>().ok();
        let names = |&place: &usize| {
            key.is_some()
                && (key == Some(LETTERS[place]) || key == char::from_digit(place as u32 + 1, 10))
        };
        let is_open = reveal.with_untracked(Option::is_none)
            && !event.repeat()
            && !event.ctrl_key()
            && !event.meta_key();
        (0..count.get_untracked()).find(names).filter(|_| is_open).map(press).is_some()
    });
    let answer = move |place: usize| {
        let is_removed = Memo::new(move |_| removed.read().contains(&place));
        // Right or wrong, once that is known and concerns this answer.
        let verdict = Memo::new(move |_| {
            let Reveal { key, given, .. } = reveal.get()?;
            let is_right = key?.has(place);
            (is_right || given.is_some_and(|given| given.has(place))).then_some(is_right)
        });
        let is_chosen = Memo::new(move |_| match given.get() {
            Some(given) => given.has(place) && (ticked.is_some() || verdict.get().is_none()),
            None => ticked.is_some_and(|ticked| ticked.read().contains(&place)),
        });
        let choose = move |event| {
            if ticked.is_some() || !is_repeat(&event) {
                press(place)
            }
        };
        let sign = move || {
            verdict.get().map(|right| view! { <Icon icon=if right { LuCheck } else { LuX } /> })
        };
        view! {
            <button
                type="button"
                class="answer"
                class:right=move || verdict.get() == Some(true)
                class:wrong=move || verdict.get() == Some(false)
                class:chosen=is_chosen
                role=ticked.map(|_| "checkbox")
                aria-checked=move || ticked.map(|_| is_chosen.get().to_string())
                data-testid="answer"
                disabled=is_removed
                on:click=choose
            >
                <b translate="no">{LETTERS[place]}</b>
                <span dir="auto" translate="no">
                    {move || (!is_removed.get()).then(|| answer_body(&shown.read(), place))}
                </span>
                {sign}
            </button>
        }
    };
    view! {
        <div class="answers">
            <For each=move || 0..count.get() key=|place| *place children=answer />
        </div>
    }
    .into_any()
}
