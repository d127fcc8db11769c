//! Deals the one game that all guests of a race get.

use api::{
    Error, Photo, PictureId, Refusal, english,
    jigsaw::{Options, PIECES},
    rabbit::{Level, Pace},
    room::{MOST_PIECES, Race, RoomError},
};
use games::{
    Game, Rng,
    fragments::{Design, Fragments},
    jigsaw::Jigsaw,
    puzzle::Puzzle,
    rabbit::Rabbit,
    sudoku::Sudoku,
};
use picture::{Turns, gallery};

use crate::Seat;

impl Seat {
    /// For the host's seat.
    pub(crate) fn deal_race(
        &self,
        race: Race,
        picture: Option<PictureId>,
        shows_photo: bool,
        rng: &mut Rng,
    ) -> Result<Game, Error> {
        let pictures = &self.device().pictures;
        let picture = self.picture_for_guests(picture, shows_photo);
        Ok(match race {
            Race::Puzzle(level) => {
                let picture = picture?;
                let likeness = pictures.square(&picture)?.likeness(level.grid(), Turns::Any);
                Puzzle::new(picture, level, Default::default(), likeness, rng).into()
            }
            Race::Fragments(grid) => {
                let picture = picture?;
                let likeness = pictures.square(&picture)?.likeness(grid, Turns::UprightOnly);
                let title = gallery::find(&picture)
                    .map_or(english!(released_hosts_photo), |built_in| built_in.title);
                let design = super::fragments::own_design(self.device(), picture, grid)?;
                let design = Design { title: title.to_owned(), ..design };
                Fragments::new(design, likeness).ok_or(Error::TooPlain)?.into()
            }
            Race::Jigsaw { pieces } if pieces > MOST_PIECES => Err(RoomError::TooManyPieces)?,
            Race::Jigsaw { pieces } if !PIECES.contains(&pieces) => Err(Error::PieceCount)?,
            Race::Jigsaw { pieces } => {
                self.deal_square(picture?, Options { pieces, turning: false }, rng)?.into()
            }
            Race::Sudoku(level) => Sudoku::new(sudoku::generate(level, rng))?.into(),
            Race::Rabbit(Level::Endless) => Err(Refusal::NotNow)?,
            Race::Rabbit(level) => Rabbit::new(level, Pace::Normal, rng).into(),
        })
    }

    /// A jigsaw of the framed square, and not of the whole photo.
    pub(in crate::seat) fn deal_square(
        &self,
        picture: PictureId,
        options: Options,
        rng: &mut Rng,
    ) -> Result<Jigsaw, Error> {
        let jpeg = self.device().pictures.bytes(&picture)?;
        super::jigsaw::deal(&Photo::square(picture, false, Vec::new()), &jpeg, options, rng)
    }

    pub(in crate::seat) fn picture_for_guests(
        &self,
        picture: Option<PictureId>,
        shows_photo: bool,
    ) -> Result<PictureId, Error> {
        let picture = picture.ok_or(Error::NoPicture)?;
        let is_chosen = self.state().photo().is_some_and(|photo| photo.picture == picture);
        match gallery::find(&picture) {
            None if !is_chosen => Err(Error::Gone),
            None if !shows_photo => Err(RoomError::PhotoNotAgreed.into()),
            _ => Ok(picture),
        }
    }
}
