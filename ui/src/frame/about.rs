use api::commands::Link;
use leptos::prelude::*;

use crate::{
    state::{of_window, peek},
    widgets::LinkButton,
    words::t,
};

#[component]
pub fn About() -> impl IntoView {
    let version = env!("CARGO_PKG_VERSION");
    let licence = env!("CARGO_PKG_LICENSE");
    let repository = || {
        view! {
            <p>
                <LinkButton link=Link::Repository label=t!(frame_about_repository) />
            </p>
        }
    };
    view! {
        <p>
            <strong>{t!(frame_about_version, version = version)}</strong>
        </p>
        <p>{t!(frame_about_lead)}</p>
        <h3>{t!(frame_about_licence_heading)}</h3>
        <p>{t!(frame_about_licence, licence = licence)}</p>
        <h3>{t!(frame_about_credits)}</h3>
        <ul>
            <li>{t!(frame_about_art)}</li>
            <li>{t!(frame_about_rabbit)}</li>
            <li>{t!(frame_about_icons)}</li>
            <li>{t!(frame_about_sudoku)}</li>
            <li>{t!(frame_about_libraries)}</li>
        </ul>
        {peek(|view| of_window(view).has_repository).then(repository)}
    }
}
