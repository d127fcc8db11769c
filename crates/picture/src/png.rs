//! The ways besides a profile in which a PNG states its colours.

use std::io::Cursor;

use ::png::{Info, ScaledFloat};
use api::PhotoError;
use image::{DynamicImage, ImageBuffer, RgbImage, codecs::png::PngDecoder};
use moxcms::{Chromaticity, ColorPrimaries, ColorProfile, curve_from_gamma};

use crate::{
    colour,
    decode::{Decoded, Part, general_with},
    hdr::Hdr,
};

pub(crate) fn decode(bytes: &[u8], part: Part) -> Result<Decoded, PhotoError> {
    let header = ::png::Decoder::new(Cursor::new(bytes)).read_info().ok();
    let info = header.as_ref().map(|header| header.info());
    let codes = info.and_then(|info| info.coding_independent_code_points);
    let hdr =
        codes.and_then(|codes| Hdr::new(codes.color_primaries, codes.transfer_function, u16::MAX));
    let stated = info.and_then(profile_of);
    drop(header);
    // The order of precedence is that of PNG's third edition.
    general_with(PngDecoder::new(Cursor::new(bytes)), bytes, part, 1.0, |image, embedded| match hdr
    {
        Some(hdr) => (toned(image, &hdr), None),
        None => (
            colour::on_white(image),
            codes
                .and_then(|codes| colour::of_primaries(codes.color_primaries))
                .or(embedded)
                .or(stated),
        ),
    })
}

fn toned(image: DynamicImage, hdr: &Hdr) -> RgbImage {
    let (width, height) = (image.width(), image.height());
    let pixel = |x, y| match &image {
        DynamicImage::ImageRgb16(image) => image::Pixel::to_rgba(&image[(x, y)]).0,
        DynamicImage::ImageRgba16(image) => image[(x, y)].0,
        other => {
            image::GenericImageView::get_pixel(other, x, y).0.map(|sample| u16::from(sample) * 257)
        }
    };
    ImageBuffer::from_fn(width, height, |x, y| {
        let [red, green, blue, alpha] = pixel(x, y);
        colour::over_white(hdr.to_srgb([red, green, blue]), (alpha >> 8) as u8).into()
    })
}

/// From `gAMA` and `cHRM`. Programs write a gamma of 2.2 where they mean sRGB.
fn profile_of(info: &Info) -> Option<Vec<u8>> {
    let gamma = info
        .gama_chunk
        .map(|gamma| 1.0 / gamma.into_value())
        .filter(|gamma| (0.1..10.0).contains(gamma));
    let place =
        |(x, y): (ScaledFloat, ScaledFloat)| Chromaticity::new(x.into_value(), y.into_value());
    let gamut =
        info.chrm_chunk.map(|given| [given.white, given.red, given.green, given.blue].map(place));
    let usual = [
        Chromaticity::D65,
        ColorPrimaries::BT_709.red,
        ColorPrimaries::BT_709.green,
        ColorPrimaries::BT_709.blue,
    ];
    let differs = |(one, other): (&Chromaticity, Chromaticity)| {
        (one.x - other.x).abs() + (one.y - other.y).abs() > 0.005
    };
    let gamut = gamut.filter(|gamut| {
        gamut.iter().all(|corner| corner.y > 0.0) && gamut.iter().zip(usual).any(differs)
    });
    if info.srgb.is_some()
        || gamma.is_none_or(|gamma| (gamma - 2.2).abs() < 0.05) && gamut.is_none()
    {
        return None;
    }
    let mut profile = ColorProfile::new_srgb();
    profile.cicp = None;
    if let Some([white, red, green, blue]) = gamut {
        profile.update_rgb_colorimetry(white.to_xyyb(), ColorPrimaries { red, green, blue });
    }
    if let Some(gamma) = gamma {
        [profile.red_trc, profile.green_trc, profile.blue_trc] =
            [(); 3].map(|()| Some(curve_from_gamma(gamma)));
    }
    profile.encode().ok()
}
