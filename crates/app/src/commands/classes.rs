//! Making and changing classes, and their terms.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

use api::{
    ClassId, Error, Missing, SetId,
    classes::{NameList, PupilTerm, Term},
    commands::*,
    message,
    questions::{Credit, Draft, Question, QuizError},
};

use super::Hosting;
use crate::{
    blocking,
    classes::{finish_deletions, term::ClassTerm},
    device::Device,
    file_name, lock,
    seat::Seat,
};

/// About one lesson's worth.
const MOST_MISSED: usize = 20;
/// Of a list of names, in bytes.
const LONGEST_LIST: usize = 1 << 20;

#[derive(Clone)]
pub(crate) struct ClassDesk {
    device: Arc<Device>,
    seat: Seat,
    hosting: Hosting,
    is_open: Arc<AtomicBool>,
    brought: Arc<Mutex<Option<String>>>,
}

impl ClassDesk {
    pub fn new(device: &Arc<Device>, seat: &Seat, hosting: &Hosting) -> Self {
        let (is_open, brought) = Default::default();
        Self {
            device: device.clone(),
            seat: seat.clone(),
            hosting: hosting.clone(),
            is_open,
            brought,
        }
    }

    pub fn is_open(&self) -> bool {
        self.is_open.load(Ordering::Relaxed)
    }

    pub fn has_names(&self) -> bool {
        lock(&self.brought).is_some()
    }

    pub async fn attend_classes(&self, AttendClasses { open }: AttendClasses) -> Result<(), Error> {
        self.is_open.store(open, Ordering::Relaxed);
        if open {
            // The reports are read while the teacher chooses a class.
            let device = self.device.clone();
            tokio::task::spawn_blocking(move || device.reports.outlines());
        }
        Ok(())
    }

    pub fn bring(&self, file: &[u8]) -> Result<(), Error> {
        *lock(&self.brought) =
            Some(short_enough(quiz::names::text_of(file, self.seat.language())?)?);
        Ok(())
    }

    pub async fn take_names(&self, _: TakeNames) -> Result<String, Error> {
        Ok(lock(&self.brought).take().ok_or(Missing::File)?)
    }

    pub async fn read_names(&self, ReadNames { text }: ReadNames) -> Result<NameList, Error> {
        blocking(move || Ok(quiz::names::read(&short_enough(text)?))).await
    }

    pub async fn new_class(&self, NewClass { name, pupils }: NewClass) -> Result<ClassId, Error> {
        let device = self.device.clone();
        blocking(move || device.classes.create(&name, pupils)).await
    }

    pub async fn edit_class(&self, EditClass { id, edit }: EditClass) -> Result<(), Error> {
        let device = self.device.clone();
        blocking(move || device.classes.edit(id, edit)).await?;
        self.hosting.follow_class().await
    }

    /// A room's journal has the names that were typed, and would bring its report back.
    pub async fn delete_from_class(
        &self,
        DeleteFromClass { id, pupil }: DeleteFromClass,
    ) -> Result<(), Error> {
        let device = self.device.clone();
        if device.config.folder.room().exists() {
            return Err(Error::Class(message!(classes_close_the_room)));
        }
        blocking(move || {
            device.classes.begin_deleting(id, pupil)?;
            finish_deletions(&device.classes, &device.reports, &device.config.folder)
        })
        .await
    }

    async fn with_term<T: Send + 'static>(
        &self,
        id: ClassId,
        work: impl FnOnce(ClassTerm, &Device) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let device = self.device.clone();
        blocking(move || {
            work(ClassTerm::new(device.classes.find(id)?, device.reports.outlines()), &device)
        })
        .await
    }

    pub async fn term(&self, GetTerm { id, page }: GetTerm) -> Result<Term, Error> {
        self.with_term(id, move |term, _| Ok(term.page(page))).await
    }

    pub async fn pupil_term(
        &self,
        GetPupilTerm { id, pupil }: GetPupilTerm,
    ) -> Result<PupilTerm, Error> {
        self.with_term(id, move |term, _| Ok(term.of_pupil(pupil)?)).await
    }

    pub(super) async fn term_as_file(&self, id: ClassId) -> Result<(String, Vec<u8>), Error> {
        let language = self.seat.language();
        self.with_term(id, move |term, _| Ok((file_name(term.name(), "csv"), term.csv(language))))
            .await
    }

    pub async fn collect_homework(
        &self,
        CollectHomework { text }: CollectHomework,
    ) -> Result<api::page::Collected, Error> {
        if text.len() as u64 > quiz::MAX_BYTES {
            return Err(Error::FileTooLarge((quiz::MAX_BYTES >> 20) as u32));
        }
        let device = self.device.clone();
        blocking(move || {
            let collected = device.homework.collect(&text, &device.reports, &device.classes);
            device.news.library_changed();
            collected
        })
        .await
    }

    /// A question whose picture has been deleted since is passed over.
    pub async fn set_from_misses(
        &self,
        SetFromMisses { id }: SetFromMisses,
    ) -> Result<SetId, Error> {
        let language = self.seat.language();
        self.with_term(id, move |term, device| {
            let mut reports = HashMap::new();
            let source = |(report, question)| {
                let report = reports
                    .entry(report)
                    .or_insert_with(|| device.reports.find(report))
                    .as_ref()?;
                report
                    .questions
                    .iter()
                    .filter_map(|asked| asked.source.as_ref())
                    .find(|source| source.id == question)
                    .cloned()
            };
            let is_whole = |question: &Question| {
                question.pictures().all(|picture| device.pictures.has(picture))
            };
            let questions: Vec<_> = term
                .most_missed()
                .into_iter()
                .filter_map(source)
                .filter(is_whole)
                .take(MOST_MISSED)
                .collect();
            let spoken = questions
                .first()
                .ok_or(Error::Class(message!(term_nothing_missed)))?
                .language
                .clone();
            let title = message!(term_missed_title, class = term.name()).in_language(language);
            device.sets.create(
                &title,
                Credit::Nobody,
                questions.into_iter().map(Draft::from).collect(),
                spoken,
            )
        })
        .await
    }
}

fn short_enough(text: String) -> Result<String, QuizError> {
    if text.len() > LONGEST_LIST {
        Err(QuizError::Unreadable(message!(cause_names_too_long)))
    } else {
        Ok(text)
    }
}
