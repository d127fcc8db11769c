//! Brings pixels to sRGB.

use image::{DynamicImage, GenericImageView, RgbImage};
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};

/// The profile that a file embeds, or else the one that its EXIF names.
pub(crate) fn declared(embedded: Option<Vec<u8>>, exif: Option<&[u8]>) -> Option<Vec<u8>> {
    let adobe = exif.filter(|exif| crate::exif::says_adobe_rgb(exif));
    embedded.or_else(|| adobe.and_then(|_| ColorProfile::new_adobe_rgb().encode().ok()))
}

/// For the wide gamuts among the codes of ITU-T H.273.
pub(crate) fn of_primaries(code: u8) -> Option<Vec<u8>> {
    match code {
        11 | 12 => ColorProfile::new_display_p3().encode().ok(),
        9 => ColorProfile::new_bt2020().encode().ok(),
        _ => None,
    }
}

/// Converts in place. A profile that cannot be used is ignored: slightly dull colour beats no puzzle.
pub(crate) fn to_srgb(pixels: &mut [u8], profile: Option<&[u8]>) {
    let Some(profile) = profile else { return };
    let from_grey = || {
        let greys = pixels
            .as_chunks()
            .0
            .iter()
            .map(|&[red, green, blue]| (red == green && green == blue).then_some(red));
        transform(&greys.collect::<Option<Vec<_>>>()?, profile, DataColorSpace::Gray, Layout::Gray)
    };
    if let Some(converted) =
        transform(pixels, profile, DataColorSpace::Rgb, Layout::Rgb).or_else(from_grey)
    {
        pixels.copy_from_slice(&converted);
    }
}

/// How much of each ink a stored pixel means. JPEG files follow Adobe in storing 255 for no ink.
pub(crate) fn inks(stored: [u8; 4], is_ycck: bool) -> [u8; 4] {
    if !is_ycck {
        return stored.map(|value| 255 - value);
    }
    let [c, m, y] = from_ycc([stored[0], stored[1], stored[2]]);
    [c, m, y, 255 - stored[3]]
}

pub(crate) fn from_ycc(stored: [u8; 3]) -> [u8; 3] {
    let (luma, blue, red) =
        (f32::from(stored[0]), f32::from(stored[1]) - 128.0, f32::from(stored[2]) - 128.0);
    [1.402 * red, -0.344_136 * blue - 0.714_136 * red, 1.772 * blue]
        .map(|chroma| (luma + chroma + 0.5) as u8)
}

pub(crate) fn from_ink(pixels: &[u8], profile: Option<&[u8]>) -> Vec<u8> {
    // moxcms takes four inks in its RGBA layout.
    profile
        .and_then(|profile| transform(pixels, profile, DataColorSpace::Cmyk, Layout::Rgba))
        .unwrap_or_else(|| {
            let light =
                |ink: u8, black: u8| (u16::from(255 - ink) * u16::from(255 - black) / 255) as u8;
            pixels
                .as_chunks()
                .0
                .iter()
                .flat_map(|&[c, m, y, k]| [light(c, k), light(m, k), light(y, k)])
                .collect()
        })
}

fn transform(
    pixels: &[u8],
    profile: &[u8],
    space: DataColorSpace,
    layout: Layout,
) -> Option<Vec<u8>> {
    let profile = ColorProfile::new_from_slice(profile)
        .ok()
        .filter(|profile| profile.color_space == space)?;
    let srgb = ColorProfile::new_srgb();
    let transform = profile
        .create_transform_8bit(layout, &srgb, Layout::Rgb, TransformOptions::default())
        .ok()?;
    let mut converted = vec![0; pixels.len() / layout.channels() * 3];
    transform.transform(pixels, &mut converted).ok()?;
    Some(converted)
}

pub(crate) fn on_white(image: DynamicImage) -> RgbImage {
    if !image.color().has_alpha() {
        return image.into_rgb8();
    }
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [red, green, blue, alpha] = image.get_pixel(x, y).0;
        over_white([red, green, blue], alpha).into()
    })
}

/// For colours that are multiplied by their alpha already.
pub(crate) fn premultiplied_on_white(image: &DynamicImage) -> RgbImage {
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [red, green, blue, alpha] = image.get_pixel(x, y).0;
        [red, green, blue].map(|value| value.saturating_add(255 - alpha)).into()
    })
}

pub(crate) fn over_white(colour: [u8; 3], alpha: u8) -> [u8; 3] {
    colour.map(|value| 255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8)
}
