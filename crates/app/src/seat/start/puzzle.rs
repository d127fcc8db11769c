use api::{
    Board, Error, GameKind, Likeness,
    commands::*,
    puzzle::{Level, Options},
};
use chrono::NaiveDate;
use games::puzzle::Puzzle;
use picture::{Turns, gallery};

use super::daily;
use crate::Seat;

impl Seat {
    pub async fn deal_puzzle(
        &self,
        DealPuzzle { level, options }: DealPuzzle,
    ) -> Result<(), Error> {
        self.change_slowly(move |seat, state| {
            let Some(level) = level else {
                let (puzzle, board) = daily(daily::today(), options);
                return seat.begin_daily(state, board, |board| puzzle.into_daily(board));
            };
            let photo = state.photo().ok_or(Error::NoPicture)?;
            let picture = photo.picture.clone();
            let likeness = seat
                .device()
                .pictures
                .square(&picture)?
                .likeness(level.grid(), turns_of(options.no_turning));
            // A blank picture must not top the ranking.
            let aided = likeness.is_mostly_flat(level.grid());
            seat.begin(state, aided, |rng| {
                Ok(Puzzle::new(picture, level, options, likeness, rng))
            })?;
            state.keep_photo(photo, |memory| {
                memory.puzzle_level = Some(level);
                memory.puzzle_options = options;
            })
        })
        .await?;
        self.delete_unused_pictures();
        Ok(())
    }
}

pub(crate) fn turns_of(no_turning: bool) -> Turns {
    if no_turning { Turns::UprightOnly } else { Turns::Any }
}

pub fn daily(date: NaiveDate, options: Options) -> (Puzzle, Board) {
    let options = Options { no_turning: false, ..options };
    let picture = &gallery::PICTURES[daily::day_number(date) as usize % gallery::PICTURES.len()];
    let puzzle =
        Puzzle::new(picture.id(), Level::Hard, options, Likeness::default(), &mut daily::rng(date));
    let deal = puzzle.deal().iter().flat_map(|piece| [piece.cell.0, piece.turn.quarters()]);
    let board = daily::board(
        GameKind::Puzzle,
        date,
        &deal.chain(picture::fingerprint(picture.jpeg)).collect::<Vec<_>>(),
    );
    (puzzle, board)
}
