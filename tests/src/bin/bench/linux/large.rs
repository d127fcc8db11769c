//! The app's peak memory for pictures near the limit of each kind: the square, then the whole.

use std::{fs, process::Command};

use anyhow::{Context, Result};
use api::PhotoError::WrongFormat;
use custom_puzzle_tests::Window;

use super::time;

/// The name with options for `vips`, the colour space, and the megapixels.
const KINDS: [(&str, &str, u32); 13] = [
    ("for-comparison.jpg", "srgb", 1),
    ("baseline.jpg[subsample-mode=off]", "srgb", 249),
    ("baseline-under-12000.jpg[subsample-mode=off]", "srgb", 73),
    ("progressive-420.jpg[interlace]", "srgb", 147),
    ("progressive-444.jpg[interlace,subsample-mode=off]", "srgb", 79),
    ("cmyk.jpg", "cmyk", 112),
    ("rgb.png[compression=1]", "srgb", 138),
    ("16-bit.png[compression=1]", "rgb16", 44),
    ("lzw.tif[compression=lzw,predictor=horizontal]", "srgb", 65),
    ("lossy.webp[effort=0]", "srgb", 69),
    ("frame.gif[effort=1]", "srgb", 55),
    ("8-bit.heic[bitdepth=8,effort=0]", "srgb", 54),
    ("10-bit.heic[bitdepth=10,effort=0]", "srgb", 36),
];

pub fn run() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let source = custom_puzzle_tests::photo(scratch.path(), "source.jpg");
    for (target, space, megapixels) in KINDS {
        let name = target.split('[').next().unwrap_or(target);
        let coloured = scratch.path().join("coloured.v");
        time(Command::new("vips").arg("colourspace").args([&source, &coloured]).arg(space))?;
        let scale = (f64::from(megapixels) * 1e6).sqrt() / f64::from(picture::SIDE);
        let mut enlarge = Command::new("vips");
        enlarge.arg("resize").arg(coloured).arg(scratch.path().join(target));
        time(enlarge.arg(scale.to_string()).args(["--kernel", "linear"]))?;

        let (file, mut window) = (scratch.path().join(name), Window::prepare());
        window.launch(&[&file]);
        if !name.ends_with("jpg") {
            window.click("convert");
        }
        let outcome = testbed::wait_for("the whole photo", || {
            let draft = window.view().draft;
            let whole = draft.photo.and_then(|photo| photo.whole);
            let refusal = draft.problem.filter(|problem| !matches!(problem, WrongFormat(_)));
            whole.map(|whole| Ok((whole.width, whole.height))).or(refusal.map(Err))
        });
        let peak = window.processes().first().copied().and_then(peak).context("the app")?;
        let size = fs::metadata(&file)?.len() >> 20;
        println!("{name}, {megapixels} MP in {size} MB: peak {peak} MB, {outcome:?}");
        fs::remove_file(file)?;
    }
    Ok(())
}

pub fn peak(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim().strip_suffix(" kB")?.parse::<u64>().ok()? / 1024)
}
