//! The one library of photos: who has each, and how each of them has framed it.

use std::{
    collections::BTreeSet,
    path::PathBuf,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

use api::{
    DiskFault, Error, Frame, Grid, MOST_IN_ALBUM, Missing, Photo, PhotoId, PictureId, WholePhoto,
    gallery, message,
};
use serde::{Deserialize, Serialize};
use store::{Kept, documents::Document, files_in};
use uuid::Uuid;

use super::{PictureGuard, Pictures};
use crate::{lock, news::News};

const RECENT: usize = 8;

pub(crate) struct Photos {
    folder: PathBuf,
    pictures: Arc<Pictures>,
    entries: Mutex<Vec<Arc<Entry>>>,
    /// Held for a whole clearing away. One that lists the photos would make another think them in use.
    pub clearing: Mutex<()>,
}

struct Entry {
    id: PhotoId,
    record: Mutex<Kept<Record>>,
    /// Its whole is still being made.
    is_preparing: AtomicBool,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Record {
    /// The square that it arrived as. `None` only in place of a file that cannot be used.
    centred: Option<PictureId>,
    whole: Option<WholePhoto>,
    uses: Vec<Use>,
}

impl Document for Record {}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Use {
    holder: Holder,
    square: Framed,
    /// Otherwise they have only borrowed it from the family or the gallery, and keep their frame.
    is_own: bool,
    /// The latest is the highest.
    at: i64,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Holder {
    Family,
    Player(Uuid),
}

/// One square of a photo.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Framed {
    pub picture: PictureId,
    pub frame: Frame,
    pub soft: bool,
    pub flat_at: Vec<Grid>,
}

/// A photo in somebody's hands. Nothing that it needs is deleted meanwhile.
#[derive(Clone)]
pub(crate) struct HeldPhoto {
    /// `None` for one of the gallery's that nobody has reframed.
    entry: Option<Arc<Entry>>,
    square: Framed,
    is_own: bool,
    _square: Arc<PictureGuard>,
}

impl Entry {
    fn read<T>(&self, read: impl FnOnce(&Record) -> T) -> T {
        read(lock(&self.record).get())
    }

    fn edit(&self, change: impl FnOnce(&mut Record)) {
        lock(&self.record).edit(change);
    }

    fn use_of(&self, holder: Holder) -> Option<Use> {
        self.read(|record| record.uses.iter().find(|one| one.holder == holder).cloned())
    }

    fn set_use(&self, new: Use) {
        self.edit(|record| {
            record.uses.retain(|one| one.holder != new.holder);
            record.uses.push(new);
        });
    }

    /// A photo that leaves the family also leaves those who only borrowed it.
    fn end_use(&self, holder: Holder) {
        self.edit(|record| {
            record
                .uses
                .retain(|one| one.holder != holder && (one.is_own || holder != Holder::Family))
        });
    }
}

impl HeldPhoto {
    pub fn id(&self) -> Option<PhotoId> {
        self.entry.as_ref().map_or_else(
            || PhotoId::new(self.square.picture.as_str()),
            |entry| Some(entry.id.clone()),
        )
    }

    pub fn picture(&self) -> &PictureId {
        &self.square.picture
    }

    /// Whether anybody at this computer may play it.
    pub fn is_public(&self) -> bool {
        !self.is_own
    }

    pub fn is_preparing(&self) -> bool {
        self.entry.as_ref().is_some_and(|entry| entry.is_preparing.load(Ordering::Relaxed))
    }

    /// Whether it is borrowed from the album, and has been taken out of that.
    pub fn is_withdrawn(&self) -> bool {
        let is_lent = |entry: &Entry| {
            entry.use_of(Holder::Family).is_some()
                || entry.read(|record| record.centred.as_ref().is_some_and(PictureId::is_built_in))
        };
        !self.is_own && self.entry.as_deref().is_some_and(|entry| !is_lent(entry))
    }
}

impl Photos {
    pub fn load(folder: PathBuf, pictures: Arc<Pictures>, news: &News) -> Self {
        let photos =
            Self { folder, pictures, entries: Mutex::default(), clearing: Mutex::default() };
        let files = [files_in(&photos.folder, "json"), files_in(&photos.folder, "bak")].concat();
        let ids: BTreeSet<_> = files
            .iter()
            .filter_map(|file| PhotoId::new(file.file_name()?.to_str()?.split('.').next()?))
            .collect();
        for id in ids {
            if let Some(warning) = photos.open(id).1 {
                news.warn(warning);
            }
        }
        photos
    }

    fn open(&self, id: PhotoId) -> (Arc<Entry>, Option<api::Message>) {
        let (record, warning) = Kept::load(
            self.folder.join(format!("{id}.json")),
            message!(file_picture),
            Record::default(),
        );
        let entry = Arc::new(Entry {
            id,
            record: Mutex::new(record),
            is_preparing: AtomicBool::new(false),
        });
        lock(&self.entries).push(entry.clone());
        (entry, warning)
    }

    fn all(&self) -> Vec<Arc<Entry>> {
        lock(&self.entries).clone()
    }

    /// The one that has this id or arrived as this square, or else a new one.
    fn entry(&self, id: PhotoId, centred: &PictureId) -> Arc<Entry> {
        let is_it = |entry: &Arc<Entry>| {
            entry.id == id || entry.read(|record| record.centred.as_ref() == Some(centred))
        };
        let entry = self.all().into_iter().find(is_it).unwrap_or_else(|| self.open(id).0);
        entry.edit(|record| {
            record.centred.get_or_insert_with(|| centred.clone());
        });
        entry
    }

    fn hold(&self, entry: Option<Arc<Entry>>, square: Framed, is_own: bool) -> HeldPhoto {
        HeldPhoto {
            _square: Arc::new(self.pictures.guard([square.picture.clone()])),
            entry,
            square,
            is_own,
        }
    }

    fn is_there(&self, entry: &Entry) -> bool {
        entry.read(|record| record.whole.clone()).is_some_and(|whole| {
            self.pictures.is_there(&whole.picture) && self.pictures.is_there(&whole.centred)
        })
    }

    /// A photo that is brought again has the frame that its player gave it before. Until
    /// [`Self::complete`], a new one [is preparing](HeldPhoto::is_preparing).
    pub fn bring(&self, id: PhotoId, centred: Framed, player: Option<Uuid>) -> HeldPhoto {
        let entry = self.entry(id, &centred.picture);
        let has_whole = self.is_there(&entry)
            && entry.read(|record| {
                record.whole.as_ref().is_some_and(|whole| whole.picture != whole.centred)
            });
        entry.is_preparing.store(!has_whole, Ordering::Relaxed);
        let known = player
            .and_then(|player| entry.use_of(Holder::Player(player)))
            .filter(|known| has_whole && self.pictures.is_there(&known.square.picture));
        self.hold(Some(entry), known.map_or(centred, |known| known.square), true)
    }

    /// With no `whole`, the square is all there is to reframe.
    pub fn complete(&self, photo: &HeldPhoto, whole: Option<WholePhoto>) {
        let Some(entry) = &photo.entry else { return };
        entry.edit(|record| record.whole = whole.or(record.whole.take()));
        entry.is_preparing.store(false, Ordering::Relaxed);
    }

    /// As a screen and a game know it.
    pub fn describe(&self, photo: &HeldPhoto) -> Photo {
        let Framed { picture, frame, soft, flat_at } = photo.square.clone();
        let whole = photo
            .entry
            .as_ref()
            .filter(|entry| self.is_there(entry))
            .and_then(|entry| entry.read(|record| record.whole.clone()));
        let from_album =
            !photo.is_own && !whole.as_ref().map_or(&picture, |whole| &whole.centred).is_built_in();
        Photo {
            frame: if whole.is_some() { frame } else { Frame::CENTRED },
            picture,
            soft,
            flat_at,
            whole,
            from_album,
        }
    }

    /// The same photo as another square. A player who has it keeps the new frame at once.
    pub fn reframe(
        &self,
        photo: &HeldPhoto,
        square: Framed,
        player: Option<Uuid>,
    ) -> Result<HeldPhoto, Error> {
        let source = self.describe(photo).source();
        let entry = match &photo.entry {
            Some(entry) => entry.clone(),
            None => self.entry(photo.id().ok_or(Missing::Photo)?, &source.centred),
        };
        entry.edit(|record| record.whole = Some(source));
        if let Some(known) = player.and_then(|player| entry.use_of(Holder::Player(player))) {
            entry.set_use(Use { square: square.clone(), ..known });
        }
        Ok(self.hold(Some(entry), square, photo.is_own))
    }

    /// The photo is being played, and so is its player's from now on.
    pub fn keep(&self, photo: &HeldPhoto, player: Uuid) {
        let holder = Holder::Player(player);
        let Some(entry) = &photo.entry else {
            return self
                .all()
                .iter()
                .filter(|entry| Some(&entry.id) == photo.id().as_ref())
                .for_each(|entry| entry.end_use(holder));
        };
        let is_own = photo.is_own || entry.use_of(holder).is_some_and(|known| known.is_own);
        entry.set_use(Use {
            holder,
            square: photo.square.clone(),
            is_own,
            at: self.next_time(holder),
        });
        self.listed(holder).iter().skip(RECENT).for_each(|(entry, _)| entry.end_use(holder));
    }

    /// Later than all of theirs, whatever the clock says.
    fn next_time(&self, holder: Holder) -> i64 {
        self.listed(holder).first().map_or(0, |(_, latest)| latest.at + 1)
    }

    /// Their own, the latest first.
    fn listed(&self, holder: Holder) -> Vec<(Arc<Entry>, Use)> {
        let own = |entry: Arc<Entry>| {
            entry.use_of(holder).filter(|one| one.is_own).map(|one| (entry, one))
        };
        let mut listed: Vec<_> = self.all().into_iter().filter_map(own).collect();
        listed.sort_by_key(|(_, one)| -one.at);
        listed
    }

    pub fn squares(&self, holder: Holder) -> Vec<PictureId> {
        self.listed(holder)
            .into_iter()
            .map(|(_, one)| one.square.picture)
            .filter(|picture| self.pictures.is_there(picture))
            .collect()
    }

    fn with_square(&self, holder: Holder, picture: &PictureId) -> Option<(Arc<Entry>, Use)> {
        self.listed(holder).into_iter().find(|(_, one)| one.square.picture == *picture)
    }

    pub fn of_gallery(&self, picture: &PictureId) -> Option<HeldPhoto> {
        // The gallery's pictures are drawn, and tested, to have no look-alikes.
        let square = Framed {
            picture: gallery::find(picture)?.id(),
            frame: Frame::CENTRED,
            soft: false,
            flat_at: Vec::new(),
        };
        Some(self.hold(None, square, false))
    }

    /// By its square: the player's own, or the family's in the frame that this player gave it.
    pub fn choose(&self, picture: &PictureId, player: Option<Uuid>) -> Option<HeldPhoto> {
        let holder = player.map(Holder::Player);
        if let Some((entry, own)) = holder.and_then(|holder| self.with_square(holder, picture)) {
            return Some(self.hold(Some(entry), own.square, true));
        }
        let (entry, shared) = self.with_square(Holder::Family, picture)?;
        let borrowed = holder.and_then(|holder| entry.use_of(holder)).filter(|one| !one.is_own);
        Some(self.hold(Some(entry), borrowed.unwrap_or(shared).square, false))
    }

    /// As the player last had it, if they still do.
    pub fn find(&self, id: &PhotoId, player: Uuid) -> Option<HeldPhoto> {
        let entry = lock(&self.entries).iter().find(|entry| entry.id == *id).cloned();
        let known = entry.as_ref().and_then(|entry| entry.use_of(Holder::Player(player)));
        match known {
            Some(one) => self
                .pictures
                .is_there(&one.square.picture)
                .then(|| self.hold(entry, one.square, one.is_own)),
            None => self.of_gallery(&PictureId::new(id.as_str())?),
        }
    }

    /// It takes the place of the same photo in another frame.
    pub fn share(&self, picture: &PictureId, player: Uuid) -> Result<(), Error> {
        let (entry, own) =
            self.with_square(Holder::Player(player), picture).ok_or(Missing::Photo)?;
        if entry.use_of(Holder::Family).is_none()
            && self.listed(Holder::Family).len() >= MOST_IN_ALBUM
        {
            return Err(Error::AlbumFull);
        }
        entry.set_use(Use { holder: Holder::Family, at: self.next_time(Holder::Family), ..own });
        Ok(())
    }

    pub fn forget(&self, picture: &PictureId, holder: Holder) {
        if let Some((entry, _)) = self.with_square(holder, picture) {
            entry.end_use(holder);
        }
    }

    pub fn forget_all(&self, holder: Holder) {
        self.all().iter().for_each(|entry| entry.end_use(holder));
    }

    pub fn fault(&self) -> Option<DiskFault> {
        self.all().iter().find_map(|entry| lock(&entry.record).fault())
    }

    pub fn retry(&self) {
        self.all().iter().for_each(|entry| lock(&entry.record).retry());
    }

    /// Those that nobody has or holds.
    pub fn delete_unused(&self) {
        let is_unused = |entry: &mut Arc<Entry>| {
            Arc::strong_count(entry) == 1 && {
                let record = lock(&entry.record);
                record.is_saved() && record.get().uses.is_empty()
            }
        };
        lock(&self.entries)
            .extract_if(.., is_unused)
            .for_each(|entry| lock(&entry.record).delete());
    }

    /// `None` if some photo's file cannot be asked, or does not yet say what it should.
    pub fn pictures_needed(&self) -> Option<BTreeSet<PictureId>> {
        let mut needed = BTreeSet::new();
        for entry in self.all() {
            let kept = lock(&entry.record);
            let Record { centred, whole, uses } = kept.is_saved().then(|| kept.get().clone())?;
            needed.extend(
                uses.into_iter()
                    .map(|one| one.square.picture)
                    .chain(centred)
                    .chain(whole.map(|whole| whole.picture)),
            );
        }
        Some(needed)
    }
}
