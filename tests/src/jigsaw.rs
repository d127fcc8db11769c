//! Plays a jigsaw. Its table is a canvas, so the pieces' places come from the backend, and the
//! solution from the save.

use std::fs;

use api::{
    OfGame,
    jigsaw::{PieceId, Point, Spread, View, Whole},
};
use jigsaw::Pieces;
use serde_json::{Value, json};
use testbed::{wait_for, wait_until};

use crate::{Window, input};

/// The page's pixel of the table's zero, and its pixels for each unit.
const CAMERA: &str = "const table = document.querySelector('[data-testid=jigsaw-table][data-camera]');
    if (!table) return null;
    const [[x, y, scale], box] = [table.dataset.camera.split(' ').map(Number), table.getBoundingClientRect()];
    return [box.x + box.width / 2 - x * scale, box.y + box.height / 2 - y * scale, scale]";

/// Drags piece after piece to its place, with events made in the page, which is many times quicker
/// than WebDriver. Returns how many milliseconds each drop took to be answered.
const DRAG_ALL: &str = "const table = document.querySelector('[data-testid=jigsaw-table]');
    const fire = (kind, [clientX, clientY]) => table.dispatchEvent(
        new PointerEvent(kind, { clientX, clientY, isPrimary: true, pointerId: 9, bubbles: true }));
    const [original, times] = [window.fetch, []];
    for (const [from, to] of input) {
        const answered = new Promise((done) => window.fetch = async (...request) => {
            const reply = await original(...request);
            done();
            return reply;
        });
        fire('pointerdown', from);
        fire('pointermove', [from[0] + 9, from[1]]);
        fire('pointermove', to);
        const began = performance.now();
        fire('pointerup', to);
        await answered;
        times.push(performance.now() - began);
    }
    window.fetch = original;
    return times";

pub struct Table<'a> {
    window: &'a Window,
    run: api::RunId,
    pub pieces: Pieces,
}

impl Window {
    /// From the start screen, with a gallery picture unless one is showing.
    pub fn start_jigsaw(&self, count: u32) -> Table<'_> {
        self.fill("piece-count", &count.to_string());
        if self.count("preview") == 0 {
            self.click("gallery");
        }
        self.wait("real-count");
        self.click("start");
        self.jigsaw()
    }

    /// Where a point of a jigsaw's table lies on the page, once the table is at rest.
    pub fn table_pixel(&self, at: Point) -> input::Point {
        pixel(self.table_camera(), at)
    }

    fn table_camera(&self) -> [f64; 3] {
        wait_for("the table to rest", || {
            serde_json::from_value(self.script(CAMERA, Value::Null)).ok()
        })
    }

    /// The jigsaw that is on the screen, or about to be.
    pub fn jigsaw(&self) -> Table<'_> {
        self.wait("[data-testid=jigsaw-table][data-camera]");
        let run = self.view().game.expect("a game is on").run;
        let start = |path| -> Option<Value> {
            serde_json::from_str(fs::read_to_string(path).ok()?.lines().next()?.get(9..)?).ok()
        };
        let mut starts =
            testbed::files_in(&self.data().join("saves")).into_iter().filter_map(start);
        let start =
            starts.find(|start| start["run"]["session"]["id"] == json!(run)).expect("a journal");
        let pieces = start["run"]["session"]["game"]["Jigsaw"]["pieces"].clone();
        Table { window: self, run, pieces: serde_json::from_value(pieces).expect("a cut") }
    }
}

impl Table<'_> {
    pub fn view(&self) -> View {
        View::of(&self.window.view().game.expect("a game is on").position)
            .expect("a jigsaw")
            .clone()
    }

    pub fn spread(&self) -> Spread {
        let ask = "return JSON.stringify((await __TAURI__.core.invoke('detail', { request: input })).result.Ok.Whole)";
        let whole = self.window.script(ask, json!({ "run": self.run, "kind": "Whole" }));
        serde_json::from_str::<Whole>(whole.as_str().unwrap_or_default()).expect("a table").spread
    }

    /// Waits until the table is at rest.
    pub fn camera(&self) -> [f64; 3] {
        self.window.table_camera()
    }

    pub fn pixel(&self, at: Point) -> input::Point {
        self.window.table_pixel(at)
    }

    pub fn pixel_of(&self, piece: PieceId) -> input::Point {
        self.pixel(self.spread().get(piece).at)
    }

    /// The pieces in the picture's order, each after a neighbour.
    pub fn in_order(&self) -> Vec<PieceId> {
        let mut ids: Vec<_> = (0..self.pieces.faces().len() as u16).map(PieceId).collect();
        ids.sort_by_key(|&piece| self.pieces.home(piece));
        ids
    }

    /// A piece's middle when the picture fills the room left for it.
    pub fn home(&self, piece: PieceId) -> Point {
        self.pieces.place_in_frame(piece)
    }

    /// Does something that changes how the pieces lie, and waits for that.
    #[track_caller]
    pub fn changing(&self, act: impl FnOnce()) {
        let before = self.view().revision;
        act();
        wait_until("the pieces to move", || self.view().revision != before);
        self.camera();
    }

    pub fn drag(&self, piece: PieceId, to: Point) {
        self.changing(|| self.window.drag(self.pixel_of(piece), self.pixel(to)));
    }

    /// Drags loose pieces from the deal to their homes. Returns each drop's milliseconds.
    pub fn drag_home(&self, pieces: &[PieceId]) -> Vec<f64> {
        let (camera, spread) = (self.camera(), self.spread());
        let way =
            |&piece: &PieceId| [spread.get(piece).at, self.home(piece)].map(|at| pixel(camera, at));
        // In parts, as WebDriver gives a script only so long.
        let drag = |part: &[PieceId]| -> Vec<f64> {
            let times =
                self.window.script(DRAG_ALL, json!(part.iter().map(way).collect::<Vec<_>>()));
            serde_json::from_value(times).expect("times")
        };
        pieces.chunks(25).flat_map(drag).collect()
    }
}

fn pixel([left, top, scale]: [f64; 3], Point(x, y): Point) -> input::Point {
    ((left + f64::from(x) * scale).round() as i64, (top + f64::from(y) * scale).round() as i64)
}
