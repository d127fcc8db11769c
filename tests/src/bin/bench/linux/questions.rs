//! Large question files and sets, in the real window.

use std::fs;

use anyhow::{Context, Result};
use custom_puzzle_tests::{Window, wait_until};
use serde_json::Value;

use super::percentile;

/// From handing a text over until its first page of questions has been painted.
const PREVIEW: &str = "const began = performance.now();
    const { view } = await __TAURI__.core.invoke('paste_questions', { request: { text: input } });
    receiveView(view);
    while (!document.querySelector('[data-testid=question-row]')) await new Promise((go) => setTimeout(go, 2));
    await new Promise(requestAnimationFrame);
    return performance.now() - began";

/// From a key until the list shows the saved text.
const TYPING: &str = "const [field, times] = [document.querySelector('[data-testid=question-text]'), []];
    for (let key = 0; key < 60; key++) {
        const began = performance.now();
        field.value += 'x';
        field.dispatchEvent(new Event('input'));
        while (document.querySelector('.question-line > span').textContent !== field.value) await new Promise((go) => setTimeout(go, 1));
        times.push(performance.now() - began);
    }
    return times";

const LISTING: &str = "const began = performance.now();
    const { result } = await __TAURI__.core.invoke('question_sets', { request: {} });
    if (result.Ok.length < input) throw new Error('sets are missing');
    return performance.now() - began";

fn file(count: usize, key: &str) -> String {
    let row = |number| format!("Which of these is number {number}?,one,two,three,four,{key}\n");
    format!("Question,A,B,C,D,Correct\n{}", (0..count).map(row).collect::<String>())
}

fn at_library() -> Window {
    let window = Window::open();
    window.join("millionaire", "teacher");
    window.click("edit-questions");
    window.settle();
    window
}

pub fn run() -> Result<()> {
    let mut medians = Vec::new();
    for (kind, key) in [("good", "B"), ("bad", "")] {
        let (mut times, mut added) = (Vec::new(), Vec::new());
        for _ in 0..3 {
            let window = at_library();
            let before = window.megabytes();
            times
                .push(window.script(PREVIEW, file(49_000, key).into()).as_f64().context("a time")?);
            added.push(window.megabytes().saturating_sub(before) as f64);
        }
        let time = percentile(times, 50);
        println!(
            "49,000 {kind} rows: previewed in {time:.0} ms, with {:.0} MB more",
            percentile(added, 50)
        );
        medians.push(time);
    }
    println!("bad rows take {:.2}× as long as good ones", medians[1] / medians[0]);

    for count in [50, 5000] {
        let window = at_library();
        let path = window.scratch.path().join("set.csv");
        fs::write(&path, file(count, "B"))?;
        window.drop_files(&[path]);
        window.click_all(&["keep-set", "open-set", "question-row"]);
        window.wait("question-text");
        let times: Vec<f64> = serde_json::from_value(window.script(TYPING, Value::Null))?;
        println!(
            "typing in a set of {count}: saved and listed in {:.0} ms at the 95th percentile",
            percentile(times, 95)
        );
    }
    listing()
}

fn listing() -> Result<()> {
    const SETS: usize = 10;
    let mut window = at_library();
    for set in 1..=SETS {
        let path = window.scratch.path().join(format!("set {set}.csv"));
        fs::write(&path, file(5000 - set, "B"))?;
        window.drop_files(&[path]);
        window.click("keep-set");
        wait_until("the set", || window.count("open-set") == set);
    }
    window.kill();
    window.launch(&[]);
    let list = || window.script(LISTING, SETS.into()).as_f64().context("a time");
    let first = list()?;
    let later = percentile((0..11).map(|_| list()).collect::<Result<_>>()?, 50);
    println!("listing {SETS} sets of 5,000: {first:.0} ms after a launch, then {later:.0} ms");
    Ok(())
}
