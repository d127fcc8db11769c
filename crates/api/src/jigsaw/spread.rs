//! How the pieces lie. The backend and the page each hold one, and apply the same changes to it.

use serde::{Deserialize, Serialize};

use super::{Area, PieceId, Point, Surface};
use crate::Turn;

/// Where a piece's middle is to lie.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place(pub PieceId, pub Point, pub Turn);

/// Each moves a piece with all that are joined to it. Neither depends on where they lay before, so
/// a page may put a piece down before the backend has answered.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Put(Place, Surface),
    /// `offset` leads from `to` to `piece` when both are upright.
    Join {
        piece: PieceId,
        to: PieceId,
        offset: Point,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lying {
    pub at: Point,
    pub turn: Turn,
    pub surface: Surface,
    /// One piece that stands for all that are joined.
    pub group: PieceId,
    /// What was put down later has a higher one.
    pub layer: u32,
}

/// A [`Lying`] without its field names, as there are thousands.
type Row = (Point, Turn, Surface, PieceId, u32);

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Row>", into = "Vec<Row>")]
pub struct Spread {
    pieces: Vec<Lying>,
    /// In rising order, under the piece that stands for them.
    members: Vec<Vec<PieceId>>,
    top_layer: u32,
}

impl Change {
    /// The one that it moves.
    pub fn piece(self) -> PieceId {
        let (Self::Put(Place(piece, ..), _) | Self::Join { piece, .. }) = self;
        piece
    }
}

impl Spread {
    /// Loose pieces on the table.
    pub fn loose(places: impl IntoIterator<Item = (Point, Turn)>) -> Self {
        let lying = |(id, (at, turn))| Lying {
            at,
            turn,
            surface: Surface::TABLE,
            group: PieceId(id),
            layer: 0,
        };
        let pieces: Vec<_> = (0..).zip(places).map(lying).collect();
        let members = pieces.iter().map(|lying| vec![lying.group]).collect();
        Self { pieces, members, top_layer: 0 }
    }

    pub fn ids(&self) -> impl ExactSizeIterator<Item = PieceId> + use<> {
        (0..self.pieces.len() as u16).map(PieceId)
    }

    pub fn has(&self, piece: PieceId) -> bool {
        piece.index() < self.pieces.len()
    }

    pub fn get(&self, piece: PieceId) -> Lying {
        self.pieces[piece.index()]
    }

    pub fn place(&self, piece: PieceId) -> Place {
        Place(piece, self.get(piece).at, self.get(piece).turn)
    }

    /// The piece itself, and all that are joined to it.
    pub fn members(&self, piece: PieceId) -> &[PieceId] {
        &self.members[self.get(piece).group.index()]
    }

    pub fn is_loose(&self, piece: PieceId) -> bool {
        self.members(piece).len() == 1
    }

    pub fn are_joined(&self, one: PieceId, other: PieceId) -> bool {
        self.get(one).group == self.get(other).group
    }

    /// One piece of each group. A loose piece is a group of one.
    pub fn groups(&self) -> impl Iterator<Item = PieceId> {
        self.ids().filter(|&piece| self.get(piece).group == piece)
    }

    pub fn groups_on(&self, surface: Surface) -> impl Iterator<Item = PieceId> {
        self.groups().filter(move |&group| self.get(group).surface == surface)
    }

    /// What holds the middles of a group's pieces.
    pub fn extent(&self, piece: PieceId) -> Area {
        let middle = |piece: PieceId| Area::around(self.get(piece).at, 0);
        self.members(piece).iter().fold(middle(piece), |area, &member| area.union(middle(member)))
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Put(place, surface) => self.put(place, surface),
            Change::Join { piece, to, .. } if self.are_joined(piece, to) => {}
            Change::Join { piece, to, offset } => {
                let Lying { at, turn, surface, group, .. } = self.get(to);
                self.put(Place(piece, at + offset.turned(turn), turn), surface);
                let joining = self.get(piece).group;
                let joining = std::mem::take(&mut self.members[joining.index()]);
                for member in &joining {
                    self.pieces[member.index()].group = group;
                }
                self.members[group.index()].extend(joining);
                self.members[group.index()].sort();
            }
        }
    }

    /// Makes a group of its own of these, which are joined and in rising order. Nothing moves.
    pub fn part(&mut self, leaving: &[PieceId]) {
        let Some(&first) = leaving.first() else { return };
        let group = self.get(first).group;
        let all = std::mem::take(&mut self.members[group.index()]);
        let (gone, staying): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|piece| leaving.binary_search(piece).is_ok());
        for part in [gone, staying] {
            let Some(&leader) = part.first() else { continue };
            part.iter().for_each(|member| self.pieces[member.index()].group = leader);
            self.members[leader.index()] = part;
        }
    }

    fn put(&mut self, Place(piece, at, turn): Place, surface: Surface) {
        let before = self.get(piece);
        let by = Turn::from(4 + turn.quarters() - before.turn.quarters());
        self.top_layer = self.top_layer.saturating_add(1);
        for member in &self.members[before.group.index()] {
            let lying = &mut self.pieces[member.index()];
            let at = at + (lying.at - before.at).turned(by);
            *lying = Lying { at, turn, surface, group: lying.group, layer: self.top_layer };
        }
    }
}

impl From<Spread> for Vec<Row> {
    fn from(spread: Spread) -> Self {
        let row = |Lying { at, turn, surface, group, layer }| (at, turn, surface, group, layer);
        spread.pieces.into_iter().map(row).collect()
    }
}

impl TryFrom<Vec<Row>> for Spread {
    type Error = &'static str;

    fn try_from(rows: Vec<Row>) -> Result<Self, Self::Error> {
        let lying = |(at, turn, surface, group, layer)| Lying { at, turn, surface, group, layer };
        let pieces: Vec<_> = rows.into_iter().map(lying).collect();
        let is_possible = |piece: &Lying| {
            let leader = pieces.get(piece.group.index());
            leader.is_some_and(|leader| leader.group == piece.group)
                && piece.at.reach() <= 2 * Point::FAR
        };
        if pieces.len() >= u16::MAX.into() || !pieces.iter().all(is_possible) {
            return Err("pieces cannot lie like that");
        }
        let mut members = vec![Vec::new(); pieces.len()];
        for (id, piece) in (0..).zip(&pieces) {
            members[piece.group.index()].push(PieceId(id));
        }
        let top_layer = pieces.iter().map(|piece| piece.layer).max().unwrap_or(0);
        Ok(Self { pieces, members, top_layer })
    }
}
