//! The way of every move: rules, then journal, then view. And the shelf's commands.

use api::{
    Error, GameKind, Move, Refusal,
    commands::{ContinueGame, ContinueRun, DeleteRun, Play},
    jigsaw, rabbit,
};
use uuid::Uuid;

use super::{Seat, State};

impl Seat {
    pub async fn play(&self, Play { run, number, action }: Play) -> Result<(), Error> {
        self.change_slowly(move |_, state| {
            let on_screen =
                state.table().filter(|_| !state.attention.choosing).map(|kept| kept.id());
            let id = on_screen.filter(|id| id.to_string() == run).ok_or(Refusal::NotNow)?;
            let occupant = state.occupant()?;
            occupant.expire_dailies();
            occupant.shelf.play(id, number, action.clone())?;
            match action {
                Move::Rabbit(rabbit::Move::SetPace(pace)) => {
                    occupant.memory.edit(|memory| memory.pace = Some(pace));
                }
                Move::Jigsaw(jigsaw::Move::Look(outlook)) => {
                    occupant.memory.edit(|memory| memory.jigsaw_cloth = outlook.cloth);
                }
                _ => {}
            }
            Ok(())
        })
        .await
    }

    pub async fn continue_run(&self, ContinueRun { run }: ContinueRun) -> Result<(), Error> {
        self.change_slowly(move |seat, state| {
            seat.take_up(state, run.parse().map_err(|_| Error::Gone)?)
        })
        .await
    }

    pub async fn continue_game(&self, ContinueGame { game }: ContinueGame) -> Result<(), Error> {
        self.change_slowly(move |seat, state| {
            let id = state.latest_run(game).ok_or(Error::Gone)?;
            seat.take_up(state, id)
        })
        .await
    }

    pub async fn delete_run(&self, DeleteRun { run }: DeleteRun) -> Result<(), Error> {
        self.change_slowly(move |seat, state| {
            let occupant = state.occupant()?;
            let mut ids = occupant.shelf.runs().iter().map(|kept| kept.id());
            let id = ids.find(|id| id.to_string() == run).ok_or(Error::Gone)?;
            occupant.shelf.retire(id);
            occupant.sweep(seat.device());
            Ok(())
        })
        .await?;
        self.delete_unused_pictures();
        Ok(())
    }

    pub(super) fn take_up(&self, state: &mut State, id: Uuid) -> Result<(), Error> {
        let occupant = state.occupant()?;
        let kept =
            occupant.shelf.runs().iter().find(|kept| kept.id() == id && !kept.run().is_ended());
        let kept = kept.ok_or(Error::Gone)?;
        if kept.picture().is_some_and(|picture| !self.device().pictures.has(picture)) {
            return Err(Error::PictureMissing);
        }
        let game = kept.game();
        occupant.expire_dailies();
        occupant.learn();
        occupant.shelf.take_up(id, game);
        occupant.sweep(self.device());
        state.clock.restart();
        state.attention.choosing = false;
        state.attention.summon(game);
        Ok(())
    }

    /// In the background, as it may read every run.
    pub(super) fn delete_unused_pictures(&self) {
        let device = self.0.device.clone();
        tokio::task::spawn_blocking(move || device.delete_unused_pictures());
    }
}

impl State {
    /// The unfinished run on the table, or else the latest on the shelf.
    pub(super) fn latest_run(&self, game: GameKind) -> Option<Uuid> {
        let shelf = &self.occupant.as_ref()?.shelf;
        let on_table = shelf.table(game).filter(|kept| !kept.run().is_ended());
        Some(on_table.or_else(|| shelf.unfinished(game).into_iter().next())?.id())
    }
}
