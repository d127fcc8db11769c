//! The app's memory over many starts of all six games.

use anyhow::Result;
use custom_puzzle_tests::{Window, id};
use serde_json::Value;

use super::percentile;

const LEVELS: [&str; 3] = ["hard", "medium", "easy"];

/// Back to the start screen, with few runs on the shelf, so that it never fills up and asks.
const TIDY: &str = "const send = (name, request) => __TAURI__.core.invoke(name, { request });
    let { view } = await send('choose', { choosing: true });
    for (const { run } of view.shelf.slice(8)) ({ view } = await send('delete_run', { run }));
    receiveView(view)";

pub fn run() -> Result<()> {
    let window = Window::open();
    // The driver asks for them, and WebKitGTK then keeps their elements for good. The app never asks.
    window.script("document.getAnimations = () => []", Value::Null);
    window.wait("gallery");
    window.settle();
    println!("at first: {} MB in all", window.megabytes());
    let mut readings = Vec::new();
    for round in 0..100 {
        let picture = format!("li:nth-child({}) > {}", round % 12 + 1, id("gallery"));
        for game in api::GameKind::ALL.map(api::GameKind::slug) {
            window.go_to(game);
            window.script(TIDY, Value::Null);
            start(&window, game, &picture, round);
            window.settle();
            readings.push(window.megabytes() as f64);
        }
        if (round + 1) % 25 == 0 {
            // One reading depends on when the collector last ran.
            let lately = percentile(readings[readings.len() - 36..].to_vec(), 50);
            let (starts, most) = (readings.len(), percentile(readings.clone(), 100));
            println!("after {starts} starts: {lately} MB in all, and at most {most} so far");
        }
    }
    Ok(())
}

fn start(window: &Window, game: &str, picture: &str, round: usize) {
    let level = LEVELS[round % 3];
    let (clicks, table): (&[&str], _) = match game {
        "puzzle" => {
            window.click(picture);
            return window.start_puzzle("player", level);
        }
        "jigsaw" => {
            window.click(picture);
            return drop(window.start_jigsaw([100, 300, 1000][round % 3]));
        }
        "fragments" => (
            &[&format!("li:nth-child({}) > {}", round % 12 + 1, id("puzzle")), "jumble"],
            ".jumbled",
        ),
        "sudoku" => (&[&format!("level-{level}")], "cell"),
        "white-rabbit" => (&[&format!("level-{level}")], "card"),
        _ => (&["mode-practice", "start"], "answer"),
    };
    window.click_all(clicks);
    window.wait(table);
}
