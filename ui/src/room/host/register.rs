//! The room's class: who of it is missing, and who is who. Names show only in a dialog.

use api::{
    Name,
    classes::{Class, Enrolled, Identity},
    commands::AddGuest,
    room::{Direction, GuestRow, Newcomer},
};
use icondata_lu::{LuClipboardCheck, LuUserRoundPlus};
use leptos::prelude::*;

use super::{Room, direct, guests::Guests, order};
use crate::{
    backend::Scope,
    reports::{ClassChoice, WhoIs},
    state::page,
    widgets::{Button, Dialog, Field, empty},
    words::{sort_by_text, t, word},
};

fn missing(class: &Class, guests: &[GuestRow]) -> Vec<Enrolled> {
    let is_missing =
        |pupil: &&Enrolled| guests.iter().all(|guest| guest.identity.pupil() != Some(pupil.id));
    let mut missing: Vec<_> = class.pupils.iter().filter(is_missing).cloned().collect();
    sort_by_text(&mut missing, |pupil| &pupil.name);
    missing
}

pub fn class_choice(room: Room) -> AnyView {
    let class = room.part(|view| view.class.as_ref().map(|class| class.id));
    let choose = |class| {
        page().last_class.set(class);
        direct(Direction::Class(class));
    };
    view! { <ClassChoice class on_choose=choose /> }.into_any()
}

/// Its label has the counts, and no name.
#[component]
pub fn RegisterButton(room: Room, #[prop(optional)] look: &'static str) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let label = room.part(|view| {
        let Some(class) = &view.class else { return t!(register_title) };
        let here = view.guests.iter().filter(|guest| guest.identity.pupil().is_some()).count();
        let summary = t!(register_summary, here = here, count = class.pupils.len());
        match view.guests.iter().filter(|guest| guest.identity == Identity::Unsettled).count() {
            0 => summary,
            count => {
                t!(widgets_detail, title = summary, progress = t!(term_unsettled, count = count))
            }
        }
    });
    view! {
        <Button
            look
            label
            icon=LuClipboardCheck
            test="room-register"
            on_press=move || is_open.set(true)
        />
        <Show when=move || is_open.get()>
            <Dialog
                title=t!(register_title)
                look="wide"
                test="register"
                on_close=move || is_open.set(false)
            >
                {untrack(|| register(room))}
            </Dialog>
        </Show>
    }
}

fn register(room: Room) -> AnyView {
    let class = room.part(|view| view.class.clone());
    let unsettled = room.part(|view| {
        let unsettled = view.guests.iter().filter(|guest| guest.identity == Identity::Unsettled);
        Vec::from_iter(unsettled.map(|guest| (guest.id, guest.own_name.to_string())))
    });
    let missing = room.part(|view| Some(missing(view.class.as_ref()?, &view.guests)));
    let to_match = move || {
        let class = class.get().filter(|_| !unsettled.read().is_empty())?;
        let row = |(id, name)| {
            view! {
                <WhoIs
                    name
                    class=class.clone()
                    identity=Identity::Unsettled
                    on_choose=move |who| direct(Direction::Identify(id, who))
                />
            }
        };
        Some(view! {
            <h3>{t!(register_to_match)}</h3>
            <div class="columns">{unsettled.get().into_iter().map(row).collect_view()}</div>
        })
    };
    let absentee = |Enrolled { id, name, .. }| {
        view! {
            <li class="absentee" data-testid="missing">
                <bdi class="grow" translate="no">
                    {name}
                </bdi>
                <Button
                    look="quiet compact"
                    label=t!(register_without_phone)
                    icon=LuUserRoundPlus
                    test="without-phone"
                    once=true
                    on_press=move || order(AddGuest {
                        who: Newcomer::Pupil(id),
                    })
                />
            </li>
        }
    };
    let absentees = move || {
        Some(match missing.get()? {
            nobody if nobody.is_empty() => empty(t!(register_all_here)),
            pupils => view! {
                <h3>{t!(register_missing)}</h3>
                <ul class="list columns">{pupils.into_iter().map(absentee).collect_view()}</ul>
            }
            .into_any(),
        })
    };
    let (scope, name, problem) = (Scope::new(), RwSignal::new(String::new()), RwSignal::new(None));
    let add = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        match Name::new(&name.get()) {
            Ok(new) => scope.call(AddGuest { who: Newcomer::Named(new) }, move |result| {
                problem.set(result.as_ref().err().map(word));
                result.into_iter().for_each(|()| name.set(String::new()));
            }),
            Err(error) => problem.set(Some(word(&error))),
        }
    };
    view! {
        <Show when=move || class.read().is_none()>{untrack(|| class_choice(room))}</Show>
        {to_match}
        {absentees}
        <Guests room />
        <form class="inline-form" on:submit=add>
            <Field label=t!(register_add) value=name problem test="newcomer" />
            <Button label=t!(register_add_button) test="add-guest" />
        </form>
    }
    .into_any()
}
