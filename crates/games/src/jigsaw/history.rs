//! The ways back from the latest moves.

use std::collections::VecDeque;

use api::jigsaw::{Change, PieceId, Place, Point, Spread, Surface};
use serde::{Deserialize, Serialize};

const MOST_MOVES: usize = 100;
/// Over all moves, so that sorting a large table again and again does not swell its save.
const MOST_PIECES: usize = 25_000;

/// The oldest move first.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct History(VecDeque<Vec<Back>>);

#[derive(Debug, Clone, Serialize, Deserialize)]
enum Back {
    Put(Place, Surface),
    Part(Vec<PieceId>),
}

impl History {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn begin_move(&mut self) {
        let size = |back: &Back| if let Back::Part(pieces) = back { pieces.len() } else { 1 };
        let mut pieces = 0;
        let fits = |earlier: &&Vec<Back>| {
            pieces += earlier.iter().map(size).sum::<usize>();
            pieces <= MOST_PIECES
        };
        let kept = self.0.iter().rev().take(MOST_MOVES - 1).take_while(fits).count();
        self.0.drain(..self.0.len() - kept);
        self.0.push_back(Vec::new());
    }

    /// Before `spread` takes the change.
    pub fn note(&mut self, spread: &Spread, change: Change) {
        let (piece, Some(ways)) = (change.piece(), self.0.back_mut()) else { return };
        ways.push(Back::Put(spread.place(piece), spread.get(piece).surface));
        if matches!(change, Change::Join { .. }) {
            ways.push(Back::Part(spread.members(piece).to_vec()));
        }
    }

    /// Returns how many joins that has undone.
    pub fn take_back(&mut self, spread: &mut Spread) -> Option<usize> {
        let ways = self.0.pop_back()?;
        for back in ways.iter().rev() {
            match back {
                Back::Put(place, surface) => spread.apply(Change::Put(*place, *surface)),
                Back::Part(pieces) => spread.part(pieces),
            }
        }
        Some(ways.iter().filter(|back| matches!(back, Back::Part(_))).count())
    }

    /// Whether following it can do no harm. Only the table that it leads to shows if it is true.
    pub fn is_within(&self, spread: &Spread) -> bool {
        self.0.iter().flatten().all(|back| match back {
            Back::Put(Place(piece, at, _), _) => spread.has(*piece) && at.reach() <= 2 * Point::FAR,
            Back::Part(pieces) => pieces.iter().all(|&piece| spread.has(piece)),
        })
    }
}
