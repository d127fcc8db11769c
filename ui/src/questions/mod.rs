//! The Questions screen, where a teacher writes, brings and keeps sets.

mod answer_lines;
mod editor;
mod findings;
mod form;
mod formulas;
mod homework;
mod import;
mod library;
mod list;
mod open_set;
mod sources;
mod text_area;
mod worksheet;

use api::{SetId, commands::AttendQuestions};
pub use import::ImportPreview;
use leptos::prelude::*;
use leptos_router::hooks::use_location;
pub use sources::Sources;

use crate::{
    backend::send,
    words::{rich, t},
};

pub const ROUTE: &str = "/questions";

pub fn route_of(set: &SetId) -> String {
    format!("{ROUTE}/{set}")
}

pub fn screen() -> AnyView {
    let path = use_location().pathname;
    let set = Memo::new(move |_| {
        path.with(|path| SetId::new(path.strip_prefix(ROUTE)?.trim_matches('/')))
    });
    Effect::new(move || set.with(|_| send(AttendQuestions { open: true, question: None })));
    on_cleanup(|| send(AttendQuestions { open: false, question: None }));
    let content = move || match set.get() {
        Some(id) => untrack(|| editor::editor(id)),
        None => untrack(library::library),
    };
    content.into_any()
}

pub fn help() -> AnyView {
    view! {
        <p>{t!(questions_help_write)}</p>
        <ul>
            <li>{t!(questions_help_formulas)}</li>
            <li>{rich!(questions_help_undo)}</li>
            <li>{t!(questions_help_bring)}</li>
            <li>{t!(questions_help_export)}</li>
            <li>{t!(questions_help_boards)}</li>
        </ul>
    }
    .into_any()
}
