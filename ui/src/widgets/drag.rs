//! Dragging a square onto a board, with one path for mouse, pen and finger. Moving makes no backend
//! call.

use api::{Cell, Grid};
use leptos::{ev, html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{DomRect, HtmlElement, PointerEvent};

use super::on_window;

/// A press that moves less than this many pixels is a click.
const THRESHOLD: f64 = 4.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Release {
    Click,
    On(Cell),
    /// Off the board, or cancelled.
    Away,
}

struct Grip {
    cell: Cell,
    pointer: i32,
    from: (f64, f64),
    /// From the pointer to the middle of the square, which is what must lie over a place.
    to_middle: (f64, f64),
    element: HtmlElement,
    board: DomRect,
}

#[derive(Clone, Copy)]
pub struct Drag {
    /// The square that has left its place.
    pub lifted: RwSignal<Option<Cell>>,
    grip: StoredValue<Option<Grip>, LocalStorage>,
    /// Released, and waiting for the backend's verdict.
    landing: StoredValue<Vec<HtmlElement>, LocalStorage>,
    board: NodeRef<html::Div>,
}

impl Drag {
    /// After [`Release::On`] the square stays where it was let go, until [`Self::settle`].
    pub fn new(
        board: NodeRef<html::Div>,
        grid: Grid,
        on_release: impl Fn(Self, Cell, Release) + Copy + 'static,
    ) -> Self {
        let drag = Self {
            lifted: RwSignal::new(None),
            grip: StoredValue::new_local(None),
            landing: StoredValue::new_local(Vec::new()),
            board,
        };
        let release = move |event: Option<PointerEvent>| {
            let is_mine = |grip: &mut Grip| {
                event.as_ref().is_none_or(|event| event.pointer_id() == grip.pointer)
            };
            let Some(grip) = drag.grip.try_update_value(|grip| grip.take_if(is_mine)).flatten()
            else {
                return;
            };
            let release = match event {
                Some(_) if drag.lifted.get_untracked() != Some(grip.cell) => Release::Click,
                Some(event) => {
                    let (x, y) = position(&event);
                    let middle = (x + grip.to_middle.0, y + grip.to_middle.1);
                    square_at(&grip.board, grid, middle).map_or(Release::Away, Release::On)
                }
                None => Release::Away,
            };
            drag.landing.update_value(|landing| landing.push(grip.element));
            if !matches!(release, Release::On(_)) {
                drag.settle();
            }
            on_release(drag, grip.cell, release);
        };
        on_window(ev::pointermove, move |event| drag.follow(&event));
        on_window(ev::pointerup, move |event| release(Some(event)));
        on_window(ev::pointercancel, move |_| release(None));
        on_window(ev::blur, move |_| release(None));
        on_window(ev::resize, move |_| release(None));
        on_window(ev::keydown, move |event| {
            if event.key() == "Escape" {
                release(None)
            }
        });
        drag
    }

    /// Returns whether the press took hold.
    pub fn press(self, cell: Cell, event: &PointerEvent) -> bool {
        let Some(element) =
            event.current_target().and_then(|target| target.dyn_into::<HtmlElement>().ok())
        else {
            return false;
        };
        let square = element.get_bounding_client_rect();
        self.take_hold(
            cell,
            element,
            (square.x() + square.width() / 2.0, square.y() + square.height() / 2.0),
            event,
        )
    }

    /// For squares that lie on the board itself. It takes the one whose place was pressed, as
    /// another may be gliding over it just then.
    pub fn press_place(
        self,
        grid: Grid,
        event: &PointerEvent,
        occupant: impl FnOnce(Cell) -> Option<(Cell, HtmlElement)>,
    ) -> Option<()> {
        let board = self.board.get_untracked()?.get_bounding_client_rect();
        let place = square_at(&board, grid, position(event))?;
        let ((row, column), (cell, element)) = (grid.locate(place), occupant(place)?);
        let along = |index: u8| (f64::from(index) + 0.5) / f64::from(grid.side());
        let middle = (
            board.left() + along(column) * board.width(),
            board.top() + along(row) * board.height(),
        );
        self.take_hold(cell, element, middle, event).then_some(())
    }

    fn take_hold(
        self,
        cell: Cell,
        element: HtmlElement,
        middle: (f64, f64),
        event: &PointerEvent,
    ) -> bool {
        let (Some(board), 0, true) =
            (self.board.get_untracked(), event.button(), event.is_primary())
        else {
            return false;
        };
        let (board, (x, y)) = (board.get_bounding_client_rect(), position(event));
        let to_middle = (middle.0 - x, middle.1 - y);
        self.grip.set_value(Some(Grip {
            to_middle,
            cell,
            pointer: event.pointer_id(),
            from: position(event),
            element,
            board,
        }));
        true
    }

    /// Lets released squares glide to where the view puts them.
    pub fn settle(self) {
        if self.grip.with_value(|grip| grip.as_ref().map(|grip| grip.cell))
            != self.lifted.get_untracked()
        {
            self.lifted.set(None);
        }
        for element in self.landing.try_update_value(std::mem::take).unwrap_or_default() {
            element.class_list().remove_1("dragged").ok();
            HtmlElement::style(&element).remove_property("translate").ok();
        }
    }

    fn follow(self, event: &PointerEvent) {
        self.grip.with_value(|grip| {
            let Some(grip) = grip.as_ref().filter(|grip| grip.pointer == event.pointer_id()) else {
                return;
            };
            let (x, y) = (position(event).0 - grip.from.0, position(event).1 - grip.from.1);
            if self.lifted.get_untracked() != Some(grip.cell) {
                if x.hypot(y) < THRESHOLD {
                    return;
                }
                self.lifted.set(Some(grip.cell));
                grip.element.class_list().add_1("dragged").ok();
            }
            HtmlElement::style(&grip.element)
                .set_property("translate", &format!("{x}px {y}px"))
                .ok();
        });
    }
}

fn position(event: &PointerEvent) -> (f64, f64) {
    (event.client_x().into(), event.client_y().into())
}

fn square_at(board: &DomRect, grid: Grid, (x, y): (f64, f64)) -> Option<Cell> {
    let along = |fraction: f64| {
        (0.0..1.0).contains(&fraction).then(|| (fraction * f64::from(grid.side())) as u8)
    };
    Some(Cell(
        along((y - board.top()) / board.height())? * grid.side()
            + along((x - board.left()) / board.width())?,
    ))
}
