//! Tells a file's form from its content, and hands it to the reader of that form.

use std::collections::HashMap;

use api::{
    Language, Message,
    import::{Layout, Unit},
    message,
    questions::{MOST_QUESTIONS, QuizError},
};

use crate::{
    MAX_BYTES, MAX_ZIP_BYTES, Reading,
    blocks::{Leftovers, Table, Tables},
    check,
    formats::{blackboard, gift, json, moodle, qti},
    pictures::Pictures,
    read::{
        archive::Archive,
        delimited, excel,
        open_document::OpenDocument,
        text, word,
        xml::{Element, Syntax},
    },
    recognise::{Found, Words},
    unreadable,
};

const PICTURES: [&str; 12] =
    ["png", "jpg", "jpeg", "gif", "bmp", "webp", "tif", "tiff", "heic", "svg", "emf", "wmf"];

/// A teacher's file, of whichever form its content shows.
pub struct Document {
    form: Form,
    rest: Rest,
}

enum Form {
    Found(Box<Found>),
    Json(Box<json::Items>),
    /// It can be read in one way only.
    Fixed(Box<Reading>),
}

/// What a file has besides its questions.
#[derive(Default)]
struct Rest {
    language: Language,
    pictures: Pictures,
    unused: Leftovers,
    concerns: Vec<Message>,
}

impl Document {
    /// `language` is the importer's. It decides what the file leaves to its reader's computer.
    pub fn parse(bytes: &[u8], language: Language) -> Result<Self, QuizError> {
        let is_zip = bytes.starts_with(b"PK\x03\x04");
        if bytes.len() as u64 > if is_zip { MAX_ZIP_BYTES } else { MAX_BYTES } {
            return Err(QuizError::TooLarge);
        }
        let mut rest = Rest { language, ..Rest::default() };
        let form = if is_zip { rest.zip(bytes) } else { rest.bytes(bytes) }?;
        let count = match &form {
            Form::Found(found) => found.len(),
            Form::Json(items) => items.len(),
            Form::Fixed(reading) => reading.entries.len(),
        };
        if count > MOST_QUESTIONS { Err(QuizError::TooLarge) } else { Ok(Self { form, rest }) }
    }

    /// Reads the questions, with what a person has `said` about the file.
    pub fn read(&self, said: &Layout) -> Reading {
        let mut reading = self.form.read(said, self.rest.language).tidied();
        reading.layout.key.clone_from(&said.key);
        reading.unused.extend(&self.rest.unused);
        reading.concerns.extend_from_slice(&self.rest.concerns);
        check::pictures(&mut reading, &self.rest.pictures);
        reading
    }

    /// The file that an [`Entry`](crate::Entry) names, if this document carries it.
    pub fn picture(&self, name: &str) -> Option<&[u8]> {
        Some(self.rest.pictures.find(name)?.1)
    }
}

impl Form {
    fn read(&self, said: &Layout, language: Language) -> Reading {
        match self {
            Self::Found(found) => found.read(said, language),
            Self::Json(items) => items.read(said.key.as_ref()),
            Self::Fixed(reading) => Reading::clone(reading),
        }
    }
}

impl From<Found> for Form {
    fn from(found: Found) -> Self {
        Self::Found(Box::new(found))
    }
}

impl From<Reading> for Form {
    fn from(reading: Reading) -> Self {
        Self::Fixed(Box::new(reading))
    }
}

impl Rest {
    fn tables(&mut self, tables: Tables) -> Result<Form, QuizError> {
        self.unused.extend(&tables.unused);
        Ok(Found::in_tables(tables.all)?.into())
    }

    fn bytes(&mut self, bytes: &[u8]) -> Result<Form, QuizError> {
        let refused = |cause| Err(unreadable(cause));
        match bytes {
            [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                return self.tables(excel::read_xls(bytes, self.language)?);
            }
            [b'%', b'P', b'D', b'F', ..] => return refused(message!(cause_import_pdf)),
            [b'{', b'\\', b'r', b't', b'f', ..] => {
                return refused(message!(cause_import_other_document));
            }
            _ => {}
        }
        let (text, doubt) = text::decode(bytes);
        self.concerns.extend(doubt);
        let start = text.trim_start().chars().take(9).collect::<String>().to_lowercase();
        let begins = |signs: &[&str]| signs.iter().any(|sign| start.starts_with(sign));
        match () {
            () if start.is_empty() => Err(QuizError::Empty),
            () if text.contains('\0') => refused(message!(cause_import_not_text)),
            () if begins(&["<?", "<quiz", "<!--", "<questest", "<!doctype"])
                && ["<quiz", "<questestinterop", "<?xml"].iter().any(|tag| text.contains(tag)) =>
            {
                self.xml(&Element::parse(&text, Syntax::Xml)?)
            }
            () if begins(&["<!doc", "<html"]) => refused(message!(cause_import_web_page)),
            () if json::looks_like(&text) => Ok(Form::Json(Box::new(json::read(&text)?))),
            () => self.text(&text),
        }
    }

    /// Prose with commas can pass for a table, a table with numbered rows for a list, and a program
    /// for GIFT. So where nothing shows the form, the one that finds most questions is taken.
    fn text(&mut self, text: &str) -> Result<Form, QuizError> {
        if let Some(words) = Words::of_anki(text) {
            return Ok(Found::from(words).into());
        }
        let table = delimited::read(text).map(|rows| Table { rows, ..Table::default() });
        if let Some(reading) =
            table.as_ref().ok().and_then(|table| blackboard::read(&table.rows, self.language))
        {
            return Ok(reading.into());
        }
        let is_headed = table.as_ref().is_ok_and(Found::is_headed) && !text::has_table(text);
        let sheet = table.and_then(|table| Found::in_tables(vec![table])).and_then(|found| {
            Some(found)
                .filter(|found| !found.is_word_list())
                .ok_or_else(|| unreadable(message!(cause_import_no_form)))
        });
        if is_headed {
            return Ok(sheet?.into());
        }
        let typed = Found::in_blocks(text::blocks(text), Unit::Line).ok();
        if typed.as_ref().is_some_and(|typed| typed.len() > MOST_QUESTIONS) {
            return Err(QuizError::TooLarge);
        }
        let typed = typed.map(Form::from);
        let gift = gift::read(text, self.language).map(Form::from);
        let merit = |form: &Form| {
            let reading = form.read(&Layout::default(), self.language);
            let is_sheet = !reading.columns.is_empty();
            let offering =
                reading.entries.iter().filter(|entry| entry.draft.offered().count() > 1).count();
            let is_regular = offering * 3 > reading.entries.len() * 2;
            (
                reading.playable() * 2 + if is_sheet && !is_regular { 0 } else { offering },
                matches!(form, Form::Fixed(_)),
            )
        };
        let (sheet, refusal) = match sheet {
            Ok(sheet) => (
                Some(Form::from(sheet)).filter(|_| !text::has_table(text)),
                unreadable(message!(cause_import_no_form)),
            ),
            Err(refusal) => (None, refusal),
        };
        let best = [sheet, gift, typed]
            .into_iter()
            .flatten()
            .map(|form| (merit(&form), form))
            .max_by_key(|(merit, _)| *merit);
        let words = || {
            Words::of_text(text).filter(|words| {
                best.as_ref()
                    .is_none_or(|((merit, is_gift), _)| !is_gift && *merit * 10 < words.len())
            })
        };
        words().map(|words| Found::from(words).into()).or(best.map(|(_, form)| form)).ok_or(refusal)
    }

    fn xml(&mut self, root: &Element) -> Result<Form, QuizError> {
        if let Some(quiz) = root.child("quiz") {
            return Ok(moodle::read(quiz, self.language, &mut self.pictures).into());
        }
        let mut reading = Reading::default();
        qti::read(root, self.language, &mut reading);
        match root.child("document") {
            _ if !reading.entries.is_empty() => Ok(reading.into()),
            Some(_) => {
                self.open_document(root, root, &HashMap::new(), !root.all("spreadsheet").is_empty())
            }
            None => Err(unreadable(message!(cause_import_other_xml))),
        }
    }

    fn open_document(
        &mut self,
        content: &Element,
        styles: &Element,
        objects: &HashMap<String, String>,
        is_sheet: bool,
    ) -> Result<Form, QuizError> {
        let mut document = OpenDocument::new(content, styles, objects);
        if is_sheet {
            return self.tables(document.tables()?);
        }
        let blocks = document.text();
        self.unused.extend(&document.unused);
        Ok(Found::in_blocks(blocks, Unit::Question)?.into())
    }

    fn zip(&mut self, bytes: &[u8]) -> Result<Form, QuizError> {
        let mut archive = Archive::open(bytes)?;
        let (names, kind) = (archive.names(), archive.text("mimetype"));
        let has = |wanted: &str| names.iter().any(|name| name.starts_with(wanted));
        let ending = |endings: &'static [&str]| {
            names.iter().filter(move |name| {
                name.rsplit_once('.')
                    .is_some_and(|(_, ending)| endings.contains(&&*ending.to_lowercase()))
            })
        };
        for name in ending(&PICTURES).filter(|name| !name.to_lowercase().contains("thumbnail")) {
            self.pictures.add(name, archive.bytes(name).unwrap_or_default());
        }
        if has("word/document") {
            return Ok(Found::in_blocks(
                word::read(&mut archive, &mut self.unused)?,
                Unit::Question,
            )?
            .into());
        }
        if has("xl/") && !has("xl/workbook.bin") {
            return self.tables(excel::read_xlsx(bytes, &mut archive, self.language)?);
        }
        if kind.contains("opendocument.spreadsheet") || kind.contains("opendocument.text") {
            if archive.text("META-INF/manifest.xml").contains("encryption-data") {
                return Err(unreadable(message!(cause_import_password)));
            }
            let objects = names
                .iter()
                .filter_map(|name| {
                    Some((name.strip_suffix("/content.xml")?.to_owned(), archive.text(name)))
                })
                .collect();
            let [content, styles] = ["content.xml", "styles.xml"].map(|name| archive.text(name));
            return self.open_document(
                &Element::parse(&content, Syntax::Xml)?,
                &Element::parse(&styles, Syntax::Xml)?,
                &objects,
                kind.contains("spreadsheet"),
            );
        }
        let mut package = Reading::default();
        for text in ending(&["xml"])
            .map(|name| archive.text(name))
            .filter(|text| text.contains("questestinterop") || text.contains("<assessmentItem "))
        {
            qti::read(&Element::parse(&text, Syntax::Xml)?, self.language, &mut package);
        }
        if !package.entries.is_empty() {
            return Ok(package.into());
        }
        let mut texts = ending(&["csv"]).chain(ending(&["gift", "md", "txt"]));
        let inner = texts.next().filter(|_| kind.is_empty()).and_then(|name| archive.bytes(name));
        let inner = inner.ok_or_else(|| unreadable(message!(cause_import_other_document)))?;
        texts.for_each(|name| self.unused.gather(message!(import_unused_text), name));
        self.bytes(
            Some(&inner)
                .filter(|inner| inner.len() as u64 <= MAX_BYTES)
                .ok_or(QuizError::TooLarge)?,
        )
    }
}
