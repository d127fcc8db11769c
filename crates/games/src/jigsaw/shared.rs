//! One jigsaw that many work on. A held piece is its holder's until they put it down or fall silent.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use api::{
    Name, Refusal,
    jigsaw::{Change, Grip, Hand, Move, PieceId, Place, Point, Sharing, View, Viewport},
    room::GuestId,
};
use serde::{Deserialize, Serialize};

use super::{History, Jigsaw};
use crate::{Game, Rules, Viewer};

/// A guest is shown no more, so that a view costs the same in any crowd.
const MOST_HANDS: usize = 30;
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
    /// Where each guest last held a piece.
    #[serde(skip)]
    last_at: BTreeMap<GuestId, Point>,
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
    /// What one player has set up for themselves is not for the room.
    pub fn new(mut jigsaw: Jigsaw) -> Self {
        let jigsaw = Jigsaw {
            builders: Some(jigsaw.builders.take().unwrap_or_default()),
            viewport: Viewport::default(),
            guide: false,
            hint: None,
            grip: Grip::Snaps,
            fence: None,
            history: History::default(),
            is_unseen: false,
            ..jigsaw
        };
        let (joins, hands, last_at, trail) = Default::default();
        Self { jigsaw, joins, hands, last_at, trail }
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
        self.last_at.insert(guest, place.1);
        Ok(())
    }

    pub fn move_of(&self, guest: GuestId, action: Move) -> TableMove {
        TableMove { guest, action, held: self.held_by_others(guest) }
    }

    /// A refusal changes nothing.
    pub fn lay(&mut self, TableMove { guest, action, held }: &TableMove) -> Result<(), Refusal> {
        let is_known = held.iter().all(|&piece| self.jigsaw.spread.has(piece));
        if !is_known || !self.jigsaw.allows(action) || self.jigsaw.is_over() {
            return Err(Refusal::NoSuchPart);
        }
        let touched = match *action {
            Move::RemoveTray(tray) => self.jigsaw.spread.groups_on(tray).collect(),
            _ => action.pieces(),
        };
        self.check_free(&touched, held)?;
        let (revision, joins) = (self.jigsaw.revision, self.jigsaw.joins.len());
        self.jigsaw.lay_out(action, held)?;
        // Nobody takes back another's move.
        self.jigsaw.history = History::default();
        if self.is_put_down(*guest, action) {
            self.hands.remove(guest);
        }
        if self.jigsaw.revision != revision {
            self.trail.push_back(self.jigsaw.changes.clone());
            self.trail.drain(..self.trail.len().saturating_sub(Sharing::LONGEST_TRAIL));
        }
        if let made @ 1.. = self.jigsaw.joins.len() - joins {
            *self.joins.entry(*guest).or_default() += made as u32;
        }
        Ok(())
    }

    /// Whether a move is the end of what this guest holds.
    pub fn is_put_down(&self, guest: GuestId, action: &Move) -> bool {
        !matches!(action, Move::Try { .. })
            && self.held_by(guest).is_some_and(|held| action.pieces().contains(&held))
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

    /// `name` gives the name that a guest is shown by. Their page has been `told` up to a revision.
    pub fn view(
        &self,
        guest: GuestId,
        viewer: Viewer,
        told: Option<u32>,
        name: impl Fn(GuestId) -> Option<Name>,
    ) -> View {
        let mut others: Vec<_> = self.hands.iter().filter(|hand| *hand.0 != guest).collect();
        if guest != GuestId::HOST && others.len() > MOST_HANDS {
            let own = self.last_at.get(&guest).copied().unwrap_or_default();
            others
                .select_nth_unstable_by_key(MOST_HANDS, |(_, (place, _))| (place.1 - own).reach());
            others.truncate(MOST_HANDS);
        }
        let hand =
            |(&id, &(place, _)): (&GuestId, &(Place, u32))| Some(Hand { name: name(id)?, place });
        let untold = told.map_or(u32::MAX, |told| self.jigsaw.revision.wrapping_sub(told));
        let trail = self.trail.range(self.trail.len().saturating_sub(untold as usize)..);
        let sharing = Some(Sharing {
            trail: trail.cloned().collect(),
            hands: others.into_iter().filter_map(hand).collect(),
        });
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
        let group = |&piece: &PieceId| self.jigsaw.spread.get(piece).group;
        let touched: BTreeSet<_> = pieces.iter().map(group).collect();
        let is_touched = |piece| touched.contains(&group(piece));
        if held.iter().any(is_touched) { Err(Refusal::Held) } else { Ok(()) }
    }
}
