//! Jigsaw: neighbours snap anywhere, and it is done when all pieces are one.

mod shared;

use std::collections::BTreeSet;

use ::jigsaw::{Pieces, arranging, joining};
use api::{
    Board, Daily, GameKind, Name, Order, PictureId, Refusal, Summary, Table, Turn, Worded,
    jigsaw::{
        Area, Change, Cloth, Layout, Move, Outlook, PieceId, Place, Point, Spread, Story, Surface,
        View, Whole,
    },
    message,
    room::Standing,
};
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
pub use shared::{Laying, SharedTable};

use crate::{Context, Deal, Rules};

/// A view with more changes than this would be a large reply, so the page asks for the table.
const MOST_CHANGES: usize = 5;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Jigsaw {
    picture: PictureId,
    pieces: Pieces,
    turning: bool,
    /// `None` for a daily puzzle that is not ranked.
    #[serde(with = "api::stored_board")]
    board: Option<Board>,
    daily: Option<Daily>,
    spread: Spread,
    trays: Vec<(Surface, Name)>,
    outlook: Outlook,
    guide: bool,
    hint: Option<(PieceId, PieceId)>,
    /// Each piece that was joined, and where its neighbour lay then.
    joins: Vec<(PieceId, Place)>,
    revision: u32,
    #[serde(skip)]
    changes: Vec<Change>,
    /// Of one that a room has shared: who has joined how many.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    builders: Option<Vec<(Name, u32)>>,
}

/// `identity` names the picture.
pub fn board(identity: &str, layout: Layout, turning: bool) -> Board {
    let key = format!("{identity}/{}{}", layout.count(), if turning { "-turning" } else { "" });
    Board::new(GameKind::Jigsaw, &key, "", Order::LowestTime).titled()
}

/// There are too many to list before they are played.
pub(crate) fn boards() -> Vec<Board> {
    Vec::new()
}

impl Jigsaw {
    pub fn new(picture: PictureId, pieces: Pieces, turning: bool, board: Board) -> Self {
        Self {
            picture,
            spread: arranging::deal(pieces.layout(), turning),
            pieces,
            turning,
            board: Some(board),
            daily: None,
            trays: Vec::new(),
            outlook: Outlook::default(),
            guide: false,
            hint: None,
            joins: Vec::new(),
            revision: 0,
            changes: Vec::new(),
            builders: None,
        }
    }

    pub fn into_daily(self, board: Option<Board>) -> Self {
        Self { daily: Some(Daily::on(board.as_ref())), board, ..self }
    }

    pub(crate) fn again(&self) -> Self {
        let board = board("", self.pieces.layout(), self.turning);
        let fresh = Self::new(self.picture.clone(), self.pieces.clone(), self.turning, board);
        Self { board: None, ..fresh }.on_cloth(self.outlook.cloth)
    }

    pub(crate) fn deal(&self) -> Deal {
        Deal::Jigsaw { pieces: self.pieces.clone(), turning: self.turning }
    }

    pub(crate) fn daily(&self) -> Option<Daily> {
        self.daily
    }

    pub fn on_cloth(self, cloth: Cloth) -> Self {
        Self { outlook: Outlook { cloth, ..self.outlook }, ..self }
    }

    pub fn pieces(&self) -> &Pieces {
        &self.pieces
    }

    pub fn is_turning(&self) -> bool {
        self.turning
    }

    pub fn was_shared(&self) -> bool {
        self.builders.is_some()
    }

    pub fn whole(&self) -> Whole {
        let (faces, spread) = (self.pieces.faces().to_vec(), self.spread.clone());
        Whole { revision: self.revision, faces, spread }
    }

    /// What was joined in a tray is shown on the table.
    pub fn story(&self) -> Story {
        let told = |&(piece, place @ Place(to, ..)): &(PieceId, Place)| {
            let offset = self.pieces.offset(to, piece);
            [Change::Put(place, Surface::TABLE), Change::Join { piece, to, offset }]
        };
        let dealt = arranging::deal(self.pieces.layout(), self.turning);
        Story { dealt, changes: self.joins.iter().flat_map(told).collect() }
    }

    pub(crate) fn summary(&self) -> Summary {
        let count = self.pieces.faces().len();
        let title =
            self.daily.map_or(message!(jigsaw_pieces, count = count), |daily| daily.message());
        let progress = message!(jigsaw_joins_left, count = self.joins_left());
        Summary::new(title, progress, self.joins.len(), count - 1)
    }

    fn joins_left(&self) -> usize {
        self.pieces.faces().len().saturating_sub(1 + self.joins.len())
    }

    fn has_surface(&self, surface: Surface) -> bool {
        surface == Surface::TABLE || self.trays.iter().any(|(tray, _)| *tray == surface)
    }

    fn can_lie(&self, &Place(piece, at, turn): &Place) -> bool {
        self.spread.has(piece)
            && at.reach() <= Point::FAR
            && (self.turning || turn == Turn::UPRIGHT)
    }

    fn can_look(&self, outlook: Outlook) -> bool {
        let is_near = |(centre, span): (Point, u32)| centre.reach().max(span) <= Point::FAR;
        self.has_surface(outlook.surface) && outlook.camera.is_none_or(is_near)
    }

    fn are_of_different_groups(&self, mut pieces: impl Iterator<Item = PieceId>) -> bool {
        let mut seen = BTreeSet::new();
        pieces.all(|piece| self.spread.has(piece) && seen.insert(self.spread.get(piece).group))
    }

    fn allows(&self, action: &Move) -> bool {
        match action {
            Move::Put(places) => {
                places.iter().all(|place| self.can_lie(place))
                    && self.are_of_different_groups(places.iter().map(|place| place.0))
            }
            Move::Try { piece, against } => self.spread.has(*piece) && self.spread.has(*against),
            Move::Send { pieces, to, near } => {
                self.has_surface(*to)
                    && near.reach() <= Point::FAR / 2
                    && self.are_of_different_groups(pieces.iter().copied())
            }
            Move::NameTray { tray, .. } => Surface::trays().any(|known| known == *tray),
            Move::RemoveTray(tray) => *tray != Surface::TABLE && self.has_surface(*tray),
            Move::Look(outlook) => self.can_look(*outlook),
            Move::Guide(_) => true,
            Move::Sort(surface, _) => self.has_surface(*surface),
            Move::Hint(piece) => piece.is_none_or(|piece| self.spread.has(piece)),
        }
    }

    fn change(&mut self, change: Change) {
        if let Change::Join { piece, to, .. } = change {
            self.joins.push((piece, self.spread.place(to)));
        }
        self.spread.apply(change);
        self.changes.push(change);
    }

    fn begin_revision(&mut self) {
        self.revision = self.revision.wrapping_add(1);
        self.changes.clear();
        self.hint = None;
    }

    fn lay(&mut self, places: Vec<Place>, surface: Surface) {
        self.begin_revision();
        for place in places {
            self.change(Change::Put(place, surface));
        }
    }

    /// Nothing snaps to the `held` pieces, which other players have in their hands.
    fn put(&mut self, places: &[Place], held: &[PieceId]) {
        self.begin_revision();
        for &place in places {
            self.change(Change::Put(place, self.spread.get(place.0).surface));
        }
        if let [Place(piece, ..)] = places {
            self.snap(*piece, held);
        }
    }

    fn try_against(&mut self, piece: PieceId, against: PieceId, held: &[PieceId]) {
        if let Some(join) = joining::fit(&self.pieces, &self.spread, piece, against) {
            self.begin_revision();
            self.change(join);
            self.snap(piece, held);
        }
    }

    fn snap(&mut self, group: PieceId, held: &[PieceId]) {
        while let Some(join) = joining::next_snap(&self.pieces, &self.spread, group, |piece| {
            self.outlook.shows(&self.spread, self.pieces.faces(), piece)
                && !held.iter().any(|&held| self.spread.are_joined(held, piece))
        }) {
            self.change(join);
        }
    }

    fn send(&mut self, pieces: &[PieceId], to: Surface, near: Point) {
        self.lay(arranging::gather(self.pieces.layout(), &self.spread, pieces, (to, near)), to);
    }

    fn remove_tray(&mut self, tray: Surface) {
        let pieces: Vec<_> = self.spread.groups_on(tray).collect();
        self.send(&pieces, Surface::TABLE, self.pieces.layout().frame().centre());
        self.trays.retain(|(known, _)| *known != tray);
        if self.outlook.surface == tray {
            self.outlook = Outlook { surface: Surface::TABLE, camera: None, ..self.outlook };
        }
    }

    /// Lays a neighbour close by and the right way round. Joining it is left to the player.
    fn hint(&mut self, asked: Option<PieceId>, context: &mut Context) -> Option<()> {
        let Self { spread, pieces, .. } = &*self;
        let largest = || spread.groups().max_by_key(|&group| spread.members(group).len());
        let open_sides = |&piece: &PieceId| {
            let apart =
                pieces.neighbours(piece).filter(move |&other| !spread.are_joined(piece, other));
            apart.map(move |other| (other, piece))
        };
        let pairs: Vec<_> =
            spread.members(asked.or_else(largest)?).iter().flat_map(open_sides).collect();
        let &(one, other) = pairs.choose(context.rng)?;
        // What the player has built stays where it is.
        let is_larger = spread.members(one).len() > spread.members(other).len();
        let (fetched, target) = if is_larger { (other, one) } else { (one, other) };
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
        free.into_iter().for_each(|place| self.change(Change::Put(place, lying.surface)));
        self.hint = Some((fetched, target));
        Some(())
    }
}

impl Rules for Jigsaw {
    fn play(&mut self, action: api::Move, context: &mut Context) -> Result<(), Refusal> {
        let api::Move::Jigsaw(action) = action else { return Err(Refusal::NotNow) };
        if !self.allows(&action) {
            return Err(Refusal::NotNow);
        }
        context.aided |= matches!(action, Move::Guide(true) | Move::Sort(..) | Move::Hint(_));
        match action {
            Move::Put(places) => self.put(&places, &[]),
            Move::Try { piece, against } => self.try_against(piece, against, &[]),
            Move::Send { pieces, to, near } => self.send(&pieces, to, near),
            Move::NameTray { tray, name } => {
                self.trays.retain(|(known, _)| *known != tray);
                self.trays.push((tray, name));
                self.trays.sort_by_key(|(tray, _)| tray.0);
            }
            Move::RemoveTray(tray) => self.remove_tray(tray),
            Move::Look(outlook) => self.outlook = outlook,
            Move::Guide(shown) => self.guide = shown,
            Move::Sort(surface, by) => {
                self.lay(arranging::sort(&self.pieces, &self.spread, surface, by), surface);
            }
            Move::Hint(piece) => self.hint(piece, context).ok_or(Refusal::Over)?,
        }
        if let Some(board) = self.board.clone().filter(|_| self.is_over()) {
            context.score_time(board);
        }
        Ok(())
    }

    fn view(&self, _elapsed_ms: u64) -> Table {
        let is_small = (1..=MOST_CHANGES).contains(&self.changes.len());
        Table::Jigsaw(View {
            picture: self.picture.clone(),
            layout: self.pieces.layout(),
            turning: self.turning,
            daily: self.daily,
            joins_left: self.joins_left() as u32,
            trays: self.trays.clone(),
            outlook: self.outlook,
            guide: self.guide,
            hint: self.hint,
            revision: self.revision,
            changes: is_small.then(|| self.changes.clone()),
            sharing: None,
            builders: Standing::of(
                self.builders.iter().flatten().filter(|_| self.is_over()).cloned(),
            ),
        })
    }

    fn is_over(&self) -> bool {
        self.joins_left() == 0
    }

    fn is_sound(&self) -> bool {
        let spread = &self.spread;
        let was_joined = |&(piece, Place(to, at, _)): &(PieceId, Place)| {
            spread.has(piece) && spread.has(to) && at.reach() <= 2 * Point::FAR
        };
        self.pieces.is_sound()
            && joining::holds_together(&self.pieces, spread)
            && spread.groups().count() + self.joins.len() == spread.ids().len()
            && spread.ids().all(|piece| self.has_surface(spread.get(piece).surface))
            && spread.ids().all(|piece| self.turning || spread.get(piece).turn == Turn::UPRIGHT)
            && self.joins.iter().all(was_joined)
            && self.hint.is_none_or(|(fetched, target)| spread.has(fetched) && spread.has(target))
            && self.can_look(self.outlook)
    }

    fn expire(&mut self) {
        if self.board.take().is_some() {
            self.daily = Some(Daily::Late);
        }
    }

    fn board(&self) -> Option<&Board> {
        self.board.as_ref()
    }

    fn picture(&self) -> Option<&PictureId> {
        Some(&self.picture)
    }
}
