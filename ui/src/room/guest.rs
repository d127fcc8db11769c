//! A guest's screen, whenever no game is on it.

use api::{
    Error, Worded, clock,
    commands::TakePart,
    questions::Response,
    room::{Act, Asked, GuestStage, RoomError},
};
use icondata_lu::{LuDoorClosed, LuFlag, LuGraduationCap, LuPartyPopper, LuPause, LuTrophy};
use leptos::prelude::*;

use super::{
    dress_as_quiz,
    join::join_form,
    lasting,
    question::{Spotlight, note, step_of},
};
use crate::{
    backend::Scope,
    sound::{self, Cue},
    state::{Link, fail, page, say, select},
    widgets::{Answers, Icon, on_change, verdict_on},
    words::{shown_name, t, word},
};

/// What is built anew when it changes.
#[derive(Clone, PartialEq)]
enum Showing {
    Form,
    Farewell(Error),
    Question(u32, usize),
    Other(GuestStage),
}

/// `None` for whoever is not in a room as a guest.
pub fn guest_stage() -> Memo<Option<GuestStage>> {
    select(|view| {
        let is_in = matches!(page().link.get(), Link::Open | Link::Lost);
        view.guest().filter(|_| is_in).map(|guest| guest.stage.clone())
    })
}

pub fn guest_screen(stage: Memo<Option<GuestStage>>) -> AnyView {
    let showing = Memo::new(move |_| match (stage.get(), page().link.get()) {
        (Some(GuestStage::Question { asked, .. }), _) if !asked.is_paused => {
            Showing::Question(asked.round.0, asked.step)
        }
        (Some(GuestStage::Question { .. }), _) => Showing::Other(GuestStage::Paused),
        (Some(stage), _) => Showing::Other(stage),
        (None, Link::Refused(error @ Error::Room(RoomError::Closed | RoomError::Removed))) => {
            Showing::Farewell(error)
        }
        (None, _) => Showing::Form,
    });
    dress_as_quiz(move || {
        matches!(stage.get(), Some(GuestStage::Question { .. } | GuestStage::Podium { .. }))
    });
    (move || match showing.get() {
        Showing::Form => Some(untrack(join_form)),
        Showing::Farewell(error) => Some(card(LuDoorClosed, word(&error), Vec::new(), None)),
        Showing::Question(..) => untrack(|| question(stage)),
        Showing::Other(stage) => untrack(|| interlude(stage)),
    })
    .into_any()
}

/// The guest's name, and their team.
fn who() -> Memo<String> {
    select(|view| {
        let name = view.player.as_ref().map(|player| shown_name(&player.name)).unwrap_or_default();
        match view.guest().and_then(|guest| guest.team) {
            Some(team) => t!(room_in_team, name = name, team = team.message()),
            None => name,
        }
    })
}

fn interlude(stage: GuestStage) -> Option<AnyView> {
    let (icon, title, lines) = match stage {
        GuestStage::Lobby => (LuPartyPopper, t!(room_welcome), vec![t!(room_waiting)]),
        GuestStage::Paused => (LuPause, t!(room_paused), Vec::new()),
        GuestStage::Countdown(seconds) => (LuFlag, seconds.to_string(), vec![t!(room_get_ready)]),
        GuestStage::Podium { place, points, team_place } => {
            let team = team_place.map(|place| t!(room_team_place, place = place));
            let lines = [t!(room_points, count = points)].into_iter().chain(team).collect();
            (LuTrophy, t!(room_place, place = place), lines)
        }
        GuestStage::RaceOver { finish, points } => {
            let time = finish.map(|(_, seconds)| t!(room_race_time, time = clock(seconds)));
            let evening = (points > 0).then(|| t!(room_evening_points, count = points));
            let title =
                finish.map_or(t!(room_race_over), |(place, _)| t!(room_place, place = place));
            (LuFlag, title, time.into_iter().chain(evening).collect())
        }
        GuestStage::LessonOver { right, asked } => {
            (LuGraduationCap, t!(lesson_done), vec![t!(lesson_score, right = right, count = asked)])
        }
        GuestStage::FreePlay | GuestStage::Playing(_) | GuestStage::Question { .. } => return None,
    };
    Some(card(icon, title, lines, Some(who())))
}

fn card(
    icon: icondata_core::Icon,
    title: String,
    lines: Vec<String>,
    who: Option<Memo<String>>,
) -> AnyView {
    say([std::slice::from_ref(&title), &lines].concat().join(" "));
    let name = |who| {
        view! {
            <p class="own-name" translate="no" data-testid="own-name">
                {who}
            </p>
        }
    };
    view! {
        <section class="card narrow centred interlude" data-testid="interlude">
            <Icon icon />
            <h1>{title}</h1>
            {who.map(name)}
            {lines.into_iter().map(|line| view! { <p class="muted">{line}</p> }).collect_view()}
        </section>
    }
    .into_any()
}

fn question(stage: Memo<Option<GuestStage>>) -> Option<AnyView> {
    let all = lasting(move || match stage.get()? {
        GuestStage::Question { asked, given, points } => Some((*asked, given, points)),
        _ => None,
    })?;
    let asked = Memo::new(move |_| all.read().0.clone());
    let Asked { round, step, shown, .. } = asked.get_untracked();
    let taken = Memo::new(move |_| all.read().1.clone());
    let reveal = Memo::new(move |_| asked.get().reveal);
    on_change(reveal, |_, reveal| {
        let is_right = reveal.as_ref().is_some_and(|reveal| !reveal.mark.is_missed());
        sound::play(if is_right { Cue::Place } else { Cue::Refuse });
    });
    // It shows at once, and waits for the host if the link is lost.
    let (tapped, scope) = (RwSignal::new(None), Scope::new());
    let chosen = Signal::derive(move || taken.get().or(tapped.get()));
    let answer = move |response: Response| {
        if chosen.get_untracked().is_none() && reveal.with_untracked(Option::is_none) {
            tapped.set(Some(response.clone()));
            scope.call(TakePart { act: Act::Answer { round, step, response } }, move |result| {
                tapped.set(None);
                result.unwrap_or_else(fail);
            });
        }
    };

    let waiting = Memo::new(move |_| match reveal.get() {
        _ if asked.read().is_void => Some(t!(room_void)),
        Some(_) => None,
        None if taken.get().is_some() => Some(t!(room_answer_in)),
        None => (asked.read().seconds?.0 == 0).then(|| t!(room_time_up)),
    });
    let status = move || match waiting.get() {
        Some(lead) => Some(note(lead, None)),
        None => reveal.get().map(|reveal| note(verdict_on(&reveal), Some(&reveal.explanation))),
    };

    // A void question's key may be what was wrong with it.
    let marks = Memo::new(move |_| reveal.get().filter(|_| !asked.read().is_void));
    let screen = view! {
        <div class="lesson">
            <header class="game-header">
                <div class="who">
                    <h1 translate="no" data-testid="own-name">
                        {who()}
                    </h1>
                    <p class="muted">{step_of(&asked.get_untracked())}</p>
                </div>
                <strong data-testid="points">
                    {move || t!(room_points, count = all.read().2)}
                </strong>
            </header>
            <Spotlight asked note=status.into_any()>
                <Answers shown reveal=marks chosen on_answer=answer />
            </Spotlight>
        </div>
    };
    Some(screen.into_any())
}
