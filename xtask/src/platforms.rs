//! What Linux can check of the Windows and macOS programs.

use std::{env, path::PathBuf, process::Command};

use anyhow::{Result, ensure};
use testbed::{tools_folder, workspace};

use crate::{cargo, run, setup, target_folder};

const WINDOWS: &str = "x86_64-pc-windows-gnu";
const MACOS: &str = "aarch64-apple-darwin";
const CLIPPY: &str = "clippy --locked --package custom-puzzle --package custom-puzzle-cli";
/// These need a window, or do not run on a user's computer.
const NOT_UNDER_WINE: [&str; 6] = [
    "custom-puzzle",
    "custom-puzzle-fuzz",
    "custom-puzzle-testbed",
    "custom-puzzle-tests",
    "custom-puzzle-ui",
    "xtask",
];

type Check = fn() -> Result<()>;

/// Runs the named checks, or else all.
pub fn check(names: &[&str]) -> Result<()> {
    let all: [(&str, Check); _] =
        [("hooks", hooks), ("windows", windows), ("macos", macos), ("wine", wine)];
    ensure!(cfg!(target_os = "linux"), "on Windows and macOS, run `cargo xtask test`");
    ensure!(
        names.iter().all(|name| all.iter().any(|known| known.0 == *name)),
        "the checks are {}",
        all.map(|known| known.0).join(", ")
    );
    setup::for_building()?;
    let mut wanted = all.into_iter().filter(|(name, _)| names.is_empty() || names.contains(name));
    wanted.try_for_each(|(_, check)| check())
}

fn source(name: &str) -> PathBuf {
    workspace().join("xtask/platforms").join(name)
}

fn hooks() -> Result<()> {
    setup::packages(&["nsis"])?;
    std::fs::create_dir_all(target_folder())?;
    let out = format!("-DOUT={}", target_folder().join("hooks.exe").display());
    run(Command::new("makensis").args(["-WX", "-V2", &out]).arg(source("hooks.nsi")))
}

fn for_windows() -> Result<()> {
    setup::packages(&["gcc-mingw-w64-x86-64"])?;
    setup::rust_target(WINDOWS)
}

fn windows() -> Result<()> {
    for_windows()?;
    run(cargo(CLIPPY).args(["--target", WINDOWS, "--", "-D", "warnings"]))
}

/// Zig compiles the C parts without Apple's SDK. Nothing is linked.
fn macos() -> Result<()> {
    setup::rust_target(MACOS)?;
    let tools = tools_folder().join("zig/bin");
    if !tools.join("cargo-zigbuild").exists() {
        setup::packages(&["python3-venv"])?;
        run(Command::new("python3").args(["-m", "venv"]).arg(tools_folder().join("zig")))?;
        run(Command::new(tools.join("pip")).args(["install", "cargo-zigbuild", "ziglang"]))?;
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([tools.clone()].into_iter().chain(env::split_paths(&path)))?;
    let mut clippy = crate::like_cargo(tools.join("cargo-zigbuild").as_os_str(), CLIPPY);
    run(clippy.env("PATH", path).args(["--target", MACOS, "--", "-D", "warnings"]))
}

fn wine() -> Result<()> {
    for_windows()?;
    setup::packages(&["wine", "wine64"])?;
    let prefix = tools_folder().join("wine");
    let variables = [
        ("WINEPREFIX", prefix.as_os_str()),
        ("WINEDEBUG", "-all".as_ref()),
        // Or Wine would offer to download .NET and a browser.
        ("WINEDLLOVERRIDES", "mscoree,mshtml=".as_ref()),
        ("LC_ALL", "C.UTF-8".as_ref()),
    ];
    run(Command::new("wine").args(["wineboot", "--init"]).envs(variables))?;
    let random = prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
    if !random.exists() {
        let mut compile = Command::new("x86_64-w64-mingw32-gcc");
        run(compile.args(["-shared", "-o"]).args([random, source("bcryptprimitives.c")]))?;
    }
    run(cargo("test --locked --no-fail-fast --workspace --tests")
        .args(NOT_UNDER_WINE.iter().flat_map(|package| ["--exclude", package]))
        .args(["--target", WINDOWS])
        .env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine")
        .envs(variables))
}
