//! What the player is in the middle of choosing. None of it is saved.

use std::{path::PathBuf, sync::Arc};

use api::{
    GameKind, PhotoDraft, PictureId, commands::FileKind, fragments::Download, millionaire::Preview,
};
use records::Address;

use super::passing::Received;

#[derive(Default)]
pub(crate) struct Drafts {
    pub(super) photo: PhotoDraft,
    /// Counts the photos that arrived, so that a slow one knows it was superseded.
    pub(super) photo_ticket: u32,
    /// A picture that was refused for its format, in case the player asks for a JPG copy.
    pub(super) convertible: Option<Arc<Vec<u8>>>,
    /// The square whose whole photo is being prepared.
    pub(super) awaited_whole: Option<PictureId>,
    pub(super) sudokus: Vec<sudoku::Grid>,
    pub(super) sent: Option<Received>,
    pub download: Option<Download>,
    pub import: Option<Preview>,
    pub files: Option<WaitingFiles>,
    pub unreached_server: Option<Address>,
}

impl Drafts {
    pub(super) fn forget_photo(&mut self) {
        self.stop_loading();
        self.photo.photo = None;
    }

    pub(super) fn stop_loading(&mut self) {
        self.photo = PhotoDraft { photo: self.photo.photo.take(), ..PhotoDraft::default() };
        self.convertible = None;
        self.photo_ticket += 1;
    }
}

/// Files that came during a timed question.
pub(crate) struct WaitingFiles {
    pub kind: FileKind,
    pub paths: Vec<PathBuf>,
    /// The game that they open in.
    pub game: GameKind,
}
