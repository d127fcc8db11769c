//! Jigsaw: interlocking pieces of a whole photo, on a table.
//!
//! A table is too large to send with every view. A page asks for it once, as a [`Whole`], and then
//! follows the [`Change`]s that each [`View`] brings.

mod atlas;
mod face;
mod geometry;
mod layout;
mod sharing;
mod spread;

use std::ops::RangeInclusive;

pub use atlas::{Atlas, Layer, Sprite};
pub use face::{Face, Hue, Side};
pub use geometry::{Area, Point};
pub use layout::Layout;
use serde::{Deserialize, Serialize};
pub use sharing::{Hand, Sharing};
pub use spread::{Change, Lying, Place, Spread};

use words::{Message, message};

use crate::{About, Name, PictureId, RunId, Standing, Subject, Takes, contest::short_code};

pub const ABOUT: About<Spec> = About {
    title: || message!(game_jigsaw),
    takes: Takes::WholePhoto,
    races: || {
        let race = |pieces| {
            (
                message!(room_about_pieces, count = pieces),
                Spec::Photo(Options { pieces, turning: false }),
            )
        };
        PRESETS.into_iter().filter(|&pieces| pieces <= MOST_FOR_A_GUEST).map(race).collect()
    },
};

/// The host's computer cuts every guest's pieces.
pub const MOST_FOR_A_GUEST: u32 = 500;
/// Of the one jigsaw that a whole room shares.
pub const MOST_SHARED: u32 = 5000;
/// Of the outlines that a page may ask for at once.
pub const MOST_OUTLINES: usize = 300;

/// How many pieces a jigsaw may have.
pub const PIECES: RangeInclusive<u32> = 6..=10_000;
pub const PRESETS: [u32; 10] = [6, 12, 24, 48, 100, 300, 500, 1000, 2000, 5000];
/// Pieces with fewer pixels a side than this look blurred.
pub const SHARP_PIECE: u32 = 30;

/// Dealt at random, so it does not tell where the piece belongs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PieceId(pub u16);

/// The table, or a tray. Each is a surface of its own, on which pieces lie and join.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Surface(pub u8);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// What is wished for. The [`Layout`] has the real count.
    pub pieces: u32,
    pub turning: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spec {
    /// From the whole of the photo in the image area.
    Photo(Options),
    Daily,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Contest {
    pub subject: Subject,
    pub pieces: u32,
    pub turning: bool,
}

/// The table's colour.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cloth {
    /// Linen or slate, whichever the picture stands out on.
    #[default]
    Theme,
    Linen,
    Green,
    Blue,
    Wine,
    Slate,
}

/// What the frame does with an edge piece that is put in its place.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grip {
    Nothing,
    #[default]
    Snaps,
    /// It snaps, and can then not be moved.
    Locks,
}

/// What the player is looking at.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Viewport {
    pub surface: Surface,
    /// The middle of the table's view and the length of its shorter side. `None` shows everything.
    pub camera: Option<(Point, u32)>,
    pub edges_only: bool,
    pub cloth: Cloth,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sorting {
    Colour,
    Edge,
}

/// A piece stands for all that are joined to it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// One that is put down alone snaps to its neighbours.
    Put(Vec<Place>),
    /// The same, onto another surface.
    Bring(Place, Surface),
    /// Holds one piece against another, for those who cannot drag. They join if they fit.
    Try {
        piece: PieceId,
        against: PieceId,
    },
    /// Lays pieces on the free places around `near`.
    Send {
        pieces: Vec<PieceId>,
        to: Surface,
        near: Point,
    },
    /// Adds a tray, or renames it.
    NameTray {
        tray: Surface,
        name: Name,
    },
    /// Its pieces go back to the table.
    RemoveTray(Surface),
    Look(Viewport),
    Guide(bool),
    Sort(Surface, Sorting),
    /// Fetches a neighbour of this piece, or else of the largest group.
    Hint(Option<PieceId>),
    Grip(Grip),
    /// Takes back the latest move of pieces, with the joins that it made.
    Undo,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub picture: PictureId,
    pub layout: Layout,
    pub turning: bool,

    pub joins_left: u32,
    pub trays: Vec<(Surface, Name)>,
    pub viewport: Viewport,
    pub guide: bool,
    pub grip: Grip,
    /// One piece of each group that the frame holds fast.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub locked: Vec<PieceId>,
    /// On a young player's table, where the pieces must stay.
    pub fence: Option<Area>,
    pub can_undo: bool,
    /// The clock waits for the first move, which may be a look.
    pub is_unseen: bool,
    /// The piece that a hint has just fetched, and the one that it fits.
    pub hint: Option<(PieceId, PieceId)>,
    /// Rises with each move that changes how the pieces lie.
    pub revision: u32,
    /// What led here from the revision before, unless that is too much to send.
    pub changes: Option<Vec<Change>>,
    /// While it lies on a room's table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sharing: Option<Sharing>,
    /// Who joined how many, once a jigsaw that was shared is finished.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub builders: Vec<Standing<Name>>,
}

/// All the pieces, by their ids.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Whole {
    pub revision: u32,
    pub faces: Vec<Face>,
    pub spread: Spread,
}

/// A finished jigsaw's deal, and each join where it was made.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Story {
    pub dealt: Spread,
    pub changes: Vec<Change>,
}

impl crate::Contest for Contest {
    fn key(&self) -> String {
        format!("{}/{}{}", self.subject, self.pieces, if self.turning { "-turning" } else { "" })
    }

    fn from_key(key: &str) -> Option<Self> {
        let upright = key.strip_suffix("-turning");
        let (subject, pieces) = upright.unwrap_or(key).rsplit_once('/')?;
        Some(Self {
            subject: Subject::from_key(subject)?,
            pieces: pieces.parse().ok()?,
            turning: upright.is_some(),
        })
    }

    fn title(&self, name: &str) -> Message {
        let title = match &self.subject {
            Subject::Own(picture) => {
                message!(board_jigsaw_own, code = short_code(picture.as_str()))
            }
            Subject::Published(hash) => Subject::published_title(hash, name),
        };
        if self.turning {
            message!(board_jigsaw_turning, title = title, count = self.pieces)
        } else {
            message!(board_jigsaw, title = title, count = self.pieces)
        }
    }

    fn photo(&self) -> Option<&PictureId> {
        self.subject.photo()
    }
}

impl PieceId {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Move {
    /// Those that it moves, or holds another against.
    pub fn pieces(&self) -> Vec<PieceId> {
        match self {
            Self::Put(places) => places.iter().map(|place| place.0).collect(),
            Self::Bring(place, _) => vec![place.0],
            Self::Try { piece, against } => vec![*piece, *against],
            Self::Send { pieces, .. } => pieces.clone(),
            _ => Vec::new(),
        }
    }
}

impl Surface {
    pub const TABLE: Self = Self(0);

    /// Each has a digit key.
    pub fn trays() -> impl Iterator<Item = Self> {
        (1..=9).map(Self)
    }
}

impl Viewport {
    /// With edges only, the loose pieces without a flat side are out of play.
    pub fn shows(self, spread: &Spread, faces: &[Face], piece: PieceId) -> bool {
        !self.edges_only || faces[piece.index()].flat_sides() > 0 || !spread.is_loose(piece)
    }
}

impl Default for Options {
    fn default() -> Self {
        Self { pieces: 48, turning: false }
    }
}

impl Cloth {
    pub const ALL: [Self; 6] =
        [Self::Theme, Self::Linen, Self::Green, Self::Blue, Self::Wine, Self::Slate];

    /// What it looks like under these pieces: automatic is the one that fewer of them fade into.
    ///
    /// ```
    /// # use custom_puzzle_api::jigsaw::{Cloth, Face};
    /// let of = |lightness| [Face { lightness, ..Face::from(0) }];
    /// assert_eq!(Cloth::Theme.under(&of(220)), Cloth::Slate);
    /// assert_eq!(Cloth::Theme.under(&of(40)), Cloth::Linen);
    /// assert_eq!(Cloth::Wine.under(&of(40)), Cloth::Wine);
    /// ```
    pub fn under(self, faces: &[Face]) -> Self {
        let fading = |cloth: u8| {
            faces
                .iter()
                .map(|face| 80_u32.saturating_sub(face.lightness.abs_diff(cloth).into()))
                .sum()
        };
        let (into_linen, into_slate): (u32, u32) = (fading(207), fading(56));
        match self {
            Self::Theme if into_slate < into_linen => Self::Slate,
            Self::Theme => Self::Linen,
            chosen => chosen,
        }
    }

    pub const fn slug(self) -> &'static str {
        ["theme", "linen", "green", "blue", "wine", "slate"][self as usize]
    }
}

/// The picture of a run, large enough for a magnifier.
pub fn box_path(run: RunId) -> String {
    format!("/run/{run}/box.jpg")
}

crate::worded! { Grip:
    Nothing => jigsaw_grip_nothing,
    Snaps => jigsaw_grip_snaps,
    Locks => jigsaw_grip_locks,
}

crate::worded! { Cloth:
    Theme => jigsaw_cloth_theme,
    Linen => jigsaw_cloth_linen,
    Green => jigsaw_cloth_green,
    Blue => jigsaw_cloth_blue,
    Wine => jigsaw_cloth_wine,
    Slate => jigsaw_cloth_slate,
}
