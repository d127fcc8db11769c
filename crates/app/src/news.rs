//! How the device's parts reach the seats, which they know nothing of.

use std::{
    path::Path,
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicU32, Ordering},
    },
};

use api::Message;
use tokio::sync::watch;

use store::documents::{self, Document, Unusable};

use crate::lock;

#[derive(Default)]
pub(crate) struct News {
    warnings: Mutex<Vec<Message>>,
    /// Those given since the launch. A file that stays unusable is found again at every listing.
    given: Mutex<Vec<Message>>,
    has_warned: AtomicBool,
    library: AtomicU32,
    changes: watch::Sender<()>,
    /// While a room is open, a number that rises when the host's view of it changes.
    pub room: watch::Sender<Option<u32>>,
}

impl News {
    /// For the window's seat.
    pub fn warn(&self, warning: Message) {
        log::warn!("{warning}");
        self.has_warned.store(true, Ordering::Relaxed);
        lock(&self.warnings).push(warning);
        self.announce();
    }

    /// Whether any file has given trouble since the launch.
    pub fn has_warned(&self) -> bool {
        self.has_warned.load(Ordering::Relaxed)
    }

    pub fn warn_once(&self, warning: Message) {
        let mut given = lock(&self.given);
        if !given.contains(&warning) {
            given.push(warning.clone());
            self.warn(warning);
        }
    }

    pub fn take_warnings(&self) -> Vec<Message> {
        std::mem::take(&mut lock(&self.warnings))
    }

    /// Something that views show has changed.
    pub fn announce(&self) {
        self.changes.send_replace(());
    }

    pub fn changes(&self) -> watch::Receiver<()> {
        self.changes.subscribe()
    }

    /// Rises when a list that a screen fetches has changed, such as the photos or the question sets.
    pub fn library(&self) -> u32 {
        self.library.load(Ordering::Relaxed)
    }

    pub fn library_changed(&self) {
        self.library.fetch_add(1, Ordering::Relaxed);
    }

    /// A document that cannot be used is reported, and a damaged one is set aside.
    pub fn read<T: Document>(
        &self,
        path: &Path,
        what: Message,
        remedy: Message,
    ) -> Result<T, Unusable> {
        let read = documents::read(path);
        match &read {
            Err(Unusable::Damaged) => {
                self.warn_once(documents::damaged(what, &documents::set_aside(path), remedy));
            }
            Err(unusable) => {
                if let Some(warning) = unusable.left_untouched(what, path) {
                    self.warn_once(warning);
                }
            }
            Ok(_) => {}
        }
        read
    }
}
