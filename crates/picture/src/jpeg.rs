//! Decodes as little of a JPEG as the wanted part needs.

use std::{borrow::Cow, io::Cursor, ops::Range};

use api::{PhotoError, Region};
use image::{RgbImage, codecs::jpeg::JpegDecoder, metadata::Orientation};
use libjpeg_turbo_rs::{ColorSpace, DecodeWarning, Decoder, JpegError, PixelFormat, ScalingFactor};

use crate::{
    SIDE, WHOLE_SIDE, colour, damaged,
    decode::{Decoded, FILTER, GLIMPSE_SIDE, Part, general, shrink},
    exif,
    jpeg_decoder::decoder,
    markers::Outline,
    memory,
    resize::resize_in_bands,
};

/// The upper band's share. The lower band's core must first read through the upper's data, so it
/// gets fewer rows.
const SPLIT: f64 = 0.6;
/// Reading is then more of the work.
const SPLIT_AT_THREE_EIGHTHS: f64 = 0.72;
const MOST_STRAY_BYTES: usize = 16;
/// These are the scales with fast transforms.
const DIVISORS: [u32; 4] = [8, 4, 2, 1];
/// Three eighths of a 12 MP photo fall 6% short of a square's side, which cannot be seen, and take a
/// third less time than half of it.
const LEAST_AT_THREE_EIGHTHS: f64 = 0.93 * SIDE as f64;
/// The decoder's planes and the RGB that is made of them.
const BYTES_PER_DECODED_PIXEL: f64 = 7.0;

pub(crate) fn decode(bytes: &[u8], part: Part) -> Result<Decoded, PhotoError> {
    let outline = Outline::of(bytes)?;
    if !outline.has_its_scans() {
        return Err(PhotoError::Incomplete);
    }
    let mut picture = Cow::Borrowed(&bytes[..outline.end]);
    if !outline.has_end_marker {
        picture.to_mut().extend([0xff, 0xd9]);
    }
    let room = memory::reserve(outline.size, outline.held_per_pixel(), bytes)?;
    if !outline.has_end_marker && !crate::completeness::hides_no_cut(&picture) {
        return Err(PhotoError::Incomplete);
    }
    let room = room.or_else(|| match part {
        Part::Whole => memory::take_turns(outline.pixels() * BYTES_PER_DECODED_PIXEL / 2.0),
        Part::Square(_) | Part::Glimpse => None,
    });
    match specialised(&picture, &outline, part) {
        // Only for kinds it does not know: the general decoder would paint over damage in silence.
        Err(JpegError::Unsupported(_)) => {
            drop(room);
            general(JpegDecoder::new(Cursor::new(&*picture)), bytes, part, 4.0)
        }
        // A whole file whose data runs out was not cut short.
        Err(JpegError::UnexpectedEof) if outline.has_end_marker && outline.progressive => {
            Err(damaged())
        }
        outcome => outcome.map_err(refusal),
    }
}

fn refusal(error: JpegError) -> PhotoError {
    match error {
        JpegError::UnexpectedEof => PhotoError::Incomplete,
        _ => damaged(),
    }
}

/// A stored picture, at the smallest fast scale that leaves its longer side `side` pixels.
pub fn reduced(jpeg: &[u8], side: u32) -> Result<RgbImage, PhotoError> {
    let decoder = decoder(jpeg).map_err(refusal)?.with_max_pixels(WHOLE_SIDE.pow(2) as usize);
    let (width, height) = decoder.header().dimensions();
    divided(decoder, divisor_for(width.max(height) as f64, side)).map_err(refusal)
}

fn divisor_for(length: f64, wanted: u32) -> u32 {
    DIVISORS.into_iter().find(|divisor| length as u32 / divisor >= wanted).unwrap_or(1)
}

/// For a square of this side, as a fraction.
fn scale_for(side: f64) -> (u32, u32) {
    match divisor_for(side, SIDE) {
        2 if side * 3.0 / 8.0 >= LEAST_AT_THREE_EIGHTHS => (3, 8),
        divisor => (1, divisor),
    }
}

fn specialised(bytes: &[u8], outline: &Outline, part: Part) -> Result<Decoded, JpegError> {
    let decoder = decoder(bytes)?;
    let (width, height) = decoder.header().dimensions();
    let size = (width as f64, height as f64);
    let exif = decoder.exif_data();
    let orientation = exif.and_then(exif::orientation).unwrap_or(Orientation::NoTransforms);
    let profile = colour::declared(decoder.icc_profile().ok().flatten(), exif);
    let profile = profile.as_deref();
    let image = match (decoder.jpeg_color_space(), part) {
        (ColorSpace::Cmyk | ColorSpace::Ycck, _) => part.of(inked(decoder, profile, part)?, None),
        (_, Part::Whole) => part.of(divided(decoder, whole_divisor(outline, bytes))?, profile),
        (_, Part::Glimpse) => {
            part.of(divided(decoder, divisor_for(size.0.max(size.1), GLIMPSE_SIDE))?, profile)
        }
        (_, Part::Square(frame)) => {
            square(decoder, bytes, outline, frame.on_stored(size), profile)?
        }
    };
    Ok(Decoded { image, orientation, size })
}

/// The whole photo gets all the pixels that it may keep, unless memory is short.
fn whole_divisor(outline: &Outline, file: &[u8]) -> u32 {
    let spare = memory::BUDGET - file.len() as f64 - outline.pixels() * outline.held_per_pixel();
    let fits = |divisor: &u32| {
        outline.pixels() / f64::from(divisor * divisor) * BYTES_PER_DECODED_PIXEL <= spare
    };
    let enough = divisor_for(outline.size.0.max(outline.size.1).into(), WHOLE_SIDE);
    // What is held includes room for a quarter-size picture.
    DIVISORS.into_iter().rev().find(fits).unwrap_or(4).min(4).max(enough)
}

fn square(
    decoder: Decoder,
    bytes: &[u8],
    outline: &Outline,
    square: Region,
    profile: Option<&[u8]>,
) -> Result<RgbImage, JpegError> {
    Ok(match decoder.jpeg_color_space() {
        // A band on each core. Several scans would double the memory.
        ColorSpace::YCbCr if square.side >= f64::from(SIDE) && !decoder.has_multiple_scans() => {
            let split = if scale_for(square.side).0 == 3 { SPLIT_AT_THREE_EIGHTHS } else { SPLIT };
            // With room for the resizing filter, and for a whole row of blocks after that.
            let upper_rows = square.top as usize + (square.side * (split + 0.01)) as usize + 64;
            let band = |share: Range<f64>| {
                let bytes = match share.end {
                    ..1.0 => Cow::Owned(
                        outline.shortened(bytes, upper_rows.try_into().unwrap_or(u16::MAX)),
                    ),
                    _ => Cow::Borrowed(bytes),
                };
                scaled(self::decoder(&bytes)?, square, share)
            };
            resize_in_bands(band, split, SIDE, FILTER, |pixels| colour::to_srgb(pixels, profile))?
        }
        _ => shrink(scaled(decoder, square, 0.0..1.0)?, profile),
    })
}

fn divided(mut decoder: Decoder, divisor: u32) -> Result<RgbImage, JpegError> {
    decoder.set_scale(ScalingFactor::try_new(1, divisor)?);
    pixels(decoder)
}

fn pixels(mut decoder: Decoder) -> Result<RgbImage, JpegError> {
    decoder.set_output_format(PixelFormat::Rgb);
    let is_progressive = decoder.has_multiple_scans();
    let output = decoder.decode_image()?;
    for warning in &output.warnings {
        match warning {
            DecodeWarning::TruncatedData { .. } => return Err(JpegError::UnexpectedEof),
            DecodeWarning::HuffmanError { message, .. } => {
                return Err(JpegError::CorruptData(message.clone()));
            }
            // A scan that ended early has lost its way. Cameras pad theirs with a few bytes.
            DecodeWarning::ExtraneousData { bytes }
                if is_progressive && *bytes > MOST_STRAY_BYTES =>
            {
                return Err(JpegError::CorruptData(String::new()));
            }
            _ => {}
        }
    }
    rgb_image(output.width, output.height, output.data)
}

/// Decodes the given share of the height of `square`.
fn scaled(
    mut decoder: Decoder,
    Region { left, top, side }: Region,
    share: Range<f64>,
) -> Result<(RgbImage, Region), JpegError> {
    let (parts, divisor) = scale_for(side);
    decoder.set_scale(ScalingFactor::try_new(parts, divisor)?);
    let factor = f64::from(divisor) / f64::from(parts);
    let mut square = Region { left: left / factor, top: top / factor, side: side / factor };
    // The decoder crops other colour spaces in the wrong place.
    let cropped = decoder.jpeg_color_space() == ColorSpace::YCbCr;
    // The resizing filter reaches a little past the rows that it is given.
    let margin = 4.0 + 4.0 * square.side / f64::from(SIDE);
    let (left, top) =
        (square.left as usize, (square.top + square.side * share.start - margin) as usize);
    let right = ((square.left + square.side).ceil() as usize).min(decoder.output_width());
    let bottom =
        ((square.top + square.side * share.end + margin) as usize).min(decoder.output_height());
    if cropped {
        decoder.set_crop_region(left, top, right - left, bottom - top);
    }
    let image = pixels(decoder)?;
    if cropped {
        // The decoder widens the crop to the left, to a block boundary.
        square.left -= right.saturating_sub(image.width() as usize) as f64;
        square.top -= top as f64;
    }
    Ok((image, square))
}

/// Joins the four planes here, because the decoder cannot when some are subsampled.
fn inked(decoder: Decoder, profile: Option<&[u8]>, part: Part) -> Result<RgbImage, JpegError> {
    let is_ycck = decoder.jpeg_color_space() == ColorSpace::Ycck;
    let raw = decoder.decode_raw()?;
    let step = |sizes: &[usize], plane: usize| {
        (sizes.iter().max().unwrap_or(&1) + sizes[plane] / 2) / sizes[plane]
    };
    let steps =
        [0, 1, 2, 3].map(|plane| (step(&raw.plane_widths, plane), step(&raw.plane_heights, plane)));
    // Of a large picture only the means of blocks, which still leave more pixels than are needed.
    let (block, width, height) = match part {
        Part::Square(api::Frame::CENTRED) => {
            let side = raw.width.min(raw.height);
            let block = (side / (2 * SIDE as usize)).max(1);
            (block, side / block, side / block)
        }
        _ => {
            let block = raw.width.max(raw.height).div_ceil(WHOLE_SIDE as usize);
            let block = block.min(raw.width.min(raw.height));
            (block, raw.width / block, raw.height / block)
        }
    };
    let (left, top) = ((raw.width - width * block) / 2, (raw.height - height * block) / 2);
    let pixel = |x: usize, y: usize| {
        let mean = |plane: usize| {
            let ((across, down), width) = (steps[plane], raw.plane_widths[plane]);
            let places = (y..y + block)
                .flat_map(|y| (x..x + block).map(move |x| y / down * width + x / across));
            (places.map(|place| usize::from(raw.planes[plane][place])).sum::<usize>()
                / (block * block)) as u8
        };
        colour::inks([0, 1, 2, 3].map(mean), is_ycck)
    };
    let mut image = Vec::with_capacity(width * height * 3);
    for first in (0..height).step_by(256) {
        let inks: Vec<_> = (first..height.min(first + 256))
            .flat_map(|y| (0..width).flat_map(move |x| pixel(left + x * block, top + y * block)))
            .collect();
        image.extend(colour::from_ink(&inks, profile));
    }
    rgb_image(width, height, image)
}

fn rgb_image(width: usize, height: usize, pixels: Vec<u8>) -> Result<RgbImage, JpegError> {
    RgbImage::from_raw(width as u32, height as u32, pixels)
        .ok_or_else(|| JpegError::Unsupported("this pixel layout".to_owned()))
}
