//! Which pixels belong to a piece, and how near they are to its outline.

use api::jigsaw::{Area, Point};

use crate::edge::Spot;

/// The pixels of `area`, row by row, against one outline.
pub(crate) struct Stencil<'a> {
    pub outline: &'a [Spot],
    pub area: Area,
}

impl<'a> Stencil<'a> {
    pub fn around(outline: &'a [Spot]) -> Self {
        let pixel = |&[x, y]: &Spot| {
            let corner = Point(x as i32, y as i32);
            Area(corner, corner + Point(1, 1))
        };
        let area = outline.iter().map(pixel).reduce(Area::union);
        Self { outline, area: area.expect("an outline has corners") }
    }

    fn lines(&self) -> impl Iterator<Item = (Spot, Spot)> {
        self.outline.iter().copied().zip(self.outline.iter().copied().cycle().skip(1))
    }

    /// A pixel goes with its middle, so each pixel of the picture is inside exactly one piece.
    pub fn inside(&self) -> Vec<bool> {
        let (Area(from, to), Point(width, height)) = (self.area, self.area.size());
        let first_after = |place: f32| (place - 0.5).ceil() as i32;
        let mut inside = vec![false; (width * height) as usize];
        for (a, b) in self.lines() {
            // Both pieces that share a line must do the same sums.
            let (upper, lower) = if a[1] < b[1] { (a, b) } else { (b, a) };
            for y in first_after(upper[1]).max(from.1)..first_after(lower[1]).min(to.1) {
                let share = (y as f32 + 0.5 - upper[1]) / (lower[1] - upper[1]);
                let x = first_after(upper[0] + share * (lower[0] - upper[0])).max(from.0);
                if x < to.0 {
                    inside[((y - from.1) * width + x - from.0) as usize] ^= true;
                }
            }
        }
        for row in inside.chunks_mut(width as usize) {
            let mut is_inside = false;
            for crosses in row {
                is_inside ^= *crosses;
                *crosses = is_inside;
            }
        }
        inside
    }

    /// The way from each pixel to the outline, where that is shorter than `reach`.
    pub fn ways_to_outline(&self, reach: f32) -> Vec<Option<Spot>> {
        let (Area(from, to), Point(width, height)) = (self.area, self.area.size());
        let mut nearest = vec![(reach * reach, None); (width * height) as usize];
        for (a, b) in self.lines() {
            let line = [b[0] - a[0], b[1] - a[1]];
            let per_length = 1.0 / (line[0] * line[0] + line[1] * line[1]).max(f32::EPSILON);
            let span = |axis: usize, first: i32, end: i32| {
                ((a[axis].min(b[axis]) - reach + 0.5) as i32).max(first)
                    ..((a[axis].max(b[axis]) + reach + 0.5) as i32).min(end)
            };
            for y in span(1, from.1, to.1) {
                for x in span(0, from.0, to.0) {
                    let pixel = [x as f32 + 0.5 - a[0], y as f32 + 0.5 - a[1]];
                    let share =
                        ((pixel[0] * line[0] + pixel[1] * line[1]) * per_length).clamp(0.0, 1.0);
                    let way = [line[0] * share - pixel[0], line[1] * share - pixel[1]];
                    let squared = way[0] * way[0] + way[1] * way[1];
                    let known = &mut nearest[((y - from.1) * width + x - from.0) as usize];
                    if squared < known.0 {
                        *known = (squared, Some(way));
                    }
                }
            }
        }
        nearest.into_iter().map(|(_, way)| way).collect()
    }

    pub fn pixels(&self) -> impl Iterator<Item = Point> + use<> {
        let Area(from, to) = self.area;
        (from.1..to.1).flat_map(move |y| (from.0..to.0).map(move |x| Point(x, y)))
    }
}
