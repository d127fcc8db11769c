//! A live quiz on the projector: its questions, and its podium.

use api::{
    Standing,
    questions::LETTERS,
    room::{Asked, Direction, HostStage},
};
use icondata_lu::{LuArrowRight, LuBan, LuCheck, LuEye, LuTrophy};
use leptos::prelude::*;

use super::{
    BackToLobby, Room, direct,
    field::{EndButton, PauseButton},
    reports::ReportButton,
};
use crate::{
    room::{
        lasting,
        question::{Spotlight, note, step_of},
    },
    sound::{self, Cue},
    widgets::{Button, Icon, focus, key_text, named, on_change, standings},
    words::{shown_name, t, word},
};

const PODIUM: usize = 3;

pub fn question(room: Room) -> Option<AnyView> {
    let all = lasting(move || match &room.view.read().stage {
        HostStage::Question { asked, answered } => Some(((**asked).clone(), *answered)),
        _ => None,
    })?;
    let asked = Memo::new(move |_| all.read().0.clone());
    let Asked { step, steps, shown, .. } = asked.get();
    let revealed = Memo::new(move |_| asked.get().reveal);
    let is_open = Memo::new(move |_| revealed.with(Option::is_none));
    let is_void = Memo::new(move |_| asked.read().is_void);
    let is_paused = Memo::new(move |_| asked.read().is_paused);
    on_change(is_open, |_, _| sound::play(Cue::Place));
    // A presenter's clicker sends a key, and the last question's button has gone.
    request_animation_frame(|| focus("[data-testid=room-next]"));

    let status = move || match revealed.get() {
        _ if is_void.get() => Some(note(t!(room_void), String::new())),
        _ if is_paused.get() => Some(note(t!(widgets_paused), String::new())),
        Some(revealed) => {
            let answer = key_text(&asked.read().shown, &revealed);
            Some(note(t!(lesson_wrong, answer = answer), revealed.explanation))
        }
        None => None,
    };
    let answer = move |(place, text): (usize, String)| {
        let is_right = move || {
            !is_void.get() && revealed.get().is_some_and(|revealed| revealed.key.has(place))
        };
        let votes = move || {
            let spread = asked.get().spread;
            let count = *spread.get(place)?;
            let share = count * 100 / spread.iter().sum::<usize>().max(1);
            Some(view! {
                <i style:width=format!("{share}%")></i>
                <strong role="img" aria-label=t!(room_votes, count = count) data-testid="votes">
                    {count}
                </strong>
            })
        };
        view! {
            <li class="answer" class:right=is_right>
                <b translate="no">{LETTERS[place]}</b>
                <span dir="auto" translate="no">
                    {text}
                </span>
                {move || is_right().then(|| view! { <Icon icon=LuCheck /> })}
                {votes}
            </li>
        }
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
                <ul class="answers">
                    {shown.answers.into_iter().enumerate().map(answer).collect_view()}
                </ul>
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
