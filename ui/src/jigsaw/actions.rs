//! What a player can do, whether by pointer, key or button.

use api::jigsaw::{Area, Move, PieceId, Place, Point, Sorting, Surface, Viewport};
use leptos::prelude::*;

use super::desk::Desk;
use crate::{
    sound::{self, Cue},
    state::say,
    words::t,
};

const MISFIT_MS: u64 = 1200;

impl Desk {
    fn joins_left(self) -> u32 {
        self.live.position.with_untracked(|view| view.joins_left)
    }

    /// Plays a move that may join pieces. `otherwise` runs if it does not.
    fn play_to_join(self, action: Move, otherwise: impl FnOnce() + 'static) {
        let before = self.joins_left();
        self.play(action, move || match self.joins_left() {
            left if left == before => otherwise(),
            left => {
                self.with(|stage| stage.scene.select(Vec::new()));
                sound::play(Cue::Place);
                say(t!(jigsaw_joined, progress = t!(jigsaw_joins_left, count = left)));
            }
        });
    }

    pub fn put(self, mut places: Vec<Place>) {
        self.peek(|stage| {
            places.iter_mut().for_each(|place| place.1 = stage.within_reach(place.1))
        });
        let Some(&Place(piece, at, _)) = places.first() else { return };
        self.play_to_join(Move::Put(places), move || {
            // The frame has taken it.
            if self.peek(|stage| stage.scene.spread.get(piece).at != at) {
                sound::play(Cue::Place);
            }
        });
    }

    /// Puts the held pieces down where they are.
    pub fn release(self) {
        let places = self.with(|stage| stage.release());
        match places[..] {
            [place] if self.peek(|stage| stage.is_docked(place.0)) => {
                self.play_to_join(Move::Bring(place, Surface::TABLE), || ());
            }
            _ => self.put(places),
        }
    }

    /// Lays a piece from the docked tray on a free place in view, and picks it up.
    pub fn take_out(self, piece: PieceId) {
        let near = self.peek(|stage| stage.camera.saved().0);
        self.play(Move::Send { pieces: vec![piece], to: Surface::TABLE, near }, move || {
            self.with(|stage| {
                stage.scene.select(vec![piece]);
                stage.reveal(Area::around(stage.scene.spread.get(piece).at, 0));
            });
            sound::play(Cue::Tap);
            say(t!(jigsaw_picked_up));
        });
    }

    fn show_misfit(self) {
        sound::play(Cue::Refuse);
        say(t!(jigsaw_no_fit));
        self.is_misfit.set(true);
        self.scope.after(MISFIT_MS, move || self.is_misfit.set(false));
    }

    /// A tap or Enter on a piece: picks it up, puts it down, or tries the one in hand against it.
    /// After a misfit, `keeps_hold` leaves that one in hand, to be tried against the next.
    pub fn choose(self, chosen: PieceId, keeps_hold: bool) {
        let (can_move, is_loose) =
            self.peek(|stage| (stage.scene.can_move(chosen), stage.scene.spread.is_loose(chosen)));
        let pick_up = move || {
            self.with(|stage| stage.scene.select(vec![chosen]));
            say(if can_move { t!(jigsaw_picked_up) } else { t!(jigsaw_locked) });
        };
        // A tap on what has been built is a try, and never a change of mind.
        let keeps_hold = keeps_hold || !is_loose || !can_move;
        let (selection, is_selected) =
            self.with(|stage| (stage.scene.selection().to_vec(), stage.scene.is_selected(chosen)));
        match selection[..] {
            [piece] if piece == chosen => self.put_down(),
            [piece] if !is_selected => {
                self.play_to_join(Move::Try { piece, against: chosen }, move || {
                    if keeps_hold { self.show_misfit() } else { pick_up() }
                })
            }
            _ => pick_up(),
        }
    }

    pub fn put_down(self) {
        self.with(|stage| stage.scene.select(Vec::new()));
        say(t!(jigsaw_put_down));
    }

    pub fn toggle(self, piece: PieceId) {
        self.with(|stage| stage.scene.toggle(piece));
        self.say_selection();
    }

    pub fn say_selection(self) {
        say(t!(jigsaw_selected, count = self.with(|stage| stage.scene.selection().len())));
    }

    pub fn turn(self, clockwise: bool) {
        self.turn_these(self.with(|stage| stage.in_hand()), clockwise);
    }

    pub fn turn_these(self, pieces: Vec<PieceId>, clockwise: bool) {
        if !self.live.position.with_untracked(|view| view.turning) || self.is_over() {
            return;
        }
        let (places, is_held) =
            self.with(|stage| (stage.scene.turned(&pieces, clockwise), stage.hold.is_some()));
        let Some(&Place(first, ..)) = places.first() else { return };
        sound::play(Cue::Turn);
        // A held piece's turn is sent when it is put down.
        if is_held {
            self.with(|stage| stage.scene.put(&places))
        } else {
            self.put(places)
        }
        say(self.with(|stage| super::describe::describe(&stage.scene, first)));
    }

    pub fn surface_name(self, surface: Surface) -> Option<String> {
        let tray = self
            .live
            .position
            .with(|view| view.trays.iter().find(|tray| tray.0 == surface).cloned());
        let table = (surface == Surface::TABLE).then(|| t!(jigsaw_surface_table));
        tray.map(|(_, name)| name.to_string()).or(table)
    }

    /// Like [`Self::go_to`], but a tray opens beside the table.
    pub fn press_surface(self, surface: Surface) {
        if surface == Surface::TABLE || self.peek(|stage| !stage.scene.selection().is_empty()) {
            return self.go_to(surface);
        }
        self.with(|stage| stage.open(Surface::TABLE));
        self.docked.update(|docked| *docked = Some(surface).filter(|_| *docked != Some(surface)));
        self.save_viewport();
    }

    /// Moves the selected pieces there, or opens it if there are none.
    pub fn go_to(self, surface: Surface) {
        let Some(name) = untrack(|| self.surface_name(surface)) else { return };
        if self.with(|stage| stage.hold.is_some()) {
            return self.drop_on(surface);
        }
        match self.with(|stage| stage.scene.selection().to_vec()) {
            pieces if pieces.is_empty() => {
                self.with(|stage| stage.open(surface));
                self.docked.set(None);
                self.save_viewport();
                say(name);
            }
            pieces => self.move_to(surface, pieces),
        }
    }

    /// Sends the held pieces to a surface.
    pub fn drop_on(self, surface: Surface) {
        let pieces: Vec<_> =
            self.with(|stage| stage.release()).iter().map(|place| place.0).collect();
        if pieces.is_empty() {
            return;
        }
        // The backend has not heard of a turn in the hand.
        if self.live.position.with_untracked(|view| view.turning) {
            self.put(self.with(|stage| stage.scene.moved(&pieces, Point(0, 0))));
        }
        self.move_to(surface, pieces);
    }

    fn move_to(self, to: Surface, pieces: Vec<PieceId>) {
        let name = untrack(|| self.surface_name(to)).unwrap_or_default();
        let (is_here, near) =
            self.with(|stage| (stage.scene.viewport.surface == to, stage.landing(to)));
        if is_here {
            return self.put_down();
        }
        let count: usize = self.with(|stage| {
            pieces.iter().map(|&piece| stage.scene.spread.members(piece).len()).sum()
        });
        self.play(Move::Send { pieces, to, near }, move || {
            sound::play(Cue::Tap);
            say(t!(jigsaw_sent, count = count, name = name));
        });
    }

    pub fn look(self, change: impl FnOnce(&mut Viewport)) {
        self.with(|stage| {
            let mut viewport = stage.scene.viewport;
            change(&mut viewport);
            stage.scene.look(viewport);
        });
        self.save_viewport();
    }

    pub fn toggle_edges_only(self) {
        self.look(|viewport| viewport.edges_only = !viewport.edges_only);
    }

    pub fn show_everything(self) {
        self.with(|stage| stage.show_everything());
        self.save_viewport();
    }

    pub fn undo(self) {
        if !self.is_shared && self.peek(|stage| stage.hold.is_none()) {
            self.play(Move::Undo, move || {
                say(t!(jigsaw_undone, progress = t!(jigsaw_joins_left, count = self.joins_left())));
            });
        }
    }

    /// In the middle of the frame.
    pub fn gather_edges(self) {
        let (pieces, near) =
            self.peek(|stage| (stage.scene.edge_pieces(), stage.scene.layout.frame().centre()));
        if !pieces.is_empty() {
            self.play(Move::Send { pieces, to: Surface::TABLE, near }, move || {
                sound::play(Cue::Shuffle);
                self.with(|stage| stage.open(Surface::TABLE));
                self.show_everything();
            });
        }
    }

    pub fn sort(self, by: Sorting) {
        let surface = self.with(|stage| stage.scene.viewport.surface);
        self.play(Move::Sort(surface, by), move || {
            sound::play(Cue::Shuffle);
            self.show_everything();
        });
    }

    pub fn hint(self) {
        let asked = self.with(|stage| stage.scene.selection().first().copied());
        self.play(Move::Hint(asked), move || {
            let Some((fetched, target)) = self.live.position.with_untracked(|view| view.hint)
            else {
                return;
            };
            self.with(|stage| {
                stage.open(stage.scene.spread.get(target).surface);
                if stage.scene.viewport.surface != Surface::TABLE {
                    self.docked.set(None);
                }
                if !stage.scene.shows(fetched) || !stage.scene.shows(target) {
                    stage.scene.look(Viewport { edges_only: false, ..stage.scene.viewport });
                }
                stage.scene.select(vec![fetched]);
                stage.cursor = Some(target);
                let [one, other] = [fetched, target]
                    .map(|piece| Area::around(stage.scene.spread.get(piece).at, 0));
                stage.reveal(one.union(other));
            });
            self.selects_many.set(false);
            self.save_viewport();
            say(t!(jigsaw_hinted));
        });
    }
}
