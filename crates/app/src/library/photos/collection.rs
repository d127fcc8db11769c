//! The photos as a whole: adding many, listing, sharing and removing them.

use std::{cmp::Reverse, collections::HashSet, path::PathBuf, sync::Arc};

use api::{
    DiskFault, Frame, LibraryPhoto, MOST_PHOTOS, PhotoError, PhotoId, PictureId, Sharing, Worded,
    message,
};
use rand::seq::IndexedRandom;

use super::{Entry, Framed, HeldPhoto, Holder, Photos, Use, record::Record};
use crate::{library::PictureGuard, lock};

/// Photos that were removed, while they can still come back.
pub(crate) struct Removed {
    pub holder: Holder,
    photos: Vec<(Arc<Entry>, Vec<Use>)>,
    _pictures: PictureGuard,
}

impl Removed {
    pub fn count(&self) -> usize {
        self.photos.len()
    }

    pub fn restore(self) {
        for (entry, uses) in self.photos {
            entry.edit(|record| uses.into_iter().for_each(|one| record.set_use(one)));
        }
    }
}

/// The holder's own use of it, or else the family's.
fn listed(record: &Record, holder: Holder) -> Option<&Use> {
    record.use_of(holder).filter(|one| one.is_own).or_else(|| record.use_of(Holder::Family))
}

impl Photos {
    pub fn is_owned(&self, id: &PhotoId, holder: Holder) -> bool {
        self.by_id(id)
            .and_then(|entry| entry.use_of(holder))
            .is_some_and(|one| one.is_own && self.pictures.is_there(&one.square.picture))
    }

    /// A file whose tags were edited has another id, and the same picture.
    pub fn has_look_alike(&self, glimpse: &[u8], holder: Holder) -> bool {
        let glimpse = PictureId::of(glimpse);
        let is_it = |record: &Record| {
            record.glimpse.as_ref() == Some(&glimpse)
                && record
                    .use_of(holder)
                    .is_some_and(|one| one.is_own && self.pictures.is_there(&one.square.picture))
        };
        self.read_all(|record| is_it(record).then_some(())).next().is_some()
    }

    /// Keeps one of many as it is, since making its square and its whole takes ten times as long.
    /// Callers take turns.
    pub fn add(
        &self,
        id: PhotoId,
        original: &[u8],
        glimpse: Vec<u8>,
        holder: Holder,
    ) -> Result<(), PhotoError> {
        let no_room = |fault: DiskFault| PhotoError::NoRoom(fault.message());
        let known = self.by_id(&id);
        if known.is_none() && lock(&self.entries).len() >= MOST_PHOTOS {
            return Err(PhotoError::NoRoom(message!(photos_full, count = MOST_PHOTOS)));
        }
        let (entry, guard) = (known.unwrap_or_else(|| self.open(id)), self.pictures.guard([]));
        store::write_whole(&self.original_of(&entry), original)
            .map_err(|error| no_room((&error).into()))?;
        let glimpse = guard.put(glimpse);
        self.pictures.flush().map_or(Ok(()), |fault| Err(no_room(fault)))?;
        let square = Framed::plain(glimpse.clone());
        entry.edit(|record| {
            record.glimpse = Some(glimpse);
            record.set_use(Use {
                holder,
                square,
                is_own: true,
                is_part: false,
                is_unplayed: true,
                at: self.next_time(),
            });
        });
        lock(&entry.record).fault().map_or(Ok(()), |fault| Err(no_room(fault)))
    }

    pub(super) fn original_of(&self, entry: &Entry) -> PathBuf {
        self.folder.join(format!("{}.original", entry.id))
    }

    /// The file of one that has yet to be made ready for play.
    pub fn original(&self, photo: &HeldPhoto) -> Option<PathBuf> {
        let entry = photo.entry.as_ref().filter(|_| !photo.is_preparing())?;
        let is_waiting = entry.read(|record| {
            record.whole.is_none() || record.glimpse.as_ref() == Some(photo.picture())
        });
        Some(self.original_of(entry)).filter(|file| is_waiting && file.exists())
    }

    /// Those who had only a glimpse of `waiting` get its square. `entry` is another where an earlier
    /// release knew the same photo by that square.
    pub(super) fn give_square(&self, waiting: &Entry, entry: &Entry, centred: &Framed) {
        let (glimpse, mut uses) =
            waiting.read(|record| (record.glimpse.clone(), record.uses.clone()));
        uses.retain(|one| Some(&one.square.picture) == glimpse.as_ref());
        entry.edit(|record| {
            for one in &uses {
                if record.use_of(one.holder).is_none_or(|known| known == one || !known.is_own) {
                    record.set_use(Use { square: centred.clone(), ..one.clone() });
                }
            }
        });
        waiting.edit(|record| record.uses.retain(|one| !uses.contains(one)));
    }

    /// The latest first.
    fn sorted<T>(&self, read: impl Fn(&Record) -> Option<(i64, T)>) -> impl Iterator<Item = T> {
        let mut found: Vec<_> = self.read_all(read).collect();
        found.sort_by_key(|(at, _)| Reverse(*at));
        found.into_iter().map(|(_, one)| one)
    }

    pub fn latest(&self, holder: Holder, most: usize) -> Vec<PictureId> {
        let own = |record: &Record| {
            record
                .use_of(holder)
                .filter(|one| one.is_own)
                .map(|one| (one.at, one.square.picture.clone()))
        };
        self.sorted(own).filter(|picture| self.pictures.is_there(picture)).take(most).collect()
    }

    pub fn list(&self, holder: Holder) -> Vec<LibraryPhoto> {
        let describe = |record: &Record| {
            let (one, shared) = (listed(record, holder)?, record.use_of(Holder::Family));
            let (picture, is_own) = (one.square.picture.clone(), one.holder == holder);
            let whole =
                record.glimpse.clone().or_else(|| Some(record.whole.as_ref()?.picture.clone()));
            let is_part =
                shared.map_or(one.square.frame != Frame::CENTRED, |shared| shared.is_part);
            let shown = whole
                .clone()
                .filter(|_| !is_part)
                .unwrap_or_else(|| shared.unwrap_or(one).square.picture.clone());
            Some((
                one.at,
                LibraryPhoto {
                    picture,
                    shown,
                    whole: whole.filter(|_| is_own && is_part),
                    is_own,
                    is_shared: shared.is_some(),
                },
            ))
        };
        self.sorted(describe).filter(|photo| self.pictures.is_there(&photo.picture)).collect()
    }

    /// One that `holder` has not played, or else any.
    pub fn surprise(&self, holder: Holder, besides: Option<&PictureId>) -> Option<PictureId> {
        let judge = |record: &Record| {
            Some((
                0,
                (
                    listed(record, holder)?.square.picture.clone(),
                    record.use_of(holder).is_none_or(|one| one.is_unplayed),
                ),
            ))
        };
        let all: Vec<_> = self
            .sorted(judge)
            .map(|(picture, is_unplayed)| ((is_unplayed, Some(&picture) != besides), picture))
            .collect();
        let best = all.iter().map(|(merit, _)| *merit).max()?;
        let fitting: Vec<_> = all.into_iter().filter(|(merit, _)| *merit == best).collect();
        fitting.choose(&mut rand::rng()).map(|(_, picture)| picture.clone())
    }

    fn named(&self, pictures: &[PictureId], holder: Holder) -> Vec<Arc<Entry>> {
        let pictures: HashSet<_> = pictures.iter().collect();
        self.matching(|record| {
            listed(record, holder).is_some_and(|one| pictures.contains(&one.square.picture))
        })
    }

    pub fn share(&self, pictures: &[PictureId], holder: Holder, sharing: Sharing) {
        for entry in self.named(pictures, holder) {
            entry.edit(|record| match record.use_of(holder).filter(|one| one.is_own).cloned() {
                None => {}
                Some(_) if sharing == Sharing::Nothing => record.end_use(Holder::Family),
                Some(_)
                    if sharing == Sharing::AsShown && record.use_of(Holder::Family).is_some() => {}
                Some(own) => {
                    let is_part = sharing == Sharing::AsShown && own.square.frame != Frame::CENTRED;
                    record.set_use(Use {
                        holder: Holder::Family,
                        is_part,
                        at: self.next_time(),
                        ..own
                    });
                }
            });
        }
    }

    /// From `holder`, and from the family.
    pub fn remove(&self, pictures: &[PictureId], holder: Holder) -> Removed {
        let photos: Vec<_> = self
            .named(pictures, holder)
            .into_iter()
            .map(|entry| (entry.read(|record| record.uses.clone()), entry))
            .map(|(uses, entry)| (entry, uses))
            .collect();
        let guard = self
            .pictures
            .guard(photos.iter().flat_map(|(_, uses)| uses).flat_map(|one| one.square.pictures()));
        for (entry, _) in &photos {
            entry.edit(|record| {
                [holder, Holder::Family].into_iter().for_each(|holder| record.end_use(holder))
            });
        }
        Removed { holder, photos, _pictures: guard }
    }

    pub fn forget_all(&self, holder: Holder) {
        self.all().iter().for_each(|entry| entry.edit(|record| record.end_use(holder)));
    }

    /// Gives `player` those that arrived while nobody sat here.
    pub fn claim(&self, player: Holder) {
        for entry in self.all() {
            if let Some(one) = entry.use_of(Holder::Nobody) {
                entry.edit(|record| {
                    record.end_use(Holder::Nobody);
                    record.set_use(Use { holder: player, ..one });
                });
            }
        }
    }
}
