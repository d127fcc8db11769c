//! Pictures as the UI knows them: an id, and the URLs it can be shown from.

use serde::{Deserialize, Serialize};
use words::{Message, Worded, message};

use std::fmt;

use crate::{Cell, Grid, puzzle::Level};

/// Names a stored or built-in picture. It is safe in a file name and in a URL.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct PictureId(String);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct GalleryEntry {
    pub picture: PictureId,
    pub title: String,
}

/// A picture that is ready to be played.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Photo {
    pub picture: PictureId,
    /// It had few pixels, and was enlarged.
    pub soft: bool,
    /// The levels at which most of its pieces look alike.
    pub flat_at: Vec<Level>,
}

/// The image area of a start screen.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PhotoDraft {
    pub photo: Option<Photo>,
    /// `photo` was chosen since the last start. Otherwise it is the one that the player last
    /// played.
    pub just_chosen: bool,
    pub loading: bool,
    pub problem: Option<PhotoError>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Png,
    WebP,
    Heic,
    Avif,
    Gif,
    Bmp,
    Tiff,
    JpegXl,
    Jpeg2000,
    Svg,
    Pdf,
    Zip,
    Video,
    WebPage,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum PhotoError {
    WrongFormat(Format),
    NotAPicture,
    Empty,
    Unreadable(String),
    Incomplete,
    Damaged(String),
    Folder,
    Several,
    WebAddress,
    TooManyPixels(u32),
    TooLarge(u32),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum PackError {
    Damaged(String),
    TooLarge,
    Newer(u32),
    EscapingPath(String),
    Manifest(String),
    Picture(PhotoError),
}

impl Format {
    /// Whether the app can make a JPG copy of it.
    pub const fn is_convertible(self) -> bool {
        matches!(self, Self::Png | Self::WebP)
    }

    fn description(self) -> Message {
        match self {
            Self::Png => message!(format_png),
            Self::WebP => message!(format_webp),
            Self::Heic => message!(format_heic),
            Self::Avif => message!(format_avif),
            Self::Gif => message!(format_gif),
            Self::Bmp => message!(format_bmp),
            Self::Tiff => message!(format_tiff),
            Self::JpegXl => message!(format_jpegxl),
            Self::Jpeg2000 => message!(format_jpeg2000),
            Self::Svg => message!(format_svg),
            Self::Pdf => message!(format_pdf),
            Self::Zip => message!(format_zip),
            Self::Video => message!(format_video),
            Self::WebPage => message!(format_webpage),
        }
    }

    fn advice(self) -> Message {
        match self {
            Self::Png | Self::WebP => message!(format_advice_copy),
            Self::Pdf | Self::Zip | Self::Video | Self::WebPage => message!(format_advice_other),
            _ => message!(format_advice_export),
        }
    }
}

impl PictureId {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn whole_path(&self) -> String {
        format!("/{self}")
    }

    pub fn thumbnail_path(&self) -> String {
        format!("/{self}/thumbnail")
    }

    pub fn piece_path(&self, grid: Grid, cell: Cell) -> String {
        format!("/{self}/{}/{}", grid.side(), cell.0)
    }
}

impl TryFrom<String> for PictureId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let plain = text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        if plain && (1..=64).contains(&text.len()) {
            Ok(Self(text))
        } else {
            Err("not a picture id")
        }
    }
}

impl From<[u8; 16]> for PictureId {
    fn from(hash: [u8; 16]) -> Self {
        Self(format!("{:032x}", u128::from_be_bytes(hash)))
    }
}

impl fmt::Display for PictureId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Worded for PhotoError {
    fn message(&self) -> Message {
        match self {
            Self::WrongFormat(format) => message!(
                error_photo_wrong_format,
                format = format.description(),
                advice = format.advice()
            ),
            Self::NotAPicture => message!(error_photo_not_a_picture),
            Self::Empty => message!(error_photo_empty),
            Self::Unreadable(cause) => {
                message!(error_photo_unreadable, cause = Message::recognise(cause))
            }
            Self::Incomplete => message!(error_photo_incomplete),
            Self::Damaged(cause) => {
                message!(error_photo_damaged, cause = Message::recognise(cause))
            }
            Self::Folder => message!(error_photo_folder),
            Self::Several => message!(error_photo_several),
            Self::WebAddress => message!(error_photo_web_address),
            Self::TooManyPixels(megapixels) => {
                message!(error_photo_too_many_pixels, megapixels = *megapixels)
            }
            Self::TooLarge(megabytes) => message!(error_photo_too_large, megabytes = *megabytes),
        }
    }
}

impl Worded for PackError {
    fn message(&self) -> Message {
        match self {
            Self::Damaged(cause) => message!(error_pack_damaged, cause = Message::recognise(cause)),
            Self::TooLarge => message!(error_pack_too_large),
            Self::Newer(format) => message!(error_pack_newer, format = *format),
            Self::EscapingPath(path) => message!(error_pack_escaping_path, path = path),
            Self::Manifest(cause) => {
                message!(error_pack_manifest, cause = Message::recognise(cause))
            }
            Self::Picture(problem) => message!(error_pack_picture, problem = problem.message()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_cannot_name_another_file() {
        for text in ["", "..", "a/b", "a\\b", "c:", "a.jpg", "%2e"] {
            assert!(PictureId::try_from(text.to_owned()).is_err(), "{text}");
        }
    }
}
