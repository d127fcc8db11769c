//! One file that is being imported, and how it becomes a set.

use std::collections::HashMap;

use api::{
    Error, Language, Missing, PictureId, SetId,
    import::{Layout, Place, Preview},
    message,
    questions::{Credit, Draft, Edit, Question, QuizError},
};
use quiz::{Document, Entry, Reading};

use super::{mending::Mends, titled};
use crate::{
    device::Device,
    library::{
        PictureGuard,
        sets::{QuestionSet, Request, Step, edited, tidy_title},
    },
};

/// Every view carries them, so the rest is for the page to ask for, or is only counted.
const MOST_LISTED: usize = 100;
const LONGEST_UNUSED: usize = 300;

pub struct Import {
    /// The file's name without its extension. Empty for pasted text.
    pub source: String,
    pub reading: Reading,
    pub guard: PictureGuard,
    pub epoch: u32,
    document: Document,
    mends: HashMap<Place, Mends>,
    is_corrected: bool,
    /// By the name that the file has for them. `None` for one that cannot be had.
    pictures: HashMap<String, Option<PictureId>>,
}

impl Import {
    pub fn new(source: String, document: Document, said: &Layout, device: &Device) -> Self {
        let mut import = Self {
            source,
            reading: Reading::default(),
            guard: device.pictures.guard([]),
            epoch: rand::random::<u16>().into(),
            document,
            mends: HashMap::new(),
            is_corrected: false,
            pictures: HashMap::new(),
        };
        import.read(said, device);
        import
    }

    pub fn is_corrected(&self) -> bool {
        self.is_corrected
    }

    pub fn correct(&mut self, said: &Layout, device: &Device) {
        // A word list that is asked in another way has other questions in the same rows.
        if said.words != self.reading.layout.words {
            self.mends.clear();
        }
        self.read(said, device);
        (self.epoch, self.is_corrected) = (self.epoch + 1, true);
    }

    /// Gives the entries their pictures, and what the teacher has mended.
    fn read(&mut self, said: &Layout, device: &Device) {
        self.reading = self.document.read(said);
        let mut unpictured = 0_usize;
        for entry in &mut self.reading.entries {
            let mut lacks_a_picture = false;
            let names = [(None, entry.picture.clone())]
                .into_iter()
                .chain((0..).map(Some).zip(entry.answer_pictures.clone()));
            for (answer, name) in names.filter_map(|(answer, name)| Some((answer, name?))) {
                let id = self.pictures.entry(name).or_insert_with_key(|name| {
                    let carried = || {
                        let jpeg = picture::illustration(self.document.picture(name)?).ok()?;
                        Some(self.guard.put(jpeg))
                    };
                    // A CSV file only names its pictures, which the computer that wrote it still has.
                    let stored = || {
                        PictureId::new(name.strip_suffix(".jpg")?)
                            .filter(|id| !id.is_built_in() && device.pictures.is_there(id))
                    };
                    carried().or_else(stored)
                });
                entry.draft.set_picture(answer, id.clone());
                lacks_a_picture |= id.is_none();
            }
            // A set that was exported without its pictures still opens whole.
            match self.reading.exported {
                Some(_) => unpictured += usize::from(lacks_a_picture),
                None if lacks_a_picture => entry.flag(message!(import_lost_picture)),
                None => {}
            }
            if let Some(mends) = self.mends.get(&entry.place) {
                (entry.draft, entry.trouble) = (mends.made_in(entry.draft.clone()), None);
            }
        }
        let concern = message!(import_doubt_pictures, count = unpictured);
        self.reading.concerns.extend((unpictured > 0).then_some(concern));
        let named = self.pictures.values().flatten().cloned();
        self.guard.hold_also(named);
    }

    /// Whoever changes a question has looked at it.
    pub fn mend(&mut self, epoch: u32, index: usize, edit: Edit) -> Result<(), Error> {
        let entry = self
            .reading
            .entries
            .get_mut(index)
            .filter(|_| epoch == self.epoch)
            .ok_or(Missing::Question)?;
        let mended = edited(&entry.draft, edit.clone())?;
        self.mends.entry(entry.place.clone()).or_default().add(&entry.draft, &edit, &mended);
        (entry.draft, entry.trouble, self.is_corrected) = (mended, None, true);
        self.epoch += u32::from(!matches!(edit, Edit::Change(..)));
        Ok(())
    }

    /// An exported set's unfinished questions belong to it, and so do those of a file whose right
    /// answers the teacher is marking by hand.
    fn is_kept(&self, entry: &Entry) -> bool {
        let is_being_marked = !self.mends.is_empty() && self.reading.open_doubt().is_some();
        match entry.draft.fault() {
            Some(_) if is_being_marked => true,
            fault => {
                entry.trouble.is_none() && (self.reading.exported.is_some() || fault.is_none())
            }
        }
    }

    pub fn preview(&self, device: &Device, language: Language) -> Preview {
        let (reading, questions) = (&self.reading, self.reading.questions());
        let (title, mut sets) = (titled(&self.source, language), device.sets.all());
        let content =
            (!sets.is_empty() && !questions.is_empty()).then(|| quiz::content_key(&questions));
        sets.retain(|set| {
            let is_namesake =
                !self.source.is_empty() && (set.source == self.source || set.entry.title == title);
            is_namesake || Some(&set.content) == content.as_ref()
        });
        let faulty = reading.entries.len() - questions.len();
        let shortened = |unused: &api::import::Unused| api::import::Unused {
            what: unused.what.clone(),
            text: unused.text.chars().take(LONGEST_UNUSED).collect(),
        };
        Preview {
            earlier: sets
                .into_iter()
                .min_by_key(|set| set.entry.title != title)
                .map(|set| set.entry),
            title,
            layout: reading.layout.clone(),
            columns: reading.columns.clone(),
            key_doubt: reading.key_doubt.clone(),
            usable: questions.len(),
            distinct: Question::distinct(&questions).len(),
            faulty,
            left_out: reading.entries.iter().filter(|entry| !self.is_kept(entry)).count(),
            skipped: reading.skipped().take(faulty.min(MOST_LISTED)).collect(),
            unused: reading.unused().iter().take(MOST_LISTED).map(shortened).collect(),
            more_unused: reading.unused().len().saturating_sub(MOST_LISTED),
            concerns: reading.concerns.clone(),
            waiting: None,
        }
    }

    pub fn credit(&self) -> Credit {
        let exported = self.reading.exported.as_ref();
        exported.map_or(&self.reading.credit, |exported| &exported.credit).clone()
    }

    /// The pictures go to the disk first, so that a set is kept with them or not at all.
    pub fn keep(
        &self,
        device: &Device,
        title: &str,
        replacing: Option<SetId>,
    ) -> Result<SetId, Error> {
        let Reading { entries, exported, .. } = &self.reading;
        let kept = entries.iter().filter(|entry| self.is_kept(entry));
        let drafts: Vec<_> = kept.map(|entry| entry.draft.clone()).collect();
        drafts.first().ok_or(QuizError::NoQuestions)?;
        device
            .pictures
            .flush()
            .filter(|_| self.pictures.values().any(Option::is_some))
            .map_or(Ok(()), Err)?;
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
