//! Which pieces snap together.

use api::jigsaw::{Change, Layout, PieceId, Point, Spread};

use crate::Pieces;

/// How far off its place a piece may be put, and still snap.
pub fn tolerance(layout: Layout) -> u32 {
    let Point(width, height) = layout.cell();
    (width.min(height) / 4).unsigned_abs()
}

/// The change that joins two pieces, if they are neighbours and face the same way.
pub fn fit(pieces: &Pieces, spread: &Spread, piece: PieceId, to: PieceId) -> Option<Change> {
    let (one, other) = (spread.get(piece), spread.get(to));
    let fits = one.group != other.group
        && (one.turn, one.surface) == (other.turn, other.surface)
        && pieces.neighbours(piece).any(|neighbour| neighbour == to);
    fits.then(|| Change::Join { piece, to, offset: pieces.offset(to, piece) })
}

/// The next join of a group with a neighbour that lies close enough and is `in_play`.
///
/// The smaller of the two moves, so what the player has built stays where it is.
pub fn next_snap(
    pieces: &Pieces,
    spread: &Spread,
    group: PieceId,
    in_play: impl Fn(PieceId) -> bool,
) -> Option<Change> {
    let tolerance = tolerance(pieces.layout());
    let snap = |piece: PieceId, neighbour: PieceId| {
        let (one, other) = (spread.get(piece), spread.get(neighbour));
        let is_close = || {
            let miss = other.at - one.at - pieces.offset(piece, neighbour).turned(one.turn);
            miss.reach() <= tolerance
        };
        (one.group != other.group && is_close() && in_play(neighbour)).then_some(())?;
        if spread.members(piece).len() <= spread.members(neighbour).len() {
            fit(pieces, spread, piece, neighbour)
        } else {
            fit(pieces, spread, neighbour, piece)
        }
    };
    let around = |&piece| pieces.neighbours(piece).find_map(|neighbour| snap(piece, neighbour));
    spread.members(group).iter().find_map(around)
}

/// Whether every group is a true part of the picture.
pub fn holds_together(pieces: &Pieces, spread: &Spread) -> bool {
    let lies_right = |piece: PieceId| {
        let lying = spread.get(piece);
        let leader = spread.get(lying.group);
        (lying.turn, lying.surface) == (leader.turn, leader.surface)
            && lying.at == leader.at + pieces.offset(lying.group, piece).turned(leader.turn)
    };
    spread.ids().len() == pieces.faces().len() && spread.ids().all(lies_right)
}
