//! The handle through which everything reaches the stage. It paints after each change, and tells
//! the rest of the page what to show.

use std::collections::VecDeque;

use api::{
    Detail, DetailKind, RunId,
    commands::GetDetail,
    jigsaw::{Area, Atlas, Cloth, Layout, MOST_OUTLINES, Place, Point, Surface, View, Viewport},
};
use frontend::{Camera, Spot};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::Path2d;

use super::{painter::with_margin, plane::device_pixels, sprites::Level, stage::Stage};
use crate::{backend::Scope, screen::Live, state::peek, venue};

/// A held piece within so many pixels of the view's edge moves the view.
const EDGE: f64 = 28.0;
const EDGE_SPEED: f64 = 12.0;
/// It must stay there for so many milliseconds first, as it may be on its way to a tray.
const EDGE_WAIT: f64 = 400.0;
/// In pixels: a piece in a docked tray, and the small map.
pub const SLOT: f64 = 72.0;
pub const MAP: Spot = (168.0, 112.0);
/// Under this key a browser keeps its view of a shared table, which the room does not.
pub const KEPT_VIEW: &str = "shared-view";

/// What is on its way to the backend, or from it.
pub struct Exchange {
    /// For each move that has no answer yet, what the page has already put down.
    pub unanswered: VecDeque<Vec<Place>>,
    pub is_fetching: bool,
    pub is_saving: bool,
    pub saved: Viewport,
}

impl Exchange {
    pub fn new(saved: Viewport) -> Self {
        Self { unanswered: VecDeque::new(), is_fetching: false, is_saving: false, saved }
    }

    pub fn is_waiting(&self) -> bool {
        self.is_fetching || self.is_saving || !self.unanswered.is_empty()
    }
}

#[derive(Clone, Copy)]
pub struct Desk {
    pub live: Live<View>,
    pub scope: Scope,
    /// It lies on a room's table.
    pub is_shared: bool,
    /// That, on the host's screen.
    pub is_hosted: bool,
    stage: StoredValue<Stage, LocalStorage>,
    pub exchange: StoredValue<Exchange>,
    frame_is_due: StoredValue<bool>,
    pub status: RwSignal<Status>,
    pub marks: RwSignal<Marks>,
    /// Taps select, and a drag draws a box.
    pub selects_many: RwSignal<bool>,
    pub shows_box: RwSignal<bool>,
    /// The tray that lies beside the table.
    pub docked: RwSignal<Option<Surface>>,
    /// Two pieces have just been tried together in vain.
    pub is_misfit: RwSignal<bool>,
}

/// What the tools show of the stage.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Status {
    pub is_painted: bool,
    /// Only while all that was asked for is on the screen.
    pub at_rest: Option<Camera>,
    pub has_failed: bool,
    pub is_empty: bool,
    pub is_holding: bool,
    pub has_selection: bool,
    pub surface: Surface,
    pub edges_only: bool,
    pub cloth: Cloth,
    /// What an automatic one has come to.
    pub shown_cloth: Cloth,
    /// Rise when the pieces have changed, and when finer sprites have come.
    pub changes: u32,
    pub levels: usize,
    /// By surface.
    pub counts: [usize; 10],
}

/// What lies over the pieces, each as its left, top, width and height in pixels.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Marks {
    pub cursor: Option<[f64; 4]>,
    pub band: Option<[f64; 4]>,
    /// The part of the small map that is in view, unless that is all of it.
    pub on_map: Option<[f64; 4]>,
    /// At a shared table, for the names of the hands.
    pub camera: Option<Camera>,
}

impl Desk {
    pub fn new(live: Live<View>) -> Self {
        let view = live.position.get_untracked();
        let kept = venue::recall(KEPT_VIEW).and_then(|json| serde_json::from_str(&json).ok());
        let run = live.game.with_untracked(|game| game.run);
        let viewport =
            kept.filter(|kept: &(RunId, Viewport)| kept.0 == run && view.sharing.is_some());
        let viewport = viewport.map_or(view.viewport, |kept| kept.1);
        Self {
            live,
            scope: Scope::new(),
            is_shared: view.sharing.is_some(),
            is_hosted: view.sharing.is_some() && peek(|view| view.room().is_some()),
            stage: StoredValue::new_local(Stage::new(&view, viewport)),
            exchange: StoredValue::new(Exchange::new(view.viewport)),
            frame_is_due: StoredValue::new(false),
            status: RwSignal::new(Status {
                cloth: viewport.cloth,
                shown_cloth: viewport.cloth,
                ..Status::default()
            }),
            marks: RwSignal::default(),
            selects_many: RwSignal::new(false),
            shows_box: RwSignal::new(false),
            docked: RwSignal::new(None),
            is_misfit: RwSignal::new(false),
        }
    }

    pub fn run(self) -> RunId {
        self.live.game.with_untracked(|game| game.run)
    }

    pub fn is_over(self) -> bool {
        self.live.game.with_untracked(|game| game.over)
    }

    pub fn part<P: PartialEq + Send + Sync + 'static>(self, part: fn(&Status) -> P) -> Memo<P> {
        Memo::new(move |_| self.status.with(part))
    }

    /// Gives the default once the jigsaw has left the screen.
    pub fn with<T: Default>(self, change: impl FnOnce(&mut Stage) -> T) -> T {
        self.ask_for_frame();
        self.stage.try_update_value(change).unwrap_or_default()
    }

    /// Unlike [`Self::with`], this leads to no painting.
    pub fn peek<T: Default>(self, read: impl FnOnce(&Stage) -> T) -> T {
        self.stage.try_with_value(read).unwrap_or_default()
    }

    fn ask_for_frame(self) {
        if self.frame_is_due.try_update_value(|due| std::mem::replace(due, true)) == Some(false) {
            self.status.maybe_update(|status| status.at_rest.take().is_some());
            request_animation_frame(move || {
                self.frame_is_due.try_set_value(false);
                if self.stage.try_update_value(|stage| self.frame(stage)) == Some(true) {
                    self.ask_for_frame();
                    self.save_viewport_later();
                }
            });
        }
    }

    /// Returns whether the view is still moving.
    fn frame(self, stage: &mut Stage) -> bool {
        let is_at_edge = follow_hand(stage).is_some();
        stage.glide();
        let is_settled = stage.is_settled();
        let has_changed = stage.scene.damage.is_some();
        let is_painted = stage.paint(is_settled);
        if is_settled {
            self.fetch_sprites(stage);
            self.fetch_outlines(stage);
        }
        let (before, viewport) = (self.status.get_untracked(), stage.scene.viewport);
        let is_waiting = stage.sprites.is_loading || self.exchange.with_value(Exchange::is_waiting);
        let status = Status {
            is_painted,
            at_rest: (is_painted && is_settled && !is_waiting && stage.hold.is_none())
                .then_some(stage.camera),
            has_failed: stage.sprites.failed.is_some(),
            is_empty: stage.scene.order.is_empty(),
            is_holding: stage.hold.is_some(),
            has_selection: !stage.scene.selection().is_empty(),
            surface: viewport.surface,
            edges_only: viewport.edges_only,
            cloth: viewport.cloth,
            shown_cloth: if has_changed {
                viewport.cloth.under(&stage.scene.faces)
            } else {
                before.shown_cloth
            },
            changes: before.changes.wrapping_add(has_changed.into()),
            levels: stage.sprites.arrivals,
            counts: if has_changed { stage.scene.counts() } else { before.counts },
        };
        let ring = |piece| Area::around(stage.scene.spread.get(piece).at, Layout::UNIT * 3 / 4);
        let [cursor, band] = [stage.cursor.map(ring), stage.band]
            .map(|area| area.map(|area| stage.camera.rectangle(area)));
        let (seen, everything) = (stage.camera.area(), stage.everything());
        let nearly_seen = seen.grown(Layout::UNIT);
        let on_map = (nearly_seen.union(everything) != nearly_seen)
            .then(|| Camera::showing(everything, MAP).rectangle(seen));
        set_if_new(self.status, status);
        set_if_new(
            self.marks,
            Marks { cursor, band, on_map, camera: self.is_shared.then_some(stage.camera) },
        );
        !is_settled || is_at_edge
    }

    pub fn fetch_sprites(self, stage: &mut Stage) {
        let can_show = stage.scene.revision.is_some() && stage.painter.is_some();
        if stage.sprites.is_loading || !can_show {
            return;
        }
        let in_dock =
            self.docked.try_get_untracked().flatten().map(|_| SLOT / 2.0 * device_pixels());
        let shown: Vec<_> = [stage.detail()].into_iter().chain(in_dock).collect();
        let Some(detail) = shown.iter().find_map(|&pixels| stage.sprites.missing(pixels)) else {
            // An iPhone limits the memory of a page's canvases.
            if venue::is_touched() {
                stage.sprites.drop_spare(&shown);
            }
            return;
        };
        stage.sprites.is_loading = true;
        let level = Level::load(
            self.run(),
            detail,
            Atlas::new(stage.scene.layout, &stage.scene.faces, detail),
        );
        spawn_local(async move {
            let level = level.await;
            self.with(|stage| stage.sprites.arrive(detail, level));
        });
    }

    fn fetch_outlines(self, stage: &mut Stage) {
        let (near, detail) = (with_margin(stage.camera).grown(Layout::UNIT), stage.detail());
        let Stage { scene, sprites, .. } = stage;
        if sprites.is_loading || !sprites.details.needs_outlines(detail) {
            return;
        }
        let lacking = scene.pieces().filter(|&piece| {
            near.contains(scene.spread.get(piece).at) && !sprites.outlines.contains_key(&piece)
        });
        let pieces: Vec<_> = lacking.take(MOST_OUTLINES).collect();
        if pieces.is_empty() {
            return;
        }
        sprites.is_loading = true;
        let kind = DetailKind::Outlines(pieces.clone());
        self.scope.call(GetDetail { run: self.run(), kind }, move |reply| {
            self.stage.try_update_value(|stage| stage.sprites.is_loading = false);
            // Without them the sprites do, until the view next moves.
            let Ok(Detail::Outlines(paths)) = reply else { return };
            let outlines = pieces.into_iter().zip(paths).filter_map(|(piece, path)| {
                Some((piece, Path2d::new_with_path_string(&path).ok()?))
            });
            self.with(|stage| {
                stage.sprites.outlines.extend(outlines);
                stage.scene.damage = Some(Area::EVERYWHERE);
            });
        });
    }
}

fn set_if_new<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if signal.with_untracked(|known| *known != value) {
        signal.set(value);
    }
}

/// Only where there is more to see, so that a piece can be put down at the very edge. `None` unless
/// the hand is there.
fn follow_hand(stage: &mut Stage) -> Option<()> {
    let hold = stage.hold.as_mut().filter(|_| stage.fence.is_none())?;
    let (hand, camera, now) = (hold.hand, stage.camera, js_sys::Date::now());
    let Area(Point(left, top), Point(right, bottom)) = stage.scene.bounds;
    let Area(Point(seen_left, seen_top), Point(seen_right, seen_bottom)) = camera.area();
    let push = |place: f64, length: f64, more_before: bool, more_after: bool| match place {
        0.0..EDGE if more_before => EDGE_SPEED,
        _ if more_after && (length - EDGE..length).contains(&place) => -EDGE_SPEED,
        _ => 0.0,
    };
    let way = (
        push(hand.0, camera.size.0, left < seen_left, right > seen_right),
        push(hand.1, camera.size.1, top < seen_top, bottom > seen_bottom),
    );
    hold.at_edge_since = hold.at_edge_since.or(Some(now)).filter(|_| way != (0.0, 0.0));
    if now - hold.at_edge_since? >= EDGE_WAIT {
        stage.move_camera(camera.dragged(way));
    }
    Some(())
}
