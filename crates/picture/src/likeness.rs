//! Finds the pieces and turns that a person could not tell apart.

use api::{Cell, Grid, Likeness, LookAlikes, Pair, Region, Turns};
use fast_image_resize::FilterType;
use image::{RgbImage, imageops};

use crate::resize::resize;

/// Patches along the picture's side. Five pixels a patch evens out sensor noise, and keeps a distant bird.
const PATCHES: u32 = 240;
/// No single patch may differ by more than this in any channel: that would be a visible mark.
const MAX_SPOT: u8 = 14;
/// Nor may a channel differ by more than this on average: that would be a visible tint or gradient.
const MAX_MEAN: f32 = 4.5;

pub(crate) fn patches(image: &RgbImage, side: u32) -> RgbImage {
    let all = Region { left: 0.0, top: 0.0, side: image.width().into() };
    resize((image, all), side, FilterType::Box, |_| {})
}

pub(crate) fn find(image: &RgbImage, grid: Grid, turns: Turns) -> Likeness {
    let side = PATCHES / u32::from(grid.side());
    let patches = patches(image, side * u32::from(grid.side()));
    let in_each_turn = |cell| {
        let (row, column) = grid.locate(cell);
        let upright = imageops::crop_imm(
            &patches,
            u32::from(column) * side,
            u32::from(row) * side,
            side,
            side,
        );
        std::iter::successors(Some(upright.to_image()), |tile| Some(imageops::rotate90(tile)))
            .take(if turns == Turns::Any { 4 } else { 1 })
            .collect::<Vec<_>>()
    };
    let tiles: Vec<_> = grid.cells().map(in_each_turn).collect();
    let passing_turns = |piece: Cell, slot: Cell| {
        let turned = tiles[piece.index()].iter().enumerate();
        turned
            .filter(|(_, tile)| alike(tile, &tiles[slot.index()][0]))
            .fold(0, |bits, (turn, _)| bits | 1 << turn)
    };

    // Likeness is not transitive, so a square joins a group only if it is like every member.
    // The likenesses that this leaves out are kept as pairs.
    let mut groups: Vec<Vec<Cell>> = Vec::new();
    for cell in grid.cells() {
        match groups
            .iter_mut()
            .find(|group| group.iter().all(|&member| passing_turns(cell, member) != 0))
        {
            Some(group) => group.push(cell),
            None => groups.push(vec![cell]),
        }
    }
    let are_grouped =
        |a: Cell, b: Cell| groups.iter().any(|group| group.contains(&a) && group.contains(&b));
    let pairs = grid
        .cells()
        .flat_map(|piece| grid.cells().map(move |slot| (piece, slot)))
        .map(|(piece, slot)| Pair { piece, slot, turns: passing_turns(piece, slot) })
        .filter(|pair| pair.turns != 0 && !are_grouped(pair.piece, pair.slot))
        .collect();
    let describe = |cells: Vec<Cell>| {
        let turns = cells
            .iter()
            .map(|&piece| cells.iter().map(|&slot| passing_turns(piece, slot)).collect())
            .collect();
        LookAlikes { cells, turns }
    };
    let ambiguous = |group: &LookAlikes| group.turns != [[1]];
    Likeness { groups: groups.into_iter().map(describe).filter(ambiguous).collect(), pairs }
}

fn alike(a: &RgbImage, b: &RgbImage) -> bool {
    let mut sums = [0_u32; 3];
    for (a, b) in a.as_chunks::<3>().0.iter().zip(b.as_chunks::<3>().0) {
        for channel in 0..3 {
            let difference = a[channel].abs_diff(b[channel]);
            if difference > MAX_SPOT {
                return false;
            }
            sums[channel] += u32::from(difference);
        }
    }
    sums.iter().all(|&sum| sum as f32 <= MAX_MEAN * (a.width() * a.height()) as f32)
}
