use api::{
    Board, Error, GameKind, Refusal, Tone,
    commands::StartSudoku,
    sudoku::{Choice, Level, Size},
};
use chrono::NaiveDate;
use games::sudoku::Sudoku;
use sudoku::{Reading, generate, small};

use super::daily;
use crate::{Seat, blocking};

impl Seat {
    pub async fn start_sudoku(&self, StartSudoku { choice }: StartSudoku) -> Result<(), Error> {
        let seat = self.clone();
        blocking(move || {
            let game = match choice {
                Choice::Level(level) => Sudoku::new(generate(level, &mut rand::rng()))?,
                Choice::Small(Size::Nine) => return Err(Refusal::NotNow.into()),
                Choice::Small(size) => {
                    Sudoku::of_size(size, small::generate(size, &mut rand::rng()))?
                }
                Choice::Daily => {
                    let (game, board) = daily(daily::today())?;
                    return seat.change(|state| {
                        seat.begin_daily(state, board, |board| game.into_daily(board))
                    });
                }
                Choice::Text(text) => return seat.open_sudokus(Reading::of(text.as_bytes())?),
                Choice::FromFile(index) => {
                    let givens = seat.state().drafts.sudokus.get(index).copied();
                    Sudoku::new(givens.ok_or(Error::Gone)?)?.into_own()
                }
            };
            seat.change(|state| seat.begin(state, false, |_| Ok(game)))
        })
        .await
    }

    /// Starts the only puzzle of a text, or lets the player choose among several. The game in
    /// progress then stays until they do.
    pub(crate) fn open_sudokus(&self, reading: Reading) -> Result<(), Error> {
        if let Some(remark) = reading.remark() {
            self.tell(Tone::Hint, remark);
        }
        let only = if let [only] = reading.puzzles[..] { Some(Sudoku::new(only)?) } else { None };
        self.change(|state| match only.filter(|_| state.occupant.is_some()) {
            Some(game) => self.begin(state, false, |_| Ok(game.into_own())),
            None => {
                state.drafts.sudokus = reading.puzzles;
                Ok(())
            }
        })
    }
}

pub fn daily(date: NaiveDate) -> Result<(Sudoku, Board), Error> {
    let givens = generate(Level::Medium, &mut daily::rng(date));
    Ok((Sudoku::new(givens)?, daily::board(GameKind::Sudoku, date, givens.to_string().as_bytes())))
}
