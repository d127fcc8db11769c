//! A live quiz's question on the projector, and the host's controls for it.

use api::room::{Asked, Direction, HostStage, Scoreboard};
use icondata_lu::{LuArrowRight, LuBan, LuEye, LuPlay, LuTrophy};
use leptos::prelude::*;

use super::{
    Room, by_hand, direct,
    field::{EndButton, PauseButton},
    keys::{self, Key},
    responses::responses,
    scoreboard,
};
use crate::{
    room::{
        lasting,
        question::{announce, countdown, get_ready, note, step_of},
    },
    sound::{self, Cue, Tune},
    widgets::{Button, LAST_SECONDS, Question, focus, is_wordy, on_change, with_answer},
    words::t,
};

pub fn question(room: Room) -> Option<AnyView> {
    let all = lasting(move || match room.view.read().stage.clone() {
        HostStage::Question { asked, answered, scoreboard, by_hand } => {
            Some((*asked, answered, scoreboard, by_hand))
        }
        _ => None,
    })?;
    let asked = Memo::new(move |_| all.read().0.clone());
    let scores = Memo::new(move |_| all.read().2.clone());
    let (is_coming, is_open) = (
        Memo::new(move |_| asked.read().is_coming),
        Memo::new(move |_| asked.read().reveal.is_none()),
    );
    let is_calm = room.part(|view| view.settings.calm);
    sound::play(Cue::Enter);
    on_change(is_open, |_, _| sound::play(Cue::Place));
    sound::keep_playing(move || {
        let is_thinking = is_open.get() && !is_coming.get() && !asked.read().is_paused;
        (is_thinking && !is_calm.get()).then_some(Tune::Countdown)
    });
    on_change(Memo::new(move |_| asked.read().seconds), move |_, seconds| {
        if !is_calm.get() && seconds.is_some_and(|(left, _)| (1..=LAST_SECONDS).contains(&left)) {
            sound::play(Cue::Tick);
        }
    });
    let body = move || match is_coming.get() {
        true => {
            (asked.with_untracked(get_ready), view! { <div role="status">{status(asked)}</div> })
                .into_any()
        }
        false => untrack(|| spotlight(room, asked, scores)),
    };
    let guests = room.part(|view| view.guests.len());
    let screen = view! {
        <div class="projected show">
            <header>
                <p class="tally">
                    <strong>{step_of(&asked.get())}</strong>
                    <span class="muted" data-testid="answered">
                        {move || t!(room_answered, count = all.read().1, guests = guests.get())}
                    </span>
                </p>
                {move || scoreboard::teams(scores.get().teams)}
                {countdown(asked)}
            </header>
            {body}
            <Show when=move || {
                is_open.get() && !is_coming.get()
            }>{untrack(|| by_hand::panel(asked, Memo::new(move |_| all.read().3.clone())))}</Show>
        </div>
        {controls(asked, is_open, is_coming)}
    };
    Some(screen.into_any())
}

fn status(asked: Memo<Asked>) -> impl IntoView {
    let state = Memo::new(move |_| {
        asked.with(|asked| {
            (
                asked.reveal.clone(),
                asked.is_void,
                asked.is_paused,
                matches!(asked.seconds, Some((0, _))),
            )
        })
    });
    move || match state.get() {
        (_, true, ..) => Some(note(t!(room_void), None)),
        (_, _, true, _) => Some(note(t!(widgets_paused), None)),
        (Some(revealed), ..) if revealed.key.is_some() => {
            let lead = with_answer(&revealed.answer, |answer| t!(lesson_wrong, answer = answer));
            Some(note(lead, Some(&revealed.explanation)))
        }
        (Some(poll), ..) => Some(note(t!(room_poll_closed), Some(&poll.explanation))),
        (None, .., is_time_up) => is_time_up.then(|| note(t!(show_last_answers), None)),
    }
}

fn spotlight(room: Room, asked: Memo<Asked>, scores: Memo<Scoreboard>) -> AnyView {
    asked.with(announce);
    let shown = asked.get().shown;
    let is_counted = move || asked.read().responses.is_some();
    let is_wordy = is_wordy(&shown);
    let has_key = move || asked.read().reveal.as_ref().is_some_and(|reveal| reveal.key.is_some());
    view! {
        <div class="arena">
            <div
                class="spotlight"
                class:wordy=is_wordy
                class:counted=is_counted
                class:judged=has_key
            >
                <Question shown />
                <div class="advice" role="status">
                    {status(asked)}
                </div>
                {responses(asked)}
            </div>
            {move || scoreboard::leaders(room, scores.get())}
        </div>
    }
    .into_any()
}

fn controls(asked: Memo<Asked>, is_open: Memo<bool>, is_coming: Memo<bool>) -> AnyView {
    let Asked { step, steps, .. } = asked.get();
    let (is_void, is_paused) =
        (Memo::new(move |_| asked.read().is_void), Memo::new(move |_| asked.read().is_paused));
    let way_on = Memo::new(move |_| match is_open.get() {
        true if is_paused.get() => (t!(room_resume), LuPlay, Direction::Pause(false)),
        true => (t!(room_reveal), LuEye, Direction::Reveal(step)),
        false if step + 1 == steps => (t!(room_to_podium), LuTrophy, Direction::Next(step)),
        false => (t!(room_next), LuArrowRight, Direction::Next(step)),
    });
    let can_go_on = Memo::new(move |_| !is_coming.get() || is_paused.get());
    let toggle_void = move || direct(Direction::Void(step, !is_void.get_untracked()));
    keys::hear(move |key| match key {
        // A second press must not give away a question that nobody has seen.
        Key::Onward if !can_go_on.get() => {}
        Key::Onward => direct(way_on.get().2),
        Key::Pause => direct(Direction::Pause(!is_paused.get())),
        Key::Void => toggle_void(),
    });
    let onward = move || {
        // Some clickers send Enter.
        request_animation_frame(|| focus("body:not(:has(dialog[open])) [data-testid=room-next]"));
        view! {
            <Button
                look="primary mirrored"
                label=Signal::derive(move || way_on.get().0)
                icon=Signal::derive(move || way_on.get().1)
                test="room-next"
                once=true
                on_press=move || direct(way_on.get().2)
            />
        }
    };
    view! {
        <div class="actions stage-controls">
            <EndButton />
            <Button
                look="compact"
                label=t!(room_make_void)
                icon=LuBan
                test="room-void"
                pressed=is_void
                once=true
                on_press=toggle_void
            />
            <PauseButton is_paused disabled=Signal::derive(move || !is_open.get()) />
            {move || can_go_on.get().then(onward)}
        </div>
    }
    .into_any()
}
