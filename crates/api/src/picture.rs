//! Photos as the UI knows them, and why one is refused.

use serde::{Deserialize, Serialize};
use words::{Message, Worded, message};

use crate::{Frame, Grid, PictureId, puzzle};

pub const MOST_IN_ALBUM: usize = 100;

/// A picture that is ready to be played.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Photo {
    pub picture: PictureId,
    /// It had few pixels, and was enlarged.
    pub soft: bool,
    /// Those of [`Self::judged_grids`] at which most of its pieces look alike.
    pub flat_at: Vec<Grid>,
    /// Where `picture` lies in `whole`.
    pub frame: Frame,
    /// `None` while it is being prepared, and for a picture that only ever was a square.
    pub whole: Option<WholePhoto>,
    /// It is the family's, and does not become the photo of whoever plays it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub from_album: bool,
}

/// What a photo is framed from. Guests of a room never see it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct WholePhoto {
    pub picture: PictureId,
    pub width: u32,
    pub height: u32,
    /// The square that the photo arrived as. Going back to it gives its Fragments boards again.
    pub centred: PictureId,
    /// That square had few pixels.
    pub soft: bool,
}

/// The image area of a start screen.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PhotoDraft {
    pub photo: Option<Photo>,
    /// `photo` was chosen since the last start. Otherwise it is the one that the player last
    /// played.
    pub just_chosen: bool,
    pub loading: bool,
    /// How far the loading has come, in per cent.
    pub progress: u8,
    /// The rest of `photo` is still being prepared, so it cannot be reframed yet.
    pub awaits_whole: bool,
    pub problem: Option<PhotoError>,
    /// The player's own photos, the latest first.
    pub recent: Vec<PictureId>,
    /// The photos that all players of this computer have.
    pub album: Vec<PictureId>,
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
    Raw,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum PhotoError {
    WrongFormat(Format),
    NotAPicture,
    Empty,
    Unreadable(Message),
    Incomplete,
    Damaged(Message),
    Folder,
    Several,
    WebAddress,
    TooManyPixels(u32),
    TooLarge(u32),
    /// Its kind cannot be decoded bit by bit, and so has a lower limit.
    TooManyPixelsToHold {
        megapixels: u32,
        limit: u32,
    },
    /// A variety of its format that the decoder does not know.
    RareKind(String),
    /// This build has no HEIC decoder.
    HeicLeftOut,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum PackError {
    Damaged(Message),
    TooLarge,
    Newer(u32),
    EscapingPath(String),
    Manifest(Message),
    Picture(PhotoError),
}

impl Photo {
    const DRAWN_SIDE: u32 = 4000;

    /// Those that the Start Modal warns about.
    pub fn judged_grids() -> impl Iterator<Item = Grid> {
        puzzle::Level::ALL.into_iter().map(puzzle::Level::grid)
    }

    /// A picture that is its own whole.
    pub fn square(picture: PictureId, soft: bool, flat_at: Vec<Grid>) -> Self {
        Self { picture, soft, flat_at, frame: Frame::CENTRED, whole: None, from_album: false }
    }

    /// The square that it arrived as, which names its rankings however it is framed.
    pub fn original(&self) -> &PictureId {
        self.whole.as_ref().map_or(&self.picture, |whole| &whole.centred)
    }

    /// What it is framed from.
    pub fn source(&self) -> WholePhoto {
        self.whole.clone().unwrap_or_else(|| WholePhoto {
            picture: self.picture.clone(),
            width: PictureId::SIDE,
            height: PictureId::SIDE,
            centred: self.picture.clone(),
            soft: self.soft,
        })
    }

    /// The size of its [source](Self::source). A drawing is rendered large.
    pub fn source_size(&self) -> (u32, u32) {
        let whole = self.source();
        if whole.picture.is_built_in() {
            (Self::DRAWN_SIDE, Self::DRAWN_SIDE)
        } else {
            (whole.width, whole.height)
        }
    }

    /// The stored pictures that it needs.
    pub fn pictures(&self) -> impl Iterator<Item = &PictureId> {
        let whole = self.whole.iter().flat_map(|whole| [&whole.picture, &whole.centred]);
        whole.chain([&self.picture])
    }
}

impl Format {
    /// Whether the app can make a JPG copy of it.
    pub const fn is_convertible(self) -> bool {
        matches!(self, Self::Heic | Self::Png | Self::WebP | Self::Tiff | Self::Bmp | Self::Gif)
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
            Self::Raw => message!(format_raw),
        }
    }

    fn advice(self) -> Message {
        match self {
            _ if self.is_convertible() => message!(format_advice_copy),
            Self::Pdf | Self::Zip | Self::Video | Self::WebPage => message!(format_advice_other),
            _ => message!(format_advice_export),
        }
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
                message!(error_photo_unreadable, cause = cause.clone())
            }
            Self::Incomplete => message!(error_photo_incomplete),
            Self::Damaged(cause) => {
                message!(error_photo_damaged, cause = cause.clone())
            }
            Self::Folder => message!(error_photo_folder),
            Self::Several => message!(error_photo_several),
            Self::WebAddress => message!(error_photo_web_address),
            Self::TooManyPixels(megapixels) => {
                message!(error_photo_too_many_pixels, megapixels = *megapixels)
            }
            Self::TooLarge(megabytes) => message!(error_photo_too_large, megabytes = *megabytes),
            Self::TooManyPixelsToHold { megapixels, limit } => {
                message!(error_photo_too_many_to_hold, megapixels = *megapixels, limit = *limit)
            }
            Self::RareKind(cause) => message!(error_photo_rare_kind, cause = cause),
            Self::HeicLeftOut => message!(error_photo_heic_left_out),
        }
    }
}

impl Worded for PackError {
    fn message(&self) -> Message {
        match self {
            Self::Damaged(cause) => message!(error_pack_damaged, cause = cause.clone()),
            Self::TooLarge => message!(error_pack_too_large),
            Self::Newer(format) => message!(error_pack_newer, format = *format),
            Self::EscapingPath(path) => message!(error_pack_escaping_path, path = path),
            Self::Manifest(cause) => {
                message!(error_pack_manifest, cause = cause.clone())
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
