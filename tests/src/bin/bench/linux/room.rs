//! 300 simulated guests on the console program's room, and a real browser's first load.

use std::{fs, time::Duration};

use anyhow::{Context, Result};
use custom_puzzle_tests::{Browser, crowd, wait_until};
use serde_json::Value;

use super::percentile;

const GUESTS: u32 = 300;
const QUESTIONS: usize = 20;

/// With the headers.
const FETCHED: &str = "const entries = ['navigation', 'resource'].flatMap((kind) => performance.getEntriesByType(kind));
    return entries.reduce((sum, entry) => sum + entry.transferSize, 0)";
const HAS_GAMES: &str =
    "return performance.getEntriesByType('resource').some(({ name }) => name.includes('games'))";

pub fn run() -> Result<()> {
    let in_ms = |times: Vec<Duration>| {
        times.iter().map(|time| time.as_secs_f64() * 1000.0).collect::<Vec<_>>()
    };
    for (manner, thinking) in [("within a second", 1), ("all at once", 0)] {
        let evening = crowd::play(GUESTS, QUESTIONS, Duration::from_secs(thinking))?;
        let deliveries = in_ms(evening.deliveries);
        let status = fs::read_to_string(format!("/proc/{}/status", evening.room.process.0.id()))?;
        let peak =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB"));
        println!(
            "{GUESTS} guests answer {QUESTIONS} questions {manner}, and none is lost or doubled: \
             a question reaches all in {:.0} ms (the slowest in {:.0}); an answer is acknowledged in \
             {:.1} ms at the 95th percentile; the host peaks at {} MB",
            percentile(deliveries.clone(), 50),
            percentile(deliveries, 100),
            percentile(in_ms(evening.acknowledgements), 95),
            peak.context("the peak of memory")?.parse::<u64>()? / 1024,
        );
        if thinking == 0 {
            let phone = Browser::Phone.open(&evening.room.join);
            let kilobytes = || Some(phone.script(FETCHED, Value::Null).as_f64()? / 1000.0);
            let first = kilobytes().context("a size")?;
            phone.join_room("Phone");
            wait_until("the games", || phone.script(HAS_GAMES, Value::Null) == true);
            let rest = kilobytes().context("a size")? - first;
            println!("a guest's first load: {first:.0} KB, and {rest:.0} KB of games once in");
        }
    }
    Ok(())
}
