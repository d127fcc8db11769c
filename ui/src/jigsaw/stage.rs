//! All that the page knows of one jigsaw, and what happens to it from frame to frame.

use api::jigsaw::{Area, Layout, PieceId, Place, Point, Surface, View, Viewport};

use super::{
    camera::{Camera, Spot},
    canvas::Picture,
    painter::{Painter, Sight},
    plane::device_pixels,
    scene::Scene,
    sprites::Sprites,
};

/// A camera that has been still for so many milliseconds has come to rest.
const SETTLING: f64 = 150.0;

/// More, as a grown-up may pass on, are too small without zooming.
const MOST_ON_A_FIXED_TABLE: u32 = 60;

pub struct Stage {
    pub scene: Scene,
    pub sprites: Sprites,
    pub guide: Option<Picture>,
    /// `None` while the table is hidden.
    pub painter: Option<Painter>,
    pub camera: Camera,
    /// A young player's table always shows all of its pieces.
    pub is_fixed: bool,
    moved_at: f64,
    /// Where the camera stood on the table, while a tray is open.
    left_at: Option<(Point, u32)>,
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
}

impl Stage {
    pub fn new(view: &View) -> Self {
        Self {
            scene: Scene::new(view.layout, view.viewport, view.sharing.is_some()),
            sprites: Sprites::new(view.layout),
            guide: None,
            painter: None,
            camera: Camera::showing(view.layout.frame(), (1.0, 1.0)),
            is_fixed: crate::state::is_young() && view.layout.count() <= MOST_ON_A_FIXED_TABLE,
            moved_at: 0.0,
            left_at: None,
            hold: None,
            cursor: None,
            band: None,
            tapped: None,
        }
    }

    /// Puts the camera where the viewport says, in a view of this size.
    pub fn frame(&mut self, size: Spot) {
        let size = (size.0.max(1.0), size.1.max(1.0));
        // A tray with one piece would otherwise fill the screen with it.
        let bounds = self.scene.bounds;
        let everything = bounds.union(Area::around(bounds.centre(), Layout::UNIT * 3 / 2));
        self.camera = match self.scene.viewport.camera.filter(|_| !self.is_fixed) {
            Some(saved) => Camera::from_saved(saved, size),
            None => Camera::showing(everything, size),
        };
    }

    pub fn show_everything(&mut self) {
        self.scene.viewport.camera = None;
        self.frame(self.camera.size);
    }

    /// Fills the view with the largest group.
    pub fn show_picture(&mut self) {
        if let Some(&largest) = self.scene.order.first() {
            self.move_camera(Camera::showing(self.scene.area(largest), self.camera.size));
        }
    }

    pub fn move_camera(&mut self, camera: Camera) {
        if self.is_fixed {
            return self.show_everything();
        }
        let here = Area::around(self.camera.saved().0, 1);
        let camera = camera.kept_over(self.scene.bounds.union(here));
        if camera != self.camera {
            self.camera = camera;
            self.scene.viewport.camera = Some(camera.saved());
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
        let camera = self.left_at.filter(|_| surface == Surface::TABLE);
        if viewport.surface == Surface::TABLE {
            self.left_at = viewport.camera;
        }
        self.scene.look(Viewport { surface, camera, ..viewport });
        self.cursor = None;
        self.tapped = None;
        self.frame(self.camera.size);
    }

    /// Where pieces that are sent to a surface will be found.
    pub fn landing(&self, surface: Surface) -> Point {
        self.left_at
            .filter(|_| surface == Surface::TABLE)
            .map_or(self.scene.layout.frame().centre(), |saved| saved.0)
    }

    pub fn carried(&self) -> Point {
        let reach = if self.is_fixed { self.camera.area() } else { Area::EVERYWHERE };
        let carried =
            |hold: &Hold| reach.nearest(self.camera.on_table(hold.hand)) - hold.grasped_at;
        self.hold.as_ref().map_or(Point(0, 0), carried)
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
            (None, []) => self.cursor.into_iter().collect(),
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
        painter.paint(Sight { scene, level, guide, camera, is_settled, held, carried }, damage);
        true
    }
}
