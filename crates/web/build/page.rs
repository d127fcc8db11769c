//! Folds a built UI into the HTML that every gift and homework ends with.

use std::{fmt::Write as _, fs, io::Write as _, path::Path};

use anyhow::{Result, ensure};
use data_encoding::BASE64;
use flate2::{Compression, write::GzEncoder};

pub fn write(dist: &Path, out: &Path, level: Compression) -> Result<()> {
    let (mut html, wasm) = (String::new(), fs::read(dist.join("ui_bg.wasm"))?);
    let mut add = |name: &str, file: &[u8]| -> Result<()> {
        let mut packed = GzEncoder::new(Vec::new(), level);
        packed.write_all(file)?;
        html += &element(name, &packed.finish()?);
        Ok(())
    };
    add("ui_bg.wasm", &wasm)?;
    add("app.css", &fs::read(dist.join("app.css"))?)?;
    // Searching the wasm is slow in a build script, and only a release need be small.
    let keys = (level == Compression::best()).then(|| possible_keys(&wasm));
    for file in crate::files_under(&dist.join("locales"))? {
        let all = fs::read_to_string(dist.join("locales").join(&file))?;
        let is_used = |key: &str| keys.as_ref().is_none_or(|keys| keys.contains(key));
        add(&file.display().to_string(), messages(&all, is_used).as_bytes())?;
    }
    let script = fs::read_to_string(dist.join("ui.js"))? + &fs::read_to_string("ui/page.js")?;
    ensure!(!script.contains("</script") && !script.contains("\nimport "), "it must stand alone");
    let lines: Vec<_> = script.lines().map(str::trim_start).collect();
    writeln!(html, "<script type=\"module\">\n{}\n</script>", lines.join("\n"))?;
    fs::write(out.join("page-engine.html"), html)?;
    let font = fs::read(dist.join("fonts/latinmodern-math.woff2"))?;
    Ok(fs::write(out.join("page-font.html"), element("font", &font))?)
}

fn element(name: &str, file: &[u8]) -> String {
    let text = BASE64.encode(file);
    format!("<script type=\"text/plain\" id=\"custom-puzzle-{name}\">{text}</script>\n")
}

/// A text that holds the key of every message that the wasm can show.
fn possible_keys(wasm: &[u8]) -> String {
    let runs = wasm.split(|byte| !matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
    runs.filter(|run| run.len() > 3).map(|run| String::from_utf8_lossy(run) + " ").collect()
}

/// Those of a Fluent file that are used. The lines that continue one are indented, or a brace.
fn messages(all: &str, is_used: impl Fn(&str) -> bool) -> String {
    let mut is_kept = false;
    let keep = |line: &&str| {
        if !line.starts_with([' ', '}', '\n']) {
            is_kept = line.split_once(" =").is_some_and(|(key, _)| is_used(key));
        }
        is_kept
    };
    all.split_inclusive('\n').filter(keep).collect()
}
