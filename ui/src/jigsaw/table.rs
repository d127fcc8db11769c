//! The table as a part of the page: the planes, what lies over them, and the input.

use api::jigsaw::{Area, Surface};
use icondata_lu::LuPanelTopOpen;
use leptos::{html, prelude::*};
use wasm_bindgen_futures::spawn_local;

use super::{
    box_picture::BoxPicture,
    canvas::Picture,
    desk::{Desk, Marks},
    dock::Dock,
    keys,
    minimap::Minimap,
    painter::Painter,
    pointer::Pointer,
};
use crate::{
    state::{page, tidy_memo},
    widgets::{Button, focus, on_change, size_of},
    words::t,
};

#[component]
pub fn Table(desk: Desk) -> impl IntoView {
    let node = NodeRef::<html::Div>::new();
    let size = size_of(node);
    Effect::new(move || {
        let Some(host) = node.get() else { return };
        desk.with(|stage| stage.painter = Painter::inside(&host).ok());
        // Also after a pause, which may have refused a move that the page had shown.
        desk.fetch(move || desk.save_viewport());
        focus(keys::TABLE);
    });
    Effect::new(move || {
        let (width, height) = size.get();
        desk.with(|stage| stage.frame((width.into(), height.into())));
    });
    on_cleanup(move || {
        desk.with(|stage| (stage.painter, stage.hold, stage.band) = (None, None, None))
    });
    show_guide(desk);
    keys::listen(desk);
    let pointer = Pointer::new(desk);

    let is_painted = desk.part(|status| status.is_painted);
    Effect::new(move || {
        if is_painted.get() {
            desk.start_clock();
        }
    });
    let is_full_screen = tidy_memo(|_| page().is_full_screen.get());
    let shows_controls = RwSignal::new(false);
    on_change(is_full_screen, move |_, _| shows_controls.set(false));
    let can_be_bare = Memo::new(move |_| is_full_screen.get() && !desk.live.game.read().over);
    let dock = move || desk.docked.get().map(|tray| view! { <Dock desk pointer tray /> });
    let cloth = desk.part(|status| status.shown_cloth.slug());
    let is_holding = desk.part(|status| status.is_holding);
    // A canvas has no elements, so this is how a test finds the pieces.
    let at_rest = desk.part(|status| {
        status
            .at_rest
            .map(|camera| format!("{} {} {}", camera.centre.0, camera.centre.1, camera.scale))
    });
    let mark = move |class: &'static str, part: fn(&Marks) -> Option<[f64; 4]>| {
        let edges = Memo::new(move |_| desk.marks.with(part));
        let length =
            move |index: usize| move || edges.get().map(|edges| format!("{}px", edges[index]));
        view! {
            <div
                class=class
                hidden=move || edges.with(Option::is_none)
                style:left=length(0)
                style:top=length(1)
                style:width=length(2)
                style:height=length(3)
            ></div>
        }
    };
    let table = view! {
        <div class="jigsaw-cloth">
            <div
                node_ref=node
                class="jigsaw-table"
                class:holding=is_holding
                role="application"
                tabindex="0"
                aria-label=t!(jigsaw_table)
                aria-describedby="jigsaw-keys"
                data-testid="jigsaw-table"
                data-camera=at_rest
                on:pointerdown=move |event| pointer.press(event)
                on:contextmenu=move |event| pointer.turn(event)
                on:wheel=move |event| pointer.wheel(event)
            >
                {mark("jigsaw-cursor", |marks| marks.cursor)}
                {mark("jigsaw-band", |marks| marks.band)}
                {desk.is_shared.then(|| view! { <super::hands::Hands desk /> })}
            </div>
            <p id="jigsaw-keys" hidden>
                {t!(jigsaw_table_keys)}
            </p>
            <Note desk />
            <Show when=move || desk.shows_box.get()>
                <BoxPicture desk />
            </Show>
            <Minimap desk />
            <Show when=move || can_be_bare.get()>
                <Button
                    look="icon-only corner"
                    label=t!(jigsaw_controls)
                    icon=LuPanelTopOpen
                    test="show-controls"
                    pressed=shows_controls
                    on_press=move || shows_controls.update(|shown| *shown = !*shown)
                />
            </Show>
        </div>
    };
    view! {
        <div
            class="jigsaw-place"
            class:bare=move || can_be_bare.get() && !shows_controls.get()
            data-cloth=cloth
        >
            {table}
            {dock}
        </div>
    }
}

fn show_guide(desk: Desk) {
    let wanted = desk.live.part(|view| view.guide.then(|| view.picture.overview_path()));
    Effect::new(move || {
        let path = wanted.get();
        spawn_local(async move {
            let guide = match path.clone() {
                Some(path) => Picture::load(path).await.ok(),
                None => None,
            };
            if wanted.try_get_untracked() == Some(path) {
                desk.with(|stage| {
                    stage.guide = guide;
                    stage.scene.damage = Some(Area::EVERYWHERE);
                });
            }
        });
    });
}

/// Says why no pieces show.
#[component]
fn Note(desk: Desk) -> impl IntoView {
    let state = desk.part(|status| {
        let is_hidden = status.counts[usize::from(status.surface.0)] > 0;
        (
            status.is_painted,
            status.has_failed,
            status.is_empty,
            Some(status.surface).filter(|_| !is_hidden),
        )
    });
    let retry = move || desk.with(|stage| stage.sprites.failed = None);
    let note = move || match state.get() {
        (false, true, ..) => Some(
            view! {
                <p>{t!(jigsaw_no_pictures)}</p>
                <Button label=t!(jigsaw_retry) test="retry" on_press=retry />
            }
            .into_any(),
        ),
        (false, ..) => Some(
            view! {
                <span class="spinner"></span>
                <p>{t!(jigsaw_cutting)}</p>
            }
            .into_any(),
        ),
        (_, _, true, surface) => {
            let why = match surface {
                None => t!(jigsaw_hidden),
                Some(Surface::TABLE) => t!(jigsaw_table_empty),
                Some(_) => t!(jigsaw_tray_empty),
            };
            Some(view! { <p>{why}</p> }.into_any())
        }
        _ => None,
    };
    view! {
        <Show when=move || desk.is_misfit.get()>
            <p class="jigsaw-misfit" aria-hidden="true" data-testid="misfit">
                {t!(jigsaw_no_fit)}
            </p>
        </Show>
        <div role="status">
            {move || {
                note()
                    .map(|note| {
                        view! {
                            <div class="jigsaw-note" data-testid="table-note">
                                {note}
                            </div>
                        }
                    })
            }}
        </div>
    }
}
