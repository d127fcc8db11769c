//! A class's page over a long term, and a large quiz that is resumed after a kill.

use std::{fs, io::Write, time::Instant};

use anyhow::{Context, Result, ensure};
use api::{
    commands::{GetRoom, StartActivity},
    room::{HostStage, MOST_GUESTS, MOST_QUESTIONS, Plan, Questions, Source},
};
use custom_puzzle_tests::{
    Window,
    room::{ConsoleRoom, Page},
    term,
};
use serde_json::{Value, json};

use super::milliseconds;

const OPEN_CLASS: &str = "const start = performance.now();
    document.querySelector('[data-testid=open-class]').click();
    while (!document.querySelector('[data-testid=term-row]')) await new Promise((go) => setTimeout(go));
    await new Promise(requestAnimationFrame);
    return performance.now() - start";

pub fn pages() -> Result<()> {
    for reports in [200, 2000] {
        let mut window = Window::prepare();
        term::write(&window.data(), 35, reports)?;
        window.launch(&[]);
        let open = || {
            window.click_all(&["teach", "teach-classes"]);
            window.centre("open-class");
            window.script(OPEN_CLASS, Value::Null).as_f64().context("a time")
        };
        println!(
            "35 pupils and {reports} reports: the page opens in {:.0} ms after a launch, and then in {:.0}",
            open()?,
            open()?
        );
    }
    Ok(())
}

pub fn resuming() -> Result<()> {
    let rows = (0..MOST_QUESTIONS)
        .map(|step| format!("Which is number {step}?,right,wrong,other,another\n"));
    let mut room = ConsoleRoom::open(&format!(
        "Question,Answer,Wrong 1,Wrong 2,Wrong 3\n{}",
        rows.collect::<String>()
    ));
    for guest in 0..MOST_GUESTS as u32 {
        Page::enter(room.port, guest, &room.knock_to_join(&guest.to_string()))?;
    }
    let questions = Questions { source: Source::File, selection: Default::default() };
    room.host_page().call(StartActivity { plan: Plan::Quiz(questions, Default::default()) })?;
    room.kill();
    // Playing it would take as long as the class does.
    let entry = |event: Value| store::journal::line(&json!({ "ms": 20, "event": event }));
    let question = |step: usize| {
        let answer = move |guest| {
            entry(
                json!({ "Step": { "Answered": { "guest": guest, "step": step, "response": { "Choice": guest % 4 } } } }),
            )
        };
        let directions =
            ["Reveal", "Next"].map(|direction| entry(json!({ "Directed": { direction: step } })));
        (0..MOST_GUESTS).map(answer).chain(directions)
    };
    let played: Vec<_> = (0..MOST_QUESTIONS - 1).flat_map(question).flatten().collect();
    fs::File::options()
        .append(true)
        .open(room.folder.path().join("data/room.journal"))?
        .write_all(&played)?;
    for which in ["first", "second"] {
        let start = Instant::now();
        room.start_again();
        let (time, view) =
            (milliseconds(start), room.host_page().call(GetRoom {})?.context("a room")?);
        ensure!(
            matches!(view.stage, HostStage::Question { asked, .. } if asked.step == MOST_QUESTIONS - 1)
        );
        println!(
            "{MOST_GUESTS} guests at question {MOST_QUESTIONS}: resumed in {time:.0} ms after the {which} kill"
        );
        room.kill();
    }
    Ok(())
}
