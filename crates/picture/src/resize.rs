use std::{borrow::Borrow, convert::Infallible, ops::Range, panic, thread};

use api::Region;
use fast_image_resize::{
    FilterType, ResizeAlg, ResizeOptions, Resizer,
    images::{TypedImage, TypedImageRef},
    pixels::U8x3,
};
use image::RgbImage;

/// The resizer holds a copy of the rows that it works on, so a large picture goes in strips.
const STRIP_ROWS: u32 = 256;

/// Shrinks a picture until no side is over `longest`, and hands each strip of it to `finish`.
pub(crate) fn fit(
    source: RgbImage,
    longest: u32,
    filter: FilterType,
    finish: impl Fn(&mut [u8]),
) -> RgbImage {
    let (from_width, from_height) = (f64::from(source.width()), f64::from(source.height()));
    let scale = (from_width.max(from_height) / f64::from(longest)).max(1.0);
    let [width, height] = [from_width, from_height].map(|side| (side / scale).round().max(1.0));
    stretch(source, (width as u32, height as u32), filter, finish)
}

/// Scales a picture to exactly `size`, and hands each strip of it to `finish`.
pub(crate) fn stretch(
    mut source: RgbImage,
    size: (u32, u32),
    filter: FilterType,
    finish: impl Fn(&mut [u8]),
) -> RgbImage {
    let (from_width, from_height) = (f64::from(source.width()), f64::from(source.height()));
    let (width, height) = (f64::from(size.0), f64::from(size.1));
    let strip_bytes = (STRIP_ROWS * 3) as usize * size.0 as usize;
    if source.dimensions() == size {
        source.chunks_mut(strip_bytes).for_each(finish);
        return source;
    }
    let mut target = RgbImage::new(size.0, size.1);
    for (strip, pixels) in (0..).zip(target.chunks_mut(strip_bytes)) {
        let top = f64::from(strip * STRIP_ROWS) * from_height / height;
        let rows = pixels.len() as f64 / (width * 3.0);
        let crop = [0.0, top, from_width, rows * from_height / height];
        scale_into(&source, crop, width as u32, pixels, filter);
        finish(pixels);
    }
    target
}

/// Fills `pixels`, in rows of `target_width`, with a rectangle of `source`.
fn scale_into(
    source: &RgbImage,
    [left, top, width, height]: [f64; 4],
    target_width: u32,
    pixels: &mut [u8],
    filter: FilterType,
) {
    // Rounding must not push the crop past the edge.
    let width = width.min(f64::from(source.width()) - left);
    let height = height.min(f64::from(source.height()) - top);
    let options = ResizeOptions::new()
        .resize_alg(ResizeAlg::Convolution(filter))
        .crop(left, top, width, height);
    let from = TypedImageRef::<U8x3>::from_buffer(source.width(), source.height(), source.as_raw())
        .expect("an RgbImage holds all its pixels");
    let rows = pixels.len() as u32 / (target_width * 3);
    let mut to = TypedImage::<U8x3>::from_buffer(target_width, rows, pixels)
        .expect("the band has whole rows");
    Resizer::new()
        .resize_typed(&from, &mut to, &options)
        .expect("the region lies inside the image");
}

/// Scales a square to `side` pixels, and hands each half to `finish`.
pub(crate) fn resize(
    source: (&RgbImage, Region),
    side: u32,
    filter: FilterType,
    finish: impl Fn(&mut [u8]) + Sync,
) -> RgbImage {
    let Ok(image) = resize_in_bands::<_, Infallible>(|_| Ok(source), 0.5, side, filter, finish);
    image
}

/// Like [`resize`], with a source for each of two bands, which run on two cores and part at `split`.
///
/// `source` is given the band's share of the square's height, and needs to hold only that.
pub(crate) fn resize_in_bands<S: Borrow<RgbImage>, E: Send>(
    source: impl Fn(Range<f64>) -> Result<(S, Region), E> + Sync,
    split: f64,
    side: u32,
    filter: FilterType,
    finish: impl Fn(&mut [u8]) + Sync,
) -> Result<RgbImage, E> {
    let mut target = RgbImage::new(side, side);
    let band = |share: Range<f64>, first_row: u32, pixels: &mut [u8]| {
        let (source, region) = source(share)?;
        let scale = region.side / f64::from(side);
        let rows = pixels.len() as u32 / (side * 3);
        let top = region.top + f64::from(first_row) * scale;
        let crop = [region.left, top, region.side, f64::from(rows) * scale];
        scale_into(source.borrow(), crop, side, pixels, filter);
        finish(pixels);
        Ok(())
    };
    let rows = (f64::from(side) * split) as u32;
    let (upper, lower) = target.split_at_mut((rows * side * 3) as usize);
    thread::scope(|scope| {
        let lower = scope.spawn(|| band(split..1.0, rows, lower));
        band(0.0..split, 0, upper)
            .and(lower.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
    })?;
    Ok(target)
}
