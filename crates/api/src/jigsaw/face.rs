//! What anybody can tell of a piece by looking at it.

use serde::{Deserialize, Serialize};

use crate::Turn;

/// Stored and sent as one number, as there are thousands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u32", into = "u32")]
pub struct Face {
    /// Clockwise from the top, when it is upright.
    pub sides: [Side; 4],
    pub hue: Hue,
    /// From 0, which is black.
    pub lightness: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    Flat,
    Tab,
    Socket,
}

/// In the order in which they are sorted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hue {
    Pink,
    Red,
    Brown,
    Orange,
    Yellow,
    Green,
    Turquoise,
    Blue,
    Purple,
    Black,
    Grey,
    White,
}

impl Side {
    const ALL: [Self; 3] = [Self::Flat, Self::Tab, Self::Socket];

    /// How far it stands out at most, on a piece whose shorter side is so long.
    pub const fn reach(self, side: i32) -> i32 {
        ([0, 32, 12][self as usize] * side + 99) / 100
    }
}

impl Face {
    pub fn flat_sides(self) -> usize {
        self.sides.iter().filter(|&&side| side == Side::Flat).count()
    }

    /// Clockwise from the top, as it lies.
    pub fn sides_at(mut self, turn: Turn) -> [Side; 4] {
        self.sides.rotate_right(turn.quarters().into());
        self.sides
    }
}

impl From<Face> for u32 {
    fn from(Face { sides, hue, lightness }: Face) -> Self {
        let sides = sides.iter().rev().fold(0, |code, &side| code * 3 + side as u8);
        Self::from_le_bytes([sides, hue as u8, lightness, 0])
    }
}

impl From<u32> for Face {
    fn from(code: u32) -> Self {
        let [sides, hue, lightness, _] = code.to_le_bytes();
        Self {
            sides: [1, 3, 9, 27].map(|place| Side::ALL[usize::from(sides / place % 3)]),
            hue: Hue::ALL[usize::from(hue) % Hue::ALL.len()],
            lightness,
        }
    }
}

impl Hue {
    const ALL: [Self; 12] = {
        use Hue::*;
        [Pink, Red, Brown, Orange, Yellow, Green, Turquoise, Blue, Purple, Black, Grey, White]
    };
}

crate::worded! { Side:
    Flat => jigsaw_side_flat,
    Tab => jigsaw_side_tab,
    Socket => jigsaw_side_socket,
}

crate::worded! { Hue:
    Pink => colour_pink,
    Red => colour_red,
    Brown => colour_brown,
    Orange => colour_orange,
    Yellow => colour_yellow,
    Green => colour_green,
    Turquoise => colour_turquoise,
    Blue => colour_blue,
    Purple => colour_purple,
    Black => colour_black,
    Grey => colour_grey,
    White => colour_white,
}
