//! Selecting, turning and placing pieces, whether by pointer or by keyboard.

use api::{
    Cell, Grid,
    puzzle::{Move, Piece, View},
};
use leptos::prelude::*;

use crate::{
    backend::{Scope, play},
    pictures::picture_url,
    screen::Live,
    sound::{self, Cue},
    state::say,
    widgets::{focus, place_name},
    words::t,
};

/// The moves, each with what the player hears of it.
#[derive(Clone, Copy)]
pub struct PieceMover {
    pub live: Live<View>,
    pub grid: Grid,
    scope: Scope,
    /// The piece last taken up. The view's selection follows a moment later, and a quick click
    /// must not wait for it.
    pub held: StoredValue<Option<Cell>>,
    /// The piece and the square that Tab reaches.
    cursors: [RwSignal<Option<Cell>>; 2],
}

#[derive(Clone, Copy)]
pub enum Side {
    Pieces,
    Slots,
}

impl PieceMover {
    pub fn new(live: Live<View>) -> Self {
        let View { level, selected, .. } = live.position.get_untracked();
        Self {
            live,
            grid: level.grid(),
            scope: Scope::new(),
            held: StoredValue::new(selected),
            cursors: [RwSignal::new(selected), RwSignal::new(None)],
        }
    }

    pub fn piece(self, cell: Cell) -> Option<Piece> {
        self.live
            .position
            .with_untracked(|view| view.loose.iter().find(|piece| piece.cell == cell).copied())
    }

    pub fn select(self, cell: Cell) {
        self.held.set_value(Some(cell));
        self.rest_on(Side::Pieces, cell);
        sound::play(Cue::Tap);
        if let Some(piece) = self.piece(cell) {
            say(t!(puzzle_selected, number = piece.start.0 + 1));
        }
        play(Move::Select(cell));
    }

    pub fn turn(self, clockwise: bool) {
        if self.live.position.with_untracked(|view| view.options.no_turning) {
            return;
        }
        if self.held.get_value().is_none() {
            return say(t!(puzzle_select_first));
        }
        sound::play(Cue::Turn);
        let heard = if clockwise {
            t!(puzzle_turned_clockwise)
        } else {
            t!(puzzle_turned_counter_clockwise)
        };
        self.scope.play(Move::Turn { clockwise }, move || say(heard));
    }

    pub fn place(self, piece: Cell, slot: Cell, then: impl FnOnce() + 'static) {
        self.held.set_value(None);
        self.scope.play(Move::Drop { piece, slot }, move || {
            let placed = self.piece(piece).is_none();
            let left = self.live.position.with_untracked(|view| view.loose.len());
            sound::play(if placed { Cue::Place } else { Cue::Refuse });
            say(if placed {
                t!(puzzle_placed, place = place_name(self.grid.locate(slot)), count = left)
            } else {
                t!(puzzle_refused)
            });
            then();
        });
    }

    pub fn cells(self, side: Side) -> Vec<Cell> {
        self.live.position.with(|view| match side {
            Side::Pieces => view.loose.iter().map(|piece| piece.cell).collect(),
            Side::Slots => self.grid.cells().filter(|cell| !view.filled.contains(cell)).collect(),
        })
    }

    pub fn cursor(self, side: Side) -> Option<Cell> {
        let cells = self.cells(side);
        self.cursors[side as usize]
            .get()
            .filter(|cell| cells.contains(cell))
            .or(cells.first().copied())
    }

    /// Tab goes on from where the focus is, and comes back to it.
    pub fn rest_on(self, side: Side, cell: Cell) {
        self.cursors[side as usize].set(Some(cell));
    }

    /// Moves the focus `steps` along one side.
    pub fn walk(self, side: Side, steps: isize) {
        let (cells, cursor) = untrack(|| (self.cells(side), self.cursor(side)));
        let Some(index) = cells.iter().position(|&cell| Some(cell) == cursor) else { return };
        let cell = cells[(index as isize + steps).rem_euclid(cells.len() as isize) as usize];
        self.rest_on(side, cell);
        focus(&format!(".{}[data-cell='{}']", ["piece", "slot"][side as usize], cell.0));
    }

    /// Where a square lies in its area, as `left` and `top`.
    pub fn offsets(self, cell: Cell) -> (String, String) {
        let (row, column) = self.grid.locate(cell);
        let percent =
            |index: u8| format!("{}%", f32::from(index) * 100.0 / f32::from(self.grid.side()));
        (percent(column), percent(row))
    }

    pub fn piece_url(self, cell: Cell) -> String {
        picture_url(
            self.live.position.with_untracked(|view| view.picture.piece_path(self.grid, cell)),
        )
    }
}
