//! The line between two pieces: a gentle wave with a tab in it.

pub(crate) type Spot = [f32; 2];
/// A cubic curve from its first point to its last.
pub(crate) type Curve = [Spot; 4];

/// Half a tab, from the foot of its neck to its top, as the points of two curves. They are measured
/// from the tab's middle, along the edge and out of it, in pieces' sides.
const HALF_TAB: [Spot; 7] = [
    [-0.088, -0.018],
    [-0.052, 0.016],
    [-0.082, 0.058],
    [-0.108, 0.102],
    [-0.156, 0.184],
    [-0.09, 0.25],
    [0.0, 0.25],
];
/// Where the shoulder heads before it turns into the neck.
const SHOULDER: Spot = [-0.15, -0.076];

/// How one edge differs from all others. Each number runs from -1 to 1.
#[derive(Clone, Copy)]
pub(crate) struct Edge {
    /// The tab points to the right of the way from its start to its end.
    pub points_right: bool,
    pub shift: f32,
    pub size: f32,
    pub lean: f32,
    pub wave: f32,
}

impl Edge {
    /// `unit` is the length of a piece's shorter side.
    pub fn curves(self, from: Spot, to: Spot, unit: f32) -> Vec<Curve> {
        let length = (to[0] - from[0]).hypot(to[1] - from[1]);
        let ahead = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
        let sign = if self.points_right { 1.0 } else { -1.0 };
        let spot = |along: f32, out: f32| {
            let out = out * unit * sign;
            [
                from[0] + ahead[0] * along - ahead[1] * out,
                from[1] + ahead[1] * along + ahead[0] * out,
            ]
        };
        let middle = length / 2.0 + 0.06 * self.shift * unit;
        let size = 1.0 + 0.08 * self.size;
        let on_tab = |[along, out]: Spot| {
            spot(middle + (along + 0.16 * self.lean * out) * size * unit, out * size)
        };
        let rising = [SHOULDER].into_iter().chain(HALF_TAB);
        let falling = rising.clone().rev().skip(1).map(|[along, out]| [-along, out]);

        let mut points = vec![from, spot(middle * 0.4, 0.03 * self.wave)];
        points.extend(rising.chain(falling).map(on_tab));
        points.extend([spot(length - (length - middle) * 0.4, -0.03 * self.wave), to]);
        points.windows(4).step_by(3).map(|four| [four[0], four[1], four[2], four[3]]).collect()
    }
}

/// As an SVG path, measured from `origin`. Each curve begins where the one before it ends.
pub(crate) fn path(curves: &[Curve], origin: Spot) -> String {
    let text = |[x, y]: Spot| format!("{:.2} {:.2}", x - origin[0], y - origin[1]);
    let onward = |&[_, b, c, d]: &Curve| format!("C{} {} {}", text(b), text(c), text(d));
    let rest: String = curves.iter().map(onward).collect();
    format!("M{}{rest}", text(curves[0][0]))
}

/// From the start of the first curve to the end of the last, with `steps` lines for each.
pub(crate) fn flattened(curves: &[Curve], steps: u16) -> Vec<Spot> {
    let at = |[a, b, c, d]: Curve, t: f32| {
        let s = 1.0 - t;
        [0, 1].map(|axis| {
            s * s * (s * a[axis] + 3.0 * t * b[axis]) + t * t * (3.0 * s * c[axis] + t * d[axis])
        })
    };
    let along =
        |&curve: &Curve| (0..steps).map(move |step| at(curve, f32::from(step) / f32::from(steps)));
    curves.iter().flat_map(along).chain(curves.last().map(|last| last[3])).collect()
}
