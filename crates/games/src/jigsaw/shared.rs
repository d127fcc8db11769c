//! One jigsaw that many work on. A held piece is its holder's until they put it down or fall silent.

use std::collections::{BTreeMap, VecDeque};

use api::{
    Name, Refusal,
    jigsaw::{Change, Hand, Move, PieceId, Place, Sharing, View, Viewport},
    room::GuestId,
};
use serde::{Deserialize, Serialize};

use super::Jigsaw;
use crate::{Game, Rules, Viewer};

/// A page that is further behind than so many revisions asks for the whole table.
const TRAIL: usize = 24;
/// A page speaks each second while it holds a piece.
const LONGEST_SILENCE_MS: u32 = 5000;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SharedTable {
    jigsaw: Jigsaw,
    /// This evening's.
    joins: BTreeMap<GuestId, u32>,
    /// Each with its milliseconds of silence.
    #[serde(skip)]
    hands: BTreeMap<GuestId, (Place, u32)>,
    #[serde(skip)]
    trail: VecDeque<Vec<Change>>,
}

/// A move with what the others held at the time, so that it replays without their hands.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct TableMove {
    guest: GuestId,
    action: Move,
    held: Vec<PieceId>,
}

impl SharedTable {
    /// Trays are one person's, so their pieces come back to the table.
    pub fn new(mut jigsaw: Jigsaw) -> Self {
        while let Some(&(tray, _)) = jigsaw.trays.first() {
            jigsaw.remove_tray(tray);
        }
        let builders = Some(jigsaw.builders.take().unwrap_or_default());
        let viewport = Viewport::default();
        let jigsaw = Jigsaw { builders, viewport, guide: false, hint: None, ..jigsaw };
        Self { jigsaw, joins: BTreeMap::new(), hands: BTreeMap::new(), trail: VecDeque::new() }
    }

    pub fn jigsaw(&self) -> &Jigsaw {
        &self.jigsaw
    }

    /// Takes hold of a piece, or moves it on. A guest holds one group at a time.
    pub fn carry(&mut self, guest: GuestId, place: Place) -> Result<(), Refusal> {
        let holds_another = self.hands.get(&guest).is_some_and(|hand| hand.0.0 != place.0);
        if holds_another || !self.jigsaw.can_lie(&place) || self.jigsaw.is_over() {
            return Err(Refusal::NoSuchPart);
        }
        self.check_free(&[place.0], &self.held_by_others(guest))?;
        self.hands.insert(guest, (place, 0));
        Ok(())
    }

    pub fn move_of(&self, guest: GuestId, action: Move) -> TableMove {
        TableMove { guest, action, held: self.held_by_others(guest) }
    }

    /// A refusal changes nothing.
    pub fn lay(&mut self, TableMove { guest, action, held }: &TableMove) -> Result<(), Refusal> {
        let touched = match *action {
            Move::Put(ref places) if places.len() == 1 => vec![places[0].0],
            Move::Try { piece, against } => vec![piece, against],
            _ => return Err(Refusal::NotInThisGame),
        };
        let is_known = held.iter().all(|&piece| self.jigsaw.spread.has(piece));
        if !is_known || !self.jigsaw.allows(action) || self.jigsaw.is_over() {
            return Err(Refusal::NoSuchPart);
        }
        self.check_free(&touched, held)?;
        let (revision, joins) = (self.jigsaw.revision, self.jigsaw.joins.len());
        match action {
            Move::Put(places) => {
                self.jigsaw.put(places, held);
                self.hands.remove(guest);
            }
            _ => self.jigsaw.try_against(touched[0], touched[1], held),
        }
        if self.jigsaw.revision != revision {
            self.trail.push_back(self.jigsaw.changes.clone());
            self.trail.drain(..self.trail.len().saturating_sub(TRAIL));
        }
        if let made @ 1.. = self.jigsaw.joins.len() - joins {
            *self.joins.entry(*guest).or_default() += made as u32;
        }
        Ok(())
    }

    /// Puts down what a guest holds, where they last held it.
    pub fn letting_go(&self, guest: GuestId) -> Option<TableMove> {
        Some(self.move_of(guest, Move::Put(vec![self.hands.get(&guest)?.0])))
    }

    pub fn pass(&mut self, ms: u32) {
        self.hands.values_mut().for_each(|hand| hand.1 = hand.1.saturating_add(ms));
    }

    /// Those who hold a piece, and are gone or have long been silent.
    pub fn dropped_out(&self, is_there: impl Fn(GuestId) -> bool) -> Vec<GuestId> {
        let hands = self.hands.iter();
        let out = hands.filter(|&(&guest, hand)| hand.1 >= LONGEST_SILENCE_MS || !is_there(guest));
        out.map(|(&guest, _)| guest).collect()
    }

    pub fn held_by(&self, guest: GuestId) -> Option<PieceId> {
        Some(self.hands.get(&guest)?.0.0)
    }

    /// Over all evenings. `name` gives none for a guest who was removed.
    pub fn builders(&self, name: impl Fn(GuestId) -> Option<Name>) -> Vec<(Name, u32)> {
        let mut all = self.jigsaw.builders.clone().unwrap_or_default();
        let named = self.joins.iter().filter_map(|(&guest, &joins)| Some((name(guest)?, joins)));
        for (name, joins) in named {
            match all.iter_mut().find(|known| known.0.same_as(&name)) {
                Some(known) => known.1 = known.1.saturating_add(joins),
                None => all.push((name, joins)),
            }
        }
        all
    }

    /// `name` gives the name that a guest is shown by.
    pub fn view(
        &self,
        guest: GuestId,
        viewer: Viewer,
        name: impl Fn(GuestId) -> Option<Name>,
    ) -> View {
        let others = self.hands.iter().filter(|hand| *hand.0 != guest);
        let hands =
            others.filter_map(|(&id, &(place, _))| Some(Hand { name: name(id)?, place })).collect();
        let sharing = Some(Sharing { trail: self.trail.iter().cloned().collect(), hands });
        View { sharing, changes: None, builders: Vec::new(), ..self.jigsaw.view(viewer, 0) }
    }

    /// For the host's shelf.
    pub fn to_keep(&self, name: impl Fn(GuestId) -> Option<Name>) -> Jigsaw {
        Jigsaw { builders: Some(self.builders(name)), ..self.jigsaw.clone() }
    }

    fn held_by_others(&self, guest: GuestId) -> Vec<PieceId> {
        self.hands.iter().filter(|hand| *hand.0 != guest).map(|(_, hand)| hand.0.0).collect()
    }

    fn check_free(&self, pieces: &[PieceId], held: &[PieceId]) -> Result<(), Refusal> {
        let is_held = |&piece| held.iter().any(|&held| self.jigsaw.spread.are_joined(held, piece));
        if pieces.iter().any(is_held) { Err(Refusal::Held) } else { Ok(()) }
    }
}
