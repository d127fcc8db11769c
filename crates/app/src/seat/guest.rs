//! What a room does to a guest's seat.

use std::sync::{Arc, atomic::Ordering};

use api::Name;
use games::{Game, Run};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Role, Seat, attention::Attention};
use crate::{
    Screen,
    device::Device,
    run::{KeptRun, Player},
};

/// How far a guest has got with what their room dealt.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub percent: u8,
    pub aided: bool,
    pub has_finished: bool,
    /// Of a lesson's questions.
    pub answered: usize,
    pub missed: Vec<usize>,
}

impl Seat {
    /// With the runs that they left here.
    pub(crate) fn for_guest(
        device: Arc<Device>,
        id: Uuid,
        name: Name,
        screen: Arc<dyn Screen>,
    ) -> Self {
        let seat = Self::new(Role::Guest, device, screen);
        seat.sit(Some(Player { id, name, account: None }));
        seat
    }

    pub(super) fn is_guest(&self) -> bool {
        self.0.role == Role::Guest
    }

    /// Unlike sitting down, this does nothing to a seat whose guest was dismissed.
    pub(crate) fn rename(&self, player: Player) {
        if let Some(occupant) = &mut self.state().occupant {
            occupant.shelf.set_player(player);
        }
    }

    pub(crate) fn share_results(&self, shares: bool) {
        self.0.shares_results.store(shares, Ordering::Relaxed);
    }

    /// Clears the screen. Puts `dealt` on the table unless it is there, and on screen if `shown`.
    /// What the room dealt before is deleted.
    pub(crate) fn follow_room(&self, dealt: Option<Run>, shown: bool) {
        self.change(|state| {
            state.leave();
            let Ok(occupant) = state.occupant() else { return };
            let (shelf, wanted) =
                (&mut occupant.shelf, dealt.as_ref().map(|run| run.session().id()));
            let held = shelf.runs().iter().filter(|kept| kept.run().session().is_dealt_by_room());
            let held: Vec<_> = held.map(KeptRun::id).collect();
            held.iter().filter(|&&id| Some(id) != wanted).for_each(|&id| shelf.retire(id));
            let mut screen = None;
            if let Some(run) = dealt {
                let (id, game) = (run.session().id(), run.session().game().kind());
                if !held.contains(&id) {
                    shelf.begin(run);
                }
                if shown {
                    shelf.take_up(id, game);
                    screen = Some(game);
                }
            } else {
                self.put_sheets_away();
            }
            occupant.sweep(self.device());
            state.attention = Attention::only_on(screen);
            state.clock.restart();
        });
    }

    pub(crate) fn progress(&self, run: Uuid) -> Option<Progress> {
        let state = self.state();
        let kept = state.occupant.as_ref()?.shelf.runs().iter().find(|kept| kept.id() == run)?;
        let session = kept.run().session();
        let has_finished = session.has_finished();
        let percent = if has_finished { 100 } else { session.game().summary().percent? };
        let (answered, missed) = match session.game() {
            Game::Lesson(lesson) => (lesson.answered(), lesson.missed().to_vec()),
            _ => Default::default(),
        };
        Some(Progress { percent, aided: session.is_aided(), has_finished, answered, missed })
    }

    /// Ends all the guest's runs, and leaves the seat empty.
    pub(crate) fn dismiss(&self) {
        self.change(|state| {
            if let Some(occupant) = &mut state.occupant {
                for id in occupant.shelf.runs().iter().map(KeptRun::id).collect::<Vec<_>>() {
                    occupant.shelf.retire(id);
                }
            }
        });
        self.change(|state| (state.occupant, state.drafts) = Default::default());
        self.put_sheets_away();
        self.device().ledger.unwatch(self.0.id);
    }
}
