//! The peer: KDE's Palapeli, driven through its Create New Puzzle dialog.

use std::{
    path::Path,
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;
use custom_puzzle_tests::{Running, Window};

use super::milliseconds;

const PROGRAM: &str = "/usr/games/palapeli";

/// Milliseconds from Finish to a table of 1,000 pieces, or `None` if it is not installed.
pub fn cut(photo: &Path) -> Result<Option<f64>> {
    if !Path::new(PROGRAM).exists() {
        return Ok(None);
    }
    let desktop = Window::prepare();
    let display = &desktop.display;
    let _palapeli = Running::start(display.command(PROGRAM).env("HOME", desktop.scratch.path()));
    let shows =
        |what, pattern| !display.xdotool(&["search", "--onlyvisible", what, pattern]).is_empty();
    // Its window is listed before it takes keys.
    testbed::wait_until("Palapeli's dialog", || {
        display.xdotool(&["key", "ctrl+n"]);
        thread::sleep(Duration::from_secs(2));
        shows("--name", "^Create New Puzzle")
    });
    let photo = photo.canonicalize()?;
    for step in [
        &["key", "alt+i", "type", &photo.to_string_lossy()][..],
        &["key", "Tab"],
        &["key", "alt+m", "type", "name"],
        &["key", "alt+n", "type", "author"],
        &["key", "alt+e"],
        &["type", "Rectangular g"],
        &["key", "alt+e"],
        &["key", "ctrl+a", "type", "1000"],
        &["key", "Tab"],
    ] {
        // Nothing outside it can tell when it is ready for the next key.
        thread::sleep(Duration::from_secs(2));
        display.xdotool(step);
    }
    let began = Instant::now();
    display.xdotool(&["key", "alt+f"]);
    // It says this once the table is laid.
    while !shows("--name", "^Automatic saving") {
        anyhow::ensure!(began.elapsed().as_secs() < 120, "Palapeli laid no table");
        thread::sleep(Duration::from_millis(150));
    }
    Ok(Some(milliseconds(began)))
}
