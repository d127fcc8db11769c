//! Keeps squares and the photos that they are cut from, and serves them.

use std::{
    collections::{BTreeSet, HashMap},
    path::PathBuf,
    sync::{Arc, Mutex},
};

use api::{Cell, DiskFault, Error, Grid, PictureId, message};
use picture::{RgbImage, Square, gallery};
use uuid::Uuid;

use super::bulletin::Bulletin;
use crate::{
    lock,
    store::{
        documents::{self, Unusable},
        files_in, remove, write_whole,
    },
};

pub(crate) struct Pictures {
    folder: PathBuf,
    bulletin: Arc<Bulletin>,
    /// What the disk would not take yet.
    unsaved: Mutex<HashMap<PictureId, Arc<[u8]>>>,
    fault: Mutex<Option<DiskFault>>,
    /// Thumbnails of packs that are only on the server.
    previews: Mutex<HashMap<PictureId, Vec<u8>>>,
    /// The picture in play, so that each piece is only a crop away.
    decoded: Mutex<Option<(PictureId, Arc<Square>)>>,
    /// What each seat uses, which its files may not say yet.
    held: Mutex<HashMap<Uuid, BTreeSet<PictureId>>>,
}

impl Pictures {
    pub(super) fn new(folder: PathBuf, bulletin: Arc<Bulletin>) -> Self {
        Self {
            folder,
            bulletin,
            unsaved: Mutex::default(),
            fault: Mutex::default(),
            previews: Mutex::default(),
            decoded: Mutex::default(),
            held: Mutex::default(),
        }
    }

    fn path(&self, id: &PictureId) -> PathBuf {
        self.folder.join(format!("{id}.jpg"))
    }

    /// Says which pictures `holder` uses now. These are not deleted.
    pub fn hold(&self, holder: Uuid, pictures: BTreeSet<PictureId>) {
        let mut held = lock(&self.held);
        if pictures.is_empty() {
            held.remove(&holder);
        } else {
            held.insert(holder, pictures);
        }
    }

    /// For a picture that is [held](Self::hold). It is served at once, and written by
    /// [`Self::flush`].
    pub fn put(&self, id: PictureId, jpeg: Vec<u8>) {
        lock(&self.unsaved).insert(id, jpeg.into());
    }

    pub fn put_preview(&self, id: PictureId, jpeg: Vec<u8>) {
        lock(&self.previews).insert(id, jpeg);
    }

    /// Returns why some picture could not be written.
    pub fn flush(&self) -> Option<DiskFault> {
        let mut fault = None;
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
        if PictureId::from(picture::fingerprint(&jpeg)) == *id {
            return Ok(jpeg);
        }
        let aside = documents::set_aside(&self.path(id));
        self.bulletin.warn_once(documents::damaged(
            message!(file_picture),
            &aside,
            message!(file_picture_remedy),
        ));
        Err(Unusable::Damaged)
    }

    pub fn bytes(&self, id: &PictureId) -> Result<Vec<u8>, Error> {
        self.jpeg(id).map_err(|_| Error::Gone)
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

    pub fn piece(&self, id: &PictureId, grid: Grid, cell: Cell) -> Option<RgbImage> {
        let (row, column) = grid.contains(cell).then(|| grid.locate(cell))?;
        Some(self.square(id).ok()?.piece(grid.side().into(), row.into(), column.into()))
    }

    /// All of a picture at exactly this size. The gallery's are drawn afresh.
    pub fn scaled(&self, id: &PictureId, size: (u32, u32)) -> Result<RgbImage, Error> {
        match gallery::find(id) {
            Some(built_in) => Ok(built_in.drawn(size)),
            None => Ok(picture::scaled(&self.bytes(id)?, size)?),
        }
    }

    /// Answers one of the paths that [`PictureId`] makes. No other file can be reached.
    pub fn serve(&self, path: &str) -> Option<Vec<u8>> {
        let mut parts = path.strip_prefix('/')?.split('/');
        let id = PictureId::try_from(parts.next()?.to_owned()).ok()?;
        match parts.collect::<Vec<_>>()[..] {
            [] => self.jpeg(&id).ok(),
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

    /// Deletes the pictures that no seat holds, unless `needed` names them or cannot tell.
    pub(super) fn delete_unless(
        &self,
        needed: impl FnOnce(&BTreeSet<PictureId>) -> Option<BTreeSet<PictureId>>,
    ) {
        let id = |path: PathBuf| PictureId::try_from(path.file_stem()?.to_str()?.to_owned()).ok();
        let mut unused: BTreeSet<_> =
            files_in(&self.folder, "jpg").into_iter().filter_map(id).collect();
        unused.extend(lock(&self.unsaved).keys().cloned());
        let held_before = lock(&self.held).clone();
        unused.retain(|id| !held_before.values().any(|pictures| pictures.contains(id)));
        let Some(needed) = (!unused.is_empty()).then(|| needed(&unused)).flatten() else { return };
        let held = lock(&self.held);
        // A seat that took up another picture meanwhile may have written it into a file already
        // read.
        if *held == held_before {
            for id in unused.difference(&needed) {
                lock(&self.unsaved).remove(id);
                remove(&self.path(id));
            }
        }
    }
}
