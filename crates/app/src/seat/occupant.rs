//! The player who sits at a seat, with their runs and what they keep between games.

use std::path::PathBuf;

use api::{DiskFault, Message, PictureId, message};
use games::Event;
use store::Kept;
use uuid::Uuid;

use super::today;
use crate::{
    device::Device,
    players::Memory,
    run::{KeptRun, Player, Shelf},
};

pub(crate) struct Occupant {
    pub shelf: Shelf,
    pub memory: Kept<Memory>,
}

impl Occupant {
    /// With what they should know about their files.
    pub fn load(
        device: &Device,
        player: Player,
        runs: PathBuf,
        memory: PathBuf,
    ) -> (Self, Vec<Message>) {
        let (memory, warning) =
            Kept::load(memory, message!(file_choices, name = &player.name), Memory::default());
        let (shelf, mut warnings) = Shelf::load(player, runs, device.staging.clone());
        warnings.extend(warning);
        (Self { shelf, memory }, warnings)
    }

    pub fn id(&self) -> Uuid {
        self.shelf.player().id
    }

    /// They have been away for a time that nobody measured.
    pub fn reopen(&mut self) {
        self.expire_dailies();
        self.apply_to_open_runs(&Event::Reopen);
    }

    pub fn close(&mut self) {
        self.apply_to_open_runs(&Event::Wait);
        self.shelf.write_whole();
        self.memory.retry();
    }

    fn apply_to_open_runs(&mut self, event: &Event) {
        for id in self.shelf.open_runs().map(KeptRun::id).collect::<Vec<_>>() {
            self.shelf.apply(id, event.clone());
        }
    }

    pub fn expire_dailies(&mut self) {
        self.shelf.expire_dailies(&today().to_string());
    }

    /// Moves what the runs know of their player into the player's memory, so that no move has to
    /// write that file.
    pub fn learn(&mut self) {
        // A shelved run told what it knew when it was put away.
        let runs = self.shelf.open_runs();
        self.memory
            .edit(|memory| runs.for_each(|kept| kept.session().rules().note(&mut memory.habits)));
    }

    /// Deletes the runs that nothing needs any more.
    pub fn sweep(&mut self, device: &Device) {
        self.shelf.sweep(|result| device.ledger.is_recorded(result));
    }

    pub fn pictures(&self) -> impl Iterator<Item = &PictureId> {
        let offered = self.shelf.runs().iter().filter(|kept| kept.run().can_be_opened());
        offered.chain(self.shelf.open_runs()).flat_map(|kept| kept.session().rules().pictures())
    }

    /// Why the disk lacks some of what they did.
    pub fn fault(&self) -> Option<DiskFault> {
        self.shelf.fault().or(self.memory.fault())
    }

    pub fn retry(&mut self) {
        self.shelf.retry();
        self.memory.retry();
    }
}
