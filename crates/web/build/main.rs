//! Builds the UI to wasm, for the window, for a room's browsers and for pages, so that plain
//! `cargo run` and `cargo install` give a whole app.

mod page;

use std::{
    env,
    fmt::Write as _,
    fs,
    io::Write as _,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Error, Result, ensure};
use flate2::{Compression, write::GzEncoder};
use wasm_bindgen_cli_support::Bindgen;

const WASM: &str = "wasm32-unknown-unknown";
/// The feature of the UI for a gift or homework, which is one file and so is not split.
const PAGE: &str = "page-only";
/// The one message that a page must show without its wasm.
const CANNOT_START: &str = "room_cannot_start = ";
/// Splitting the wasm needs its symbols and relocations.
const FOR_SPLITTING: [&str; 3] = ["--", "-Clink-arg=--emit-relocs", "-Cstrip=none"];

fn main() -> Result<()> {
    env::set_current_dir("../..")?;
    for input in [
        "ui/src",
        "ui/public",
        "ui/styles",
        "ui/Cargo.toml",
        "crates/api/src",
        "ui/page.js",
        "crates/channel",
        "crates/frontend/src",
        "crates/games/src",
        "crates/jigsaw/src",
        "crates/page",
        "crates/sudoku/src",
        "crates/typeset/src",
        "crates/words",
        "locales",
        "Cargo.lock",
    ] {
        println!("cargo:rerun-if-changed=../../{input}");
    }
    let (release, out) = (env::var("PROFILE")? == "release", PathBuf::from(env::var("OUT_DIR")?));
    let for_window = out.join("window");
    assemble(&out, release, "", &for_window)?;
    // On Windows this begins with `\\?\`, without which Tauri would take the drive for a URL.
    println!("cargo::metadata=window={}", for_window.canonicalize()?.display());

    if release {
        let for_browsers = out.join("browser");
        assemble(&out, release, "browser-only", &for_browsers)?;
        let for_pages = out.join("page");
        copy_files(&for_pages)?;
        bind(&compile_ui(&out, release, PAGE)?, &for_pages, &mut Bindgen::new())?;
        page::write(&for_pages, &out, Compression::best())?;
        embed(&for_browsers, &out, Compression::best())
    } else {
        page::write(&for_window, &out, Compression::fast())?;
        embed(&for_window, &out, Compression::fast())
    }
}

fn assemble(out: &Path, release: bool, features: &str, dist: &Path) -> Result<()> {
    copy_files(dist)?;
    let wasm = compile_ui(out, release, features)?;
    if release {
        // The other parts link to the first by its exports.
        bind(&split(&wasm, out, dist)?, dist, Bindgen::new().keep_lld_exports(true).demangle(false))
    } else {
        bind(&wasm, dist, &mut Bindgen::new())
    }
}

fn compile_ui(out: &Path, release: bool, features: &str) -> Result<PathBuf> {
    // The outer cargo holds the lock on its own folder: OUT_DIR is
    // TARGET/[TRIPLE/]PROFILE/build/PACKAGE/out.
    let triple = env::var("TARGET")?;
    let target = out.ancestors().skip(4).find(|folder| !folder.ends_with(&triple));
    let target = target.context("OUT_DIR lies in the target folder")?.join("ui");
    let (profile, folder) =
        if release { ("wasm-release", "wasm-release") } else { ("dev", "debug") };
    let status = Command::new(env::var("CARGO")?)
        .args([
            "rustc",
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
        .args(["--features", features])
        .args(FOR_SPLITTING.iter().filter(|_| release && features != PAGE))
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

/// Writes the deferred parts into `dist`, and returns the part that a page starts with.
fn split(wasm: &Path, out: &Path, dist: &Path) -> Result<PathBuf> {
    let (whole, first_part) = (fs::read(wasm)?, out.join("first.wasm"));
    let mut options = wasm_split_cli_support::Options::new(&whole);
    options.output_dir = dist;
    options.main_out_path = &first_part;
    options.main_module = "./ui.js";
    wasm_split_cli_support::transform(options).map_err(Error::msg)?;
    Ok(first_part)
}

fn copy_files(dist: &Path) -> Result<()> {
    if dist.exists() {
        fs::remove_dir_all(dist)?;
    }
    copy_folder(Path::new("ui/public"), dist)?;
    fs::write(dist.join("app.css"), joined(Path::new("ui/styles"), "css")?)?;
    fs::create_dir(dist.join("locales"))?;
    let mut script = String::from("var cannotStart = {};\n");
    for folder in
        fs::read_dir("locales")?.flatten().map(|entry| entry.path()).filter(|path| path.is_dir())
    {
        let catalogue = joined(&folder, "ftl")?;
        let tag = folder.file_name().unwrap_or_default().to_string_lossy();
        let language = tag.split('-').next().unwrap_or_default();
        if let Some(text) = catalogue.lines().find_map(|line| line.strip_prefix(CANNOT_START)) {
            writeln!(script, "cannotStart.{language} = \"{}\";", text.replace('"', "\\\""))?;
        }
        fs::write(dist.join(&folder).with_added_extension("ftl"), catalogue)?;
    }
    let path = dist.join("cannot-start.js");
    Ok(fs::write(&path, script + &fs::read_to_string(&path)?)?)
}

fn bind(wasm: &Path, dist: &Path, bindgen: &mut Bindgen) -> Result<()> {
    bindgen
        .input_path(wasm)
        .out_name("ui")
        .web(true)?
        .typescript(false)
        .remove_name_section(true)
        .generate(dist)
}

/// Compresses each file, and lists them by their paths in `assets.rs`.
fn embed(dist: &Path, out: &Path, level: Compression) -> Result<()> {
    let mut list = String::new();
    for (number, file) in files_under(dist)?.into_iter().enumerate() {
        let mut packed = GzEncoder::new(fs::File::create(out.join(format!("{number}.gz")))?, level);
        packed.write_all(&fs::read(dist.join(&file))?)?;
        packed.finish()?;
        let path = file.display().to_string().replace('\\', "/");
        writeln!(list, r#"("/{path}", include_bytes!("{number}.gz")),"#)?;
    }
    Ok(fs::write(out.join("assets.rs"), format!("&[{list}]"))?)
}

/// A folder's files of one kind as one text, in the order of their names.
fn joined(folder: &Path, extension: &str) -> Result<String> {
    let files = files_under(folder)?.into_iter();
    let wanted = files.filter(|file| file.extension().is_some_and(|found| found == extension));
    wanted.map(|file| Ok(fs::read_to_string(folder.join(file))? + "\n")).collect()
}

fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    for file in files_under(from)? {
        let copy = to.join(&file);
        fs::create_dir_all(copy.parent().unwrap_or(to))?;
        fs::copy(from.join(file), copy)?;
    }
    Ok(())
}

/// Their paths within the folder.
fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let (name, path) = entry.map(|entry| (PathBuf::from(entry.file_name()), entry.path()))?;
        if path.is_dir() {
            files.extend(files_under(&path)?.into_iter().map(|file| name.join(file)));
        } else {
            files.push(name);
        }
    }
    files.sort();
    Ok(files)
}
