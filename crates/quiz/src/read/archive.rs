//! ZIP files, which is what office documents are.

use std::{
    collections::HashMap,
    io::{self, Cursor, Read},
};

use api::{message, questions::QuizError};
use zip::ZipArchive;

use super::xml::{Element, Syntax};
use crate::{MAX_ZIP_BYTES, unreadable};

pub struct Archive<'a>(pub ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Archive<'a> {
    /// Unpacks everything once, since the sizes that a file states may be false.
    pub fn open(bytes: &'a [u8]) -> Result<Self, QuizError> {
        let mut zip = ZipArchive::new(Cursor::new(bytes))
            .map_err(|_| unreadable(message!(cause_import_cut_short)))?;
        let mut room = MAX_ZIP_BYTES;
        for index in 0..zip.len() {
            if zip.by_index_raw(index).is_ok_and(|entry| entry.encrypted()) {
                return Err(unreadable(message!(cause_import_password)));
            }
            let entry = zip.by_index(index).map_err(damaged)?;
            let size = io::copy(&mut entry.take(room + 1), &mut io::sink()).map_err(damaged)?;
            room = room.checked_sub(size).ok_or(QuizError::TooLarge)?;
        }
        Ok(Self(zip))
    }

    /// Without folders, and without what macOS adds.
    pub fn names(&mut self) -> Vec<String> {
        let names = (0..self.0.len())
            .filter_map(|index| Some(self.0.by_index_raw(index).ok()?.name().ok()?.to_string()));
        names.filter(|name| !name.ends_with('/') && !name.starts_with("__MACOSX")).collect()
    }

    pub fn bytes(&mut self, name: &str) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        self.0.by_name(name).ok()?.read_to_end(&mut bytes).ok().map(|_| bytes)
    }

    /// Empty if there is no such file.
    pub fn text(&mut self, name: &str) -> String {
        let bytes = self.bytes(name).unwrap_or_default();
        String::from_utf8(bytes).unwrap_or_else(|other| super::text::decode(other.as_bytes()).0)
    }

    /// The files that a part of an Office document links to, by their ids.
    pub fn links(&mut self, part: &str) -> Result<HashMap<String, String>, QuizError> {
        let (folder, name) = part.rsplit_once('/').unwrap_or(("", part));
        let text = self.text(&format!("{folder}/_rels/{name}.rels"));
        let link = |link: &Element| {
            let target = link.attribute("Target")?;
            let path = match target.strip_prefix("../") {
                Some(path) => {
                    format!("{}/{path}", folder.rsplit_once('/').map_or("", |parts| parts.0))
                }
                None if target.starts_with('/') => target,
                None => format!("{folder}/{target}"),
            };
            Some((link.attribute("Id")?, path.trim_start_matches('/').to_owned()))
        };
        Ok(Element::parse(&text, Syntax::Xml)?
            .all("Relationship")
            .into_iter()
            .filter_map(link)
            .collect())
    }
}

/// A library's own words would tell a teacher nothing.
pub fn damaged<E>(_: E) -> QuizError {
    unreadable(message!(cause_import_damaged))
}
