//! The question sets that are kept on this computer.

mod editor;
mod file;
mod page;
mod set;

use std::{
    collections::{BTreeSet, HashMap},
    fs,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::{Duration, SystemTime},
};

use api::{
    Error, Missing, PictureId, SetId, message,
    questions::{ContentKey, Credit, Draft, Filter, Library, Page},
};
use editor::History;
pub(crate) use editor::{Request, Step, edited};
use file::{Stamp, stamp};
pub(crate) use page::page_of;
pub(crate) use set::{QuestionSet, Summary, tidy_title};
use store::{
    documents::{self, Unusable},
    files_in, remove, try_files_in,
};

use crate::{lock, news::News};

const KEPT: &str = "json";
const DELETED: &str = "deleted";
/// An empty file, of the time when a deleted set was first found too old.
const DUE: &str = "due";

pub(crate) struct QuestionSets {
    folder: PathBuf,
    news: Arc<News>,
    /// Held while a set is written, so that no change overtakes another.
    known: Mutex<Known>,
}

#[derive(Default)]
struct Known {
    summaries: HashMap<PathBuf, (Stamp, Summary)>,
    /// The set that was used last, which is likely the one being edited.
    latest: Option<(PathBuf, Stamp, Arc<QuestionSet>)>,
    histories: HashMap<SetId, History>,
}

impl QuestionSets {
    pub fn new(folder: PathBuf, news: Arc<News>) -> Self {
        Self { folder, news, known: Mutex::default() }
    }

    fn path(&self, id: &SetId, extension: &str) -> PathBuf {
        self.folder.join(format!("{id}.{extension}"))
    }

    fn read(&self, path: &Path) -> Result<QuestionSet, Unusable> {
        file::read(path, &self.news)
    }

    /// `None` if there is none, or it was damaged and is now set aside.
    pub fn find(&self, id: &SetId) -> Result<Option<Arc<QuestionSet>>, Error> {
        self.load(&mut lock(&self.known), id)
    }

    fn load(&self, known: &mut Known, id: &SetId) -> Result<Option<Arc<QuestionSet>>, Error> {
        let path = self.path(id, KEPT);
        let now = stamp(&path);
        if let Some((.., set)) =
            known.latest.as_ref().filter(|latest| (&latest.0, Some(latest.1)) == (&path, now))
        {
            return Ok(Some(set.clone()));
        }
        let set = match self.read(&path) {
            Ok(set) => Arc::new(set),
            Err(Unusable::Missing | Unusable::Damaged) => return Ok(None),
            Err(Unusable::Newer) => return Err(Error::Storage(message!(cause_set_newer))),
            Err(Unusable::Unreadable | Unusable::Older) => {
                return Err(Error::Storage(message!(cause_set_unreadable)));
            }
        };
        known.latest = stamp(&path).map(|now| (path, now, set.clone()));
        Ok(Some(set))
    }

    /// Only files that have changed are read.
    fn summaries(&self, extension: &str) -> Vec<Result<Summary, Unusable>> {
        let mut known = lock(&self.known);
        let Known { summaries, latest, .. } = &mut *known;
        let summary = |path: PathBuf| {
            let now = stamp(&path).ok_or(Unusable::Unreadable)?;
            let summary = match (summaries.get(&path), &*latest) {
                (Some((stamp, summary)), _) if *stamp == now => summary.clone(),
                (_, Some((own, stamp, set))) if (own, *stamp) == (&path, now) => set.summary(),
                _ => self.read(&path)?.summary(),
            };
            summaries.insert(path, (now, summary.clone()));
            Ok(summary)
        };
        match try_files_in(&self.folder, &[extension]) {
            Ok(files) => files.into_iter().map(summary).collect(),
            Err(_) => vec![Err(Unusable::Unreadable)],
        }
    }

    fn listed(&self, extension: &str) -> Vec<Summary> {
        let mut sets: Vec<_> = self.summaries(extension).into_iter().flatten().collect();
        sets.sort_by_cached_key(|set| set.entry.title.to_lowercase());
        sets
    }

    /// Those that can be read, by title. The others are reported.
    pub fn all(&self) -> Vec<Summary> {
        self.listed(KEPT)
    }

    pub fn library(&self, built_in: usize) -> Library {
        let entries = |extension| self.listed(extension).into_iter().map(|set| set.entry).collect();
        Library { built_in, sets: entries(KEPT), deleted: entries(DELETED) }
    }

    /// `wanted` if no set has or had it, and otherwise a random one.
    pub fn unused_id(&self, wanted: Option<SetId>) -> SetId {
        let is_free = |id: &SetId| [KEPT, DELETED].iter().all(|kind| !self.path(id, kind).exists());
        wanted.filter(is_free).unwrap_or_else(|| SetId::of(uuid::Uuid::new_v4().as_bytes()))
    }

    /// With a number after it, if a set has this title already.
    pub fn unused_title(&self, wanted: &str) -> String {
        let (wanted, taken) = (tidy_title(wanted), self.all());
        let stem: String = wanted.chars().take(52).collect();
        let mut titles =
            [wanted.clone()].into_iter().chain((2..).map(|number| format!("{stem} ({number})")));
        titles.find(|title| taken.iter().all(|set| set.entry.title != *title)).unwrap_or(wanted)
    }

    pub fn create(
        &self,
        title: &str,
        credit: Credit,
        drafts: Vec<Draft>,
        language: Option<String>,
    ) -> Result<SetId, Error> {
        let id = self.unused_id(None);
        let mut set = QuestionSet::new(id.clone(), &self.unused_title(title), credit, drafts);
        set.language = language;
        self.keep(set).map(|()| id)
    }

    /// For a new set. One that is kept already may be edited meanwhile, and needs [`Self::rewrite`].
    pub fn keep(&self, set: QuestionSet) -> Result<(), Error> {
        self.write(&mut lock(&self.known), set)
    }

    /// Keeps what `change` makes of a set, or of its absence. No edit can come in between.
    pub fn rewrite(
        &self,
        id: &SetId,
        change: impl FnOnce(Option<QuestionSet>) -> Result<QuestionSet, Error>,
    ) -> Result<(), Error> {
        let mut known = lock(&self.known);
        let set = change(self.load(&mut known, id)?.map(Arc::unwrap_or_clone))?;
        self.write(&mut known, set)
    }

    fn write(&self, known: &mut Known, mut set: QuestionSet) -> Result<(), Error> {
        set.faulty.take();
        file::write(&self.path(&set.id, KEPT), &mut set)?;
        self.remember(known, set)
    }

    /// A file's time may be too coarse to tell two writes apart, so nothing older is trusted.
    fn remember(&self, known: &mut Known, set: QuestionSet) -> Result<(), Error> {
        let path = self.path(&set.id, KEPT);
        known.summaries.remove(&path);
        known.latest = stamp(&path).map(|now| (path, now, Arc::new(set)));
        self.news.library_changed();
        Ok(())
    }

    /// Takes a set out to be changed. Whoever does so must [remember](Self::remember) it again.
    fn take(&self, known: &mut Known, id: &SetId) -> Result<QuestionSet, Error> {
        let set = self.load(known, id)?.ok_or(Missing::Set)?;
        known.latest = None;
        Ok(Arc::unwrap_or_clone(set))
    }

    /// Refused as gone if an `epoch` is given that has passed.
    pub fn edit(
        &self,
        id: &SetId,
        epoch: Option<u32>,
        request: Request,
    ) -> Result<Option<usize>, Error> {
        let mut known = lock(&self.known);
        let mut set = self.take(&mut known, id)?;
        let history = known.histories.entry(id.to_owned()).or_default();
        if epoch.is_some_and(|epoch| epoch != history.epoch) {
            return Err(Missing::Question.into());
        }
        let index = history
            .edit(&mut set, request, |set, step| Ok(file::add(&self.path(id, KEPT), set, step)?))?;
        self.remember(&mut known, set).map(|()| index)
    }

    /// The set is about to be played under this key, which is a part of its history from now.
    pub fn note_playing(&self, id: &SetId, key: &ContentKey) -> Result<(), Error> {
        let mut known = lock(&self.known);
        let mut set = self.take(&mut known, id)?;
        if set.note_playing(key) {
            file::write(&self.path(id, KEPT), &mut set)?;
            self.remember(&mut known, set)?;
        }
        Ok(())
    }

    pub fn page(&self, id: &SetId, filter: &Filter) -> Result<Page, Error> {
        let mut known = lock(&self.known);
        let set = self.load(&mut known, id)?.ok_or(Missing::Set)?;
        let history = known.histories.entry(id.to_owned()).or_default();
        Ok(Page {
            title: set.title.clone(),
            epoch: history.epoch,
            can_undo: history.can_undo(),
            can_redo: history.can_redo(),
            language: set.language.clone(),
            faulty: set.faulty(),
            ..page_of(
                set.drafts.len(),
                filter,
                |index| &set.drafts[index],
                |index| set.drafts[index].fault(),
                |_| None,
            )
        })
    }

    /// It can be [restored](Self::restore) for a while.
    pub fn remove(&self, id: &SetId) -> Result<(), Error> {
        lock(&self.known).histories.remove(id);
        let (kept, deleted) = (self.path(id, KEPT), self.path(id, DELETED));
        if kept.exists() {
            // Fetched questions come again under the same id.
            if let Ok(earlier) = self.read(&deleted) {
                self.keep_as_deleted(earlier)?;
            }
            let mut known = lock(&self.known);
            let set = self.load(&mut known, id)?.ok_or(Missing::Set)?;
            documents::write(&deleted, &*set)?;
            file::delete(&kept);
            fs::File::options()
                .write(true)
                .open(deleted)
                .and_then(|file| file.set_modified(SystemTime::now()))
                .ok();
        }
        self.news.library_changed();
        Ok(())
    }

    /// Under a new id.
    fn keep_as_deleted(&self, mut set: QuestionSet) -> Result<(), Error> {
        set.id = self.unused_id(None);
        Ok(documents::write(&self.path(&set.id, DELETED), &set)?)
    }

    /// Gives a set other questions. What it held can be restored like a deleted set.
    pub fn replace(
        &self,
        id: &SetId,
        mut drafts: Vec<Draft>,
        key: Option<ContentKey>,
    ) -> Result<(), Error> {
        Draft::assign_ids(&mut drafts);
        let before = self.find(id)?.ok_or(Missing::Set)?;
        let is_same = |(old, new): (&Draft, &Draft)| *old == Draft { id: old.id, ..new.clone() };
        if before.drafts.len() != drafts.len() || !before.drafts.iter().zip(&drafts).all(is_same) {
            self.keep_as_deleted(Arc::unwrap_or_clone(before))?;
            self.edit(id, None, Request::Step(Step::ReplaceAll(drafts)))?;
        }
        let Some(key) = key else { return Ok(()) };
        self.rewrite(id, |set| {
            let mut set = set.ok_or(Missing::Set)?;
            set.pin(key);
            Ok(set)
        })
    }

    pub fn restore(&self, id: &SetId) -> Result<(), Error> {
        let (kept, deleted) = (self.path(id, KEPT), self.path(id, DELETED));
        let mut set = self.read(&deleted).map_err(|_| Missing::Set)?;
        set.title = self.unused_title(&set.title);
        if kept.exists() {
            set.id = self.unused_id(None);
        }
        self.keep(set)?;
        remove(&deleted);
        Ok(())
    }

    /// A set goes only when launches a day apart have both found it due, as the clock may be wrong.
    pub(crate) fn forget_long_deleted(&self) {
        let is_older = |path: &Path, days: u64| {
            stamp(path).is_some_and(|stamp| {
                stamp.time.elapsed().is_ok_and(|age| age > Duration::from_secs(days * 24 * 60 * 60))
            })
        };
        for mark in files_in(&self.folder, DUE) {
            let set = mark.with_extension(DELETED);
            if !is_older(&set, Library::DAYS_DELETED) {
                remove(&mark);
            } else if is_older(&mark, 1) {
                remove(&set);
                remove(&mark);
            }
        }
        for set in files_in(&self.folder, DELETED)
            .iter()
            .filter(|set| is_older(set, Library::DAYS_DELETED))
        {
            fs::File::create_new(set.with_extension(DUE)).ok();
        }
    }

    /// `None` if some set cannot be asked.
    pub fn pictures_needed(&self) -> Option<BTreeSet<PictureId>> {
        let mut needed = BTreeSet::new();
        // The kept ones twice, as a set may be restored between the two listings.
        for summary in
            [KEPT, DELETED, KEPT].into_iter().flat_map(|extension| self.summaries(extension))
        {
            match summary {
                Ok(summary) => needed.extend(summary.pictures),
                Err(unusable) if unusable.may_be_sound() => return None,
                Err(_) => {}
            }
        }
        needed.extend(lock(&self.known).histories.values().flat_map(History::pictures).cloned());
        Some(needed)
    }
}

#[test]
fn one_launch_with_a_wrong_clock_forgets_no_deleted_set() {
    let folder = tempfile::tempdir().unwrap();
    let sets = QuestionSets::new(folder.path().into(), Arc::default());
    let (set, mark) = (folder.path().join("a.deleted"), folder.path().join("a.due"));
    let age = |file: &Path, days: u64| {
        fs::File::create(file)
            .unwrap()
            .set_modified(SystemTime::now() - Duration::from_secs(days * 86_400))
            .unwrap()
    };
    let after_a_launch = || {
        sets.forget_long_deleted();
        [set.exists(), mark.exists()]
    };
    age(&set, 40);
    assert_eq!([after_a_launch(), after_a_launch()], [[true, true]; 2]);
    age(&set, 0);
    assert_eq!(after_a_launch(), [true, false]);
    age(&set, 40);
    age(&mark, 2);
    assert_eq!(after_a_launch(), [false, false]);
}
