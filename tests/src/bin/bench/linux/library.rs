//! A folder of 200 photos, against `vipsthumbnail` over the same, and a library of 2,000.

use std::{
    fs,
    path::Path,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use custom_puzzle_tests::{Window, wait_until};
use serde_json::Value;

use super::{large::peak, milliseconds, photos::of_12_megapixels, time};

const WATCH_FRAMES: &str = "window.longest = 0;
    let last = performance.now();
    const tick = () => {
        const now = performance.now();
        [longest, last] = [Math.max(longest, now - last), now];
        requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);";

const SCROLL: &str = "const list = document.querySelector('.photo-library');
    const bare = list.parentElement.appendChild(document.createElement('div'));
    Object.assign(bare.style, { position: 'fixed', left: '300px', top: '300px', width: '60px', height: '60px', background: 'red', willChange: 'translate' });
    const run = async (step) => {
        const start = performance.now();
        for (let frame = 0; frame < 120; frame++) {
            step(frame);
            await new Promise(requestAnimationFrame);
        }
        return performance.now() - start;
    };
    const still = await run((frame) => bare.style.translate = `${frame}px 0`);
    bare.remove();
    return still / await run(() => list.scrollTop += 20);";

pub fn run() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let [holiday, many, thumbnails] =
        ["holiday", "many", "thumbnails"].map(|name| scratch.path().join(name));
    let photos: Vec<_> =
        of_12_megapixels(scratch.path())?.iter().map(fs::read).collect::<Result<_, _>>()?;
    write_copies(&holiday, &photos, 200)?;
    fs::create_dir(&thumbnails)?;
    let mut vips = Command::new("vipsthumbnail");
    vips.args(testbed::files_in(&holiday)).args(["-s", "1200x1200", "--smartcrop", "centre", "-o"]);
    let vips = time(vips.arg(thumbnails.join("%s.jpg")))?;

    let mut window = Window::open();
    window.script(WATCH_FRAMES, Value::Null);
    let start = Instant::now();
    window.drop_files(&[holiday]);
    let mut private = 0;
    wait_until("the photos", || {
        thread::sleep(Duration::from_millis(100));
        private = private.max(window.megabytes());
        window.count("arrived") > 0
    });
    window.wait_text("arrived", "200 photos were added.");
    window.wait_count("library-photo", 200);
    let (listed, longest) =
        (milliseconds(start), window.script("return Math.round(longest)", Value::Null));
    window.click_all(&["library-photo", "use-photo"]);
    window.wait("preview");
    window.start_puzzle("player", "easy");
    let played = milliseconds(start);
    let private = private.max(window.megabytes());
    let own = window.processes().into_iter().find_map(peak).context("the app")?;
    println!(
        "200 photos: listed after {listed:.0} ms, one played after {played:.0} ms; {:.2}× vipsthumbnail ({vips:.0} ms)",
        played / vips
    );
    println!(
        "longest frame {longest} ms; peak {own} MB in the app, and {private} MB private in all"
    );

    let small: Vec<_> =
        picture::gallery::PICTURES.iter().map(|picture| picture.jpeg.to_vec()).collect();
    write_copies(&many, &small, 1800)?;
    window.click("restart");
    window.drop_files(&[many]);
    window.wait_text("arrived", "1800 photos were added.");
    window.kill_and_reopen();
    window.click_all(&["pause", "restart"]);
    let start = Instant::now();
    window.click("all-photos");
    window.wait_count("library-photo", 2000);
    let opened = milliseconds(start);
    let rate = window.script(SCROLL, Value::Null).as_f64().context("the frame rate")?;
    println!(
        "2,000 photos: open after {opened:.0} ms; scrolling at {rate:.2}× a bare animation loop"
    );
    Ok(())
}

/// Each with another contrast, so that none is a repeat.
fn write_copies(folder: &Path, photos: &[Vec<u8>], count: usize) -> Result<()> {
    fs::create_dir(folder)?;
    for (index, photo) in photos.iter().cycle().take(count).enumerate() {
        let mut copy = photo.clone();
        let table = copy.windows(5).rposition(|start| matches!(start, [0xff, 0xdb, 0, _, 0]));
        copy[table.context("a quantisation table")? + 5] = 1 + (index / photos.len()) as u8;
        fs::write(folder.join(format!("{index}.jpg")), copy)?;
    }
    Ok(())
}
