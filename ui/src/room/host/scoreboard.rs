//! The leaders and the teams beside a question.

use api::{
    Standing,
    room::{Leader, Scoreboard, Team},
};
use leptos::prelude::*;

use super::Room;
use crate::words::{number, shown_name, t, word};

/// Each slides from the row that they had.
pub fn leaders(room: Room, Scoreboard { leaders, more, .. }: Scoreboard) -> Option<AnyView> {
    let row = |(row, Leader { standing, gained, row_before }): (usize, Leader)| {
        let gained =
            (gained > 0).then(|| view! { <small dir="ltr">"+" {number(gained.into())}</small> });
        view! {
            <li data-testid="leader" style=("--from", (row_before as i32 - row as i32).to_string())>
                <span class="position">{standing.place}</span>
                {room.portrait_of(&standing.who)}
                <bdi translate="no">{shown_name(&standing.who)}</bdi>
                {gained}
                <strong>{number(standing.points.into())}</strong>
            </li>
        }
    };
    (!leaders.is_empty()).then(|| {
        view! {
            <section class="leaders">
                <h2>{t!(show_leaders)}</h2>
                <ol>{leaders.into_iter().enumerate().map(row).collect_view()}</ol>
                <p class="muted">{(more > 0).then(|| t!(show_more_level, count = more))}</p>
            </section>
        }
        .into_any()
    })
}

pub fn teams(teams: Vec<Standing<Team>>) -> Option<AnyView> {
    let chip = |Standing { who, points, place }| {
        view! {
            <li data-testid="team-row" class:first=place == 1 && points != 0>
                {word(&who)}
                " "
                <strong>{number(points.into())}</strong>
            </li>
        }
    };
    (!teams.is_empty()).then(|| {
        view! {
            <ol class="teams" aria-label=t!(room_teams)>
                {teams.into_iter().map(chip).collect_view()}
            </ol>
        }
        .into_any()
    })
}
