//! The one library of photos.

mod collection;
mod record;
mod upkeep;

use std::{
    collections::HashSet,
    path::PathBuf,
    sync::{
        Arc, Mutex,
        atomic::{AtomicI64, Ordering},
    },
};

use api::{Error, Frame, Missing, Photo, PhotoId, PictureId, WholePhoto, gallery};
pub(crate) use collection::Removed;
use record::{Entry, Record, Right, Use};
pub(crate) use record::{Framed, HeldPhoto, Holder};
use uuid::Uuid;

use super::Pictures;
use crate::lock;

pub(crate) struct Photos {
    folder: PathBuf,
    /// Whether the folder could be listed at the launch.
    is_listed: bool,
    pictures: Arc<Pictures>,
    entries: Mutex<Vec<Arc<Entry>>>,
    /// The highest time that any use has, whatever the clock says.
    latest: AtomicI64,
    /// Held for a whole clearing away. One that lists the photos would make another think them in use.
    pub clearing: Mutex<()>,
}

impl Photos {
    fn all(&self) -> Vec<Arc<Entry>> {
        lock(&self.entries).clone()
    }

    fn read_all<T>(&self, read: impl Fn(&Record) -> Option<T>) -> impl Iterator<Item = T> {
        let all: Vec<_> = lock(&self.entries).iter().map(|entry| entry.record.clone()).collect();
        all.into_iter().filter_map(move |record| read(lock(&record).get()))
    }

    /// Holds only those that match, so that a search keeps no other photo from being deleted.
    fn matching(&self, is_it: impl Fn(&Record) -> bool) -> Vec<Arc<Entry>> {
        let listed = |entry: &Arc<Entry>| (entry.id.clone(), entry.record.clone());
        let all: Vec<_> = lock(&self.entries).iter().map(listed).collect();
        let found: HashSet<_> = all
            .into_iter()
            .filter(|(_, record)| is_it(lock(record).get()))
            .map(|(id, _)| id)
            .collect();
        lock(&self.entries).iter().filter(|entry| found.contains(&entry.id)).cloned().collect()
    }

    fn by_id(&self, id: &PhotoId) -> Option<Arc<Entry>> {
        lock(&self.entries).iter().find(|entry| entry.id == *id).cloned()
    }

    fn next_time(&self) -> i64 {
        self.latest.fetch_add(1, Ordering::Relaxed) + 1
    }

    /// The one that arrived as this square or has this id, or else a new one.
    fn entry(&self, id: PhotoId, centred: &PictureId) -> Arc<Entry> {
        let by_square =
            self.matching(|record| record.centred.as_ref() == Some(centred)).into_iter().next();
        let entry = by_square.or_else(|| self.by_id(&id)).unwrap_or_else(|| self.open(id));
        entry.edit(|record| _ = record.centred.get_or_insert_with(|| centred.clone()));
        entry
    }

    fn hold(&self, entry: Option<Arc<Entry>>, square: Framed, right: Right) -> HeldPhoto {
        let part = if let Right::Part(part) = &right { Some(part.picture.clone()) } else { None };
        HeldPhoto {
            _pictures: Arc::new(self.pictures.guard(square.pictures().chain(part))),
            entry,
            square,
            right,
        }
    }

    fn whole_of(&self, entry: &Entry) -> Option<WholePhoto> {
        let is_there = |whole: &WholePhoto| {
            self.pictures.is_there(&whole.picture) && self.pictures.is_there(&whole.centred)
        };
        entry.read(|record| record.whole.clone()).filter(is_there)
    }

    pub fn has_whole(&self, id: &PhotoId) -> bool {
        self.by_id(id).is_some_and(|entry| self.whole_of(&entry).is_some())
    }

    /// The square of a photo that came without its file, and so is known only by its whole. `whole`
    /// is slow, and is asked only if there are such photos.
    pub fn square_by_whole(&self, whole: impl FnOnce() -> Option<PictureId>) -> Option<PictureId> {
        let without_file = |record: &Record| {
            let whole = record.whole.clone().filter(|_| record.glimpse.is_none())?;
            (whole.picture != whole.centred).then_some(whole)
        };
        let known: Vec<_> = self.read_all(without_file).collect();
        let whole = known.first().and_then(|_| whole())?;
        known.into_iter().find(|known| known.picture == whole).map(|known| known.centred)
    }

    /// A photo that is brought again has the frame that its player gave it before. Until
    /// [`Self::complete`], a new one [is preparing](HeldPhoto::is_preparing).
    pub fn bring(&self, id: PhotoId, centred: Framed, holder: Holder) -> HeldPhoto {
        let entry = self.entry(id.clone(), &centred.picture);
        if let Some(waiting) = self.by_id(&id) {
            self.give_square(&waiting, &entry, &centred);
        }
        let has_whole = self.whole_of(&entry).is_some_and(|whole| whole.picture != whole.centred);
        entry.is_preparing.store(!has_whole, Ordering::Relaxed);
        let known = entry.use_of(holder).filter(|known| {
            known.is_own && has_whole && self.pictures.is_there(&known.square.picture)
        });
        self.hold(Some(entry), known.map_or(centred, |known| known.square), Right::Fresh)
    }

    /// With no `whole`, the square is all there is to reframe.
    pub fn complete(&self, photo: &HeldPhoto, whole: Option<(WholePhoto, PictureId)>) {
        let Some(entry) = &photo.entry else { return };
        if let Some((whole, glimpse)) = whole {
            entry.edit(|record| (record.whole, record.glimpse) = (Some(whole), Some(glimpse)));
        }
        entry.is_preparing.store(false, Ordering::Relaxed);
    }

    /// As a screen and a game know it.
    pub fn describe(&self, photo: &HeldPhoto) -> Photo {
        let Framed { picture, frame, soft, flat_at, turned } = photo.square.clone();
        let whole = match &photo.right {
            Right::Part(part) => {
                Some(Photo::square(part.picture.clone(), part.soft, Vec::new()).source())
            }
            _ => photo.entry.as_ref().and_then(|entry| self.whole_of(entry)),
        };
        let turned = turned.filter(|turned| whole.is_some() && self.pictures.is_there(turned));
        Photo {
            frame: if whole.is_some() { frame } else { Frame::CENTRED },
            picture,
            soft,
            flat_at,
            whole,
            turned,
        }
    }

    /// The same photo as another square, which `holder` keeps at once. So does the family, where its
    /// owner has shared it.
    pub fn reframe(
        &self,
        photo: &HeldPhoto,
        square: Framed,
        holder: Option<Holder>,
    ) -> Result<HeldPhoto, Error> {
        let source = self.describe(photo).source();
        let entry = match &photo.entry {
            Some(entry) => entry.clone(),
            None => self.entry(photo.id().ok_or(Missing::Photo)?, &source.centred),
        };
        entry.edit(|record| {
            if !matches!(photo.right, Right::Part(_)) {
                record.whole = Some(source);
            }
            let Some(holder) = holder else { return };
            let known = record.use_of(holder).cloned();
            let shared = record
                .use_of(Holder::Family)
                .cloned()
                .filter(|_| known.as_ref().is_some_and(|known| known.is_own));
            let new = || Use {
                holder,
                square: square.clone(),
                is_own: photo.is_own(),
                is_part: false,
                is_unplayed: true,
                at: self.next_time(),
            };
            for one in [known.unwrap_or_else(new)].into_iter().chain(shared) {
                record.set_use(Use { square: square.clone(), ..one });
            }
        });
        Ok(self.hold(
            Some(entry),
            square,
            if photo.is_fresh() && holder.is_some() { Right::Own } else { photo.right.clone() },
        ))
    }

    /// The photo is being played, and so is its player's from now on.
    pub fn keep(&self, photo: &HeldPhoto, player: Uuid) {
        let holder = Holder::Player(player);
        let Some(entry) = &photo.entry else {
            return photo
                .id()
                .and_then(|id| self.by_id(&id))
                .into_iter()
                .for_each(|entry| entry.edit(|record| record.end_use(holder)));
        };
        entry.edit(|record| {
            let is_own = photo.is_own() || record.use_of(holder).is_some_and(|known| known.is_own);
            record.set_use(Use {
                holder,
                square: photo.square.clone(),
                is_own,
                is_part: false,
                is_unplayed: false,
                at: self.next_time(),
            });
        });
    }

    /// The one that `holder` owns as this square.
    fn with_square(&self, holder: Holder, picture: &PictureId) -> Option<Arc<Entry>> {
        let is_it = |one: &Use| one.is_own && one.square.picture == *picture;
        self.matching(|record| record.use_of(holder).is_some_and(is_it)).into_iter().next()
    }

    pub fn of_gallery(&self, picture: &PictureId) -> Option<HeldPhoto> {
        // The gallery's pictures are drawn, and tested, to have no look-alikes.
        Some(self.hold(None, Framed::plain(gallery::find(picture)?.id()), Right::Borrowed))
    }

    /// By its square: the holder's own, or the family's.
    pub fn choose(&self, picture: &PictureId, holder: Holder) -> Option<HeldPhoto> {
        self.take(
            self.with_square(holder, picture)
                .or_else(|| self.with_square(Holder::Family, picture))?,
            holder,
        )
    }

    /// The same photo, as far as `holder` has it.
    pub fn as_held_by(&self, photo: &HeldPhoto, holder: Holder) -> Option<HeldPhoto> {
        self.take(photo.entry.clone()?, holder)
    }

    /// In the frame that `holder` gave it.
    fn take(&self, entry: Arc<Entry>, holder: Holder) -> Option<HeldPhoto> {
        let (own, shared) = (entry.use_of(holder), entry.use_of(Holder::Family));
        let (square, right) = match (own, shared) {
            (Some(own), _) if own.is_own => (own.square, Right::Own),
            (own, Some(shared)) if shared.is_part => {
                let part = Framed { frame: Frame::CENTRED, turned: None, ..shared.square };
                (own.map_or(part.clone(), |own| own.square), Right::Part(part))
            }
            (own, shared) => (own.or(shared)?.square, Right::Borrowed),
        };
        self.pictures.is_there(&square.picture).then(|| self.hold(Some(entry), square, right))
    }

    /// As the player last had it, if they still do.
    pub fn find(&self, id: &PhotoId, player: Uuid) -> Option<HeldPhoto> {
        match self.by_id(id).filter(|entry| entry.use_of(Holder::Player(player)).is_some()) {
            Some(entry) => self.take(entry, Holder::Player(player)),
            None => self.of_gallery(&PictureId::new(id.as_str())?),
        }
    }
}
