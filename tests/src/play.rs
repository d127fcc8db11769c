//! Plays the games as a person would, reading only what is on the screen.

use std::path::{Path, PathBuf};

use serde_json::Value;
use testbed::{wait_for, wait_until};

use crate::{Window, id, keys};

pub fn at(kind: &str, cell: impl std::fmt::Display) -> String {
    format!("{}[data-cell='{cell}']", id(kind))
}

fn numbers(texts: Vec<String>) -> Vec<i32> {
    texts
        .iter()
        .map(|text| text.parse().unwrap_or_else(|_| panic!("“{text}” is no number")))
        .collect()
}

/// A 3 × 3 pack of a photo, beside it.
pub fn pack(photo: &Path, title: &str, options: &[&str]) -> PathBuf {
    let pack = photo.with_file_name(format!("{title}.zip"));
    let (from, to) = (photo.to_string_lossy(), pack.to_string_lossy());
    crate::server::cli(
        &[&["pack", "build", &from, "--title", title, "--grid", "3", "--out", &to], options]
            .concat(),
    );
    pack
}

impl Window {
    pub fn go_to(&self, game: &str) {
        self.click("games");
        self.click(&format!("game-{game}"));
        self.wait_count("panel", 0);
        self.wait(&format!("html[data-game='{game}'] main > *"));
    }

    /// As a link would, from any screen.
    pub fn route_to(&self, route: &str) {
        let script =
            "history.pushState(null, '', input); dispatchEvent(new PopStateEvent('popstate'))";
        self.script(script, route.into());
    }

    /// Opens a game on a first launch, which asks for a name.
    pub fn join(&self, game: &str, name: &str) {
        self.go_to(game);
        self.fill("player-name", name);
        self.click("save-name");
        self.wait("start-modal");
    }

    /// On a guest's page.
    pub fn join_room(&self, name: &str) {
        self.fill("guest-name", name);
        self.click("join");
        self.wait_count("join", 0);
    }

    pub fn close_dialog(&self) {
        let open = self.count("dialog[open]");
        self.click("close");
        self.wait_count("dialog[open]", open - 1);
    }

    /// Starts Custom Puzzle from its Start Modal, with a gallery picture unless one is showing.
    pub fn start_puzzle(&self, name: &str, level: &str) {
        self.fill("name", name);
        self.click(&format!("level-{level}"));
        if self.count("preview") == 0 {
            self.click("gallery");
        }
        self.wait("preview");
        self.click("start");
        self.wait("piece");
    }

    /// The loose pieces, each with the angle that it is shown at.
    pub fn pieces(&self) -> Vec<(i32, i32)> {
        let both = self.each(
            "piece",
            r"e.dataset.cell + ' ' + e.firstElementChild.style.transform.match(/-?\d+/)",
        );
        both.iter()
            .map(|piece| numbers(piece.split(' ').map(str::to_owned).collect()))
            .map(|piece| (piece[0], piece[1]))
            .collect()
    }

    pub fn angle(&self, cell: i32) -> i32 {
        self.pieces().into_iter().find(|piece| piece.0 == cell).expect("the piece is loose").1
    }

    /// Clockwise turns that would set a piece upright.
    pub fn turns_needed(&self, cell: i32) -> usize {
        (-self.angle(cell) / 90).rem_euclid(4) as usize
    }

    pub fn place_by_drag(&self, cell: i32) {
        let turns = self.turns_needed(cell);
        self.click(&at("piece", cell));
        self.press(&keys::RIGHT.repeat(turns));
        self.drag(self.centre(&at("piece", cell)), self.centre(&at("slot", cell)));
        self.wait_count(&at("piece", cell), 0);
    }

    pub fn solve_puzzle(&self) {
        self.pieces().into_iter().for_each(|(cell, _)| self.place_by_drag(cell));
        self.wait("result-modal");
    }

    /// The square that each fragment lies on.
    pub fn fragments(&self) -> Vec<i32> {
        numbers(self.each("fragment", "e.dataset.square"))
    }

    pub fn jumble(&self) {
        self.click("jumble");
        self.wait(".jumbled");
        self.settle();
    }

    /// Makes a swap with `gesture`, which gets the selectors of both fragments.
    pub fn swap(&self, from: i32, to: i32, gesture: impl Fn(&str, &str)) {
        let before = self.text("moves");
        let on = |square| format!("{}[data-square='{square}']", id("fragment"));
        gesture(&on(from), &on(to));
        wait_until("the swap", || self.text("moves") != before);
        self.wait_count(".dragged", 0);
    }

    pub fn solve_fragments(&self) {
        while let Some((home, square)) =
            (0..).zip(self.fragments()).find(|(home, square)| home != square)
        {
            self.swap(square, home, |from, to| self.drag(self.centre(from), self.centre(to)));
        }
        self.wait("result-modal");
    }

    /// The digits on the Sudoku board.
    pub fn sudoku(&self, selector: &str) -> sudoku::Grid {
        self.wait_count("cell", 81);
        let cells = self.each(
            "cell",
            &format!("e.matches('{selector}') && !e.firstElementChild ? e.textContent : '.'"),
        );
        cells.concat().try_into().expect("81 cells")
    }

    /// Each empty cell, with the digit that belongs there.
    pub fn sudoku_answers(&self) -> Vec<(u8, u8)> {
        let (shown, solution) = (
            self.sudoku("*"),
            sudoku::unique_solution(&self.sudoku(".given")).expect("a proper puzzle"),
        );
        solution
            .filled()
            .filter(|&(cell, _)| shown.get(cell).is_none())
            .map(|(cell, digit)| (cell.0, digit))
            .collect()
    }

    /// Cell first, then digit.
    pub fn enter_digits(&self, entries: &[(u8, u8)]) {
        for &(cell, digit) in entries {
            self.click_at(&[
                self.centre(&at("cell", cell)),
                self.centre(&format!("digit-{digit}")),
            ]);
            // The cell's marks may hold the digit too.
            self.wait_text(&format!("{}:not(:has(.marks))", at("cell", cell)), &digit.to_string());
        }
    }

    /// Presses Play, and watches which cards the rabbit visits.
    pub fn watch_rabbit(&self) -> Vec<i32> {
        const WATCH: &str = "window.watcher?.disconnect();
            window.visits = [];
            window.watcher = new MutationObserver(() => {
                const cell = document.querySelector('.visited')?.dataset.cell;
                if (cell && cell !== visits.at(-1)) visits.push(cell);
            });
            watcher.observe(document.body, { subtree: true, attributeFilter: ['class'] })";
        self.script(WATCH, Value::Null);
        self.click("play");
        self.wait(".listening");
        numbers(serde_json::from_value(self.script("return visits", Value::Null)).expect("visits"))
    }

    /// Plays a round, clicking as fast as WebDriver can, and leaves its dialog open.
    pub fn rabbit_round(&self, win: bool) {
        let mut path = self.watch_rabbit();
        if !win {
            // The last step but one goes wrong. A card pressed twice running would count once.
            let (step, end) = (path.len() - 2, &path[path.len() - 3..]);
            path[step] = (0..4).find(|card| !end.contains(card)).expect("a fourth card");
        }
        self.click_at(&path.iter().map(|card| self.centre(&at("card", card))).collect::<Vec<_>>());
        self.wait(if win { "win-modal" } else { "lose-modal" });
    }

    /// Waits for the result of a player who has nobody to compare with, and gives what was stored.
    #[track_caller]
    pub fn lone_result(&self) -> api::Outcome {
        self.wait("own-result");
        assert_eq!(self.count("rank-row"), 0);
        self.view().game.and_then(|game| game.outcome).expect("a result")
    }

    /// Starts White Rabbit, and makes a move, until the shelf is full.
    pub fn fill_the_shelf(&self) {
        self.fill_the_shelf_with(api::rabbit::Level::Easy.into(), api::rabbit::Move::Reset.into());
    }

    /// With runs of one move.
    pub fn fill_the_shelf_with(&self, spec: api::Spec, action: api::Move) {
        const BODY: &str = "const call = async (name, request) => (await __TAURI__.core.invoke(name, { request })).view;
            let view = await call('refresh', {});
            while (!view.shelf_is_full) {
                const { game } = await call('start', { spec: input[0] });
                view = await call('play', { run: game.run, number: 1, action: input[1] });
            }
            receiveView(view)";
        self.script(BODY, serde_json::json!([spec, action]));
    }

    /// The place of the right answer, which the test looks up in the question bank.
    pub fn right_answer(&self, bank: &[api::questions::Question]) -> usize {
        wait_for("an open question", || {
            let open = self.count(".answer.right") == 0;
            let shown = self.each("[data-testid='question'], .answer span", "e.textContent");
            let question =
                bank.iter().find(|question| open && Some(&question.text) == shown.first())?;
            shown[1..].iter().position(|answer| *answer == question.kind.answer())
        })
    }

    /// Answers rightly by keyboard, and moves on without waiting.
    pub fn climb(&self, bank: &[api::questions::Question], steps: usize) {
        for _ in 0..steps {
            let (right, step) = (self.right_answer(bank), self.text("step"));
            self.press(&(right + 1).to_string());
            // The next question follows by itself, and a stalled test may miss the mark.
            wait_until("the answer to count", || {
                self.count(".answer.right") > 0 || self.text("step") != step
            });
            self.script("document.querySelector('[data-testid=next]')?.click()", Value::Null);
            self.wait_count("confirmed", 0);
        }
    }
}
