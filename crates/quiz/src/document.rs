use api::{
    Message, english,
    millionaire::{Layout, QuizError},
};

use crate::{MAX_BYTES, Reading, aiken, json, sheet::Sheet, table, text};

/// A teacher's file, of whichever form its content shows.
pub struct Document {
    form: Form,
    doubt: Option<Message>,
}

enum Form {
    /// Its columns can be read in more than one way.
    Sheet(Sheet),
    Fixed(Reading),
}

impl Document {
    pub fn parse(bytes: &[u8]) -> Result<Self, QuizError> {
        if bytes.len() as u64 > MAX_BYTES {
            return Err(QuizError::TooLarge);
        }
        if bytes.starts_with(b"PK\x03\x04") {
            return Ok(Self {
                form: Form::Sheet(Sheet::new(table::from_xlsx(bytes)?)?),
                doubt: None,
            });
        }
        if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err(QuizError::Unreadable(english!(released_import_old_office).to_owned()));
        }
        let (text, doubt) = text::decode(bytes);
        if text.trim().is_empty() {
            return Err(QuizError::Empty);
        }
        if text.trim_end_matches('\0').contains('\0') {
            return Err(QuizError::Unreadable(english!(released_import_not_text).to_owned()));
        }
        let form = if json::looks_like(&text) {
            Form::Fixed(json::read(&text)?)
        } else if aiken::looks_like(&text) {
            Form::Fixed(aiken::read(&text)?)
        } else {
            Form::Sheet(Sheet::new(table::from_delimited(&text)?)?)
        };
        Ok(Self { form, doubt })
    }

    /// Reads the questions. A spreadsheet's columns are guessed unless `layout` says what they hold.
    pub fn read(&self, layout: Option<Layout>) -> Reading {
        let mut reading = match &self.form {
            Form::Sheet(sheet) => sheet.read(layout),
            Form::Fixed(reading) => reading.clone(),
        };
        reading.concerns.extend(self.doubt.clone());
        reading.doubts = reading.concerns.iter().map(ToString::to_string).collect();
        reading
    }
}
