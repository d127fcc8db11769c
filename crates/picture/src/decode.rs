//! Makes the part that is wanted of a decoder's pixels.

use api::{Frame, PhotoError, Region};
use fast_image_resize::FilterType;
use image::{DynamicImage, ImageDecoder, RgbImage, metadata::Orientation};

use crate::{
    SIDE, WHOLE_SIDE, colour, damaged, memory,
    resize::{fit, resize},
};

pub(crate) const FILTER: FilterType = FilterType::CatmullRom;

#[derive(Clone, Copy)]
pub(crate) enum Part {
    /// [`SIDE`] pixels wide.
    Square(Frame),
    /// At most [`WHOLE_SIDE`] pixels a side.
    Whole,
    /// All of it, to find it by in a list.
    Glimpse,
}

pub(crate) const GLIMPSE_SIDE: u32 = 360;

/// The wanted part in sRGB, not yet upright.
pub(crate) struct Decoded {
    pub image: RgbImage,
    pub orientation: Orientation,
    /// The width and height of the original.
    pub size: (f64, f64),
}

impl Part {
    /// Colour comes after shrinking, when there are few pixels left.
    pub fn of(self, image: RgbImage, profile: Option<&[u8]>) -> RgbImage {
        match self {
            Self::Square(frame) => {
                let square = frame.on_stored((image.width().into(), image.height().into()));
                shrink((image, square), profile)
            }
            Self::Glimpse => {
                fit(image, GLIMPSE_SIDE, FILTER, |strip| colour::to_srgb(strip, profile))
            }
            Self::Whole => fit(image, WHOLE_SIDE, FILTER, |strip| colour::to_srgb(strip, profile)),
        }
    }
}

impl Decoded {
    /// Turning comes after shrinking too.
    pub fn upright(self) -> RgbImage {
        turn(self.image, self.orientation)
    }
}

pub(crate) fn turn(image: RgbImage, orientation: Orientation) -> RgbImage {
    let mut image = DynamicImage::from(image);
    image.apply_orientation(orientation);
    image.into_rgb8()
}

pub(crate) fn shrink((image, square): (RgbImage, Region), profile: Option<&[u8]>) -> RgbImage {
    resize((&image, square), SIDE, FILTER, |pixels| colour::to_srgb(pixels, profile))
}

/// Decodes the whole picture with `image`.
pub(crate) fn general(
    decoder: image::ImageResult<impl ImageDecoder>,
    file: &[u8],
    part: Part,
    copies: f64,
) -> Result<Decoded, PhotoError> {
    general_with(decoder, file, part, copies, |image, profile| (colour::on_white(image), profile))
}

/// `flatten` takes the pixels and their profile, and gives them without transparency.
pub(crate) fn general_with(
    decoder: image::ImageResult<impl ImageDecoder>,
    file: &[u8],
    part: Part,
    copies: f64,
    flatten: impl FnOnce(DynamicImage, Option<Vec<u8>>) -> (RgbImage, Option<Vec<u8>>),
) -> Result<Decoded, PhotoError> {
    let mut decoder = decoder.map_err(refusal)?;
    let size = decoder.dimensions();
    let decoded = f64::from(decoder.color_type().bytes_per_pixel());
    let is_rgb = decoder.color_type() == image::ColorType::Rgb8;
    let converting = if is_rgb { 3.0 } else { decoded + 3.0 };
    let _room = memory::reserve(size, converting.max(decoded * copies), file)?;
    // The room that was just checked replaces the decoder's own, tighter limit.
    decoder.set_limits(memory::decoder_limits()).map_err(refusal)?;
    let exif = decoder.exif_metadata().ok().flatten();
    let profile = colour::declared(decoder.icc_profile().ok().flatten(), exif.as_deref());
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let (image, profile) = flatten(DynamicImage::from_decoder(decoder).map_err(refusal)?, profile);
    let size = (size.0.into(), size.1.into());
    Ok(Decoded { image: part.of(image, profile.as_deref()), orientation, size })
}

fn refusal(error: image::ImageError) -> PhotoError {
    match error {
        image::ImageError::IoError(cause) if cause.kind() == std::io::ErrorKind::UnexpectedEof => {
            PhotoError::Incomplete
        }
        image::ImageError::Unsupported(_) => PhotoError::RareKind,
        _ => damaged(),
    }
}
