//! HEIC, as phones save it.

mod turns;

use api::PhotoError;
use hpvcd::{
    ChromaFormat, CleanAperture, ColorMetadata, DecodeError, DecodedImage, HeicSettings,
    ImageBuffer, MatrixCoefficients, Orientation as Turned, SampleBuf,
};
use image::{RgbImage, imageops, metadata::Orientation};

use crate::{
    colour, damaged,
    decode::{Decoded, Part},
    hdr::Hdr,
    memory,
};

pub(crate) fn decode(bytes: &[u8], part: Part) -> Result<Decoded, PhotoError> {
    if is_cut_short(bytes) {
        return Err(PhotoError::Incomplete);
    }
    let info = hpvcd::read_heic_info(bytes).map_err(refusal)?;
    let sample = if info.bit_depth.bits() > 8 { 2.0 } else { 1.0 };
    // Tiles are joined as they are decoded; a single picture is held as planes as well.
    let planes = match info.chroma {
        _ if info.is_grid => 0.5,
        ChromaFormat::Yuv444 | ChromaFormat::Yuv422 => 8.0,
        _ => 5.0,
    };
    let copies = if info.orientation == Turned::Normal { 1.5 } else { 2.0 };
    let channels = if info.has_alpha { 5.0 } else { 3.0 };
    let needed = planes + sample * channels * copies;
    let _room = memory::reserve((info.width, info.height), needed, bytes)?;

    let settings = HeicSettings::new().with_decode_gain_map(false);
    let mut decoded = hpvcd::decode_heic_with_settings(bytes, &settings).map_err(refusal)?;
    mend_blue(&mut decoded);
    let ColorMetadata { cicp, icc } = &decoded.color;
    let largest = ((1_u32 << decoded.bit_depth.bits()) - 1) as u16;
    let hdr = cicp
        .as_ref()
        .and_then(|codes| Hdr::new(codes.primaries as u8, codes.transfer as u8, largest));
    let hdr = hdr.filter(|_| matches!(decoded.pixels, ImageBuffer::Rgb16(_)));
    let profile = icc
        .clone()
        .or_else(|| colour::of_primaries(cicp.as_ref()?.primaries as u8))
        .filter(|_| hdr.is_none());
    let aperture = decoded.clean_aperture;
    let mut image = on_white(decoded, hdr).ok_or_else(|| damaged(DecodeError::NotHeif))?;
    if let Some(aperture) = aperture {
        image = cropped(image, aperture, info.orientation);
    }
    let image = crate::decode::turn(image, turns::remaining(bytes, info.orientation));
    let size = (image.width().into(), image.height().into());
    // EXIF only repeats the container's turns.
    let orientation = Orientation::NoTransforms;
    Ok(Decoded { image: part.of(image, profile.as_deref()), orientation, size })
}

/// Whether the file ends inside one of its outermost boxes.
fn is_cut_short(mut bytes: &[u8]) -> bool {
    while let Some((header, rest)) = bytes.split_first_chunk::<8>() {
        let length = match u32::from_be_bytes([header[0], header[1], header[2], header[3]]) {
            1 => rest.first_chunk().map_or(u64::MAX, |long| u64::from_be_bytes(*long)),
            short => short.into(),
        };
        match usize::try_from(length).ok().and_then(|length| bytes.get(length..)) {
            Some(next) if length >= 8 => bytes = next,
            // Phones append other things, which need not be boxes.
            found => return found.is_none() && matches!(&header[4..], b"meta" | b"mdat"),
        }
    }
    false
}

fn refusal(error: DecodeError) -> PhotoError {
    match error {
        DecodeError::Unsupported(_)
        | DecodeError::UnsupportedItemType(_)
        | DecodeError::UnsupportedChroma(_)
        | DecodeError::UnsupportedBitDepth(_)
        | DecodeError::LimitExceeded { .. } => PhotoError::RareKind(error.to_string()),
        _ => damaged(error),
    }
}

/// With BT.2020's matrix, hpvcd 0.3.4 weighs the blue difference by 2.1418 in place of 1.8814.
fn mend_blue(decoded: &mut DecodedImage) {
    const SHARE: f32 = 1.8814 / 2.1418;
    let is_hit = decoded
        .color
        .cicp
        .as_ref()
        .is_some_and(|codes| codes.matrix == MatrixCoefficients::Bt2020Ncl);
    let (ImageBuffer::Rgb16(pixels), true) = (&mut decoded.pixels, is_hit) else { return };
    for [red, green, blue] in pixels.as_chunks_mut().0 {
        let other_luma = 0.2627 * f32::from(*red) + 0.678 * f32::from(*green);
        let mixed = (1.0 - SHARE) * other_luma + SHARE * f32::from(*blue);
        *blue = (mixed / (1.0 - 0.0593 * (1.0 - SHARE))).round() as u16;
    }
}

fn on_white(decoded: DecodedImage, hdr: Option<Hdr>) -> Option<RgbImage> {
    let largest = (1_u32 << decoded.bit_depth.bits()) - 1;
    let narrow = |wide: Vec<u16>| -> Vec<u8> {
        wide.iter()
            .map(|&sample| ((u32::from(sample) * 255 + largest / 2) / largest) as u8)
            .collect()
    };
    let tripled = |greys: Vec<u8>| greys.into_iter().flat_map(|grey| [grey; 3]).collect();
    let mut pixels = match decoded.pixels {
        ImageBuffer::Rgb8(pixels) => pixels,
        ImageBuffer::Rgb16(pixels) => match hdr {
            Some(hdr) => {
                pixels.as_chunks().0.iter().flat_map(|&pixel| hdr.to_srgb(pixel)).collect()
            }
            None => narrow(pixels),
        },
        ImageBuffer::Luma8(greys) => tripled(greys),
        ImageBuffer::Luma16(greys) => tripled(narrow(greys)),
    };
    let alphas = match decoded.alpha {
        Some(SampleBuf::U8(alphas)) => alphas,
        Some(SampleBuf::U16(alphas)) => narrow(alphas),
        None => Vec::new(),
    };
    for (pixel, alpha) in pixels.as_chunks_mut().0.iter_mut().zip(alphas) {
        *pixel = colour::over_white(*pixel, alpha);
    }
    RgbImage::from_raw(decoded.width, decoded.height, pixels)
}

/// Cuts off the padding that the codec needed. The aperture is stated for the picture before its
/// turn, about its middle.
fn cropped(image: RgbImage, aperture: CleanAperture, turned: Turned) -> RgbImage {
    let ratio = |above: f64, below: u32| above / f64::from(below.max(1));
    let (width, height) = (
        ratio(aperture.width_n.into(), aperture.width_d),
        ratio(aperture.height_n.into(), aperture.height_d),
    );
    let (right, down) = (
        ratio(aperture.horiz_off_n.into(), aperture.horiz_off_d),
        ratio(aperture.vert_off_n.into(), aperture.vert_off_d),
    );
    let (width, height, right, down) = match turned {
        Turned::Normal => (width, height, right, down),
        Turned::FlipH => (width, height, -right, down),
        Turned::FlipV => (width, height, right, -down),
        Turned::Rotate180 => (width, height, -right, -down),
        Turned::Transpose => (height, width, down, right),
        Turned::Rotate90 => (height, width, -down, right),
        Turned::Rotate270 => (height, width, down, -right),
        Turned::Transverse => (height, width, -down, -right),
    };
    let left = (f64::from(image.width()) - width) / 2.0 + right;
    let top = (f64::from(image.height()) - height) / 2.0 + down;
    let part = imageops::crop_imm(&image, left as u32, top as u32, width as u32, height as u32);
    let kept = image::GenericImageView::dimensions(&*part);
    if kept == image.dimensions() || kept.0 == 0 || kept.1 == 0 { image } else { part.to_image() }
}
