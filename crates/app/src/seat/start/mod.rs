//! How each game begins: the commands that gather what its rules need.

mod daily;
mod fragments;
mod jigsaw;
mod millionaire;
mod puzzle;
mod rabbit;
mod race;
mod sudoku;

use api::{Error, GameKind, MOST_RUNS};
pub(crate) use daily::daily_boards;
pub(crate) use daily::today;
pub(crate) use fragments::fragments_boards;
use games::{Game, Rng, Run, Session};
pub(super) use puzzle::turns_of;
use rand::SeedableRng;
use uuid::Uuid;

use super::{Role, Seat, State, occupant::Occupant};

impl Seat {
    /// Deals a run with a generator of its own. The run before it goes to the shelf.
    fn begin<G: Into<Game>>(
        &self,
        state: &mut State,
        aided: bool,
        deal: impl FnOnce(&mut Rng) -> Result<G, Error>,
    ) -> Result<(), Error> {
        state.occupant()?;
        let mut rng = Rng::from_os_rng();
        let session = Session::new(Uuid::new_v4(), deal(&mut rng)?, aided);
        self.begin_run(state, Run::new(session, rng))
    }

    pub(super) fn begin_run(&self, state: &mut State, run: Run) -> Result<(), Error> {
        let occupant = state.occupant()?;
        self.check_room(occupant, run.session().game().kind())?;
        occupant.shelf.begin(run);
        occupant.sweep(self.device());
        state.clock.restart();
        state.attention.choosing = false;
        state.drafts.photo.problem = None;
        Ok(())
    }

    /// The window's page asks which run to drop first. A program written for 1.0 could not answer,
    /// so only a guest is refused.
    fn check_room(&self, occupant: &Occupant, game: GameKind) -> Result<(), Error> {
        let is_full = occupant.shelf.unfinished(game).len() >= MOST_RUNS;
        if is_full && self.0.role == Role::Guest { Err(Error::ShelfFull) } else { Ok(()) }
    }
}
