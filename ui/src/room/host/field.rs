//! A race or a lesson on the projector, and the controls and tables that a quiz shares.

use api::{
    Worded, clock,
    room::{Direction, Field, HostStage, Phase, Runner},
};
use icondata_lu::{LuPause, LuPlay, LuSquare};
use leptos::prelude::*;

use super::{BackToLobby, ReportButton, Room, direct};
use crate::{
    room::lasting,
    widgets::{Button, Dialog, named, standings},
    words::{shown_name, t},
};

pub fn field(room: Room) -> Option<AnyView> {
    let field = lasting(move || match &room.view.read().stage {
        HostStage::Field(field) => Some(field.clone()),
        _ => None,
    })?;
    let Field { game, title, report, .. } = field.get();
    let is_race = report.is_none();
    let kind = if is_race { game.message() } else { api::message!(room_lesson) };
    let phase = Memo::new(move |_| field.read().phase);
    let has_ended = Memo::new(move |_| phase.get() == Phase::Ended);
    let time = move || match phase.get() {
        Phase::Countdown(seconds) => {
            t!(widgets_detail, title = t!(room_get_ready), progress = seconds)
        }
        _ => clock(field.read().seconds),
    };
    let runner = |Runner { name, percent, finish, aided, .. }| {
        let place = finish.map(|(place, _)| {
            view! {
                <span class="position" class:podium=place <= 3>
                    {place}
                </span>
            }
        });
        let state = match finish {
            Some((_, seconds)) if aided => {
                t!(widgets_detail, title = clock(seconds), progress = t!(widgets_aided))
            }
            Some((_, seconds)) => clock(seconds),
            None => t!(frame_zoom_percent, percent = percent),
        };
        view! {
            <li data-testid=if finish.is_some() {
                "standing-row"
            } else {
                "runner"
            }>
                {place} <bdi translate="no">{shown_name(&name)}</bdi> <strong>{state}</strong>
                <span class="meter" aria-hidden="true">
                    <i style:width=format!("{percent}%")></i>
                </span>
            </li>
        }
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
            <ul class="runners" aria-label=t!(room_progress)>
                <For
                    each=move || field.get().runners
                    key=|runner| (runner.id, runner.name.to_string(), runner.percent, runner.finish)
                    children=runner
                />
            </ul>
            <Show when=move || is_race && has_ended.get()>
                <Evening room />
            </Show>
            <div class="actions">
                {report.map(|id| view! { <ReportButton room id /> })}
                <Show when=move || has_ended.get() fallback=running>
                    <BackToLobby />
                </Show>
            </div>
        </section>
    };
    Some(screen.into_any())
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
