//! Decides what to paint again, and when: the resting pieces on one plane, the held on another.

use api::jigsaw::{Area, PieceId, Point, Surface};
use frontend::{Camera, Scene};
use wasm_bindgen::JsValue;
use web_sys::Element;

use super::{
    canvas::Picture,
    plane::{Palette, Plane},
    sprites::{Level, Outlines},
};

pub const RESTING_HEIGHT: f64 = 0.03;
const HELD_HEIGHT: f64 = 0.09;
/// While the view moves, painting may take this share of the time.
const PAINTING_SHARE: f64 = 0.1;

pub struct Painter {
    resting: Plane,
    held: Plane,
    /// The camera that the resting plane was aimed with, and the detail on it.
    aimed: Option<(Camera, u32)>,
    /// Before this time, a moving view makes do with what is painted.
    busy_until: f64,
}

/// What the table looks like at one moment.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub scene: &'a Scene,
    pub level: &'a Level,
    pub outlines: Option<&'a Outlines>,
    pub guide: Option<&'a Picture>,
    pub camera: Camera,
    /// The camera has come to rest.
    pub is_settled: bool,
    pub held: &'a [PieceId],
    /// How far the held pieces have been carried.
    pub carried: Point,
}

impl Painter {
    pub fn inside(host: &Element) -> Result<Self, JsValue> {
        let (resting, held) = (Plane::inside(host)?, Plane::inside(host)?);
        Ok(Self { resting, held, aimed: None, busy_until: 0.0 })
    }

    pub fn paint(&mut self, sight: Sight, damage: Option<Area>) {
        let began = js_sys::Date::now();
        let has_time = began >= self.busy_until;
        let has_painted = self.paint_resting(sight, damage, has_time)
            | self.paint_held(sight, damage.is_some(), has_time);
        if has_painted {
            self.busy_until = began + (js_sys::Date::now() - began) / PAINTING_SHARE;
        }
    }

    /// Returns whether it painted the whole plane.
    fn paint_resting(&mut self, sight: Sight, damage: Option<Area>, has_time: bool) -> bool {
        let Sight { scene, level, outlines, camera, .. } = sight;
        let is_stale = self.aimed != Some((camera, level.detail));
        let is_due = is_stale
            && (sight.is_settled
                || self.aimed.is_none()
                || has_time && lacks(&self.resting, camera, scene.bounds));
        if is_due {
            self.resting.aim(camera, with_margin(camera));
            self.aimed = Some((camera, level.detail));
        }
        if let Some(area) = is_due.then_some(Area::EVERYWHERE).or(damage) {
            let (is_held, is_selected) =
                (marked(scene, sight.held), marked(scene, scene.selection()));
            let resting = scene.order.iter().filter(|group| !is_held[group.index()]);
            let groups = resting.map(|&group| (group, is_selected[group.index()]));
            self.resting.repaint(area, |area| {
                let is_whole = scene.spread.members(PieceId(0)).len() == scene.faces.len();
                if scene.viewport.surface == Surface::TABLE && !is_whole {
                    self.resting.paint_frame(scene.layout, sight.guide)?;
                }
                self.resting.paint_groups(
                    Palette { scene, level, outlines, height: RESTING_HEIGHT },
                    groups,
                    area,
                )
            });
        }
        self.resting.show(camera);
        is_due
    }

    fn paint_held(&mut self, sight: Sight, has_changed: bool, has_time: bool) -> bool {
        let Sight { scene, level, outlines, held, carried, .. } = sight;
        let Some(bounds) = held.iter().map(|&piece| scene.area(piece)).reduce(Area::union) else {
            self.held.clear();
            return false;
        };
        // The pieces are painted where they lay, for a camera that has gone the other way.
        let (x, y) = sight.camera.centre;
        let camera =
            Camera { centre: (x - f64::from(carried.0), y - f64::from(carried.1)), ..sight.camera };
        let is_blurred = sight.is_settled && !self.held.is_sharp(camera);
        let is_due = has_changed || is_blurred || has_time && lacks(&self.held, camera, bounds);
        if let Some(area) = bounds.overlap(with_margin(camera)).filter(|_| is_due) {
            self.held.aim(camera, area);
            let groups = held.iter().map(|&piece| (piece, held.len() > 1));
            self.held.repaint(Area::EVERYWHERE, |area| {
                self.held.paint_groups(
                    Palette { scene, level, outlines, height: HELD_HEIGHT },
                    groups,
                    area,
                )
            });
        }
        self.held.show(camera);
        is_due
    }
}

/// A plane is larger than the view, so that a short pan needs no painting.
pub fn with_margin(camera: Camera) -> Area {
    let seen = camera.area();
    seen.grown(seen.size().0.min(seen.size().1) / 3)
}

/// Whether the camera sees a part of `content` that is not on the plane.
fn lacks(plane: &Plane, camera: Camera, content: Area) -> bool {
    let seen = camera.area().overlap(content);
    seen.is_some_and(|seen| plane.area().is_none_or(|painted| painted.union(seen) != painted))
}

/// By piece: whether it stands for the group of one of these.
fn marked(scene: &Scene, pieces: &[PieceId]) -> Vec<bool> {
    let mut marked = vec![false; scene.faces.len()];
    for &piece in pieces {
        marked[scene.spread.get(piece).group.index()] = true;
    }
    marked
}
