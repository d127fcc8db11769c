//! Pictures that are not plain JPGs. The files beside these tests are four coloured quarters, or a
//! gradient with a yellow corner (`tile`), encoded by libheif, libjxl and ImageMagick.

use std::{fs, io::Cursor};

use api::{Format, PhotoError};
use custom_puzzle_picture::{Square, Whole, encode};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use proptest::prelude::*;

use crate::{difference, scene, with_segment};

const FORMATS: [(ImageFormat, Format); 5] = [
    (ImageFormat::Png, Format::Png),
    (ImageFormat::WebP, Format::WebP),
    (ImageFormat::Tiff, Format::Tiff),
    (ImageFormat::Bmp, Format::Bmp),
    (ImageFormat::Gif, Format::Gif),
];

fn saved(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// A little-endian TIFF header, and tables of (tag, value). Each table takes 64 bytes, from 8 on.
fn tiff(tables: &[&[(u16, u32)]]) -> Vec<u8> {
    let mut bytes = b"II*\0\x08\0\0\0".to_vec();
    for table in tables {
        let end = bytes.len() + 64;
        bytes.extend((table.len() as u16).to_le_bytes());
        for (tag, value) in *table {
            bytes.extend(
                [&tag.to_le_bytes()[..], b"\x04\0\x01\0\0\0", &value.to_le_bytes()].concat(),
            );
        }
        bytes.resize(end, 0);
    }
    bytes
}

#[test]
#[ignore = "needs ../shared"]
fn brought_pictures_give_their_stated_results_with_shared_files() {
    let folder = testbed::real_files("brought/pictures").unwrap();
    let stated: serde_json::Map<_, _> =
        serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    for (name, entry) in
        stated.iter().filter(|(name, _)| cfg!(feature = "heic") || !name.ends_with("heic"))
    {
        let bytes = fs::read(folder.join(name)).unwrap();
        let expected = image::open(folder.join(entry["expect"].as_str().unwrap())).unwrap();
        let whole = Whole::from_any(&bytes).unwrap();
        for square in [Square::from_any(&bytes), Square::from_jpeg(&whole.jpeg)] {
            let difference = difference(square.unwrap().image(), &expected.to_rgb8());
            println!("{name}: {difference:.2}");
            assert!(difference <= 1.5, "{name} is off by {difference}");
        }
    }
}

#[test]
fn each_format_is_named_and_converted_unless_it_is_cut_short() {
    let expected = Square::from_jpeg(&encode(&scene(90, 60))).unwrap();
    for (encoding, format) in FORMATS {
        let file = saved(scene(90, 60), encoding);
        assert_eq!(Square::from_jpeg(&file).err(), Some(PhotoError::WrongFormat(format)));
        let difference = difference(Square::from_any(&file).unwrap().image(), expected.image());
        assert!(difference < 6.0, "{format:?} is off by {difference}");
        let cut = Square::from_any(&file[..file.len() / 2]).err();
        assert!(matches!(cut, Some(PhotoError::Incomplete | PhotoError::Damaged(_))), "{format:?}");
    }
}

#[test]
fn the_tiff_kinds_of_scanners_are_read() {
    for (name, expected) in
        [("palette", [230, 220, 90]), ("ycbcr-jpeg", [230, 220, 90]), ("grey-alpha", [213; 3])]
    {
        let square = Square::from_any(&fs::read(format!("tests/tiff/{name}.tif")).unwrap());
        let Rgb(found) = square.unwrap().image()[(900, 900)];
        assert!((0..3).all(|at| found[at].abs_diff(expected[at]) < 4), "{name}: {found:?}");
    }
}

#[cfg(feature = "heic")]
#[test]
fn heic_loses_its_padding_and_keeps_its_colours() {
    let read = |name: &str| fs::read(format!("tests/heic/{name}.heic")).unwrap();
    let kinds = [
        ("odd-size", [200, 60, 40], [230, 220, 90]),
        ("ten-bit-444", [200, 60, 40], [230, 220, 90]),
        ("transparent", [200, 60, 40], [255; 3]),
        ("p3-by-code", [217, 42, 23], [232, 220, 56]),
    ];
    for (name, first, last) in kinds {
        let whole = Whole::from_any(&read(name)).unwrap();
        let size =
            if ["transparent", "p3-by-code"].contains(&name) { (100, 66) } else { (101, 67) };
        assert_eq!((whole.width, whole.height), size, "{name}");
        let square = Square::from_any(&read(name)).unwrap();
        for (place, expected) in [(300, first), (900, last)] {
            let Rgb(found) = square.image()[(place, place)];
            assert!((0..3).all(|at| found[at].abs_diff(expected[at]) < 6), "{name}: {found:?}");
        }
    }
    let file = read("odd-size");
    assert_eq!(Square::from_any(&file[..file.len() - 20]).err(), Some(PhotoError::Incomplete));
}

#[test]
fn adobe_rgb_that_only_exif_declares_is_converted() {
    let green = encode(&RgbImage::from_pixel(32, 32, Rgb([100, 160, 100])));
    let red_with = |index: &[u8; 4]| {
        let exif = tiff(&[&[(0x8769, 72)], &[(0xa005, 136)], &[(1, u32::from_le_bytes(*index))]]);
        let file = with_segment(&green, 0xe1, &[b"Exif\0\0", &exif[..]].concat());
        Square::from_jpeg(&file).unwrap().image()[(600, 600)].0[0]
    };
    assert!(red_with(b"R98\0").abs_diff(100) < 3);
    assert!(red_with(b"R03\0").abs_diff(56) < 4, "{}", red_with(b"R03\0"));
}

#[test]
fn raw_is_refused_whatever_preview_it_holds() {
    let (make, dng, preview, sub_tables) = ((0x010f, 0), (0xc612, 1), (0x00fe, 1), (0x014a, 72));
    let mut canon = tiff(&[&[]]);
    canon[8..11].copy_from_slice(b"CR\x02");
    let files = [
        tiff(&[&[dng]]),
        tiff(&[&[preview, make]]),
        tiff(&[&[make, sub_tables]]),
        tiff(&[&[(0x0106, 32_803)]]),
        canon,
        b"FUJIFILMCCD-RAW 0201".to_vec(),
        b"IIU\0\x18\0\0\0".to_vec(),
        b"\0\0\0\x10ftypcrx \0\0\0\x01".to_vec(),
    ];
    for file in files {
        let with_preview = [file, encode(&scene(64, 48))].concat();
        let refusal = Square::from_any(&with_preview).err();
        assert_eq!(refusal, Some(PhotoError::WrongFormat(Format::Raw)));
    }
}

#[test]
fn only_what_must_be_held_whole_has_a_lower_limit() {
    let pixels = scene(16, 16);
    let claiming = |progressive, side: u16| {
        let encoder =
            libjpeg_turbo_rs::Encoder::new(&pixels, 16, 16, libjpeg_turbo_rs::PixelFormat::Rgb);
        let mut jpeg = encoder.progressive(progressive).encode().unwrap();
        let marker = [0xff, if progressive { 0xc2 } else { 0xc0 }];
        let frame = jpeg.windows(2).position(|pair| pair == marker).unwrap();
        jpeg[frame + 5..frame + 9].copy_from_slice(&[side.to_be_bytes(); 2].concat());
        Square::from_jpeg(&jpeg).err()
    };
    let is_over = |refusal| matches!(refusal, Some(PhotoError::TooManyPixelsToHold { .. }));
    assert!(is_over(claiming(true, 15_800)));
    assert!(!is_over(claiming(false, 15_800)));
    let mut bitmap = saved(pixels.clone(), ImageFormat::Bmp);
    bitmap[18..26].copy_from_slice(&[15_000_u32.to_le_bytes(); 2].concat());
    let refusal = Square::from_any(&bitmap).err();
    assert_eq!(refusal, Some(PhotoError::TooManyPixelsToHold { megapixels: 225, limit: 173 }));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn damage_gives_a_square_or_a_message(
                kind in 0..8_usize,
        edits in prop::collection::vec(any::<(u32, u8, u8)>(), 1..4),
    ) {
        let file = match FORMATS.get(kind) {
            Some(&(encoding, _)) => saved(scene(24, 16), encoding),
            None => fs::read(["tests/heic/odd-size.heic", "tests/others/tile.avif", "tests/others/tile.jxl"][kind % 3]).unwrap(),
        };
        if let Ok(square) = Square::from_any(&testbed::mutate(&file, &edits)) {
            prop_assert_eq!(square.image().dimensions(), (1200, 1200));
        }
    }
}

#[test]
#[cfg(all(feature = "avif", feature = "heic", feature = "jpeg-xl"))]
#[ignore = "needs ../shared"]
fn turns_and_colours_come_out_as_their_makers_meant_with_shared_files() {
    let folder = testbed::real_files("found/pictures").unwrap();
    let names = [
        "heic-mirrored-selfie.heic",
        "heic-mirrored-landscape.heic",
        "heic-hdr-pq.heic",
        "heic-hdr-hlg.heic",
        "heic-limited-range-no-colr.heic",
        "avif-photo.avif",
        "jxl-photo.jxl",
        "png-cicp-hdr.png",
        "png-gamma-chunk.png",
        "png-chrm-wide-gamut.png",
        "tiff-premultiplied-vignette.tif",
        "tiff-fax-fill-order-2.tif",
    ];
    let open = |file: std::path::PathBuf| Square::from_any(&fs::read(file).unwrap()).unwrap();
    let differences = names.map(|name| {
        let [found, expected] =
            [folder.join(name), folder.join("expected").join(name).with_extension("png")].map(open);
        (name, crate::difference(found.image(), expected.image()))
    });
    println!("{differences:.2?}");
    assert!(differences.iter().all(|(_, difference)| *difference < 1.5));
}

#[test]
fn a_png_is_read_by_its_gamma_unless_that_stands_for_srgb() {
    for (gamma, expected) in [(1.0, 188), (1.0 / 2.2, 128)] {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, 32, 32);
        encoder.set_source_gamma(png::ScaledFloat::new(gamma));
        encoder.write_header().unwrap().write_image_data(&[128; 32 * 32]).unwrap();
        let Rgb(found) = Square::from_any(&file).unwrap().image()[(600, 600)];
        assert!(found.iter().all(|value| value.abs_diff(expected) < 2), "{found:?}");
    }
}

#[test]
#[cfg(all(feature = "avif", feature = "jpeg-xl"))]
fn avif_and_jpeg_xl_are_named_and_converted_unless_they_are_cut_short() {
    for (ending, format) in [("avif", Format::Avif), ("jxl", Format::JpegXl)] {
        let file = fs::read(format!("tests/others/tile.{ending}")).unwrap();
        assert_eq!(Square::from_jpeg(&file).err(), Some(PhotoError::WrongFormat(format)));
        let square = Square::from_any(&file).unwrap();
        for (place, expected) in [((150, 100), [240, 230, 120]), ((900, 600), [125, 70, 120])] {
            let Rgb(found) = square.image()[place];
            assert!((0..3).all(|at| found[at].abs_diff(expected[at]) < 7), "{ending}: {found:?}");
        }
        assert_eq!(Square::from_any(&file[..file.len() - 30]).err(), Some(PhotoError::Incomplete));
    }
}

#[test]
fn a_progressive_jpeg_with_a_zeroed_block_is_refused_unless_it_still_looks_right() {
    let pixels = image::load_from_memory(custom_puzzle_picture::gallery::PICTURES[0].jpeg)
        .unwrap()
        .to_rgb8();
    let encoder =
        libjpeg_turbo_rs::Encoder::new(&pixels, 1200, 1200, libjpeg_turbo_rs::PixelFormat::Rgb);
    let whole = encoder.progressive(true).encode().unwrap();
    assert!(Square::from_jpeg(&whole).is_ok());
    for tenth in 1..9 {
        let mut damaged = whole.clone();
        damaged[whole.len() * tenth / 10..][..4096].fill(0);
        match Square::from_jpeg(&damaged) {
            // Zeros among the finest bits are valid data.
            Ok(square) => {
                assert!(tenth > 2 && difference(square.image(), &pixels) < 1.0, "{tenth}")
            }
            Err(refusal) => assert!(matches!(refusal, PhotoError::Damaged(_)), "{refusal:?}"),
        }
    }
}
