//! A teacher's file while it is previewed and mended.

mod file;
mod mending;

use std::sync::{Arc, Mutex};

use api::{
    Error, Language, Message, Missing, SetId, Tone, Worded,
    commands::*,
    import::{KeyName, Layout, Preview},
    message,
    questions::{ContentKey, Edit, Filter, Origin, Page, QuizError},
    room::MOST_QUESTIONS,
};
use file::Import;
use games::activities::QuestionFile;
use quiz::{Document, Reading};

use crate::{
    blocking,
    device::Device,
    library::{
        PictureGuard,
        sets::{page_of, tidy_title},
    },
    lock,
    seat::Seat,
};

#[derive(Clone)]
pub(crate) struct Importer {
    device: Arc<Device>,
    seat: Seat,
    import: Arc<Mutex<Option<Import>>>,
    /// A second file, which waits for consent to throw the first one's corrections away.
    waiting: Arc<Mutex<Option<Import>>>,
    /// Apart, so that no view waits for a large file.
    preview: Arc<Mutex<Option<Preview>>>,
}

/// The questions that `host --quiz` is given.
pub struct QuizFile {
    pub title: String,
    pub bytes: Vec<u8>,
    pub key: Option<KeyName>,
}

/// A set always has a title.
pub(super) fn titled(text: &str, language: Language) -> String {
    Some(tidy_title(text))
        .filter(|title| !title.is_empty())
        .unwrap_or_else(|| message!(untitled_question_set).in_language(language))
}

impl Importer {
    pub fn new(device: &Arc<Device>, seat: &Seat) -> Self {
        Self {
            device: device.clone(),
            seat: seat.clone(),
            import: Arc::default(),
            waiting: Arc::default(),
            preview: Arc::default(),
        }
    }

    pub fn preview(&self) -> Option<Preview> {
        lock(&self.preview).clone()
    }

    /// Keeps the preview in step.
    fn change<T>(
        &self,
        change: impl FnOnce(&mut Option<Import>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (language, mut import) = (self.seat.language(), lock(&self.import));
        let reply = change(&mut import)?;
        lock(&self.waiting).take_if(|_| import.is_none());
        let waiting = lock(&self.waiting).as_ref().map(|other| titled(&other.source, language));
        let preview = import
            .as_ref()
            .map(|import| Preview { waiting, ..import.preview(&self.device, language) });
        *lock(&self.preview) = preview;
        self.device.news.library_changed();
        Ok(reply)
    }

    pub(super) fn parse(&self, bytes: &[u8]) -> Result<Document, Error> {
        Ok(Document::parse(bytes, self.seat.language())?)
    }

    pub(super) fn open(&self, source: String, bytes: &[u8]) -> Result<(), Error> {
        let import = Import::new(source, self.parse(bytes)?, &Layout::default(), &self.device);
        self.change(|slot| {
            match slot {
                Some(first) if first.is_corrected() => *lock(&self.waiting) = Some(import),
                _ => *slot = Some(import),
            }
            Ok(())
        })
    }

    pub async fn swap_import(&self, SwapImport { open }: SwapImport) -> Result<(), Error> {
        self.change(|slot| {
            *slot = lock(&self.waiting).take().filter(|_| open).or(slot.take());
            Ok(())
        })
    }

    /// A file's questions for a room, which keeps them out of the library, with what a preview
    /// would have said of them.
    pub fn for_a_room(
        &self,
        QuizFile { title, bytes, key }: QuizFile,
    ) -> Result<(QuestionFile, Vec<Message>, PictureGuard), Error> {
        let import = Import::new(
            title,
            self.parse(&bytes)?,
            &Layout { key, ..Layout::default() },
            &self.device,
        );
        let (reading, mut questions) = (&import.reading, import.reading.questions());
        if let Some(doubt) = reading.open_doubt() {
            return Err(QuizError::KeyNeeded(Box::new(doubt.clone())).into());
        }
        questions.first().ok_or(QuizError::NoQuestions)?;
        let mut notes: Vec<_> = reading
            .skipped()
            .map(|skipped| skipped.console_note())
            .chain(reading.console_notes())
            .collect();
        notes.extend(
            (questions.len() > MOST_QUESTIONS)
                .then(|| message!(room_most_questions, count = MOST_QUESTIONS)),
        );
        questions.truncate(MOST_QUESTIONS);
        self.device.pictures.flush();
        let origin = Origin {
            set: None,
            title: titled(&import.source, self.seat.language()),
            credit: import.credit(),
            content: ContentKey::of(&bytes),
        };
        Ok((QuestionFile { origin, questions }, notes, import.guard))
    }

    pub(super) fn page(&self, filter: &Filter) -> Result<Page, Error> {
        let import = lock(&self.import);
        let Import { reading: Reading { entries, .. }, epoch, .. } =
            import.as_ref().ok_or(Missing::File)?;
        let source = |index: usize| Some(entries[index].place.message());
        Ok(Page {
            epoch: *epoch,
            faulty: self.preview().map_or(0, |preview| preview.faulty),
            ..page_of(
                entries.len(),
                filter,
                |index| &entries[index].draft,
                |index| entries[index].fault(),
                source,
            )
        })
    }

    pub(super) fn mend(&self, epoch: u32, index: usize, edit: Edit) -> Result<(), Error> {
        self.change(|import| import.as_mut().ok_or(Missing::File)?.mend(epoch, index, edit))
    }

    pub async fn paste_questions(
        &self,
        PasteQuestions { text }: PasteQuestions,
    ) -> Result<(), Error> {
        let importer = self.clone();
        blocking(move || importer.open(String::new(), text.as_bytes())).await
    }

    pub async fn remap_import(&self, RemapImport { layout }: RemapImport) -> Result<(), Error> {
        let importer = self.clone();
        blocking(move || {
            importer.change(|import| {
                import.as_mut().ok_or(Missing::File)?.correct(&layout, &importer.device);
                Ok(())
            })
        })
        .await
    }

    pub async fn cancel_import(&self, _: CancelImport) -> Result<(), Error> {
        self.change(|import| {
            *import = None;
            Ok(())
        })
    }

    pub async fn keep_import(
        &self,
        KeepImport { title, replacing }: KeepImport,
    ) -> Result<SetId, Error> {
        let (importer, title) = (self.clone(), titled(&title, self.seat.language()));
        blocking(move || {
            let Self { device, seat, .. } = &importer;
            let id = importer.change(|import| {
                let id = import.as_ref().ok_or(Missing::File)?.keep(device, &title, replacing)?;
                *import = None;
                Ok(id)
            })?;
            let set = device.sets.find(&id)?.ok_or(Missing::Set)?.summary().entry;
            seat.tell(Tone::Done, message!(notice_set_kept, title = set.title));
            Ok(id)
        })
        .await
    }
}
