//! Ways from piece to piece, for somebody who has only keys or cannot see the table.

use std::collections::HashSet;

use api::jigsaw::{PieceId, Point, Side};

use crate::Scene;

impl Scene {
    /// Where a piece's neighbours would lie, clockwise from the top of the screen.
    pub fn places_beside(&self, piece: PieceId) -> [Point; 4] {
        let lying = self.spread.get(piece);
        let Point(width, height) = self.layout.cell().turned(lying.turn);
        let (width, height) = (width.abs(), height.abs());
        [Point(0, -height), Point(width, 0), Point(0, height), Point(-width, 0)]
            .map(|step| lying.at + step)
    }

    pub fn sides(&self, piece: PieceId) -> [Side; 4] {
        self.faces[piece.index()].sides_at(self.spread.get(piece).turn)
    }

    /// The next by its number of the pieces that still have a side to join. It wraps.
    pub fn next_open(&self, from: Option<PieceId>, forwards: bool) -> Option<PieceId> {
        let lying = |piece| (self.spread.get(piece).group, self.spread.get(piece).at);
        let taken: HashSet<_> = self.pieces().map(lying).collect();
        let is_open = |&piece: &PieceId| {
            let mut sides = self.sides(piece).into_iter().zip(self.places_beside(piece));
            sides.any(|(side, place)| {
                side != Side::Flat && !taken.contains(&(lying(piece).0, place))
            })
        };
        let from = from.map_or(u16::MAX, |piece| piece.0);
        self.pieces().filter(is_open).min_by_key(|piece| {
            let ahead =
                if forwards { piece.0.wrapping_sub(from) } else { from.wrapping_sub(piece.0) };
            ahead.wrapping_sub(1)
        })
    }

    /// The nearest piece that way, where going sideways counts double.
    pub fn next_towards(&self, from: Point, Point(right, down): Point) -> Option<PieceId> {
        let distance = |piece: PieceId| {
            let Point(x, y) = self.spread.get(piece).at - from;
            let (ahead, aside) = (x * right + y * down, (x * down + y * right).abs());
            (ahead > aside / 2).then_some((ahead + 2 * aside, piece))
        };
        self.pieces().filter_map(distance).min().map(|(_, piece)| piece)
    }
}
