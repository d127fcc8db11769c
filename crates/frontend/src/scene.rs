//! The page's copy of the table: what shows, in which order, and what is selected.

use std::cmp::Reverse;

use api::jigsaw::{
    Area, Change, Face, Layout, PieceId, Place, Point, Side, Spread, Surface, Viewport, Whole,
};

/// A move of more would not fit into a room's message.
const MOST_SELECTED_IN_A_ROOM: usize = 500;

pub struct Scene {
    pub layout: Layout,
    pub faces: Vec<Face>,
    pub spread: Spread,
    /// `None` until the pieces have arrived.
    pub revision: Option<u32>,
    pub viewport: Viewport,
    /// The groups that show, the lowest first.
    pub order: Vec<PieceId>,
    /// Of all that shows.
    pub bounds: Area,
    /// The piece that was touched, of each selected group.
    selection: Vec<PieceId>,
    is_shared: bool,
    /// One piece of each group that the frame holds fast.
    locked: Vec<PieceId>,
    /// The pieces that others hold.
    pub taken: Vec<PieceId>,
    /// What has changed since it was painted.
    pub damage: Option<Area>,
}

impl Scene {
    pub fn new(layout: Layout, viewport: Viewport, is_shared: bool) -> Self {
        Self {
            layout,
            faces: Vec::new(),
            spread: Spread::default(),
            revision: None,
            viewport,
            order: Vec::new(),
            bounds: layout.frame(),
            selection: Vec::new(),
            is_shared,
            locked: Vec::new(),
            taken: Vec::new(),
            damage: None,
        }
    }

    pub fn load(&mut self, Whole { revision, faces, spread }: Whole) {
        self.revision = Some(revision);
        self.faces = faces;
        self.replace(spread);
    }

    pub fn replace(&mut self, spread: Spread) {
        self.spread = spread;
        self.look(self.viewport);
    }

    pub fn look(&mut self, viewport: Viewport) {
        self.viewport = viewport;
        self.arrange();
        self.harm(Area::EVERYWHERE);
    }

    pub fn apply(&mut self, changes: impl IntoIterator<Item = Change>) {
        for change in changes {
            let piece = change.piece();
            self.touch(piece);
            self.spread.apply(change);
            self.touch(piece);
        }
        self.arrange();
    }

    /// Each stays on its surface.
    pub fn put(&mut self, places: &[Place]) {
        let put = |&place: &Place| Change::Put(place, self.spread.get(place.0).surface);
        self.apply(places.iter().map(put).collect::<Vec<_>>());
    }

    fn arrange(&mut self) {
        let spread = &self.spread;
        let mut order: Vec<_> = spread.groups().filter(|&group| self.shows(group)).collect();
        // Large groups lie lowest, so no piece is ever lost under one.
        order.sort_by_key(|&group| (Reverse(spread.members(group).len()), spread.get(group).layer));
        let frame = (self.viewport.surface == Surface::TABLE).then(|| self.layout.frame());
        let areas = order.iter().map(|&group| spread.extent(group)).reduce(Area::union);
        let areas = areas.map(|middles| middles.grown(self.layout.radius()));
        self.bounds =
            areas.into_iter().chain(frame).reduce(Area::union).unwrap_or(self.layout.frame());
        self.order = order;

        let mut is_listed = vec![false; self.faces.len()];
        let mut selection = std::mem::take(&mut self.selection);
        selection.retain(|&piece| {
            let listed = &mut is_listed[self.spread.get(piece).group.index()];
            self.shows(piece) && self.can_move(piece) && !std::mem::replace(listed, true)
        });
        self.selection = selection;
    }

    pub fn shows(&self, piece: PieceId) -> bool {
        self.spread.get(piece).surface == self.viewport.surface
            && self.viewport.shows(&self.spread, &self.faces, piece)
    }

    /// The lowest first.
    pub fn pieces(&self) -> impl DoubleEndedIterator<Item = PieceId> {
        self.order.iter().flat_map(|&group| self.spread.members(group)).copied()
    }

    /// All that a group paints on, with its shadow.
    pub fn area(&self, piece: PieceId) -> Area {
        self.spread.extent(piece).grown(Layout::UNIT * 9 / 8)
    }

    pub fn touch(&mut self, piece: PieceId) {
        self.harm(self.area(piece));
    }

    fn harm(&mut self, area: Area) {
        self.damage = Some(self.damage.map_or(area, |damage| damage.union(area)));
    }

    /// The topmost piece there. Failing that, the nearest within `slack` of its body.
    pub fn piece_at(&self, point: Point, slack: i32) -> Option<PieceId> {
        let near = Area::around(point, self.layout.radius() + slack);
        let around: Vec<_> =
            self.pieces().rev().filter(|&piece| near.contains(self.spread.get(piece).at)).collect();
        let distance = |piece: &PieceId| (self.spread.get(*piece).at - point).reach();
        let nearest = around.iter().copied().min_by_key(distance);
        let nearest = nearest.filter(|piece| distance(piece) as i32 <= Layout::UNIT / 2 + slack);
        around.iter().copied().find(|&piece| self.covers(piece, point)).or(nearest)
    }

    /// Near enough: a rectangle, with a square for each tab and socket.
    fn covers(&self, piece: PieceId, point: Point) -> bool {
        let lying = self.spread.get(piece);
        let Point(x, y) = (point - lying.at).turned((4 - lying.turn.quarters()).into());
        let Point(width, height) = self.layout.cell();
        let knob = width.min(height) / 4;
        let sides =
            [(-y - height / 2, x), (x - width / 2, y), (y - height / 2, x), (-x - width / 2, y)];
        sides.into_iter().zip(self.faces[piece.index()].sides).all(|((beyond, along), side)| {
            match side {
                Side::Tab if along.abs() < knob * 2 / 3 => beyond <= knob,
                Side::Socket if along.abs() < knob / 2 => beyond <= -knob,
                _ => beyond <= 0,
            }
        })
    }

    pub fn selection(&self) -> &[PieceId] {
        &self.selection
    }

    pub fn is_selected(&self, piece: PieceId) -> bool {
        self.selection.iter().any(|&selected| self.spread.are_joined(selected, piece))
    }

    pub fn is_taken(&self, piece: PieceId) -> bool {
        self.taken.iter().any(|&taken| self.spread.are_joined(taken, piece))
    }

    pub fn lock(&mut self, locked: Vec<PieceId>) {
        self.locked = locked;
        self.arrange();
    }

    pub fn can_move(&self, piece: PieceId) -> bool {
        !self.locked.iter().chain(&self.taken).any(|&fast| self.spread.are_joined(fast, piece))
    }

    /// The loose ones on the table that are not yet within the frame.
    pub fn edge_pieces(&self) -> Vec<PieceId> {
        let is_wanted = |&piece: &PieceId| {
            self.faces[piece.index()].flat_sides() > 0
                && self.spread.is_loose(piece)
                && self.can_move(piece)
                && !self.layout.frame().contains(self.spread.get(piece).at)
        };
        self.spread.groups_on(Surface::TABLE).filter(is_wanted).collect()
    }

    pub fn select(&mut self, mut pieces: Vec<PieceId>) {
        if self.is_shared {
            pieces.truncate(MOST_SELECTED_IN_A_ROOM);
        }
        let before = std::mem::replace(&mut self.selection, pieces);
        for piece in before.into_iter().chain(self.selection.clone()) {
            self.touch(piece);
        }
        self.arrange();
    }

    pub fn toggle(&mut self, piece: PieceId) {
        let mut selection = self.selection.clone();
        selection.retain(|&selected| !self.spread.are_joined(selected, piece));
        if selection.len() == self.selection.len() {
            selection.push(piece);
        }
        self.select(selection);
    }

    /// Adds the groups that lie wholly inside.
    pub fn select_within(&mut self, area: Area) {
        let is_inside = |group: &&PieceId| area.union(self.spread.extent(**group)) == area;
        self.select(
            self.selection.iter().chain(self.order.iter().filter(is_inside)).copied().collect(),
        );
    }

    /// Where these would lie after a move.
    pub fn moved(&self, pieces: &[PieceId], by: Point) -> Vec<Place> {
        let moved = |Place(piece, at, turn)| Place(piece, at + by, turn);
        pieces.iter().map(|&piece| moved(self.spread.place(piece))).collect()
    }

    pub fn turned(&self, pieces: &[PieceId], clockwise: bool) -> Vec<Place> {
        let turned = |Place(piece, at, turn)| Place(piece, at, turn.turned(clockwise));
        pieces.iter().map(|&piece| turned(self.spread.place(piece))).collect()
    }

    /// How many pieces lie on each surface.
    pub fn counts(&self) -> [usize; 10] {
        let mut counts = [0; 10];
        for piece in self.spread.ids() {
            counts[usize::from(self.spread.get(piece).surface.0)] += 1;
        }
        counts
    }
}
