//! The table as a part of the page: the planes, what lies over them, and the input.

use api::jigsaw::{Area, Surface};
use icondata_lu::{LuScan, LuZoomIn, LuZoomOut};
use leptos::{html, prelude::*};
use wasm_bindgen_futures::spawn_local;

use super::{
    box_picture::BoxPicture,
    canvas::Picture,
    desk::{Desk, Marks},
    keys,
    painter::Painter,
    pointer::Pointer,
};
use crate::{
    widgets::{Button, focus, size_of},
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
        desk.fetch(move || desk.save_outlook());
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

    let cloth = desk.part(|status| status.cloth.slug());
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
    view! {
        <div class="jigsaw-cloth" data-cloth=cloth>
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
            {(!desk.peek(|stage| stage.is_fixed)).then(|| view! { <Zoom desk /> })}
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
    let state =
        desk.part(|status| (status.is_painted, status.has_failed, status.is_empty, status.surface));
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
        (_, _, true, Surface::TABLE) => Some(view! { <p>{t!(jigsaw_table_empty)}</p> }.into_any()),
        (_, _, true, _) => Some(view! { <p>{t!(jigsaw_tray_empty)}</p> }.into_any()),
        _ => None,
    };
    view! {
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

#[component]
fn Zoom(desk: Desk) -> impl IntoView {
    let step = move |closer| move || desk.with(|stage| stage.zoom_a_step(closer));
    view! {
        <div class="jigsaw-zoom">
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
