use std::{fmt::Debug, path::Path};

use api::{Grid, Likeness, PackError, PhotoError, PictureId, fragments::Limits};
use picture::{
    Square, Turns,
    gallery::{self, BuiltIn},
    pack::{self, Manifest, Pack},
};

const _: fn() -> &'static [BuiltIn; 12] = || &gallery::PICTURES;

typed! {
    picture::SIDE: u32;
    picture::MAX_PIXELS: u64;
    picture::MAX_BYTES: u64;
    picture::fingerprint: fn(&[u8]) -> [u8; 16];
    picture::open: fn(&Path) -> Result<Square, PhotoError>;
    picture::read: fn(&Path) -> Result<Vec<u8>, PhotoError>;
    picture::thumbnail: fn(&[u8]) -> Result<Vec<u8>, PhotoError>;
    Square::from_jpeg: fn(&[u8]) -> Result<Square, PhotoError>;
    Square::from_any: fn(&[u8]) -> Result<Square, PhotoError>;
    Square::is_soft: fn(&Square) -> bool;
    Square::to_jpeg: fn(&Square) -> Vec<u8>;
    Square::likeness: fn(&Square, Grid, Turns) -> Likeness;
    Square::complexity: fn(&Square) -> f32;

    gallery::CREDIT: &str;
    gallery::find: fn(&PictureId) -> Option<&'static BuiltIn>;
    BuiltIn::id: fn(&BuiltIn) -> PictureId;
    BuiltIn::grid: fn(&BuiltIn) -> Grid;

    pack::FORMAT: u32;
    pack::MAX_BYTES: u64;
    pack::build: fn(&Manifest, &[u8]) -> Result<Vec<u8>, PackError>;
    pack::open: fn(&[u8]) -> Result<Pack, PackError>;
    Manifest::new: fn(String, String, Grid, Option<Limits>) -> Manifest;
}

/// The images are the `image` crate's, and are pinned by what can be done with them.
#[expect(dead_code, reason = "it only has to compile")]
fn images(square: &Square, grid: u32, row: u32, column: u32) {
    let piece = square.piece(grid, row, column);
    let _: (u32, u32) = square.image().dimensions();
    let _: [u8; 3] = piece.get_pixel(0, 0).0;
    let _: Vec<u8> = picture::encode(square.image());
    let _: Vec<u8> = picture::encode(&piece);
}

fields! {
    BuiltIn { title: &'static str, jpeg: &'static [u8] }
    Manifest {
        format: u32, title: String, credit: String, grid: Grid, limits: Option<Limits>,
        picture: String
    }
    Pack { manifest: Manifest, square: Square, identity: String }
}

variants! { Turns { Any, UprightOnly } }
serialised! { Manifest }

traits! {
    Debug, Clone, PartialEq => Manifest;
    Copy, PartialEq => Turns;
    Send, Sync => Pack, Square;
}
