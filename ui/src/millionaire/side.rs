//! The ladder, the lifelines, and what the lifelines say.

use api::{
    Message,
    millionaire::{LADDER, Lifeline, Move, Stage, View, milestone_points},
    questions::LETTERS,
};
use icondata_lu::{LuDivide, LuPhone, LuUsers};
use leptos::prelude::*;

use crate::{
    backend::play,
    screen::Live,
    sound::{self, Cue},
    widgets::{Icon, is_repeat},
    words::{euros, t, word},
};

#[component]
pub fn Side(live: Live<View>) -> impl IntoView {
    let step = live.part(|view| view.step);
    let asking = live.part(|view| view.stage == Stage::Asking);
    let lifeline = move |lifeline: Lifeline, label: String, icon, test: &'static str| {
        let used = live.part(move |view| view.used.contains(&lifeline));
        let is_pointless = live.part(move |view| !view.fitting.contains(&lifeline));
        let consult = move |event| {
            if is_repeat(&event) {
                return;
            }
            sound::play(Cue::Lifeline);
            play(Move::Use(lifeline));
        };
        view! {
            <button
                type="button"
                class="lifeline"
                class:used=used
                data-testid=test
                disabled=move || used.get() || !asking.get() || is_pointless.get()
                on:click=consult
            >
                <Icon icon />
                <span>{label}</span>
            </button>
        }
    };
    let rung = move |index: usize| {
        let points = milestone_points(index).map(|points| t!(millionaire_points, count = points));
        view! {
            <li
                class:milestone=milestone_points(index).is_some()
                aria-current=move || (step.get() == index).then_some("step")
            >
                <span>{index + 1}</span>
                <b>{euros(LADDER[index])}</b>
                {points.map(|points| view! { <small>{points}</small> })}
            </li>
        }
    };
    view! {
        <aside class="side">
            <div class="lifelines" role="group" aria-label=t!(millionaire_lifelines)>
                {lifeline(Lifeline::FiftyFifty, "50:50".to_owned(), LuDivide, "fifty-fifty")}
                {lifeline(Lifeline::Audience, t!(millionaire_audience), LuUsers, "audience")}
                {lifeline(Lifeline::Friend, t!(millionaire_friend), LuPhone, "friend")}
            </div>
            <ol class="ladder" aria-label=t!(millionaire_ladder) data-testid="ladder">
                {(0..live.position.with_untracked(|view| view.steps))
                    .rev()
                    .map(rung)
                    .collect_view()}
            </ol>
        </aside>
    }
}

#[component]
pub fn Advice(live: Live<View>) -> impl IntoView {
    let audience = live.part(|view| view.votes.clone().filter(|_| view.stage == Stage::Asking));
    let friend = live.part(|view| view.friend_says.clone().filter(|_| view.stage == Stage::Asking));
    let chart = |percents: Vec<u8>| {
        let bar = |(letter, percent): (char, u8)| {
            view! {
                <li>
                    <b translate="no">{letter}</b>
                    <span>
                        <i style:height=format!("{percent}%")></i>
                    </span>
                    <small>{t!(millionaire_percent, percent = percent)}</small>
                </li>
            }
        };
        let bars = LETTERS.into_iter().zip(percents).map(bar).collect_view();
        view! {
            <ul class="note votes" aria-label=t!(millionaire_votes) data-testid="votes">
                {bars}
            </ul>
        }
    };
    let call = |lines: Vec<Message>| {
        let lines = lines.iter().map(word).map(|line| view! { <p>{line}</p> }).collect_view();
        view! {
            <blockquote class="note" data-testid="call">
                {lines}
            </blockquote>
        }
    };
    view! {
        <div role="status">{move || audience.get().map(chart)}</div>
        <div role="status">{move || friend.get().map(call)}</div>
    }
}
