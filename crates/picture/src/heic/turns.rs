//! Which way up a HEIC picture is. The decoder drops the second of a turn and a mirroring, and
//! mistakes a mirroring's axis, so the file's own list is read here.

use hpvcd::Orientation as Turned;
use image::{RgbImage, metadata::Orientation};

use crate::decode::turn;

/// What is left to do once the decoder has `turned` the picture.
pub fn remaining(file: &[u8], turned: Turned) -> Orientation {
    let by_exif = [
        Turned::Normal,
        Turned::FlipH,
        Turned::Rotate180,
        Turned::FlipV,
        Turned::Transpose,
        Turned::Rotate90,
        Turned::Transverse,
        Turned::Rotate270,
    ];
    let all = || (1..=8).filter_map(Orientation::from_exif);
    // A picture of four colours shows what any series of turns comes to.
    let after = |steps: &[Orientation]| {
        steps
            .iter()
            .fold(RgbImage::from_fn(2, 2, |x, y| [x as u8, y as u8, 0].into()), |image, &step| {
                turn(image, step)
            })
    };
    let find = || {
        let (wanted, (done, _)) =
            (after(&listed(file)?), all().zip(by_exif).find(|(_, known)| *known == turned)?);
        all().find(|&rest| after(&[done, rest]) == wanted)
    };
    find().unwrap_or(Orientation::NoTransforms)
}

/// Each box's type and content.
fn boxes(mut bytes: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    std::iter::from_fn(move || {
        let (header, length) = match number(&mut &*bytes, 4)? {
            1 => (16, number(&mut bytes.get(8..)?, 8)?),
            length => (8, length),
        };
        let (whole, rest) = bytes.split_at_checked(usize::try_from(length).ok()?)?;
        bytes = rest;
        whole.get(4..8).zip(whole.get(header..))
    })
}

fn child<'a>(parent: &'a [u8], wanted: &[u8]) -> Option<&'a [u8]> {
    boxes(parent).find(|(kind, _)| *kind == wanted).map(|(_, content)| content)
}

/// Takes so many bytes off the front.
fn number(bytes: &mut &[u8], size: usize) -> Option<u64> {
    Some(bytes.split_off(..size)?.iter().fold(0, |sum, &byte| sum << 8 | u64::from(byte)))
}

/// The main picture's `irot` and `imir`, in their order (ISO/IEC 23008-12, 6.5.10 and 6.5.12).
fn listed(file: &[u8]) -> Option<Vec<Orientation>> {
    use Orientation::{FlipHorizontal, FlipVertical, NoTransforms, Rotate90, Rotate180, Rotate270};
    let meta = child(file, b"meta")?.get(4..)?;
    let id_size = |header: u64| if header >> 24 == 0 { 2 } else { 4 };
    let (mut main, properties) = (child(meta, b"pitm")?, child(meta, b"iprp")?);
    let main = number(&mut main, 4).and_then(|header| number(&mut main, id_size(header)))?;
    let (all, mut links): (Vec<_>, _) =
        (boxes(child(properties, b"ipco")?).collect(), child(properties, b"ipma")?);
    let header = number(&mut links, 4)?;
    let (index_size, mask) = if header & 1 == 0 { (1, 0x7f) } else { (2, 0x7fff) };
    let step = |index: u64| match all.get(((index & mask) as usize).checked_sub(1)?)? {
        (b"irot", [quarters, ..]) => {
            Some([NoTransforms, Rotate270, Rotate180, Rotate90][usize::from(quarters & 3)])
        }
        (b"imir", [axis, ..]) => Some([FlipVertical, FlipHorizontal][usize::from(axis & 1)]),
        _ => None,
    };
    for _ in 0..number(&mut links, 4)? {
        let (item, count) = (number(&mut links, id_size(header))?, number(&mut links, 1)?);
        let indexes: Vec<_> =
            (0..count).map(|_| number(&mut links, index_size)).collect::<Option<_>>()?;
        if item == main {
            return Some(indexes.into_iter().filter_map(step).collect());
        }
    }
    None
}

#[test]
fn a_turn_and_a_mirroring_count_in_their_order() {
    let boxed = |kind: &[u8], content: &[u8]| {
        [&(content.len() as u32 + 8).to_be_bytes(), kind, content].concat()
    };
    let file = |order: [u8; 2]| {
        let all = boxed(b"ipco", &[boxed(b"irot", &[3]), boxed(b"imir", &[1])].concat());
        let links = boxed(
            b"ipma",
            &[0, 0, 0, 0, 0, 0, 0, 2, 0, 1, 1, 1, 0, 7, 2, order[0] | 0x80, order[1]],
        );
        boxed(
            b"meta",
            &[
                vec![0; 4],
                boxed(b"pitm", &[0, 0, 0, 0, 0, 7]),
                boxed(b"iprp", &[all, links].concat()),
            ]
            .concat(),
        )
    };
    assert_eq!(remaining(&file([1, 2]), Turned::Normal), Orientation::Rotate90FlipH);
    assert_eq!(remaining(&file([2, 1]), Turned::Normal), Orientation::Rotate270FlipH);
    assert_eq!(remaining(&file([1, 2]), Turned::Rotate90), Orientation::FlipHorizontal);
    assert_eq!(remaining(&file([1, 0]), Turned::Rotate90), Orientation::NoTransforms);
}
