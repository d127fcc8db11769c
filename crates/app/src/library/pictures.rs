//! The picture files: squares, the photos that they are cut from, and questions' pictures.

use std::{
    collections::{BTreeSet, HashMap},
    path::PathBuf,
    sync::{Arc, Mutex},
};

use api::{Cell, DiskFault, Error, Grid, Missing, PictureId, message};
use picture::{RgbImage, Square, gallery};
use store::{
    documents::{self, Unusable},
    files_in, remove, write_whole,
};
use uuid::Uuid;

use crate::{lock, news::News};

/// Sharp enough for a printed jigsaw.
const WIDE_OVERVIEW: (u32, u32) = (1800, 1200);

/// Enough for a jigsaw's first sheets.
const SMALL_SIDE: u32 = 1000;

pub(crate) struct Pictures {
    folder: PathBuf,
    news: Arc<News>,
    /// What the disk would not take yet.
    unsaved: Mutex<HashMap<PictureId, Arc<[u8]>>>,
    fault: Mutex<Option<DiskFault>>,
    /// Or two threads would write one file.
    flushing: Mutex<()>,
    /// Thumbnails of packs that are only on the server.
    previews: Mutex<HashMap<PictureId, Vec<u8>>>,
    /// The picture in play, so that each piece is only a crop away.
    decoded: Mutex<Option<(PictureId, Arc<Square>)>>,
    /// So that one decoding gives a jigsaw its colours and its first sheets.
    small: Mutex<Option<(PictureId, RgbImage)>>,
    complexities: Mutex<HashMap<PictureId, f32>>,
    guards: Mutex<Guards>,
}

#[derive(Default)]
struct Guards {
    held: HashMap<Uuid, BTreeSet<PictureId>>,
    changes: u64,
}

/// Keeps pictures from being deleted while no file names them yet.
pub(crate) struct PictureGuard {
    pictures: Arc<Pictures>,
    id: Uuid,
}

impl PictureGuard {
    /// In place of what it held before.
    pub fn hold(&self, pictures: impl IntoIterator<Item = PictureId>) {
        let (pictures, mut guards) =
            (pictures.into_iter().collect::<BTreeSet<_>>(), lock(&self.pictures.guards));
        let before = guards.held.insert(self.id, pictures.clone());
        guards.changes += u64::from(!pictures.is_subset(&before.unwrap_or_default()));
    }

    pub fn hold_also(&self, pictures: impl IntoIterator<Item = PictureId>) {
        let mut guards = lock(&self.pictures.guards);
        guards.held.entry(self.id).or_default().extend(pictures);
        guards.changes += 1;
    }

    /// Holds a new picture too. It is served at once, and written by [`Pictures::flush`].
    pub fn put(&self, jpeg: Vec<u8>) -> PictureId {
        let id = PictureId::of(&jpeg);
        self.hold_also([id.clone()]);
        lock(&self.pictures.unsaved).insert(id.clone(), jpeg.into());
        id
    }
}

impl Drop for PictureGuard {
    fn drop(&mut self) {
        lock(&self.pictures.guards).held.remove(&self.id);
    }
}

impl Pictures {
    pub fn new(folder: PathBuf, news: Arc<News>) -> Self {
        Self {
            folder,
            news,
            unsaved: Mutex::default(),
            fault: Mutex::default(),
            flushing: Mutex::default(),
            previews: Mutex::default(),
            decoded: Mutex::default(),
            small: Mutex::default(),
            complexities: Mutex::default(),
            guards: Mutex::default(),
        }
    }

    fn path(&self, id: &PictureId) -> PathBuf {
        self.folder.join(format!("{id}.jpg"))
    }

    pub fn files(&self) -> Vec<PathBuf> {
        files_in(&self.folder, "jpg")
    }

    pub fn guard(self: &Arc<Self>, pictures: impl IntoIterator<Item = PictureId>) -> PictureGuard {
        let guard = PictureGuard { pictures: self.clone(), id: Uuid::new_v4() };
        guard.hold(pictures);
        guard
    }

    pub fn put_preview(&self, id: PictureId, jpeg: Vec<u8>) {
        lock(&self.previews).insert(id, jpeg);
    }

    /// Returns why some picture could not be written.
    pub fn flush(&self) -> Option<DiskFault> {
        let (_turn, mut fault) = (lock(&self.flushing), None);
        let unsaved = lock(&self.unsaved).clone();
        for (id, jpeg) in unsaved {
            match write_whole(&self.path(&id), &jpeg) {
                Ok(()) => drop(lock(&self.unsaved).remove(&id)),
                Err(error) => fault = Some(DiskFault::from(&error)),
            }
        }
        *lock(&self.fault) = fault;
        fault
    }

    pub fn fault(&self) -> Option<DiskFault> {
        *lock(&self.fault)
    }

    /// Whether it is there and whole, or may be once it can be read.
    pub fn has(&self, id: &PictureId) -> bool {
        matches!(self.jpeg(id), Ok(_) | Err(Unusable::Unreadable))
    }

    /// A quick look, which finds a missing or emptied file but no other damage.
    pub fn is_there(&self, id: &PictureId) -> bool {
        gallery::find(id).is_some()
            || lock(&self.unsaved).contains_key(id)
            || self.path(id).metadata().is_ok_and(|file| file.len() > 0)
    }

    /// A stored picture is named by its hash, which tells damage of any kind.
    fn jpeg(&self, id: &PictureId) -> Result<Vec<u8>, Unusable> {
        let built_in = gallery::find(id).map(|picture| picture.jpeg.to_vec());
        if let Some(jpeg) = built_in.or_else(|| Some(lock(&self.unsaved).get(id)?.to_vec())) {
            return Ok(jpeg);
        }
        let jpeg = documents::read_bytes(&self.path(id))?;
        if PictureId::of(&jpeg) == *id {
            return Ok(jpeg);
        }
        let aside = documents::set_aside(&self.path(id));
        self.news.warn_once(documents::damaged(
            message!(file_picture),
            &aside,
            message!(file_picture_remedy),
        ));
        Err(Unusable::Damaged)
    }

    pub fn bytes(&self, id: &PictureId) -> Result<Vec<u8>, Error> {
        self.jpeg(id).map_err(|_| Missing::Photo.into())
    }

    pub fn square(&self, id: &PictureId) -> Result<Arc<Square>, Error> {
        // Held while decoding, so that many pieces asked for at once decode only once.
        let mut decoded = lock(&self.decoded);
        if let Some((_, square)) = decoded.as_ref().filter(|(cached, _)| cached == id) {
            return Ok(square.clone());
        }
        let square = Arc::new(Square::from_jpeg(&self.bytes(id)?)?);
        *decoded = Some((id.clone(), square.clone()));
        Ok(square)
    }

    /// The gallery's are asked for at every menu, so they are remembered.
    pub fn complexity(&self, id: &PictureId) -> Result<f32, Error> {
        if !id.is_built_in() {
            return Ok(self.square(id)?.complexity());
        }
        let mut known = lock(&self.complexities);
        if !known.contains_key(id) {
            known.insert(id.clone(), Square::from_jpeg(&self.bytes(id)?)?.complexity());
        }
        Ok(known[id])
    }

    pub fn piece(&self, id: &PictureId, grid: Grid, cell: Cell) -> Option<RgbImage> {
        let (row, column) = grid.contains(cell).then(|| grid.locate(cell))?;
        Some(self.square(id).ok()?.piece(grid.side().into(), row.into(), column.into()))
    }

    /// All of a picture at exactly this size. The gallery's are drawn afresh.
    pub fn scaled(&self, id: &PictureId, size: (u32, u32)) -> Result<RgbImage, Error> {
        match gallery::find(id) {
            Some(built_in) => Ok(built_in.drawn(size)),
            None if size.0.max(size.1) <= SMALL_SIDE => {
                Ok(picture::stretched(self.small(id)?, size))
            }
            None => Ok(picture::scaled(&self.bytes(id)?, size)?),
        }
    }

    fn small(&self, id: &PictureId) -> Result<RgbImage, Error> {
        // Read in any case, as the file may have been lost or damaged since.
        let (jpeg, mut small) = (self.bytes(id)?, lock(&self.small));
        let image = match small.take().filter(|(known, _)| known == id) {
            Some((_, image)) => image,
            None => picture::reduced(&jpeg, SMALL_SIDE)?,
        };
        Ok(small.insert((id.clone(), image)).1.clone())
    }

    /// Answers one of the paths that [`PictureId`] makes. No other file can be reached.
    pub fn serve(&self, path: &str) -> Option<Vec<u8>> {
        let mut parts = path.strip_prefix('/')?.split('/');
        let id = PictureId::new(parts.next()?)?;
        match parts.collect::<Vec<_>>()[..] {
            [] => self.jpeg(&id).ok(),
            ["overview"] if api::gallery::is_wide(&id) => {
                Some(picture::encode(&self.scaled(&id, WIDE_OVERVIEW).ok()?))
            }
            ["overview"] => picture::overview(&self.jpeg(&id).ok()?).ok(),
            ["thumbnail"] => {
                let preview = lock(&self.previews).get(&id).cloned();
                preview.or_else(|| picture::thumbnail(&self.jpeg(&id).ok()?).ok())
            }
            [side, cell] => {
                let grid = Grid::new(side.parse().ok()?)?;
                Some(picture::encode(&self.piece(&id, grid, Cell(cell.parse().ok()?))?))
            }
            _ => None,
        }
    }

    /// Deletes the pictures that no guard holds, unless `needed` names them or cannot tell.
    pub fn delete_unless(
        &self,
        needed: impl FnOnce(&BTreeSet<PictureId>) -> Option<BTreeSet<PictureId>>,
    ) {
        let id = |path: PathBuf| PictureId::new(path.file_stem()?.to_str()?);
        let mut unused: BTreeSet<_> = self.files().into_iter().filter_map(id).collect();
        unused.extend(lock(&self.unsaved).keys().cloned());
        let changes = {
            let guards = lock(&self.guards);
            unused.retain(|id| !guards.held.values().any(|held| held.contains(id)));
            guards.changes
        };
        let Some(needed) = (!unused.is_empty()).then(|| needed(&unused)).flatten() else { return };
        let guards = lock(&self.guards);
        // Whoever took up another picture meanwhile may have written it into a file already read.
        if guards.changes == changes {
            for id in unused.difference(&needed) {
                lock(&self.unsaved).remove(id);
                remove(&self.path(id));
            }
        }
    }
}
