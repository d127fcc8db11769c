//! Millionaire.

mod dialogs;
mod lesson;
mod menu;
mod side;
mod table;

use leptos::prelude::*;

use crate::{
    screen::{Game, screen},
    words::{rich, t},
};

pub const GAME: Game = Game { tagline: || t!(millionaire_tagline), screen: ladder_or_lesson, help };

const LOGO: &str = "/art/millionaire-logo.svg";

/// Each shows only a run of its own kind.
fn ladder_or_lesson() -> AnyView {
    (screen(menu::menu, table::table), lesson_screen()).into_any()
}

pub fn lesson_screen() -> AnyView {
    screen(|| ().into_any(), lesson::table)
}

fn help() -> AnyView {
    view! {
        <p>{t!(millionaire_help_intro)}</p>
        <ul>
            <li>{t!(millionaire_help_milestones)}</li>
            <li>{t!(millionaire_help_lifelines)}</li>
            <li>{t!(millionaire_help_saving)}</li>
            <li>{rich!(millionaire_help_keys)}</li>
            <li>{t!(millionaire_help_modes)}</li>
            <li>{t!(lesson_help)}</li>
        </ul>
    }
    .into_any()
}
