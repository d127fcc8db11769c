//! `cargo xtask`: everything a developer does, each in one command that installs what it needs.

mod format;
mod fuzz;
mod install_check;
mod notices;
mod package;
mod platforms;
mod setup;
mod toy;

use std::{
    env,
    ffi::OsStr,
    fs,
    path::PathBuf,
    process::{Command, ExitCode},
    time::UNIX_EPOCH,
};

use anyhow::{Context, Result, bail, ensure};
use testbed::{Database, Flavour, workspace};

const USAGE: &str = "cargo xtask run [--with-server] [PHOTO]   build and open the app
cargo xtask test                          all checks and tests
cargo xtask toy                           add a toy game to a copy of the sources, and play it
cargo xtask format                        format the Rust, the views and the CSS
cargo xtask package [--target TRIPLE]     this system's installers, in dist/
cargo xtask check-install                 install the deb, and play it as an ordinary user with no network
cargo xtask check-platforms [NAME…]       lint for Windows and macOS, and test under Wine
cargo xtask bench [NAME…]                 the figures of docs/performance.md
cargo xtask fuzz SECONDS [NAME…]          coverage-guided fuzzing of the parsers
cargo xtask screenshots                   every screen, in target/screenshots";

const WASM: &str = "wasm32-unknown-unknown";

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let outcome = match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["run", rest @ ..] => run_app(rest),
        ["test"] => test(),
        ["toy"] => toy::check(),
        ["format"] => format::format(),
        ["package"] => package::package(None),
        ["package", "--target", triple] => package::package(Some(triple)),
        ["check-install"] => install_check::check(),
        ["check-platforms", names @ ..] => platforms::check(names),
        ["bench", names @ ..] => bench(names),
        ["fuzz", seconds, names @ ..] => fuzz::fuzz(seconds, names),
        ["screenshots"] => screenshots(),
        _ => Err(anyhow::anyhow!("the commands are:\n{USAGE}")),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn cargo(arguments: &str) -> Command {
    like_cargo(&env::var_os("CARGO").unwrap_or_else(|| "cargo".into()), arguments)
}

fn like_cargo(program: &OsStr, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split(' ')).current_dir(workspace());
    // `cargo run` describes this package in these, and build scripts that watch them would run again.
    for (name, _) in env::vars()
        .filter(|(name, _)| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_"))
    {
        command.env_remove(name);
    }
    command
}

/// Cargo for wasm, with the folder and the flags by which the build script compiles the UI.
fn for_the_page(arguments: &str) -> Command {
    let mut command = cargo(arguments);
    command
        .args(["--target", WASM])
        .env("CARGO_TARGET_DIR", target_folder().join("ui"))
        .env("CARGO_ENCODED_RUSTFLAGS", "--cfg=erase_components");
    command
}

fn run(command: &mut Command) -> Result<()> {
    let name = format!(
        "{} {}",
        command.get_program().display(),
        command.get_args().next().unwrap_or_default().display()
    );
    let status = command.status().with_context(|| format!("could not start `{name}`"))?;
    ensure!(status.success(), "`{name}` failed ({status})");
    Ok(())
}

fn output(command: &mut Command) -> Result<String> {
    let output = command
        .output()
        .with_context(|| format!("could not start {}", command.get_program().display()))?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}

fn host_triple() -> Result<String> {
    output(Command::new("rustc").args(["--print", "host-tuple"]))
}

fn target_folder() -> PathBuf {
    workspace().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

fn built(profile: &str, program: &str) -> PathBuf {
    target_folder().join(profile).join(format!("{program}{}", env::consts::EXE_SUFFIX))
}

fn run_app(arguments: &[&str]) -> Result<()> {
    setup::for_building()?;
    run(&mut cargo("build --locked --bins"))?;
    let mut app = Command::new(built("debug", "custom-puzzle"));
    app.args(arguments.iter().filter(|&&argument| argument != "--with-server"));
    if !arguments.contains(&"--with-server") {
        return run(&mut app);
    }
    let flavour = setup::a_server()?;
    let folder = testbed::tools_folder().join(if flavour == Flavour::MySql {
        "ranking-mysql"
    } else {
        "ranking-mariadb"
    });
    let database = Database::open(flavour, Some(&folder), &[])?;
    let printed = output(Command::new(built("debug", "custom-puzzle-cli")).args([
        "server",
        "init",
        "--url",
        &database.admin_url(),
    ]))?;
    println!(
        "A private server runs until the app closes. The owner's URL is {}",
        database.admin_url()
    );
    run(app.env("CUSTOM_PUZZLE_DATABASE_URL", printed.lines().last().unwrap_or_default()))
}

fn test() -> Result<()> {
    setup::for_testing()?;
    format::check()?;
    run(&mut cargo("clippy --locked --all-targets -- -D warnings"))?;
    for package in ["custom-puzzle-ui", "custom-puzzle-games"] {
        run(for_the_page(&format!("clippy --locked --package {package}"))
            .args(["--", "-D", "warnings"]))?;
    }
    toy::check()?;
    run(&mut cargo("build --locked --bins --tests"))?;
    // A test that needs a tool or a folder is ignored by default, and ends in one of these.
    let needs = [
        ("with_mariadb", Flavour::MariaDb.program().is_some()),
        ("with_mysql", Flavour::MySql.program().is_some()),
        ("with_qqwing", testbed::on_path("qqwing").is_some()),
        ("with_shared_files", testbed::real_files("").is_some()),
    ];
    let met: Vec<_> = needs.iter().filter(|need| need.1).map(|need| need.0).collect();
    let tests = || {
        let mut tests = cargo("test --locked --no-fail-fast");
        tests.env("TZ", zone_at_noon());
        tests
    };
    if met.len() == needs.len() {
        let by_hand = ["write_the_fixtures", "libreoffice", "on_a_cluster", "in_firefox"];
        let skips = by_hand.into_iter().flat_map(|name| ["--skip", name]);
        return run(tests().args(["--", "--include-ignored"]).args(skips));
    }
    run(&mut tests())?;
    if !met.is_empty() {
        run(tests().args(["--tests", "--", "--ignored"]).args(met))?;
    }
    for (name, _) in needs.iter().filter(|need| !need.1) {
        println!("Skipped, as what they need is missing: the tests that end in {name}");
    }
    Ok(())
}

/// Midnight would end a daily puzzle, and today's ranking, under a test.
fn zone_at_noon() -> String {
    let hour = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / 3600 % 24;
    format!("Etc/GMT{:+}", hour as i64 - 12)
}

fn require_linux(what: &str) -> Result<()> {
    if !cfg!(target_os = "linux") {
        bail!("{what} drives the window through WebKitGTK, and so runs on Linux only");
    }
    setup::for_testing()
}

fn screenshots() -> Result<()> {
    require_linux("the screenshot tour")?;
    let folder = target_folder().join("screenshots");
    fs::create_dir_all(&folder)?;
    run(&mut cargo("build --locked --bins --tests"))?;
    run(cargo("test --locked --test window screens::").env("CUSTOM_PUZZLE_SCREENSHOTS", &folder))?;
    println!("The screenshots are in {}", folder.display());
    Ok(())
}

fn bench(names: &[&str]) -> Result<()> {
    require_linux("the benchmark")?;
    setup::packages(&["libvips-tools", "libjpeg-turbo-progs", "libheif-examples", "time"])?;
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths(env::split_paths(&path).chain([setup::for_cluster()?]))?;
    // Unoptimised, the simulated guests would take most of the processor from their host.
    let packages = ["custom-puzzle", "custom-puzzle-cli", "custom-puzzle-tests"];
    let packages = packages.into_iter().flat_map(|name| ["--package", name]);
    run(cargo("build --locked --release --bins").args(packages))?;
    let mut bench = Command::new(built("release", "bench"));
    bench.env("PATH", path);
    run(bench.args(names).env("CUSTOM_PUZZLE_TEST_PROGRAMS", target_folder().join("release")))
}
