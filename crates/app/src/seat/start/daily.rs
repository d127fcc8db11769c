//! Puzzles that are the same for everyone on one date, worked out offline.

use api::{Board, Error, GameKind, Order};
use chrono::{Datelike, Local, NaiveDate};
use games::Game;
use rand::SeedableRng;

use crate::seat::{Role, Seat, State};

/// Of a guest, enough for every game over a few days.
const REMEMBERED_DAILIES: usize = 30;

pub(crate) fn today() -> NaiveDate {
    Local::now().date_naive()
}

pub fn day_number(date: NaiveDate) -> u32 {
    date.num_days_from_ce().unsigned_abs()
}

pub fn rng(date: NaiveDate) -> games::Rng {
    games::Rng::seed_from_u64(day_number(date).into())
}

/// The key holds the puzzle's hash, so two releases that make different puzzles never share a
/// board.
pub fn board(game: GameKind, date: NaiveDate, puzzle: &[u8]) -> Board {
    let key = format!("daily/{date}/{}", hex::encode(&picture::fingerprint(puzzle)[..8]));
    Board::new(game, &key, "", Order::LowestTime).titled()
}

pub(crate) fn daily_boards() -> Result<Vec<Board>, Error> {
    let puzzle = super::puzzle::daily(today(), Default::default()).1;
    Ok(vec![puzzle, super::sudoku::daily(today())?.1, super::jigsaw::daily(today())?.1])
}

impl Seat {
    /// Starts a daily puzzle, which `ranked_on` gives its board only at the player's first attempt.
    ///
    /// An attempt counts from its start, so one that is under way is taken up and not replaced.
    pub(super) fn begin_daily<G: Into<Game>>(
        &self,
        state: &mut State,
        board: Board,
        ranked_on: impl FnOnce(Option<Board>) -> G,
    ) -> Result<(), Error> {
        let occupant = state.occupant()?;
        let unfinished = occupant.shelf.runs().iter().filter(|kept| !kept.run().is_ended());
        let mut attempts =
            unfinished.filter(|kept| kept.run().session().game().rules().board() == Some(&board));
        if let Some(id) = attempts.next().map(|kept| kept.id()) {
            return self.take_up(state, id);
        }
        self.check_room(occupant, board.game().ok_or(Error::Gone)?)?;
        let is_first = match self.0.role {
            Role::Window => {
                self.device().players.attempt_daily(occupant.shelf.player(), &board.key)
            }
            Role::Guest if occupant.memory.get().dailies.contains(&board.key) => false,
            Role::Guest => {
                occupant.memory.edit(|memory| {
                    memory.dailies.insert(0, board.key.clone());
                    memory.dailies.truncate(REMEMBERED_DAILIES);
                });
                true
            }
        };
        self.begin(state, false, |_| Ok(ranked_on(is_first.then_some(board))))
    }
}

#[cfg(test)]
mod tests {
    use super::{super::*, *};

    #[test]
    fn a_date_keeps_its_jigsaw() {
        let date = NaiveDate::from_ymd_opt(2027, 1, 1).unwrap();
        let board = super::super::jigsaw::daily(date).unwrap().1;
        assert_eq!(board.key, "jigsaw/daily/2027-01-01/d62879b502bfc80b");
    }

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
