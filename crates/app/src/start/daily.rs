//! Puzzles that are the same for everyone on one date, worked out offline.

use api::{Board, Error, GameKind, Order};
use chrono::{Datelike, Local, NaiveDate};
use games::Game;
use rand::SeedableRng;

use crate::{App, state::State};

pub fn today() -> NaiveDate {
    Local::now().date_naive()
}

pub fn day_number(date: NaiveDate) -> u32 {
    date.num_days_from_ce().unsigned_abs()
}

pub fn rng(date: NaiveDate) -> games::Rng {
    games::Rng::seed_from_u64(day_number(date).into())
}

/// The key holds the puzzle's hash, so two releases that make different puzzles never share a board.
pub fn board(game: GameKind, date: NaiveDate, puzzle: &[u8]) -> Board {
    let key = format!("daily/{date}/{}", hex::encode(&picture::fingerprint(puzzle)[..8]));
    Board::new(game, &key, &format!("Daily {date}"), Order::LowestTime)
}

impl State {
    /// Starts a daily puzzle, which `ranked_on` gives its board only at the player's first attempt.
    ///
    /// An attempt counts from its start, so one that is under way is returned to and not replaced.
    pub fn begin_daily<G: Into<Game>>(
        &mut self,
        board: Board,
        ranked_on: impl FnOnce(Option<Board>) -> G,
    ) -> Result<(), Error> {
        if self.games.values().any(|saved| {
            !saved.session.is_over() && saved.session.game().rules().board() == Some(&board)
        }) {
            self.attention.choosing = false;
            return Ok(());
        }
        let board = self.profile.attempt_daily(&board.key).then_some(board);
        self.save_profile();
        self.begin(ranked_on(board), false)
    }
}

impl App {
    pub(crate) fn daily_boards(&self) -> Result<Vec<Board>, Error> {
        Ok(vec![
            super::puzzle::daily(today(), Default::default()).1,
            super::sudoku::daily(today())?.1,
        ])
    }
}

#[cfg(test)]
mod tests {
    use super::{super::*, *};

    #[test]
    fn each_date_keeps_the_boards_of_release_1_0() {
        for (day, puzzle_hash, sudoku_hash) in [
            (1, "1bdd65bfcd90c016", "45c3b56b486e4668"),
            (2, "d7c7cc69a176777d", "45fcfc4534c86709"),
            (31, "130856824dc01f6e", "1e1946f6785b2e69"),
        ] {
            let date = NaiveDate::from_ymd_opt(2027, 1, day).unwrap();
            let puzzle = puzzle::daily(date, Default::default()).1;
            assert_eq!(puzzle.key, format!("puzzle/daily/{date}/{puzzle_hash}"));
            let sudoku = sudoku::daily(date).unwrap().1;
            assert_eq!(sudoku.key, format!("sudoku/daily/{date}/{sudoku_hash}"));
        }
    }
}
