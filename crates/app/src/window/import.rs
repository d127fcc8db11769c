//! A teacher's file while it is previewed and mended, and how it becomes a set.

use std::collections::HashMap;

use api::{
    Error, Message, PictureId, Tone,
    commands::{FinishImport, KeepImport, PasteQuestions, RemapImport},
    message,
    millionaire::{LADDER, Layout, Preview, QuizError},
    questions::{Draft, Filter, Page},
    room::MOST_QUESTIONS,
};
use games::millionaire::Origin;
use quiz::{Document, Entry, Reading};

use super::Window;
use crate::{
    blocking,
    device::{
        Device,
        question_sets::{
            QuestionSet, Request, Step, checked, content_key, count_distinct, page_of,
            released_key, tidy_title,
        },
    },
    lock,
    room::QuizFile,
};

const SAMPLE: usize = 5;
/// Every view carries them, so the rest is for the page to ask for.
const MOST_SKIPPED: usize = 100;

pub(super) struct Import {
    /// The file's name without its extension. Empty for pasted text.
    source: String,
    document: Document,
    reading: Reading,
    /// By sheet and row, so that they outlast a change of columns.
    mended: HashMap<(String, usize), Draft>,
    /// By the name that the file has for them.
    pictures: HashMap<String, (PictureId, Option<Vec<u8>>)>,
    epoch: u32,
}

impl Import {
    fn new(source: String, document: Document, device: &Device) -> Self {
        let reading = document.read(None);
        let mut pictures = HashMap::new();
        for name in reading.entries.iter().filter_map(|entry| entry.picture.as_ref()) {
            let carried = || {
                let jpeg = picture::illustration(document.picture(name)?).ok()?;
                Some((picture::fingerprint(&jpeg).into(), Some(jpeg)))
            };
            // A CSV file only names its pictures, which the computer that wrote it still has.
            let stored = || {
                PictureId::try_from(name.strip_suffix(".jpg")?.to_owned())
                    .ok()
                    .filter(|id| !id.is_built_in() && device.pictures.is_there(id))
            };
            if !pictures.contains_key(name) {
                pictures.extend(
                    carried()
                        .or_else(|| Some((stored()?, None)))
                        .map(|found| (name.clone(), found)),
                );
            }
        }
        let mut import = Self {
            source,
            document,
            reading,
            mended: HashMap::new(),
            pictures,
            epoch: rand::random::<u16>().into(),
        };
        import.complete();
        import
    }

    fn remap(&mut self, layout: Layout) {
        self.reading = self.document.read(Some(layout));
        self.epoch += 1;
        self.complete();
    }

    /// Gives the entries their pictures, and what the teacher has mended.
    fn complete(&mut self) {
        let mut lacking = 0;
        for entry in &mut self.reading.entries {
            let picture = entry.picture.as_ref().map(|name| self.pictures.get(name));
            lacking += usize::from(matches!(picture, Some(None)));
            entry.draft.picture = picture.flatten().map(|(id, _)| id.clone());
            if let Some(draft) = self.mended.get(&(entry.sheet.clone(), entry.row)) {
                entry.draft = draft.clone();
                entry.trouble = None;
            }
        }
        self.reading
            .concerns
            .extend((lacking > 0).then(|| message!(import_doubt_pictures, count = lacking)));
    }

    pub fn mend(&mut self, epoch: u32, index: usize, draft: Draft) -> Result<(), Error> {
        let entry = self
            .reading
            .entries
            .get_mut(index)
            .filter(|_| epoch == self.epoch)
            .ok_or(Error::Gone)?;
        entry.draft = checked(draft)?;
        entry.trouble = None;
        self.mended.insert((entry.sheet.clone(), entry.row), entry.draft.clone());
        Ok(())
    }

    pub fn page(&self, filter: &Filter) -> Page {
        let entries = &self.reading.entries;
        let source = |index: usize| match &entries[index] {
            Entry { row, sheet, .. } if sheet.is_empty() => Some(message!(import_row, row = *row)),
            Entry { row, sheet, .. } => Some(message!(import_sheet_row, sheet = sheet, row = *row)),
        };
        let page = page_of(
            entries.iter().map(|entry| &entry.draft),
            filter,
            |index| entries[index].fault(),
            source,
        );
        Page { epoch: self.epoch, ..page }
    }

    fn preview(&self, device: &Device) -> Preview {
        let Reading { entries, layout, columns, concerns, .. } = &self.reading;
        let cards: Vec<_> = entries.iter().filter_map(Entry::card).collect();
        let (title, content) = (tidy_title(&self.source), content_key(&cards));
        let mut sets = device.question_sets.all();
        sets.retain(|set| {
            let is_namesake =
                !self.source.is_empty() && (set.source == self.source || set.entry.title == title);
            is_namesake || !cards.is_empty() && set.content == content
        });
        let skipped = entries.iter().filter_map(|entry| Some(entry.skipped_for(entry.fault()?)));
        Preview {
            earlier: sets
                .into_iter()
                .min_by_key(|set| set.entry.title != title)
                .map(|set| set.entry),
            title,
            layout: layout.clone(),
            columns: columns.clone(),
            usable: cards.len(),
            distinct: count_distinct(&cards),
            faulty: entries.len() - cards.len(),
            sample: cards
                .into_iter()
                .take(SAMPLE)
                .map(|card| (card.question, card.answer))
                .collect(),
            skipped: skipped.take(MOST_SKIPPED).collect(),
            concerns: concerns.clone(),
            doubts: concerns.iter().map(Message::to_string).collect(),
        }
    }

    /// Returns the set's id.
    fn keep(
        &self,
        device: &Device,
        title: &str,
        replacing: Option<String>,
    ) -> Result<String, Error> {
        let Reading { entries, credit, exported, .. } = &self.reading;
        let kept = entries.iter().filter(|entry| exported.is_some() || entry.fault().is_none());
        let drafts: Vec<_> = kept.map(|entry| entry.draft.clone()).collect();
        if drafts.is_empty() {
            return Err(QuizError::NoQuestions.into());
        }
        let sets = &device.question_sets;
        // Those who import this file into release 1.0 play on that board too.
        let cards: Vec<_> = drafts.iter().filter_map(Draft::card).collect();
        let board = released_key(&cards)
            .filter(|key| exported.as_ref().is_none_or(|exported| exported.board == *key));
        let id = match replacing {
            Some(id) => {
                sets.replace(&id, drafts, board)?;
                if title != tidy_title(&self.source) {
                    sets.edit(&id, None, Request::Step(Step::Rename(title.to_owned())))?;
                }
                id
            }
            None => {
                let credit = exported
                    .as_ref()
                    .map(|exported| &*exported.credit)
                    .or(*credit)
                    .unwrap_or_default();
                let id = sets.unused_id(board.clone());
                let mut set =
                    QuestionSet::new(id.clone(), &sets.unused_title(title), credit, drafts);
                set.source.clone_from(&self.source);
                if let Some(board) = board {
                    set.inherit(board);
                }
                sets.keep(set).map(|()| id)?
            }
        };
        // After the set names them, so that no clearing away takes them.
        self.store_pictures(device);
        Ok(id)
    }

    fn store_pictures(&self, device: &Device) {
        for (picture, jpeg) in self.pictures.values() {
            if let Some(jpeg) = jpeg {
                device.pictures.put(picture.clone(), jpeg.clone());
            }
        }
        device.pictures.flush();
    }
}

impl Window {
    pub(super) fn preview_questions(&self, source: String, bytes: &[u8]) -> Result<(), Error> {
        let import = Import::new(source, Document::parse(bytes)?, &self.device);
        self.change_import(|slot| {
            *slot = Some(import);
            Ok(())
        })
    }

    /// A file's questions for a room, which keeps them out of the library, with what a preview
    /// would have said of them.
    pub(crate) fn quiz_file(
        &self,
        title: String,
        bytes: &[u8],
    ) -> Result<(QuizFile, Vec<Message>), Error> {
        let import = Import::new(title, Document::parse(bytes)?, &self.device);
        let Reading { entries, credit, concerns, .. } = &import.reading;
        let mut cards: Vec<_> = entries.iter().filter_map(Entry::card).collect();
        cards.first().ok_or(QuizError::NoQuestions)?;
        let skipped = entries.iter().filter_map(|entry| Some(entry.skipped_for(entry.fault()?)));
        let mut notes: Vec<_> = skipped.map(|skipped| skipped.console_note()).collect();
        notes.extend(concerns.iter().map(|doubt| message!(console_doubt, doubt = doubt.clone())));
        notes.extend(
            (cards.len() > MOST_QUESTIONS)
                .then(|| message!(room_most_questions, count = MOST_QUESTIONS)),
        );
        cards.truncate(MOST_QUESTIONS);
        import.store_pictures(&self.device);
        let (title, credit) = (tidy_title(&import.source), credit.unwrap_or_default().to_owned());
        Ok((QuizFile { origin: Origin { set: None, title, credit, content: None }, cards }, notes))
    }

    /// Keeps the seat's preview in step.
    pub(super) fn change_import<T>(
        &self,
        change: impl FnOnce(&mut Option<Import>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut import = lock(&self.import);
        let reply = change(&mut import)?;
        let preview = import.as_ref().map(|import| import.preview(&self.device));
        self.seat.drafts(|drafts| drafts.import = preview);
        self.device.bulletin.library_changed();
        Ok(reply)
    }

    pub async fn paste_questions(
        &self,
        PasteQuestions { text }: PasteQuestions,
    ) -> Result<(), Error> {
        let window = self.clone();
        blocking(move || window.preview_questions(String::new(), text.as_bytes())).await
    }

    pub async fn remap_import(&self, RemapImport { layout }: RemapImport) -> Result<(), Error> {
        let window = self.clone();
        blocking(move || {
            window.change_import(|import| {
                import.as_mut().map(|import| import.remap(layout)).ok_or(Error::Gone)
            })
        })
        .await
    }

    /// As in release 1.0, a set with the very same questions is replaced without asking.
    pub async fn finish_import(&self, FinishImport { title }: FinishImport) -> Result<(), Error> {
        let Some(title) = title else {
            return self.change_import(|import| {
                *import = None;
                Ok(())
            });
        };
        let cards = lock(&self.import)
            .iter()
            .flat_map(|import| &import.reading.entries)
            .filter_map(Entry::card)
            .collect::<Vec<_>>();
        let content = content_key(&cards);
        let same = self.device.question_sets.all().into_iter().find(|set| set.content == content);
        self.keep_import(KeepImport { title, replacing: same.map(|set| set.entry.id) })
            .await
            .map(drop)
    }

    pub async fn keep_import(
        &self,
        KeepImport { title, replacing }: KeepImport,
    ) -> Result<String, Error> {
        let window = self.clone();
        blocking(move || {
            let id = window.change_import(|import| {
                let id =
                    import.as_ref().ok_or(Error::Gone)?.keep(&window.device, &title, replacing)?;
                *import = None;
                Ok(id)
            })?;
            let set = window.device.question_sets.find(&id)?.ok_or(Error::Gone)?.summary().entry;
            let kept = if set.questions < LADDER.len() {
                message!(notice_short_set_kept, title = set.title)
            } else {
                message!(notice_set_kept, title = set.title)
            };
            window.seat.tell(Tone::Done, kept);
            Ok(id)
        })
        .await
    }
}
