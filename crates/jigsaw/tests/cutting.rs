#![cfg(test)]

use std::collections::HashSet;

use api::jigsaw::{Area, Atlas, Layout, PIECES, PRESETS, PieceId, Point, Side};
use custom_puzzle_jigsaw::{Bevel, Cut, Pieces};
use image::{Pixel, Rgb, RgbImage};
use proptest::prelude::*;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

fn pieces(layout: Layout, seed: u64) -> Pieces {
    let swatches = RgbImage::new(layout.columns, layout.rows);
    Pieces::new(layout, &swatches, &mut ChaCha8Rng::seed_from_u64(seed))
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn the_pieces_tile_the_picture(seed: u64, count in 6..150_u32, size in (60..400_u32, 60..400_u32)) {
        let picture = RgbImage::from_fn(size.0, size.1, |x, y| Rgb([x as u8, y as u8, 7]));
        let cut = Cut::new(Layout::near(count, size), &mut ChaCha8Rng::seed_from_u64(seed));
        let mut owners = vec![0; (size.0 * size.1) as usize];
        for cell in cut.cells() {
            let (Point(left, top), piece) = cut.flat_piece(&picture, cell);
            for (x, y, pixel) in piece.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0) {
                let (x, y) = (x + left as u32, y + top as u32);
                assert_eq!(*pixel, picture.get_pixel(x, y).to_rgba());
                owners[(y * size.0 + x) as usize] += 1;
            }
        }
        prop_assert!(owners.iter().all(|&count| count == 1));
    }

    #[test]
    fn each_piece_keeps_within_the_reach_of_its_sides_and_has_the_tabs_it_says(seed: u64, stretch in 100..140_u32) {
        let layout = Layout { columns: 4, rows: 4, size: (4 * stretch, 400) };
        let cut = Cut::new(layout, &mut ChaCha8Rng::seed_from_u64(seed));
        let picture = RgbImage::new(layout.size.0, layout.size.1);
        for cell in cut.cells() {
            let (corner, piece) = cut.flat_piece(&picture, cell);
            let Point(column, row) = cut.locate(cell);
            let before = Point(column * stretch as i32, row * 100) - corner;
            let after = Point(piece.width() as i32, piece.height() as i32) - before - Point(stretch as i32, 100);
            for (side, out) in cut.sides(cell).into_iter().zip([before.1, after.0, after.1, before.0]) {
                prop_assert!(out <= side.reach(100), "{side:?} stands out by {out}");
                prop_assert_eq!(side == Side::Tab, out > 15);
            }
        }
    }

    #[test]
    fn a_layout_is_near_the_wish_and_within_the_limits(count in PIECES, size in (600..6000_u32, 600..6000_u32)) {
        let layout = Layout::near(count, size);
        prop_assert!(layout.is_sound());
        prop_assert!(layout.count().abs_diff(count) <= (count / 8).max(4));
        let Point(width, height) = layout.cell();
        prop_assert!(width.min(height) >= Layout::UNIT / 2);
    }

    #[test]
    fn sprites_lie_apart_and_on_their_sheets(seed: u64, count in 6..200_u32, size in (1..6000_u32, 1..6000_u32)) {
        let pieces = pieces(Layout::near(count, size), seed);
        for detail in Atlas::details(pieces.layout()) {
            let atlas = Atlas::new(pieces.layout(), pieces.faces(), detail);
            let areas: Vec<_> = atlas.sprites.iter().map(|sprite| (sprite.sheet, Area(sprite.corner, sprite.corner + sprite.size))).collect();
            for (index, (sheet, area)) in areas.iter().enumerate() {
                prop_assert!(Area(Point(0, 0), atlas.sheets[*sheet]).contains(area.1));
                prop_assert!(areas[..index].iter().all(|other| other.0 != *sheet || other.1.overlap(*area).is_none()));
            }
            prop_assert!(atlas.sheets.iter().all(|size| (1..=2048).contains(&size.reach())));
        }
    }
}

#[test]
fn the_presets_come_within_a_tenth_on_ordinary_photos() {
    for size in [(4000, 3000), (3000, 4000), (6000, 4000), (1920, 1080), (4000, 4000)] {
        for preset in PRESETS {
            let count = Layout::near(preset, size).count();
            assert!(count.abs_diff(preset) <= preset / 10, "{preset} gave {count} at {size:?}");
        }
    }
}

#[test]
fn no_two_of_two_thousand_pieces_have_the_same_shape() {
    let picture = RgbImage::new(1500, 1200);
    let cut = Cut::new(Layout::near(2000, (1500, 1200)), &mut ChaCha8Rng::seed_from_u64(1));
    let shapes: HashSet<_> = cut.cells().map(|cell| cut.flat_piece(&picture, cell).1).collect();
    assert_eq!(shapes.len(), 2000);
}

#[test]
fn joined_sprites_leave_no_pixel_uncovered_and_are_flat_inside_their_rim() {
    let pieces = pieces(Layout::near(12, (400, 300)), 1);
    let colour = Rgb([90, 140, 200]);
    for detail in [16, 64, 256] {
        let atlas = Atlas::new(pieces.layout(), pieces.faces(), detail);
        let (width, height) = pieces.picture_size(&atlas);
        let sheet = pieces.sheet(
            &RgbImage::from_pixel(width, height, colour),
            &atlas,
            0,
            Bevel::LitFromAbove,
        );
        let mut opaque = HashSet::new();
        for (id, sprite) in (0..).zip(&atlas.sprites) {
            let Point(column, row) = pieces.cut().locate(pieces.home(PieceId(id)));
            let corner = Point(column * atlas.cell.0, row * atlas.cell.1) - sprite.inset;
            let on_sheet =
                |Point(x, y)| ((sprite.corner.0 + x) as u32, (sprite.corner.1 + y) as u32);
            let pixels =
                (0..sprite.size.1).flat_map(|y| (0..sprite.size.0).map(move |x| Point(x, y)));
            opaque.extend(
                pixels
                    .filter(|&pixel| sheet.mask[on_sheet(pixel)][1] == 255)
                    .map(|pixel| corner + pixel),
            );
            let middle = sprite.inset + Area(Point(0, 0), atlas.cell).centre();
            assert_eq!(sheet.colours[on_sheet(middle)], colour);
        }
        let mut picture =
            (0..height as i32).flat_map(|y| (0..width as i32).map(move |x| Point(x, y)));
        assert!(picture.all(|pixel| opaque.contains(&pixel)), "at {detail}");
        assert!(sheet.colours.pixels().any(|pixel| pixel[0] > colour[0]), "no light on the rim");
    }
}
