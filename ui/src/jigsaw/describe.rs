//! A piece in words, for somebody who cannot see it.

use api::{Message, Worded, jigsaw::PieceId, message};
use frontend::Scene;

use crate::words::word;

pub fn describe(scene: &Scene, piece: PieceId) -> String {
    let members = scene.spread.members(piece);
    let (sides, beside) = (scene.sides(piece), scene.places_beside(piece));
    let [top, right, bottom, left]: [Message; 4] = std::array::from_fn(|side| {
        let is_joined = members.iter().any(|&other| scene.spread.get(other).at == beside[side]);
        if is_joined { message!(jigsaw_side_joined) } else { sides[side].message() }
    });
    let described = message!(
        jigsaw_piece,
        number = piece.0 + 1,
        colour = scene.faces[piece.index()].hue.message(),
        top = top,
        right = right,
        bottom = bottom,
        left = left
    );
    match members.len() {
        1 => word(&described),
        count => word(&message!(jigsaw_piece_joined, piece = described, count = count)),
    }
}
