//! Reads a file, and judges it by its content.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

use api::{Format, PhotoError, message};

use crate::{MAX_BYTES, exif};

/// The bytes of a file that a player brought, of any format.
pub fn read(path: &Path) -> Result<Vec<u8>, PhotoError> {
    let text = path.to_string_lossy();
    if ["http:", "https:", "data:", "blob:"].iter().any(|scheme| text.starts_with(scheme)) {
        return Err(PhotoError::WebAddress);
    }
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if metadata.is_dir() {
        return Err(PhotoError::Folder);
    }
    // Opening a pipe or a device could wait for ever.
    if !metadata.is_file() {
        return Err(PhotoError::Unreadable(message!(cause_photo_special_file)));
    }
    if metadata.len() > MAX_BYTES {
        return Err(PhotoError::TooLarge(metadata.len().div_ceil(1 << 20) as u32));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes))
        .map_err(unreadable)?;
    if bytes.is_empty() { Err(PhotoError::Empty) } else { Ok(bytes) }
}

fn unreadable(error: io::Error) -> PhotoError {
    PhotoError::Unreadable(match error.kind() {
        io::ErrorKind::NotFound => message!(cause_photo_not_found),
        io::ErrorKind::PermissionDenied => message!(cause_photo_denied),
        _ => message!(cause_photo_not_read),
    })
}

pub(crate) fn require_jpeg(bytes: &[u8]) -> Result<(), PhotoError> {
    match bytes {
        [] => Err(PhotoError::Empty),
        [0xff, 0xd8, ..] => Ok(()),
        _ => Err(match other_format(bytes) {
            Some(format) if is_left_out(format) => PhotoError::LeftOut(format),
            // Before a copy of it is promised.
            Some(format) if is_cut_short(format, bytes) => PhotoError::Incomplete,
            Some(Format::Tiff) if exif::is_raw(bytes) => PhotoError::WrongFormat(Format::Raw),
            other => other.map_or(PhotoError::NotAPicture, PhotoError::WrongFormat),
        }),
    }
}

/// Whether it is a JPG, or can be converted.
pub fn is_picture(start: &[u8]) -> bool {
    start.starts_with(&[0xff, 0xd8]) || other_format(start).is_some_and(Format::is_convertible)
}

fn is_left_out(format: Format) -> bool {
    let built = [
        (Format::Avif, cfg!(feature = "avif")),
        (Format::Heic, cfg!(feature = "heic")),
        (Format::JpegXl, cfg!(feature = "jpeg-xl")),
    ];
    built.contains(&(format, false))
}

/// For the formats that state their own length.
fn is_cut_short(format: Format, bytes: &[u8]) -> bool {
    let stated = |at: usize| {
        bytes
            .get(at..)
            .and_then(<[u8]>::first_chunk)
            .map_or(usize::MAX, |length| u32::from_le_bytes(*length) as usize)
    };
    match format {
        #[cfg(any(feature = "avif", feature = "heic"))]
        Format::Heic | Format::Avif => crate::heif::is_cut_short(bytes),
        Format::WebP => stated(4) > bytes.len(),
        Format::Png => {
            memchr::memmem::find(bytes, b"IHDR").is_some()
                && memchr::memmem::rfind(bytes, b"IEND").is_none()
        }
        _ => false,
    }
}

fn other_format(bytes: &[u8]) -> Option<Format> {
    const SIGNATURES: &[(&[u8], Format)] = &[
        (b"\x89PNG", Format::Png),
        (b"GIF8", Format::Gif),
        (b"BM", Format::Bmp),
        (b"II*\0", Format::Tiff),
        (b"MM\0*", Format::Tiff),
        (b"II+\0", Format::Tiff),
        (b"MM\0+", Format::Tiff),
        // Olympus, Panasonic, Fujifilm, Sigma, Minolta and early Canon.
        (b"IIRO", Format::Raw),
        (b"IIRS", Format::Raw),
        (b"MMOR", Format::Raw),
        (b"IIU\0", Format::Raw),
        (b"FUJIFILMCCD-RAW", Format::Raw),
        (b"FOVb", Format::Raw),
        (b"\0MRM", Format::Raw),
        (b"II\x1a\0\0\0HEAPCCDR", Format::Raw),
        (b"\xff\x0a", Format::JpegXl),
        (b"\0\0\0\x0cJXL ", Format::JpegXl),
        (b"\0\0\0\x0cjP  ", Format::Jpeg2000),
        (b"%PDF", Format::Pdf),
        (b"PK\x03\x04", Format::Zip),
    ];
    if let Some(&(_, format)) =
        SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature))
    {
        return Some(format);
    }
    if bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WEBP") {
        return Some(Format::WebP);
    }
    if bytes.get(4..8) == Some(b"ftyp") {
        let length = usize::from(bytes[3]).min(bytes.len());
        let has = |brands: &[&[u8]]| bytes[..length].chunks(4).any(|brand| brands.contains(&brand));
        return Some(if has(&[b"avif", b"avis"]) {
            Format::Avif
        } else if has(&[b"heic", b"heix", b"hevc", b"mif1", b"msf1"]) {
            Format::Heic
        } else if has(&[b"crx "]) {
            Format::Raw
        } else {
            Format::Video
        });
    }
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(512)]).to_lowercase();
    [("<html", Format::WebPage), ("<!doctype html", Format::WebPage), ("<svg", Format::Svg)]
        .into_iter()
        .find_map(|(tag, format)| start.contains(tag).then_some(format))
}
