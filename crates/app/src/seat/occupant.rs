//! The player who sits at a seat, with their runs and what they keep between games.

use std::path::PathBuf;

use api::{DiskFault, Message, PictureId};
use games::Event;
use uuid::Uuid;

use super::start::today;
use crate::{
    device::{Device, KeptMemory, Memory},
    run::{KeptRun, Player, Shelf},
};

pub(super) struct Occupant {
    pub shelf: Shelf,
    pub memory: KeptMemory,
}

impl Occupant {
    /// With what they should know about their files.
    pub fn load(
        device: &Device,
        player: Player,
        runs: PathBuf,
        memory: PathBuf,
        inherited: Memory,
    ) -> (Self, Vec<Message>) {
        let (mut memory, warning) = KeptMemory::load(memory, &player, inherited);
        memory.edit(|memory| {
            memory.follow_album(&device.players.album());
            let squares = memory.photos_mut().map(|photo| photo.picture.clone());
            let lost: Vec<_> = squares.filter(|picture| !device.pictures.has(picture)).collect();
            lost.iter().for_each(|picture| memory.forget(picture));
            for photo in memory.photos_mut() {
                if !photo.pictures().all(|picture| device.pictures.is_there(picture)) {
                    photo.whole = None;
                    photo.frame = Default::default();
                }
            }
        });
        let (shelf, mut warnings) = Shelf::load(player, runs, device.store.clone());
        warnings.extend(warning);
        (Self { shelf, memory }, warnings)
    }

    pub fn id(&self) -> Uuid {
        self.shelf.player().id
    }

    /// They have been away for a time that nobody measured.
    pub fn reopen(&mut self) {
        self.expire_dailies();
        self.apply_to_tables(&Event::Reopen);
    }

    pub fn close(&mut self) {
        self.apply_to_tables(&Event::Wait);
        self.shelf.write_whole();
        self.memory.retry();
    }

    fn apply_to_tables(&mut self, event: &Event) {
        for id in self.shelf.tables().map(KeptRun::id).collect::<Vec<_>>() {
            self.shelf.apply(id, event.clone());
        }
    }

    pub fn expire_dailies(&mut self) {
        self.shelf.expire_dailies(&today().to_string());
    }

    /// Moves what the runs know of their player into the player's memory.
    pub fn learn(&mut self) {
        // A shelved run told what it knew when it left the table.
        let runs = self.shelf.runs().iter().filter(|kept| !kept.run().is_shelved());
        self.memory
            .edit(|memory| runs.for_each(|kept| memory.learn_from(kept.run().session().game())));
    }

    /// Deletes the runs that nothing needs any more.
    pub fn sweep(&mut self, device: &Device) {
        self.learn();
        self.shelf.sweep(|result| device.ledger.is_recorded(result));
    }

    pub fn pictures(&self) -> impl Iterator<Item = &PictureId> {
        let unfinished = self.shelf.runs().iter().filter(|kept| !kept.run().is_ended());
        let runs = unfinished.chain(self.shelf.tables());
        runs.flat_map(|kept| kept.run().session().game().rules().pictures())
            .chain(self.memory.get().pictures())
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
