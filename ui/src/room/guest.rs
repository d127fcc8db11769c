//! A guest's screen, whenever no game is on it.

use api::{
    Error, clock,
    room::{GuestStage, RoomError},
};
use icondata_lu::{LuDoorClosed, LuFlag, LuGraduationCap, LuPause, LuWifiOff};
use leptos::prelude::*;

use super::{
    answering, dress_as_quiz,
    join::join_form,
    profile::{character_choice, own_portrait, who},
};
use crate::{
    backend::try_again,
    state::{Link, page, say, select, tidy_memo},
    widgets::{Button, Icon},
    words::{t, word},
};

/// What is built anew when it changes.
#[derive(Clone, PartialEq)]
enum Showing {
    Form,
    Farewell(Error),
    GivenUp,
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
    let showing = tidy_memo(move |_| match (stage.get(), page().link.get()) {
        (Some(GuestStage::Question { asked, .. }), _) if !asked.is_paused => {
            Showing::Question(asked.round.0, asked.step)
        }
        (Some(GuestStage::Question { .. }), _) => Showing::Other(GuestStage::Paused),
        (Some(stage), _) => Showing::Other(stage),
        (None, Link::Refused(error @ Error::Room(RoomError::Closed))) => Showing::Farewell(error),
        // One who comes back to the page later is told so on the form, and may join again.
        (None, Link::Refused(error @ Error::Room(RoomError::Removed))) if is_still_shown() => {
            Showing::Farewell(error)
        }
        (None, Link::GivenUp) => Showing::GivenUp,
        (None, _) => Showing::Form,
    });
    dress_as_quiz(move || {
        matches!(stage.get(), Some(GuestStage::Question { .. } | GuestStage::Podium { .. }))
    });
    (move || match showing.get() {
        Showing::Form => Some(untrack(join_form)),
        Showing::Farewell(error) => Some(card(sign(LuDoorClosed), word(&error), Vec::new(), ())),
        Showing::GivenUp => {
            let label = t!(room_try_again);
            let again =
                view! { <Button look="primary" label test="try-again" on_press=try_again /> };
            Some(card(sign(LuWifiOff), t!(room_error_given_up), Vec::new(), again))
        }
        Showing::Question(..) => untrack(|| answering::question(stage)),
        Showing::Other(stage) => untrack(|| interlude(stage)),
    })
    .into_any()
}

/// Whether this page has been in the room since it was loaded.
fn is_still_shown() -> bool {
    crate::state::peek(|view| view.guest().is_some())
}

fn sign(icon: icondata_core::Icon) -> AnyView {
    view! { <Icon icon /> }.into_any()
}

fn interlude(stage: GuestStage) -> Option<AnyView> {
    let name = view! {
        <p class="own-name" translate="no" data-testid="own-name">
            {who()}
        </p>
    };
    let (icon, title, lines) = match stage {
        GuestStage::Lobby => {
            return Some(card(
                own_portrait().into_any(),
                t!(room_welcome),
                vec![t!(room_waiting)],
                (name, character_choice()),
            ));
        }
        GuestStage::Podium { place, points, team_place, missed } => {
            let title = place.map_or(t!(show_finished), |place| t!(room_place, place = place));
            let team = team_place.map(|place| t!(room_team_place, place = place));
            let is_perfect = (missed.is_empty() && points > 0).then(|| t!(show_none_missed));
            let lines = [t!(room_points, count = points)]
                .into_iter()
                .chain(team)
                .chain(is_perfect)
                .collect();
            return Some(
                (card(own_portrait().into_any(), title, lines, name), answering::review(missed))
                    .into_any(),
            );
        }
        GuestStage::Paused => (LuPause, t!(room_paused), Vec::new()),
        GuestStage::Countdown(seconds) => (LuFlag, seconds.to_string(), vec![t!(room_get_ready)]),
        GuestStage::RaceOver { finish, points } => {
            let time = finish.map(|(_, seconds)| t!(room_race_time, time = clock(seconds)));
            let evening = (points > 0).then(|| t!(room_evening_points, count = points));
            let title =
                finish.map_or(t!(room_race_over), |(place, _)| t!(room_place, place = place));
            (LuFlag, title, time.into_iter().chain(evening).collect())
        }
        GuestStage::LessonOver { right, asked, left } => {
            let score = (asked > 0).then(|| t!(lesson_score, right = right, count = asked));
            let rest = (left > 0).then(|| t!(show_lesson_left, count = left));
            let title = if left > 0 { t!(show_lesson_ended) } else { t!(lesson_done) };
            (LuGraduationCap, title, score.into_iter().chain(rest).collect())
        }
        GuestStage::FreePlay | GuestStage::Playing(_) | GuestStage::Question { .. } => return None,
    };
    Some(card(sign(icon), title, lines, name))
}

fn card(art: AnyView, title: String, lines: Vec<String>, foot: impl IntoView + 'static) -> AnyView {
    say([std::slice::from_ref(&title), &lines].concat().join(" "));
    view! {
        <section class="card narrow centred interlude" data-testid="interlude">
            {art}
            <h1>{title}</h1>
            {lines.into_iter().map(|line| view! { <p class="muted">{line}</p> }).collect_view()}
            {foot}
        </section>
    }
    .into_any()
}
