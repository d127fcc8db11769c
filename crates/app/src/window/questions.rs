//! The Questions screen: making, editing, exporting and deleting sets.

use std::collections::BTreeSet;

use api::{
    Error, PictureId,
    commands::*,
    questions::{Book, Draft, Edit, Library, Page},
};

use super::Window;
use crate::{
    blocking,
    device::question_sets::{QuestionSet, QuestionSets, Request, Step},
    lock,
};

impl Window {
    /// For work that waits for the disk.
    async fn with_sets<T: Send + 'static>(
        &self,
        work: impl FnOnce(&QuestionSets) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let device = self.device.clone();
        blocking(move || work(&device.question_sets)).await
    }

    pub async fn question_library(&self, _: QuestionLibrary) -> Result<Library, Error> {
        let built_in = quiz::built_in_for(self.seat.language()).len();
        self.with_sets(move |sets| Ok(sets.library(built_in))).await
    }

    pub async fn new_question_set(
        &self,
        NewQuestionSet { title }: NewQuestionSet,
    ) -> Result<String, Error> {
        self.with_sets(move |sets| create(sets, &title, "", Vec::new())).await
    }

    pub async fn copy_question_set(
        &self,
        CopyQuestionSet { id, title }: CopyQuestionSet,
    ) -> Result<String, Error> {
        let language = self.seat.language();
        self.with_sets(move |sets| match id {
            Some(id) => {
                let original = sets.find(&id)?.ok_or(Error::Gone)?;
                create(sets, &title, &original.credit, original.drafts.clone())
            }
            None => create(
                sets,
                &title,
                quiz::BUILT_IN_CREDIT,
                quiz::built_in_for(language).iter().cloned().map(Draft::from).collect(),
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
        self.device.trivia.fetch_into(&self.device.question_sets).await
    }

    pub async fn question_page(
        &self,
        QuestionPage { book, filter }: QuestionPage,
    ) -> Result<Page, Error> {
        let import = self.import.clone();
        self.with_sets(move |sets| match book {
            Book::Set(id) => sets.page(&id, &filter),
            Book::Import => Ok(lock(&import).as_ref().ok_or(Error::Gone)?.page(&filter)),
        })
        .await
    }

    pub async fn edit_questions(
        &self,
        EditQuestions { book, epoch, edit }: EditQuestions,
    ) -> Result<Option<usize>, Error> {
        let window = self.clone();
        self.with_sets(move |sets| match (book, edit) {
            (Book::Set(id), edit) => sets.edit(&id, Some(epoch), Request::Typed(edit)),
            (Book::Import, Edit::Change(index, draft)) => window.change_import(|import| {
                import.as_mut().ok_or(Error::Gone)?.mend(epoch, index, draft).map(|()| Some(index))
            }),
            (Book::Import, _) => Err(Error::Gone),
        })
        .await
    }

    pub async fn attend_questions(&self, attention: AttendQuestions) -> Result<(), Error> {
        *lock(&self.questions) = attention.open.then_some(attention.question);
        Ok(())
    }

    /// The question that a picture would go to: its set and its index.
    pub(super) fn open_question(&self) -> Option<(String, usize)> {
        lock(&self.questions).clone().flatten().filter(|_| self.view().screen.is_none())
    }

    /// Gives the open question the picture that `read` gives the file of.
    pub(super) async fn illustrate(
        &self,
        read: impl FnOnce() -> Result<Vec<u8>, Error> + Send + 'static,
    ) -> Result<(), Error> {
        let (id, index) = self.open_question().ok_or(Error::Gone)?;
        let pictures = self.device.pictures.clone();
        self.with_sets(move |sets| {
            let epoch = sets.page(&id, &Default::default())?.epoch;
            let jpeg = picture::illustration(&read()?)?;
            let picture = PictureId::from(picture::fingerprint(&jpeg));
            let draft = sets
                .find(&id)?
                .and_then(|set| set.drafts.get(index).cloned())
                .ok_or(Error::Gone)?;
            let step = Step::Change(index, Draft { picture: Some(picture.clone()), ..draft });
            // Held until the set names it, so that no clearing away takes it.
            let holder = uuid::Uuid::new_v4();
            pictures.hold(holder, [picture.clone()].into());
            pictures.put(picture, jpeg);
            pictures.flush();
            let edited = sets.edit(&id, Some(epoch), Request::Step(step));
            pictures.hold(holder, BTreeSet::new());
            edited.map(drop)
        })
        .await
    }

    /// The file's name and content.
    pub(super) async fn set_as_file(
        &self,
        id: String,
        with_pictures: bool,
    ) -> Result<(String, Vec<u8>), Error> {
        let pictures = self.device.pictures.clone();
        self.with_sets(move |sets| {
            let set = sets.find(&id)?.ok_or(Error::Gone)?;
            let name = set.title.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "-");
            let csv = quiz::to_csv(
                &set.drafts,
                &quiz::Exported {
                    credit: set.credit.clone(),
                    board: set.inherited_board().unwrap_or_default().to_owned(),
                },
            );
            if !with_pictures {
                return Ok((format!("{name}.csv"), csv));
            }
            let needed: BTreeSet<_> = set.pictures().collect();
            let files =
                needed.into_iter().filter_map(|id| Some((id.clone(), pictures.bytes(id).ok()?)));
            Ok((format!("{name}.zip"), quiz::to_zip(&csv, files)?))
        })
        .await
    }
}

fn create(
    sets: &QuestionSets,
    title: &str,
    credit: &str,
    drafts: Vec<Draft>,
) -> Result<String, Error> {
    let id = sets.unused_id(None);
    sets.keep(QuestionSet::new(id.clone(), &sets.unused_title(title), credit, drafts)).map(|()| id)
}
