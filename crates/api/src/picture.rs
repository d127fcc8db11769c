//! Photos as the UI knows them, and why one is refused.

use serde::{Deserialize, Serialize};
use words::{Message, Worded, message};

use crate::{Frame, Grid, PictureId};

/// In the library of one computer.
pub const MOST_PHOTOS: usize = 10_000;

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
    /// `whole` after the frame's turn, where it has one.
    pub turned: Option<PictureId>,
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
    /// `photo` is this player's alone, and is not offered to another.
    pub is_private: bool,
    pub loading: bool,
    /// How far the loading has come, in per cent.
    pub progress: u8,
    /// The rest of `photo` is still being prepared, so it cannot be reframed yet.
    pub awaits_whole: bool,
    pub problem: Option<PhotoError>,
    /// The latest of the player's own photos.
    pub recent: Vec<PictureId>,
    /// The latest of those that all players of this computer have.
    pub album: Vec<PictureId>,
}

/// The photos that one player has.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PhotoLibrary {
    /// The latest first.
    pub photos: Vec<LibraryPhoto>,
    /// What all players' pictures take on the disk.
    pub megabytes: u64,
    /// How many photos Undo would bring back.
    pub removed: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct LibraryPhoto {
    /// Names it in commands.
    pub picture: PictureId,
    /// What the family has of it, or else would get.
    pub shown: PictureId,
    /// Of a reframed photo, which its owner may share in place of the framed part.
    pub whole: Option<PictureId>,
    pub is_own: bool,
    pub is_shared: bool,
}

/// How much of a photo the family has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sharing {
    Nothing,
    /// The framed part of a reframed photo, and all of any other.
    AsShown,
    Whole,
}

/// Several photos, on their way into the library or just arrived.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrivals {
    pub total: usize,
    pub added: usize,
    pub repeats: usize,
    pub unread: usize,
    /// The first of those, by file name.
    pub problems: Vec<(String, PhotoError)>,
    pub is_over: bool,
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
    /// The disk, or the library.
    NoRoom(Message),
    WebAddress,
    TooManyPixels(u32),
    TooLarge(u32),
    /// Its kind cannot be decoded bit by bit, and so has a lower limit.
    TooManyPixelsToHold {
        megapixels: u32,
        limit: u32,
    },
    /// A variety of its format that the decoder does not know.
    RareKind,
    /// This build has no decoder for it.
    LeftOut(Format),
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

    /// Those that a start screen warns about.
    pub fn judged_grids() -> impl Iterator<Item = Grid> {
        (2..=Grid::MAX_SIDE).map(Grid::nearest)
    }

    /// A picture that is its own whole.
    pub fn square(picture: PictureId, soft: bool, flat_at: Vec<Grid>) -> Self {
        Self { picture, soft, flat_at, frame: Frame::CENTRED, whole: None, turned: None }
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

    /// All of it, the way up that it is framed, with its size. A drawing is rendered large.
    pub fn upright(&self) -> (PictureId, (u32, u32)) {
        let WholePhoto { picture, width, height, .. } = self.source();
        match &self.turned {
            Some(turned) if self.frame.turn.quarters().is_multiple_of(2) => {
                (turned.clone(), (width, height))
            }
            Some(turned) => (turned.clone(), (height, width)),
            None if crate::gallery::is_wide(&picture) => {
                (picture, (Self::DRAWN_SIDE * 3 / 2, Self::DRAWN_SIDE))
            }
            None if picture.is_built_in() => (picture, (Self::DRAWN_SIDE, Self::DRAWN_SIDE)),
            None => (picture, (width, height)),
        }
    }
}

impl Format {
    /// Whether the app can make a JPG copy of it.
    pub const fn is_convertible(self) -> bool {
        matches!(
            self,
            Self::Heic
                | Self::Png
                | Self::WebP
                | Self::Tiff
                | Self::Bmp
                | Self::Gif
                | Self::Avif
                | Self::JpegXl
        )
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
            Self::NoRoom(cause) => cause.clone(),
            Self::RareKind => message!(error_photo_rare_kind),
            Self::LeftOut(format) => message!(error_photo_left_out, format = format.description()),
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
