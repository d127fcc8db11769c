//! Who is in the room, and what the host can do for each.

use api::{
    Name,
    commands::DirectRoom,
    room::{Answering, Direction, GuestId, GuestRow},
};
use leptos::prelude::*;

use super::{Room, direct};
use crate::{
    backend::Scope,
    reports::WhoIs,
    room::lasting,
    widgets::{Button, Checkbox, ConfirmButton, Dialog, Field, portrait},
    words::{shown_name, t, word},
};

#[component]
pub fn Guests(room: Room) -> impl IntoView {
    let rows = room.part(|view| view.guests.clone());
    let chosen = RwSignal::new(None);
    let chip = move |row: GuestRow| {
        let state = match row.answering {
            Answering::OwnScreen => (!row.is_present).then(|| t!(room_guest_away)),
            _ => Some(t!(register_no_phone_tag)),
        };
        view! {
            <li>
                <button
                    type="button"
                    class="guest"
                    class:away=!row.is_present && row.answering == Answering::OwnScreen
                    on:click=move |_| chosen.set(Some(row.id))
                >
                    <img class="character" src=portrait(row.character) alt="" />
                    <bdi translate="no" data-testid="room-player">
                        {shown_name(&row.name)}
                    </bdi>
                    {state.map(|state| view! { <small>{state}</small> })}
                </button>
            </li>
        }
    };
    view! {
        <section class="guests">
            <h2 data-testid="guest-count">{move || t!(room_guests, count = rows.read().len())}</h2>
            <ul>
                <For
                    each=move || rows.get()
                    key=|row| (
                        row.id,
                        row.name.to_string(),
                        row.is_present,
                        row.character.slug(),
                        row.answering as u8,
                    )
                    children=chip
                />
            </ul>
        </section>
        {move || chosen.get().and_then(|id| untrack(|| dialog(room, id, move || chosen.set(None))))}
    }
}

fn dialog(room: Room, id: GuestId, close: impl Fn() + Copy + Send + 'static) -> Option<AnyView> {
    let row = lasting(move || room.view.get().guests.into_iter().find(|row| row.id == id))?;
    let name = RwSignal::new(row.get().name.to_string());
    let (scope, problem) = (Scope::new(), RwSignal::new(None));
    let rename = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        match Name::new(&name.get()) {
            Ok(name) => {
                scope.call(DirectRoom { direction: Direction::Rename(id, name) }, move |result| {
                    result.map_or_else(|error| problem.set(Some(word(&error))), |()| close())
                })
            }
            Err(error) => problem.set(Some(word(&error))),
        }
    };
    let remove = move || {
        direct(Direction::Remove(id));
        close();
    };
    let readmission = move || {
        if row.read().is_readmitted { t!(room_readmitted) } else { t!(room_readmit_note) }
    };
    let who_is = room.view.get().class.map(|class| {
        let identity = Signal::derive(move || row.read().identity);
        view! {
            <WhoIs
                name=row.get().own_name.to_string()
                class
                identity
                on_choose=move |who| direct(Direction::Identify(id, who))
            />
        }
    });
    let dialog = view! {
        <Dialog title=t!(room_guest) test="guest-dialog" on_close=close>
            <form class="inline-form" on:submit=rename>
                <Field label=t!(room_guest_name) value=name problem test="new-name" />
                <Button label=t!(room_rename) test="rename-guest" />
            </form>
            {who_is}
            <div>
                <Checkbox
                    label=t!(room_extra_time)
                    test="extra-time"
                    checked=Signal::derive(move || row.read().needs.extra_time)
                    on_toggle=move |on| direct(Direction::ExtraTime(id, on))
                />
                <Checkbox
                    label=t!(classes_read_aloud)
                    test="reads-aloud"
                    checked=Signal::derive(move || row.read().needs.read_aloud)
                    on_toggle=move |on| direct(Direction::ReadAloud(id, on))
                />
                <Checkbox
                    label=t!(register_no_phone)
                    test="no-phone"
                    checked=Signal::derive(move || row.read().answering != Answering::OwnScreen)
                    on_toggle=move |on| direct(Direction::NoPhone(id, on))
                />
            </div>
            <div class="stack">
                <Button
                    label=t!(room_readmit)
                    test="readmit"
                    disabled=Signal::derive(move || row.read().is_readmitted)
                    on_press=move || direct(Direction::Readmit(id))
                />
                <p class="hint" role="status">
                    {readmission}
                </p>
            </div>
            <div class="row between">
                <span>{t!(room_remove)}</span>
                <ConfirmButton label=t!(room_remove) test="remove-guest" on_confirm=remove />
            </div>
        </Dialog>
    };
    Some(dialog.into_any())
}
