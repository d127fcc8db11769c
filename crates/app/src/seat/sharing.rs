//! The host's side of a shared jigsaw: from the shelf to a room's table, and back.

use api::{
    Error, GameKind, Name, ShelfEntry,
    jigsaw::{Options, PIECES},
    message,
    room::{MOST_SHARED_PIECES, RoomError, SharedJigsaw},
};
use games::{Game, Rng, Rules, Run, Session, jigsaw::Jigsaw};
use rand::SeedableRng;

use super::{Seat, State};
use crate::run::KeptRun;

impl State {
    /// Only these can be shared again: any other may show more of a photo than its frame.
    fn shared_jigsaws(&self) -> impl Iterator<Item = (&KeptRun, &Jigsaw)> {
        let runs = self.occupant.iter().flat_map(|host| host.shelf.unfinished(GameKind::Jigsaw));
        runs.filter_map(|kept| match kept.run().session().game() {
            Game::Jigsaw(jigsaw) if jigsaw.was_shared() => Some((kept, &**jigsaw)),
            _ => None,
        })
    }
}

impl Seat {
    pub(crate) fn shelved_for_rooms(&self) -> Vec<ShelfEntry> {
        self.state().shared_jigsaws().map(|(kept, _)| self.shelf_entry(kept)).collect()
    }

    /// With the seconds that it has been played.
    pub(crate) fn jigsaw_to_share(
        &self,
        wanted: SharedJigsaw,
        shows_photo: bool,
        rng: &mut Rng,
    ) -> Result<(Jigsaw, u32), Error> {
        match wanted {
            SharedJigsaw::New { pieces, .. } if pieces > MOST_SHARED_PIECES => {
                Err(RoomError::TooManySharedPieces.into())
            }
            SharedJigsaw::New { pieces, .. } if !PIECES.contains(&pieces) => Err(Error::PieceCount),
            SharedJigsaw::New { pieces, picture } => {
                let picture = self.picture_for_guests(picture, shows_photo)?;
                Ok((self.deal_square(picture, Options { pieces, turning: false }, rng)?, 0))
            }
            SharedJigsaw::Shelved(run) => {
                let state = self.state();
                let found = state.shared_jigsaws().find(|(kept, _)| kept.id().to_string() == run);
                let (kept, jigsaw) = found.ok_or(Error::Gone)?;
                match jigsaw.picture() {
                    Some(own) if !own.is_built_in() && !shows_photo => {
                        Err(RoomError::PhotoNotAgreed.into())
                    }
                    Some(lost) if !self.device().pictures.has(lost) => Err(Error::PictureMissing),
                    _ => Ok((jigsaw.clone(), kept.run().session().seconds())),
                }
            }
        }
    }

    /// A shelf needs a player, so a computer that has none gains one.
    pub(crate) fn shelve(&self, session: Session) -> Result<(), Error> {
        let players = &self.device().players;
        if players.current().is_none() {
            players
                .switch_to(&Name::new(&message!(room_everybody).in_language(self.language()))?)?;
            self.sit(players.current());
        }
        let run = Run::under_way(session, Rng::from_os_rng());
        self.change(|state| state.occupant().map(|host| host.shelf.add_shelved(run)))
    }
}
