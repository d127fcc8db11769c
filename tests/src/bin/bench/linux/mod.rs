mod classes;
mod cluster;
mod evening;
mod jigsaw;
mod large;
mod library;
mod pages;
mod palapeli;
mod photos;
mod questions;
mod room;
mod runs;
mod server;
mod sudoku;
mod tabletop;
mod window;

use std::{
    process::{Command, Stdio},
    time::Instant,
};

use anyhow::{Result, ensure};

type Benchmark = fn() -> Result<()>;

pub fn run(names: &[String]) -> Result<()> {
    let all: [(&str, Benchmark); _] = [
        ("photos", photos::run),
        ("library", library::run),
        ("large", large::run),
        ("evening", evening::run),
        ("jigsaw", jigsaw::run),
        ("questions", questions::run),
        ("editing", questions::editing),
        ("room", room::run),
        ("resuming", classes::resuming),
        ("classes", classes::pages),
        ("pages", pages::run),
        ("tabletop", tabletop::run),
        ("sudoku", sudoku::run),
        ("runs", runs::run),
        ("server", server::run),
        ("cluster", cluster::run),
        ("window", window::run),
        ("launch", window::launch),
    ];
    ensure!(
        names.iter().all(|name| all.iter().any(|known| known.0 == name)),
        "the benchmarks are {}",
        all.map(|known| known.0).join(", ")
    );
    for (name, benchmark) in all
        .into_iter()
        .filter(|(name, _)| names.is_empty() || names.iter().any(|wanted| wanted == name))
    {
        println!("== {name}");
        benchmark()?;
    }
    Ok(())
}

fn cli() -> Command {
    Command::new(custom_puzzle_tests::program("custom-puzzle-cli"))
}

/// Milliseconds for the whole process.
fn time(command: &mut Command) -> Result<f64> {
    let start = Instant::now();
    ensure!(
        command.stdout(Stdio::null()).stderr(Stdio::null()).status()?.success(),
        "{command:?} failed"
    );
    Ok(milliseconds(start))
}

/// Milliseconds and peak megabytes for the whole process.
fn time_and_peak(command: &Command) -> Result<(f64, f64)> {
    let report = tempfile::NamedTempFile::new()?;
    let mut timed = Command::new("time");
    timed.args(["-f", "%M", "-o"]).arg(report.path());
    let ms = time(timed.arg(command.get_program()).args(command.get_args()))?;
    Ok((ms, std::fs::read_to_string(report)?.trim().parse::<f64>()? / 1024.0))
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1000.0
}

fn percentile(mut values: Vec<f64>, percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() * percent).div_ceil(100) - 1]
}

/// The median time of each command, run in turns so that all meet the same conditions.
fn side_by_side<const N: usize>(
    rounds: usize,
    mut commands: [&mut Command; N],
) -> Result<[f64; N]> {
    let mut times = [(); N].map(|()| Vec::new());
    for _ in 0..rounds {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            times.push(time(command)?);
        }
    }
    Ok(times.map(|times| percentile(times, 50)))
}
