//! Formats the Rust with rustfmt, the views inside it with leptosfmt, and the CSS with Prettier.

use std::{env, fs, path::Path, process::Command};

use anyhow::{Result, ensure};
use testbed::{tools_folder, workspace};

use crate::{cargo, run, setup};

const LEPTOSFMT: &str = "0.1.33";
const PRETTIER: &str = "3.6.2";
const WIDTH: usize = 100;

pub fn format() -> Result<()> {
    run(&mut leptosfmt()?)?;
    run(&mut cargo("fmt --all"))?;
    run(prettier()?.arg("--write"))
}

pub fn check() -> Result<()> {
    run(leptosfmt()?.arg("--check"))?;
    run(&mut cargo("fmt --all --check"))?;
    run(prettier()?.arg("--check"))?;
    check_width(&workspace().join("ui/src"))
}

fn leptosfmt() -> Result<Command> {
    let root = tools_folder().join(format!("leptosfmt-{LEPTOSFMT}"));
    let program = root.join(format!("bin/leptosfmt{}", env::consts::EXE_SUFFIX));
    if !program.exists() {
        let install = format!("install leptosfmt --version {LEPTOSFMT} --locked --debug --root");
        run(cargo(&install).arg(root).env_remove("CARGO_TARGET_DIR"))?;
    }
    let mut command = Command::new(program);
    command.args(["--quiet", "ui/src"]).current_dir(workspace());
    Ok(command)
}

fn prettier() -> Result<Command> {
    setup::node_package("prettier", PRETTIER)?;
    let mut command = Command::new("node");
    command.arg(tools_folder().join("node_modules/prettier/bin/prettier.cjs"));
    command.args([
        "--log-level=warn",
        &format!("--print-width={WIDTH}"),
        "ui/styles",
        "ui/public/boot.js",
    ]);
    command.current_dir(workspace());
    Ok(command)
}

/// Both formatters pass over what they cannot lay out, without a word.
fn check_width(folder: &Path) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            check_width(&path)?;
            continue;
        }
        for (number, line) in (1..).zip(fs::read_to_string(&path)?.lines()) {
            ensure!(
                line.chars().count() <= WIDTH,
                "{}:{number} is over {WIDTH} columns",
                path.display()
            );
        }
    }
    Ok(())
}
