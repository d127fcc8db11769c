//! Which part of the table is in view.

use api::jigsaw::{Area, Layout, Point};

/// Pixels of the page, from the top left corner of the view.
pub type Spot = (f64, f64);

/// The most pixels that a piece's side grows to, unless everything fits at more.
const CLOSEST: f64 = 420.0;

/// The share of the way that a gliding camera goes in a frame.
const GLIDE: f64 = 0.2;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Camera {
    /// The place on the table that lies in the middle of the view.
    pub centre: (f64, f64),
    /// Pixels for each unit of the table.
    pub scale: f64,
    pub size: Spot,
}

impl Camera {
    pub fn showing(area: Area, size: Spot) -> Self {
        let (Point(x, y), Point(width, height)) = (area.centre(), area.size());
        let scale = (size.0 / f64::from(width.max(1))).min(size.1 / f64::from(height.max(1)));
        Self { centre: (x.into(), y.into()), scale: scale * 0.98, size }
    }

    pub fn from_saved((Point(x, y), span): (Point, u32), size: Spot) -> Self {
        let scale = size.0.min(size.1) / f64::from(span.max(1));
        Self { centre: (x.into(), y.into()), scale, size }
    }

    /// In a form that suits a window of any size.
    pub fn saved(self) -> (Point, u32) {
        (self.on_table(self.middle()), (self.size.0.min(self.size.1) / self.scale).round() as u32)
    }

    pub fn middle(self) -> Spot {
        (self.size.0 / 2.0, self.size.1 / 2.0)
    }

    /// A piece's longer side, in pixels.
    pub fn piece_side(self) -> f64 {
        self.scale * f64::from(Layout::UNIT)
    }

    pub fn exactly_on_table(self, (x, y): Spot) -> (f64, f64) {
        let (middle, centre) = (self.middle(), self.centre);
        (centre.0 + (x - middle.0) / self.scale, centre.1 + (y - middle.1) / self.scale)
    }

    pub fn on_table(self, spot: Spot) -> Point {
        let (x, y) = self.exactly_on_table(spot);
        Point(x.round() as i32, y.round() as i32)
    }

    pub fn on_screen(self, (x, y): (f64, f64)) -> Spot {
        let (middle, centre) = (self.middle(), self.centre);
        (middle.0 + (x - centre.0) * self.scale, middle.1 + (y - centre.1) * self.scale)
    }

    pub fn area(self) -> Area {
        Area(self.on_table((0.0, 0.0)), self.on_table(self.size))
    }

    /// The table follows a hand that moves by so many pixels.
    pub fn dragged(self, (right, down): Spot) -> Self {
        Self {
            centre: (self.centre.0 - right / self.scale, self.centre.1 - down / self.scale),
            ..self
        }
    }

    /// What lies under `about` stays there. `everything` sets how far out it may go.
    pub fn zoomed(self, factor: f64, about: Spot, everything: Area) -> Self {
        let fitting = Self::showing(everything, self.size).scale;
        let closest = (CLOSEST / f64::from(Layout::UNIT)).max(fitting);
        let farthest = (fitting / 2.0).min(self.scale);
        let zoomed = Self { scale: (self.scale * factor).min(closest).max(farthest), ..self };
        let moved = zoomed.on_screen(self.exactly_on_table(about));
        zoomed.dragged((about.0 - moved.0, about.1 - moved.1))
    }

    /// With its middle over `area`, so that the pieces are never lost from sight.
    pub fn kept_over(self, Area(from, to): Area) -> Self {
        let within = |place: f64, from: i32, to: i32| place.max(from.into()).min(to.into());
        let centre = (within(self.centre.0, from.0, to.0), within(self.centre.1, from.1, to.1));
        Self { centre, ..self }
    }

    /// One frame of a glide, which ends exactly at its goal.
    pub fn towards(self, goal: Self) -> Self {
        let (x, y) = (goal.centre.0 - self.centre.0, goal.centre.1 - self.centre.1);
        let zoom = goal.scale / self.scale;
        if x.hypot(y) * self.scale < 1.0 && (zoom - 1.0).abs() < 0.005 {
            return Self { size: self.size, ..goal };
        }
        let centre = (self.centre.0 + x * GLIDE, self.centre.1 + y * GLIDE);
        Self { centre, scale: self.scale * zoom.powf(GLIDE), ..self }
    }

    /// The left, top, width and height of `area`, in pixels.
    pub fn rectangle(self, Area(from, to): Area) -> [f64; 4] {
        let [from, to] =
            [from, to].map(|corner| self.on_screen((corner.0.into(), corner.1.into())));
        [from.0, from.1, to.0 - from.0, to.1 - from.1]
    }

    /// Moved no further than it takes to show `area`.
    pub fn revealing(self, area: Area) -> Self {
        let scale = self.scale.min(Self::showing(area, self.size).scale);
        let seen = Self { scale, ..self }.area();
        let all = seen.union(area);
        let shift = (all.0 - seen.0) + (all.1 - seen.1);
        let centre = (self.centre.0 + f64::from(shift.0), self.centre.1 + f64::from(shift.1));
        Self { centre, scale, ..self }
    }
}
