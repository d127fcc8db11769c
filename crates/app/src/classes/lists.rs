//! Each class's list of pupils, in a file of its own.

use std::{
    collections::BTreeMap,
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, OnceLock},
};

use api::{
    ClassId, DiskFault, Error, Missing, NameError, PupilId,
    classes::{Class, ClassEdit, Enrolled, LONGEST_NAME, MOST_PUPILS},
    message,
    questions::spelling::comparable,
};
use serde::{Deserialize, Serialize};
use store::{Kept, documents::Document, files_in};
use uuid::Uuid;

use crate::{lock, news::News};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Stored {
    class: Class,
    /// This one write decides a deletion. Their marks are still to be deleted.
    leaving: Vec<PupilId>,
    is_leaving: bool,
}

impl Document for Stored {}

type All = BTreeMap<ClassId, Kept<Stored>>;

pub(crate) struct Classes {
    folder: PathBuf,
    news: Arc<News>,
    /// Read at first need.
    all: OnceLock<Mutex<All>>,
}

impl Classes {
    pub fn new(folder: PathBuf, news: Arc<News>) -> Self {
        Self { folder, news, all: OnceLock::new() }
    }

    fn locked(&self) -> MutexGuard<'_, All> {
        let read = || {
            // A file that has gone comes back from its copy.
            let copies =
                files_in(&self.folder, "bak").into_iter().map(|copy| copy.with_extension(""));
            let files = files_in(&self.folder, "json").into_iter().chain(copies);
            let ids =
                files.filter_map(|file| file.file_stem()?.to_str()?.parse().ok().map(ClassId));
            let mut all = All::new();
            for id in ids {
                all.entry(id).or_insert_with(|| self.load(id));
            }
            all.retain(|id, kept| kept.get().class.id == *id);
            Mutex::new(all)
        };
        lock(self.all.get_or_init(read))
    }

    fn load(&self, id: ClassId) -> Kept<Stored> {
        let (kept, warning) = Kept::load(
            self.folder.join(format!("{id}.json")),
            message!(file_class),
            Stored::default(),
        );
        warning.into_iter().for_each(|warning| self.news.warn(warning));
        kept
    }

    pub fn all(&self) -> Vec<Class> {
        let all = self.locked();
        all.values()
            .map(Kept::get)
            .filter(|stored| !stored.is_leaving)
            .map(|stored| stored.class.clone())
            .collect()
    }

    pub fn find(&self, id: ClassId) -> Result<Class, Missing> {
        let all = self.locked();
        let stored = all.get(&id).map(Kept::get).filter(|stored| !stored.is_leaving);
        Ok(stored.ok_or(Missing::Class)?.class.clone())
    }

    pub fn create(&self, name: &str, pupils: Vec<String>) -> Result<ClassId, Error> {
        let id = ClassId(Uuid::new_v4());
        let mut class = Class { id, name: self.free_name(name, id)?, pupils: Vec::new() };
        add(&mut class, pupils)?;
        let mut kept = self.load(id);
        kept.edit(|stored| stored.class = class);
        self.locked().insert(id, kept);
        Ok(id)
    }

    pub fn edit(&self, id: ClassId, edit: ClassEdit) -> Result<(), Error> {
        let new_name = if let ClassEdit::Rename(name) = &edit {
            Some(self.free_name(name, id)?)
        } else {
            None
        };
        self.change(id, |Stored { class, .. }| {
            match edit {
                ClassEdit::Rename(_) => class.name = new_name.unwrap_or_default(),
                ClassEdit::Add(names) => add(class, names)?,
                ClassEdit::RenamePupil(pupil, name) => {
                    let name = checked_name(&name)?;
                    if class
                        .pupils
                        .iter()
                        .any(|other| other.id != pupil && is_same(&other.name, &name))
                    {
                        return Err(Error::Class(message!(classes_pupil_taken)));
                    }
                    pupil_mut(class, pupil)?.name = name;
                }
                ClassEdit::SetNeeds(pupil, needs) => pupil_mut(class, pupil)?.needs = needs,
            }
            Ok(())
        })
    }

    /// Without a `pupil`, the whole class. [`super::finish_deletions`] does the rest.
    pub fn begin_deleting(&self, id: ClassId, pupil: Option<PupilId>) -> Result<(), Error> {
        self.change(id, |stored| {
            stored.class.pupils.retain(|listed| pupil.is_some_and(|pupil| pupil != listed.id));
            stored.leaving.extend(pupil);
            stored.is_leaving |= pupil.is_none();
            Ok(())
        })
    }

    /// Each class with deletions to finish, and its pupils that are to go. With none, all of it is.
    pub(super) fn leaving(&self) -> Vec<(ClassId, Option<Vec<PupilId>>)> {
        let leaving = |(&id, kept): (&ClassId, &Kept<Stored>)| {
            let Stored { leaving, is_leaving, .. } = kept.get();
            (*is_leaving || !leaving.is_empty())
                .then(|| (id, (!is_leaving).then(|| leaving.clone())))
        };
        self.locked().iter().filter_map(leaving).collect()
    }

    pub(super) fn have_left(&self, id: ClassId, pupils: Option<&[PupilId]>) {
        let mut all = self.locked();
        match (pupils, all.get_mut(&id)) {
            (Some(pupils), Some(kept)) => {
                kept.edit(|stored| stored.leaving.retain(|pupil| !pupils.contains(pupil)))
            }
            _ => all.remove(&id).iter_mut().for_each(Kept::delete),
        }
    }

    pub fn fault(&self) -> Option<DiskFault> {
        lock(self.all.get()?).values().find_map(Kept::fault)
    }

    pub fn retry(&self) {
        self.all.get().into_iter().for_each(|all| lock(all).values_mut().for_each(Kept::retry));
    }

    /// An error changes nothing.
    fn change(
        &self,
        id: ClassId,
        change: impl FnOnce(&mut Stored) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut all = self.locked();
        let kept = all.get_mut(&id).filter(|kept| !kept.get().is_leaving).ok_or(Missing::Class)?;
        let mut changed = kept.get().clone();
        change(&mut changed)?;
        kept.edit(|stored| *stored = changed);
        Ok(())
    }

    fn free_name(&self, wanted: &str, own: ClassId) -> Result<String, Error> {
        let name = checked_name(wanted)?;
        let is_taken =
            self.all().iter().any(|other| other.id != own && is_same(&other.name, &name));
        if is_taken { Err(Error::Class(message!(classes_name_taken))) } else { Ok(name) }
    }
}

/// Of a pupil, a class or a report.
pub(crate) fn checked_name(text: &str) -> Result<String, Error> {
    let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
    match name.chars().count() {
        0 => Err(Error::Class(message!(classes_name_empty))),
        length if length > LONGEST_NAME => {
            Err(Error::Class(message!(classes_name_too_long, count = LONGEST_NAME)))
        }
        _ if name.contains(char::is_control) => Err(NameError::Control.into()),
        _ => Ok(name),
    }
}

fn is_same(one: &str, other: &str) -> bool {
    comparable(one, false) == comparable(other, false)
}

fn pupil_mut(class: &mut Class, id: PupilId) -> Result<&mut Enrolled, Missing> {
    class.pupils.iter_mut().find(|pupil| pupil.id == id).ok_or(Missing::Pupil)
}

fn add(class: &mut Class, names: Vec<String>) -> Result<(), Error> {
    let mut known: std::collections::HashSet<_> =
        class.pupils.iter().map(|pupil| comparable(&pupil.name, false)).collect();
    for name in names {
        let name = checked_name(&name)?;
        if known.insert(comparable(&name, false)) {
            class.pupils.push(Enrolled {
                id: PupilId(Uuid::new_v4()),
                name,
                needs: Default::default(),
            });
        }
        if class.pupils.len() > MOST_PUPILS {
            return Err(Error::Class(message!(classes_too_many, count = MOST_PUPILS)));
        }
    }
    Ok(())
}
