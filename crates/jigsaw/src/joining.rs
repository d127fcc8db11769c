//! Which pieces snap together.

use api::{
    Turn,
    jigsaw::{Change, Layout, PieceId, Point, Spread, Surface},
};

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

/// Whether a piece lies upright on the table, at most `slack` from its place in the frame.
pub fn is_in_frame(pieces: &Pieces, spread: &Spread, piece: PieceId, slack: u32) -> bool {
    let lying = spread.get(piece);
    (lying.turn, lying.surface) == (Turn::UPRIGHT, Surface::TABLE)
        && (lying.at - pieces.place_in_frame(piece)).reach() <= slack
}

/// A group's piece and the neighbour that it is to join next: one that is `in_play`, faces the same
/// way and is at most `tolerance` off.
pub fn next_snap(
    pieces: &Pieces,
    spread: &Spread,
    group: PieceId,
    tolerance: u32,
    in_play: impl Fn(PieceId) -> bool,
) -> Option<(PieceId, PieceId)> {
    let snap = |piece: PieceId, neighbour: PieceId| {
        let (one, other) = (spread.get(piece), spread.get(neighbour));
        let is_close = || {
            let miss = other.at - one.at - pieces.offset(piece, neighbour).turned(one.turn);
            miss.reach() <= tolerance
        };
        (one.group != other.group && is_close() && in_play(neighbour)).then_some(())?;
        fit(pieces, spread, piece, neighbour).map(|_| (piece, neighbour))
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
