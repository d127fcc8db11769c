//! The size of a gift and of homework, and how soon each is written and can be played.

use std::fs;

use anyhow::{Context, Result};
use custom_puzzle_tests::Browser;
use serde_json::Value;

use super::{cli, photos, time};

/// From the start of loading, with a press on the cover as soon as that is there.
const PLAY: &str = "window.playable = new Promise((done) => new MutationObserver(() => {
        const name = document.querySelector('[data-testid=guest-name]');
        if (name && !name.value) { name.value = 'Pupil'; name.dispatchEvent(new Event('input', { bubbles: true })) }
        if (!window.pressed) (window.pressed = document.querySelector('[data-testid=start]'))?.click();
        if (document.querySelector('[data-camera], [data-testid=answer]')) done(performance.now());
    }).observe(document, { subtree: true, childList: true, attributeFilter: ['data-camera'] }))";

pub fn run() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let (quiz, out) = (scratch.path().join("quiz.csv"), scratch.path().join("page.html"));
    let rows = (1..=20).map(|step| format!("Which is number {step}?,right,wrong,other,another\n"));
    fs::write(
        &quiz,
        "Question,Answer,Wrong 1,Wrong 2,Wrong 3\n".to_owned() + &String::from_iter(rows),
    )?;
    let mut pages = vec![(quiz, vec!["homework"])];
    for photo in photos::of_12_megapixels(scratch.path())? {
        pages
            .extend(["24", "1000"].map(|count| (photo.clone(), vec!["jigsaw", "--pieces", count])));
    }
    for (file, kind) in pages {
        let written = time(cli().arg("page").args(&kind).arg(&file).arg("--out").arg(&out))?;
        let address = format!("file://{}", out.display());
        let page = Browser::Laptop.open(&address);
        let script = serde_json::json!({ "source": PLAY });
        page.devtools("Page.addScriptToEvaluateOnNewDocument", script);
        page.visit(&address);
        let playable = page.script("return await playable", Value::Null).as_f64();
        println!(
            "{} of {}: {:.2} MB, written in {written:.0} ms, playable in {:.0} ms",
            kind.join(" "),
            file.file_name().unwrap_or_default().display(),
            out.metadata()?.len() as f64 / f64::from(1 << 20),
            playable.context("a time")?,
        );
    }
    Ok(())
}
