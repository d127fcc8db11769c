//! Hides from a guest what the window may know: a picture's id, and where a piece belongs.

use api::{Cell, Grid, Move, PictureId, Table, Turn, puzzle};
use games::Rng;
use rand::{Rng as _, SeedableRng, seq::SliceRandom};

use crate::device::Device;

/// Custom Puzzle's pieces are numbered from here, as the numbers below show the filled squares.
const FIRST_PIECE: u8 = Grid::MAX_SIDE * Grid::MAX_SIDE;

/// Differs for each run, and cannot be worked out without the room's salt.
pub(super) struct Disguise(String);

/// What a guest has in place of a piece: another number, and a picture that is turned already.
#[derive(Clone, Copy)]
struct Mask {
    number: Cell,
    turn: Turn,
}

impl Disguise {
    pub fn new(salt: &str, run: &str) -> Self {
        Self(format!("{salt}/{run}"))
    }

    pub fn picture(&self, picture: &PictureId) -> PictureId {
        self.hash(picture.as_str()).into()
    }

    pub fn hide(&self, table: &mut Table) {
        let masks = self.masks(table);
        match table {
            Table::Puzzle(view) => {
                for piece in &mut view.loose {
                    let Mask { number, turn } = masks[piece.cell.index()];
                    piece.cell = number;
                    piece.turn = Turn::from(4 + piece.turn.quarters() - turn.quarters());
                }
                view.selected = view.selected.map(|cell| masks[cell.index()].number);
            }
            // Until then their order would tell their places. The whole picture covers them.
            Table::Fragments(view) if view.jumbled => {
                view.fragments.iter_mut().for_each(|cell| *cell = masks[cell.index()].number);
            }
            _ => {}
        }
        if let Some(picture) = table.picture_mut() {
            *picture = self.picture(picture);
        }
    }

    /// `None` for a move of a piece that there is not.
    pub fn understand(&self, table: &Table, action: Move) -> Option<Move> {
        let cell = |number| Some(self.unmask(table, number)?.0);
        Some(match action {
            Move::Puzzle(puzzle::Move::Select(piece)) => puzzle::Move::Select(cell(piece)?).into(),
            Move::Puzzle(puzzle::Move::Drop { piece, slot }) => {
                puzzle::Move::Drop { piece: cell(piece)?, slot }.into()
            }
            action => action,
        })
    }

    /// Answers the parts of a path, if they name something that `table` shows.
    pub fn serve(&self, device: &Device, mut table: Table, path: &[&str]) -> Option<Vec<u8>> {
        let picture = table.picture_mut()?.clone();
        match path.strip_prefix(&[self.picture(&picture).as_str()])? {
            [] => device.pictures.serve(&picture.whole_path()),
            ["overview"] => device.pictures.serve(&picture.overview_path()),
            [_side, number] => {
                let number = Cell(number.parse().ok()?);
                let (cell, turn) = match &table {
                    Table::Puzzle(view) if view.filled.contains(&number) => (number, Turn::UPRIGHT),
                    _ => self.unmask(&table, number)?,
                };
                let piece = device.pictures.piece(&picture, grid_of(&table)?, cell)?;
                Some(picture::encode(&picture::turned(piece, turn)))
            }
            _ => None,
        }
    }

    fn hash(&self, what: &str) -> [u8; 16] {
        picture::fingerprint(format!("{}/{what}", self.0).as_bytes())
    }

    /// By the square that each piece was cut from.
    fn masks(&self, table: &Table) -> Vec<Mask> {
        let Some(grid) = grid_of(table) else { return Vec::new() };
        let seed = self.hash("/pieces");
        let mut rng = Rng::from_seed(std::array::from_fn(|index| seed[index % seed.len()]));
        let mut numbers: Vec<_> = grid.cells().collect();
        numbers.shuffle(&mut rng);
        let mask = |number: Cell| match table {
            Table::Puzzle(_) => {
                Mask { number: Cell(FIRST_PIECE + number.0), turn: rng.random::<u8>().into() }
            }
            _ => Mask { number, turn: Turn::UPRIGHT },
        };
        numbers.into_iter().map(mask).collect()
    }

    fn unmask(&self, table: &Table, number: Cell) -> Option<(Cell, Turn)> {
        let mut masks = (0..).map(Cell).zip(self.masks(table));
        masks.find(|(_, mask)| mask.number == number).map(|(cell, mask)| (cell, mask.turn))
    }
}

fn grid_of(table: &Table) -> Option<Grid> {
    match table {
        Table::Puzzle(view) => Some(view.level.grid()),
        Table::Fragments(view) => Some(view.grid),
        _ => None,
    }
}
