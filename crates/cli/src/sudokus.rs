use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use api::{Worded, message, sudoku::Level};
use rand::SeedableRng;
use sudoku::{Grid, Solutions};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a line for each puzzle: its 81 digits, "none" or "many"
    Solve { file: PathBuf },
    /// Print each puzzle's rating, level and hardest technique, separated by tabs
    Grade { file: PathBuf },
    /// Print new puzzles, 81 characters a line
    Generate {
        /// very-easy, easy, medium, hard, very-hard or insane
        #[arg(long, value_parser = parse_level)]
        level: Level,
        #[arg(long, value_name = "N", default_value_t = 1)]
        count: u32,
        /// The same seed gives the same puzzles
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
    },
}

pub fn parse_level(text: &str) -> Result<Level, String> {
    let level = Level::ALL.into_iter().find(|level| level.slug() == text);
    level.ok_or_else(|| {
        message!(console_levels, levels = Level::ALL.map(Level::slug).join(", ")).to_string()
    })
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let mut lines: Box<dyn Iterator<Item = String>> = match self {
            Self::Solve { file } => Box::new(read(&file)?.into_iter().map(solution)),
            Self::Grade { file } => Box::new(read(&file)?.into_iter().map(grade)),
            Self::Generate { level, count, seed } => {
                let mut rng = games::Rng::seed_from_u64(seed.unwrap_or_else(rand::random));
                Box::new((0..count).map(move |_| sudoku::generate(level, &mut rng).to_string()))
            }
        };
        Ok(lines.try_for_each(|line| writeln!(out, "{line}"))?)
    }
}

fn read(file: &Path) -> Result<Vec<Grid>> {
    let reading =
        sudoku::Reading::of(&crate::files::read_input(file, api::sudoku::MOST_FILE_BYTES)?)
            .with_context(|| file.display().to_string())?;
    if let Some(remark) = reading.remark() {
        eprintln!("{remark}");
    }
    Ok(reading.puzzles)
}

fn solution(puzzle: Grid) -> String {
    match sudoku::solve(&puzzle) {
        Solutions::One(solution) => solution.to_string(),
        Solutions::None => "none".to_owned(),
        Solutions::Many => "many".to_owned(),
    }
}

fn grade(puzzle: Grid) -> String {
    match (sudoku::solve(&puzzle), sudoku::grade(&puzzle)) {
        (Solutions::None, _) => "-\t-\tno solution".to_owned(),
        (Solutions::Many, _) => "-\t-\tseveral solutions".to_owned(),
        (_, None) => "-\t-\tbeyond the engine".to_owned(),
        (_, Some(hardest)) => {
            format!("{:.1}\t{}\t{}", hardest.rating(), hardest.level().slug(), hardest.message())
        }
    }
}
