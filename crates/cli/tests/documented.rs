//! `custom-puzzle-cli` as a script that follows the manual runs it.

#![cfg(test)]

use std::{
    fs::{self, File},
    process::{Command, Output},
};

use api::PictureId;
use serde_json::{Value, json};
use tempfile::TempDir;

/// Each command, with the subcommands and flags that its help lists.
const LISTED: &[(&str, &str)] = &[
    ("", "slice pack server sync sudoku quiz help -V --version"),
    ("slice", "--grid --out"),
    ("page", "jigsaw puzzle fragments sudoku homework"),
    ("page jigsaw", "--pieces --greeting --message --mystery --out"),
    ("page homework", "--key --out"),
    ("pack", "build"),
    ("pack build", "--title --out --credit --grid --seconds --moves"),
    ("sudoku", "generate solve grade"),
    ("sudoku generate", "--level --count --seed"),
    ("sudoku solve", ""),
    ("sudoku grade", ""),
    ("quiz", "export convert"),
    ("quiz export", ""),
    ("quiz convert", ""),
    ("sync", ""),
    ("server", "init results export remove feedback reset-password resend publish packs unpublish"),
    ("server init", "--url --host --ca --join-file"),
    ("server results", "--url --board --name --limit"),
    ("server export", "--url --board --name"),
    ("server remove", "--url"),
    ("server feedback", "--url"),
    ("server reset-password", "--url"),
    ("server resend", "--url"),
    ("server publish", "--url"),
    ("server packs", "--url"),
    ("server unpublish", "--url"),
];

/// The Hard puzzle of seed 1.
const PUZZLE: &str =
    ".6.8...4.9..6......4....6.7...13....52.....71....97...1.9....8......6..2.5...4.3.";
const SOLUTION: &str =
    "261879345937645218845321697798132564523468971416597823179253486384916752652784139";

/// A working folder that holds `photo.jpg`.
struct Console(TempDir);

impl Console {
    fn new() -> Self {
        let console = Self(TempDir::new().unwrap());
        let id = PictureId::try_from("balloons".to_owned()).unwrap();
        console.write("photo.jpg", picture::gallery::find(&id).unwrap().jpeg);
        console
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), content).unwrap();
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_custom-puzzle-cli"));
        command
            .args(line.split_whitespace())
            .current_dir(self.0.path())
            .env("CUSTOM_PUZZLE_DATA_DIR", self.0.path().join("data"))
            .env_remove("CUSTOM_PUZZLE_DATABASE_URL")
            .env_remove("CUSTOM_PUZZLE_ADMIN_URL");
        command
    }

    fn output(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }

    /// The standard output of a command that has to succeed.
    fn run(&self, line: &str) -> String {
        let output = self.output(line);
        assert!(output.status.success(), "{line}: {}", text(&output.stderr));
        text(&output.stdout)
    }
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

#[test]
fn help_lists_every_subcommand_and_flag() {
    let console = Console::new();
    for (command, listed) in LISTED {
        let help = console.run(&format!("{command} --help"));
        // An entry begins its line, after its short form if it has one.
        let entries: Vec<_> = help
            .lines()
            .filter_map(|line| line.trim_start().split("  ").next())
            .flat_map(|entry| entry.split(", "))
            .filter_map(|form| form.split(' ').next())
            .collect();
        for word in listed.split_whitespace().chain(["-h", "--help"]) {
            assert!(entries.contains(&word), "“{command} --help” lacks {word}:\n{help}");
        }
    }
}

#[test]
fn the_help_command_prints_the_same_as_the_flag() {
    let console = Console::new();
    assert_eq!(console.run("help pack build"), console.run("pack build --help"));
}

#[test]
fn the_version_follows_the_name() {
    assert!(Console::new().run("--version").starts_with("custom-puzzle-cli "));
}

#[test]
fn exit_codes_tell_failure_from_wrong_usage() {
    let console = Console::new();
    assert_eq!(console.output("sudoku solve missing.txt").status.code(), Some(1));
    assert_eq!(console.output("slice photo.jpg --out pieces").status.code(), Some(2));
}

#[test]
fn slice_writes_the_picture_and_its_pieces() {
    let console = Console::new();
    assert_eq!(console.run("slice photo.jpg --grid 2 --out pieces"), "");
    let files = testbed::files_in(&console.0.path().join("pieces"));
    let names: Vec<_> = files.iter().filter_map(|file| file.file_name()?.to_str()).collect();
    assert_eq!(
        names,
        ["picture.jpg", "piece-1-1.jpg", "piece-1-2.jpg", "piece-2-1.jpg", "piece-2-2.jpg"]
    );
}

#[test]
fn pack_build_prints_its_defaults() {
    assert_eq!(
        Console::new().run("pack build photo.jpg --title Sky --out sky.zip"),
        "sky.zip: 16 squares, Medium, 192 seconds, 24 moves\n"
    );
}

#[test]
fn pack_build_takes_every_flag() {
    let console = Console::new();
    let flags = "--title Sky --credit Ada --grid 3 --seconds 100 --moves 20 --out sky.zip";
    let printed = console.run(&format!("pack build photo.jpg {flags}"));
    assert_eq!(printed, "sky.zip: 9 squares, Easy, 100 seconds, 20 moves\n");
    let pack = picture::pack::open(&fs::read(console.0.path().join("sky.zip")).unwrap()).unwrap();
    assert_eq!(pack.manifest.title, "Sky");
    assert_eq!(pack.manifest.credit, "Ada");
}

#[test]
fn a_seed_gives_the_same_sudoku() {
    let console = Console::new();
    assert_eq!(console.run("sudoku generate --level hard --seed 1"), format!("{PUZZLE}\n"));
    assert_eq!(console.run("sudoku generate --level easy --count 3 --seed 1").lines().count(), 3);
}

#[test]
fn sudokus_are_generated_at_every_level() {
    let console = Console::new();
    for level in ["very-easy", "easy", "medium", "hard", "very-hard", "insane"] {
        console
            .write("puzzle.txt", console.run(&format!("sudoku generate --level {level} --seed 1")));
        assert_eq!(console.run("sudoku grade puzzle.txt").split('\t').nth(1), Some(level));
    }
}

#[test]
fn sudokus_are_solved_and_graded_a_line_each() {
    let console = Console::new();
    console.write("puzzles.txt", format!("{PUZZLE}\n{:.<81}\n{:.<81}\n", "11", "1"));
    assert_eq!(console.run("sudoku solve puzzles.txt"), format!("{SOLUTION}\nnone\nmany\n"));
    assert_eq!(
        console.run("sudoku grade puzzles.txt"),
        "2.6\thard\tPointing\n-\t-\tno solution\n-\t-\tseveral solutions\n"
    );
}

#[test]
fn a_dash_reads_standard_input() {
    let console = Console::new();
    console.write("puzzle.txt", PUZZLE);
    let input = File::open(console.0.path().join("puzzle.txt")).unwrap();
    let output = console.command("sudoku solve -").stdin(input).output().unwrap();
    assert_eq!(text(&output.stdout), format!("{SOLUTION}\n"));
}

#[test]
fn quiz_convert_prints_the_template_as_json() {
    let console = Console::new();
    console.write("questions.csv", quiz::TEMPLATE);
    let questions: Vec<Value> =
        serde_json::from_str(&console.run("quiz convert questions.csv")).unwrap();
    assert_eq!(questions.len(), 3);
    assert_eq!(questions[0]["question"], "How many legs has a spider?");
    assert_eq!(questions[0]["answer"], "Eight");
    assert_eq!(questions[0]["wrong"], json!(["Six", "Ten", "Twelve"]));
    assert_eq!(questions[0]["difficulty"], 1);
    assert_eq!(questions[0]["category"], "Nature");
    assert_eq!(questions[0]["explanation"], "Insects have six; spiders have eight.");
}

#[test]
fn quiz_convert_fails_without_a_usable_question() {
    let console = Console::new();
    console.write("questions.txt", "Two?\nA. x\nB. y\nANSWER: A");
    let output = console.output("quiz convert questions.txt");
    assert_eq!(output.status.code(), Some(1));
    let errors = text(&output.stderr);
    assert!(errors.starts_with("skipped row 1: it has 2 answers"), "{errors}");
    assert_eq!(text(&output.stdout), "[]\n");
}

#[test]
fn a_file_that_states_no_key_needs_the_flag() {
    let console = Console::new();
    console.write("q.csv", "One?,p,q,r,s,C\nTwo?,t,u,v,w,A");
    for command in ["quiz convert q.csv", "host --bind 127.0.0.1 --quiz q.csv"] {
        let output = console.output(command);
        assert_eq!(output.status.code(), Some(1));
        assert!(
            text(&output.stderr)
                .contains("--key column-6: Column 6, by its letter or number, which marks r and t")
        );
    }
    let questions: Value =
        serde_json::from_str(&console.run("quiz convert q.csv --key column-6")).unwrap();
    assert_eq!(questions[0]["answer"], "r");
}

#[test]
fn quiz_export_prints_the_built_in_questions() {
    let printed = Console::new().run("quiz export");
    let questions: Vec<quiz::JsonQuestion> = serde_json::from_str(&printed).unwrap();
    assert_eq!(
        questions
            .into_iter()
            .map(|json| api::questions::Question { language: Some("en".into()), ..json.into() })
            .collect::<Vec<_>>(),
        quiz::built_in()
    );
}
