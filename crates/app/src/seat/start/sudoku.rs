use api::{
    Board, Error, GameKind,
    commands::StartSudoku,
    sudoku::{Choice, Level},
};
use chrono::NaiveDate;
use games::sudoku::Sudoku;
use sudoku::{Grid, generate};

use super::daily;
use crate::{Seat, blocking};

impl Seat {
    pub async fn start_sudoku(&self, StartSudoku { choice }: StartSudoku) -> Result<(), Error> {
        let seat = self.clone();
        blocking(move || {
            let game = match choice {
                Choice::Level(level) => Sudoku::new(generate(level, &mut rand::rng()))?,
                Choice::Daily => {
                    let (game, board) = daily(daily::today())?;
                    return seat.change(|state| {
                        seat.begin_daily(state, board, |board| game.into_daily(board))
                    });
                }
                Choice::Text(text) => match sudoku::read_text(&text)?[..] {
                    [only] => Sudoku::new(only)?.into_own(),
                    ref several => return seat.offer_sudokus(several.to_vec()),
                },
                Choice::FromFile(index) => {
                    let givens = seat.state().drafts.sudokus.get(index).copied();
                    Sudoku::new(givens.ok_or(Error::Gone)?)?.into_own()
                }
            };
            seat.change(|state| seat.begin(state, false, |_| Ok(game)))
        })
        .await
    }

    /// Lets the player choose among the puzzles of a file. The game in progress stays until they
    /// do.
    pub(crate) fn offer_sudokus(&self, puzzles: Vec<Grid>) -> Result<(), Error> {
        if let [only] = &puzzles[..] {
            sudoku::unique_solution(only)?;
        }
        self.state().drafts.sudokus = puzzles;
        Ok(())
    }
}

pub fn daily(date: NaiveDate) -> Result<(Sudoku, Board), Error> {
    let givens = generate(Level::Medium, &mut daily::rng(date));
    Ok((Sudoku::new(givens)?, daily::board(GameKind::Sudoku, date, givens.to_string().as_bytes())))
}
