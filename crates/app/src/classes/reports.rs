//! The reports of live quizzes, lessons and homework, each in a file of its own.

use std::{
    collections::HashMap,
    io,
    path::PathBuf,
    sync::{Arc, Mutex},
};

use api::{Error, Missing, ReportId, message, room::Report};
use serde::{Deserialize, Serialize};
use store::{
    documents::{self, Document},
    files_in, write_whole,
};

use super::term::Outline;
use crate::{lock, news::News};

/// A deleted report leaves an empty file, or the room's journal would bring it back after a kill.
const DELETED: &str = "deleted";

#[derive(Serialize, Deserialize)]
struct Stored(Report);

impl Document for Stored {
    const VERSION: u64 = 2;

    fn is_sound(&self) -> bool {
        let width = [self.0.questions.len(); 2];
        self.0.pupils.iter().all(|pupil| [pupil.marks.len(), pupil.responses.len()] == width)
    }
}

pub(crate) struct Reports {
    folder: PathBuf,
    news: Arc<News>,
    unsaved: Mutex<Vec<Report>>,
    /// Of those on the disk, as far as they have been read.
    outlines: Mutex<HashMap<ReportId, Arc<Outline>>>,
    /// Held while one is read, changed and written.
    turn: Mutex<()>,
}

impl Reports {
    pub fn new(folder: PathBuf, news: Arc<News>) -> Self {
        let (unsaved, outlines, turn) = Default::default();
        Self { folder, news, unsaved, outlines, turn }
    }

    fn path(&self, id: ReportId, extension: &str) -> PathBuf {
        self.folder.join(format!("{id}.{extension}"))
    }

    pub fn is_deleted(&self, id: ReportId) -> bool {
        self.path(id, DELETED).exists()
    }

    /// It is listed at once, and written by [`Self::flush`], in place of an earlier state of it.
    pub fn add(&self, report: Report) {
        let mut unsaved = lock(&self.unsaved);
        unsaved.retain(|earlier| earlier.entry.id != report.entry.id);
        unsaved.push(report);
    }

    pub fn unsaved(&self) -> Vec<ReportId> {
        let unsaved = lock(&self.unsaved);
        unsaved
            .iter()
            .filter(|report| !report.questions.is_empty())
            .map(|report| report.entry.id)
            .collect()
    }

    pub fn flush(&self) -> io::Result<()> {
        if lock(&self.unsaved).is_empty() {
            return Ok(());
        }
        let _turn = lock(&self.turn);
        let unsaved = lock(&self.unsaved).clone();
        for report in unsaved {
            if !self.is_deleted(report.entry.id) {
                // The teacher may have given it another name meanwhile.
                let mut named = report.clone();
                named.entry.title = self
                    .stored(named.entry.id)
                    .map_or(named.entry.title, |earlier| earlier.entry.title);
                self.write(named)?;
            }
            lock(&self.unsaved).retain(|waiting| *waiting != report);
        }
        Ok(())
    }

    /// An empty one is not worth keeping.
    fn write(&self, report: Report) -> io::Result<()> {
        let (id, path) = (report.entry.id, self.path(report.entry.id, "json"));
        if report.questions.is_empty() {
            store::remove(&path);
        } else {
            documents::write(&path, &Stored(report))?;
        }
        lock(&self.outlines).remove(&id);
        Ok(())
    }

    fn stored(&self, id: ReportId) -> Option<Report> {
        let read =
            self.news.read(&self.path(id, "json"), message!(file_report), message!(file_lost));
        read.ok().map(|Stored(report)| report)
    }

    pub fn find(&self, id: ReportId) -> Option<Report> {
        let unsaved = lock(&self.unsaved).iter().find(|report| report.entry.id == id).cloned();
        unsaved.or_else(|| self.stored(id)).filter(|_| !self.is_deleted(id))
    }

    /// For whoever would write over it: a file that is there but cannot be read is an error.
    pub fn find_to_extend(&self, id: ReportId) -> Result<Option<Report>, Error> {
        let (found, path) = (self.find(id), self.path(id, "json"));
        if found.is_none() && path.exists() {
            let (what, path) = (message!(file_report), documents::shown(&path));
            return Err(Error::Class(message!(file_unreadable, what = what, path = path)));
        }
        Ok(found)
    }

    pub fn edit(
        &self,
        id: ReportId,
        change: impl FnOnce(&mut Report) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.flush()?;
        let _turn = lock(&self.turn);
        let mut report = self.find(id).ok_or(Missing::Report)?;
        change(&mut report)?;
        Ok(self.write(report)?)
    }

    /// The oldest first.
    pub fn outlines(&self) -> Vec<Arc<Outline>> {
        let _turn = lock(&self.turn);
        let ids = |extension| {
            let files = files_in(&self.folder, extension).into_iter();
            files.filter_map(|path| path.file_stem()?.to_str()?.parse().ok().map(ReportId))
        };
        let read = |id| {
            let known = lock(&self.outlines).get(&id).cloned();
            let outline = known.or_else(|| Some(Arc::new(Outline::of(&self.stored(id)?))))?;
            lock(&self.outlines).insert(id, outline.clone());
            Some((id, outline))
        };
        let mut all: HashMap<_, _> = ids("json").filter_map(read).collect();
        let unsaved = self.unsaved().into_iter().filter_map(|id| self.find(id));
        all.extend(unsaved.map(|report| (report.entry.id, Arc::new(Outline::of(&report)))));
        ids(DELETED).for_each(|id| drop(all.remove(&id)));
        let mut all: Vec<_> = all.into_values().collect();
        all.sort_by_key(|outline| (outline.entry.played_at, outline.entry.id));
        all
    }

    pub fn delete(&self, id: ReportId) -> Result<(), Error> {
        let _turn = lock(&self.turn);
        self.find(id).ok_or(Missing::Report)?;
        write_whole(&self.path(id, DELETED), &[])?;
        store::remove(&self.path(id, "json"));
        lock(&self.outlines).remove(&id);
        Ok(())
    }

    /// For when no room's journal is left.
    pub fn forget_deletions(&self) {
        for mark in files_in(&self.folder, DELETED) {
            store::remove(&mark.with_extension("json"));
            store::remove(&mark);
        }
    }
}
