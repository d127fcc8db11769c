//! The form by which a guest comes in.

use api::{Error, Name, room::RoomError};
use leptos::prelude::*;

use crate::{
    backend::join,
    state::{Link, page},
    widgets::{Button, Field, Problem, focus},
    words::{plain_digits, t, word},
};

pub fn join_form() -> AnyView {
    let link = window().location().href().unwrap_or_default();
    let scanned = link.split(['#', '?', '&']).find_map(|part| part.strip_prefix("room="));
    let code = RwSignal::new(scanned.unwrap_or_default().to_owned());

    let name = page().typed_name;
    let tried = RwSignal::new(false);
    let refusal = Memo::new(|_| match page().link.get() {
        Link::Refused(error) if error != RoomError::Stranger.into() => Some(error),
        _ => None,
    });
    // A scanned code is shown only if it turns out to be another room's.
    let lacks_code = code.with_untracked(String::is_empty);
    let asks_code = Memo::new(move |asked: Option<&bool>| {
        *asked.unwrap_or(&lacks_code) || refusal.get() == Some(Error::Room(RoomError::WrongCode))
    });
    let name_problem = Signal::derive(move || {
        Name::new(&name.get()).err().filter(|_| tried.get()).map(|error| word(&error))
    });
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        tried.set(true);
        match Name::new(&name.get()) {
            Ok(_) => join(
                plain_digits(&code.get()).replace(|c: char| !c.is_alphanumeric(), ""),
                name.get(),
            ),
            Err(_) => focus("[data-testid=guest-name]"),
        }
    };
    view! {
        <form class="card narrow" on:submit=submit>
            <h1>{t!(room_join_title)}</h1>
            <Show when=move || asks_code.get()>
                <Field label=t!(room_join_code) kind="digits" value=code test="room-code" />
            </Show>
            <Field label=t!(room_join_name) value=name problem=name_problem test="guest-name" />
            <Problem text=Signal::derive(move || refusal.get().map(|error| word(&error))) />
            <Button
                look="primary large"
                label=t!(room_join)
                test="join"
                disabled=Signal::derive(|| page().link.get() == Link::Joining)
            />
        </form>
    }
    .into_any()
}
