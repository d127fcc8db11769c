//! What is stored of one photo: who has it, and how each of them has framed it.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering},
};

use api::{Frame, Grid, PhotoId, PictureId, WholePhoto};
use serde::{Deserialize, Serialize};
use store::{Kept, documents::Document};
use uuid::Uuid;

use crate::{library::PictureGuard, lock};

pub(super) struct Entry {
    pub id: PhotoId,
    /// Shared apart from the entry, as whoever holds an entry keeps its photo from being deleted.
    pub record: Arc<Mutex<Kept<Record>>>,
    /// Its whole is still being made.
    pub is_preparing: AtomicBool,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Record {
    /// The square that it arrived as. `None` until one of many is first chosen.
    pub centred: Option<PictureId>,
    pub whole: Option<WholePhoto>,
    /// All of it, very small. It stands in for the square until there is one.
    pub glimpse: Option<PictureId>,
    pub uses: Vec<Use>,
}

impl Document for Record {}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Use {
    pub holder: Holder,
    pub square: Framed,
    /// Otherwise they have only borrowed it from the family or the gallery, and keep their frame.
    pub is_own: bool,
    /// The family has only this square, and not the photo around it.
    pub is_part: bool,
    pub is_unplayed: bool,
    /// The latest is the highest.
    pub at: i64,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Holder {
    Family,
    Player(Uuid),
    /// Whoever sits down next.
    Nobody,
}

/// One square of a photo.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Framed {
    pub picture: PictureId,
    pub frame: Frame,
    pub soft: bool,
    pub flat_at: Vec<Grid>,
    /// The whole after the frame's turn, where it has one.
    pub turned: Option<PictureId>,
}

/// A photo in somebody's hands. Nothing that it needs is deleted meanwhile.
#[derive(Clone)]
pub(crate) struct HeldPhoto {
    /// `None` for one of the gallery's that nobody has reframed.
    pub(super) entry: Option<Arc<Entry>>,
    pub(super) square: Framed,
    pub(super) right: Right,
    pub(super) _pictures: Arc<PictureGuard>,
}

/// Why somebody may play a photo.
#[derive(Clone, PartialEq)]
pub(super) enum Right {
    /// It was just brought, and is for whoever starts it.
    Fresh,
    Own,
    /// From the family, or the gallery.
    Borrowed,
    /// From the family, which has only this square of it.
    Part(Framed),
}

impl From<Option<Uuid>> for Holder {
    fn from(player: Option<Uuid>) -> Self {
        player.map_or(Self::Nobody, Self::Player)
    }
}

impl Framed {
    pub fn plain(picture: PictureId) -> Self {
        Self { picture, frame: Frame::CENTRED, soft: false, flat_at: Vec::new(), turned: None }
    }

    pub(super) fn pictures(&self) -> impl Iterator<Item = PictureId> + use<> {
        [self.picture.clone()].into_iter().chain(self.turned.clone())
    }
}

impl Record {
    pub fn use_of(&self, holder: Holder) -> Option<&Use> {
        self.uses.iter().find(|one| one.holder == holder)
    }

    pub fn set_use(&mut self, new: Use) {
        // Frames that were cut from what the family had do not fit another part.
        let part = |one: &Use| one.is_part.then(|| one.square.picture.clone());
        if new.holder == Holder::Family
            && self.use_of(new.holder).is_some_and(|old| part(old) != part(&new))
        {
            self.end_use(Holder::Family);
        }
        self.uses.retain(|one| one.holder != new.holder);
        self.uses.push(new);
    }

    /// A photo that leaves the family also leaves those who only borrowed it.
    pub fn end_use(&mut self, holder: Holder) {
        self.uses.retain(|one| one.holder != holder && (one.is_own || holder != Holder::Family));
    }
}

impl Entry {
    pub fn read<T>(&self, read: impl FnOnce(&Record) -> T) -> T {
        read(lock(&self.record).get())
    }

    pub fn edit(&self, change: impl FnOnce(&mut Record)) {
        lock(&self.record).edit(change);
    }

    pub fn use_of(&self, holder: Holder) -> Option<Use> {
        self.read(|record| record.use_of(holder).cloned())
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

    /// Whether it is for the player who sits here alone.
    pub fn is_private(&self) -> bool {
        self.right == Right::Own
    }

    pub fn is_fresh(&self) -> bool {
        self.right == Right::Fresh
    }

    pub(super) fn is_own(&self) -> bool {
        matches!(self.right, Right::Fresh | Right::Own)
    }

    pub fn is_preparing(&self) -> bool {
        self.entry.as_ref().is_some_and(|entry| entry.is_preparing.load(Ordering::Relaxed))
    }

    /// Whether it was borrowed from the family, which no longer has as much of it.
    pub fn is_withdrawn(&self) -> bool {
        let is_lent = |record: &Record| match (record.use_of(Holder::Family), &self.right) {
            (Some(shared), Right::Part(part)) => {
                !shared.is_part || shared.square.picture == part.picture
            }
            (Some(shared), _) => !shared.is_part,
            (None, _) => record.centred.as_ref().is_some_and(PictureId::is_built_in),
        };
        !self.is_own() && self.entry.as_deref().is_some_and(|entry| !entry.read(is_lent))
    }
}
