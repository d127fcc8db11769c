//! Clears away what nobody needs: past players' and guests' files, unused pictures and abandoned writes.

use std::{collections::BTreeSet, fs, sync::Arc};

use api::{Error, Photo, PictureId};

use super::{Device, Memory};
use crate::{
    blocking,
    run::{self, KeptRun, Shelf},
    store::{
        documents::{self, Unusable, backup_of},
        files_in, remove,
    },
};

impl Device {
    /// Deletes the files of removed players. A kill at any point leaves the rest for the next
    /// launch.
    pub async fn finish_removals(&self) -> Result<(), Error> {
        let folder = &self.config.folder;
        for player in self.players.leaving() {
            let (mut shelf, _) = Shelf::load(player.clone(), folder.saves(), self.store.clone());
            for id in shelf.runs().iter().map(KeptRun::id).collect::<Vec<_>>() {
                shelf.retire(id);
            }
            self.ledger.offer(shelf.take_earned(), true);
            self.ledger.record(self.link.is_set(), || vec![player.clone()]).await?;
            for file in folder.files_of(player.id) {
                remove(&file);
            }
            self.players.has_left(player.id);
        }
        Ok(())
    }

    /// Deletes all that a room's guests left, once the database has their results.
    pub async fn forget_guests(self: &Arc<Self>) -> Result<(), Error> {
        let (device, folder) = (self.clone(), self.config.folder.guests());
        if folder.exists() {
            let results = blocking(move || Ok(run::results_in(&device.config.folder.guests())));
            self.ledger.offer(results.await?, false);
            self.record_results().await?;
            blocking(|| Ok(fs::remove_dir_all(folder)?)).await?;
        }
        Ok(())
    }

    /// Deletes nothing while a file that might need a picture is unreadable or from a newer
    /// release.
    pub fn delete_unused_pictures(&self) {
        self.pictures.delete_unless(|unused| {
            let folder = &self.config.folder;
            let mut needed = self.remembered_pictures()?;
            needed.extend(self.players.album().iter().flat_map(Photo::pictures).cloned());
            needed.extend(self.packs.pictures_needed()?);
            needed.extend(self.question_sets.pictures_needed()?);
            // Reading every run is the slow part, and is seldom needed.
            if !unused.is_subset(&needed) {
                needed.extend(run::pictures_needed(&folder.saves())?);
                needed.extend(run::pictures_needed(&folder.guests())?);
            }
            Some(needed)
        });
    }

    fn remembered_pictures(&self) -> Option<BTreeSet<PictureId>> {
        let players = self.players.is_saved().then(|| self.players.all())?;
        let mut memories: Vec<_> =
            players.iter().map(|player| self.players.inherited_memory(player.id)).collect();
        for file in files_in(&self.config.folder.memories(), "json") {
            let memory = documents::read::<Memory>(&file).or_else(|unusable| match unusable {
                Unusable::Damaged => documents::read(&backup_of(&file)),
                unusable => Err(unusable),
            });
            match memory {
                Ok(memory) => memories.push(memory),
                Err(Unusable::Missing | Unusable::Damaged) => {}
                Err(Unusable::Newer | Unusable::Unreadable) => return None,
            }
        }
        Some(memories.iter().flat_map(Memory::pictures).cloned().collect())
    }
}
