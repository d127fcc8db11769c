//! Sudoku.

mod board;
mod controls;
mod input;
mod sheets;
mod start;
mod text;

use api::{
    OfGame,
    commands::Link,
    long_clock,
    sudoku::{Level, Move, Size, Spec, View},
};
use icondata_lu::{LuHouse, LuLayoutGrid, LuRotateCcw};
use input::Input;
use leptos::prelude::*;
use leptos_router::hooks::use_navigate;

use crate::{
    backend::{self, open_start_screen, play},
    screen::{Game, Live, screen},
    sound::{self, Cue},
    widgets::{
        Button, Dialog, GameHeader, LinkButton, OutcomePanel, PauseCover, finale, on_change,
        repeat_note,
    },
    words::{rich, t, word},
};

pub const GAME: Game =
    Game { tagline: || t!(sudoku_tagline), screen: || screen(start::start, table), help };

fn table(live: Live<View>) -> AnyView {
    let View { size, level, .. } = live.position.get_untracked();
    let grade = word(&size.title(level));
    let detail = match live.game.with_untracked(|game| game.daily) {
        Some(daily) => t!(sudoku_daily_detail, daily = word(&daily), level = grade),
        None => grade,
    };
    let lost = live.part(|view| view.lost);
    on_change(lost, |_, &lost| {
        if lost {
            sound::play(Cue::Lose)
        }
    });
    // Outside the pause cover, so that a pause does not put the pencil down.
    let input = Input::new(live);
    let paused = live.paused();
    let playing = move || {
        input.listen();
        view! {
            <board::Board input />
            <controls::Controls input />
        }
    };
    view! {
        <GameHeader
            game=live.game
            detail
            clock=Some(long_clock as fn(u32) -> String)
            restart=(t!(sudoku_new_game), LuRotateCcw)
        />
        <div class="beside">
            <PauseCover paused>{playing()}</PauseCover>
        </div>
        {finale(live.over(), Cue::Win, move || result(live))}
        <Show when=move || lost.get() && !paused.get()>
            <Dialog
                title=t!(sudoku_not_quite)
                look="verdict shake"
                test="lose-modal"
                on_close=|| play(Move::KeepTrying)
            >
                <p>{t!(sudoku_full_but_wrong)}</p>
                <Button
                    look="primary"
                    label=t!(sudoku_keep_trying)
                    test="keep-trying"
                    on_press=|| play(Move::KeepTrying)
                />
                <Show when=|| !crate::venue::is_page()>
                    <div class="actions">
                        <WaysOn size level again_look="" />
                    </div>
                </Show>
            </Dialog>
        </Show>
    }
    .into_any()
}

fn result(live: Live<View>) -> AnyView {
    let View { size, level, .. } = live.position.get_untracked();
    view! {
        <Dialog
            title=t!(sudoku_solved)
            look="verdict"
            test="result-modal"
            art="/art/games/sudoku.svg"
            on_close=open_start_screen
        >
            <OutcomePanel game=live.game unranked=repeat_note(live.game) />
            <div class="actions">
                <WaysOn size level again_look="primary" />
            </div>
        </Dialog>
    }
    .into_any()
}

#[component]
fn WaysOn(size: Size, level: Option<Level>, again_look: &'static str) -> impl IntoView {
    let navigate = use_navigate();
    let again = move || {
        backend::start(match size {
            Size::Nine => Spec::Level(level.unwrap_or(Level::Insane)),
            small => Spec::Small(small),
        });
    };
    let home = move || {
        open_start_screen();
        navigate("/", Default::default());
    };
    view! {
        <Button
            look=again_look
            label=t!(sudoku_play_again)
            test="again"
            icon=LuRotateCcw
            on_press=again
        />
        <Button
            label=t!(sudoku_change_difficulty)
            icon=LuLayoutGrid
            test="change-difficulty"
            on_press=open_start_screen
        />
        <Button label=t!(sudoku_home) icon=LuHouse test="home" on_press=home />
    }
}

fn help() -> AnyView {
    let size = crate::state::peek(|view| {
        Some(View::of(&view.game.as_ref().filter(|_| !view.choosing)?.position)?.size)
    });
    let goal = match size {
        None | Some(Size::Nine) => t!(sudoku_help_goal),
        Some(small) => t!(sudoku_help_goal_small, count = small.side()),
    };
    view! {
        <p>{goal}</p>
        <ul>
            <li>{t!(sudoku_help_mouse)}</li>
            <li class="for-keys">{rich!(sudoku_help_keyboard)}</li>
            <li class="for-keys">{rich!(sudoku_help_many)}</li>
            <li>{t!(sudoku_help_hints)}</li>
        </ul>
        <p>
            <LinkButton link=Link::SudokuOnWikipedia label=t!(sudoku_help_wikipedia) />
        </p>
    }
    .into_any()
}
