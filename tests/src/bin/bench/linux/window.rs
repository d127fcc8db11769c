use std::{fs, thread, time::Duration};

use anyhow::{Context, Result};
use api::{Order, Ranking};
use custom_puzzle_tests::{Window, photo, play::at};
use serde_json::{Value, json};

use super::percentile;

/// From the click on Start until every piece has loaded and the frame that shows them has been painted.
const START: &str = "const began = performance.now();
    document.querySelector('[data-testid=start]').click();
    const pieces = () => [...document.querySelectorAll('.piece img')];
    // Not by a timer, which could fire after the frame and so count later ones.
    await new Promise((done) => new MutationObserver((_, watcher) => {
        if (pieces().length) done(watcher.disconnect());
    }).observe(document.body, { childList: true, subtree: true }));
    while (!pieces().every((piece) => piece.complete)) await new Promise((go) => setTimeout(go, 1));
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return performance.now() - began";

/// From the key until the page has the answer, which follows the save.
const MOVES: &str = "const times = [];
    for (let move = 0; move < 300; move++) {
        const changed = new Promise((done) => {
            const watcher = new MutationObserver(() => { watcher.disconnect(); done(); });
            watcher.observe(document.querySelector('.piece[aria-pressed=true] img'), { attributes: true });
        });
        const began = performance.now();
        dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
        await changed;
        times.push(performance.now() - began);
        await new Promise((go) => setTimeout(go, input));
    }
    return times";

/// Frames a second, and backend calls, while a bare square or the held piece goes round.
const FRAMES: &str = "const [dragging, x, y] = input;
    const bare = document.body.appendChild(document.createElement('div'));
    const box = document.querySelector('.piece[aria-pressed=true]').getBoundingClientRect();
    if (!dragging) Object.assign(bare.style, { position: 'fixed', left: box.x + 'px', top: box.y + 'px', width: box.width + 'px', height: box.height + 'px', background: 'red', willChange: 'translate' });
    const original = window.fetch;
    let [frames, calls] = [0, 0];
    window.fetch = (...request) => (calls++, original(...request));
    for (const began = performance.now(); performance.now() - began < 3000; frames++) {
        const [dx, dy] = [200 + 150 * Math.cos(frames / 10), 100 * Math.sin(frames / 10)];
        if (dragging) dispatchEvent(new PointerEvent('pointermove', { clientX: x + dx, clientY: y + dy, pointerId: window.pointer }));
        else bare.style.translate = `${dx}px ${dy}px`;
        await new Promise(requestAnimationFrame);
    }
    window.fetch = original;
    bare.remove();
    return [frames / 3, calls, document.querySelectorAll('.dragged').length]";

const QUERY: &str = "const began = performance.now();
    const { result } = await __TAURI__.core.invoke(input[0], { request: input[1] });
    if (!(result.Ok.rows ?? result.Ok.latest).length) throw new Error('no rows');
    return performance.now() - began";

fn numbers(value: Value) -> Result<Vec<f64>> {
    Ok(serde_json::from_value(value)?)
}

pub fn run() -> Result<()> {
    let mut window = Window::prepare();
    window.launch(&[&photo(window.scratch.path(), "photo.jpg")]);
    window.wait("preview");
    idle(&window, "Start Modal");
    window.start_puzzle("player", "hard");
    let start = |_| {
        window.click("restart");
        window.wait("preview");
        window.settle();
        window.script(START, Value::Null).as_f64().context("a time")
    };
    println!(
        "Start to 16 pieces on screen: {:.0} ms",
        percentile((0..11).map(start).collect::<Result<_>>()?, 50)
    );
    window.click(&at("piece", 5));
    window.wait(".piece[aria-pressed='true']");
    for (pause, pace) in [(300, "one at a time"), (0, "back to back")] {
        let times = numbers(window.script(
            &MOVES.replace("300;", if pause > 0 { "100;" } else { "300;" }),
            pause.into(),
        ))?;
        println!(
            "moves {pace}, save included: median {:.0} ms, 95th percentile {:.0} ms",
            percentile(times.clone(), 50),
            percentile(times, 95)
        );
    }
    drag(&window)?;
    window.click("pause");
    idle(&window, "paused");

    launches(&mut window, "with no history")?;
    long_history(&mut window)
}

fn long_history(window: &mut Window) -> Result<()> {
    let ranking = Ranking::new("puzzle/16".to_owned().into(), Order::LowestTime);
    let settings: Value = serde_json::from_slice(&fs::read(window.data().join("settings.json"))?)?;
    let player = settings["current"].as_str().context("a player")?.parse()?;
    let history = super::server::results(&ranking, player, 100_000)?;
    tokio::runtime::Runtime::new()?.block_on(async {
        let (local, _) = records::Local::open(&window.data().join("results.sqlite")).await?;
        local.record(&history, false).await
    })?;
    // It takes connections, and never answers.
    let silent = std::net::TcpListener::bind("127.0.0.1:0")?;
    window
        .environment
        .push(("CUSTOM_PUZZLE_DATABASE_URL", format!("mysql://u:p@{}/db", silent.local_addr()?)));
    launches(window, "with 100,000 results and a silent server")?;
    let query = |order| json!({ "ranking": Ranking { order, ..ranking.clone() }, "period": "AllTime", "source": "ThisComputer", "top": 3, "current": history[300].id });
    for (what, request) in [
        ("a ranking of times", json!(["ranking", query(Order::LowestTime)])),
        ("a ranking of totals", json!(["ranking", query(Order::TotalPoints)])),
        ("My results", json!(["history", { "ranking": ranking }])),
    ] {
        let times = (0..11).filter_map(|_| window.script(QUERY, request.clone()).as_f64());
        println!("{what} among 100,000 results: {:.0} ms", percentile(times.collect(), 50));
    }
    Ok(())
}

fn drag(window: &Window) -> Result<()> {
    window.script(
        "addEventListener('pointerdown', (event) => window.pointer = event.pointerId)",
        Value::Null,
    );
    let from = window.centre(&at("piece", 5));
    let (mut bare, mut held, mut calls) = (Vec::new(), Vec::new(), 0.0);
    for _ in 0..3 {
        bare.push(numbers(window.script(FRAMES, json!([false, 0, 0])))?[0]);
        window.mouse(vec![Window::move_to(from), Window::button(true, 0)]);
        window.settle();
        let figures = numbers(window.script(FRAMES, json!([true, from.0, from.1])))?;
        anyhow::ensure!(figures[2] == 1.0, "the piece did not follow the pointer");
        held.push(figures[0]);
        calls += figures[1];
        window.let_go();
        window.settle();
    }
    let (bare, held) = (percentile(bare, 50), percentile(held, 50));
    println!(
        "a drag: {held:.0} frames a second, {:.2}× a bare loop ({bare:.0}); {calls} backend calls",
        held / bare
    );
    Ok(())
}

fn idle(window: &Window, state: &str) {
    let ticks = || {
        let of = |process| {
            let stat = fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
            Some(
                stat.rsplit(')')
                    .next()?
                    .split(' ')
                    .skip(12)
                    .take(2)
                    .flat_map(str::parse::<u32>)
                    .sum::<u32>(),
            )
        };
        window.processes().into_iter().filter_map(of).sum::<u32>()
    };
    thread::sleep(Duration::from_secs(6));
    let before = ticks();
    thread::sleep(Duration::from_secs(20));
    // A tick is a hundredth of a second.
    println!(
        "idle, {state}: {:.2}% of a core, {} MB",
        f64::from(ticks() - before) / 20.0,
        window.megabytes()
    );
}

/// In turns: this build in three languages, and the app that `CUSTOM_PUZZLE_TEST_EARLIER` names.
pub fn launch() -> Result<()> {
    let earlier =
        std::env::var_os("CUSTOM_PUZZLE_TEST_EARLIER").map(|app| ("en", Some(app.into())));
    let prepare = |(language, other_app): (&'static str, _)| {
        let mut window = Window::prepare();
        window.environment.push(("CUSTOM_PUZZLE_LANGUAGE", language.to_owned()));
        window.other_app = other_app;
        (language, window, Vec::new())
    };
    let all = [("en", None), ("de", None), ("ar", None)].into_iter().chain(earlier);
    let mut all: Vec<_> = all.map(prepare).collect();
    for _ in 0..15 {
        for (_, window, times) in &mut all {
            times.push(time_launch(window)?);
            window.kill();
        }
    }
    for (language, window, times) in all {
        report(&format!("of {} in {language}", window.app().display()), &times);
    }
    Ok(())
}

fn launches(window: &mut Window, state: &str) -> Result<()> {
    let again = |_| {
        window.kill();
        time_launch(window)
    };
    report(state, &(0..7).map(again).collect::<Result<Vec<_>>>()?);
    Ok(())
}

fn time_launch(window: &mut Window) -> Result<[f64; 4]> {
    const MARKS: &str = "const [started, compiled, shown] = ['started', 'compiled', 'shown'].map((name) => performance.getEntriesByName(name)[0]?.startTime);
        return [performance.timeOrigin + shown, compiled - started, shown - compiled]";
    let began = store::now_ms() as f64;
    window.launch(&[]);
    let marks =
        testbed::wait_for("the first paint", || numbers(window.script(MARKS, Value::Null)).ok());
    let log = window.log();
    let backend = log.rsplit("loaded its data in ").next().and_then(|rest| rest.split(' ').next());
    Ok([marks[0] - began, backend.context("a log line")?.parse()?, marks[1], marks[2]])
}

fn report(state: &str, launches: &[[f64; 4]]) {
    let [whole, backend, wasm, page] =
        [0, 1, 2, 3].map(|part| percentile(launches.iter().map(|times| times[part]).collect(), 50));
    println!(
        "launch {state}: {whole:.0} ms to first paint, of which backend {backend:.1}, loading the wasm {wasm:.0}, UI {page:.0}"
    );
}
