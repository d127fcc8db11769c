//! Who is looking. A guest must not learn a picture's id, or where a piece belongs.

use api::{Cell, Grid, PictureId, fingerprint};
use rand::{SeedableRng, seq::SliceRandom};

use crate::Rng;

#[derive(Clone, Copy)]
pub enum Viewer<'a> {
    /// Whoever sits at the computer, and could read its files anyway.
    Owner,
    Guest(&'a Mask),
}

/// Stand-ins for one guest in one game. They cannot be worked out without its secret.
pub struct Mask(String);

impl Viewer<'_> {
    /// The id by which they know a picture.
    pub fn picture(self, picture: &PictureId) -> PictureId {
        match self {
            Self::Owner => picture.clone(),
            Self::Guest(Mask(secret)) => PictureId::of(format!("{secret}/{picture}").as_bytes()),
        }
    }
}

impl Mask {
    pub fn new(secret: String) -> Self {
        Self(secret)
    }

    pub fn for_run(self, run: api::RunId) -> Self {
        Self(format!("{}/{run}", self.0))
    }

    /// Another number for each of a grid's squares, and the generator that goes on from there.
    pub fn numbers(&self, grid: Grid) -> (Vec<Cell>, Rng) {
        let seed = fingerprint(format!("{}//pieces", self.0).as_bytes());
        let mut rng = Rng::from_seed(std::array::from_fn(|index| seed[index % seed.len()]));
        let mut numbers: Vec<_> = grid.cells().collect();
        numbers.shuffle(&mut rng);
        (numbers, rng)
    }
}
