//! The library's files: reading them, saving them again, and deleting what nobody needs.

use std::{
    collections::BTreeSet,
    path::PathBuf,
    sync::{Arc, Mutex, atomic::Ordering},
};

use api::{DiskFault, Message, PhotoId, PictureId, message};
use store::{Kept, files_in, try_files_in};

use super::{Entry, Photos, record::Record};
use crate::{library::Pictures, lock, news::News};

impl Photos {
    pub fn load(folder: PathBuf, pictures: Arc<Pictures>, news: &News) -> Self {
        let files = try_files_in(&folder, &["json", "bak", "original"]);
        let photos = Self {
            is_listed: files.is_ok(),
            folder,
            pictures,
            entries: Mutex::default(),
            latest: 0.into(),
            clearing: Mutex::default(),
        };
        let ids: BTreeSet<_> = files
            .unwrap_or_default()
            .iter()
            .filter_map(|file| PhotoId::new(file.file_name()?.to_str()?.split('.').next()?))
            .collect();
        for id in ids {
            let (entry, warning) = photos.read_entry(id);
            lock(&photos.entries).push(entry);
            warning.into_iter().for_each(|warning| news.warn(warning));
        }
        photos
    }

    fn read_entry(&self, id: PhotoId) -> (Arc<Entry>, Option<Message>) {
        let (record, warning) = Kept::load(
            self.folder.join(format!("{id}.json")),
            message!(file_picture),
            Record::default(),
        );
        self.latest.fetch_max(
            record.get().uses.iter().map(|one| one.at).max().unwrap_or(0),
            Ordering::Relaxed,
        );
        let entry = Entry { id, record: Arc::new(record.into()), is_preparing: false.into() };
        (Arc::new(entry), warning)
    }

    /// Lists a photo that arrives after the launch.
    pub(super) fn open(&self, id: PhotoId) -> Arc<Entry> {
        let (entry, _) = self.read_entry(id);
        let mut entries = lock(&self.entries);
        // Another thread may have brought the same file meanwhile.
        if let Some(known) = entries.iter().find(|known| known.id == entry.id) {
            return known.clone();
        }
        entries.push(entry.clone());
        entry
    }

    pub fn fault(&self) -> Option<DiskFault> {
        lock(&self.entries).iter().find_map(|entry| lock(&entry.record).fault())
    }

    pub fn retry(&self) {
        self.all().iter().for_each(|entry| lock(&entry.record).retry());
    }

    /// Of the photos, and of all other pictures.
    pub fn bytes_on_disk(&self) -> u64 {
        let files = [files_in(&self.folder, "original"), self.pictures.files()].concat();
        files.iter().filter_map(|file| Some(file.metadata().ok()?.len())).sum()
    }

    /// Those that nobody has or holds, and the originals of those that are ready for play.
    pub fn delete_unused(&self) {
        let is_unused = |entry: &mut Arc<Entry>| {
            Arc::strong_count(entry) == 1 && {
                let record = lock(&entry.record);
                record.is_saved() && record.get().uses.is_empty()
            }
        };
        for entry in lock(&self.entries).extract_if(.., is_unused) {
            store::remove(&self.original_of(&entry));
            lock(&entry.record).delete();
        }
        for entry in self.all().iter().filter(|_| self.pictures.fault().is_none()) {
            let record = lock(&entry.record);
            let Record { whole, glimpse, uses, .. } = record.get();
            let is_ready = whole.as_ref().is_some_and(|whole| whole.picture != whole.centred)
                && uses.iter().all(|one| Some(&one.square.picture) != glimpse.as_ref());
            // One that is held may be on its way to another player.
            if is_ready && record.is_saved() && Arc::strong_count(entry) == 2 {
                store::remove(&self.original_of(entry));
            }
        }
    }

    /// `None` if some photo's file cannot be asked, or does not yet say what it should.
    pub fn pictures_needed(&self) -> Option<BTreeSet<PictureId>> {
        let mut needed = self.is_listed.then(BTreeSet::new)?;
        for entry in self.all() {
            let kept = lock(&entry.record);
            let Record { centred, whole, glimpse, uses } =
                kept.is_saved().then(|| kept.get().clone())?;
            needed.extend(
                uses.iter()
                    .flat_map(|one| one.square.pictures())
                    .chain(centred)
                    .chain(glimpse)
                    .chain(whole.map(|whole| whole.picture)),
            );
        }
        Some(needed)
    }
}
