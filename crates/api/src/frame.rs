//! Which square of a photo is played.

use serde::{Deserialize, Serialize};

use crate::Turn;

/// The photo is turned first, and the frame then lies on the turned photo. No value can put it
/// over the edge.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    pub turn: Turn,
    /// From 100, the largest square that fits, to [`Self::MAX_ZOOM`].
    pub zoom_percent: u16,
    /// How far the frame has come of the way from the left edge to the right, up to [`Self::FAR`].
    pub across: u16,
    pub down: u16,
}

/// A square within a picture, in its pixels. It may lie between them.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Region {
    pub left: f64,
    pub top: f64,
    pub side: f64,
}

/// A picture's width and height.
type Size = (f64, f64);

impl Default for Frame {
    fn default() -> Self {
        Self::CENTRED
    }
}

impl Frame {
    pub const FAR: u16 = 10_000;
    /// Closer than this, a plain patch would make an easy time on a board of real photos.
    pub const MAX_ZOOM: u16 = 400;
    pub const CENTRED: Self =
        Self { turn: Turn::UPRIGHT, zoom_percent: 100, across: Self::FAR / 2, down: Self::FAR / 2 };

    /// The size of a photo after this frame's turn.
    pub fn turned_size(self, (width, height): Size) -> Size {
        if self.turn.quarters().is_multiple_of(2) { (width, height) } else { (height, width) }
    }

    /// Where it lies on the turned photo. `size` is that of the photo before the turn.
    pub fn on_turned(self, size: Size) -> Region {
        let (width, height) = self.turned_size(size);
        let zoom = f64::from(self.zoom_percent.clamp(100, Self::MAX_ZOOM)) / 100.0;
        let side = width.min(height) / zoom;
        let share = |way: u16| f64::from(way.min(Self::FAR)) / f64::from(Self::FAR);
        Region {
            left: (width - side) * share(self.across),
            top: (height - side) * share(self.down),
            side,
        }
    }

    /// Where it lies on the photo as that is stored.
    pub fn on_stored(self, size: Size) -> Region {
        (0..self.turn.quarters()).fold(self, |frame, _| frame.turned(false)).on_turned(size)
    }

    /// The same part of the photo, a quarter turn on.
    pub fn turned(self, clockwise: bool) -> Self {
        let back = |way: u16| Self::FAR.saturating_sub(way);
        let (across, down) =
            if clockwise { (back(self.down), self.across) } else { (self.down, back(self.across)) };
        Self { turn: self.turn.turned(clockwise), across, down, ..self }
    }

    /// Moved by so many of the turned photo's pixels, as far as its edges.
    pub fn moved(self, (right, down): (f64, f64), size: Size) -> Self {
        let Region { left, top, .. } = self.on_turned(size);
        self.at((left + right, top + down), size)
    }

    /// Zoomed about its middle.
    pub fn zoomed(self, percent: u16, size: Size) -> Self {
        let zoomed = Self { zoom_percent: percent.clamp(100, Self::MAX_ZOOM), ..self };
        let before = self.on_turned(size);
        let inset = (before.side - zoomed.on_turned(size).side) / 2.0;
        zoomed.at((before.left + inset, before.top + inset), size)
    }

    fn at(self, (left, top): (f64, f64), size: Size) -> Self {
        let ((width, height), side) = (self.turned_size(size), self.on_turned(size).side);
        let way = |offset: f64, room: f64| {
            let share = if room < 1.0 { 0.5 } else { (offset / room).clamp(0.0, 1.0) };
            (share * f64::from(Self::FAR)).round() as u16
        };
        Self { across: way(left, width - side), down: way(top, height - side), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZE: Size = (400.0, 300.0);

    #[test]
    fn a_frame_stops_at_the_edges_and_zooms_about_its_middle() {
        let region = |left, top, side| Region { left, top, side };
        assert_eq!(Frame::CENTRED.on_turned(SIZE), region(50.0, 0.0, 300.0));
        let close = Frame::CENTRED.zoomed(200, SIZE);
        assert_eq!(close.on_turned(SIZE), region(125.0, 75.0, 150.0));
        assert_eq!(close.moved((-900.0, 900.0), SIZE).on_turned(SIZE), region(0.0, 150.0, 150.0));
        assert_eq!(close.moved((0.0, 30.0), SIZE).zoomed(0, SIZE), Frame::CENTRED);
        let wild = Frame { zoom_percent: u16::MAX, across: u16::MAX, ..Frame::CENTRED };
        assert_eq!(wild.on_turned(SIZE), region(325.0, 112.5, 75.0));
    }

    #[test]
    fn a_turn_keeps_the_same_part_of_the_photo() {
        let corner = Frame { zoom_percent: 200, across: 0, down: 0, ..Frame::CENTRED };
        let turned = corner.turned(true);
        assert_eq!(turned.on_turned(SIZE), Region { left: 150.0, top: 0.0, side: 150.0 });
        for frame in [turned, turned.turned(true), corner.turned(false)] {
            assert_eq!(frame.on_stored(SIZE), corner.on_stored(SIZE));
        }
    }
}
