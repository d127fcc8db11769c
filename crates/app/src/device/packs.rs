//! Fragments packs: checked, and kept on this computer.

use std::{fs, path::PathBuf, sync::Arc};

use api::{Error, PackError, PictureId, fragments::Rating, message};
use games::fragments::{Design, can_be_jumbled, rating};
use picture::{
    Turns,
    pack::{self, Pack},
};
use records::Listing;
use serde::{Deserialize, Serialize};

use uuid::Uuid;

use super::{bulletin::Bulletin, pictures::Pictures};
use crate::store::{
    documents::{self, Document, Unusable},
    files_in,
};

#[derive(Serialize, Deserialize)]
pub(crate) struct Installed {
    pub hash: String,
    pub credit: String,
    pub design: Design,
}

impl Document for Installed {}

fn rating_of(pack: &Pack) -> Rating {
    rating(pack.manifest.grid, pack.square.complexity())
}

/// Opens a pack, if it is whole and its picture makes a puzzle.
pub fn playable(bytes: &[u8]) -> Result<Pack, Error> {
    let pack = pack::open(bytes)?;
    let grid = pack.manifest.grid;
    can_be_jumbled(grid, &pack.square.likeness(grid, Turns::UprightOnly))
        .then_some(pack)
        .ok_or(Error::TooPlain)
}

/// Checks a pack, and describes it for the server's catalogue.
pub fn listing(bytes: &[u8]) -> Result<Listing, Error> {
    let pack = playable(bytes)?;
    let thumbnail = picture::thumbnail(&pack.square.to_jpeg()).map_err(PackError::Picture)?;
    let rating = rating_of(&pack);
    let pack::Manifest { title, credit, grid, .. } = pack.manifest;
    Ok(Listing { id: pack.identity, title, credit, grid, rating, thumbnail })
}

pub(crate) struct Packs {
    folder: PathBuf,
    pictures: Arc<Pictures>,
    bulletin: Arc<Bulletin>,
}

impl Packs {
    pub(super) fn new(folder: PathBuf, pictures: Arc<Pictures>, bulletin: Arc<Bulletin>) -> Self {
        Self { folder, pictures, bulletin }
    }

    fn path(&self, hash: &str) -> Result<PathBuf, Error> {
        hex::decode(hash).map(|_| self.folder.join(format!("{hash}.json"))).map_err(|_| Error::Gone)
    }

    /// Whether it is a pack's hash, and that pack is not installed.
    pub fn lacks(&self, hash: &str) -> bool {
        self.path(hash).is_ok_and(|path| !path.exists())
    }

    /// Those that can be played, by title. The others are reported.
    pub fn all(&self) -> Vec<Installed> {
        let playable = |path: PathBuf| {
            let remedy = message!(file_pack_remedy);
            let pack: Installed =
                self.bulletin.read(&path, message!(file_pack), remedy.clone()).ok()?;
            if self.pictures.has(&pack.design.picture) {
                return Some(pack);
            }
            let what = message!(file_named_pack, title = pack.design.title);
            self.bulletin.warn_once(documents::damaged(what, &documents::set_aside(&path), remedy));
            None
        };
        let mut packs: Vec<_> =
            files_in(&self.folder, "json").into_iter().filter_map(playable).collect();
        packs.sort_by(|a, b| a.design.title.cmp(&b.design.title));
        packs
    }

    /// Writes nothing until the whole pack has been checked. Returns its title.
    pub fn install(&self, bytes: &[u8]) -> Result<String, Error> {
        let pack = playable(bytes)?;
        let jpeg = pack.square.to_jpeg();
        let picture = PictureId::from(picture::fingerprint(&jpeg));
        let rating = rating_of(&pack);
        let pack::Manifest { title, credit, grid, limits, .. } = pack.manifest;
        let design = Design::new(picture.clone(), &pack.identity, &title, grid, rating, limits);
        let path = self.path(&pack.identity)?;

        let holder = Uuid::new_v4();
        self.pictures.hold(holder, [picture.clone()].into());
        self.pictures.put(picture, jpeg);
        let written = match self.pictures.flush() {
            Some(fault) => Err(fault.into()),
            None => documents::write(&path, &Installed { hash: pack.identity, credit, design })
                .map_err(Error::from),
        };
        self.pictures.hold(holder, [].into());
        self.bulletin.library_changed();
        written.map(|()| title)
    }

    pub fn remove(&self, hash: &str) -> Result<(), Error> {
        if !self.lacks(hash) {
            fs::remove_file(self.path(hash)?)?;
        }
        self.bulletin.library_changed();
        Ok(())
    }

    /// `None` if some pack cannot be asked.
    pub(super) fn pictures_needed(&self) -> Option<Vec<PictureId>> {
        if self.folder.exists() && self.folder.read_dir().is_err() {
            return None;
        }
        let mut needed = Vec::new();
        for path in files_in(&self.folder, "json") {
            match documents::read::<Installed>(&path) {
                Ok(pack) => needed.push(pack.design.picture),
                Err(Unusable::Missing | Unusable::Damaged) => {}
                Err(Unusable::Newer | Unusable::Unreadable) => return None,
            }
        }
        Some(needed)
    }
}
