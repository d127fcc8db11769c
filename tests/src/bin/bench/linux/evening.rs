//! The app's memory over many puzzles.

use anyhow::Result;
use custom_puzzle_tests::{Window, id};
use serde_json::{Value, json};

const LEVELS: [&str; 3] = ["hard", "medium", "easy"];

/// Deletes the oldest runs, so that the shelf never fills up and asks.
const TIDY: &str = "const send = (name, request) => __TAURI__.core.invoke(name, { request });
    const { view } = await send('refresh', {});
    for (const { run } of view.shelf.slice(input)) await send('delete_run', { run })";

pub fn run() -> Result<()> {
    let window = Window::open();
    window.wait("gallery");
    for start in 0..=150 {
        if [0, 25, 75, 150].contains(&start) {
            window.settle();
            println!("after {start} starts: {} MB in all", window.megabytes());
        }
        if start > 0 {
            window.click("restart");
        }
        window.click(&format!("li:nth-child({}) > {}", start % 12 + 1, id("gallery")));
        window.start_puzzle("player", LEVELS[start / 12 % 3]);
        window.settle();
        let _: Value = window.script(TIDY, json!(40));
    }
    Ok(())
}
