//! The whole photo, and squares that are cut from it.

use std::fs;

use api::{Frame, Region, Turn};
use custom_puzzle_picture::{Square, Whole, encode, overview};
use image::{DynamicImage, imageops};
use proptest::prelude::*;

use crate::{difference, scene};

fn has_metadata(jpeg: &[u8]) -> bool {
    let start_of_scan = jpeg.windows(2).position(|pair| pair == [0xff, 0xda]).unwrap();
    jpeg[..start_of_scan].windows(2).any(|pair| matches!(pair, [0xff, 0xe1..=0xef | 0xfe]))
}

#[test]
fn a_whole_keeps_its_shape_within_6000_pixels() {
    for (size, kept) in
        [((13_000, 1300), (6000, 600)), ((750, 7500), (600, 6000)), ((90, 7), (90, 7))]
    {
        let photo = scene(size.0, size.1);
        let whole = Whole::from_any(&encode(&photo)).unwrap();
        assert_eq!((whole.width, whole.height), kept);
        let small = image::load_from_memory(&overview(&whole.jpeg).unwrap()).unwrap().into_rgb8();
        assert_eq!(small.width().max(small.height()), kept.0.max(kept.1).min(1200));
        let kept = image::load_from_memory(&whole.jpeg).unwrap().into_rgb8();
        assert!(size.1 < 24 || difference(&kept, &photo) < 3.0);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_whole_of_a_real_photo_is_upright_and_has_no_metadata_with_shared_files() {
    let folder = testbed::real_files("photos").unwrap();
    for path in testbed::files_in(&folder) {
        let bytes = fs::read(&path).unwrap();
        let Ok(square) = Square::from_jpeg(&bytes) else { continue };
        let whole = Whole::from_any(&bytes).unwrap();
        let difference =
            difference(Square::from_jpeg(&whole.jpeg).unwrap().image(), square.image());
        assert!(difference < 1.5, "{path:?}: {difference}");
        assert!(!has_metadata(&whole.jpeg), "{path:?}: {difference}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(12))]

    #[test]
    fn a_frame_gives_what_it_shows(
        (width, height) in prop::sample::select(vec![(1900, 1300), (700, 1100)]),
        turn in 0..4_u8,
        zoom_percent in prop_oneof![Just(100), 100..=Frame::MAX_ZOOM],
        [across, down] in prop::array::uniform2(prop_oneof![Just(Frame::FAR), 0..Frame::FAR]),
    ) {
        let photo = scene(width, height);
        let frame = Frame { turn: Turn::from(turn), zoom_percent, across, down };
        let square = Square::framed(&encode(&photo), frame).unwrap();
        let turned = (0..turn).fold(DynamicImage::from(photo), |photo, _| photo.rotate90());
        let Region { left, top, side } = frame.on_turned((width.into(), height.into()));
        let [left, top, side] = [left, top, side].map(|length| length.round() as u32);
        let shown = imageops::crop_imm(&turned.to_rgb8(), left, top, side, side).to_image();
        prop_assert!(difference(square.image(), &shown) < 3.0);
        prop_assert!(side == 600 || square.is_soft() == (side < 600));
    }
}
