//! The whole game from the keyboard.

use api::jigsaw::{Area, PieceId, Point, Surface};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::{desk::Desk, stage::Stage};
use crate::{
    state::say,
    widgets::{focus, on_key, shortcut},
    words::t,
};

pub const TABLE: &str = "[data-testid=jigsaw-table]";

/// How far Ctrl with an arrow moves the table, in pixels.
const PAN: f64 = 120.0;

pub fn listen(desk: Desk) {
    on_key(move |event| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let is_on_button =
            target.is_some_and(|target| target.matches("button, a").unwrap_or(false));
        let presses_button = is_on_button && matches!(&*event.key(), "Enter" | " ");
        let is_used = !presses_button && !event.default_prevented() && act(desk, event);
        if is_used {
            focus(TABLE);
        }
        is_used
    });
}

pub fn direction(key: &str) -> Option<Point> {
    Some(match key {
        "ArrowUp" => Point(0, -1),
        "ArrowDown" => Point(0, 1),
        "ArrowLeft" => Point(-1, 0),
        "ArrowRight" => Point(1, 0),
        _ => return None,
    })
}

fn act(desk: Desk, event: &KeyboardEvent) -> bool {
    let (key, has_control) = (event.key(), event.ctrl_key() || event.meta_key());
    let cursor = desk.with(|stage| stage.cursor);
    // On some layouts the minus is on a digit's key.
    let name = if matches!(&*key, "+" | "-") { key.clone() } else { shortcut(event) };
    match (&*name, direction(&key)) {
        (_, Some(way)) if has_control => desk.with(|stage| {
            stage.move_camera(
                stage.camera.dragged((-PAN * f64::from(way.0), -PAN * f64::from(way.1))),
            );
        }),
        ("a", _) if has_control => {
            desk.with(|stage| stage.scene.select_within(Area::EVERYWHERE));
            desk.say_selection();
        }
        ("z", _) if has_control && !desk.is_over() => desk.undo(),
        _ if has_control => return false,
        ("+" | "=", _) => desk.with(|stage| stage.zoom_a_step(true)),
        ("-", _) => desk.with(|stage| stage.zoom_a_step(false)),
        ("f", _) => desk.show_everything(),
        _ if desk.is_over() => return false,
        (_, Some(way)) if event.shift_key() => slide(desk, way),
        (_, Some(way)) => go(desk, |stage| match cursor {
            Some(piece) => stage.scene.next_towards(stage.scene.spread.get(piece).at, way),
            None => stage.scene.piece_at(stage.camera.saved().0, Point::FAR as i32),
        }),
        ("pagedown", _) => go(desk, |stage| stage.scene.next_open(cursor, true)),
        ("pageup", _) => go(desk, |stage| stage.scene.next_open(cursor, false)),
        ("enter" | " ", _) => match cursor {
            Some(piece) if key == " " => desk.toggle(piece),
            Some(piece) => desk.choose(piece, true),
            None => go(desk, |stage| stage.scene.next_open(None, true)),
        },
        ("escape", _) => {
            // Carried pieces go back to where they lay.
            desk.with(Stage::release);
            desk.put_down();
        }
        ("r", _) => desk.turn(!event.shift_key()),
        ("b", _) if !crate::state::is_mystery() => desk.shows_box.update(|shown| *shown = !*shown),
        _ if desk.peek(|stage| stage.fence.is_some()) => return false,
        ("e", _) => desk.toggle_edges_only(),
        ("h", _) if !desk.is_shared => desk.hint(),
        (digit, _) => match digit.parse() {
            Ok(number) => desk.go_to(Surface(number)),
            Err(_) => return false,
        },
    }
    true
}

/// Moves the cursor to the piece that `find` gives, and says which that is.
fn go(desk: Desk, find: impl FnOnce(&Stage) -> Option<PieceId>) {
    let described = desk.with(|stage| {
        let piece = find(stage)?;
        stage.cursor = Some(piece);
        stage.reveal(Area::around(stage.scene.spread.get(piece).at, 0));
        Some(super::describe::describe(&stage.scene, piece))
    });
    say(described.unwrap_or_else(|| t!(jigsaw_no_piece)));
}

/// By a third of a piece, so that one of the steps always lands close enough to snap.
fn slide(desk: Desk, way: Point) {
    let places = desk.with(|stage| {
        let Point(width, height) = stage.scene.layout.cell();
        let step = width.min(height) / 3;
        let places = stage.scene.moved(&stage.in_hand(), Point(way.0 * step, way.1 * step));
        if let Some(place) = places.first() {
            stage.reveal(Area::around(place.1, 0));
        }
        places
    });
    desk.put(places);
}
