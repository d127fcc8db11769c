use std::{
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;

use super::{cli, side_by_side, time, time_and_peak};

fn enlarged(from: &Path, folder: &Path, (width, height): (u32, u32)) -> Result<PathBuf> {
    let path = folder.join(format!("{}mp.jpg", (width * height + 500_000) / 1_000_000));
    let size = [&width.to_string(), "--height", &height.to_string(), "--size", "force"];
    let mut vips = Command::new("vips");
    time(vips.arg("thumbnail").arg(from).arg(format!("{}[Q=88]", path.display())).args(size))?;
    Ok(path)
}

/// Real ones, or else one that is drawn in `folder`.
pub fn of_12_megapixels(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut photos =
        testbed::real_files("photos").map(|folder| testbed::files_in(&folder)).unwrap_or_default();
    photos.retain(|path| path.to_string_lossy().contains("large-12mp"));
    if photos.is_empty() {
        photos.push(enlarged(
            &custom_puzzle_tests::photo(folder, "drawn.jpg"),
            folder,
            (4000, 3000),
        )?);
    }
    Ok(photos)
}

pub fn run() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path();
    let photos = of_12_megapixels(folder)?;
    let slice = |photo: &Path| {
        let mut slice = cli();
        slice
            .arg("slice")
            .arg(photo)
            .args(["--convert", "--grid", "4", "--out"])
            .arg(folder.join("pieces"));
        slice
    };
    for photo in &photos {
        let (mut vips, mut floor) = (Command::new("vipsthumbnail"), Command::new("djpeg"));
        vips.arg(photo)
            .args(["-s", "1200x1200", "--smartcrop", "centre", "-o"])
            .arg(folder.join("vips.jpg"));
        let [ours, vips, floor] = side_by_side(
            21,
            [&mut slice(photo), &mut vips, floor.args(["-scale", "1/8"]).arg(photo)],
        )?;
        let name = photo.file_name().unwrap_or_default().display();
        println!(
            "{name}: {ours:.0} ms; {:.2}× vipsthumbnail ({vips:.0} ms); {:.2}× djpeg ({floor:.0} ms)",
            ours / vips,
            ours / floor
        );
    }
    let heic = match testbed::real_files("brought/pictures") {
        Some(brought) => brought.join("iphone-original.heic"),
        None => {
            let made = folder.join("made.heic");
            time(Command::new("heif-enc").arg(&photos[0]).arg("-o").arg(&made)).map(|_| made)?
        }
    };
    // Y4M is the decoded planes as they are, so libheif spends nothing on colour or encoding.
    let mut libheif = Command::new("heif-convert");
    libheif.arg(&heic).arg(folder.join("decoded.y4m"));
    let [ours, libheif] = side_by_side(11, [&mut slice(&heic), &mut libheif])?;
    let (_, peak) = time_and_peak(&slice(&heic))?;
    println!(
        "12 MP HEIC: {ours:.0} ms; {:.2}× libheif ({libheif:.0} ms); peak {peak:.0} MB",
        ours / libheif
    );
    for size in [(8000, 6000), (12_650, 9487), (18_250, 13_690)] {
        let photo = enlarged(&photos[0], folder, size)?;
        let (ms, peak) = time_and_peak(&slice(&photo))?;
        println!(
            "{}: {ms:.0} ms, peak {peak:.0} MB",
            photo.file_name().unwrap_or_default().display()
        );
    }
    Ok(())
}
