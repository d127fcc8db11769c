//! Hands a file to the decoder of its format.

use std::{io::Cursor, panic};

use api::{Format, PhotoError, message};
use image::codecs::{bmp::BmpDecoder, gif::GifDecoder, webp::WebPDecoder};

use crate::{
    decode::{Decoded, Part, general},
    format, jpeg,
};

/// Decodes a JPG, or any format that [can be converted](Format::is_convertible).
pub(crate) fn decode(bytes: &[u8], part: Part) -> Result<Decoded, PhotoError> {
    let format = match format::require_jpeg(bytes) {
        Ok(()) => None,
        Err(PhotoError::WrongFormat(format)) => Some(format),
        Err(refusal) => return Err(refusal),
    };
    let file = Cursor::new(bytes);
    // The last number says how often the decoder holds the pixels at once.
    let attempt = || match format {
        None => jpeg::decode(bytes, part),
        #[cfg(any(feature = "avif", feature = "heic"))]
        Some(Format::Heic | Format::Avif) => crate::heif::decode(bytes, part),
        #[cfg(feature = "jpeg-xl")]
        Some(Format::JpegXl) => crate::jpeg_xl::decode(bytes, part),
        Some(Format::Png) => crate::png::decode(bytes, part),
        Some(Format::Bmp) => general(BmpDecoder::new(file), bytes, part, 1.0),
        Some(Format::Gif) => general(GifDecoder::new(file), bytes, part, 2.25),
        Some(Format::WebP) => general(WebPDecoder::new(file), bytes, part, 2.5),
        Some(Format::Tiff) => crate::tiff::decode(bytes, part),
        Some(other) => Err(PhotoError::WrongFormat(other)),
    };
    // A decoder's bug on a strange file must not take the app down.
    panic::catch_unwind(attempt)
        .unwrap_or_else(|_| Err(api::PhotoError::Damaged(message!(cause_photo_decoder_failed))))
}
