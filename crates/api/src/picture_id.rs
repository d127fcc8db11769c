//! Names of pictures, and their addresses.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Cell, Grid};

/// Names a stored or built-in picture. It is safe in a file name and in a URL.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct PictureId(String);

impl PictureId {
    /// The side of every square that is played, in pixels.
    pub const SIDE: u32 = 1200;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Stored pictures are named by their hash, and the gallery's by words.
    pub fn is_built_in(&self) -> bool {
        !self.0.bytes().all(|byte| byte.is_ascii_hexdigit())
    }

    pub fn whole_path(&self) -> String {
        format!("/{self}")
    }

    pub fn thumbnail_path(&self) -> String {
        format!("/{self}/thumbnail")
    }

    /// All of a picture that need not be square, small enough to show.
    pub fn overview_path(&self) -> String {
        format!("/{self}/overview")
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
