//! `cargo xtask fuzz` runs this under libFuzzer. Built plainly, it replays files: `custom-puzzle-fuzz TARGET FILE…`.
//!
//! Each target has a folder in `seeds`, which also keeps the inputs that once failed. The tests replay them all.

#![cfg_attr(fuzzing, no_main)]

mod computer;
mod files;
mod folder;
#[path = "../../games/tests/rules/materials.rs"]
mod materials;
mod pages;
mod room;
mod save;
mod window;

use games::{Day, Habits, Materials};

type Check = fn(&[u8]);

const TARGETS: [(&str, Check); 17] = [
    ("code", files::result_codes),
    ("save", save::check),
    ("room", room::check),
    ("window", window::check),
    ("page", pages::check),
    ("folder", folder::check),
    ("pack", files::pack),
    ("sent", save::sent),
    ("photo", files::photo),
    ("sudoku", files::sudoku),
    ("quiz", files::quiz),
    // One check, but each form has a corpus of its own.
    ("typed", files::quiz),
    ("gift", files::quiz),
    ("moodle", files::quiz),
    ("word", files::word),
    ("open-document", files::open_document),
    ("workbook", files::workbook),
];

fn target(name: &str) -> Check {
    TARGETS.iter().find(|target| target.0 == name).expect("a target has this name").1
}

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(
    // Its own hook would also count a decoder's panic that the app catches.
    init: std::panic::set_hook(Box::new(|panic| eprintln!("{panic}"))),
    |bytes: &[u8]| target(&std::env::var("CUSTOM_PUZZLE_FUZZ_TARGET").unwrap_or_default())(bytes)
);

#[cfg(not(fuzzing))]
fn main() -> std::io::Result<()> {
    let mut arguments = std::env::args().skip(1);
    let check = target(&arguments.next().unwrap_or_default());
    arguments.try_for_each(|file| std::fs::read(file).map(|bytes| check(&bytes)))
}

#[test]
fn every_seed_and_former_failure_passes() {
    for (name, check) in TARGETS {
        let seeds = testbed::files_in(&testbed::workspace().join("crates/fuzz/seeds").join(name));
        assert!(!seeds.is_empty(), "{name} has no seeds");
        seeds.iter().for_each(|seed| check(&std::fs::read(seed).unwrap()));
    }
}
