//! The player's unfinished runs of the game on screen.

use api::{
    MOST_RUNS, RunId, ShelfEntry, Summary, clock,
    commands::{ContinueRun, DeleteRun},
};
use icondata_lu::{LuPlay, LuTrash2};
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::{Button, ConfirmButton, Dialog, Exit, Icon, is_repeat};
use crate::{
    backend::{Scope, send, when_there_is_room},
    pictures::picture_url,
    state::{fail, is_young, page, peek, select},
    words::{date_time, t, word},
};

fn runs() -> Memo<Vec<RunId>> {
    select(|view| view.shelf.iter().map(|entry| entry.run).collect())
}

/// The run's picture, what it is, and how far it has got.
fn facts(run: RunId) -> impl IntoView {
    let entry = select(move |view| view.shelf.iter().find(|entry| entry.run == run).cloned());
    let picture = Memo::new(move |_| entry.with(|entry| entry.as_ref()?.picture.clone()));
    let art = move || match (picture.get(), peek(|view| view.screen)) {
        (Some(picture), _) => Some(picture_url(picture.thumbnail_path())),
        (None, game) => game.map(|game| format!("/art/games/{}.svg", game.slug())),
    };
    let words = move || {
        let ShelfEntry { summary, seconds, aided, played_at, .. } = entry.get()?;
        let Summary { title, progress, percent } = summary;
        let state = if is_young() {
            word(&progress)
        } else if aided {
            t!(shelf_state_aided, progress = progress, time = clock(seconds))
        } else {
            t!(shelf_state, progress = progress, time = clock(seconds))
        };
        let bar = |percent| view! { <i style:width=format!("{percent}%")></i> };
        Some(view! {
            <strong>{word(&title)}</strong>
            <small>{state}</small>
            <small>{(!is_young()).then(|| date_time(played_at))}</small>
            <span class="meter" aria-hidden="true">
                {percent.map(bar)}
            </span>
        })
    };
    view! {
        <img src=art alt="" />
        <span class="run-facts">{words}</span>
    }
}

#[component]
pub fn Shelf() -> impl IntoView {
    let runs = runs();
    let exit = Exit::new(|run| send(ContinueRun { run }));
    let row = move |run: RunId| {
        let resume = move |event: MouseEvent| match peek(|view| {
            view.game.as_ref().is_some_and(|game| game.run == run)
        }) {
            _ if is_repeat(&event) => {}
            true => send(ContinueRun { run }),
            false => exit.take(run),
        };
        let delete = move || send(DeleteRun { run });
        view! {
            <li>
                <button type="button" class="run" data-testid="shelf-run" on:click=resume>
                    {facts(run)}
                    <Icon icon=LuPlay />
                </button>
                <Show when=|| !is_young()>
                    <ConfirmButton label=t!(shelf_delete) test="delete-run" on_confirm=delete />
                </Show>
            </li>
        }
    };
    let heading = move || t!(shelf_heading, count = runs.with(Vec::len));
    view! {
        <Show when=move || !runs.with(Vec::is_empty)>
            <section class="field" aria-labelledby="shelf-title" data-testid="shelf">
                <span id="shelf-title">{heading}</span>
                <ul class="runs">
                    <For each=move || runs.get() key=|run| *run children=row />
                </ul>
            </section>
        </Show>
        {exit.warning(t!(frame_switch_cost))}
    }
}

/// Asks which run to drop, for as long as a start waits for room.
#[component]
pub fn FullShelf() -> impl IntoView {
    let scope = Scope::new();
    let runs = runs();
    let waiting = page().waiting_start;
    let drop_run = move |run: RunId| {
        let Some(start) = waiting.try_update(Option::take).flatten() else { return };
        scope.call(DeleteRun { run }, move |deleted| {
            deleted.map_or_else(fail, |()| when_there_is_room(start));
        });
    };
    let row = move |run: RunId| {
        let choose = move |event: MouseEvent| {
            if !is_repeat(&event) {
                drop_run(run);
            }
        };
        view! {
            <li>
                <button type="button" class="run" data-testid="drop-run" on:click=choose>
                    {facts(run)}
                    <Icon icon=LuTrash2 />
                </button>
            </li>
        }
    };
    let cancel = move || waiting.set(None);
    let oldest_first = move || runs.get().into_iter().rev();
    view! {
        <Show when=move || waiting.with(Option::is_some)>
            <Dialog title=t!(shelf_full_title) look="wide" test="full-shelf" on_close=cancel>
                <p>{t!(shelf_full, count = MOST_RUNS)}</p>
                <ul class="runs tall">
                    <For each=oldest_first key=|run| *run children=row />
                </ul>
                <div class="actions">
                    <Button label=t!(shelf_keep_all) test="keep-all" on_press=cancel />
                </div>
            </Dialog>
        </Show>
    }
}
