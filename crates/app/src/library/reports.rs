//! The reports of live quizzes and lessons, which stay on the host's computer.

use std::{
    io, iter,
    path::PathBuf,
    sync::{Arc, Mutex},
};

use api::{
    Error, Language, Missing, ReportId, message,
    questions::Mark,
    room::{Pupil, Report, ReportEntry, ReportedQuestion},
};
use serde::{Deserialize, Serialize};
use store::{
    documents::{self, Document},
    files_in, write_whole,
};

use crate::{lock, news::News};

/// A deleted report leaves an empty file, or the room's journal would bring it back after a kill.
const DELETED: &str = "deleted";

#[derive(Serialize, Deserialize)]
struct Stored(Report);

impl Document for Stored {
    const VERSION: u64 = 2;

    fn is_sound(&self) -> bool {
        self.0
            .pupils
            .iter()
            .all(|pupil| [pupil.marks.len(), pupil.responses.len()] == [self.0.questions.len(); 2])
    }
}

pub(crate) struct Reports {
    folder: PathBuf,
    news: Arc<News>,
    unsaved: Mutex<Vec<Report>>,
}

impl Reports {
    pub fn new(folder: PathBuf, news: Arc<News>) -> Self {
        Self { folder, news, unsaved: Mutex::default() }
    }

    fn path(&self, id: ReportId, extension: &str) -> PathBuf {
        self.folder.join(format!("{id}.{extension}"))
    }

    pub fn is_deleted(&self, id: ReportId) -> bool {
        self.path(id, DELETED).exists()
    }

    /// It is listed at once, and written by [`Self::flush`]. An empty one is not worth keeping.
    pub fn add(&self, report: Report) {
        lock(&self.unsaved).extend(Some(report).filter(|report| !report.questions.is_empty()));
    }

    pub fn unsaved(&self) -> Vec<ReportId> {
        lock(&self.unsaved).iter().map(|report| report.entry.id).collect()
    }

    /// One that is there already stays as it is.
    pub fn flush(&self) -> io::Result<()> {
        let unsaved = lock(&self.unsaved).clone();
        for report in unsaved {
            let (id, path) = (report.entry.id, self.path(report.entry.id, "json"));
            if !path.exists() && !self.is_deleted(id) {
                documents::write(&path, &Stored(report))?;
            }
            lock(&self.unsaved).retain(|report| report.entry.id != id);
        }
        Ok(())
    }

    pub fn find(&self, id: ReportId) -> Option<Report> {
        let stored = || {
            self.news
                .read(&self.path(id, "json"), message!(file_report), message!(file_lost))
                .ok()
                .map(|Stored(report)| report)
        };
        let unsaved = lock(&self.unsaved).iter().find(|report| report.entry.id == id).cloned();
        unsaved.or_else(stored).filter(|_| !self.is_deleted(id))
    }

    /// The latest first.
    pub fn list(&self) -> Vec<ReportEntry> {
        let mut ids = self.unsaved();
        ids.extend(
            files_in(&self.folder, "json")
                .iter()
                .filter_map(|path| path.file_stem()?.to_str()?.parse().ok().map(ReportId)),
        );
        ids.sort();
        ids.dedup();
        let mut entries: Vec<_> =
            ids.into_iter().filter_map(|id| Some(self.find(id)?.entry)).collect();
        entries.sort_by_key(|entry| -entry.played_at);
        entries
    }

    pub fn delete(&self, id: ReportId) -> Result<(), Error> {
        self.find(id).ok_or(Missing::Report)?;
        write_whole(&self.path(id, DELETED), &[])?;
        store::remove(&self.path(id, "json"));
        Ok(())
    }

    /// For when no room's journal is left.
    pub fn forget_deletions(&self) {
        for mark in files_in(&self.folder, DELETED) {
            store::remove(&mark.with_extension("json"));
            store::remove(&mark);
        }
    }

    /// A row for each pupil. A mark is from 0 to 1, so that columns add up. A poll has what they said.
    pub fn csv(Report { questions, pupils, .. }: &Report, language: Language) -> Vec<u8> {
        let columns =
            [message!(room_report_name), message!(room_report_right), message!(room_report_asked)];
        let heading = |asked: &ReportedQuestion| {
            format!("{}. {}", asked.number, asked.question.text.replace('\n', " "))
        };
        let headings = columns
            .map(|column| column.in_language(language))
            .into_iter()
            .chain(questions.iter().map(heading));
        let row = |pupil: &Pupil| {
            let share = |percent: u32| (f64::from(percent) / 100.0).to_string();
            let cell = |(mark, response): (&Mark, &Option<String>)| match mark {
                Mark::NotAsked => String::new(),
                Mark::Ungraded => response.clone().unwrap_or_default(),
                mark => share(mark.percent()),
            };
            let totals = [pupil.name.to_string(), share(pupil.credit()), pupil.asked().to_string()];
            totals.into_iter().chain(pupil.marks.iter().zip(&pupil.responses).map(cell)).collect()
        };
        records::export::csv_of_rows(
            iter::once(headings.collect::<Vec<_>>()).chain(pupils.iter().map(row)),
        )
    }
}
