//! The image area of a start screen. None of it is saved.

use std::sync::Arc;

use api::PhotoError;

use crate::library::HeldPhoto;

#[derive(Default)]
pub(crate) struct PhotoArea {
    /// Since the last start. Otherwise the area shows the photo that was played last.
    pub chosen: Option<HeldPhoto>,
    /// While a photo is loading, how far that has come, in per cent.
    pub progress: Option<u8>,
    pub problem: Option<PhotoError>,
    /// A picture that was refused for its format, in case the player asks for a JPG copy.
    pub convertible: Option<Arc<Vec<u8>>>,
    /// Counts the photos that arrived, so that a slow one knows it was superseded.
    pub ticket: u32,
}

impl PhotoArea {
    pub fn stop_loading(&mut self) {
        *self = Self { chosen: self.chosen.take(), ticket: self.ticket + 1, ..Self::default() };
    }

    pub fn choose(&mut self, photo: Option<HeldPhoto>) {
        self.stop_loading();
        self.chosen = photo;
    }
}
