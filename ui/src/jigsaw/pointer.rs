//! Mouse, pen and fingers: tapping, carrying, drawing a box, panning and pinching.

use api::jigsaw::{Area, PieceId, Surface};
use frontend::Spot;
use leptos::{ev, prelude::*};
use web_sys::{MouseEvent, PointerEvent, WheelEvent};

use super::{
    desk::Desk,
    keys::TABLE,
    stage::{Hold, Stage},
};
use crate::widgets::on_window;

/// A press that moves less than so many pixels is a tap.
const MOUSE_WOBBLE: f64 = 3.0;
const FINGER_WOBBLE: f64 = 8.0;
/// A wheel's turn of so many pixels doubles the zoom.
const WHEEL_DOUBLING: f64 = 320.0;

#[derive(Clone, Copy)]
enum Gesture {
    /// Not yet a drag.
    Press {
        on: Option<PieceId>,
        selects: bool,
    },
    Carry,
    Band,
    /// With two fingers it also zooms.
    Pan,
}

#[derive(Clone)]
struct Touching {
    gesture: Gesture,
    /// The view's top left corner in the page.
    corner: Spot,
    began_at: Spot,
    pointers: Vec<(i32, Spot)>,
}

#[derive(Clone, Copy)]
pub struct Pointer {
    desk: Desk,
    touching: StoredValue<Option<Touching>>,
}

fn corner() -> Spot {
    let table = document().query_selector(TABLE).ok().flatten();
    table
        .map(|table| table.get_bounding_client_rect())
        .map_or((0.0, 0.0), |edges| (edges.x(), edges.y()))
}

fn spot(event: &MouseEvent, corner: Spot) -> Spot {
    (f64::from(event.client_x()) - corner.0, f64::from(event.client_y()) - corner.1)
}

fn distance(one: Spot, other: Spot) -> f64 {
    (one.0 - other.0).hypot(one.1 - other.1)
}

fn wobble(event: &PointerEvent) -> f64 {
    if event.pointer_type() == "touch" { FINGER_WOBBLE } else { MOUSE_WOBBLE }
}

impl Pointer {
    /// Moves and releases are heard everywhere, as a piece may be carried out to a tray.
    pub fn new(desk: Desk) -> Self {
        let pointer = Self { desk, touching: StoredValue::new(None) };
        on_window(ev::pointermove, move |event| pointer.glide(&event));
        on_window(ev::pointerup, move |event| pointer.lift(&event, true));
        on_window(ev::pointercancel, move |event| pointer.lift(&event, false));
        pointer
    }

    pub fn press(self, event: PointerEvent) {
        let corner = corner();
        let at = spot(&event, corner);
        // A first pointer while others seem down means that their release was never heard.
        if let Some(mut touching) = self.touching.get_value().filter(|_| !event.is_primary()) {
            if !matches!(touching.gesture, Gesture::Carry | Gesture::Band) {
                touching.gesture = Gesture::Pan;
                touching.pointers.push((event.pointer_id(), at));
                self.touching.set_value(Some(touching));
            }
            return;
        }
        self.let_go(None);
        let selects = event.shift_key()
            || event.ctrl_key()
            || event.meta_key()
            || self.desk.selects_many.get();
        let gesture = match event.button() {
            0 if !self.desk.is_over() => {
                Gesture::Press { on: self.piece_at(at, wobble(&event)), selects }
            }
            0 | 1 => Gesture::Pan,
            _ => return,
        };
        let pointers = vec![(event.pointer_id(), at)];
        self.touching.set_value(Some(Touching { gesture, corner, began_at: at, pointers }));
    }

    /// On a piece of the docked tray.
    pub fn press_docked(self, event: &PointerEvent, piece: PieceId) {
        let is_free = self.desk.peek(|stage| stage.scene.can_move(piece));
        if event.is_primary() && event.button() == 0 && is_free {
            self.let_go(None);
            let (corner, gesture) = (corner(), Gesture::Press { on: Some(piece), selects: false });
            let began_at = spot(event, corner);
            let pointers = vec![(event.pointer_id(), began_at)];
            self.touching.set_value(Some(Touching { gesture, corner, began_at, pointers }));
        }
    }

    fn piece_at(self, at: Spot, slack: f64) -> Option<PieceId> {
        self.desk.with(|stage| {
            let found = stage
                .scene
                .piece_at(stage.camera.on_table(at), (slack / stage.camera.scale) as i32);
            found.filter(|&piece| !stage.scene.is_taken(piece))
        })
    }

    fn glide(self, event: &PointerEvent) {
        let Some(mut touching) = self.touching.get_value() else { return };
        let Some(index) = touching.pointers.iter().position(|known| known.0 == event.pointer_id())
        else {
            return;
        };
        let (before, at) = (touching.pointers[index].1, spot(event, touching.corner));
        if let Gesture::Press { on, selects } = touching.gesture {
            if distance(at, touching.began_at) < wobble(event) {
                return;
            }
            let can_move = |&piece: &PieceId| self.desk.peek(|stage| stage.scene.can_move(piece));
            touching.gesture = match on.filter(can_move) {
                Some(piece) => {
                    self.desk.with(|stage| stage.pick_up(piece, touching.began_at));
                    Gesture::Carry
                }
                None if selects => Gesture::Band,
                None => Gesture::Pan,
            };
        }
        touching.pointers[index].1 = at;
        let other = touching.pointers.iter().find(|known| known.0 != event.pointer_id());
        self.desk.with(|stage| match (touching.gesture, &mut stage.hold, other) {
            (Gesture::Carry, Some(hold), _) => hold.hand = at,
            // A key has sent the pieces to a tray, or back.
            (Gesture::Carry, None, _) => {}
            (Gesture::Band, ..) => {
                let corner = |spot| Area::around(stage.camera.on_table(spot), 0);
                stage.band = Some(corner(touching.began_at).union(corner(at)));
            }
            (_, _, Some(&(_, other))) => stage.pinch(before, at, other),
            _ => stage.move_camera(stage.camera.dragged((at.0 - before.0, at.1 - before.1))),
        });
        self.touching.set_value(Some(touching));
    }

    fn lift(self, event: &PointerEvent, is_meant: bool) {
        let Some(mut touching) = self.touching.get_value() else { return };
        let count = touching.pointers.len();
        touching.pointers.retain(|known| known.0 != event.pointer_id());
        if touching.pointers.len() == count {
            return;
        }
        match touching.gesture {
            Gesture::Press { on, selects } if is_meant => self.tap(touching.began_at, on, selects),
            Gesture::Carry if is_meant => self.let_go(surface_under(event)),
            _ => self.let_go(None),
        }
        self.touching.set_value((!touching.pointers.is_empty()).then_some(touching));
    }

    fn let_go(self, over: Option<Surface>) {
        if let Some(band) = self.desk.with(|stage| stage.band.take()) {
            self.desk.with(|stage| stage.scene.select_within(band));
            self.desk.say_selection();
        }
        match over {
            Some(surface) => self.desk.drop_on(surface),
            None => self.desk.release(),
        }
    }

    fn tap(self, at: Spot, on: Option<PieceId>, selects: bool) {
        if let Some(piece) = on.filter(|&piece| self.desk.peek(|stage| stage.is_docked(piece))) {
            return self.desk.take_out(piece);
        }
        let moved = self.desk.with(|stage| {
            let point = stage.camera.on_table(at);
            stage.tapped = Some(point);
            stage.cursor = None;
            match *stage.scene.selection() {
                [piece] => stage.scene.moved(&[piece], point - stage.scene.spread.get(piece).at),
                _ => Vec::new(),
            }
        });
        match on {
            Some(piece) if selects => self.desk.toggle(piece),
            Some(piece) => self.desk.choose(piece, false),
            // A near miss must not undo a long selection.
            None if selects => {}
            None => {
                self.desk.with(|stage| stage.scene.select(Vec::new()));
                self.desk.put(moved);
            }
        }
    }

    /// A right click turns the piece in the hand, or else the one under the pointer.
    pub fn turn(self, event: MouseEvent) {
        event.prevent_default();
        let piece = self.piece_at(spot(&event, corner()), MOUSE_WOBBLE);
        let piece = piece.filter(|&piece| self.desk.peek(|stage| stage.scene.can_move(piece)));
        let is_held = self.desk.with(|stage| stage.hold.is_some());
        match piece {
            _ if is_held => self.desk.turn(true),
            Some(piece) => self.desk.turn_these(vec![piece], true),
            None => {}
        }
    }

    pub fn wheel(self, event: WheelEvent) {
        event.prevent_default();
        let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 32.0 };
        let (across, down) = (event.delta_x() * unit, event.delta_y() * unit);
        let at = spot(&event, corner());
        // A touchpad's pinch arrives as small turns with Ctrl.
        let doubling = if event.ctrl_key() { WHEEL_DOUBLING / 4.0 } else { WHEEL_DOUBLING };
        self.desk.with(|stage| {
            if across.abs() > down.abs() {
                stage.move_camera(stage.camera.dragged((-across, 0.0)));
            } else {
                stage.zoom((-down / doubling).clamp(-0.5, 0.5).exp2(), at);
            }
        });
    }
}

fn surface_under(event: &PointerEvent) -> Option<Surface> {
    let under = document().element_from_point(event.client_x() as f32, event.client_y() as f32)?;
    let button = under.closest("[data-surface]").ok()??;
    button.get_attribute("data-surface")?.parse().ok().map(Surface)
}

impl Stage {
    /// With the rest of the selection, if it is a part of that.
    fn pick_up(&mut self, piece: PieceId, hand: Spot) {
        let mut pieces = vec![piece];
        if self.scene.is_selected(piece) {
            let others = self.scene.selection().iter();
            pieces.extend(others.filter(|&&other| !self.scene.spread.are_joined(other, piece)));
        }
        if pieces.len() == 1 {
            self.scene.select(Vec::new());
        }
        pieces.iter().for_each(|&piece| self.scene.touch(piece));
        self.cursor = None;
        let grasped_at = match self.is_docked(piece) {
            true => self.scene.spread.extent(piece).centre(),
            false => self.camera.on_table(hand),
        };
        self.steered_at = js_sys::Date::now();
        self.hold = Some(Hold { pieces, grasped_at, hand, at_edge_since: None });
    }

    /// One finger has gone from `before` to `now`, and the other rests.
    fn pinch(&mut self, before: Spot, now: Spot, other: Spot) {
        self.move_camera(self.camera.dragged(((now.0 - before.0) / 2.0, (now.1 - before.1) / 2.0)));
        let between = (now.0.midpoint(other.0), now.1.midpoint(other.1));
        self.zoom(distance(now, other).max(1.0) / distance(before, other).max(1.0), between);
    }
}
