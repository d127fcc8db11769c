//! What each move does to the table.

use std::collections::BTreeSet;

use ::jigsaw::{arranging, joining};
use api::{
    Refusal, Turn,
    jigsaw::{Area, Change, Grip, Move, PieceId, Place, Point, Surface, Viewport},
};
use rand::seq::IndexedRandom;

use super::{History, Jigsaw};
use crate::{Rng, Rules};

impl Jigsaw {
    pub(super) fn has_surface(&self, surface: Surface) -> bool {
        surface == Surface::TABLE || self.trays.iter().any(|(tray, _)| *tray == surface)
    }

    pub(super) fn can_lie(&self, &Place(piece, at, turn): &Place) -> bool {
        self.spread.has(piece)
            && at.reach() <= Point::FAR
            && self.fence.is_none_or(|fence| fence.contains(at))
            && (self.turning || turn == Turn::UPRIGHT)
    }

    pub(super) fn can_look(&self, viewport: Viewport) -> bool {
        let is_near = |(centre, span): (Point, u32)| centre.reach().max(span) <= Point::FAR;
        self.has_surface(viewport.surface) && viewport.camera.is_none_or(is_near)
    }

    /// Each is of another group, and none is locked.
    fn can_move(&self, pieces: &[PieceId]) -> bool {
        let mut seen = BTreeSet::from_iter(self.locked());
        pieces
            .iter()
            .all(|&piece| self.spread.has(piece) && seen.insert(self.spread.get(piece).group))
    }

    pub(super) fn allows(&self, action: &Move) -> bool {
        match action {
            Move::Put(places) => {
                places.iter().all(|place| self.can_lie(place)) && self.can_move(&action.pieces())
            }
            Move::Try { piece, against } => self.spread.has(*piece) && self.spread.has(*against),
            Move::Look(viewport) => self.can_look(*viewport),
            Move::Undo => true,
            // Anything else could take pieces out of a young player's sight.
            _ if self.fence.is_some() => false,
            Move::Bring(place, to) => {
                self.has_surface(*to) && self.can_lie(place) && self.can_move(&[place.0])
            }
            Move::Send { pieces, to, near } => {
                self.has_surface(*to) && near.reach() <= Point::FAR / 2 && self.can_move(pieces)
            }
            Move::NameTray { tray, .. } => Surface::trays().any(|known| known == *tray),
            Move::RemoveTray(tray) => *tray != Surface::TABLE && self.has_surface(*tray),
            Move::Guide(_) | Move::Grip(_) => true,
            Move::Sort(surface, _) => self.has_surface(*surface),
            Move::Hint(piece) => piece.is_none_or(|piece| self.spread.has(piece)),
        }
    }

    /// For the moves that a shared table has too. Nothing snaps to the `held` pieces, which other
    /// players have in their hands.
    pub(super) fn lay_out(&mut self, action: &Move, held: &[PieceId]) -> Result<(), Refusal> {
        match *action {
            Move::Put(ref places) => self.put(places, None, held),
            Move::Bring(place, to) => self.put(&[place], Some(to), held),
            Move::Try { piece, against } => self.try_against(piece, against, held),
            Move::Send { ref pieces, to, near } => self.send(pieces, to, near),
            Move::NameTray { tray, ref name } => {
                self.trays.retain(|(known, _)| *known != tray);
                self.trays.push((tray, name.clone()));
                self.trays.sort_by_key(|(tray, _)| tray.0);
            }
            Move::RemoveTray(tray) => self.remove_tray(tray),
            _ => return Err(Refusal::NotInThisGame),
        }
        Ok(())
    }

    fn change(&mut self, change: Change) {
        if let Change::Join { piece, to, .. } = change {
            self.joins.push((piece, self.spread.place(to)));
        }
        self.history.note(&self.spread, change);
        self.spread.apply(change);
        self.changes.push(change);
    }

    fn next_revision(&mut self) {
        self.revision = self.revision.wrapping_add(1);
        self.changes.clear();
        self.hint = None;
    }

    fn begin_move(&mut self) {
        self.next_revision();
        self.history.begin_move();
    }

    pub(super) fn lay(&mut self, places: Vec<Place>, surface: Surface) {
        self.begin_move();
        for place in places {
            self.change(Change::Put(place, surface));
        }
    }

    fn put(&mut self, places: &[Place], onto: Option<Surface>, held: &[PieceId]) {
        self.begin_move();
        for &place in places {
            self.change(Change::Put(place, onto.unwrap_or(self.spread.get(place.0).surface)));
        }
        if let [Place(piece, ..)] = places {
            self.snap(*piece, held);
        }
    }

    fn try_against(&mut self, piece: PieceId, against: PieceId, held: &[PieceId]) {
        let (moving, staying) =
            if self.is_in_place(piece) { (against, piece) } else { (piece, against) };
        if let Some(join) = joining::fit(&self.pieces, &self.spread, moving, staying) {
            self.begin_move();
            self.change(join);
            self.snap(piece, held);
        }
    }

    /// Neighbours come first, as the frame could pull a piece out of their reach.
    fn snap(&mut self, group: PieceId, held: &[PieceId]) {
        self.join_neighbours(group, held);
        let is_near = |slack| joining::is_in_frame(&self.pieces, &self.spread, group, slack);
        let mut members = self.spread.members(group).iter();
        if is_near(self.tolerance()) && !is_near(0) && members.any(|&piece| self.is_gripped(piece))
        {
            let place = Place(group, self.pieces.place_in_frame(group), Turn::UPRIGHT);
            self.change(Change::Put(place, Surface::TABLE));
            self.join_neighbours(group, held);
        }
    }

    fn join_neighbours(&mut self, group: PieceId, held: &[PieceId]) {
        while let Some(join) = self.next_join(group, held) {
            self.change(join);
        }
    }

    fn next_join(&self, group: PieceId, held: &[PieceId]) -> Option<Change> {
        let Self { pieces, spread, .. } = self;
        let is_in_play = |piece| {
            self.viewport.shows(spread, pieces.faces(), piece)
                && !held.iter().any(|&held| spread.are_joined(held, piece))
        };
        let (one, other) = joining::next_snap(pieces, spread, group, self.tolerance(), is_in_play)?;
        let (moving, staying) = self.lighter_first(one, other);
        joining::fit(pieces, spread, moving, staying)
    }

    /// What is in the frame stays where it is, and otherwise what is larger.
    fn lighter_first(&self, one: PieceId, other: PieceId) -> (PieceId, PieceId) {
        let weight = |piece| (self.is_in_place(piece), self.spread.members(piece).len());
        if weight(one) <= weight(other) { (one, other) } else { (other, one) }
    }

    /// A young player need only come within nearly half a piece.
    fn tolerance(&self) -> u32 {
        let usual = joining::tolerance(self.pieces.layout());
        if self.fence.is_some() { usual * 9 / 5 } else { usual }
    }

    /// Whether the frame takes hold of it. A young player's takes every piece.
    fn is_gripped(&self, piece: PieceId) -> bool {
        self.grip != Grip::Nothing
            && (self.fence.is_some() || self.pieces.faces()[piece.index()].flat_sides() > 0)
    }

    pub(super) fn is_in_place(&self, piece: PieceId) -> bool {
        self.grip != Grip::Nothing && joining::is_in_frame(&self.pieces, &self.spread, piece, 0)
    }

    /// The groups that the frame holds fast.
    pub(super) fn locked(&self) -> Vec<PieceId> {
        if self.grip != Grip::Locks {
            return Vec::new();
        }
        let held =
            self.spread.ids().filter(|&piece| self.is_gripped(piece) && self.is_in_place(piece));
        BTreeSet::from_iter(held.map(|piece| self.spread.get(piece).group)).into_iter().collect()
    }

    fn send(&mut self, pieces: &[PieceId], to: Surface, near: Point) {
        self.lay(arranging::gather(self.pieces.layout(), &self.spread, pieces, (to, near)), to);
    }

    fn remove_tray(&mut self, tray: Surface) {
        let pieces: Vec<_> = self.spread.groups_on(tray).collect();
        self.send(&pieces, Surface::TABLE, self.pieces.layout().frame().centre());
        self.trays.retain(|(known, _)| *known != tray);
        // The way back would lead into the tray.
        self.history = History::default();
        if self.viewport.surface == tray {
            self.viewport.surface = Surface::TABLE;
        }
    }

    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        let mut earlier = self.clone();
        let joins = earlier.history.take_back(&mut earlier.spread).ok_or(Refusal::NothingToUndo)?;
        earlier.joins.truncate(self.joins.len().saturating_sub(joins));
        earlier.next_revision();
        *self = Some(earlier).filter(Rules::is_sound).ok_or(Refusal::NothingToUndo)?;
        Ok(())
    }

    /// Lays a neighbour close by and the right way round. Joining it is left to the player.
    pub(super) fn hint(&mut self, asked: Option<PieceId>, rng: &mut Rng) -> Option<()> {
        let Self { spread, pieces, .. } = &*self;
        let largest = || spread.groups().max_by_key(|&group| spread.members(group).len());
        let open_sides = |&piece: &PieceId| {
            let apart =
                pieces.neighbours(piece).filter(move |&other| !spread.are_joined(piece, other));
            apart.map(move |other| (other, piece))
        };
        let pairs: Vec<_> =
            spread.members(asked.or_else(largest)?).iter().flat_map(open_sides).collect();
        let &(one, other) = pairs.choose(rng)?;
        let (fetched, target) = self.lighter_first(one, other);
        let lying = spread.get(target);
        let near = Area::around(Point(0, 0), (Point::FAR / 2) as i32).nearest(lying.at);
        // Turned first, as that changes how much room it needs.
        self.lay(vec![Place(fetched, near, lying.turn)], lying.surface);
        let free = arranging::gather(
            self.pieces.layout(),
            &self.spread,
            &[fetched],
            (lying.surface, near),
        );
        for place in free {
            self.change(Change::Put(place, lying.surface));
        }
        self.hint = Some((fetched, target));
        Some(())
    }
}
