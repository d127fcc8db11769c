//! What a player keeps between games. Each has a file of their own, so no seat waits for another.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use api::{
    DiskFault, Grid, Language, Message, Photo, PictureId, Preferences, jigsaw, lesson, message,
    millionaire::Mode, puzzle, rabbit::Pace,
};
use games::{Game, millionaire::Seen};
use serde::{Deserialize, Serialize};

use crate::{
    run::Player,
    store::documents::{self, Document, Loaded, backup_of},
};

const RECENT_PHOTOS: usize = 8;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Memory {
    /// Newest first.
    pub recent: Vec<Photo>,
    pub last_photo: Option<Photo>,
    pub puzzle_level: Option<puzzle::Level>,
    pub puzzle_options: puzzle::Options,
    pub fragments_grid: Option<Grid>,
    pub jigsaw_options: jigsaw::Options,
    pub jigsaw_cloth: jigsaw::Cloth,
    pub pace: Option<Pace>,
    pub quiz_mode: Option<Mode>,
    pub quiz_set: Option<String>,
    pub lesson_options: lesson::Options,
    pub questions_seen: Seen,
    pub zoom_percent: Option<u16>,
    pub language: Option<Language>,
    /// The daily boards that a guest has tried. Those of the computer's players are in its
    /// settings.
    pub dailies: Vec<String>,
}

impl Document for Memory {
    fn is_sound(&self) -> bool {
        self.zoom_percent.is_none_or(|zoom| Preferences::ZOOMS.contains(&zoom))
    }
}

impl Memory {
    pub(super) fn write(&self, path: &Path) -> io::Result<()> {
        documents::write(path, self)?;
        // Without a copy, damage to this file would also cost the player their photos.
        fs::copy(path, backup_of(path)).ok();
        Ok(())
    }

    pub fn remember(&mut self, photo: Photo) {
        if !photo.from_album && picture::gallery::find(photo.original()).is_none() {
            self.recent.retain(|known| known.original() != photo.original());
            self.recent.insert(0, photo.clone());
            self.recent.truncate(RECENT_PHOTOS);
        }
        self.last_photo = Some(photo);
    }

    pub fn forget(&mut self, picture: &PictureId) {
        self.recent.retain(|photo| photo.picture != *picture);
        self.last_photo.take_if(|photo| photo.picture == *picture);
    }

    /// A photo that has left the album leaves those who only borrowed it.
    pub fn follow_album(&mut self, album: &[Photo]) {
        self.last_photo.take_if(|photo| !is_still_lent(photo, album));
    }

    pub fn pictures(&self) -> impl Iterator<Item = &PictureId> {
        self.recent.iter().chain(&self.last_photo).flat_map(Photo::pictures)
    }

    pub fn photos_mut(&mut self) -> impl Iterator<Item = &mut Photo> {
        self.recent.iter_mut().chain(&mut self.last_photo)
    }

    /// Takes over what a run knows of its player, so that no move has to write this file.
    pub fn learn_from(&mut self, game: &Game) {
        match game {
            Game::Millionaire(game) => self.questions_seen.absorb(game.seen()),
            Game::Rabbit(game) => self.pace = self.pace.or(Some(game.pace())),
            _ => {}
        }
    }
}

pub(crate) fn is_still_lent(photo: &Photo, album: &[Photo]) -> bool {
    !photo.from_album || album.iter().any(|shared| shared.original() == photo.original())
}

pub(crate) struct KeptMemory {
    memory: Memory,
    /// `None` for a file that must be left as it is.
    path: Option<PathBuf>,
    fault: Option<DiskFault>,
}

impl KeptMemory {
    /// `otherwise` serves where there is no file yet.
    pub fn load(path: PathBuf, player: &Player, otherwise: Memory) -> (Self, Option<Message>) {
        let Loaded { document, warning, untouchable } =
            documents::load(&path, message!(file_choices, name = &player.name));
        let is_restored = document.is_some() && !path.exists();
        let memory = document.unwrap_or(otherwise);
        let mut kept = Self { memory, path: (!untouchable).then_some(path), fault: None };
        if is_restored {
            kept.write();
        }
        (kept, warning)
    }

    pub fn get(&self) -> &Memory {
        &self.memory
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Memory)) {
        let before = self.memory.clone();
        change(&mut self.memory);
        if self.memory != before {
            self.write();
        }
    }

    pub fn fault(&self) -> Option<DiskFault> {
        self.fault
    }

    pub fn retry(&mut self) {
        if self.fault.is_some() {
            self.write();
        }
    }

    fn write(&mut self) {
        let Some(path) = &self.path else { return };
        self.fault = self.memory.write(path).err().as_ref().map(DiskFault::from);
    }
}
