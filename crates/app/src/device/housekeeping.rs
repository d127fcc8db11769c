//! Clears away what nobody needs: past players' and guests' files, and unused pictures.

use std::{fs, sync::Arc};

use api::Error;

use super::Device;
use crate::{
    blocking,
    classes::finish_deletions,
    library::Holder,
    run::{self, Shelf},
};

impl Device {
    /// What fails is left for the next time.
    pub async fn clear_away(self: &Arc<Self>) {
        if let Err(error) = self.finish_removals().await {
            log::warn!("removing a player's files: {error}");
        }
        let device = self.clone();
        let tidy = move || {
            device.delete_unused_pictures();
            finish_deletions(&device.classes, &device.reports, &device.config.folder)
        };
        if let Err(error) = blocking(tidy).await {
            log::warn!("deleting a pupil's marks: {error}");
        }
    }

    /// Deletes the files of removed players. A kill at any point leaves the rest for the next
    /// launch.
    async fn finish_removals(&self) -> Result<(), Error> {
        let folder = &self.config.folder;
        for player in self.players.leaving() {
            let (mut shelf, _) = Shelf::load(player.clone(), folder.saves(), self.staging.clone());
            shelf.retire_all();
            self.ledger.offer(shelf.take_earned(), true);
            self.ledger.record(self.link.is_set(), || vec![player.clone()]).await?;
            folder.files_of(player.id).iter().for_each(|file| store::remove(file));
            self.photos.forget_all(Holder::Player(player.id));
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

    /// Deletes nothing while a file or a folder that might need a picture is unreadable, or a file
    /// is from another release.
    pub fn delete_unused_pictures(&self) {
        let _turn = crate::lock(&self.photos.clearing);
        self.photos.delete_unused();
        self.pictures.delete_unless(|unused| {
            let folder = &self.config.folder;
            // Until the upgrade is done, its files name photos that the library lacks.
            let mut needed = folder.stamp().exists().then(|| self.photos.pictures_needed())??;
            needed.extend(self.packs.pictures_needed()?);
            needed.extend(self.sets.pictures_needed()?);
            // Reading every run is the slow part, and is seldom needed.
            if !unused.is_subset(&needed) {
                needed.extend(run::pictures_needed(&folder.saves())?);
                needed.extend(run::pictures_needed(&folder.guests())?);
            }
            Some(needed)
        });
    }
}
