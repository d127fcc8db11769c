//! A live quiz on the projector: its questions, and its podium.

use api::{
    Standing,
    room::{Asked, Direction, HostStage},
};
use icondata_lu::{LuArrowRight, LuBan, LuEye, LuTrophy};
use leptos::prelude::*;

use super::{
    BackToLobby, Room, direct,
    field::{EndButton, PauseButton},
    reports::ReportButton,
    responses::responses,
};
use crate::{
    room::{
        lasting,
        question::{Spotlight, note, step_of},
    },
    sound::{self, Cue},
    widgets::{Button, focus, named, on_change, standings, with_answer},
    words::{shown_name, t, word},
};

const PODIUM: usize = 3;

pub fn question(room: Room) -> Option<AnyView> {
    let all = lasting(move || match &room.view.read().stage {
        HostStage::Question { asked, answered } => Some(((**asked).clone(), *answered)),
        _ => None,
    })?;
    let asked = Memo::new(move |_| all.read().0.clone());
    let Asked { step, steps, .. } = asked.get();
    let revealed = Memo::new(move |_| asked.get().reveal);
    let is_open = Memo::new(move |_| revealed.with(Option::is_none));
    let is_void = Memo::new(move |_| asked.read().is_void);
    let is_paused = Memo::new(move |_| asked.read().is_paused);
    on_change(is_open, |_, _| sound::play(Cue::Place));
    // A presenter's clicker sends a key, and the last question's button has gone.
    request_animation_frame(|| focus("[data-testid=room-next]"));

    let status = move || match revealed.get() {
        _ if is_void.get() => Some(note(t!(room_void), None)),
        _ if is_paused.get() => Some(note(t!(widgets_paused), None)),
        Some(revealed) if revealed.key.is_some() => {
            let lead = with_answer(&revealed.answer, |answer| t!(lesson_wrong, answer = answer));
            Some(note(lead, Some(&revealed.explanation)))
        }
        Some(poll) => Some(note(t!(room_poll_closed), Some(&poll.explanation))),
        None => None,
    };
    let guests = room.part(|view| view.guests.len());
    let way_on = Memo::new(move |_| match is_open.get() {
        true => (t!(room_reveal), LuEye, Direction::Reveal(step)),
        false if step + 1 == steps => (t!(room_to_podium), LuTrophy, Direction::Next(step)),
        false => (t!(room_next), LuArrowRight, Direction::Next(step)),
    });
    let screen = view! {
        <div class="projected">
            <Spotlight asked note=status.into_any()>
                {responses(asked)}
            </Spotlight>
            <div class="actions">
                <p class="grow tally">
                    {step_of(&asked.get())} " · "
                    <span data-testid="answered">
                        {move || t!(room_answered, count = all.read().1, guests = guests.get())}
                    </span>
                </p>
                <EndButton />
                <Button
                    look="compact"
                    label=t!(room_make_void)
                    icon=LuBan
                    test="room-void"
                    pressed=is_void
                    once=true
                    on_press=move || direct(Direction::Void(step, !is_void.get()))
                />
                <PauseButton is_paused disabled=Signal::derive(move || !is_open.get()) />
                <Button
                    look="primary large"
                    label=Signal::derive(move || way_on.get().0)
                    icon=Signal::derive(move || way_on.get().1)
                    test="room-next"
                    once=true
                    on_press=move || direct(way_on.get().2)
                />
            </div>
        </div>
    };
    Some(screen.into_any())
}

pub fn podium(room: Room) -> Option<AnyView> {
    let podium = lasting(move || match &room.view.read().stage {
        HostStage::Podium(podium) => Some(podium.clone()),
        _ => None,
    })?;
    sound::play(Cue::Fanfare);
    let shows_all = RwSignal::new(false);
    let guests = Memo::new(move |_| named(podium.get().guests, shown_name));
    // Equals share a step. Nobody is picked out of a class for having no points.
    let winners = Memo::new(move |_| {
        let mut rows = guests.get();
        let are_few = rows.len() <= PODIUM;
        rows.retain(|row| are_few || row.place <= PODIUM && row.points > 0);
        rows
    });
    let step = |Standing { place, who, points }| {
        view! {
            <li data-testid="standing-row" data-place=place>
                <span class="position podium">{place}</span>
                <bdi translate="no">{who}</bdi>
                <span class="muted">{t!(room_points, count = points)}</span>
            </li>
        }
    };
    let places = move || match shows_all.get() {
        true => standings(t!(room_everybody), guests.get(), "standing-row").into_any(),
        false => {
            let steps = winners.get().into_iter().map(step).collect_view();
            view! { <ol class="podium-steps">{steps}</ol> }.into_any()
        }
    };
    let teams = move || {
        let teams = named(podium.get().teams, word);
        (!teams.is_empty()).then(|| standings(t!(room_teams), teams, "team-row"))
    };
    let screen = view! {
        <section class="card broad results" data-testid="podium">
            <h2>{t!(room_podium)}</h2>
            {teams}
            {places}
            <div class="actions">
                <Show when=move || guests.read().len() != winners.read().len()>
                    <Button
                        label=t!(room_show_everybody)
                        test="show-everybody"
                        pressed=shows_all
                        on_press=move || shows_all.set(!shows_all.get())
                    />
                </Show>
                <ReportButton room id=podium.get().report />
                <BackToLobby />
            </div>
        </section>
    };
    Some(screen.into_any())
}
