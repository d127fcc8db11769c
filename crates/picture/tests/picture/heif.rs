//! HEIC containers of every build around one coded tile, each compared with what libheif makes of it.

use std::{fs, process::Command};

use custom_puzzle_picture::Whole;
use image::{Rgb, RgbImage};

const TILE: &[u8] = include_bytes!("../heic/tile.heic");
const SIDE: u16 = 64;

struct Item {
    kind: &'static [u8; 4],
    data: Vec<u8>,
    properties: Vec<Vec<u8>>,
    /// The kind of reference, and the items that it names, from 1.
    refers: Option<(&'static [u8; 4], Vec<u16>)>,
}

fn boxed(kind: &[u8; 4], parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    [&(body.len() as u32 + 8).to_be_bytes(), kind, &body[..]].concat()
}

fn words(numbers: &[u16]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_be_bytes()).collect()
}

fn part_of_tile(kind: &[u8; 4]) -> &'static [u8] {
    let at = TILE.windows(4).position(|found| found == kind).unwrap() - 4;
    &TILE[at..][..u32::from_be_bytes(TILE[at..at + 4].try_into().unwrap()) as usize]
}

fn size(width: u16, height: u16) -> Vec<u8> {
    boxed(b"ispe", &[&words(&[0, 0, 0, width, 0, height])])
}

fn tile() -> Item {
    let full_range = boxed(b"colr", &[b"nclx", &words(&[1, 13, 6]), &[0x80]]);
    let properties = vec![part_of_tile(b"hvcC").into(), size(SIDE, SIDE), full_range];
    Item { kind: b"hvc1", data: part_of_tile(b"mdat")[8..].into(), properties, refers: None }
}

/// Two tiles side by side, cut to 120 × 60.
fn grid(tiles: [u16; 2]) -> Item {
    let (data, refers) = (words(&[0, 1, 120, 60]), Some((b"dimg", tiles.into())));
    Item { kind: b"grid", data, properties: vec![size(120, 60)], refers }
}

fn alpha_of(item: u16) -> Item {
    let purpose = boxed(b"auxC", &[&[0; 4], b"urn:mpeg:hevc:2015:auxid:1\0"]);
    Item { refers: Some((b"auxl", vec![item])), ..with(tile(), [purpose]) }
}

fn with(mut item: Item, properties: impl IntoIterator<Item = Vec<u8>>) -> Item {
    item.properties.extend(properties);
    item
}

/// The first item is the picture.
fn file(items: &[Item]) -> Vec<u8> {
    let [mut places, mut names, mut references, mut properties, mut links, mut data] =
        [const { Vec::<u8>::new() }; 6];
    let (count, mut property) = (items.len() as u16, 0);
    for (id, item) in (1..).zip(items) {
        places.extend(words(&[id, 1, 0, 1, 0, data.len() as u16, 0, item.data.len() as u16]));
        data.extend(&item.data);
        names.extend(boxed(
            b"infe",
            &[&[2, 0, 0, (id > 1).into()], &words(&[id, 0]), item.kind, &[0]],
        ));
        if let Some((kind, others)) = &item.refers {
            references.extend(boxed(kind, &[&words(&[id, others.len() as u16]), &words(others)]));
        }
        links.extend([0, id as u8, item.properties.len() as u8]);
        for one in &item.properties {
            property += 1;
            links.push(property);
            properties.extend(one);
        }
    }
    let meta = [
        part_of_tile(b"hdlr").into(),
        boxed(b"pitm", &[&words(&[0, 0, 1])]),
        boxed(b"iloc", &[&words(&[0x100, 0, 0x4400, count]), &places]),
        boxed(b"iinf", &[&words(&[0, 0, count]), &names]),
        boxed(b"iref", &[&[0; 4], &references]),
        boxed(
            b"iprp",
            &[
                &boxed(b"ipco", &[&properties]),
                &boxed(b"ipma", &[&words(&[0, 0, 0, count]), &links]),
            ],
        ),
        boxed(b"idat", &[&data]),
    ];
    [part_of_tile(b"ftyp").into(), boxed(b"meta", &[&[0; 4], &meta.concat()])].concat()
}

fn agrees_with_libheif(name: &str, items: &[Item]) {
    let (folder, bytes) = (tempfile::tempdir().unwrap(), file(items));
    let [from, to] = ["in.heic", "out.png"].map(|name| folder.path().join(name));
    fs::write(&from, &bytes).unwrap();
    let output = Command::new("heif-convert").args([&from, &to]).output().unwrap();
    assert!(output.status.success(), "{name}: {output:?}");
    let theirs = image::open(to).unwrap().to_rgba8();
    let on_white = RgbImage::from_fn(theirs.width(), theirs.height(), |x, y| {
        let [red, green, blue, alpha] = theirs[(x, y)].0.map(u32::from);
        Rgb([red, green, blue].map(|value| ((value * alpha + 255 * (255 - alpha)) / 255) as u8))
    });
    let ours = image::load_from_memory(&Whole::from_any(&bytes).unwrap().jpeg).unwrap().to_rgb8();
    assert_eq!(ours.dimensions(), on_white.dimensions(), "{name}");
    let difference = crate::difference(&ours, &on_white);
    assert!(difference < 3.0, "{name} is off by {difference}");
}

#[test]
fn every_turn_and_mirror_is_made_in_its_order() {
    for (quarters, axis) in
        (0..4).flat_map(|quarters| [None, Some(0), Some(1)].map(|axis| (quarters, axis)))
    {
        let mut steps = vec![boxed(b"irot", &[&[quarters]])];
        steps.extend(axis.map(|axis| boxed(b"imir", &[&[axis]])));
        for _ in 0..steps.len() {
            let name = format!("{steps:?}");
            agrees_with_libheif(&name, &[with(grid([2, 3]), steps.clone()), tile(), tile()]);
            steps.reverse();
        }
    }
}

#[test]
fn transparency_lies_on_white_in_a_picture_and_in_its_tiles() {
    agrees_with_libheif("whole", &[tile(), alpha_of(1)]);
    agrees_with_libheif("tiles", &[grid([2, 3]), tile(), tile(), alpha_of(2), alpha_of(3)]);
}

#[test]
fn a_picture_may_be_derived_from_others() {
    let turned = vec![size(SIDE, SIDE), boxed(b"irot", &[&[1]])];
    let same = Item {
        kind: b"iden",
        data: Vec::new(),
        properties: turned,
        refers: Some((b"dimg", vec![2])),
    };
    agrees_with_libheif("identity", &[same, tile()]);
    let data = words(&[0, 0x4000, 0x8000, 0x4000, 0xffff, 120, 96, 0, 0, 48, 24]);
    let overlay = Item {
        kind: b"iovl",
        data,
        properties: vec![size(120, 96)],
        refers: Some((b"dimg", vec![2, 3])),
    };
    agrees_with_libheif("overlay", &[overlay, tile(), tile()]);
}

#[test]
fn a_picture_that_is_derived_from_itself_is_refused() {
    assert!(Whole::from_any(&file(&[grid([1, 1])])).is_err());
}

#[test]
fn one_tile_may_be_as_large_as_a_50_megapixel_camera_writes_it() {
    let is_too_large = |width, height| {
        let mut settings = part_of_tile(b"hvcC").to_vec();
        // 4:2:0
        settings[8 + 16] = 0xfd;
        let item = Item { properties: vec![settings, size(width, height)], ..tile() };
        matches!(Whole::from_any(&file(&[item])), Err(api::PhotoError::TooManyPixelsToHold { .. }))
    };
    assert_eq!([is_too_large(9000, 6000), is_too_large(9504, 6336)], [false, true]);
}
