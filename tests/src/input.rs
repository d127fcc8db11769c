//! Pointer, keyboard and file input, and the window's size.

use std::{
    path::{Path, PathBuf},
    process::Stdio,
};

use serde_json::{Value, json};
use testbed::{wait_for, wait_until};

use crate::{Browser, Running, Window, page::selector};

pub type Point = (i64, i64);

impl Window {
    /// The middle of the first match that is at rest and that a pointer would reach.
    #[track_caller]
    pub fn centre(&self, target: &str) -> Point {
        const BODY: &str = "
            for (const e of document.querySelectorAll(input)) {
                if (e.disabled || e.closest('dialog') !== ([...document.querySelectorAll('dialog[open]')].pop() ?? null)) continue;
                const motions = document.getAnimations().filter((a) => a.effect.target.contains(e));
                if (motions.some((a) => a.playState === 'running')) return null;
                // WebKit calls a motion finished by the clock, but moves the element only with the next frame.
                if (motions.length) await new Promise(requestAnimationFrame);
                e.scrollIntoView({ block: 'nearest' });
                const box = e.getBoundingClientRect();
                const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
                if (e.contains(document.elementFromPoint(x, y))) return [x, y];
            }
            return null";
        wait_for(&format!("{target} within reach"), || {
            serde_json::from_value(self.script(BODY, selector(target).into())).ok()
        })
    }

    /// Mouse actions as WebDriver takes them. On a phone a finger does them.
    pub fn mouse(&self, actions: Vec<Value>) {
        let kind = if self.browser == Some(Browser::Phone) { "touch" } else { "mouse" };
        let pointer = json!({ "type": "pointer", "id": kind, "parameters": { "pointerType": kind }, "actions": actions });
        self.post("/actions", json!({ "actions": [pointer] }));
    }

    pub fn move_to((x, y): Point) -> Value {
        json!({ "type": "pointerMove", "x": x, "y": y, "duration": 0 })
    }

    pub fn button(down: bool, button: u8) -> Value {
        json!({ "type": if down { "pointerDown" } else { "pointerUp" }, "button": button })
    }

    pub fn click_at(&self, points: &[Point]) {
        self.mouse(
            points
                .iter()
                .flat_map(|&point| {
                    [Self::move_to(point), Self::button(true, 0), Self::button(false, 0)]
                })
                .collect(),
        );
    }

    /// If the page moves between aiming and clicking, the stray click is swallowed and it aims again.
    #[track_caller]
    pub fn click(&self, target: &str) {
        const AIM: &str = "window.aim = { missed: false, stop: new AbortController() };
            const guard = (event) => {
                // A finger's click comes after its pointerup, which may have changed the page already.
                aim.touched ||= event.pointerType === 'touch' && event.type === 'pointerdown' && Boolean(event.target.closest(input));
                if (aim.touched || event.target.closest(input)) return;
                aim.missed = true;
                event.preventDefault();
                event.stopImmediatePropagation();
            };
            for (const kind of ['pointerdown', 'click']) addEventListener(kind, guard, { capture: true, signal: aim.stop.signal })";
        wait_until(&format!("a click on {target}"), || {
            let point = self.centre(target);
            self.script(AIM, selector(target).into());
            self.click_at(&[point]);
            self.script("aim.stop.abort(); return aim.missed", Value::Null) == false
        });
    }

    #[track_caller]
    pub fn click_all(&self, targets: &[&str]) {
        for target in targets {
            self.click(target);
        }
    }

    /// Presses at `from` and moves to `to`, without letting go.
    pub fn pick_up(&self, from: Point, to: Point) {
        self.mouse(Self::way(from, to));
    }

    fn way(from: Point, to: Point) -> Vec<Value> {
        let halfway = ((from.0 + to.0) / 2, (from.1 + to.1) / 2);
        vec![Self::move_to(from), Self::button(true, 0), Self::move_to(halfway), Self::move_to(to)]
    }

    pub fn let_go(&self) {
        self.mouse(vec![Self::button(false, 0)]);
    }

    pub fn drag(&self, from: Point, to: Point) {
        // A finger that leaves at speed is a fling, and Chromium takes the next tap as its end.
        let rest = json!({ "type": "pause", "duration": if self.browser == Some(Browser::Phone) { 120 } else { 0 } });
        // At once, as a finger does not stay down between two calls.
        self.mouse([Self::way(from, to), vec![rest, Self::button(false, 0)]].concat());
    }

    /// Clicks an X button: 1 is left, 3 is right, and 5 is the wheel. WebDriver never releases the right one.
    pub fn x_click(&self, (x, y): Point, button: u8) {
        self.display.xdotool(&[
            "mousemove",
            "--window",
            &self.x_window(),
            &x.to_string(),
            &y.to_string(),
            "click",
            &button.to_string(),
        ]);
    }

    /// Presses each character of `keys` in turn.
    pub fn press(&self, keys: &str) {
        let actions: Vec<_> = keys
            .chars()
            .flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key })))
            .collect();
        self.post(
            "/actions",
            json!({ "actions": [{ "type": "key", "id": "keyboard", "actions": actions }] }),
        );
    }

    /// Does something while a modifier key is down.
    pub fn holding(&self, key: &str, act: impl FnOnce()) {
        let send = |kind: &str| {
            let actions = [json!({ "type": kind, "value": key })];
            self.post(
                "/actions",
                json!({ "actions": [{ "type": "key", "id": "keyboard", "actions": actions }] }),
            );
        };
        send("keyDown");
        act();
        send("keyUp");
    }

    /// Replaces the text of a field.
    #[track_caller]
    pub fn fill(&self, target: &str, text: &str) {
        self.click(target);
        self.script("document.activeElement.select()", Value::Null);
        if text
            .bytes()
            .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b" .".contains(&byte))
        {
            self.press(&format!("{}{text}", crate::keys::BACKSPACE));
        } else {
            // The X keyboard lacks most of Unicode, so this goes in as an input method would put it.
            self.script("document.execCommand('insertText', false, input)", text.into());
        }
        wait_until("the text to arrive", || self.each(target, "e.value") == [text]);
    }

    /// Chooses an option of a `select`, whose native pop-up WebDriver cannot reach.
    pub fn choose(&self, target: &str, option: &str) {
        const BODY: &str = "const e = document.querySelector(input[0]);
            const option = [...(e?.options ?? [])].find((o) => o.text.includes(input[1]));
            if (option) { e.value = option.value; e.dispatchEvent(new Event('change', { bubbles: true })); }
            return Boolean(option)";
        wait_until(option, || self.script(BODY, json!([selector(target), option])) == true);
    }

    pub fn x_window(&self) -> String {
        self.display.window("^Custom Puzzle$")
    }

    pub fn drop_files(&self, files: &[PathBuf]) {
        let window = self.x_window();
        self.display.drag_files(files, &window);
        self.display.xdotool(&["windowactivate", "--sync", &window]);
    }

    /// Types a path into the native open or save dialog.
    pub fn answer_file_dialog(&self, path: &Path) {
        const TITLE: &str = "^(Open|Save) File$";
        self.display.xdotool(&[
            "windowactivate",
            "--sync",
            &self.display.window(TITLE),
            "key",
            "ctrl+l",
            "ctrl+a",
        ]);
        self.display.xdotool(&["type", &path.to_string_lossy()]);
        wait_until("the file dialog to close", || {
            let open =
                !self.display.xdotool(&["search", "--onlyvisible", "--name", TITLE]).is_empty();
            if self.display.xdotool(&["getactivewindow", "getwindowname"]).ends_with(" File") {
                self.display.xdotool(&["key", "--delay", "300", "Return"]);
            }
            !open
        });
    }

    /// The clipboard holds the file's content, as this media type, until the result is dropped.
    pub fn copy(&self, kind: &str, file: &Path) -> Running {
        let mut xclip = self.command("xclip");
        let owner =
            Running::start(xclip.args(["-quiet", "-selection", "clipboard", "-t", kind]).arg(file));
        wait_until("the clipboard", || {
            let mut targets = self.command("xclip");
            targets.args(["-o", "-selection", "clipboard", "-t", "TARGETS"]).stdout(Stdio::piped());
            targets.output().is_ok_and(|all| String::from_utf8_lossy(&all.stdout).contains(kind))
        });
        owner
    }

    pub fn paste(&self) {
        self.display.xdotool(&["key", "ctrl+v"]);
    }

    pub fn resize(&self, width: u32, height: u32) {
        if self.browser.is_some() {
            self.emulate_screen(width, height);
        } else {
            let (window, size) = (self.x_window(), [width, height].map(|side| side.to_string()));
            self.display.xdotool(&[
                "windowmove",
                &window,
                "0",
                "0",
                "windowsize",
                &window,
                &size[0],
                &size[1],
            ]);
        }
        wait_until("the new size", || {
            self.script("return [innerWidth, innerHeight]", Value::Null) == json!([width, height])
        });
    }
}
