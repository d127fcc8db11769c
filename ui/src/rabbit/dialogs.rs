use api::{
    Cell,
    rabbit::{CATCHES_TO_WIN, Character, Level, Move, Stage, View},
};
use icondata_lu::LuPlay;
use leptos::prelude::*;

use super::{patron, portrait};
use crate::{
    backend::{open_start_screen, play},
    screen::Live,
    sound::{self, Cue},
    widgets::{Button, Dialog, OutcomePanel},
    words::{t, word},
};

pub fn dialog(live: Live<View>, stage: &Stage) -> Option<AnyView> {
    let View { level, cards, caught, .. } = live.position.get();
    let game = live.game;
    let art = |name| format!("/art/rabbit/rabbit-{name}.svg");
    let (cue, test, title, art, action, body) = match stage {
        Stage::Verdict { path, clicks } if path == clicks => {
            let to_go = CATCHES_TO_WIN.saturating_sub(caught);
            let text = match to_go {
                _ if level == Level::Endless => {
                    t!(rabbit_path_grows, count = path.len())
                }
                0 => t!(rabbit_seventh_catch),
                _ => t!(rabbit_catches_to_go, count = to_go),
            };
            let action = if to_go == 0 && level != Level::Endless {
                t!(rabbit_continue)
            } else {
                t!(rabbit_catch_again)
            };
            (
                Cue::Win,
                "win-modal",
                t!(rabbit_won_title),
                art("caught"),
                action,
                view! { <p>{text}</p> }.into_any(),
            )
        }
        Stage::Verdict { path, clicks } => {
            let scored = level == Level::Endless
                && game.with(|game| {
                    game.outcome.as_ref().is_some_and(|last| last.value as usize + 1 == path.len())
                });
            let outcome = scored.then(|| view! { <OutcomePanel game /> });
            let body = view! {
                {parting(&cards, path, clicks)}
                {outcome}
            };
            (
                Cue::Lose,
                "lose-modal",
                t!(rabbit_lost_title),
                art("gone"),
                t!(rabbit_try_again),
                body.into_any(),
            )
        }
        Stage::LevelUp => {
            let next = if level == Level::Easy { Level::Medium } else { Level::Hard };
            let text = match next {
                Level::Medium => t!(rabbit_cat_awaits, count = next.cards()),
                _ => t!(rabbit_queen_awaits, count = next.cards()),
            };
            let body = view! {
                <p>{text}</p>
                <OutcomePanel game />
            };
            (
                Cue::LevelUp,
                "level-up",
                t!(rabbit_level_up_title),
                portrait(patron(next)),
                t!(rabbit_next_level),
                body.into_any(),
            )
        }
        Stage::FinalWin => {
            let body = view! {
                <p>{t!(rabbit_final_text)}</p>
                <OutcomePanel game />
            };
            (
                Cue::LevelUp,
                "final-win",
                t!(rabbit_final_title),
                art("crowned"),
                t!(rabbit_play_again),
                body.into_any(),
            )
        }
        Stage::Ready | Stage::Running { .. } | Stage::Repeating => return None,
    };
    sound::play(cue);
    let is_final = *stage == Stage::FinalWin;
    let close = move || {
        sound::play(Cue::Close);
        if is_final { open_start_screen() } else { play(Move::Close) }
    };
    let dialog = view! {
        <Dialog title look="verdict" test art on_close=close>
            {body}
            <Button look="primary" label=action icon=LuPlay test="continue" on_press=close />
        </Dialog>
    };
    Some(dialog.into_any())
}

/// Both paths up to the first step at which they differ.
fn parting(cards: &[Character], path: &[Cell], clicks: &[Cell]) -> impl IntoView + use<> {
    const SHOWN: usize = 5;
    let step = path.iter().zip(clicks).take_while(|(his, yours)| his == yours).count();
    let name =
        |trail: &[Cell]| trail.get(step).map(|card| word(&cards[card.index()])).unwrap_or_default();
    let trail = |label: String, trail: &[Cell]| {
        let steps = trail.iter().enumerate().take(step + 1).skip((step + 1).saturating_sub(SHOWN));
        let picture = |(index, card): (usize, &Cell)| {
            let character = cards[card.index()];
            let alt = word(&character);
            view! { <img class:parted=index == step src=portrait(character) alt=alt /> }
        };
        view! {
            <div class="trail">
                <span>{label}</span>
                {steps.map(picture).collect_view()}
            </div>
        }
    };
    let text = t!(rabbit_parting, step = step + 1, his = name(path), yours = name(clicks));
    let his = trail(t!(rabbit_trail_his), path);
    let yours = trail(t!(rabbit_trail_yours), clicks);
    view! {
        <p data-testid="parting">{text}</p>
        <div class="trails">{his} {yours}</div>
    }
}
