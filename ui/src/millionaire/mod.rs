//! Millionaire.

mod dialogs;
mod import;
mod menu;
mod side;
mod table;

use leptos::prelude::*;

use crate::{
    screen::{Game, screen},
    words::{rich, t},
};

pub const GAME: Game =
    Game { tagline: || t!(millionaire_tagline), screen: || screen(menu::menu, table::table), help };

const LOGO: &str = "/art/millionaire-logo.svg";
const LETTERS: [&str; 4] = ["A", "B", "C", "D"];

fn help() -> AnyView {
    view! {
        <p>{t!(millionaire_help_intro)}</p>
        <ul>
            <li>{t!(millionaire_help_milestones)}</li>
            <li>{t!(millionaire_help_lifelines)}</li>
            <li>{t!(millionaire_help_saving)}</li>
            <li>{rich!(millionaire_help_keys)}</li>
            <li>{t!(millionaire_help_modes)}</li>
        </ul>
    }
    .into_any()
}
