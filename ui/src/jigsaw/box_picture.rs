//! The picture on the box, with a magnifier.

use api::jigsaw::{Layout, Point, box_path};
use icondata_lu::LuArrowLeftRight;
use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent, PointerEvent};

use super::{desk::Desk, keys::direction};
use crate::{pictures::picture_url, widgets::Button, words::t};

/// The lens shows about so many pieces across.
const PIECES_IN_LENS: f64 = 3.0;
/// Of the picture's longer side. The style sheet has it too.
const LENS_WIDTH: f64 = 0.5;

#[component]
pub fn BoxPicture(desk: Desk) -> impl IntoView {
    let Layout { columns, rows, size } = desk.live.position.with_untracked(|view| view.layout);
    let power = (f64::from(columns.max(rows)) * LENS_WIDTH / PIECES_IN_LENS).clamp(2.0, 10.0);
    let source = picture_url(box_path(desk.run()));
    // As shares of the picture's width and height.
    let lens = RwSignal::new(None::<(f64, f64)>);
    let aim = move |event: PointerEvent| {
        let edges = event_target::<Element>(&event).get_bounding_client_rect();
        let across = (f64::from(event.client_x()) - edges.x()) / edges.width();
        lens.set(Some((across, (f64::from(event.client_y()) - edges.y()) / edges.height())));
    };
    let step = move |event: KeyboardEvent| {
        let Some(Point(right, down)) = direction(&event.key()) else { return };
        event.prevent_default();
        let moved = |share: f64, way: i32| (share + f64::from(way) * 0.25 / power).clamp(0.0, 1.0);
        lens.update(|lens| {
            *lens = Some(lens.map_or((0.5, 0.5), |(x, y)| (moved(x, right), moved(y, down))))
        });
    };
    let share =
        move |axis: fn((f64, f64)) -> f64| move || lens.get().map(|lens| axis(lens).to_string());
    let has_moved = RwSignal::new(false);
    let magnifier = view! {
        <div
            class="jigsaw-magnifier"
            role="application"
            tabindex="0"
            aria-label=t!(jigsaw_box_label)
            data-testid="box-picture"
            style=("--power", power.to_string())
            style=("--x", share(|lens| lens.0))
            style=("--y", share(|lens| lens.1))
            on:pointerdown=aim
            on:pointermove=aim
            // A finger leaves when it lifts, and the lens should stay.
            on:pointerleave=move |event| {
                lens.update(|lens| *lens = lens.filter(|_| event.pointer_type() == "touch"))
            }
            on:blur=move |_| {
                lens.try_set(None);
            }
            on:keydown=step
        >
            <img src=source.clone() alt="" />
            <div class="jigsaw-lens" data-testid="lens" hidden=move || lens.with(Option::is_none)>
                <img src=source alt="" />
            </div>
        </div>
    };
    view! {
        <div
            class="jigsaw-box"
            class:moved=has_moved
            style=("--shape", (f64::from(size.0) / f64::from(size.1)).to_string())
        >
            {magnifier}
            <Button
                look="icon-only"
                label=t!(jigsaw_box_move)
                icon=LuArrowLeftRight
                test="move-box"
                on_press=move || has_moved.update(|moved| *moved = !*moved)
            />
        </div>
    }
}
