//! Installs the release deb on this computer, plays it as an ordinary user with no network, and removes it again.

use std::{fs, process::Command};

use anyhow::{Context, Result, ensure};
use testbed::{files_in, real_files, workspace};

use crate::{built, cargo, output, run, setup::as_root};

const LARGEST_DEB: u64 = 25_000_000;

pub fn check() -> Result<()> {
    crate::require_linux("the install check")?;
    crate::setup::packages(&["iproute2", "desktop-file-utils", "appstream"])?;
    let deb = files_in(&workspace().join("dist"))
        .into_iter()
        .rfind(|file| file.extension().is_some_and(|found| found == "deb"));
    let deb = deb.context("there is no deb in dist/; run `cargo xtask package` first")?;
    ensure!(fs::metadata(&deb)?.len() <= LARGEST_DEB, "the deb is larger than 25 MB");
    run(&mut cargo("build --locked --bins --tests"))?;

    // The player cannot read the checkout, so the robot that plays and its photo go to a folder of their own.
    let home =
        std::env::temp_dir().join(format!("custom-puzzle-install-check-{}", std::process::id()));
    fs::create_dir(&home)?;
    fs::copy(built("debug", "play-installed"), home.join("play-installed"))?;
    let photo =
        real_files("photos").map(|photos| photos.join("phone-samsung-j3-orientation-6.jpg"));
    fs::copy(
        photo.unwrap_or_else(|| workspace().join("assets/gallery/harbour.jpg")),
        home.join("photo.jpg"),
    )?;
    run(as_root("chown").args(["-R", "nobody"]).arg(&home))?;

    let install_and_play = |results: &str| {
        run(as_root("apt-get")
            .args(["install", "--yes", "--reinstall", "--no-install-recommends"])
            .arg(&deb))?;
        validate()?;
        let script = r#"ip link set lo up && exec setpriv --reuid=nobody --regid=nogroup --clear-groups env -i PATH=/usr/bin HOME="$PWD" ./play-installed photo.jpg "$0""#;
        run(as_root("unshare").args(["--net", "sh", "-c", script, results]).current_dir(&home))
    };
    // The second round finds the first one's result: reinstalling keeps the player's data.
    let outcome = install_and_play("1").and_then(|()| install_and_play("2"));
    run(as_root("apt-get").args(["remove", "--yes", "custom-puzzle"]))?;
    run(as_root("rm").arg("-r").arg(&home))?;
    outcome
}

fn validate() -> Result<()> {
    let files = output(Command::new("dpkg").args(["--listfiles", "custom-puzzle"]))?;
    let file = |end: &str| {
        files
            .lines()
            .find(|path| path.ends_with(end))
            .with_context(|| format!("the deb has no {end}"))
    };
    for end in [
        "bin/custom-puzzle-cli",
        "LICENSE.txt",
        "THIRD-PARTY-NOTICES.txt",
        "512x512/apps/custom-puzzle.png",
    ] {
        file(end)?;
    }
    run(Command::new("desktop-file-validate")
        .args([file("/custom-puzzle.desktop")?, file("-jpeg.desktop")?]))?;
    run(Command::new("appstreamcli").args(["validate", "--no-net", file(".metainfo.xml")?]))
}
