//! Jigsaws in the real window: the start, frame rates, drops and memory.

use std::{
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use api::jigsaw::Point;
use custom_puzzle_tests::{Window, jigsaw::Table};
use serde_json::{Value, json};

use super::{milliseconds, palapeli, percentile};

const PHOTO: &str = "large-12mp-galaxy-s7-422-gps.jpg";

/// From the click on Start until the frame that shows the pieces has been painted.
const START: &str = "const began = performance.now();
    document.querySelector('[data-testid=start]').click();
    while (!document.querySelector('.jigsaw-table[data-camera]')) await new Promise((go) => setTimeout(go, 2));
    await new Promise(requestAnimationFrame);
    return performance.now() - began";

/// From the moment a photo begins to load until its whole is ready.
const WATCH_LOADING: &str = "window.loading = new Promise((done) => {
        let began;
        new MutationObserver((_, watcher) => {
            if (document.querySelector('[data-testid=photo-busy]')) began ??= performance.now();
            else if (began) done(performance.now() - began, watcher.disconnect());
        }).observe(document.body, { childList: true, subtree: true });
    })";

/// Frames a second while the pressed pointer goes round, or with no pointer a bare square does.
const FRAMES: &str = "const table = document.querySelector('.jigsaw-table');
    const fire = (kind, dx, dy) => table.dispatchEvent(new PointerEvent(kind,
        { clientX: input[0] + dx, clientY: input[1] + dy, isPrimary: true, pointerId: 9, bubbles: true }));
    const bare = document.body.appendChild(document.createElement('div'));
    if (input) fire('pointerdown', 0, 0);
    else Object.assign(bare.style, { position: 'fixed', left: '300px', top: '300px', width: '60px', height: '60px', background: 'red', willChange: 'translate' });
    let frames = 0;
    for (const began = performance.now(); performance.now() - began < 3000; frames++) {
        const [dx, dy] = [150 * Math.sin(frames / 10), 100 * Math.sin(frames / 7)];
        if (input) fire('pointermove', dx, dy);
        else bare.style.translate = `${dx}px ${dy}px`;
        await new Promise(requestAnimationFrame);
    }
    const holding = table.matches('.holding');
    if (input) ['pointermove', 'pointerup'].forEach((kind) => fire(kind, 0, 0));
    bare.remove();
    return [frames / 3, Number(holding)]";

/// Each drop's time from the command to its answer, and the answer's size.
const DROPS: &str = "const send = (name, request) => __TAURI__.core.invoke(name, { request });
    const { run, moves } = (await send('refresh', {})).view.game;
    const figures = [];
    for (const [index, place] of input.entries()) {
        const began = performance.now();
        const answer = await send('play', { run, number: moves + 1 + index, action: { Jigsaw: { Put: [place] } } });
        if (answer.result.Err) throw new Error('refused');
        figures.push([performance.now() - began, JSON.stringify(answer).length]);
    }
    return figures";

pub fn run() -> Result<()> {
    let photo =
        testbed::real_files("photos").context("the benchmark needs real photos")?.join(PHOTO);
    let open = || {
        let window = Window::open();
        window.join("jigsaw", "player");
        window.script(WATCH_LOADING, Value::Null);
        window.drop_files(std::slice::from_ref(&photo));
        let loading = window.script("return await loading", Value::Null).as_f64();
        window.settle();
        loading.context("a time").map(|loading| (window, loading))
    };
    let mut wholes = Vec::new();
    for count in [1000, 5000] {
        let (mut loads, mut starts) = (Vec::new(), Vec::new());
        for _ in 0..5 {
            let (window, loading) = open()?;
            window.fill("piece-count", &count.to_string());
            loads.push(loading);
            starts.push(window.script(START, Value::Null).as_f64().context("a time")?);
        }
        let (load, start) = (percentile(loads, 50), percentile(starts, 50));
        println!(
            "12 MP to {count} pieces: {:.0} ms, of which {start:.0} after Start",
            load + start
        );
        wholes.push(load + start);
    }
    println!("5,000 pieces take {:.2}× as long as 1,000", wholes[1] / wholes[0]);
    match palapeli::cut(&photo)? {
        Some(ms) => {
            println!("Palapeli: {ms:.0} ms for 1,000 pieces, {:.1}× as long", ms / wholes[0])
        }
        None => println!("Palapeli is not installed, so it is not compared"),
    }
    memory(&open()?.0);
    for count in [100, 5000] {
        let (window, _) = open()?;
        let table = window.start_jigsaw(count);
        frames(&window, &table, &format!("{count} pieces, all in view"))?;
        (0..3).for_each(|_| window.click("zoom-in"));
        frames(&window, &table, &format!("{count} pieces, zoomed in"))?;
    }
    drops(&open()?.0)
}

fn memory(window: &Window) {
    let settled = || {
        window.settle();
        // The allocators hand memory back only after a while.
        thread::sleep(Duration::from_secs(8));
        window.megabytes() as i64
    };
    let before = settled();
    for round in ["first", "second"] {
        let table = window.start_jigsaw(1000);
        let dealt = settled();
        let mut slowest: f64 = 0.0;
        for _ in 0..6 {
            let began = Instant::now();
            window.click("zoom-in");
            table.camera();
            slowest = slowest.max(milliseconds(began));
        }
        let zoomed = settled();
        window.click("restart");
        window.wait("start-modal");
        println!(
            "1,000 pieces, {round} time: {:+} MB dealt, {:+} MB at the finest detail (sharp after {slowest:.0} ms), {:+} MB after leaving",
            dealt - before,
            zoomed - before,
            settled() - before
        );
    }
}

fn frames(window: &Window, table: &Table, state: &str) -> Result<()> {
    let empty = table.pieces.layout().frame().centre();
    let piece = table.in_order()[0];
    let home = empty + Point(512, 0);
    if (table.spread().get(piece).at - home).reach() > 100 {
        table.drag(piece, home);
    }
    let mut rates = [(); 3].map(|()| Vec::new());
    for _ in 0..3 {
        let pressed = [Value::Null, json!(table.pixel_of(piece)), json!(table.pixel(empty))];
        for (index, pressed) in pressed.into_iter().enumerate() {
            let [rate, holding]: [f64; 2] = serde_json::from_value(window.script(FRAMES, pressed))?;
            ensure!((holding == 1.0) == (index == 1), "the pointer took hold of the wrong thing");
            rates[index].push(rate);
            table.camera();
        }
    }
    let [bare, drag, pan] = rates.map(|rates| percentile(rates, 50));
    println!(
        "{state}: a drag {drag:.0} frames a second, {:.2}× a bare loop ({bare:.0}); a pan {pan:.0}, {:.2}×",
        drag / bare,
        pan / bare
    );
    Ok(())
}

fn drops(window: &Window) -> Result<()> {
    let table = window.start_jigsaw(10_000);
    let order = table.in_order();
    let mut figures: Vec<[f64; 2]> = Vec::new();
    let (by_hand, by_command) = order[..order.len() - 1].split_at(300);
    let through_page = table.drag_home(by_hand);
    for part in by_command.chunks(500) {
        let places: Vec<_> =
            part.iter().map(|&piece| json!([piece, table.home(piece), 0])).collect();
        figures
            .extend(serde_json::from_value::<Vec<[f64; 2]>>(window.script(DROPS, places.into()))?);
    }
    let column = |index: usize| figures.iter().map(|pair| pair[index]).collect();
    println!(
        "{} pieces, a whole solve: a drop is saved and answered in {:.0} ms at the 95th percentile ({:.0} ms from the pointer), in at most {} bytes",
        order.len(),
        percentile(column(0), 95),
        percentile(through_page, 95),
        percentile(column(1), 100)
    );
    Ok(())
}
