use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result, ensure};
use api::{
    Error, Grid, Spec, fragments, jigsaw,
    page::{Card, Gift},
    puzzle,
    questions::QuizError,
    sudoku,
};
use app::{App, Config, DataFolder};

use crate::{
    files::{spare, write},
    host::{Console, read_quiz},
    questions::{KeyFlag, key_needed, print_notes},
    sudokus::parse_level,
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// A jigsaw of a whole photo
    Jigsaw {
        #[command(flatten)]
        photo: PhotoGift,
        /// About how many pieces, from 6 to 10000
        #[arg(long, value_name = "N")]
        pieces: u32,
    },
    /// A Custom Puzzle of a photo's centre square
    Puzzle {
        #[command(flatten)]
        photo: PhotoGift,
        /// How many squares: 4, 9, 16, 25, 36 or 64
        #[arg(long, value_name = "N", value_parser = level_of)]
        pieces: puzzle::Level,
    },
    /// Fragments of a photo's centre square
    Fragments {
        #[command(flatten)]
        photo: PhotoGift,
        /// How many squares: 4, 9, 16, 25, 36, 49 or 64
        #[arg(long, value_name = "N", value_parser = grid_of)]
        pieces: Grid,
    },
    /// A Sudoku
    Sudoku {
        /// very-easy, easy, medium, hard, very-hard or insane
        #[arg(long, default_value = "easy", value_parser = parse_level)]
        level: sudoku::Level,
        #[command(flatten)]
        words: Words,
    },
    /// Questions to work through, which end in a code for the teacher
    Homework {
        #[arg(value_name = "QUIZFILE")]
        file: PathBuf,
        #[command(flatten)]
        key: KeyFlag,
        /// The HTML file to write
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
}

#[derive(clap::Args)]
pub struct PhotoGift {
    /// A photo in any format that the app takes
    photo: PathBuf,
    /// Keep the picture hidden until the finish
    #[arg(long)]
    mystery: bool,
    #[command(flatten)]
    words: Words,
}

#[derive(clap::Args)]
pub struct Words {
    /// Shown on the front of the card
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    greeting: String,
    /// Shown only at the finish
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    message: String,
    /// The HTML file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

impl Command {
    pub fn run(self) -> Result<()> {
        // A folder of its own, so that it works beside the open app and leaves no photo behind.
        let scratch = tempfile::tempdir()?;
        let config = Config {
            language: Config::from_environment()?.language,
            system_language: app::system_language(),
            ..Config::in_folder(DataFolder::new(scratch.path()))
        };
        let console = Console { staging: config.folder.staging() };
        let app = App::open(config, Arc::new(console));
        match self {
            Self::Jigsaw { photo, pieces } => {
                ensure!(jigsaw::PIECES.contains(&pieces), Error::PieceCount);
                let spec = jigsaw::Spec::Photo(jigsaw::Options { pieces, turning: false });
                photo.write(&app, spec.into())
            }
            Self::Puzzle { photo, pieces } => {
                let spec = puzzle::Spec::Photo(pieces, Default::default());
                photo.write(&app, spec.into())
            }
            Self::Fragments { photo, pieces } => {
                photo.write(&app, fragments::Spec::Easy(pieces).into())
            }
            Self::Sudoku { level, words: Words { greeting, message, out } } => {
                let card = Card { greeting, message, is_mystery: false };
                let gift = Gift { spec: sudoku::Spec::Level(level).into(), card };
                write(&out, &app.gift_page(gift, None)?)
            }
            Self::Homework { file, key, out } => homework(&app, &file, key, &out),
        }
    }
}

impl PhotoGift {
    fn write(self, app: &App, spec: Spec) -> Result<()> {
        let Self { photo, mystery, words: Words { greeting, message, out } } = self;
        spare(&photo, [out.clone()])?;
        let takes = spec.game().takes();
        let gift = Gift { spec, card: Card { greeting, message, is_mystery: mystery } };
        let bytes = picture::read(&photo).with_context(|| photo.display().to_string())?;
        write(&out, &app.gift_page(gift, Some((&bytes, takes)))?)
    }
}

fn homework(app: &App, file: &Path, key: KeyFlag, out: &Path) -> Result<()> {
    spare(file, [out.to_owned()])?;
    let (html, notes) = match app.homework_page(read_quiz(file, key)?) {
        Err(Error::Quiz(QuizError::KeyNeeded(doubt))) => return Err(key_needed(&doubt)),
        written => written.with_context(|| file.display().to_string())?,
    };
    print_notes(notes);
    write(out, &html)
}

fn grid_of(count: &str) -> Result<Grid, &'static str> {
    let mut grids = (2..=Grid::MAX_SIDE).map(Grid::nearest);
    grids.find(|grid| grid.count().to_string() == count).ok_or("--help lists the sizes")
}

fn level_of(count: &str) -> Result<puzzle::Level, &'static str> {
    let grid = grid_of(count)?;
    puzzle::Level::ALL
        .into_iter()
        .find(|level| level.grid() == grid)
        .ok_or("--help lists the sizes")
}
