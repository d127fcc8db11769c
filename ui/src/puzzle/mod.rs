//! Custom Puzzle.

mod board;
mod mover;
mod start;

use api::{clock, puzzle::View};
use icondata_lu::LuRotateCcw;
use leptos::prelude::*;

use crate::{
    backend::open_start_screen,
    pictures::picture_url,
    screen::{Game, Live, screen},
    sound::Cue,
    venue::{is_page, is_window},
    widgets::{Button, Dialog, GameHeader, OutcomePanel, PauseCover, finale, repeat_note},
    words::{rich, t, word},
};

pub const GAME: Game =
    Game { tagline: || t!(puzzle_tagline), screen: || screen(start, table), help };

fn start() -> AnyView {
    if is_window() { start::start_modal() } else { start::guest_start() }
}

fn table(live: Live<View>) -> AnyView {
    let View { level, options, picture, .. } = live.position.get_untracked();
    let daily = live.game.with_untracked(|game| game.daily);
    let title = daily.map_or_else(|| word(&level), |daily| word(&daily));
    let detail = live.part(move |view| t!(puzzle_detail, title = &title, count = view.loose.len()));
    let finish = move || {
        view! {
            <Dialog
                title=t!(puzzle_solved)
                look="verdict with-photo"
                test="result-modal"
                art=picture_url(picture.whole_path())
                on_close=open_start_screen
            >
                <OutcomePanel game=live.game unranked=repeat_note(live.game) always_ranks=true />
                <Button
                    look="primary"
                    label=t!(puzzle_restart_application)
                    icon=LuRotateCcw
                    test="restart-application"
                    on_press=open_start_screen
                />
            </Dialog>
        }
        .into_any()
    };
    let clock = (!options.hide_clock).then_some(clock as fn(u32) -> String);
    view! {
        <GameHeader game=live.game detail clock restart=(t!(puzzle_restart), LuRotateCcw) />
        <PauseCover paused=live.paused()>
            <board::Board live />
        </PauseCover>
        {finale(live.over(), Cue::Win, finish)}
    }
    .into_any()
}

fn help() -> AnyView {
    view! {
        <p>{t!(puzzle_help_goal)}</p>
        <ul>
            <li>{rich!(puzzle_help_turn)}</li>
            <li>{t!(puzzle_help_place)}</li>
            <li class="for-keys">{rich!(puzzle_help_keyboard)}</li>
            <li>{t!(puzzle_help_alike)}</li>
        </ul>
        {(!is_page()).then(|| view! { <p>{t!(puzzle_help_daily)}</p> })}
    }
    .into_any()
}
