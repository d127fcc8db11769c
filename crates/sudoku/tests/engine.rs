#![cfg(test)]

use std::{fs, path::Path, process::Command};

use api::sudoku::{Level, PuzzleError};
use custom_puzzle_sudoku::*;
use proptest::prelude::*;
use rand::SeedableRng;

fn puzzle(level: Level, seed: u64) -> Grid {
    generate(level, &mut rand_chacha::ChaCha8Rng::seed_from_u64(seed))
}

/// Follows the techniques as far as they go, checking each step against the solution.
fn assert_steps_are_true(puzzle: &Grid, solution: &Grid) {
    let mut board = Candidates::of(puzzle);
    while let Some(step) = next_step(&board) {
        let is_true = |cell, digit| solution.get(cell) == Some(digit);
        assert!(
            step.placed.is_none_or(|(cell, digit)| is_true(cell, digit)),
            "{step:?} in {puzzle}"
        );
        assert!(
            !step
                .removed
                .iter()
                .any(|&(cell, digits)| digits.iter().any(|digit| is_true(cell, digit))),
            "{step:?} in {puzzle}"
        );
        assert!(step.explanation().to_string().ends_with('.'));
        assert!(!step.area().is_empty());
        board.apply(&step);
    }
}

fn forms(puzzle: &Grid) -> Vec<String> {
    let line = puzzle.to_string();
    let rows: Vec<_> = (0..9).map(|row| &line[row * 9..][..9]).collect();
    let framed: Vec<_> =
        rows.iter().map(|row| format!("|{}|{}|{}|", &row[..3], &row[3..6], &row[6..])).collect();
    let bands: Vec<_> = framed.chunks(3).map(|band| band.join("\n")).collect();
    let spaced = |gap: &str| {
        rows.iter()
            .map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(gap))
            .collect::<Vec<_>>()
            .join("\n")
    };
    let labelled = |label: &dyn Fn(u8) -> String| {
        (0..)
            .zip(spaced(" ").lines())
            .map(|(row, cells)| label(row) + cells + "\n")
            .collect::<String>()
    };
    vec![
        format!("# 2020.01.31\r\n{} a remark\r\n", line.replace('.', "_")),
        format!("00015097c6c3 {}  7.2", line.replace('.', "0")),
        format!("\u{feff}{}", line.replace('.', "*")),
        format!("Grid 01\r\n{}", rows.join("\r\n").replace('.', "0")),
        format!("#Aauthor\n#B2020-01-31\n{}", rows.join("\n").replace('.', "x")),
        format!(
            "*-----------*\n{}\n*-----------*\n\nI0304\nE1205",
            bands.join("\n|---+---+---|\n")
        ),
        format!(
            "<?xml version=\"1.0\"?>\n<opensudoku><name>1</name>\n<game data=\"{}\"/></opensudoku>",
            line.replace('.', "0")
        ),
        format!("31.1.2020\n*********\n{}\n*********", rows.join("\n")),
        spaced(" "),
        line.replace('.', "-"),
        spaced(" ").replace('.', "-"),
        bands.join("\n---+---+---\n").replace('.', "-"),
        format!("Try (https://example.org/play?id=7&bd={}).", line.replace('.', "0")),
        format!("Puzzle 3: {} easy", spaced(" ").replace('\n', " ")),
        format!("1 2 3 4 5 6 7 8 9\n{}", labelled(&|row| format!("{} | ", char::from(b'A' + row)))),
        format!("A B C D E F G H I\n{}\nRated 2 of 5", labelled(&|row| format!("{} ", row + 1))),
        labelled(&|row| format!("{}. ", row + 1)),
        format!("Sudoku,,,,,,,,\n,,,,,,,,\n{}", spaced(",").replace('.', "")),
        format!("|{}|", spaced("|").replace('.', " ").replace('\n', "|\n|")),
        format!("#1 {line} {}", unique_solution(puzzle).unwrap()),
        spaced("  ").replace('.', "1589"),
        spaced(";").replace('.', ""),
        spaced("\t").replace('.', ""),
        spaced(",").replace('.', "").replace('\n', ",\n").replace('5', "5.0").replace('7', "７"),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(8))]

    #[test]
    fn generated_puzzles_are_proper_and_of_their_level(seed: u64) {
        for level in Level::ALL {
            let puzzle = puzzle(level, seed);
            assert_steps_are_true(&puzzle, &unique_solution(&puzzle).unwrap());
            prop_assert_eq!(grade(&puzzle).map(Technique::level), Some(level));
            prop_assert!(level != Level::VeryEasy || puzzle.filled().count() >= 42);
        }
    }

    #[test]
    fn every_form_reads_back(seed: u64) {
        let puzzle = puzzle(Level::Medium, seed);
        for form in forms(&puzzle) {
            prop_assert_eq!(read(form.as_bytes()), Ok(vec![puzzle]), "{}", form);
            let utf16: Vec<_> = format!("\u{feff}{form}").encode_utf16().flat_map(u16::to_le_bytes).collect();
            prop_assert_eq!(read(&utf16), Ok(vec![puzzle]));
        }
    }
}

proptest! {
    #[test]
    fn fuzz_a_damaged_file_is_refused_or_solved_truly(form in 0..24_usize, edits in prop::collection::vec(any::<(u32, u8, u8)>(), 1..6)) {
        static FORMS: std::sync::LazyLock<Vec<String>> = std::sync::LazyLock::new(|| forms(&puzzle(Level::Hard, 1)));
        for puzzle in read(&testbed::mutate(FORMS[form].as_bytes(), &edits)).unwrap_or_default() {
            if let Solutions::One(solution) = solve(&puzzle) {
                prop_assert!(puzzle.filled().all(|(cell, digit)| solution.get(cell) == Some(digit)));
                assert_steps_are_true(&puzzle, &solution);
            }
        }
    }
}

#[test]
fn improper_puzzles_are_refused_with_their_reason() {
    let verdict = |start: &str| {
        read_text(&format!("{start:.<81}")).and_then(|puzzles| unique_solution(&puzzles[0])).err()
    };
    assert_eq!(
        verdict("5...5"),
        Some(PuzzleError::Clash { digit: 5, house: api::message!(house_row, number = 1) })
    );
    assert_eq!(verdict("12345678.........9"), Some(PuzzleError::NoSolution));
    assert_eq!(verdict("123"), Some(PuzzleError::Several));
    assert_eq!(
        read_text(&format!("\n{}", ".".repeat(80))),
        Err(PuzzleError::WrongLength { line: 2, cells: 80 })
    );
    assert_eq!(
        read_text(&".........\n".repeat(8)),
        Err(PuzzleError::ShortGrid { line: 1, rows: 8 })
    );
    let typo = format!(
        "Grid 01\n........\n{}Grid 02\n{}",
        ".........\n".repeat(8),
        ".........\n".repeat(9)
    );
    assert_eq!(read_text(&typo), Err(PuzzleError::WrongLength { line: 2, cells: 8 }));
    assert_eq!(read_text("hello"), Err(PuzzleError::NotFound));
}

#[test]
fn a_mistake_in_typing_is_named_and_no_line_is_skipped_in_silence() {
    let line = puzzle(Level::Easy, 1).to_string();
    let rows: String = (0..9).map(|row| format!("{}\n", &line[row * 9..][..9])).collect();
    assert_eq!(
        read_text(&format!("{line}\n{}", line.replace('.', "O"))),
        Err(PuzzleError::LetterO { line: 2 })
    );
    assert_eq!(
        read_text(&format!("Easy\n{}", rows.replacen('.', "o", 1))),
        Err(PuzzleError::LetterO { line: 2 })
    );
    assert_eq!(
        read_text(&format!("{rows}..1......\n\n{rows}")),
        Err(PuzzleError::TenthRow { line: 10 })
    );

    let text = format!(
        "{line}\n{}\n# A comment\nhttps://example.org/\n{line}",
        line.replacen('.', "k", 1)
    );
    let reading = Reading::of(text.as_bytes()).unwrap();
    assert_eq!(reading.puzzles.len(), 2);
    assert_eq!(reading.unread, [2, 4]);
    assert!(reading.remark().unwrap().to_string().contains("passed over: 2"));
}

#[test]
#[ignore = "needs ../shared"]
fn every_brought_file_gives_its_solutions_with_shared_files() {
    for folder in ["brought/sudoku", "found/sudoku"].map(|name| testbed::real_files(name).unwrap())
    {
        let expected: serde_json::Value =
            serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
        for (name, expected) in expected.as_object().unwrap() {
            let solutions: Vec<_> = read_file(&folder.join(name))
                .iter()
                .map(|puzzle| unique_solution(puzzle).unwrap().to_string())
                .collect();
            assert_eq!(expected["expect"], serde_json::json!(solutions), "{name}");
        }
    }
}

#[test]
fn a_grid_reads_the_same_from_a_sheet_a_program_or_another_app() {
    let puzzle =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let rows = |row: &dyn Fn(usize, Vec<String>) -> String, blank: &str| -> String {
        let cells = |at: usize| {
            puzzle[at * 9..][..9].chars().map(|cell| cell.to_string().replace('.', blank)).collect()
        };
        (0..9).map(|at| row(at + 1, cells(at)) + "\n").collect()
    };
    let played: String = puzzle
        .chars()
        .map(|cell| if cell == '.' { "4|-|1|".to_owned() } else { format!("{cell}|-|0|") })
        .collect();
    for file in [
        ",1,2,3,4,5,6,7,8,9\n".to_owned()
            + &rows(&|number, cells| format!("{number},{}", cells.join(",")), ""),
        rows(&|_, cells| cells.join(";") + ";", ""),
        rows(&|number, cells| format!("| R{number} | {} |", cells.join(" | ")), " "),
        "Monday\n".to_owned() + &rows(&|_, cells| cells.concat().trim_end().to_owned(), " "),
        "grid = [".to_owned() + &rows(&|_, cells| format!("[{}],", cells.join(", ")), "None"),
        "int grid[9][9] = {\n".to_owned()
            + &rows(&|_, cells| format!("{{{}}},", cells.join(",")), "0"),
        rows(&|_, cells| cells.join(" "), "u4"),
        format!("<opensudoku><game data=\"version: 1&#10;{played}\"/></opensudoku>"),
    ] {
        assert_eq!(read_text(&file).map(|all| all[0].to_string()), Ok(puzzle.to_owned()), "{file}");
    }
    assert_eq!(
        read_small("1..4\n.4..\n..2.\n2..3\n")
            .map(|(size, grid)| (size.side(), grid.filled().count())),
        Some((4, 6))
    );
    // It gives up long before the end.
    assert!(read_text(&("junk\n".repeat(300_000) + puzzle)).is_err());
}

fn read_file(path: &Path) -> Vec<Grid> {
    read(&fs::read(path).unwrap()).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

#[test]
#[ignore = "needs ../shared"]
fn real_files_are_read_whole_and_no_step_is_false_with_shared_files() {
    let folder = testbed::real_files("sudoku").unwrap();
    let sources = fs::read_to_string(folder.join("SOURCES.md")).unwrap();
    for path in [testbed::files_in(&folder), testbed::files_in(&folder.join("forms"))].concat() {
        let puzzles = read_file(&path);
        let row = sources
            .lines()
            .find(|row| row.starts_with(&format!("| `{}`", path.file_name().unwrap().display())));
        assert!(
            row.is_none_or(|row| row
                .replace(',', "")
                .contains(&format!("| {} puzzles", puzzles.len()))),
            "{}",
            path.display()
        );
        for puzzle in &puzzles {
            match solve(puzzle) {
                Solutions::One(solution) => assert_steps_are_true(puzzle, &solution),
                _ => assert!(row.is_some_and(|row| !row.contains("each has one")), "{puzzle}"),
            }
        }
    }
}

/// Compares a sample; `cargo xtask bench` compares every puzzle.
#[test]
#[ignore = "needs qqwing"]
fn solution_counts_agree_with_qqwing() {
    let qqwing = testbed::on_path("qqwing").unwrap();
    let mut puzzles: Vec<_> = (0..30).map(|seed| puzzle(Level::Hard, seed)).collect();
    for (index, puzzle) in puzzles.iter_mut().enumerate() {
        let (cell, digit) = puzzle.filled().nth(index % 20).unwrap();
        puzzle.set(cell, [Some(digit), None, Some(digit % 9 + 1)][index % 3]);
    }
    for puzzle in puzzles {
        let script =
            format!("echo {puzzle} | {} --solve --count-solutions --one-line", qqwing.display());
        let said =
            String::from_utf8(Command::new("sh").args(["-c", &script]).output().unwrap().stdout)
                .unwrap();
        match solve(&puzzle) {
            Solutions::One(solution) => assert!(
                said.contains(&solution.to_string()) && said.contains("unique"),
                "{puzzle}: {said}"
            ),
            Solutions::Many => assert!(
                said.contains("There are") && !said.contains("no solution"),
                "{puzzle}: {said}"
            ),
            Solutions::None => assert!(
                said.contains("no solution") || said.contains("not possible"),
                "{puzzle}: {said}"
            ),
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn ratings_follow_sudoku_explainers_with_shared_files() {
    let folder = testbed::real_files("sudoku").unwrap();
    let files = testbed::files_in(&folder)
        .into_iter()
        .filter(|path| path.to_string_lossy().ends_with("-rated.txt"));
    let text: String = files.map(|path| fs::read_to_string(path).unwrap() + "\n").collect();
    let rated = text.lines().filter_map(|line| {
        Some((read_text(line).ok()?[0], line.rsplit(' ').next()?.parse::<f32>().ok()?))
    });
    let rated: Vec<_> = rated.filter(|&(_, theirs)| theirs < 4.45).collect();
    let (ours, theirs): (Vec<_>, Vec<_>) = rated
        .iter()
        .filter_map(|(puzzle, theirs)| Some((grade(puzzle)?.rating(), *theirs)))
        .unzip();

    // Spearman's coefficient, with tied values sharing their mean rank.
    let centred_ranks = |values: &[f32]| -> Vec<f64> {
        values
            .iter()
            .map(|value| values.iter().map(|other| f64::from(value.total_cmp(other) as i8)).sum())
            .collect()
    };
    let (a, b) = (centred_ranks(&ours), centred_ranks(&theirs));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let correlation = dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt();
    println!("finished {} of {}, rank correlation {correlation:.3}", ours.len(), rated.len());
    assert!(ours.len() * 100 >= rated.len() * 99);
    assert!(correlation >= 0.9);
}
