//! A race or a lesson on the projector, and the controls and tables that a quiz shares.

use api::{
    Mosaic, PictureId, Worded, clock,
    room::{Direction, Field, HostStage, Phase, Runner},
};
use icondata_lu::{LuPause, LuPlay, LuSquare};
use leptos::prelude::*;

use super::{BackToLobby, ReportButton, Room, direct};
use crate::{
    pictures::picture_url,
    room::lasting,
    widgets::{Button, Dialog, named, standings},
    words::{shown_name, t},
};

pub fn field(room: Room) -> Option<AnyView> {
    let field = lasting(move || match &room.view.read().stage {
        HostStage::Field(field) => Some(field.clone()),
        _ => None,
    })?;
    let Field { game, title, report, picture, .. } = field.get();
    let is_race = report.is_none();
    let kind = if is_race { game.message() } else { api::message!(room_lesson) };
    let phase = Memo::new(move |_| field.read().phase);
    let has_ended = Memo::new(move |_| phase.get() == Phase::Ended);
    // Read after a memo that is made of it, `field` itself would not wake this.
    let seconds = Memo::new(move |_| field.read().seconds);
    let time = move || match phase.get() {
        Phase::Countdown(seconds) => {
            t!(widgets_detail, title = t!(room_get_ready), progress = seconds)
        }
        _ => clock(seconds.get()),
    };
    let ids = Memo::new(move |_| field.read().runners.iter().map(|it| it.id).collect::<Vec<_>>());
    let runner = move |id| {
        let find = move || field.read().runners.iter().find(|it| it.id == id).cloned();
        lasting(find).map(|it| runner(it, picture.as_ref()))
    };
    let running = move || {
        view! {
            <EndButton />
            <PauseButton is_paused=Memo::new(move |_| phase.get() == Phase::Paused) />
        }
    };
    let screen = view! {
        <section class="card broad results" data-testid="field">
            <header class="row between">
                <h2>{t!(widgets_detail, title = kind, progress = title)}</h2>
                {is_race
                    .then(|| {
                        view! {
                            <p class="clock" role="timer" data-testid="clock">
                                {time}
                            </p>
                        }
                    })}
            </header>
            <ul class="runners" tabindex="0" aria-label=t!(room_progress)>
                <For each=move || ids.get() key=|id| *id children=runner />
            </ul>
            <Show when=move || is_race && has_ended.get()>
                <Evening room />
            </Show>
            <div class="actions" class:pinned=has_ended>
                {report.map(|id| view! { <ReportButton room id /> })}
                <Show when=move || has_ended.get() fallback=running>
                    <BackToLobby />
                </Show>
            </div>
        </section>
    };
    Some(view! { <div class="with-own-game">{room.own_game()} {screen}</div> }.into_any())
}

fn runner(runner: Memo<Runner>, picture: Option<&PictureId>) -> AnyView {
    let place = move || {
        let (place, _) = runner.read().finish?;
        Some(view! {
            <span class="position" class:podium=place <= 3>
                {place}
            </span>
        })
    };
    let state = move || match runner.get() {
        Runner { finish: Some((_, seconds)), aided: true, .. } => {
            t!(widgets_detail, title = clock(seconds), progress = t!(widgets_aided))
        }
        Runner { finish: Some((_, seconds)), .. } => clock(seconds),
        Runner { percent, .. } => t!(frame_zoom_percent, percent = percent),
    };
    let test = move || if runner.read().finish.is_some() { "standing-row" } else { "runner" };
    let picture = picture.map(|picture| picture_url(picture.overview_path()));
    let has_mosaic = Memo::new(move |_| runner.read().mosaic.is_some());
    view! {
        <li data-testid=test>
            {move || has_mosaic.get().then(|| mosaic(runner, picture.clone()))} {place}
            <bdi translate="no">{move || shown_name(&runner.read().name)}</bdi>
            <strong>{state}</strong> <span class="meter" aria-hidden="true">
                <i style:width=move || format!("{}%", runner.read().percent)></i>
            </span>
        </li>
    }
    .into_any()
}

/// Their picture, with what they have not yet done covered up.
fn mosaic(runner: Memo<Runner>, picture: Option<String>) -> impl IntoView {
    let size = move || {
        let mosaic = runner.get().mosaic?;
        Some(format!("0 0 {} {}", mosaic.columns, mosaic.rows()))
    };
    let gaps = move || {
        let Runner { mosaic, finish, .. } = runner.get();
        let gaps = mosaic.iter().filter(|_| finish.is_none()).flat_map(Mosaic::gaps);
        gaps.map(|(column, row)| format!("M{column} {row}h1v1h-1z")).collect::<String>()
    };
    view! {
        <div class="mosaic" aria-hidden="true" data-testid="mosaic">
            {picture.map(|source| view! { <img src=source alt="" /> })}
            <svg viewBox=size preserveAspectRatio="none">
                <path d=gaps />
            </svg>
        </div>
    }
}

#[component]
pub fn Evening(room: Room) -> impl IntoView {
    let rows = room.part(|view| view.evening.clone());
    move || {
        let rows = named(rows.get(), shown_name);
        (!rows.is_empty()).then(|| standings(t!(room_evening), rows, "evening-row"))
    }
}

#[component]
pub fn PauseButton(
    is_paused: Memo<bool>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <Button
            look="compact"
            label=Signal::derive(move || {
                if is_paused.get() { t!(room_resume) } else { t!(room_pause) }
            })
            icon=Signal::derive(move || if is_paused.get() { LuPlay } else { LuPause })
            test="room-pause"
            once=true
            disabled
            on_press=move || direct(Direction::Pause(!is_paused.get()))
        />
    }
}

/// Asks first.
#[component]
pub fn EndButton() -> impl IntoView {
    let asking = RwSignal::new(false);
    let carry_on = move || asking.set(false);
    view! {
        <Button
            look="compact"
            label=t!(room_finish)
            icon=LuSquare
            test="room-finish"
            on_press=move || asking.set(true)
        />
        <Show when=move || asking.get()>
            <Dialog title=t!(room_finish) test="finish-warning" on_close=carry_on>
                <p>{t!(room_finish_cost)}</p>
                <div class="actions">
                    <Button
                        label=t!(room_finish)
                        test="confirm-finish"
                        on_press=|| direct(Direction::Finish)
                    />
                    <Button look="primary" label=t!(room_carry_on) on_press=carry_on />
                </div>
            </Dialog>
        </Show>
    }
}
