//! A button for the table and each tray, and the dialog that names one.

use api::{
    Name,
    jigsaw::{Move, Surface},
};
use icondata_lu::{LuArrowDownToLine, LuInbox, LuPencil, LuPlus, LuPuzzle};
use leptos::prelude::*;

use super::desk::Desk;
use crate::{
    widgets::{Button, Dialog, Field, Icon, focus, on_change},
    words::{t, word},
};

#[component]
pub fn Trays(desk: Desk) -> impl IntoView {
    let trays = desk.live.part(|view| view.trays.iter().map(|tray| tray.0).collect::<Vec<_>>());
    let unused = Memo::new(move |_| Surface::trays().find(|tray| !trays.read().contains(tray)));
    let in_view = desk.part(|status| status.surface);
    let open = Memo::new(move |_| desk.docked.get().unwrap_or(in_view.get()));
    // At a shared table, somebody else may tip a tray out.
    on_change(trays, move |_, trays| {
        if open.get() != Surface::TABLE && !trays.contains(&open.get()) {
            desk.docked.set(None);
            desk.with(|stage| stage.open(Surface::TABLE));
        }
    });
    let naming = RwSignal::new(None::<Surface>);
    let surfaces = move || {
        let trays = trays.get();
        (!trays.is_empty()).then_some(Surface::TABLE).into_iter().chain(trays)
    };
    view! {
        <div class="jigsaw-trays" role="group" aria-label=t!(jigsaw_trays)>
            <For
                each=surfaces
                key=|surface| *surface
                children=move |surface| button(desk, surface)
            />
            <Show when=move || open.get() != Surface::TABLE>
                <Button
                    look="quiet icon-only"
                    label=t!(jigsaw_tray_edit)
                    icon=LuPencil
                    test="edit-tray"
                    on_press=move || naming.set(Some(open.get()))
                />
            </Show>
            <Show when=move || unused.with(Option::is_some)>
                <Button
                    look="quiet compact"
                    label=t!(jigsaw_tray_new)
                    icon=LuPlus
                    test="new-tray"
                    on_press=move || naming.set(unused.get())
                />
            </Show>
        </div>
        {move || naming.get().map(|tray| untrack(|| dialog(desk, tray, naming)))}
    }
}

fn button(desk: Desk, surface: Surface) -> impl IntoView {
    let name = Memo::new(move |_| desk.surface_name(surface).unwrap_or_default());
    let is_open = Memo::new(move |_| desk.status.with(|status| status.surface == surface));
    let is_shown = move || is_open.get() || desk.docked.get() == Some(surface);
    let count =
        Memo::new(move |_| desk.status.with(|status| status.counts[usize::from(surface.0)]));
    let has_pieces = desk.part(|status| status.has_selection || status.is_holding);
    let receives = Memo::new(move |_| has_pieces.get() && !is_open.get());
    let icon = Signal::derive(move || match surface {
        _ if receives.get() => LuArrowDownToLine,
        Surface::TABLE => LuPuzzle,
        _ => LuInbox,
    });
    let tip = move || {
        if receives.get() {
            t!(jigsaw_tray_send, name = name.get())
        } else {
            t!(jigsaw_tray_open, name = name.get())
        }
    };
    view! {
        <button
            type="button"
            class="button jigsaw-tray"
            class:receives=receives
            title=tip
            aria-pressed=move || is_shown().to_string()
            data-testid="tray"
            data-surface=surface.0
            on:click=move |_| desk.press_surface(surface)
        >
            <Icon icon />
            <bdi translate=(surface != Surface::TABLE).then_some("no")>{name}</bdi>
            <span class="muted">{count}</span>
        </button>
    }
}

fn dialog(desk: Desk, tray: Surface, naming: RwSignal<Option<Surface>>) -> impl IntoView {
    let known = desk.surface_name(tray);
    let is_new = known.is_none();
    let usual = move || t!(jigsaw_tray_default, number = tray.0);
    let text = RwSignal::new(known.unwrap_or_else(usual));
    let problem = RwSignal::new(None);
    let save = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        match Name::new(&Some(text.get()).filter(|it| !it.trim().is_empty()).unwrap_or_else(usual))
        {
            Err(error) => problem.set(Some(word(&error))),
            Ok(name) => {
                naming.set(None);
                desk.play(Move::NameTray { tray, name }, move || {
                    // What was selected is what the tray was made for.
                    if is_new && desk.status.get_untracked().has_selection {
                        desk.go_to(tray);
                    }
                });
            }
        }
    };
    let remove = move || {
        naming.set(None);
        desk.with(|stage| stage.open(Surface::TABLE));
        desk.play(Move::RemoveTray(tray), || ());
    };
    request_animation_frame(|| focus("[data-testid=tray-name]"));
    view! {
        <Dialog
            title=t!(jigsaw_tray_title)
            look="narrow"
            test="tray-dialog"
            on_close=move || naming.set(None)
        >
            <form class="stack" on:submit=save>
                <Field label=t!(jigsaw_tray_name) value=text problem test="tray-name" />
                <div class="actions">
                    {(!is_new)
                        .then(|| {
                            view! {
                                <Button
                                    label=t!(jigsaw_tray_remove)
                                    test="remove-tray"
                                    on_press=remove
                                />
                            }
                        })} <Button look="primary" label=t!(jigsaw_tray_save) test="save-tray" />
                </div>
            </form>
        </Dialog>
    }
}
