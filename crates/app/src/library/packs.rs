//! Packs: checked, and kept on this computer.

use std::{fs, path::PathBuf, sync::Arc};

use api::{
    Error, PackError, PackId, PictureId, Turns, message,
    packs::{Pack, Rating},
};
use picture::pack;
use records::Listing;
use serde::{Deserialize, Serialize};
use store::{
    documents::{self, Document},
    files_in, try_files_in,
};

use super::Pictures;
use crate::news::News;

#[derive(Serialize, Deserialize)]
struct Installed(Pack);

impl Document for Installed {
    const VERSION: u64 = 2;
}

/// Opens a pack, if it is whole and its picture makes a puzzle.
pub fn playable(bytes: &[u8]) -> Result<(pack::Pack, Rating), Error> {
    let pack = pack::open(bytes)?;
    let grid = pack.manifest.grid;
    let rating = Rating::of(grid, pack.square.complexity());
    pack.square
        .likeness(grid, Turns::UprightOnly)
        .can_be_jumbled(grid)
        .then_some((pack, rating))
        .ok_or(Error::TooPlain)
}

/// Checks a pack, and describes it for the server's catalogue.
pub fn listing(bytes: &[u8]) -> Result<Listing, Error> {
    let (pack, rating) = playable(bytes)?;
    let thumbnail = picture::thumbnail(&pack.square.to_jpeg()).map_err(PackError::Picture)?;
    let pack::Manifest { title, credit, grid, .. } = pack.manifest;
    Ok(Listing { id: pack.id.to_string(), title, credit, grid, rating, thumbnail })
}

pub(crate) struct Packs {
    folder: PathBuf,
    pictures: Arc<Pictures>,
    news: Arc<News>,
}

impl Packs {
    pub fn new(folder: PathBuf, pictures: Arc<Pictures>, news: Arc<News>) -> Self {
        Self { folder, pictures, news }
    }

    fn path(&self, id: &PackId) -> PathBuf {
        self.folder.join(format!("{id}.json"))
    }

    pub fn has(&self, id: &PackId) -> bool {
        self.path(id).exists()
    }

    /// Those that can be played, by title. The others are reported.
    pub fn all(&self) -> Vec<Pack> {
        let playable = |path: PathBuf| {
            let remedy = message!(file_pack_remedy);
            let Installed(pack) =
                self.news.read(&path, message!(file_pack), remedy.clone()).ok()?;
            if self.pictures.has(&pack.picture) {
                return Some(pack);
            }
            let what = message!(file_named_pack, title = pack.title);
            self.news.warn_once(documents::damaged(what, &documents::set_aside(&path), remedy));
            None
        };
        let mut packs: Vec<_> =
            files_in(&self.folder, "json").into_iter().filter_map(playable).collect();
        packs.sort_by(|a, b| a.title.cmp(&b.title));
        packs
    }

    /// Writes nothing until the whole pack has been checked. Returns its title.
    pub fn install(&self, bytes: &[u8]) -> Result<String, Error> {
        let (pack::Pack { manifest, square, id }, rating) = playable(bytes)?;
        let pack::Manifest { title, credit, grid, limits, .. } = manifest;
        let (path, guard) = (self.path(&id), self.pictures.guard([]));
        let picture = guard.put(square.to_jpeg());
        self.pictures.flush().map_or(Ok(()), Err)?;
        documents::write(
            &path,
            &Installed(Pack {
                id,
                title: title.clone(),
                credit,
                picture,
                grid,
                rating,
                limits: limits.unwrap_or(rating.limits(grid)),
            }),
        )?;
        self.news.library_changed();
        Ok(title)
    }

    pub fn remove(&self, id: &PackId) -> Result<(), Error> {
        if self.has(id) {
            fs::remove_file(self.path(id))?;
        }
        self.news.library_changed();
        Ok(())
    }

    /// `None` if some pack cannot be asked.
    pub fn pictures_needed(&self) -> Option<Vec<PictureId>> {
        let mut needed = Vec::new();
        for path in try_files_in(&self.folder, &["json"]).ok()? {
            match documents::read(&path) {
                Ok(Installed(pack)) => needed.push(pack.picture),
                Err(unusable) if unusable.may_be_sound() => return None,
                Err(_) => {}
            }
        }
        Some(needed)
    }
}
