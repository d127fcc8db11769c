//! Large question files and sets, in the real window.

use std::{collections::HashMap, fs, os::unix::fs::MetadataExt, path::Path};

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

/// From the page to the disk and back.
const EDIT: &str = "const call = async (name, request) => (await __TAURI__.core.invoke(name, { request })).result.Ok;
    const editing = { Set: location.pathname.split('/').pop() };
    const page = () => call('question_page', { editing, filter: { search: '', faulty_only: false, page: 0, open: 0 } });
    const { epoch, rows: [{ draft }] } = await page();
    const began = performance.now();
    const index = await call('edit_questions', { editing, epoch, edit: { Change: [0, { ...draft, question: draft.question + 'x' }] } });
    if (index !== 0) throw new Error('the edit was refused');
    const took = performance.now() - began;
    await new Promise((go) => setTimeout(go, 100));
    return took";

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

/// A file that was replaced counts whole, and any other by what it grew.
fn written_by(folder: &Path, work: impl FnOnce()) -> u64 {
    let sizes = || -> HashMap<_, _> {
        testbed::files_in(folder)
            .iter()
            .flat_map(fs::metadata)
            .map(|file| (file.ino(), file.len()))
            .collect()
    };
    let before = sizes();
    work();
    sizes().iter().map(|(file, size)| size.saturating_sub(*before.get(file).unwrap_or(&0))).sum()
}

pub fn editing() -> Result<()> {
    const EDITS: u64 = 100;
    let mut costs = Vec::new();
    for count in [500, 50_000] {
        let window = at_library();
        let path = window.scratch.path().join("set.csv");
        fs::write(&path, file(count, "B"))?;
        window.drop_files(&[path]);
        window.click_all(&["keep-set", "open-set", "question-row"]);
        window.wait("question-text");
        let (folder, mut times) = (window.data().join("questions"), Vec::new());
        let bytes: u64 = (0..EDITS)
            .map(|_| {
                written_by(&folder, || times.extend(window.script(EDIT, Value::Null).as_f64()))
            })
            .sum();
        let (bytes, time) = ((bytes / EDITS) as f64, percentile(times, 95));
        println!("an edit in a set of {count}: {bytes} bytes, {time:.0} ms at the 95th percentile");
        costs.push([bytes, time]);
    }
    let [bytes, time] = [0, 1].map(|cost| costs[1][cost] / costs[0][cost]);
    println!("the larger set takes {bytes:.2}× the bytes and {time:.2}× the time");
    Ok(())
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
