//! Installers, made by Tauri's bundler from the files in `packaging/`.

use std::{env, fs, path::Path, process::Command};

use anyhow::Result;
use serde_json::json;
use testbed::{files_in, on_path, tools_folder, workspace};

use crate::{cargo, host_triple, notices, run, setup, target_folder};

fn build_release(target: Option<&str>) -> Result<()> {
    setup::for_building()?;
    target.map(setup::rust_target).transpose()?;
    let mut build =
        cargo("build --locked --release --package custom-puzzle --package custom-puzzle-cli");
    run(build.args(target.iter().flat_map(|triple| ["--target", triple])))
}

pub fn package(target: Option<&str>) -> Result<()> {
    build_release(target)?;
    setup::node_package("@tauri-apps/cli", "2")?;
    let release = target_folder().join(target.unwrap_or_default()).join("release");
    let triple = target.map_or_else(host_triple, |triple| Ok(triple.to_owned()))?;

    // The bundler wants a second program under a name that ends in its target.
    let (extras, suffix) = (target_folder().join("packaging"), env::consts::EXE_SUFFIX);
    fs::create_dir_all(&extras)?;
    fs::copy(
        release.join(format!("custom-puzzle-cli{suffix}")),
        extras.join(format!("custom-puzzle-cli-{triple}{suffix}")),
    )?;
    let notices = extras.join("THIRD-PARTY-NOTICES.txt");
    fs::write(&notices, notices::third_party(&triple)?)?;
    let variable = |name| env::var(name).ok().filter(|text| !text.is_empty());
    let config = json!({ "bundle": {
        "externalBin": [extras.join("custom-puzzle-cli")],
        "resources": { "LICENSE": "LICENSE.txt", notices.to_string_lossy(): "THIRD-PARTY-NOTICES.txt" },
        "windows": {
            "certificateThumbprint": variable("CUSTOM_PUZZLE_WINDOWS_THUMBPRINT"),
            "signCommand": variable("CUSTOM_PUZZLE_WINDOWS_SIGN_COMMAND"),
        },
    }});

    let bundle = |kinds: &str| {
        let mut tauri = Command::new("node");
        tauri
            .arg(tools_folder().join("node_modules/@tauri-apps/cli/tauri.js"))
            .current_dir(workspace());
        tauri.args([
            "bundle",
            "--config",
            "packaging/bundle.json",
            "--config",
            &format!("packaging/{}.json", env::consts::OS),
        ]);
        run(tauri
            .args(["--config", &config.to_string(), "--bundles", kinds])
            .args(target.iter().flat_map(|triple| ["--target", triple])))
    };
    fs::remove_dir_all(release.join("bundle")).ok();
    match env::consts::OS {
        "windows" => bundle("nsis,msi")?,
        "macos" => bundle("app,dmg")?,
        _ => {
            setup::packages(&["desktop-file-utils", "appstream"])?;
            bundle("deb,rpm")?;
            files_in(&release.join("bundle/deb")).iter().try_for_each(|deb| recompress(deb))?;
            if bundle("appimage").is_err() {
                println!("No AppImage was made: its tools have to be downloaded first.");
            }
        }
    }
    collect(&release.join("bundle"))
}

/// The bundler knows only gzip, and xz makes a deb a quarter smaller.
fn recompress(deb: &Path) -> Result<()> {
    if on_path("dpkg-deb").is_none() {
        return Ok(());
    }
    let unpacked = deb.with_extension("unpacked");
    run(Command::new("dpkg-deb").arg("--raw-extract").args([deb, &unpacked]))?;
    run(Command::new("dpkg-deb")
        .args(["-Zxz", "-z9", "--root-owner-group", "--build"])
        .args([&unpacked, deb]))
}

fn collect(bundles: &Path) -> Result<()> {
    let dist = workspace().join("dist");
    fs::create_dir_all(&dist)?;
    for (folder, extension) in [
        ("deb", "deb"),
        ("rpm", "rpm"),
        ("appimage", "AppImage"),
        ("nsis", "exe"),
        ("msi", "msi"),
        ("dmg", "dmg"),
    ] {
        for file in files_in(&bundles.join(folder))
            .iter()
            .filter(|file| file.extension().is_some_and(|found| found == extension))
        {
            let copy = dist.join(file.file_name().unwrap_or_default());
            println!("{}: {:.1} MB", copy.display(), fs::copy(file, &copy)? as f64 / 1e6);
        }
    }

    Ok(())
}
