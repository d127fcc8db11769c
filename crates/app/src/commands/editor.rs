//! The Questions screen: making, editing, exporting and deleting sets.

use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex},
};

use api::{
    Error, Missing, SetId,
    commands::*,
    questions::{Credit, Draft, Edit, Editing, KindName, Library, Page, QuizError},
};

use super::import::{Importer, titled};
use crate::{
    blocking,
    device::Device,
    file_name,
    library::{
        QuestionSets, Trivia,
        sets::{Request, Step},
    },
    lock,
    seat::Seat,
};

#[derive(Clone)]
pub(crate) struct Editor {
    device: Arc<Device>,
    seat: Seat,
    importer: Importer,
    trivia: Arc<Trivia>,
    screen: Arc<Mutex<AttendQuestions>>,
}

impl Editor {
    pub fn new(device: &Arc<Device>, seat: &Seat, importer: &Importer) -> Self {
        let (trivia, screen) = (
            Trivia::new(device.config.trivia_url.clone()),
            AttendQuestions { open: false, question: None },
        );
        Self {
            device: device.clone(),
            seat: seat.clone(),
            importer: importer.clone(),
            trivia: Arc::new(trivia),
            screen: Arc::new(Mutex::new(screen)),
        }
    }

    /// For work that waits for the disk.
    async fn with_sets<T: Send + 'static>(
        &self,
        work: impl FnOnce(&QuestionSets) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let device = self.device.clone();
        blocking(move || work(&device.sets)).await
    }

    pub async fn question_library(&self, _: QuestionLibrary) -> Result<Library, Error> {
        let built_in = quiz::built_in_for(self.seat.language()).len();
        self.with_sets(move |sets| Ok(sets.library(built_in))).await
    }

    pub async fn new_question_set(
        &self,
        NewQuestionSet { title }: NewQuestionSet,
    ) -> Result<SetId, Error> {
        let language = self.seat.language();
        let (title, tag) = (titled(&title, language), Some(language.tag().to_owned()));
        self.with_sets(move |sets| sets.create(&title, Credit::Nobody, Vec::new(), tag)).await
    }

    pub async fn copy_question_set(
        &self,
        CopyQuestionSet { id, title }: CopyQuestionSet,
    ) -> Result<SetId, Error> {
        let language = self.seat.language();
        let title = titled(&title, language);
        self.with_sets(move |sets| match id {
            Some(id) => {
                let original = sets.find(&id)?.ok_or(Missing::Set)?;
                sets.create(
                    &title,
                    original.credit.clone(),
                    original.drafts.clone(),
                    original.language.clone(),
                )
            }
            None => sets.create(
                &title,
                Credit::BuiltIn,
                quiz::built_in_for(language).iter().cloned().map(Draft::from).collect(),
                quiz::built_in_for(language)[0].language.clone(),
            ),
        })
        .await
    }

    pub async fn remove_question_set(
        &self,
        RemoveQuestionSet { id }: RemoveQuestionSet,
    ) -> Result<(), Error> {
        self.with_sets(move |sets| sets.remove(&id)).await
    }

    pub async fn restore_question_set(
        &self,
        RestoreQuestionSet { id }: RestoreQuestionSet,
    ) -> Result<(), Error> {
        self.with_sets(move |sets| sets.restore(&id)).await
    }

    pub async fn fetch_questions(&self, _: FetchQuestions) -> Result<usize, Error> {
        self.trivia.fetch_into(&self.device.sets).await
    }

    pub async fn question_page(
        &self,
        QuestionPage { editing, filter }: QuestionPage,
    ) -> Result<Page, Error> {
        let importer = self.importer.clone();
        self.with_sets(move |sets| match editing {
            Editing::Set(id) => sets.page(&id, &filter),
            Editing::Import => importer.page(&filter),
        })
        .await
    }

    pub async fn edit_questions(
        &self,
        EditQuestions { editing, epoch, edit }: EditQuestions,
    ) -> Result<Option<usize>, Error> {
        let (importer, language) = (self.importer.clone(), self.seat.language());
        self.with_sets(move |sets| match (editing, edit) {
            (Editing::Set(id), Edit::Rename(title)) => {
                sets.edit(&id, Some(epoch), Request::Typed(Edit::Rename(titled(&title, language))))
            }
            (Editing::Set(id), edit) => sets.edit(&id, Some(epoch), Request::Typed(edit)),
            (
                Editing::Import,
                edit @ (Edit::Change(index, _)
                | Edit::RemoveAnswer(index, _)
                | Edit::RemovePicture(index, _)),
            ) => importer.mend(epoch, index, edit).map(|()| Some(index)),
            (Editing::Import, _) => Err(Missing::Set.into()),
        })
        .await
    }

    pub async fn keep_spellings(
        &self,
        KeepSpellings { set, question, spellings }: KeepSpellings,
    ) -> Result<(), Error> {
        self.with_sets(move |sets| {
            let typed =
                |(_, draft): &(usize, &Draft)| draft.id == question && draft.kind == KindName::Text;
            let found = sets.find(&set)?.and_then(|set| {
                set.drafts
                    .iter()
                    .enumerate()
                    .find(typed)
                    .map(|(index, draft)| (index, draft.clone()))
            });
            let (index, mut draft) = found.ok_or(Missing::Question)?;
            draft.answers.retain(|answer| !answer.trim().is_empty());
            for spelling in spellings {
                let has_room = draft.answers.len() < *KindName::Text.answers().end();
                if !draft.answers.contains(&spelling) {
                    draft
                        .answers
                        .push(has_room.then_some(spelling).ok_or(QuizError::QuestionTooLong)?);
                }
            }
            sets.edit(&set, None, Request::Step(Step::Change(index, draft))).map(drop)
        })
        .await
    }

    pub async fn attend_questions(&self, screen: AttendQuestions) -> Result<(), Error> {
        *lock(&self.screen) = screen;
        Ok(())
    }

    pub(super) fn is_open(&self) -> bool {
        self.seat.state().attention.screen.is_none() && lock(&self.screen).open
    }

    /// The question that a picture would go to: its set and its index.
    pub(super) fn open_question(&self) -> Option<(SetId, usize)> {
        self.is_open().then(|| lock(&self.screen).question.clone())?
    }

    /// Gives the open question, or one of its answers, the picture that `read` gives the file of.
    pub(super) async fn illustrate(
        &self,
        answer: Option<usize>,
        read: impl FnOnce() -> Result<Vec<u8>, Error> + Send + 'static,
    ) -> Result<(), Error> {
        let (id, index) = self.open_question().ok_or(Missing::Question)?;
        let pictures = self.device.pictures.clone();
        self.with_sets(move |sets| {
            let question = sets
                .find(&id)?
                .and_then(|set| Some(set.drafts.get(index)?.id))
                .ok_or(Missing::Question)?;
            let guard = pictures.guard([]);
            let picture = guard.put(picture::illustration(&read()?)?);
            pictures.flush().map_or(Ok(()), Err)?;
            sets.edit(&id, None, Request::Picture(question, answer, picture)).map(drop)
        })
        .await
    }

    /// The file's name and content. Unfinished questions stay out, as Moodle would refuse them.
    pub(super) async fn set_for_moodle(&self, id: SetId) -> Result<(String, Vec<u8>), Error> {
        let pictures = self.device.pictures.clone();
        self.with_sets(move |sets| {
            let set = sets.find(&id)?.ok_or(Missing::Set)?;
            Ok((
                file_name(&set.title, "xml"),
                quiz::to_moodle_xml(&set.questions(), &|id| pictures.bytes(id).ok()),
            ))
        })
        .await
    }

    /// The file's name and content.
    pub(super) async fn set_as_file(
        &self,
        id: SetId,
        with_pictures: bool,
    ) -> Result<(String, Vec<u8>), Error> {
        let pictures = self.device.pictures.clone();
        self.with_sets(move |sets| {
            let set = sets.find(&id)?.ok_or(Missing::Set)?;

            let csv = quiz::to_csv(
                &set.drafts,
                &quiz::Exported {
                    credit: set.credit.clone(),
                    language: set.language.clone().unwrap_or_default(),
                    ranking: set.pinned_key().map(ToString::to_string).unwrap_or_default(),
                },
            );
            if !with_pictures {
                return Ok((file_name(&set.title, "csv"), csv));
            }
            let needed: BTreeSet<_> = set.pictures().collect();
            let files =
                needed.into_iter().filter_map(|id| Some((id.clone(), pictures.bytes(id).ok()?)));
            Ok((file_name(&set.title, "zip"), quiz::to_zip(&csv, files)?))
        })
        .await
    }
}
