use std::{io::Write, path::PathBuf};

use anyhow::{Context, Result, ensure};
use api::{
    jigsaw::{Layout, PIECES, Point, SHARP_PIECE},
    message,
};
use jigsaw::{Cell, Cut};
use picture::Whole;
use rand::SeedableRng;
use serde_json::json;

use crate::files::{create_folder, on_two_cores, piece_names, spare, write};

/// A piece with fewer pixels a side has no shape.
const SMALLEST_PIECE: u32 = 4;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Cut a whole photo into picture.jpg, a PNG for each piece, pieces.json and cut.svg
    Cut {
        /// A JPG, HEIC, AVIF, JPEG XL, PNG, WebP, TIFF, BMP or GIF file
        photo: PathBuf,
        /// About how many pieces, from 6 to 10000
        #[arg(long, value_name = "N")]
        pieces: u32,
        /// The same seed gives the same cut; by default it is random
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
        /// The folder to write to; it is created if need be
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
    },
}

impl Command {
    pub fn run(self, output: &mut impl Write) -> Result<()> {
        let Self::Cut { photo, pieces, seed, out } = self;
        ensure!(PIECES.contains(&pieces), api::Error::PieceCount);
        let whole = picture::read(&photo).and_then(|bytes| Whole::from_any(&bytes));
        let Whole { jpeg, width, height } = whole.with_context(|| photo.display().to_string())?;
        let layout = Layout::near(pieces, (width, height));
        let pixels = layout.pixels_a_side();
        ensure!(
            pixels >= SMALLEST_PIECE,
            "{}",
            message!(console_pieces_too_small, width = width, height = height, count = pieces)
        );
        if pixels < SHARP_PIECE {
            eprintln!("{}", message!(jigsaw_small_pieces, count = pixels));
        }
        let seed = seed.unwrap_or_else(|| rand::random::<u32>().into());
        let cut = Cut::new(layout, &mut games::Rng::seed_from_u64(seed));

        let names = piece_names(layout.rows, layout.columns, "png");
        let outputs =
            names.iter().map(String::as_str).chain(["picture.jpg", "cut.svg", "pieces.json"]);
        spare(&photo, outputs.map(|name| out.join(name)))?;
        create_folder(&out)?;
        // From the JPEG, so that the pieces give exactly that back.
        let picture = picture::scaled(&jpeg, layout.size)?;
        let listed = on_two_cores(layout.count(), |index| {
            let cell = Cell(index as u16);
            let (Point(column, row), (Point(x, y), piece)) =
                (cut.locate(cell), cut.flat_piece(&picture, cell));
            let file = format!("piece-{}-{}.png", row + 1, column + 1);
            write(&out.join(&file), &picture::encode_png(piece))?;
            Ok(json!({ "file": file, "x": x, "y": y }))
        })?;
        write(&out.join("picture.jpg"), &jpeg)?;
        write(&out.join("cut.svg"), cut.to_svg().as_bytes())?;
        write(&out.join("pieces.json"), &serde_json::to_vec_pretty(&json!({ "pieces": listed }))?)?;
        let summary = message!(
            console_jigsaw_cut,
            count = layout.count(),
            columns = layout.columns,
            rows = layout.rows,
            seed = seed.to_string()
        );
        Ok(writeln!(output, "{summary}")?)
    }
}
