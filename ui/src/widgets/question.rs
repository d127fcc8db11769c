//! A question and its answers, wherever one is asked.

use api::{
    PictureId,
    questions::{LETTERS, Mark, Response, Reveal, Shown},
};
use icondata_lu::{LuCheck, LuX};
use leptos::prelude::*;

use super::{Icon, is_repeat, on_key};
use crate::{state::picture_url, words::t};

/// A question and answers of more characters than this are set smaller.
const WORDY: usize = 260;
/// A line break takes about as much room.
const LINE: usize = 40;
pub const LAST_SECONDS: u32 = 5;

pub fn is_wordy(shown: &Shown) -> bool {
    let texts = shown.answers.iter().chain([&shown.question]);
    texts.map(|text| text.chars().count() + LINE * text.matches('\n').count()).sum::<usize>()
        > WORDY
}

/// The right response, in the question's own words.
pub fn key_text(shown: &Shown, reveal: &Reveal) -> String {
    let Response::Choice(place) = reveal.key;
    shown.answers.get(place).cloned().unwrap_or_default()
}

/// What stands for the right response in a list of keys.
pub fn key_letter(reveal: &Reveal) -> char {
    let Response::Choice(place) = reveal.key;
    LETTERS[place]
}

pub fn verdict_on(shown: &Shown, reveal: &Reveal) -> String {
    let answer = key_text(shown, reveal);
    match reveal.mark {
        Mark::Right => t!(millionaire_right),
        Mark::Wrong => t!(lesson_wrong, answer = answer),
        Mark::Unanswered | Mark::NotAsked => t!(lesson_timed_out, answer = answer),
    }
}

#[component]
pub fn Question(#[prop(into)] shown: Signal<Shown>) -> impl IntoView {
    let category = Memo::new(move |_| shown.read().category.clone());
    let text = Memo::new(move |_| shown.read().question.clone());
    let picture = Memo::new(move |_| shown.read().picture.clone());
    let image = move |picture: PictureId| {
        view! {
            <img
                src=picture_url(picture.whole_path())
                alt=t!(question_picture)
                data-testid="question-picture"
            />
        }
    };
    view! {
        <div class="question" class:lines=move || text.read().contains('\n')>
            <p class="muted" translate="no">
                {category}
            </p>
            <h2 dir="auto" translate="no" data-testid="question">
                {text}
            </h2>
            {move || picture.get().map(image)}
        </div>
    }
}

/// Also hears A to F and 1 to 6, until there is a `reveal`.
#[component]
pub fn Answers(
    #[prop(into)] shown: Signal<Shown>,
    /// The places of the answers that were taken away.
    #[prop(optional, into)]
    removed: Signal<Vec<usize>>,
    #[prop(into)] reveal: Signal<Option<Reveal>>,
    /// Given, and not yet judged.
    #[prop(optional, into)]
    chosen: Signal<Option<Response>>,
    #[prop(into)] on_answer: UnsyncCallback<(Response,)>,
) -> impl IntoView {
    let count = Memo::new(move |_| shown.read().answers.len());
    on_key(move |event| {
        let key = super::shortcut(event).to_uppercase().parse::<char>().ok();
        let names = |&place: &usize| {
            key == Some(LETTERS[place]) || key == char::from_digit(place as u32 + 1, 10)
        };
        let is_open = reveal.with_untracked(Option::is_none)
            && !event.repeat()
            && !event.ctrl_key()
            && !event.meta_key();
        (0..count.get_untracked())
            .find(names)
            .filter(|_| is_open)
            .map(|place| on_answer.run((Response::Choice(place),)))
            .is_some()
    });
    let answer = move |place: usize| {
        let text = Memo::new(move |_| {
            shown.read().answers.get(place).filter(|_| !removed.read().contains(&place)).cloned()
        });
        // Right or wrong, once that is known and concerns this answer.
        let verdict = Memo::new(move |_| {
            let Reveal { key, given, .. } = reveal.get()?;
            (key.has(place) || given.is_some_and(|given| given.has(place))).then(|| key.has(place))
        });
        let choose = move |event| {
            if !is_repeat(&event) {
                on_answer.run((Response::Choice(place),));
            }
        };
        view! {
            <button
                type="button"
                class="answer"
                class:right=move || verdict.get() == Some(true)
                class:wrong=move || verdict.get() == Some(false)
                class:chosen=move || chosen.get().is_some_and(|chosen| chosen.has(place))
                data-testid="answer"
                disabled=move || text.with(Option::is_none)
                on:click=choose
            >
                <b translate="no">{LETTERS[place]}</b>
                <span dir="auto" translate="no">
                    {text}
                </span>
                {move || {
                    verdict
                        .get()
                        .map(|right| view! { <Icon icon=if right { LuCheck } else { LuX } /> })
                }}
            </button>
        }
    };
    view! {
        <div class="answers">
            <For each=move || 0..count.get() key=|place| *place children=answer />
        </div>
    }
}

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
