//! Places on the table. They are whole numbers, so a replay gives the same table on any computer.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

use crate::Turn;

/// To the right and down. The room left for the picture has its top left corner at zero.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Point(pub i32, pub i32);

/// A rectangle, from its top left corner to its bottom right.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Area(pub Point, pub Point);

impl Point {
    /// How far from zero a piece may be put. The largest jigsaw fits many times, and no sum
    /// overflows.
    pub const FAR: u32 = 1 << 26;

    /// About zero.
    pub fn turned(self, turn: Turn) -> Self {
        (0..turn.quarters()).fold(self, |Self(x, y), _| Self(-y, x))
    }

    /// The larger of its distances from zero, across and down.
    pub fn reach(self) -> u32 {
        self.0.unsigned_abs().max(self.1.unsigned_abs())
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Area {
    pub const EVERYWHERE: Self = Self(Point(-1 << 29, -1 << 29), Point(1 << 29, 1 << 29));

    pub fn around(centre: Point, reach: i32) -> Self {
        Self(centre, centre).grown(reach)
    }

    pub fn grown(self, by: i32) -> Self {
        Self(self.0 - Point(by, by), self.1 + Point(by, by))
    }

    pub fn size(self) -> Point {
        self.1 - self.0
    }

    pub fn centre(self) -> Point {
        Point(self.0.0.midpoint(self.1.0), self.0.1.midpoint(self.1.1))
    }

    pub fn union(self, other: Self) -> Self {
        Self(
            Point(self.0.0.min(other.0.0), self.0.1.min(other.0.1)),
            Point(self.1.0.max(other.1.0), self.1.1.max(other.1.1)),
        )
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        let from = Point(self.0.0.max(other.0.0), self.0.1.max(other.0.1));
        let to = Point(self.1.0.min(other.1.0), self.1.1.min(other.1.1));
        (from.0 < to.0 && from.1 < to.1).then_some(Self(from, to))
    }

    pub fn contains(self, point: Point) -> bool {
        self.nearest(point) == point
    }

    pub fn nearest(self, Point(x, y): Point) -> Point {
        Point(x.max(self.0.0).min(self.1.0), y.max(self.0.1).min(self.1.1))
    }
}
