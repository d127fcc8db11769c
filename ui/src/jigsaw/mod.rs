//! Jigsaw.
//!
//! Input (`pointer`, `keys`, `tools`, `trays`) becomes `actions` on the `desk`, which holds the
//! `stage`: a copy of the table, a camera, the `sprites` and a `painter`.

mod actions;
mod box_picture;
mod canvas;
mod describe;
mod desk;
mod dock;
mod exchange;
mod finish;
mod following;
mod hands;
mod keys;
mod minimap;
mod painter;
mod plane;
mod pointer;
mod sheet;
mod sprites;
mod stage;
mod start;
mod table;
mod tools;
mod trays;

use api::{OfGame, clock, jigsaw::View, long_clock};
use desk::Desk;
use icondata_lu::LuPuzzle;
use leptos::prelude::*;

use crate::{
    screen::{Game, Live, screen},
    sound::Cue,
    state::{is_young, peek},
    widgets::{GameHeader, PauseCover, finale, on_change},
    words::{rich, t, word},
};

pub const GAME: Game =
    Game { tagline: || t!(jigsaw_tagline), screen: || screen(start::start_screen, table), help };

fn table(live: Live<View>) -> AnyView {
    let desk = Desk::new(live);
    let View { layout, trays, .. } = live.position.get_untracked();
    // A young player makes none, but must reach the pieces in those that there are.
    let has_trays = !trays.is_empty();
    let daily = live.game.with_untracked(|game| game.daily);
    let title =
        daily.map_or_else(|| t!(jigsaw_pieces, count = layout.count()), |daily| word(&daily));
    let detail = live.part(move |view| {
        t!(
            widgets_detail,
            title = &title,
            progress = t!(jigsaw_joins_left, count = view.joins_left)
        )
    });
    on_change(live.part(|view| view.revision), move |_, _| desk.follow());
    on_change(live.part(|view| view.locked.clone()), move |_, locked| {
        desk.with(|stage| stage.scene.lock(locked.clone()));
    });
    let over = live.over();
    on_change(over, move |_, _| {
        desk.shows_box.set(false);
        desk.docked.set(None);
    });
    let tools = move || {
        let is_fenced = desk.peek(|stage| stage.fence.is_some());
        (!over.get() && !is_fenced).then(|| {
            view! {
                <tools::Tools desk />
                {(!is_young() || has_trays).then(|| view! { <trays::Trays desk /> })}
                <tools::Zoom desk />
            }
        })
    };
    let clock: fn(u32) -> String =
        |seconds| if seconds < 3600 { clock(seconds) } else { long_clock(seconds) };
    view! {
        <GameHeader game=live.game detail clock=Some(clock) restart=(t!(jigsaw_new), LuPuzzle) />
        <PauseCover paused=live.paused()>
            <div class="jigsaw-bar">
                {tools} {finale(over, Cue::Win, move || finish::finish(desk))}
            </div>
            <table::Table desk />
        </PauseCover>
    }
    .into_any()
}

fn help() -> AnyView {
    let is_alone = peek(|view| {
        let table = view.game.as_ref().and_then(|game| View::of(&game.position));
        table.is_none_or(|table| table.sharing.is_none())
    });
    view! {
        <p>{t!(jigsaw_help_goal)}</p>
        <ul>
            <li>{t!(jigsaw_help_drag)}</li>
            <li>{rich!(jigsaw_help_select)}</li>
            <li>{t!(jigsaw_help_trays)}</li>
            <li>{rich!(jigsaw_help_turn)}</li>
            <li class="for-keys">{rich!(jigsaw_help_keys)}</li>
            <li class="for-keys">{rich!(jigsaw_help_view)}</li>
        </ul>
        <Show when=move || is_alone>
            <p>{rich!(jigsaw_help_aids)}</p>
            {(!crate::venue::is_page()).then(|| view! { <p>{t!(jigsaw_help_daily)}</p> })}
        </Show>
    }
    .into_any()
}
