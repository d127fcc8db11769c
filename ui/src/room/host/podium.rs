//! The end of a live quiz: third place, then second, then first.

use api::{
    Name, Standing,
    room::{HostStage, Podium},
};
use leptos::prelude::*;

use super::{BackToLobby, ReportButton, Room, scoreboard};
use crate::{
    backend::Scope,
    room::lasting,
    sound::{self, Cue},
    widgets::confetti,
    words::{shown_name, t},
};

/// When each step comes in, as the style sheet has it.
const STAGES_MS: [(u64, Cue); 3] = [(200, Cue::Place), (900, Cue::Enter), (1700, Cue::Fanfare)];
/// With more on one step, only their names fit.
const FEW: usize = 3;

pub fn podium(room: Room) -> Option<AnyView> {
    let podium = lasting(move || match &room.view.read().stage {
        HostStage::Podium(podium) => Some(podium.clone()),
        _ => None,
    })?;
    let scope = Scope::new();
    if !room.view.read().settings.calm {
        STAGES_MS.into_iter().for_each(|(ms, cue)| scope.after(ms, move || sound::play(cue)));
    }
    let ending = move || {
        let Podium { guests, teams, right_answers, .. } = podium.get();
        let title = if guests.is_empty() { t!(show_well_done) } else { t!(room_podium) };
        let steps = guests
            .chunk_by(|one, other| one.place == other.place)
            .map(|equals| step(room, equals))
            .collect_view();
        view! {
            <header>
                <h2>{title}</h2>
                <p class="muted tally">
                    {(right_answers > 0).then(|| t!(show_right_together, count = right_answers))}
                </p>
                {scoreboard::teams(teams)}
            </header>
            {(!guests.is_empty()).then(|| view! { <div class="podium-steps">{steps}</div> })}
        }
    };
    let screen = view! {
        <section class="projected finale" data-testid="podium">
            {ending}
            {confetti()}
        </section>
        <div class="actions stage-controls">
            <ReportButton room id=podium.get().report />
            <BackToLobby />
        </div>
    };
    Some(screen.into_any())
}

fn step(room: Room, equals: &[Standing<Name>]) -> AnyView {
    let Standing { place, points, .. } = equals[0];
    let (points, is_crowded) = (t!(room_points, count = points), equals.len() > FEW);
    let winner = |winner: &Standing<Name>| {
        view! {
            <li data-testid="standing-row">
                <span class="unseen">{place}</span>
                {room.portrait_of(&winner.who)}
                <bdi translate="no">{shown_name(&winner.who)}</bdi>
                <span class="unseen">{points.clone()}</span>
            </li>
        }
    };
    view! {
        <div
            class="step"
            class:crowded=is_crowded
            data-place=place
            style=("--equals", equals.len().to_string())
        >
            <ul tabindex=is_crowded.then_some(0)>{equals.iter().map(winner).collect_view()}</ul>
            <div class="block" aria-hidden="true">
                <strong>{place}</strong>
                <span>{points.clone()}</span>
            </div>
        </div>
    }
    .into_any()
}
