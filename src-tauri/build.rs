//! Builds the UI to wasm before the shell embeds it, so that plain `cargo run` and `cargo install`
//! give a whole app.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

const WASM: &str = "wasm32-unknown-unknown";

fn main() -> Result<()> {
    for input in [
        "ui/src",
        "ui/public",
        "ui/styles",
        "ui/Cargo.toml",
        "crates/api/src",
        "crates/words",
        "locales",
        "Cargo.lock",
    ] {
        println!("cargo:rerun-if-changed={input}");
    }
    let release = env::var("PROFILE")? == "release";
    // One folder for each profile, so that a release never embeds a debug build's files.
    let dist = if release { "ui/dist/release" } else { "ui/dist/debug" };
    assemble(&compile_ui(release)?, Path::new(dist))?;
    // Backdated, so that only its disappearance makes this script run again.
    fs::File::options()
        .write(true)
        .open(Path::new(dist).join("index.html"))?
        .set_modified(std::time::UNIX_EPOCH)?;
    println!("cargo:rerun-if-changed={dist}/index.html");
    println!(r#"cargo:rustc-env=TAURI_CONFIG={{"build":{{"frontendDist":"{dist}"}}}}"#);
    tauri_build::try_build(
        tauri_build::Attributes::new().capabilities_path_pattern("src-tauri/capabilities/*.json"),
    )
}

fn compile_ui(release: bool) -> Result<PathBuf> {
    // The outer cargo holds the lock on its own folder: OUT_DIR is
    // TARGET/PROFILE/build/PACKAGE/out.
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let target = out.ancestors().nth(4).context("OUT_DIR lies in the target folder")?.join("ui");
    let (profile, folder) =
        if release { ("wasm-release", "wasm-release") } else { ("dev", "debug") };
    let status = Command::new(env::var("CARGO")?)
        .args([
            "build",
            "--locked",
            "--package",
            "custom-puzzle-ui",
            "--target",
            WASM,
            "--profile",
            profile,
            "--target-dir",
        ])
        .arg(&target)
        // Erased component types make Leptos much quicker to compile, and the wasm smaller.
        .env("CARGO_ENCODED_RUSTFLAGS", "--cfg=erase_components")
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;
    ensure!(
        status.success(),
        "the UI did not build. If the wasm target is missing, run: rustup target add {WASM}"
    );
    Ok(target.join(WASM).join(folder).join("custom-puzzle-ui.wasm"))
}

fn assemble(wasm: &Path, dist: &Path) -> Result<()> {
    if dist.exists() {
        fs::remove_dir_all(dist)?;
    }
    copy_folder(Path::new("ui/public"), dist)?;
    fs::write(dist.join("app.css"), joined(Path::new("ui/styles"))?)?;
    fs::create_dir(dist.join("locales"))?;
    for language in fs::read_dir("locales")? {
        let folder = language?.path();
        fs::write(dist.join(&folder).with_added_extension("ftl"), joined(&folder)?)?;
    }
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .out_name("ui")
        .web(true)?
        .typescript(false)
        .remove_name_section(true)
        .generate(dist)
}

/// The files of a folder as one text, in the order of their names.
fn joined(folder: &Path) -> Result<String> {
    let mut files =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.sort();
    Ok(files.iter().map(fs::read_to_string).collect::<Result<_, _>>()?)
}

fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()))?;
        } else {
            fs::copy(entry.path(), to.join(entry.file_name()))?;
        }
    }
    Ok(())
}
