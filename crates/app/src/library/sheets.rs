//! Makes the files of the images that games name. Sprite sheets are cut when a page first asks for
//! them, and each screen's latest are kept.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, OnceLock},
    thread,
};

use games::{Image, Sprites};
use uuid::Uuid;

use super::Pictures;
use crate::lock;

/// The colours and the mask of each sheet.
type Files = Vec<[Vec<u8>; 2]>;
/// The requests for one detail all wait for the first.
type Job = Arc<OnceLock<Option<Files>>>;
type Key = [u8; 16];

#[derive(Default)]
pub(crate) struct Sheets {
    kept: Mutex<Kept>,
    /// One at a time, as cutting takes much memory.
    cutting: Mutex<()>,
}

#[derive(Default)]
struct Kept {
    /// The latest and the one before it, as a race may have two sizes.
    by_screen: HashMap<Uuid, [Key; 2]>,
    /// By cut and detail.
    made: HashMap<(Key, u32), Job>,
}

impl Kept {
    fn drop_unwanted(&mut self) {
        // A picture that could not be read may be readable next time.
        self.made.retain(|(key, _), files| {
            self.by_screen.values().any(|wanted| wanted.contains(key))
                && !matches!(files.get(), Some(None))
        });
    }
}

impl Sheets {
    pub fn forget(&self, screen: Uuid) {
        let mut kept = lock(&self.kept);
        if kept.by_screen.remove(&screen).is_some() {
            kept.drop_unwanted();
        }
    }

    /// `screen` is the seat or the room that shows it.
    pub fn render(&self, image: Image, screen: Uuid, pictures: &Pictures) -> Option<Vec<u8>> {
        match image {
            Image::Stored(picture) => pictures.serve(&picture.whole_path()),
            Image::Overview(picture) => pictures.serve(&picture.overview_path()),
            Image::Piece { picture, grid, cell, turn } => {
                Some(picture::encode(&picture::turned(pictures.piece(&picture, grid, cell)?, turn)))
            }
            Image::Scaled(picture, size) => {
                Some(picture::encode(&pictures.scaled(&picture, size).ok()?))
            }
            Image::Sheet { sprites, number, layer } => {
                let (key, mut kept) = (sprites.key(), lock(&self.kept));
                let latest = kept.by_screen.entry(screen).or_insert([key; 2]);
                if !latest.contains(&key) {
                    *latest = [key, latest[0]];
                }
                kept.drop_unwanted();
                let job = kept.made.entry((key, sprites.detail)).or_default().clone();
                drop(kept);
                let files = job.get_or_init(|| self.cut(&sprites, pictures)).as_ref()?;
                Some(files.get(number)?[layer as usize].clone())
            }
        }
    }

    fn cut(&self, sprites: &Sprites, pictures: &Pictures) -> Option<Files> {
        let _alone = lock(&self.cutting);
        let (count, draw) = sprites.prepare(|size| pictures.scaled(&sprites.picture, size)).ok()?;
        let files = |number| {
            let sheet = draw(number);
            [picture::encode(&sheet.colours), picture::encode_png(sheet.mask)]
        };
        thread::scope(|scope| {
            let first = scope.spawn(|| (0..count / 2).map(files).collect::<Files>());
            let second: Files = (count / 2..count).map(files).collect();
            Some([first.join().ok()?, second].concat())
        })
    }
}
