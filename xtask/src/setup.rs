//! Installs what is missing on Debian and Ubuntu, and says what to install elsewhere.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, bail};
use testbed::{Flavour, on_path, tools_folder};

use crate::{WASM, output, run};

const BUILD_PACKAGES: [&str; 6] = [
    "build-essential",
    "pkg-config",
    "libwebkit2gtk-4.1-dev",
    "librsvg2-dev",
    "libxdo-dev",
    "libdbus-1-dev",
];
const WINDOW_PACKAGES: [&str; 8] = [
    "fonts-noto-cjk",
    "xvfb",
    "xauth",
    "openbox",
    "xdotool",
    "xclip",
    "fonts-noto-core",
    "gstreamer1.0-plugins-good",
];
/// For the guests of a room.
const BROWSER_PACKAGES: [&str; 2] = ["chromium", "chromium-driver"];
const SERVER_PACKAGES: [&str; 2] = ["mariadb-server-core", "mariadb-client-core"];

const ELSEWHERE: &str = "the system libraries are missing. Install them, and run this again:
  Fedora:    sudo dnf install gcc webkit2gtk4.1-devel librsvg2-devel libxdo-devel dbus-devel
  Arch:      sudo pacman -S --needed base-devel webkit2gtk-4.1 librsvg xdotool dbus
  openSUSE:  sudo zypper install gcc webkit2gtk3-devel librsvg-devel xdotool-devel dbus-1-devel
  macOS:     xcode-select --install";

fn has_apt() -> bool {
    on_path("apt-get").is_some()
}

pub fn as_root(program: &str) -> Command {
    let mut command =
        Command::new(if output(Command::new("id").arg("-u")).is_ok_and(|id| id == "0") {
            "env"
        } else {
            "sudo"
        });
    command.args(["DEBIAN_FRONTEND=noninteractive", program]);
    command
}

/// Debian packages.
pub fn packages(wanted: &[&str]) -> Result<()> {
    if !has_apt() {
        println!(
            "This needs your system's equivalents of these Debian packages: {}",
            wanted.join(" ")
        );
        return Ok(());
    }
    let is_installed = |name: &str| {
        output(Command::new("dpkg-query").args(["-W", "-f=${db:Status-Status}", name]))
            .is_ok_and(|status| status == "installed")
    };
    let missing: Vec<_> = wanted.iter().filter(|name| !is_installed(name)).collect();
    if !missing.is_empty() {
        // A fresh machine often updates itself. Its lists are then fresh, and only `install` can wait.
        if let Err(error) = run(as_root("apt-get").arg("update")) {
            println!("Going on with the package lists as they are: {error}");
        }
        run(as_root("apt-get")
            .args(["install", "--yes", "--no-install-recommends"])
            .args(["--option", "DPkg::Lock::Timeout=900"])
            .args(missing))?;
    }
    Ok(())
}

pub fn rust_target(triple: &str) -> Result<()> {
    let libraries =
        output(Command::new("rustc").args(["--print", "target-libdir", "--target", triple]))?;
    if !Path::new(&libraries).exists() {
        run(Command::new("rustup").args(["target", "add", triple]))
            .with_context(|| format!("install Rust's standard library for {triple}"))?;
    }
    Ok(())
}

pub fn for_building() -> Result<()> {
    let found =
        |program: &str, arguments: &[&str]| output(Command::new(program).args(arguments)).is_ok();
    match std::env::consts::OS {
        "linux" if has_apt() => packages(&BUILD_PACKAGES)?,
        "linux" if !found("pkg-config", &["webkit2gtk-4.1", "dbus-1"]) => bail!(ELSEWHERE),
        "macos" if !found("xcode-select", &["-p"]) => bail!(ELSEWHERE),
        // On Windows, Rust itself needs the C++ build tools, and WebView2 comes with the system.
        _ => {}
    }
    rust_target(WASM)
}

pub fn a_server() -> Result<Flavour> {
    if Flavour::installed().is_empty() && has_apt() {
        packages(&SERVER_PACKAGES)?;
    }
    Flavour::installed()
        .first()
        .copied()
        .context("install MariaDB 10.11 or MySQL 8.4, so that mariadbd or mysqld is on the PATH")
}

pub fn for_testing() -> Result<()> {
    for_building()?;
    for (tool, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if output(&mut crate::cargo(&format!("{tool} --version"))).is_err() {
            run(Command::new("rustup").args(["component", "add", component]))?;
        }
    }
    if cfg!(target_os = "linux") {
        let server = if on_path("mariadbd").is_some() { &[][..] } else { &SERVER_PACKAGES };
        packages(
            &[
                &WINDOW_PACKAGES[..],
                server,
                &["qqwing", "openssl", "zbar-tools", "poppler-utils", "libheif-examples"],
            ]
            .concat(),
        )?;
        if on_path("WebKitWebDriver").is_none() {
            // Newer releases have renamed it.
            packages(&["webkit2gtk-driver"]).or_else(|_| packages(&["webkitgtk-webdriver"]))?;
        }
        if on_path("chromedriver").is_none() {
            packages(&BROWSER_PACKAGES)?;
        }
        node_package("axe-core", "4.14.1")?;
        mysql()?;
    }
    Ok(())
}

/// Debian has no MySQL, and Ubuntu's cannot be installed beside MariaDB.
fn mysql() -> Result<()> {
    if Flavour::MySql.program().is_some() {
        return Ok(());
    }
    let Some(conda) = ["micromamba", "mamba", "conda"].into_iter().find_map(on_path) else {
        anyhow::ensure!(
            std::env::var_os("CI").is_none(),
            "CI tests MySQL 8.4 too, which needs micromamba or conda"
        );
        println!(
            "With micromamba or conda on the PATH, MySQL 8.4 is tested too. Without, only MariaDB is."
        );
        return Ok(());
    };
    let mut create = Command::new(conda);
    create.args([
        "create",
        "--yes",
        "--override-channels",
        "--channel",
        "conda-forge",
        "mysql-server=8.4",
        "--prefix",
    ]);
    run(create.arg(tools_folder().join("mysql-8.4")))
}

/// Returns the folder of the scripts by which a Galera node copies another's data. Their package is
/// only unpacked, as installing it would start a server for the whole system.
pub fn for_cluster() -> Result<PathBuf> {
    packages(&["galera-4", "haproxy", "rsync", "iproute2"])?;
    let folder = tools_folder().join("mariadb-server");
    if has_apt() && !folder.join("usr").exists() {
        fs::create_dir_all(&folder)?;
        let unpack = "apt-get download mariadb-server && dpkg --extract mariadb-server_*.deb .";
        run(Command::new("sh").args(["-c", unpack]).current_dir(&folder))?;
        // Started by root, rsync would write as `nobody`, who cannot enter the data folder.
        let script = folder.join("usr/bin/wsrep_sst_rsync");
        let text = fs::read_to_string(&script)?;
        fs::write(script, text.replace("use chroot", "uid = $(id -u)\nuse chroot"))?;
    }
    Ok(folder.join("usr/bin"))
}

/// Installs into the tools folder, outside the checkout.
pub fn node_package(name: &str, version: &str) -> Result<()> {
    if tools_folder().join("node_modules").join(name).exists() {
        return Ok(());
    }
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    if output(Command::new(npm).arg("--version")).is_err() {
        packages(&["npm"])?;
    }
    fs::create_dir_all(tools_folder())?;
    run(Command::new(npm)
        .args(["install", "--prefix"])
        .arg(tools_folder())
        .arg(format!("{name}@{version}")))
    .context("this needs Node.js and npm")
}
