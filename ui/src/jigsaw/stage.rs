//! All that the page knows of one jigsaw, and what happens to it from frame to frame.

use api::{
    Turn,
    jigsaw::{Area, Layout, PieceId, Place, Point, Surface, View, Viewport},
};
use frontend::{Camera, Scene, Spot};

use super::{
    canvas::Picture,
    painter::{Painter, Sight},
    plane::device_pixels,
    sprites::Sprites,
};
use crate::venue::matches_media;

/// A camera that has been still for so many milliseconds has come to rest.
const SETTLING: f64 = 150.0;

/// In pixels: a piece that is smaller than the first is hard to touch, and is shown as the second.
const FOR_A_FINGER: (f64, f64) = (36.0, 56.0);

pub struct Stage {
    pub scene: Scene,
    pub sprites: Sprites,
    pub guide: Option<Picture>,
    /// `None` while the table is hidden.
    pub painter: Option<Painter>,
    pub camera: Camera,
    /// A young player's table always shows all of its pieces.
    pub fence: Option<Area>,
    moved_at: f64,
    /// When the player last moved the view, or held a piece.
    pub steered_at: f64,
    /// Where the camera is gliding to.
    goal: Option<Camera>,
    /// The viewport keeps the table's meanwhile.
    tray_camera: Option<(Point, u32)>,
    has_finished: bool,
    pub hold: Option<Hold>,
    /// The piece that the keys act on.
    pub cursor: Option<PieceId>,
    /// The box that is being drawn around pieces.
    pub band: Option<Area>,
    /// Where the last tap was. The zoom button heads for it.
    pub tapped: Option<Point>,
}

/// Pieces in the hand. The scene has them where they lay until they are put down.
pub struct Hold {
    pub pieces: Vec<PieceId>,
    pub grasped_at: Point,
    pub hand: Spot,
    /// When the hand came to the view's edge, if it is there.
    pub at_edge_since: Option<f64>,
}

impl Stage {
    pub fn new(view: &View, viewport: Viewport) -> Self {
        Self {
            scene: Scene::new(view.layout, viewport, view.sharing.is_some()),
            sprites: Sprites::new(view.layout),
            guide: None,
            painter: None,
            camera: Camera::showing(view.layout.frame(), (1.0, 1.0)),
            fence: view.fence,
            moved_at: 0.0,
            steered_at: 0.0,
            goal: None,
            tray_camera: None,
            has_finished: false,
            hold: None,
            cursor: None,
            band: None,
            tapped: None,
        }
    }

    /// Puts the camera where the viewport says, in a view of this size.
    pub fn frame(&mut self, size: Spot) {
        let size = (size.0.max(1.0), size.1.max(1.0));
        self.camera = match *self.saved_camera() {
            Some(saved) => Camera::from_saved(saved, size),
            None => Camera::showing(self.everything(), size),
        };
    }

    pub fn everything(&self) -> Area {
        let Scene { bounds, layout, .. } = self.scene;
        // A tray with one piece would otherwise fill the screen with it.
        let least = Area::around(bounds.centre(), Layout::UNIT * 3 / 2);
        self.fence.map_or(bounds.union(least), |fence| fence.grown(layout.radius()))
    }

    fn saved_camera(&mut self) -> &mut Option<(Point, u32)> {
        match self.scene.viewport.surface {
            Surface::TABLE => &mut self.scene.viewport.camera,
            _ => &mut self.tray_camera,
        }
    }

    pub fn show_everything(&mut self) {
        (*self.saved_camera(), self.goal) = (None, None);
        self.frame(self.camera.size);
    }

    /// Each phone gets another corner of the table, so that they do not all reach for one piece.
    pub fn zoom_for_a_finger(&mut self) {
        let Scene { order, spread, .. } = &self.scene;
        let chosen = order.get((js_sys::Math::random() * order.len() as f64) as usize);
        let is_too_small = self.camera.piece_side() < FOR_A_FINGER.0;
        if let Some(Point(x, y)) = chosen.filter(|_| is_too_small).map(|&it| spread.get(it).at) {
            let scale = FOR_A_FINGER.1 / f64::from(Layout::UNIT);
            self.set_camera(Camera { centre: (x.into(), y.into()), scale, ..self.camera });
        }
    }

    /// Does so once, when the last piece has been joined.
    pub fn finish(&mut self) {
        if !std::mem::replace(&mut self.has_finished, true) {
            self.open(self.scene.spread.get(PieceId(0)).surface);
            self.scene.select(Vec::new());
            self.cursor = None;
            self.show_picture();
        }
    }

    /// Fills the view with the finished picture, the right way up.
    pub fn show_picture(&mut self) {
        let Place(piece, at, _) = self.scene.spread.place(PieceId(0));
        self.scene.put(&[Place(piece, at, Turn::UPRIGHT)]);
        self.scene.damage = Some(Area::EVERYWHERE);
        let picture = self.scene.spread.extent(piece).grown(self.scene.layout.radius());
        self.glide_to(Camera::showing(picture, self.camera.size));
    }

    pub fn glide_to(&mut self, goal: Camera) {
        if matches_media("(prefers-reduced-motion: reduce)") {
            self.set_camera(goal);
        } else {
            self.goal = Some(goal);
        }
    }

    /// Goes on for one frame.
    pub fn glide(&mut self) {
        let (Some(goal), before) = (self.goal, self.camera) else { return };
        self.set_camera(before.towards(goal));
        self.goal = Some(goal).filter(|_| self.camera != before);
    }

    /// At the player's wish.
    pub fn move_camera(&mut self, camera: Camera) {
        if self.fence.is_none() {
            (self.goal, self.steered_at) = (None, js_sys::Date::now());
            self.set_camera(camera);
        }
    }

    fn set_camera(&mut self, camera: Camera) {
        let here = Area::around(self.camera.saved().0, 1);
        let camera = camera.kept_over(self.scene.bounds.union(here));
        if camera != self.camera {
            self.camera = camera;
            *self.saved_camera() = Some(camera.saved());
            self.moved_at = js_sys::Date::now();
        }
    }

    pub fn zoom(&mut self, factor: f64, about: Spot) {
        self.move_camera(self.camera.zoomed(factor, about, self.scene.bounds));
    }

    /// For buttons and keys: zooming in heads for the cursor or the last tap.
    pub fn zoom_a_step(&mut self, closer: bool) {
        let goal = self.cursor.map(|piece| self.scene.spread.get(piece).at).or(self.tapped);
        if let Some(Point(x, y)) = goal.filter(|&goal| closer && self.camera.area().contains(goal))
        {
            self.move_camera(Camera { centre: (x.into(), y.into()), ..self.camera });
        }
        self.zoom(if closer { 1.5 } else { 1.0 / 1.5 }, self.camera.middle());
    }

    pub fn reveal(&mut self, area: Area) {
        self.move_camera(self.camera.revealing(area.grown(self.scene.layout.radius())));
    }

    pub fn open(&mut self, surface: Surface) {
        let viewport = self.scene.viewport;
        if surface == viewport.surface {
            return;
        }
        // A tray is small and keeps changing, so it always opens on all that it holds.
        (self.tray_camera, self.goal) = (None, None);
        self.scene.look(Viewport { surface, ..viewport });
        self.cursor = None;
        self.tapped = None;
        self.frame(self.camera.size);
    }

    /// Where pieces that are sent to a surface will be found.
    pub fn landing(&self, surface: Surface) -> Point {
        self.scene
            .viewport
            .camera
            .filter(|_| surface == Surface::TABLE)
            .map_or(self.scene.layout.frame().centre(), |saved| saved.0)
    }

    pub fn carried(&self) -> Point {
        let Some(hold) = &self.hold else { return Point(0, 0) };
        let lay_at = self.scene.spread.get(hold.pieces[0]).at;
        self.within_reach(lay_at + self.camera.on_table(hold.hand) - hold.grasped_at) - lay_at
    }

    pub fn within_reach(&self, point: Point) -> Point {
        self.fence.map_or(point, |fence| fence.nearest(point))
    }

    /// Whether it lies in a tray beside the view.
    pub fn is_docked(&self, piece: PieceId) -> bool {
        self.scene.spread.get(piece).surface != self.scene.viewport.surface
    }

    /// Returns where the held pieces would lie now.
    pub fn release(&mut self) -> Vec<Place> {
        let carried = self.carried();
        let pieces = self.hold.take().map(|hold| hold.pieces).unwrap_or_default();
        pieces.iter().for_each(|&piece| self.scene.touch(piece));
        self.scene.moved(&pieces, carried)
    }

    /// What a turn or a move by key acts on.
    pub fn in_hand(&self) -> Vec<PieceId> {
        match (&self.hold, self.scene.selection()) {
            (Some(hold), _) => hold.pieces.clone(),
            (None, []) => self.cursor.filter(|&it| self.scene.can_move(it)).into_iter().collect(),
            (None, selection) => selection.to_vec(),
        }
    }

    /// A piece's longer side, in the screen's own pixels.
    pub fn detail(&self) -> f64 {
        self.camera.piece_side() * device_pixels()
    }

    pub fn is_settled(&self) -> bool {
        (js_sys::Date::now() - self.moved_at).abs() >= SETTLING
    }

    /// Returns whether there are pieces to be seen.
    pub fn paint(&mut self, is_settled: bool) -> bool {
        self.cursor = self.cursor.filter(|&piece| self.scene.shows(piece));
        let (carried, detail) = (self.carried(), self.detail());
        let (Some(painter), Some(level)) = (&mut self.painter, self.sprites.best(detail)) else {
            return false;
        };
        let damage = self.scene.damage.take();
        let held = self.hold.as_ref().map_or(&[][..], |hold| &hold.pieces);
        let (scene, guide, camera) = (&self.scene, self.guide.as_ref(), self.camera);
        let outlines =
            Some(&self.sprites.outlines).filter(|_| self.sprites.details.needs_outlines(detail));
        painter.paint(
            Sight { scene, level, outlines, guide, camera, is_settled, held, carried },
            damage,
        );
        true
    }
}
