use std::{io::Write, path::PathBuf};

use anyhow::{Context, Result, anyhow};
use api::{
    Grid, PhotoError, Worded, message,
    packs::{Limits, Rating},
};
use picture::{Square, pack};

use crate::files::{create_folder, on_two_cores, piece_names, spare, write};

#[derive(clap::Args)]
pub struct Source {
    photo: PathBuf,
    /// Take HEIC, PNG, WebP, TIFF, BMP, GIF, AVIF and JPEG XL as well as JPG
    #[arg(long)]
    convert: bool,
}

#[derive(clap::Args)]
pub struct Slice {
    #[command(flatten)]
    photo: Source,
    /// Pieces along each side
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=40))]
    grid: u32,
    /// The folder to write to; it is created if need be
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

#[derive(clap::Subcommand)]
pub enum Pack {
    /// Make a pack from a JPG photo
    Build {
        #[command(flatten)]
        photo: Source,
        #[arg(long)]
        title: String,
        /// Who made the picture
        #[arg(long, default_value = "")]
        credit: String,
        /// Squares along each side
        #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u8).range(3..=8))]
        grid: u8,
        /// The time limit; by default it follows from the rating
        #[arg(long)]
        seconds: Option<u32>,
        /// The move limit; by default it follows from the rating
        #[arg(long)]
        moves: Option<u32>,
        /// The ZIP file to write
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
}

impl Slice {
    pub fn run(self) -> Result<()> {
        let square = self.photo.open()?;
        let (grid, names) = (self.grid, piece_names(self.grid, self.grid, "jpg"));
        let outputs = names.iter().map(String::as_str).chain(["picture.jpg"]);
        spare(&self.photo.photo, outputs.map(|name| self.out.join(name)))?;
        create_folder(&self.out)?;
        let written = on_two_cores(1 + grid * grid, |number| {
            let Some(index) = number.checked_sub(1) else {
                return write(&self.out.join("picture.jpg"), &square.to_jpeg());
            };
            let (row, column) = (index / grid, index % grid);
            let jpeg = picture::encode(&square.piece(grid, row, column));
            write(&self.out.join(&names[index as usize]), &jpeg)
        });
        written.map(drop)
    }
}

impl Pack {
    pub fn run(self, output: &mut impl Write) -> Result<()> {
        let Self::Build { photo, title, credit, grid, seconds, moves, out } = self;
        let square = photo.open()?;
        spare(&photo.photo, [out.clone()])?;
        let grid = Grid::nearest(grid);
        let rating = Rating::of(grid, square.complexity());
        let standard = rating.limits(grid);
        let limits = Limits {
            seconds: seconds.unwrap_or(standard.seconds),
            moves: moves.unwrap_or(standard.moves),
        };
        let manifest = pack::Manifest::new(title, credit, grid, Some(limits));
        let bytes = pack::build(&manifest, &square.to_jpeg())?;
        app::packs::playable(&bytes)?;
        write(&out, &bytes)?;
        let summary = message!(
            console_pack_built,
            path = out.display().to_string(),
            squares = grid.count(),
            rating = rating.message(),
            seconds = limits.seconds,
            moves = limits.moves
        );
        Ok(writeln!(output, "{summary}")?)
    }
}

impl Source {
    fn open(&self) -> Result<Square> {
        let decode = if self.convert { Square::from_any } else { Square::from_jpeg };
        let square = picture::read(&self.photo).and_then(|bytes| decode(&bytes));
        let explain = |problem| match problem {
            PhotoError::WrongFormat(format) if format.is_convertible() => {
                anyhow!("{}", message!(console_try_convert, problem = problem.message()))
            }
            other => other.into(),
        };
        square.map_err(explain).with_context(|| self.photo.display().to_string())
    }
}
