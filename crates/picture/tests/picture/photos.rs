use std::{fs, io::Cursor};

use api::{Format, PhotoError};
use custom_puzzle_picture::{Square, encode};
use image::{DynamicImage, Rgb, RgbImage, Rgba, RgbaImage, imageops, metadata::Orientation};
use libjpeg_turbo_rs::{Encoder, PixelFormat, Subsampling};
use proptest::prelude::*;
use rand::{Rng, SeedableRng};

use crate::{difference, open, scene, with_segment};

fn encoder(pixels: &[u8], (width, height): (u32, u32), format: PixelFormat) -> Encoder<'_> {
    Encoder::new(pixels, width as usize, height as usize, format).quality(92)
}

fn assert_shows(jpeg: &[u8], image: &RgbImage, what: &str) {
    let side = image.width().min(image.height());
    let centre = imageops::crop_imm(
        image,
        (image.width() - side) / 2,
        (image.height() - side) / 2,
        side,
        side,
    )
    .to_image();
    let square = Square::from_jpeg(jpeg).unwrap_or_else(|error| panic!("{what}: {error}"));
    let difference = difference(square.image(), &centre);
    assert!(difference < 3.0, "{what} is off by {difference}");
}

#[test]
#[ignore = "needs ../shared"]
fn real_photos_give_their_stated_results_with_shared_files() {
    let folder = testbed::real_files("photos").unwrap();
    for path in testbed::files_in(&folder) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
        match open(&path) {
            Err(PhotoError::Incomplete) => assert_eq!(name, "interrupted-download"),
            Err(PhotoError::WrongFormat(format)) => {
                assert!(name.starts_with(&format!("really-{format:?}").to_lowercase()))
            }
            Err(error) => panic!("{name}: {error}"),
            Ok(square) => {
                let limit = if has(&["p3", "adobe-rgb"]) {
                    1.2
                } else if has(&["swop"]) {
                    10.0
                } else {
                    3.0
                };
                let expected =
                    image::open(folder.join(format!("expected/{name}.png"))).unwrap().into_rgb8();
                let difference = difference(square.image(), &expected);
                assert!(difference <= limit, "{name} is off by {difference}");
            }
        }
    }
}

#[test]
fn every_kind_of_jpeg_gives_its_centred_square() {
    use Subsampling::*;
    for size in [(803, 480), (480, 803)] {
        let image = scene(size.0, size.1);
        let rgb = || encoder(&image, size, PixelFormat::Rgb);
        for sampling in [S444, S422, S420, S440, S411, S441] {
            for (progressive, arithmetic) in [(false, false), (true, false), (false, true)] {
                let jpeg = rgb()
                    .subsampling(sampling)
                    .progressive(progressive)
                    .arithmetic(arithmetic)
                    .encode()
                    .unwrap();
                assert_shows(
                    &jpeg,
                    &image,
                    &format!(
                        "{size:?} {sampling:?}, progressive {progressive}, arithmetic {arithmetic}"
                    ),
                );
            }
        }
        assert_shows(
            &rgb()
                .subsampling(S444)
                .colorspace(libjpeg_turbo_rs::ColorSpace::Rgb)
                .encode()
                .unwrap(),
            &image,
            "RGB",
        );
        let grey = imageops::grayscale(&image);
        assert_shows(
            &encoder(&grey, size, PixelFormat::Grayscale).encode().unwrap(),
            &DynamicImage::from(grey.clone()).into_rgb8(),
            "grey",
        );
        let inks: Vec<_> =
            image.pixels().flat_map(|Rgb([red, green, blue])| [*red, *green, *blue, 255]).collect();
        for sampling in [S444, S420] {
            assert_shows(
                &encoder(&inks, size, PixelFormat::Cmyk).subsampling(sampling).encode().unwrap(),
                &image,
                "CMYK",
            );
        }
    }
    let large = scene(3301, 2417);
    assert_shows(&encode(&large), &large, "a photo that is decoded at half size");
}

#[test]
fn a_square_is_as_sharp_as_one_shrunk_from_every_pixel_with_shared_files() {
    let photos = testbed::files_in(&testbed::real_files("photos").unwrap());
    for photo in photos.iter().filter(|photo| photo.to_string_lossy().contains("large-12mp")) {
        let bytes = std::fs::read(photo).unwrap();
        let whole = custom_puzzle_picture::Whole::from_any(&bytes).unwrap();
        let mut png = Vec::new();
        let pixels = image::load_from_memory(&whole.jpeg).unwrap();
        pixels.write_to(&mut std::io::Cursor::new(&mut png), image::ImageFormat::Bmp).unwrap();
        let [quick, slow] = [bytes, png].map(|file| Square::from_any(&file).unwrap());
        let mean_step = |a: &[u8], b: &[u8]| {
            a.iter().zip(b).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / b.len() as f64
        };
        let sharpness = |square: &Square| mean_step(square.image(), &square.image().as_raw()[3..]);
        let (apart, kept) =
            (mean_step(quick.image(), slow.image()), sharpness(&quick) / sharpness(&slow));
        println!("{}: {apart:.2} apart, {kept:.2}× as sharp", photo.display());
        assert!(apart < 3.0 && kept > 0.9);
    }
}

#[test]
fn a_photo_that_is_decoded_in_bands_has_no_seam() {
    for size in [(1201, 1603), (2500, 2403), (2400, 3333), (4032, 3024)] {
        let image =
            RgbImage::from_fn(size.0, size.1, |x, y| Rgb([(x + 9 * y) as u8, (y * 31) as u8, 90]));
        // A progressive file has the same coefficients, and is decoded whole.
        let [bands, whole] = [false, true].map(|progressive| {
            Square::from_jpeg(
                &encoder(&image, size, PixelFormat::Rgb).progressive(progressive).encode().unwrap(),
            )
            .unwrap()
        });
        assert!(
            bands.image().iter().zip(whole.image().iter()).all(|(a, b)| a.abs_diff(*b) <= 1),
            "{size:?}"
        );
    }
}

#[test]
fn a_large_photo_in_inks_gives_its_centred_square() {
    let image = scene(5000, 4801);
    let inks: Vec<_> =
        image.pixels().flat_map(|&Rgb([red, green, blue])| [red, green, blue, 255]).collect();
    assert_shows(
        &encoder(&inks, image.dimensions(), PixelFormat::Cmyk).encode().unwrap(),
        &image,
        "CMYK",
    );
}

#[test]
fn all_eight_orientations_come_out_upright_and_without_metadata() {
    let image = scene(720, 480);
    let short = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0".as_slice();
    let long = b"II*\0\x08\0\0\0\x01\0\x12\x01\x04\0\x01\0\0\0".as_slice();
    for (number, start) in (1..=8).map(|number| (number, short)).chain([(6, long)]) {
        let exif = [b"Exif\0\0", start, &[number], &[0; 7]].concat();
        let jpeg = with_segment(&encode(&image), 0xe1, &exif);
        let mut upright = DynamicImage::from(image.clone());
        upright.apply_orientation(Orientation::from_exif(number).unwrap());
        assert_shows(&jpeg, &upright.into_rgb8(), &format!("orientation {number}"));
        assert!(
            !Square::from_jpeg(&jpeg).unwrap().to_jpeg().windows(4).any(|bytes| bytes == b"Exif")
        );
    }
}

#[test]
fn a_wide_gamut_profile_is_converted() {
    let profile = [
        b"ICC_PROFILE\0\x01\x01".as_slice(),
        &moxcms::ColorProfile::new_display_p3().encode().unwrap(),
    ]
    .concat();
    let jpeg =
        with_segment(&encode(&RgbImage::from_pixel(64, 64, Rgb([200, 100, 50]))), 0xe2, &profile);
    // Display P3 (200, 100, 50) is sRGB (215, 93, 31).
    assert!(
        difference(
            Square::from_jpeg(&jpeg).unwrap().image(),
            &RgbImage::from_pixel(24, 24, Rgb([215, 93, 31]))
        ) < 2.0
    );
}

#[test]
fn a_grey_profile_is_converted() {
    let profile = [
        b"ICC_PROFILE\0\x01\x01".as_slice(),
        &moxcms::ColorProfile::new_gray_with_gamma(1.0).encode().unwrap(),
    ]
    .concat();
    let jpeg = with_segment(
        &encoder(&[128; 64], (8, 8), PixelFormat::Grayscale).encode().unwrap(),
        0xe2,
        &profile,
    );
    // Half the light is 188 in sRGB.
    assert!(
        difference(
            Square::from_jpeg(&jpeg).unwrap().image(),
            &RgbImage::from_pixel(24, 24, Rgb([188; 3]))
        ) < 2.0
    );
}

#[test]
#[ignore = "needs ../shared"]
fn real_photos_may_lack_their_end_marker_with_shared_files() {
    let folder = testbed::real_files("photos").unwrap();
    for name in [
        "non-interleaved-baseline-420",
        "progressive-420-tractor",
        "arithmetic-coding-rose",
        "ycck-subsampled",
    ] {
        let jpeg = fs::read(folder.join(format!("{name}.jpg"))).unwrap();
        assert!(Square::from_jpeg(&jpeg[..jpeg.len() - 2]).is_ok(), "{name}");
        assert!(Square::from_jpeg(&jpeg[..jpeg.len() * 3 / 4]).is_err(), "{name}");
    }
}

#[test]
fn a_missing_end_marker_is_forgiven_and_missing_data_is_not() {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let mut image = scene(256, 192);
    image.iter_mut().for_each(|value| *value = value.saturating_add(rng.random_range(0..24)));
    let rgb = || encoder(&image, (256, 192), PixelFormat::Rgb);
    for (kind, encoder) in [
        ("baseline", rgb()),
        ("progressive", rgb().progressive(true)),
        ("arithmetic", rgb().arithmetic(true)),
        ("restarts", rgb().restart_rows(1)),
    ] {
        let jpeg = encoder.encode().unwrap();
        for missing in [1, 2] {
            assert_shows(&jpeg[..jpeg.len() - missing], &image, kind);
        }
        assert_shows(&[&jpeg[..], b"a video \xff\xd8 follows"].concat(), &image, kind);
        let second_scan = (0..jpeg.len() - 1).filter(|&at| jpeg[at..at + 2] == [0xff, 0xda]).nth(1);
        let closed_early = second_scan.map(|length| [&jpeg[..length], &[0xff, 0xd9]].concat());
        let zero_filled = [&jpeg[..jpeg.len() / 2], &vec![0; jpeg.len() / 2]].concat();
        assert!(
            closed_early
                .iter()
                .chain([&zero_filled])
                .all(|bytes| Square::from_jpeg(bytes).is_err()),
            "{kind}"
        );
        let scan_starts = (0..jpeg.len() - 1).filter(|&at| jpeg[at..at + 2] == [0xff, 0xda]);
        for length in
            scan_starts.chain((1..10).map(|tenths| jpeg.len() * tenths / 10)).chain([2, 30])
        {
            assert_eq!(
                Square::from_jpeg(&jpeg[..length]).err(),
                Some(PhotoError::Incomplete),
                "{kind}, cut at {length} of {}",
                jpeg.len()
            );
        }
    }
}

#[test]
fn limits_are_checked_before_anything_is_decoded() {
    let mut jpeg = encode(&scene(16, 16));
    let frame = jpeg.windows(2).position(|bytes| bytes == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[20_000_u16.to_be_bytes(); 2].concat());
    assert_eq!(Square::from_jpeg(&jpeg).err(), Some(PhotoError::TooManyPixels(400)));
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(201 << 20).unwrap();
    assert_eq!(open(file.path()).err(), Some(PhotoError::TooLarge(201)));
    fs::write(&file, "plain text").unwrap();
    assert_eq!(open(file.path()).err(), Some(PhotoError::NotAPicture));
}

#[test]
fn png_and_webp_are_named_and_convert_onto_white() {
    for (encoding, format) in
        [(image::ImageFormat::Png, Format::Png), (image::ImageFormat::WebP, Format::WebP)]
    {
        let mut file = Cursor::new(Vec::new());
        RgbaImage::from_pixel(40, 30, Rgba([0, 0, 0, 0])).write_to(&mut file, encoding).unwrap();
        assert_eq!(Square::from_jpeg(file.get_ref()).err(), Some(PhotoError::WrongFormat(format)));
        let square = Square::from_any(file.get_ref()).unwrap();
        assert!(square.is_soft());
        assert!(square.image().iter().all(|&value| value == 255));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn any_size_gives_a_square(width in 1..70_u32, height in 1..70_u32) {
        prop_assert_eq!(Square::from_jpeg(&encode(&scene(width, height))).unwrap().image().dimensions(), (1200, 1200));
    }

    #[test]
    fn damage_gives_a_square_or_a_message(edits in prop::collection::vec(any::<(u32, u8, u8)>(), 1..4)) {
        if let Ok(square) = Square::from_jpeg(&testbed::mutate(&encode(&scene(48, 32)), &edits)) {
            prop_assert_eq!(square.image().dimensions(), (1200, 1200));
        }
    }
}
