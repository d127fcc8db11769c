//! White Rabbit.

mod dialogs;
mod table;

use api::rabbit::{Character, Level};
use leptos::prelude::*;

use crate::{
    backend::start,
    screen::{Game, screen},
    sound::{self, Cue},
    widgets::{Button, StartCard, portrait},
    words::{rich, t, word},
};

pub const GAME: Game =
    Game { tagline: || t!(rabbit_tagline), screen: || screen(opening, table::table), help };

const RABBIT: &str = "/art/rabbit/white-rabbit.svg";

fn enter(level: Level) {
    sound::play(Cue::Enter);
    start(level);
}

/// The character who stands for a level.
fn patron(level: Level) -> Character {
    match level {
        Level::Easy => Character::Alice,
        Level::Medium => Character::CheshireCat,
        Level::Hard => Character::QueenOfHearts,
        Level::Endless => Character::Hatter,
    }
}

fn opening() -> AnyView {
    let door = |level: Level| {
        let slug = level.slug();
        view! {
            <li>
                <button
                    type="button"
                    class=format!("door {slug}")
                    data-testid=format!("level-{slug}")
                    on:click=move |_| enter(level)
                >
                    <img src=portrait(patron(level)) alt="" />
                    <strong>{word(&level)}</strong>
                    <span>{word(&patron(level))}</span>
                    <span>{t!(rabbit_cards, count = level.cards())}</span>
                </button>
            </li>
        }
    };
    view! {
        <StartCard
            title=t!(rabbit_start_title)
            lead=t!(rabbit_start_lead)
            look="centred"
            art=RABBIT
        >
            <ul class="doors">
                {[Level::Easy, Level::Medium, Level::Hard].map(door).collect_view()}
            </ul>
            <Button
                label=t!(rabbit_endless)
                icon=icondata_lu::LuInfinity
                test="level-endless"
                on_press=|| enter(Level::Endless)
            />
        </StartCard>
    }
    .into_any()
}

fn help() -> AnyView {
    view! {
        <p>{t!(rabbit_help_intro)}</p>
        <ul>
            <li>{t!(rabbit_help_points)}</li>
            <li>{t!(rabbit_help_levels)}</li>
            <li>{t!(rabbit_help_reset)}</li>
            <li>{t!(rabbit_help_endless)}</li>
            <li class="for-keys">{rich!(rabbit_help_keys)}</li>
        </ul>
    }
    .into_any()
}
