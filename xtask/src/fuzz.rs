//! Coverage-guided fuzzing of the parsers with libFuzzer, on the stable compiler.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use testbed::{real_files, workspace};

use crate::{cargo, host_triple, run, target_folder};

const COMPILER_FLAGS: &str = "--cfg=fuzzing -Cdebug-assertions -Coverflow-checks -Copt-level=2 -Cpasses=sancov-module \
    -Cllvm-args=-sanitizer-coverage-level=4 -Cllvm-args=-sanitizer-coverage-inline-8bit-counters \
    -Cllvm-args=-sanitizer-coverage-pc-table -Cllvm-args=-sanitizer-coverage-trace-compares";
const OPTIONS: [&str; 5] = [
    "-entropic_scale_per_exec_time=1",
    "-rss_limit_mb=1024",
    "-timeout=10",
    "-max_len=4096",
    "-print_final_stats=1",
];
const IN_MEMORY: &str = "/dev/shm";

/// Gives each of the named targets, or else all, so many seconds.
pub fn fuzz(seconds: &str, names: &[&str]) -> Result<()> {
    let seconds: u32 = seconds.parse().context("give the seconds that each target runs")?;
    let (folder, seeds, triple) =
        (target_folder().join("fuzz"), workspace().join("crates/fuzz/seeds"), host_triple()?);
    // With a target named, the flags stay off build scripts.
    let mut build =
        cargo(&format!("build --locked --package custom-puzzle-fuzz --target {triple}"));
    // The flags do not reach libFuzzer's own C++, which unoptimised takes most of the time.
    build.args(["--config", "profile.dev.package.libfuzzer-sys.opt-level=3"]);
    run(build.env("CARGO_TARGET_DIR", &folder).env("RUSTFLAGS", COMPILER_FLAGS))?;

    let all: Vec<_> = fs::read_dir(&seeds)?
        .flatten()
        .map(|entry| entry.file_name().display().to_string())
        .collect();
    ensure!(
        names.iter().all(|name| all.iter().any(|known| known == name)),
        "the targets are {}",
        all.join(", ")
    );
    for name in all.iter().filter(|name| names.is_empty() || names.contains(&name.as_str())) {
        let corpus = folder.join("corpus").join(name);
        fs::create_dir_all(&corpus)?;
        let mut fuzzer = Command::new(folder.join(&triple).join("debug/custom-puzzle-fuzz"));
        fuzzer
            .env("CUSTOM_PUZZLE_FUZZ_TARGET", name)
            .args(OPTIONS)
            // Flushing to a disk would take most of a run.
            .envs(Path::new(IN_MEMORY).is_dir().then_some(("TMPDIR", IN_MEMORY)))
            .arg(format!("-max_total_time={seconds}"));
        // It writes to the first folder only.
        fuzzer
            .arg(format!("-artifact_prefix={}/{name}-", folder.display()))
            .args([corpus, seeds.join(name)]);
        run(fuzzer.args(
            ["quiz", "sudoku"].contains(&name.as_str()).then(|| real_files(name)).flatten(),
        ))?;
    }
    Ok(())
}
