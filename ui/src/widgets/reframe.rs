//! Choosing which square of a photo is played. Nothing is sent until the player is done.

use api::{Frame, Photo, commands::Reframe};
use icondata_lu::{LuRotateCcw, LuRotateCw};
use leptos::{ev, html, prelude::*};
use web_sys::{HtmlElement, KeyboardEvent, PointerEvent, WheelEvent};

use super::{Button, Dialog, focus, on_window};
use crate::{backend::launch, pictures::picture_url, state::say, words::t};

/// An arrow key moves the frame by this share of its side.
const STEP: f64 = 0.05;
/// The most that is in view of a photo's width, as a multiple of its height.
const WIDEST: f64 = 2.5;
const ZOOM_STEP: i16 = 10;

#[component]
pub fn ReframeDialog(
    photo: Photo,
    for_another: bool,
    #[prop(into)] on_close: UnsyncCallback<()>,
) -> impl IntoView {
    let whole = photo.source();
    let size = (f64::from(whole.width), f64::from(whole.height));
    let frame = RwSignal::new(photo.frame);
    let zoom_to = move |percent| frame.update(|frame| *frame = frame.zoomed(percent, size));
    let zoom_by =
        move |step| zoom_to(frame.get_untracked().zoom_percent.saturating_add_signed(step));
    let turn = move |clockwise| frame.update(|frame| *frame = frame.turned(clockwise));
    let confirm = UnsyncCallback::new(move |()| {
        if frame.get_untracked() != photo.frame {
            launch(Reframe {
                picture: photo.picture.clone(),
                frame: frame.get_untracked(),
                for_another,
            });
        }
        on_close.run(());
    });
    // On the slider, Enter would otherwise submit the form that this dialog lies in.
    let enter = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            event.prevent_default();
            confirm.run(());
        }
    };
    let key = move |event: KeyboardEvent| {
        let step = frame.get_untracked().on_turned(size).side * STEP;
        let shift = |by| frame.update(|frame| *frame = frame.moved(by, size));
        match event.key().as_str() {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
            "ArrowLeft" => shift((-step, 0.0)),
            "ArrowRight" => shift((step, 0.0)),
            "ArrowUp" => shift((0.0, -step)),
            "ArrowDown" => shift((0.0, step)),
            "+" | "=" => zoom_by(ZOOM_STEP),
            "-" => zoom_by(-ZOOM_STEP),
            _ if super::shortcut(&event) == "r" => turn(!event.shift_key()),
            _ => return enter(event),
        }
        event.prevent_default();
        let Frame { across, down, zoom_percent, .. } = frame.get_untracked();
        let [across, down] = [across, down].map(|way| way / (Frame::FAR / 100));
        say(t!(widgets_reframe_position, across = across, down = down, zoom = zoom_percent));
    };
    let wheel = move |event: WheelEvent| {
        event.prevent_default();
        zoom_by(if event.delta_y() < 0.0 { ZOOM_STEP } else { -ZOOM_STEP });
    };
    let stage = NodeRef::<html::Div>::new();
    request_animation_frame(|| focus(".reframe .frame"));
    let press = follow_drags(stage, frame, size);
    Effect::new(move || {
        let Some(stage) = stage.get() else { return };
        for (name, value) in layout(frame.get(), size) {
            HtmlElement::style(&stage).set_property(name, &value.to_string()).ok();
        }
    });
    let slide = move |event| zoom_to(event_target_value(&event).parse().unwrap_or(100));
    // Of a wide drawing, only the centre square can be framed.
    let source = match whole.picture.is_built_in() {
        true => whole.picture.whole_path(),
        false => whole.picture.overview_path(),
    };
    view! {
        <Dialog title=t!(widgets_reframe_title) look="wide" test="reframe-dialog" on_close>
            <div class="reframe" dir="ltr" node_ref=stage on:wheel=wheel>
                <img src=picture_url(source) alt="" draggable="false" />
                <div
                    class="frame"
                    data-testid="frame"
                    tabindex="0"
                    role="application"
                    aria-label=t!(widgets_reframe_frame)
                    aria-describedby="reframe-help"
                    on:keydown=key
                    on:pointerdown=press
                ></div>
            </div>
            <p id="reframe-help" class="hint">
                {t!(widgets_reframe_help)}
            </p>
            <div class="reframe-tools">
                <Button
                    look="icon-only"
                    label=t!(widgets_reframe_turn_left)
                    icon=LuRotateCcw
                    test="frame-left"
                    on_press=move || turn(false)
                />
                <Button
                    look="icon-only"
                    label=t!(widgets_reframe_turn_right)
                    icon=LuRotateCw
                    test="frame-right"
                    on_press=move || turn(true)
                />
                <label>
                    {t!(widgets_reframe_zoom)}
                    <input
                        type="range"
                        data-testid="frame-zoom"
                        min="100"
                        max=Frame::MAX_ZOOM
                        step="5"
                        prop:value=move || frame.get().zoom_percent
                        on:input=slide
                        on:keydown=enter
                    />
                </label>
                <div class="actions">
                    <Button
                        label=t!(widgets_reframe_reset)
                        test="frame-reset"
                        on_press=move || frame.set(Frame::CENTRED)
                    />
                    <Button
                        look="primary"
                        label=t!(widgets_reframe_use)
                        test="frame-use"
                        on_press=confirm
                    />
                </div>
            </div>
        </Dialog>
    }
}

/// The style sheet places the photo and the frame from these.
fn layout(frame: Frame, size: (f64, f64)) -> [(&'static str, f64); 7] {
    let ((width, height), region) = (frame.turned_size(size), frame.on_turned(size));
    // Of a panorama only a stretch is in view, which moves along with the frame.
    let seen = width.min(height * WIDEST);
    let from = (width - seen) * region.left / (width - region.side).max(1.0);
    let (middle, width, region) =
        ((width / 2.0 - from) / seen, seen, api::Region { left: region.left - from, ..region });
    [
        ("--middle", middle),
        ("--shape", width / height),
        ("--photo", size.0 / width),
        ("--quarters", frame.turn.quarters().into()),
        ("--left", region.left / width),
        ("--top", region.top / height),
        ("--side", region.side / width),
    ]
}

/// Returns what a press on the frame should call.
fn follow_drags(
    stage: NodeRef<html::Div>,
    frame: RwSignal<Frame>,
    size: (f64, f64),
) -> impl Fn(PointerEvent) {
    let grip = StoredValue::new(None::<(Frame, i32, i32)>);
    let follow = move |event: PointerEvent| {
        let (Some((held, x, y)), Some(stage)) = (grip.get_value(), stage.get_untracked()) else {
            return;
        };
        let scale = held.turned_size(size).0 / stage.get_bounding_client_rect().width();
        let [right, down] =
            [event.client_x() - x, event.client_y() - y].map(|by| f64::from(by) * scale);
        frame.set(held.moved((right, down), size));
    };
    on_window(ev::pointermove, follow);
    on_window(ev::pointerup, move |_| grip.set_value(None));
    on_window(ev::pointercancel, move |_| grip.set_value(None));
    move |event| {
        let held = (frame.get_untracked(), event.client_x(), event.client_y());
        grip.set_value((event.button() == 0).then_some(held));
    }
}
