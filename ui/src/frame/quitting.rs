//! What the window asks before it closes, and about the room that it left open.

use api::commands::{AnswerQuit, CloseRoom, Document, OpenRoom};
use icondata_lu::LuDownload;
use leptos::prelude::*;
use leptos_router::hooks::use_navigate;

use crate::{
    backend::{export, launch, send},
    room,
    state::{is_young, of_window, select},
    widgets::{Button, Dialog},
    words::{t, word},
};

/// The computer may be on another network by now, so nothing listens until its host says so.
#[component]
pub fn LeftRoom() -> impl IntoView {
    let waits = select(|view| of_window(view).room_waits);
    let (is_put_off, navigate) = (RwSignal::new(false), StoredValue::new(use_navigate()));
    let resume = move || {
        launch(OpenRoom {});
        navigate.with_value(|navigate| navigate(room::ROUTE, Default::default()));
    };
    view! {
        <Show when=move || waits.get() && !is_put_off.get() && !is_young()>
            <Dialog
                title=t!(quitting_left_title)
                test="left-room"
                on_close=move || is_put_off.set(true)
            >
                <p>{t!(quitting_left_room)}</p>
                <div class="actions">
                    <Button
                        label=t!(room_close)
                        test="drop-room"
                        once=true
                        on_press=|| launch(CloseRoom {})
                    />
                    <Button
                        look="primary"
                        label=t!(quitting_resume)
                        test="resume-room"
                        once=true
                        on_press=resume
                    />
                </div>
            </Dialog>
        </Show>
    }
}

#[component]
pub fn Quitting() -> impl IntoView {
    let (quitting, stay) =
        (select(|view| of_window(view).quitting.clone()), || send(AnswerQuit { quit: false }));
    let save = |id| {
        view! {
            <Button
                label=t!(quitting_save_report)
                icon=LuDownload
                test="rescue-report"
                on_press=move || export(Document::RoomReport(id), t!(quitting_saved))
            />
        }
    };
    move || {
        let api::Quitting { has_guests, fault, reports } = quitting.get()?;
        Some(view! {
            <Dialog title=t!(quitting_title) test="quitting" on_close=stay>
                {fault
                    .as_ref()
                    .map(|cause| {
                        view! { <p class="note">{t!(quitting_unsaved, cause = word(cause))}</p> }
                    })}
                {reports.into_iter().map(save).collect_view()}
                {(has_guests && fault.is_none()).then(|| view! { <p>{t!(quitting_room)}</p> })}
                <div class="actions">
                    <Button
                        label=t!(quitting_quit)
                        test="quit"
                        on_press=|| launch(AnswerQuit { quit: true })
                    />
                    <Button look="primary" label=t!(widgets_stay) test="stay" on_press=stay />
                </div>
            </Dialog>
        })
    }
}
