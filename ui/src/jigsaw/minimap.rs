//! A small map of the table, for as long as not all of it is in view.

use frontend::Camera;
use leptos::{html, prelude::*};
use web_sys::{Element, PointerEvent};

use super::{
    canvas::Canvas,
    desk::{Desk, MAP},
    stage::Stage,
};
use crate::backend::Scope;

/// It is painted no more often, however busy the table.
const PAINTING_MS: u64 = 250;

impl Stage {
    fn map_camera(&self) -> Camera {
        Camera::showing(self.everything(), MAP)
    }

    fn paint_map(&self, Canvas { context, .. }: &Canvas) {
        let (camera, spread) = (self.map_camera(), &self.scene.spread);
        let side = camera.piece_side().max(1.0);
        context.clear_rect(0.0, 0.0, MAP.0, MAP.1);
        for (are_loose, colour) in [(true, "#a9a297"), (false, "#ffb53d")] {
            context.begin_path();
            for piece in self.scene.pieces().filter(|&it| spread.is_loose(it) == are_loose) {
                let at = spread.get(piece).at;
                let (x, y) = camera.on_screen((at.0.into(), at.1.into()));
                context.rect(x - side / 2.0, y - side / 2.0, side, side);
            }
            context.set_fill_style_str(colour);
            context.fill();
        }
    }
}

#[component]
pub fn Minimap(desk: Desk) -> impl IntoView {
    let node = NodeRef::<html::Div>::new();
    let in_view = Memo::new(move |_| desk.marks.with(|marks| marks.on_map));
    let is_hidden = Memo::new(move |_| in_view.with(Option::is_none) || desk.live.game.read().over);
    let canvas = StoredValue::new_local(Canvas::new((MAP.0 as u32, MAP.1 as u32)).ok());
    let paint = move || {
        canvas.with_value(|canvas| {
            let canvas = canvas.as_ref()?;
            node.get_untracked()?.append_child(&canvas.element).ok()?;
            desk.peek(|stage| stage.paint_map(canvas));
            Some(())
        });
    };
    let (scope, is_due) = (Scope::new(), StoredValue::new(false));
    let changes = desk.part(|status| status.changes);
    Effect::new(move || {
        changes.with(|_| ());
        if !is_hidden.get() && !is_due.get_value() {
            is_due.set_value(true);
            scope.after(PAINTING_MS, move || {
                is_due.set_value(false);
                paint();
            });
        }
    });
    let steer = move |event: PointerEvent| {
        let edges = event_target::<Element>(&event).get_bounding_client_rect();
        let across = (f64::from(event.client_x()) - edges.x()) / edges.width();
        let down = (f64::from(event.client_y()) - edges.y()) / edges.height();
        desk.with(|stage| {
            let centre = stage.map_camera().exactly_on_table((across * MAP.0, down * MAP.1));
            stage.move_camera(Camera { centre, ..stage.camera });
        });
    };
    // A piece may be carried across it.
    let is_pressed = StoredValue::new(false);
    let frame = move || {
        let [left, top, width, height] = in_view.get()?;
        let [left, width] = [left, width].map(|length| length * 100.0 / MAP.0);
        let [top, height] = [top, height].map(|length| length * 100.0 / MAP.1);
        Some([left, top, width, height].map(|share| format!("{share}%")))
    };
    let share = move |index: usize| move || frame().map(|shares| shares[index].clone());
    view! {
        <div
            class="jigsaw-map"
            node_ref=node
            hidden=is_hidden
            aria-hidden="true"
            data-testid="minimap"
            on:pointerdown=move |event| {
                is_pressed.set_value(true);
                steer(event);
            }
            on:pointermove=move |event| {
                if is_pressed.get_value() {
                    steer(event);
                }
            }
            on:pointerup=move |_| is_pressed.set_value(false)
            on:pointerleave=move |_| is_pressed.set_value(false)
        >
            <i
                style:left=share(0)
                style:top=share(1)
                style:width=share(2)
                style:height=share(3)
            ></i>
        </div>
    }
}
