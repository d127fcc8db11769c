//! What a move costs early and late in a long Sudoku, in the real window.

use std::{fs, thread, time::Duration};

use anyhow::{Context, Result};
use custom_puzzle_tests::Window;
use serde_json::json;

use super::percentile;

/// Toggles a pencil mark so many times, each one more undo step. Returns how long each answer took.
const MOVES: &str = "const [cell, count] = input;
    const call = async (name, request) => await __TAURI__.core.invoke(name, { request });
    let { game } = (await call('refresh', {})).view;
    const times = [];
    for (let move = 0; move < count; move++) {
        const began = performance.now();
        const { result, view } = await call('play', { run: game.run, number: game.moves + 1, action: { Sudoku: { Pencil: [cell, 1] } } });
        times.push(performance.now() - began);
        if (result.Err) throw new Error(JSON.stringify(result.Err));
        game = view.game;
    }
    return times";

const SAMPLE: usize = 1000;

/// The bytes that the app's own process has written.
fn written(window: &Window) -> Result<f64> {
    let io =
        fs::read_to_string(format!("/proc/{}/io", window.processes().first().context("the app")?))?;
    Ok(io.lines().find_map(|line| line.strip_prefix("wchar: ")).context("wchar")?.parse()?)
}

pub fn run() -> Result<()> {
    let window = Window::open();
    window.join("sudoku", "player");
    window.click("level-easy");
    let cell = window.sudoku_answers()[0].0;
    let play = |count: usize| -> Result<Vec<f64>> {
        Ok(serde_json::from_value(window.script(MOVES, json!([cell, count])))?)
    };
    let mut steps = 0;
    let mut costs = Vec::new();
    let at_start = written(&window)?;
    for from in [200, 20_000] {
        while steps < from {
            steps += play(SAMPLE.min(from - steps))?.len();
        }
        let before = written(&window)?;
        let times = play(SAMPLE)?;
        steps += SAMPLE;
        let bytes = (written(&window)? - before) / SAMPLE as f64;
        let mean = times.iter().sum::<f64>() / SAMPLE as f64;
        println!(
            "{SAMPLE} moves after {from}: mean {mean:.2} ms, 95th percentile {:.0} ms, {bytes:.0} bytes each",
            percentile(times, 95)
        );
        costs.push((mean, bytes));
    }
    println!(
        "late against early: {:.2}× the time, {:.2}× the bytes",
        costs[1].0 / costs[0].0,
        costs[1].1 / costs[0].1
    );
    println!(
        "all {steps} moves, snapshots included: {:.0} bytes each",
        (written(&window)? - at_start) / steps as f64
    );

    let journal = testbed::files_in(&window.data().join("saves")).remove(0);
    let before = fs::read_to_string(&journal)?.len();
    thread::sleep(Duration::from_secs(20));
    let added = fs::read_to_string(&journal)?.split_off(before);
    println!("20 idle seconds: {} lines, {} bytes", added.lines().count(), added.len());
    Ok(())
}
