//! Cuts a jigsaw's sprite sheets when a page first asks for them, and keeps each seat's latest.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, OnceLock},
    thread,
};

use api::{
    PictureId,
    jigsaw::{Atlas, Layer},
};
use games::{Rules, jigsaw::Jigsaw};
use jigsaw::{Bevel, Pieces};
use uuid::Uuid;

use super::pictures::Pictures;
use crate::lock;

/// Enough to magnify one of 10,000 pieces.
const BOX_SIDE: u32 = 2400;

/// What a jigsaw's pictures are made from.
pub(crate) struct Order {
    picture: PictureId,
    pieces: Pieces,
    bevel: Bevel,
}

/// The files of each [`Layer`] of each sheet.
type Files = Vec<[Vec<u8>; 2]>;
/// The requests for one detail all wait for the first.
type Job = Arc<OnceLock<Option<Files>>>;

/// Equal for equal orders, so that the guests of a race share their sheets.
type Key = [u8; 16];

#[derive(Default)]
pub(crate) struct Sheets {
    kept: Mutex<Kept>,
    /// One at a time, as cutting takes much memory.
    cutting: Mutex<()>,
}

#[derive(Default)]
struct Kept {
    by_seat: HashMap<Uuid, Key>,
    /// By order and detail.
    made: HashMap<(Key, u32), Job>,
}

impl Kept {
    fn drop_unwanted(&mut self) {
        // A picture that could not be read may be readable next time.
        self.made.retain(|(key, _), files| {
            self.by_seat.values().any(|wanted| wanted == key) && !matches!(files.get(), Some(None))
        });
    }
}

impl Sheets {
    pub fn forget(&self, seat: Uuid) {
        let mut kept = lock(&self.kept);
        if kept.by_seat.remove(&seat).is_some() {
            kept.drop_unwanted();
        }
    }

    /// Answers what follows the run in one of the paths that [`api::jigsaw`] makes.
    pub fn serve(
        &self,
        seat: Uuid,
        pictures: &Pictures,
        order: &Order,
        path: &[&str],
    ) -> Option<Vec<u8>> {
        let &[detail, sheet, file] = path else {
            return (path == ["box.jpg"]).then(|| order.box_picture(pictures))?;
        };
        let details = Atlas::details(order.pieces.layout());
        let detail = detail.parse().ok().filter(|detail| details.contains(detail))?;
        let layer = Layer::ALL.into_iter().position(|layer| layer.file() == file)?;
        let key = order.key();
        let mut kept = lock(&self.kept);
        kept.by_seat.insert(seat, key);
        kept.drop_unwanted();
        let files = kept.made.entry((key, detail)).or_default().clone();
        drop(kept);
        let cut = || {
            let _alone = lock(&self.cutting);
            order.cut(pictures, detail)
        };
        let files = files.get_or_init(cut).as_ref()?;
        Some(files.get(sheet.parse::<usize>().ok()?)?[layer].clone())
    }
}

impl Order {
    pub fn of(jigsaw: &Jigsaw) -> Option<Self> {
        Some(Self {
            picture: jigsaw.picture()?.clone(),
            pieces: jigsaw.pieces().clone(),
            bevel: if jigsaw.is_turning() { Bevel::Even } else { Bevel::LitFromAbove },
        })
    }

    fn key(&self) -> Key {
        let bevel = [matches!(self.bevel, Bevel::Even).into()];
        let parts = [self.picture.as_str().as_bytes(), &self.pieces.identity(), &bevel];
        picture::fingerprint(&parts.concat())
    }

    fn box_picture(&self, pictures: &Pictures) -> Option<Vec<u8>> {
        let (width, height) = self.pieces.layout().size;
        let longest = u64::from(width.max(height).max(BOX_SIDE));
        let side = |pixels| (u64::from(pixels) * u64::from(BOX_SIDE)).div_ceil(longest) as u32;
        Some(picture::encode(&pictures.scaled(&self.picture, (side(width), side(height))).ok()?))
    }

    fn cut(&self, pictures: &Pictures, detail: u32) -> Option<Files> {
        let atlas = Atlas::new(self.pieces.layout(), self.pieces.faces(), detail);
        let picture = pictures.scaled(&self.picture, self.pieces.picture_size(&atlas)).ok()?;
        let files = |number| {
            let sheet = self.pieces.sheet(&picture, &atlas, number, self.bevel);
            [picture::encode(&sheet.colours), picture::encode_png(sheet.mask)]
        };
        let half = atlas.sheets.len() / 2;
        thread::scope(|scope| {
            let first = scope.spawn(|| (0..half).map(files).collect::<Files>());
            let second: Files = (half..atlas.sheets.len()).map(files).collect();
            Some([first.join().ok()?, second].concat())
        })
    }
}
