//! A document that is read once, changed in memory, and written with a copy at each change.

use std::{fs, path::PathBuf, sync::Arc};

use api::{DiskFault, Message, message};

use crate::{
    Staging,
    disk::remove,
    documents::{self, Document, Unusable, backup_of, damaged, set_aside},
};

pub struct Kept<T> {
    document: T,
    /// `None` for a file that must be left as it is.
    path: Option<PathBuf>,
    staging: Option<Arc<Staging>>,
    fault: Option<DiskFault>,
}

impl<T: Document + Clone + PartialEq> Kept<T> {
    /// Reads the file, or else its copy, or else takes `fresh`. Damage is set aside. Returns also
    /// what the player should know, in which `what` names the file.
    pub fn load(path: PathBuf, what: Message, fresh: T) -> (Self, Option<Message>) {
        let mut kept = Self { document: fresh, path: None, staging: None, fault: None };
        let (mut aside, mut outcome) = (None, message!(file_lost));
        for candidate in [path.clone(), backup_of(&path)] {
            match documents::read(&candidate) {
                Ok(document) => {
                    (kept.document, outcome) = (document, message!(file_restored));
                    if candidate != path {
                        kept.fault = documents::write(&path, &kept.document)
                            .err()
                            .as_ref()
                            .map(DiskFault::from);
                    }
                    break;
                }
                Err(Unusable::Missing) => {}
                Err(Unusable::Damaged) => aside = aside.or(Some(set_aside(&candidate))),
                Err(unusable) => {
                    let reason = unusable.left_untouched(what, &candidate);
                    return (kept, reason.map(|reason| message!(file_not_saved, reason = reason)));
                }
            }
        }
        (Self { path: Some(path), ..kept }, aside.map(|aside| damaged(what, &aside, outcome)))
    }

    pub fn through(self, staging: Arc<Staging>) -> Self {
        Self { staging: Some(staging), ..self }
    }

    pub fn get(&self) -> &T {
        &self.document
    }

    /// What the disk refuses stays in memory for the next try.
    pub fn edit<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        let before = self.document.clone();
        let reply = change(&mut self.document);
        if self.document != before || self.fault.is_some() {
            self.write();
        }
        reply
    }

    pub fn fault(&self) -> Option<DiskFault> {
        self.fault
    }

    /// Whether the file is known, and says what this does.
    pub fn is_saved(&self) -> bool {
        self.path.is_some() && self.fault.is_none()
    }

    pub fn retry(&mut self) {
        if self.fault.is_some() {
            self.write();
        }
    }

    /// The copy goes first, or a kill would bring the file back from it.
    pub fn delete(&mut self) {
        if let Some(path) = self.path.take() {
            remove(&backup_of(&path));
            remove(&path);
        }
    }

    fn write(&mut self) {
        let Some(path) = &self.path else { return };
        let written = match &self.staging {
            Some(staging) => staging.save(path, &self.document),
            None => documents::write(path, &self.document),
        };
        self.fault = written.err().as_ref().map(DiskFault::from);
        // Of the new version, so that nothing lingers of what was removed. The old one may be
        // linked to an upgrade's copy, so it is not written over.
        if self.fault.is_none() {
            remove(&backup_of(path));
            fs::copy(path, backup_of(path)).ok();
        }
    }
}
