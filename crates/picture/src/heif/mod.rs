//! HEIC and AVIF, which share a container. Libraries decode only its coded pictures: hpvcd's own
//! reader of the container gets turns, range, tiled transparency and derived pictures wrong.

#[cfg(feature = "avif")]
mod av1;
mod canvas;
mod container;
#[cfg(feature = "heic")]
mod hevc;
mod planes;

use std::{
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicI64, AtomicUsize, Ordering},
    },
    thread,
};

use api::PhotoError;
use canvas::Canvas;
pub(crate) use container::is_cut_short;
use container::{Container, Item, number};
use image::RgbImage;
use planes::Codes;

use crate::{
    colour, damaged,
    decode::{Decoded, Part},
    memory,
};

/// How often a picture may be derived from a derived one.
const DEEPEST: usize = 4;
/// Tiles are decoded on so many cores at most.
const MOST_THREADS: usize = 4;
/// For each pixel: the decoder's planes, a copy of them and the RGB.
const BYTES_WHILE_DECODING: f64 = 11.0;
/// The same for HEVC with a quarter of the chroma, as cameras write it.
const BYTES_FOR_420: f64 = 9.0;
const ALPHA: [&[u8]; 2] =
    [b"urn:mpeg:hevc:2015:auxid:1", b"urn:mpeg:mpegB:cicp:systems:auxiliary:alpha"];

struct Reader<'a> {
    container: Container<'a>,
    /// The pixels that may still be made. A small file could name one picture over and over.
    allowance: AtomicI64,
}

/// What a picture takes from the one that is derived from it.
#[derive(Clone, Copy, Default)]
struct Outer {
    depth: usize,
    codes: Option<Codes>,
    is_alpha: bool,
    is_tile: bool,
}

pub(crate) fn decode(bytes: &[u8], part: Part) -> Result<Decoded, PhotoError> {
    let container = Container::read(bytes).ok_or_else(damaged)?;
    let sizes = container.items.values().filter_map(|item| Some((item.size()?, item)));
    let pixels = |(width, height): (u32, u32)| f64::from(width) * f64::from(height);
    let size = sizes
        .clone()
        .map(|(size, _)| size)
        .max_by(|one, other| pixels(*one).total_cmp(&pixels(*other)))
        .ok_or_else(damaged)?;
    let coded = sizes
        .clone()
        .filter(|(_, item)| item.sources.is_empty())
        .map(|(size, _)| pixels(size))
        .fold(0.0, f64::max);
    let has_alpha = sizes.clone().any(|(_, item)| is_alpha(item));
    let at_once = (coded * threads() as f64 / pixels(size)).min(1.0);
    let is_420 = sizes.clone().all(|(_, item)| !item.sources.is_empty() || is_420_hevc(item));
    let while_decoding = if is_420 { BYTES_FOR_420 } else { BYTES_WHILE_DECODING };
    let _room = memory::reserve(
        size,
        (while_decoding * at_once).max(6.0) + if has_alpha { 4.0 } else { 0.0 },
        bytes,
    )?;

    let reader =
        Reader { allowance: AtomicI64::new(8 * pixels(size) as i64 + (1 << 22)), container };
    let Canvas { image, profile, orientation, .. } =
        reader.picture(reader.container.main, Outer::default())?.on_white();
    let size = (image.width().into(), image.height().into());
    // EXIF only repeats the container's turns.
    Ok(Decoded { image: part.of(image, profile.as_deref()), orientation, size })
}

fn threads() -> usize {
    thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS)
}

/// Or grey. The format is in byte 16 of the decoder's settings (ISO/IEC 14496-15, 8.3.3).
fn is_420_hevc(item: &Item) -> bool {
    item.property(b"hvcC")
        .and_then(|settings| settings.get(16))
        .is_some_and(|format| format & 3 <= 1)
}

fn is_alpha(item: &Item) -> bool {
    item.property(b"auxC")
        .and_then(|kind| kind.get(4..))
        .is_some_and(|kind| ALPHA.iter().any(|alpha| kind.starts_with(alpha)))
}

impl Reader<'_> {
    fn spend(&self, (width, height): (u32, u32)) -> Result<(), PhotoError> {
        crate::check_pixels(width, height)?;
        let pixels = (i64::from(width) * i64::from(height)).max(1 << 10);
        (self.allowance.fetch_sub(pixels, Ordering::Relaxed) >= pixels)
            .then_some(())
            .ok_or_else(damaged)
    }

    fn picture(&self, id: u64, outer: Outer) -> Result<Canvas, PhotoError> {
        let item =
            self.container.items.get(&id).filter(|_| outer.depth <= DEEPEST).ok_or_else(damaged)?;
        let colours = || {
            item.properties.iter().filter(|(kind, _)| *kind == b"colr").map(|(_, content)| *content)
        };
        let inner = Outer {
            depth: outer.depth + 1,
            codes: colours().find_map(Codes::of).or(outer.codes),
            ..outer
        };
        let data = item.data().ok_or(PhotoError::Incomplete)?;
        let mut canvas = match item.kind {
            b"iden" => self.picture(*item.sources.first().ok_or_else(damaged)?, inner)?,
            b"grid" => self.grid(item, &data, inner)?,
            b"iovl" => self.overlay(item, &data, inner)?,
            _ => self.coded(item, data, inner)?,
        };
        let profile = colours()
            .find_map(|content| content.strip_prefix(b"prof").or(content.strip_prefix(b"rICC")));
        let is_mapped = inner.codes.is_some_and(|codes| [16, 18].contains(&codes.transfer));
        canvas.profile = profile.filter(|_| !is_mapped).map(<[u8]>::to_vec).or(canvas.profile);
        let mut canvas = item
            .properties
            .iter()
            .fold(canvas, |canvas, (kind, content)| canvas.transformed(kind, content));

        let alpha = item
            .auxiliaries
            .iter()
            .filter(|_| !outer.is_alpha)
            .find(|id| self.container.items.get(id).is_some_and(is_alpha));
        if let Some(&id) = alpha {
            let alpha = self.picture(id, Outer { codes: None, is_alpha: true, ..inner })?;
            // Some files turn only the picture, and mean its transparency to follow.
            let is_turned = self.container.items[&id]
                .properties
                .iter()
                .any(|(kind, _)| [b"irot", b"imir"].iter().any(|turn| kind == turn));
            if is_turned {
                canvas = canvas.upright();
            }
            canvas.add_alpha(&alpha.upright().image, item.is_premultiplied);
        }
        Ok(canvas)
    }

    fn coded(&self, item: &Item, data: Vec<u8>, outer: Outer) -> Result<Canvas, PhotoError> {
        let (width, height) = item.size().ok_or_else(damaged)?;
        self.spend((width, height))?;
        let threads = if outer.is_tile { 1 } else { threads() };
        let planes = match item.kind {
            #[cfg(feature = "heic")]
            b"hvc1" => hevc::decode(item.property(b"hvcC").ok_or_else(damaged)?, &data, threads),
            #[cfg(feature = "avif")]
            b"av01" => av1::decode(data, (width + 64).saturating_mul(height + 64), threads),
            _ => return Err(PhotoError::RareKind),
        };
        let mut planes: planes::Planes = planes.ok_or_else(damaged)?;
        if outer.is_alpha {
            planes.chroma = Default::default();
        }
        let codes = outer.codes.unwrap_or(Codes {
            is_full_range: planes.codes.is_full_range || outer.is_alpha,
            ..planes.codes
        });
        let mut image = planes.to_rgb(codes).ok_or_else(damaged)?;
        if image.width() > width || image.height() > height {
            image = image::imageops::crop_imm(&image, 0, 0, width, height).to_image();
        }
        Ok(Canvas::of(
            image,
            colour::of_primaries(codes.primaries).filter(|_| ![16, 18].contains(&codes.transfer)),
        ))
    }

    fn blank(&self, item: &Item, size: (u64, u64), colour: [u8; 3]) -> Result<Canvas, PhotoError> {
        let size = Some((size.0 as u32, size.1 as u32))
            .filter(|size| {
                item.size().is_some_and(|stated| size.0 <= stated.0 && size.1 <= stated.1)
            })
            .ok_or_else(damaged)?;
        self.spend(size)?;
        Ok(Canvas::of(RgbImage::from_pixel(size.0, size.1, colour.into()), None))
    }

    fn grid(&self, item: &Item, mut layout: &[u8], outer: Outer) -> Result<Canvas, PhotoError> {
        let mut next = |size| number(&mut layout, size).ok_or_else(damaged);
        let (field, rows, columns) =
            (if next(2)? & 1 == 0 { 2 } else { 4 }, next(1)? + 1, next(1)? + 1);
        let canvas = Mutex::new(self.blank(item, (next(field)?, next(field)?), [255; 3])?);
        (item.sources.len() as u64 == rows * columns).then_some(()).ok_or_else(damaged)?;
        let taken = AtomicUsize::new(0);
        let work = || loop {
            let index = taken.fetch_add(1, Ordering::Relaxed);
            let Some(&id) = item.sources.get(index) else { return Ok(()) };
            let tile = self.picture(id, Outer { is_tile: true, ..outer })?.upright();
            let corner = (
                (index as u64 % columns) as i64 * i64::from(tile.image.width()),
                (index as u64 / columns) as i64 * i64::from(tile.image.height()),
            );
            canvas.lock().unwrap_or_else(PoisonError::into_inner).place(tile, corner);
        };
        thread::scope(|scope| {
            let others: Vec<_> =
                (1..if outer.is_tile { 1 } else { threads() }).map(|_| scope.spawn(work)).collect();
            others.into_iter().fold(work(), |outcome, other| {
                outcome.and(other.join().unwrap_or_else(|_| Err(damaged())))
            })
        })?;
        Ok(canvas.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    fn overlay(&self, item: &Item, mut layout: &[u8], outer: Outer) -> Result<Canvas, PhotoError> {
        let mut next = |size| number(&mut layout, size).ok_or_else(damaged);
        let field = if next(2)? & 1 == 0 { 2 } else { 4 };
        let [red, green, blue, alpha] =
            [next(2)?, next(2)?, next(2)?, next(2)?].map(|channel| (channel >> 8) as u8);
        let mut canvas = self.blank(
            item,
            (next(field)?, next(field)?),
            colour::over_white([red, green, blue], alpha),
        )?;
        for &id in &item.sources {
            let [left, top] = [next(field)?, next(field)?].map(|offset| {
                if field == 2 { (offset as i16).into() } else { (offset as i32).into() }
            });
            canvas.place(self.picture(id, outer)?.upright(), (left, top));
        }
        Ok(canvas)
    }
}
