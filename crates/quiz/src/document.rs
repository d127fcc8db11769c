//! Tells a file's form from its content, and hands it to the reader of that form.

use std::collections::HashMap;

use api::{
    Language, Message, import::Layout, message, questions::MOST_QUESTIONS, questions::QuizError,
};

use crate::{
    MAX_BYTES, MAX_ZIP_BYTES, Reading,
    archive::Archive,
    export, gift, json, moodle,
    tables::{Table, Tables, delimited, excel, open_document},
    text,
    typed::{self, Line},
    unreadable, word,
    word_list::Words,
    workbook::Workbook,
    xml::{Element, Syntax},
};

/// A teacher's file, of whichever form its content shows.
pub struct Document {
    form: Form,
    doubts: Vec<Message>,
    /// By file name.
    pictures: HashMap<String, Vec<u8>>,
}

enum Form {
    /// Its columns can be read in more than one way.
    Workbook(Workbook),
    Words(Words),
    Fixed(Box<Reading>),
}

impl Document {
    pub fn parse(bytes: &[u8]) -> Result<Self, QuizError> {
        let is_zip = bytes.starts_with(b"PK\x03\x04");
        if bytes.len() as u64 > if is_zip { MAX_ZIP_BYTES } else { MAX_BYTES } {
            return Err(QuizError::TooLarge);
        }
        let document = if is_zip { Self::from_zip(bytes) } else { Self::from_bytes(bytes) }?;
        match &document.form {
            Form::Fixed(reading) if reading.entries.len() > MOST_QUESTIONS => {
                Err(QuizError::TooLarge)
            }
            Form::Workbook(workbook) if workbook.is_too_long() => Err(QuizError::TooLarge),
            Form::Words(words) if words.len() > MOST_QUESTIONS => Err(QuizError::TooLarge),
            _ => Ok(document),
        }
    }

    /// Reads the questions. A spreadsheet's columns are guessed unless `layout` says what they hold.
    pub fn read(&self, layout: Option<Layout>) -> Reading {
        self.read_in(layout, Language::default())
    }

    /// `language` is for wording that the file leaves to the app.
    pub fn read_in(&self, layout: Option<Layout>, language: Language) -> Reading {
        let mut reading = match &self.form {
            Form::Words(words) => words.read(layout.and_then(|layout| layout.words), language),
            Form::Workbook(workbook) => workbook.read(layout.as_ref()),
            Form::Fixed(reading) => Reading::clone(reading),
        };
        reading.concerns.extend(self.doubts.clone());
        reading.completed()
    }

    /// The file that an [`Entry`](crate::Entry) names, if this document carries it.
    pub fn picture(&self, name: &str) -> Option<&[u8]> {
        self.pictures.get(&file_name(name)).map(Vec::as_slice)
    }

    fn of(form: Form) -> Self {
        Self { form, doubts: Vec::new(), pictures: HashMap::new() }
    }

    fn fixed(reading: Reading) -> Self {
        Self::of(Form::Fixed(Box::new(reading)))
    }

    fn of_tables(tables: Tables) -> Result<Self, QuizError> {
        let shown = tables.all.iter().filter(|table| !table.is_hidden);
        Ok(Self::of(match Words::of_rows(shown.flat_map(|table| &table.rows)) {
            Some(words) => Form::Words(words),
            None => Form::Workbook(Workbook::new(tables.all)?),
        }))
    }

    fn doubting(mut self, doubt: Option<Message>) -> Self {
        self.doubts.extend(doubt);
        self
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, QuizError> {
        let refused = |cause| Err(unreadable(cause));
        match bytes {
            [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                return Ok(Self::of_tables(excel::read_xls(bytes)?)?
                    .doubting(Some(message!(import_doubt_xls))));
            }
            [b'%', b'P', b'D', b'F', ..] => return refused(message!(cause_import_pdf)),
            [b'{', b'\\', b'r', b't', b'f', ..] => {
                return refused(message!(cause_import_other_document));
            }
            _ => {}
        }
        let (text, doubt) = text::decode(bytes);
        match text.trim_end_matches('\0') {
            text if text.trim().is_empty() => Err(QuizError::Empty),
            text if text.contains('\0') => refused(message!(cause_import_not_text)),
            text => Ok(Self::from_text(text)?.doubting(doubt)),
        }
    }

    fn from_text(text: &str) -> Result<Self, QuizError> {
        let start = text.trim_start().get(..5).unwrap_or_default().to_lowercase();
        if ["<?xml", "<quiz", "<!-- "].contains(&&*start) {
            return Self::from_xml(&Element::parse(text, Syntax::Xml)?);
        }
        if ["<!doc", "<html"].contains(&&*start) {
            return Err(unreadable(message!(cause_import_web_page)));
        }
        if json::looks_like(text) {
            return json::read(text).map(Self::fixed);
        }
        if let Some(words) = Words::of_anki(text) {
            return Ok(Self::of(Form::Words(words)));
        }
        let lines = Line::all_of(text);
        // A cell with line breaks can hold what looks like a typed test.
        if typed::has_answer_lines(&lines) && !export::begins(text) {
            return Ok(Self::fixed(Reading::of(typed::read(lines))));
        }
        let workbook = delimited::read(text)
            .and_then(|rows| Workbook::new(vec![Table { rows, ..Table::default() }]));
        match workbook {
            Ok(workbook) if workbook.is_convincing() => Ok(Self::of(Form::Workbook(workbook))),
            workbook => match gift::read(text) {
                Some(entries) => Ok(Self::fixed(Reading::of(entries))),
                None => Self::or_words(Self::typed_or(lines, workbook), || Words::of_text(text)),
            },
        }
    }

    /// Commas among a list's meanings can pass for a table, though of no questions.
    fn or_words(
        other: Result<Self, QuizError>,
        words: impl FnOnce() -> Option<Words>,
    ) -> Result<Self, QuizError> {
        let is_read = other.as_ref().is_ok_and(|other| {
            matches!(other.form, Form::Fixed(_)) || other.read(None).playable() > 0
        });
        match (!is_read).then(words).flatten() {
            Some(words) => Ok(Self::of(Form::Words(words))),
            None => other,
        }
    }

    /// Prose with commas can pass for a table, and a table with numbered rows for a list.
    fn typed_or(
        lines: Vec<Line>,
        workbook: Result<Workbook, QuizError>,
    ) -> Result<Self, QuizError> {
        let typed = Reading::of(typed::read(lines));
        let is_better = |workbook: &Workbook| {
            typed.playable() == 0 && workbook.read(None).playable() > typed.entries.len()
        };
        match workbook {
            Ok(workbook) if is_better(&workbook) => Ok(Self::of(Form::Workbook(workbook))),
            workbook if typed.entries.is_empty() => Ok(Self::of(Form::Workbook(workbook?))),
            _ => Ok(Self::fixed(typed)),
        }
    }

    fn from_xml(root: &Element) -> Result<Self, QuizError> {
        if let Some(quiz) = root.child("quiz") {
            let (entries, pictures) = moodle::read(quiz);
            return Ok(Self { pictures, ..Self::fixed(Reading::of(entries)) });
        }
        if root.all("spreadsheet").is_empty() {
            return Err(unreadable(message!(cause_import_other_xml)));
        }
        Self::of_tables(open_document::read(root, root)?)
    }

    fn from_zip(bytes: &[u8]) -> Result<Self, QuizError> {
        let mut archive = Archive::open(bytes)?;
        let names = archive.names();
        let has = |wanted: &str| names.iter().any(|name| name.starts_with(wanted));
        let unread_pictures =
            (has("xl/media/") || has("Pictures/")).then(|| message!(import_doubt_sheet_pictures));
        let mut document = if has("word/document.xml") {
            let (lines, tables) = word::read(&mut archive)?;
            let words = Words::of_rows(tables.all.iter().flat_map(|table| &table.rows));
            let workbook = if tables.all.is_empty() {
                Err(unreadable(message!(cause_import_no_form)))
            } else {
                Workbook::new(tables.all)
            };
            match workbook {
                Ok(workbook) if workbook.is_convincing() => Self::of(Form::Workbook(workbook)),
                workbook => Self::or_words(Self::typed_or(lines, workbook), || words)?,
            }
        } else if has("xl/") && !has("xl/workbook.bin") {
            return Ok(
                Self::of_tables(excel::read_xlsx(bytes, &mut archive)?)?.doubting(unread_pictures)
            );
        } else if archive.text("mimetype").contains("spreadsheet") {
            let [content, styles] = ["content.xml", "styles.xml"].map(|name| archive.text(name));
            let tables = open_document::read(
                &Element::parse(&content, Syntax::Xml)?,
                &Element::parse(&styles, Syntax::Xml)?,
            )?;
            return Ok(Self::of_tables(tables)?.doubting(unread_pictures));
        } else {
            let csv = names
                .iter()
                .find(|name| name.to_lowercase().ends_with(".csv"))
                .and_then(|name| archive.bytes(name));
            let csv = csv.ok_or_else(|| unreadable(message!(cause_import_other_document)))?;
            Self::from_bytes(
                Some(&csv)
                    .filter(|csv| csv.len() as u64 <= MAX_BYTES)
                    .ok_or(QuizError::TooLarge)?,
            )?
        };
        for name in names
            .iter()
            .filter(|name| ![".xml", ".rels", ".csv"].iter().any(|end| name.ends_with(end)))
        {
            document.pictures.extend(archive.bytes(name).map(|bytes| (file_name(name), bytes)));
        }
        Ok(document)
    }
}

fn file_name(path: &str) -> String {
    path.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase()
}
