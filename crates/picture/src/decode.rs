//! Decodes as little of a JPEG as its centred square needs.

use std::{borrow::Cow, io::Cursor, ops::Range, panic};

use api::{PhotoError, english};
use fast_image_resize::FilterType;
use image::{
    DynamicImage, ImageDecoder, RgbImage, codecs::jpeg::JpegDecoder, metadata::Orientation,
};
use libjpeg_turbo_rs::{
    ColorSpace, DecodeLimits, DecodeWarning, Decoder, JpegError, PixelFormat, ScalingFactor,
};

use crate::{
    SIDE, colour, damaged,
    markers::Outline,
    resize::{Region, resize, resize_in_bands},
};

const FILTER: FilterType = FilterType::CatmullRom;
/// The upper band's share. The lower band's core must first read through the upper's data, so it gets fewer rows.
const SPLIT: f64 = 0.6;

/// The centred square in sRGB, [`SIDE`] pixels wide, and not yet upright.
pub(crate) struct Decoded {
    pub image: RgbImage,
    pub orientation: Orientation,
    /// The shorter side of the original.
    pub original_side: u32,
}

pub(crate) fn jpeg(bytes: &[u8]) -> Result<Decoded, PhotoError> {
    let outline = Outline::of(bytes)?;
    let mut bytes = Cow::Borrowed(&bytes[..outline.end]);
    if !outline.has_its_scans() {
        return Err(PhotoError::Incomplete);
    }
    if !outline.has_end_marker {
        bytes.to_mut().extend([0xff, 0xd9]);
    }
    // A decoder's bug on a strange file must not take the app down.
    let attempt = panic::catch_unwind(|| {
        if !outline.has_end_marker && !crate::completeness::hides_no_cut(&bytes) {
            return Err(PhotoError::Incomplete);
        }
        match specialised(&bytes, &outline) {
            Ok(decoded) => Ok(decoded),
            Err(JpegError::UnexpectedEof) => Err(PhotoError::Incomplete),
            // Only for kinds it does not know: the general decoder would paint over damage in silence.
            Err(JpegError::Unsupported(_)) => {
                general(JpegDecoder::new(Cursor::new(&*bytes)).map_err(damaged)?)
            }
            Err(error) => Err(damaged(error)),
        }
    });
    attempt.unwrap_or_else(|_| Err(damaged(english!(released_photo_decoder_failed))))
}

pub(crate) fn decoder(bytes: &[u8]) -> Result<Decoder<'_>, JpegError> {
    let side = u16::MAX.into();
    Decoder::new_with_limits(
        bytes,
        DecodeLimits { max_width: side, max_height: side, max_scans: 500, ..Default::default() },
    )
}

fn specialised(bytes: &[u8], outline: &Outline) -> Result<Decoded, JpegError> {
    let decoder = decoder(bytes)?;
    let size @ (width, height) = decoder.header().dimensions();
    let side = width.min(height);
    let orientation =
        decoder.exif_data().and_then(crate::exif::orientation).unwrap_or(Orientation::NoTransforms);
    let profile = decoder.icc_profile().ok().flatten();
    let profile = profile.as_deref();
    let image = match decoder.jpeg_color_space() {
        ColorSpace::Cmyk | ColorSpace::Ycck => shrink(inked(decoder, profile)?, None),
        // A band on each core. Several scans would double the memory.
        ColorSpace::YCbCr if side >= SIDE as usize && !decoder.has_multiple_scans() => {
            // With room for the resizing filter, and for a whole row of blocks after that.
            let upper_rows = (height - side) / 2 + (side as f64 * (SPLIT + 0.01)) as usize + 64;
            let band = |share: Range<f64>| {
                let bytes = match share.end {
                    SPLIT => Cow::Owned(
                        outline.shortened(bytes, upper_rows.try_into().unwrap_or(u16::MAX)),
                    ),
                    _ => Cow::Borrowed(bytes),
                };
                scaled(self::decoder(&bytes)?, size, share)
            };
            resize_in_bands(band, SPLIT, SIDE, FILTER, |pixels| colour::to_srgb(pixels, profile))?
        }
        _ => shrink(scaled(decoder, size, 0.0..1.0)?, profile),
    };
    Ok(Decoded { image, orientation, original_side: side as u32 })
}

/// Colour comes after shrinking, when there are few pixels left.
fn shrink((image, square): (RgbImage, Region), profile: Option<&[u8]>) -> RgbImage {
    resize((&image, square), SIDE, FILTER, |pixels| colour::to_srgb(pixels, profile))
}

/// Decodes the given share of the height of the square of a photo that is `width` by `height`.
fn scaled(
    mut decoder: Decoder,
    (width, height): (usize, usize),
    share: Range<f64>,
) -> Result<(RgbImage, Region), JpegError> {
    // These are the scales with fast transforms.
    let divisor = [8, 4, 2].into_iter().find(|divisor| width.min(height) as u32 / divisor >= SIDE);
    decoder.set_scale(ScalingFactor::try_new(1, divisor.unwrap_or(1))?);
    decoder.set_output_format(PixelFormat::Rgb);

    let factor = (width as f64 / decoder.output_width() as f64).round();
    let mut square = Region::centred(width as f64 / factor, height as f64 / factor);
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
    let output = decoder.decode_image()?;
    if output.warnings.iter().any(|warning| matches!(warning, DecodeWarning::TruncatedData { .. }))
    {
        return Err(JpegError::UnexpectedEof);
    }
    if cropped {
        // The decoder widens the crop to the left, to a block boundary.
        square.left -= right.saturating_sub(output.width) as f64;
        square.top -= top as f64;
    }
    Ok((rgb_image(output.width, output.height, output.data)?, square))
}

/// Joins the four planes here, because the decoder cannot when some are subsampled.
fn inked(decoder: Decoder, profile: Option<&[u8]>) -> Result<(RgbImage, Region), JpegError> {
    let is_ycck = decoder.jpeg_color_space() == ColorSpace::Ycck;
    let raw = decoder.decode_raw()?;
    let step = |sizes: &[usize], plane: usize| {
        (sizes.iter().max().unwrap_or(&1) + sizes[plane] / 2) / sizes[plane]
    };
    let steps =
        [0, 1, 2, 3].map(|plane| (step(&raw.plane_widths, plane), step(&raw.plane_heights, plane)));
    // Only the centred square, and of a large one the means of blocks that leave it twice the size that is played.
    let block = (raw.width.min(raw.height) / (2 * SIDE as usize)).max(1);
    let side = raw.width.min(raw.height) / block;
    let (left, top) = ((raw.width - side * block) / 2, (raw.height - side * block) / 2);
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
    let inks: Vec<_> = (0..side)
        .flat_map(|y| (0..side).flat_map(move |x| pixel(left + x * block, top + y * block)))
        .collect();
    let image = rgb_image(side, side, colour::from_ink(&inks, profile))?;
    let square = Region::whole(&image);
    Ok((image, square))
}

fn rgb_image(width: usize, height: usize, pixels: Vec<u8>) -> Result<RgbImage, JpegError> {
    RgbImage::from_raw(width as u32, height as u32, pixels)
        .ok_or_else(|| JpegError::Unsupported("this pixel layout".to_owned()))
}

/// Decodes the whole picture with `image`, and lays what is transparent on white.
pub(crate) fn general(mut decoder: impl ImageDecoder) -> Result<Decoded, PhotoError> {
    let (width, height) = decoder.dimensions();
    crate::check_pixels(width, height)?;
    let profile = decoder.icc_profile().ok().flatten();
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let image = colour::on_white(DynamicImage::from_decoder(decoder).map_err(damaged)?);
    let image = shrink((image, Region::centred(width.into(), height.into())), profile.as_deref());
    Ok(Decoded { image, orientation, original_side: width.min(height) })
}
