//! The buttons above the table, and the dialog with its colour and the aids.

use api::jigsaw::{Cloth, Grip, Move, Sorting};
use icondata_lu::{
    LuFrame, LuImage, LuLightbulb, LuMaximize, LuPalette, LuRotateCw, LuScan, LuShapes, LuShrink,
    LuSlidersHorizontal, LuSquareDashedMousePointer, LuUndo2, LuZoomIn, LuZoomOut,
};
use leptos::prelude::*;

use super::{desk::Desk, following::FollowButton};
use crate::{
    backend::{has_full_screen, toggle_full_screen},
    state::{is_mystery, is_young},
    widgets::{Button, Checkbox, Choices, Dialog},
    words::{t, word},
};

#[component]
pub fn Tools(desk: Desk) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let flip = |signal: RwSignal<bool>| move || signal.update(|on| *on = !*on);
    let has_selection = desk.part(|status| status.has_selection);
    let turn = desk.live.position.with_untracked(|view| view.turning).then(|| {
        view! {
            <Button
                look="compact"
                label=t!(jigsaw_turn)
                icon=LuRotateCw
                test="turn"
                disabled=Signal::derive(move || !has_selection.get())
                on_press=move || desk.turn(true)
            />
        }
    });
    view! {
        <div class="row jigsaw-tools" role="group" aria-label=t!(jigsaw_tools)>
            <Show when=|| !is_mystery()>
                <Button
                    look="compact"
                    label=t!(jigsaw_box)
                    icon=LuImage
                    test="box"
                    pressed=desk.shows_box
                    on_press=flip(desk.shows_box)
                />
            </Show>
            <Button
                look="compact"
                label=t!(jigsaw_edges_only)
                icon=LuFrame
                test="edges-only"
                pressed=desk.part(|status| status.edges_only)
                on_press=move || desk.toggle_edges_only()
            />
            <Show when=|| !is_young()>
                <Button
                    look="compact"
                    label=t!(jigsaw_select_many)
                    icon=LuSquareDashedMousePointer
                    test="select-many"
                    pressed=desk.selects_many
                    on_press=flip(desk.selects_many)
                />
            </Show>
            {turn}
            <Show when=move || !desk.is_shared>
                <Button
                    look="icon-only"
                    label=t!(jigsaw_undo)
                    icon=LuUndo2
                    test="undo"
                    disabled=desk.live.part(|view| !view.can_undo)
                    on_press=move || desk.undo()
                />
            </Show>
            <Button
                look="icon-only"
                label=t!(jigsaw_more)
                icon=LuSlidersHorizontal
                test="table-options"
                on_press=flip(is_open)
            />
        </div>
        <Show when=move || is_open.get()>
            <TableOptions desk is_open />
        </Show>
    }
}

#[component]
pub fn Zoom(desk: Desk) -> impl IntoView {
    let step = move |closer| move || desk.with(|stage| stage.zoom_a_step(closer));
    view! {
        <div class="jigsaw-zoom">
            {desk.is_hosted.then(|| view! { <FollowButton desk /> })}
            <Button
                look="icon-only"
                label=t!(jigsaw_zoom_out)
                icon=LuZoomOut
                test="zoom-out"
                on_press=step(false)
            />
            <Button
                look="icon-only"
                label=t!(jigsaw_zoom_in)
                icon=LuZoomIn
                test="zoom-in"
                on_press=step(true)
            />
            <Button
                look="icon-only"
                label=t!(jigsaw_fit)
                icon=LuScan
                test="fit"
                on_press=move || desk.show_everything()
            />
        </div>
    }
}

#[component]
fn GripChoice(desk: Desk) -> impl IntoView {
    let grips = [(Grip::Nothing, "nothing"), (Grip::Snaps, "snaps"), (Grip::Locks, "locks")];
    view! {
        <Choices
            label=t!(jigsaw_grip)
            test="grip"
            options=grips.map(|(grip, slug)| (grip, slug.to_owned(), word(&grip))).to_vec()
            value=desk.live.part(|view| Some(view.grip))
            on_choose=move |grip: Grip| desk.play(Move::Grip(grip), || ())
        />
    }
}

#[component]
fn TableOptions(desk: Desk, is_open: RwSignal<bool>) -> impl IntoView {
    let closing = move |act: fn(Desk)| {
        move || {
            is_open.set(false);
            act(desk);
        }
    };
    let cloths = Cloth::ALL.map(|cloth| (cloth, cloth.slug().to_owned(), word(&cloth))).to_vec();
    view! {
        <Dialog title=t!(jigsaw_more) test="table-dialog" on_close=closing(drop)>
            <div class="jigsaw-cloths">
                <Choices
                    label=t!(jigsaw_cloth)
                    test="cloth"
                    options=cloths
                    value=desk.part(|status| Some(status.cloth))
                    on_choose=move |cloth: Cloth| desk.look(|viewport| viewport.cloth = cloth)
                />
            </div>
            {(!desk.is_shared).then(|| view! { <GripChoice desk /> })}
            <div class="row jigsaw-aids">
                <Button
                    label=t!(jigsaw_gather_edges)
                    icon=LuShrink
                    test="gather-edges"
                    on_press=closing(Desk::gather_edges)
                />
                <Show when=has_full_screen>
                    <Button
                        label=t!(jigsaw_full_screen)
                        icon=LuMaximize
                        test="full-screen"
                        on_press=closing(|_| toggle_full_screen())
                    />
                </Show>
            </div>
            <section class="field" style:display=desk.is_shared.then_some("none")>
                <span>{t!(jigsaw_aids)}</span>
                <p class="hint">{t!(jigsaw_aids_note)}</p>
                <Show when=|| !is_mystery()>
                    <Checkbox
                        label=t!(jigsaw_guide)
                        test="guide"
                        checked=desk.live.part(|view| view.guide)
                        on_toggle=move |shown| desk.play(Move::Guide(shown), || ())
                    />
                </Show>
                <div class="row jigsaw-aids">
                    <Button
                        label=t!(jigsaw_sort_colour)
                        icon=LuPalette
                        test="sort-colour"
                        on_press=closing(|desk| desk.sort(Sorting::Colour))
                    />
                    <Button
                        label=t!(jigsaw_sort_edge)
                        icon=LuShapes
                        test="sort-edge"
                        on_press=closing(|desk| desk.sort(Sorting::Edge))
                    />
                    <Button
                        label=t!(jigsaw_hint)
                        icon=LuLightbulb
                        test="hint"
                        on_press=closing(Desk::hint)
                    />
                </div>
            </section>
        </Dialog>
    }
}
