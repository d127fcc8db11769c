use api::{
    Board, Error, GameKind, Photo,
    commands::StartJigsaw,
    jigsaw::{Layout, Options},
    room::{self, RoomError},
};
use chrono::NaiveDate;
use games::{Rng, jigsaw::Jigsaw};
use jigsaw::Pieces;
use picture::gallery;

use super::daily;
use crate::Seat;

const DAILY_PIECES: u32 = 100;

impl Seat {
    pub async fn start_jigsaw(&self, StartJigsaw { options }: StartJigsaw) -> Result<(), Error> {
        self.change_slowly(move |seat, state| {
            let cloth = state.occupant()?.memory.get().jigsaw_cloth;
            let Some(options) = options else {
                let (jigsaw, board) = daily(daily::today())?;
                return seat
                    .begin_daily(state, board, |board| jigsaw.into_daily(board).on_cloth(cloth));
            };
            if !api::jigsaw::PIECES.contains(&options.pieces) {
                return Err(Error::PieceCount);
            }
            if seat.is_guest() && options.pieces > room::MOST_PIECES {
                return Err(RoomError::TooManyPieces.into());
            }
            let photo = state.photo().ok_or(Error::NoPicture)?;
            // Its square alone would be another puzzle than the one that the player chose.
            if state.drafts.awaited_whole.as_ref() == Some(&photo.picture) {
                return Err(Error::PhotoNotReady);
            }
            let jpeg = seat.device().pictures.bytes(&photo.source().picture)?;
            seat.begin(state, false, |rng| Ok(deal(&photo, &jpeg, options, rng)?.on_cloth(cloth)))?;
            state.keep_photo(photo, |memory| memory.jigsaw_options = options)
        })
        .await?;
        self.delete_unused_pictures();
        Ok(())
    }
}

/// `jpeg` is the photo's source.
pub(super) fn deal(
    photo: &Photo,
    jpeg: &[u8],
    options: Options,
    rng: &mut Rng,
) -> Result<Jigsaw, Error> {
    let picture = photo.source().picture;
    let layout = Layout::near(options.pieces, photo.jigsaw_size());
    let pieces = Pieces::new(layout, &picture::scaled(jpeg, (layout.columns, layout.rows))?, rng);
    let board_of = |identity: String| games::jigsaw::board(&identity, layout, options.turning);
    let board = if picture.is_built_in() {
        board_of(hex::encode(picture::fingerprint(jpeg)))
    } else {
        board_of(format!("own/{}", photo.original())).on_this_computer()
    };
    Ok(Jigsaw::new(picture, pieces, options.turning, board))
}

pub fn daily(date: NaiveDate) -> Result<(Jigsaw, Board), Error> {
    // Half the gallery away from the picture of Custom Puzzle's daily.
    let count = gallery::PICTURES.len();
    let picture = &gallery::PICTURES[(daily::day_number(date) as usize + count / 2) % count];
    let photo = Photo::square(picture.id(), false, Vec::new());
    let options = Options { pieces: DAILY_PIECES, turning: false };
    let jigsaw = deal(&photo, picture.jpeg, options, &mut daily::rng(date))?;
    let identity = [&jigsaw.pieces().identity()[..], &picture::fingerprint(picture.jpeg)].concat();
    Ok((jigsaw, daily::board(GameKind::Jigsaw, date, &identity)))
}
