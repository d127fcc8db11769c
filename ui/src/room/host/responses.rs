//! What the projector shows under a question, and how the class answered once it is closed.

use api::{
    commands::KeepSpellings,
    questions::{Input, LETTERS, Mark, Response, Shown, Tally, numbers},
    room::{Asked, Direction, Responses},
};
use icondata_lu::{LuCheck, LuEye, LuSave};
use leptos::prelude::*;

use super::direct;
use crate::{
    backend::send_then,
    state::{done, fail},
    venue::is_window,
    widgets::{Button, Icon, answer_body, instruction, written},
    words::{decimal, t},
};

/// So many of the commonest typed answers fit a screen.
const MOST_TALLIES: usize = 12;

pub fn responses(asked: Memo<Asked>) -> AnyView {
    let shown = asked.get_untracked().shown;
    let key = Memo::new(move |_| asked.with(|asked| asked.reveal.as_ref()?.key.clone()));
    let closed = Memo::new(move |_| asked.read().responses.clone());
    let hint =
        instruction(&shown).or_else(|| shown.answers.is_empty().then(|| t!(room_type_on_phone)));
    let has_bars_only = shown.input == Input::One;
    let lead = move || match closed.get() {
        None => hint.clone(),
        Some(closed) => (key.read().is_some() && !has_bars_only)
            .then(|| t!(room_right_count, count = closed.right)),
    };
    let body = match shown.input {
        Input::One | Input::Several => bars(&shown, asked, key),
        Input::Arrangement => (move || arrangement(&shown, key.get())).into_any(),
        Input::Text => {
            (move || closed.get().map(|closed| words(asked.read_untracked().step, closed)))
                .into_any()
        }
        Input::Number { .. } => {
            (move || closed.get().and_then(|closed| number_line(&closed.typed?, key.get())))
                .into_any()
        }
    };
    view! {
        <p class="muted tally" data-testid="lead">
            {lead}
        </p>
        {body}
    }
    .into_any()
}

fn bar(count: usize, of: usize) -> impl IntoView {
    view! {
        <i style:width=format!("{}%", count * 100 / of.max(1))></i>
        <strong role="img" aria-label=t!(room_votes, count = count) data-testid="votes">
            {count}
        </strong>
    }
}

fn bars(shown: &Shown, asked: Memo<Asked>, key: Memo<Option<Response>>) -> AnyView {
    let answer = |place: usize| {
        let is_right = move || key.get().is_some_and(|key| key.has(place));
        let votes = move || {
            asked.with(|asked| Some(bar(*asked.spread.get(place)?, *asked.spread.iter().max()?)))
        };
        view! {
            <li class="answer" class:right=is_right>
                <b translate="no">{LETTERS[place]}</b>
                <span dir="auto" translate="no">
                    {answer_body(shown, place)}
                </span>
                {move || is_right().then(|| view! { <Icon icon=LuCheck /> })}
                {votes}
            </li>
        }
    };
    view! { <ul class="answers">{(0..shown.answers.len()).map(answer).collect_view()}</ul> }
        .into_any()
}

/// As the phones have it at first, and then as it is right.
fn arrangement(shown: &Shown, key: Option<Response>) -> AnyView {
    let judged = if shown.prompts.is_empty() { shown.answers.len() } else { shown.prompts.len() };
    let (items, right) = match key {
        Some(Response::Arranged(items)) => (items, judged),
        _ => ((0..shown.answers.len()).collect(), 0),
    };
    let row = |(row, item): (usize, usize)| {
        let lead = shown
            .prompts
            .get(row)
            .map(written)
            .or_else(|| (row < right).then(|| (row + 1).into_any()));
        let is_right = row < right;
        view! {
            <li>
                <span class="lead" dir="auto" translate="no">
                    {lead}
                </span>
                <div class="answer" class:right=is_right>
                    <span dir="auto" translate="no">
                        {answer_body(shown, item)}
                    </span>
                </div>
            </li>
        }
    };
    let has_pairs = !shown.prompts.is_empty();
    view! {
        <ol class="arranging" class:pairs=has_pairs>
            {items.into_iter().enumerate().map(row).collect_view()}
        </ol>
    }
    .into_any()
}

/// Pupils can type anything, so the host decides whether the room sees it.
fn words(step: usize, Responses { typed, accepted, home, .. }: Responses) -> AnyView {
    let is_shown = typed.is_some();
    let all = typed.iter().flatten().map(|tally| tally.count).sum();
    let tally = |Tally { text, count, mark }: Tally| {
        let spelling = text.clone();
        let accept = (mark == Mark::Wrong).then(|| {
            view! {
                <Button
                    label=t!(room_accept)
                    test="accept"
                    once=true
                    on_press=move || direct(Direction::Accept(step, spelling.clone()))
                />
            }
        });
        let is_right = mark == Mark::Right;
        view! {
            <li class="answer" class:right=is_right data-testid="tally">
                <span dir="auto" translate="no">
                    {text}
                </span>
                {is_right.then(|| view! { <Icon icon=LuCheck /> })}
                {accept}
                {bar(count, all)}
            </li>
        }
    };
    let keep = home.filter(|_| is_window() && !accepted.is_empty()).map(|(set, question)| {
        let command = KeepSpellings { set, question, spellings: accepted };
        let keep = move || {
            send_then(command.clone(), |kept| {
                kept.map_or_else(fail, |()| done(t!(room_spellings_kept)))
            })
        };
        view! {
            <Button
                label=t!(room_keep_spellings)
                icon=LuSave
                test="keep-spellings"
                once=true
                on_press=keep
            />
        }
    });
    view! {
        <ul class="answers">
            {typed.into_iter().flatten().take(MOST_TALLIES).map(tally).collect_view()}
        </ul>
        <div class="row typed-actions">
            <Button
                label=t!(room_show_typed)
                icon=LuEye
                test="show-typed"
                pressed=is_shown
                on_press=move || direct(Direction::ShowTyped(step, !is_shown))
            />
            {keep}
        </div>
    }
    .into_any()
}

/// The commonest numbers from the least to the greatest. They stand evenly, or one wild guess would
/// crowd all others into a corner.
fn number_line(tallies: &[Tally], key: Option<Response>) -> Option<AnyView> {
    let mut points: Vec<_> = tallies
        .iter()
        .take(MOST_TALLIES)
        .filter_map(|tally| {
            Some((
                numbers::plain(&tally.text)?,
                tally.count,
                tally.mark == Mark::Right && key.is_some(),
            ))
        })
        .collect();
    if let Some(Response::Typed(key)) = key {
        points.extend(
            numbers::plain(&key)
                .filter(|key| points.iter().all(|point| point.0 != *key))
                .map(|key| (key, 0, true)),
        );
    }
    points.sort_by(|one, other| one.0.total_cmp(&other.0));
    let most = points.iter().map(|point| point.1).max()?.max(1);
    let point = |(value, count, is_right): (f64, usize, bool)| {
        view! {
            <li class:right=is_right data-testid="tally">
                <strong role="img" aria-label=t!(room_votes, count = count)>
                    {count}
                </strong>
                <i style:height=format!("{}vh", count * 12 / most)></i>
                <span>{decimal(value)} {is_right.then(|| view! { <Icon icon=LuCheck /> })}</span>
            </li>
        }
    };
    Some(
        view! {
            <ol class="number-line" dir="ltr">
                {points.into_iter().map(point).collect_view()}
            </ol>
        }
        .into_any(),
    )
}
