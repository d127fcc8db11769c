//! Adds the game in `tests/toy` to a copy of the sources, to prove how little a new game takes.

use std::{fs, path::Path};

use anyhow::{Result, ensure};
use testbed::{files_under, workspace};

use crate::{cargo, for_the_page, run, target_folder};

const COPIED: [&str; 8] =
    ["assets", "crates", "locales", "migrations", "src-tauri", "tests", "ui/src", "xtask"];
/// Each of `tests/toy`, and the module that it becomes a child of.
const MODULES: [(&str, &str); 4] = [
    ("api.rs", "crates/api/src/lib.rs"),
    ("rules.rs", "crates/games/src/lib.rs"),
    ("screen.rs", "ui/src/main.rs"),
    ("test.rs", "crates/app/tests/app/room/mod.rs"),
];
const LAST_GAME: &str = "Jigsaw: jigsaw, \"jigsaw\";";

pub fn check() -> Result<()> {
    let copy = target_folder().join("toy");
    let folders = COPIED.iter().flat_map(|folder| {
        files_under(&workspace().join(folder))
            .into_iter()
            .map(move |file| Path::new(folder).join(file))
    });
    let files = ["Cargo.toml", "Cargo.lock", "ui/Cargo.toml"].map(Into::into);
    fs::remove_dir_all(&copy).ok();
    for file in folders.chain(files) {
        let target = copy.join(&file);
        fs::create_dir_all(target.parent().unwrap_or(&copy))?;
        fs::copy(workspace().join(&file), target)?;
    }
    let edit = |file: &str, change: &dyn Fn(&str) -> String| {
        let before = fs::read_to_string(copy.join(file))?;
        ensure!(change(&before) != before, "the toy game no longer fits into {file}");
        Ok(fs::write(copy.join(file), change(&before))?)
    };
    for (module, parent) in MODULES {
        fs::copy(
            workspace().join("tests/toy").join(module),
            copy.join(parent).with_file_name("toy.rs"),
        )?;
        edit(parent, &|text| format!("{text}pub mod toy;\n"))?;
    }
    edit("crates/api/src/kind.rs", &|text| {
        text.replace(LAST_GAME, &format!("{LAST_GAME} Toy: toy, \"toy\";"))
    })?;
    // That test plays each real game by its own moves.
    edit("crates/app/tests/app/room/free_play.rs", &|text| {
        text.replace("Ok(match game {", "Ok(match game { GameKind::Toy => unreachable!(),")
    })?;
    edit("crates/app/tests/app/formats.rs", &|text| {
        text.replace("Position::Jigsaw(_) |", "Position::Toy(_) | Position::Jigsaw(_) |")
    })?;
    // Under another version the copy shares the libraries' builds, and none of the project's own.
    let version = format!("version = \"{}", env!("CARGO_PKG_VERSION"));
    edit("Cargo.toml", &|text| text.replace(&version, &format!("{version}-toy")))?;

    run(cargo("test --offline --test app room::toy")
        .current_dir(&copy)
        .env("CARGO_TARGET_DIR", target_folder()))?;
    run(for_the_page("check --offline --package custom-puzzle-ui").current_dir(&copy))
}
