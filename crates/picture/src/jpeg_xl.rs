//! JPEG XL.

use api::PhotoError;
use image::{DynamicImage, GrayAlphaImage, GrayImage, RgbImage, RgbaImage, metadata::Orientation};
use jxl_oxide::{AllocTracker, EnumColourEncoding, JxlImage, Moxcms, RenderingIntent};

use crate::{
    colour, damaged,
    decode::{Decoded, Part},
    memory,
};

/// The decoder keeps several copies of each sample, as floats.
const BYTES_PER_PIXEL: f64 = 34.0;

pub(crate) fn decode(bytes: &[u8], part: Part) -> Result<Decoded, PhotoError> {
    let builder =
        JxlImage::builder().alloc_tracker(AllocTracker::with_limit(memory::BUDGET as usize));
    let mut file = builder.read(bytes).map_err(|_| damaged())?;
    let _room = memory::reserve((file.width(), file.height()), BYTES_PER_PIXEL, bytes)?;
    if file.num_loaded_keyframes() == 0 {
        return Err(PhotoError::Incomplete);
    }
    file.set_cms(Moxcms);
    if file.pixel_format().is_grayscale() {
        file.request_color_encoding(EnumColourEncoding::gray_srgb(RenderingIntent::Relative));
    } else {
        file.request_color_encoding(EnumColourEncoding::srgb(RenderingIntent::Relative));
    }
    let frame = file.render_frame(0).map_err(|_| damaged())?;
    let mut stream = frame.stream();
    let (width, height, channels) = (stream.width(), stream.height(), stream.channels());
    let mut samples = vec![0_u8; width as usize * height as usize * channels as usize];
    stream.write_to_buffer(&mut samples);
    let image: Option<DynamicImage> = match channels {
        1 => GrayImage::from_raw(width, height, samples).map(Into::into),
        2 => GrayAlphaImage::from_raw(width, height, samples).map(Into::into),
        3 => RgbImage::from_raw(width, height, samples).map(Into::into),
        4 => RgbaImage::from_raw(width, height, samples).map(Into::into),
        _ => None,
    };
    let image = part.of(colour::on_white(image.ok_or(PhotoError::RareKind)?), None);
    Ok(Decoded {
        image,
        orientation: Orientation::NoTransforms,
        size: (width.into(), height.into()),
    })
}
