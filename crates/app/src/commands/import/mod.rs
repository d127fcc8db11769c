//! A teacher's file while it is previewed and mended, and how it becomes a set.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use api::{
    Error, Language, Message, Missing, PictureId, SetId, Tone, Worded,
    commands::*,
    import::Preview,
    message,
    questions::{
        ContentKey, Credit, Draft, Edit, FULL_SET, Filter, Origin, Page, Question, QuizError,
    },
    room::MOST_QUESTIONS,
};
use games::activities::QuestionFile;
use quiz::{Document, Entry, Reading};

use crate::{
    blocking,
    device::Device,
    library::{
        PictureGuard,
        sets::{QuestionSet, Request, Step, edited, page_of, tidy_title},
    },
    lock,
    seat::Seat,
};

/// Every view carries them, so the rest is for the page to ask for.
const MOST_SKIPPED: usize = 100;

#[derive(Clone)]
pub(crate) struct Importer {
    device: Arc<Device>,
    seat: Seat,
    import: Arc<Mutex<Option<Import>>>,
    /// Apart, so that no view waits for a large file.
    preview: Arc<Mutex<Option<Preview>>>,
}

struct Import {
    /// The file's name without its extension. Empty for pasted text.
    source: String,
    document: Document,
    reading: Reading,
    /// By sheet and row, so that they outlast a change of columns.
    mended: HashMap<(String, usize), Draft>,
    /// By the name that the file has for them.
    pictures: HashMap<String, PictureId>,
    guard: PictureGuard,
    epoch: u32,
}

/// A set always has a title.
pub(super) fn titled(text: &str, language: Language) -> String {
    Some(tidy_title(text))
        .filter(|title| !title.is_empty())
        .unwrap_or_else(|| message!(untitled_question_set).in_language(language))
}

impl Import {
    fn new(source: String, document: Document, device: &Device) -> Self {
        let (reading, guard, mut pictures) =
            (document.read(None), device.pictures.guard([]), HashMap::new());
        for name in reading.entries.iter().flat_map(Entry::picture_names) {
            let carried = || Some(guard.put(picture::illustration(document.picture(name)?).ok()?));
            // A CSV file only names its pictures, which the computer that wrote it still has.
            let stored = || {
                PictureId::new(name.strip_suffix(".jpg")?)
                    .filter(|id| !id.is_built_in() && device.pictures.is_there(id))
            };
            if !pictures.contains_key(name) {
                pictures.extend(carried().or_else(stored).map(|id| (name.clone(), id)));
            }
        }
        guard.hold(pictures.values().cloned());
        let mut import = Self {
            source,
            document,
            reading,
            mended: HashMap::new(),
            pictures,
            guard,
            epoch: rand::random::<u16>().into(),
        };
        import.complete();
        import
    }

    /// Gives the entries their pictures, and what the teacher has mended.
    fn complete(&mut self) {
        let mut lacking = 0;
        for entry in &mut self.reading.entries {
            lacking +=
                usize::from(entry.picture_names().any(|name| !self.pictures.contains_key(name)));
            let found = |name: &Option<String>| self.pictures.get(name.as_ref()?).cloned();
            entry.draft.picture =
                entry.picture.as_ref().and_then(|name| self.pictures.get(name)).cloned();
            for (index, picture) in entry
                .answer_pictures
                .iter()
                .map(found)
                .enumerate()
                .filter(|(_, picture)| picture.is_some())
            {
                entry.draft.answers.resize(entry.draft.answers.len().max(index + 1), String::new());
                entry.draft.set_picture(Some(index), picture);
            }
            if let Some(draft) = self.mended.get(&(entry.sheet.clone(), entry.row)) {
                (entry.draft, entry.trouble) = (draft.clone(), None);
            }
        }
        self.reading
            .concerns
            .extend((lacking > 0).then(|| message!(import_doubt_pictures, count = lacking)));
    }

    fn preview(&self, device: &Device, language: Language) -> Preview {
        let (Reading { entries, layout, columns, concerns, .. }, questions) =
            (&self.reading, self.reading.questions());
        let (title, content) = (titled(&self.source, language), quiz::content_key(&questions));
        let mut sets = device.sets.all();
        sets.retain(|set| {
            let is_namesake =
                !self.source.is_empty() && (set.source == self.source || set.entry.title == title);
            is_namesake || !questions.is_empty() && set.content == content
        });
        Preview {
            earlier: sets
                .into_iter()
                .min_by_key(|set| set.entry.title != title)
                .map(|set| set.entry),
            title,
            layout: layout.clone(),
            columns: columns.clone(),
            usable: questions.len(),
            distinct: Question::distinct(&questions).len(),
            faulty: entries.len() - questions.len(),
            skipped: self.reading.skipped().take(MOST_SKIPPED).collect(),
            concerns: concerns.clone(),
        }
    }

    fn credit(&self) -> Credit {
        let given = self
            .reading
            .exported
            .as_ref()
            .map(|exported| &exported.credit)
            .filter(|credit| !credit.is_empty());
        given.map_or_else(|| self.reading.credit.clone(), |credit| Credit::Given(credit.clone()))
    }

    /// The pictures go to the disk first, so that a set is kept with them or not at all.
    fn keep(&self, device: &Device, title: &str, replacing: Option<SetId>) -> Result<SetId, Error> {
        let Reading { entries, exported, .. } = &self.reading;
        let kept = entries.iter().filter(|entry| exported.is_some() || entry.fault().is_none());
        let drafts: Vec<_> = kept.map(|entry| entry.draft.clone()).collect();
        drafts.first().ok_or(QuizError::NoQuestions)?;
        device.pictures.flush().filter(|_| !self.pictures.is_empty()).map_or(Ok(()), Err)?;
        let (sets, questions) =
            (&device.sets, drafts.iter().filter_map(Draft::finished).collect::<Vec<_>>());
        let key = quiz::plain_key(&questions).filter(|key| {
            exported.as_ref().is_none_or(|exported| exported.ranking == key.as_str())
        });
        if let Some(id) = replacing {
            sets.replace(&id, drafts, key)?;
            if title != tidy_title(&self.source) && !self.source.is_empty() {
                sets.edit(&id, None, Request::Step(Step::Rename(title.to_owned())))?;
            }
            return Ok(id);
        }
        let id = sets.unused_id(key.as_ref().and_then(|key| SetId::new(key.as_str())));
        let mut set =
            QuestionSet::new(id.clone(), &sets.unused_title(title), self.credit(), drafts);
        set.source.clone_from(&self.source);
        if let Some(key) = key {
            set.pin(key);
        }
        set.language = exported
            .as_ref()
            .map(|exported| tidy_title(&exported.language))
            .filter(|tag| !tag.is_empty());
        sets.keep(set).map(|()| id)
    }
}

impl Importer {
    pub fn new(device: &Arc<Device>, seat: &Seat) -> Self {
        Self {
            device: device.clone(),
            seat: seat.clone(),
            import: Arc::default(),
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
        let preview = import.as_ref().map(|import| import.preview(&self.device, language));
        *lock(&self.preview) = preview;
        self.device.news.library_changed();
        Ok(reply)
    }

    pub(super) fn open(&self, source: String, bytes: &[u8]) -> Result<(), Error> {
        let import = Import::new(source, Document::parse(bytes)?, &self.device);
        self.change(|slot| {
            *slot = Some(import);
            Ok(())
        })
    }

    /// A file's questions for a room, which keeps them out of the library, with what a preview
    /// would have said of them.
    pub fn for_a_room(
        &self,
        title: String,
        bytes: &[u8],
    ) -> Result<(QuestionFile, Vec<Message>, PictureGuard), Error> {
        let import = Import::new(title, Document::parse(bytes)?, &self.device);
        let (reading, mut questions) = (&import.reading, import.reading.questions());
        questions.first().ok_or(QuizError::NoQuestions)?;
        let mut notes: Vec<_> = reading.skipped().map(|skipped| skipped.console_note()).collect();
        notes.extend(
            reading.concerns.iter().map(|doubt| message!(console_doubt, doubt = doubt.message())),
        );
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
            content: ContentKey::of(bytes),
        };
        Ok((QuestionFile { origin, questions }, notes, import.guard))
    }

    pub(super) fn page(&self, filter: &Filter) -> Result<Page, Error> {
        let import = lock(&self.import);
        let Import { reading: Reading { entries, .. }, epoch, .. } =
            import.as_ref().ok_or(Missing::File)?;
        let source = |index: usize| {
            Some(match &entries[index] {
                Entry { row, sheet, .. } if sheet.is_empty() => message!(import_row, row = *row),
                Entry { row, sheet, .. } => message!(import_sheet_row, sheet = sheet, row = *row),
            })
        };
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
        self.change(|import| {
            let import = import.as_mut().ok_or(Missing::File)?;
            let entry = import
                .reading
                .entries
                .get_mut(index)
                .filter(|_| epoch == import.epoch)
                .ok_or(Missing::Question)?;
            let is_typed = matches!(edit, Edit::Change(..));
            (entry.draft, entry.trouble) = (edited(&entry.draft, edit)?, None);
            import.epoch += u32::from(!is_typed);
            import.mended.insert((entry.sheet.clone(), entry.row), entry.draft.clone());
            Ok(())
        })
    }

    pub async fn paste_questions(
        &self,
        PasteQuestions { text }: PasteQuestions,
    ) -> Result<(), Error> {
        let importer = self.clone();
        blocking(move || importer.open(String::new(), text.as_bytes())).await
    }

    pub async fn remap_import(&self, RemapImport { layout }: RemapImport) -> Result<(), Error> {
        let (importer, language) = (self.clone(), self.seat.language());
        blocking(move || {
            importer.change(|import| {
                let import = import.as_mut().ok_or(Missing::File)?;
                // A word list that is asked in another way has other questions in the same rows.
                if layout.words.is_some() {
                    import.mended.clear();
                }
                import.reading = import.document.read_in(Some(layout), language);
                import.epoch += 1;
                import.complete();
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
            seat.tell(
                Tone::Done,
                if set.questions < FULL_SET {
                    message!(notice_short_set_kept, title = set.title)
                } else {
                    message!(notice_set_kept, title = set.title)
                },
            );
            Ok(id)
        })
        .await
    }
}
