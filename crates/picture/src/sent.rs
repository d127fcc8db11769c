//! A sent puzzle as a ZIP file, under a pack's limits: `puzzle.json`, and a picture if it has one.

use std::io::{Read, Seek};

use api::PackError;
use zip::ZipArchive;

use crate::pack::{unzip, zipped};

const PUZZLE: &str = "puzzle.json";
const PICTURE: &str = "picture.jpg";

/// How far into a ZIP file its first name stands.
const FIRST_NAME: usize = 30;

#[derive(Default)]
pub struct Files {
    pub json: Vec<u8>,
    pub jpeg: Option<Vec<u8>>,
}

pub fn build(Files { json, jpeg }: &Files) -> Result<Vec<u8>, PackError> {
    let picture = jpeg.as_deref().map(|jpeg| (PICTURE, jpeg));
    zipped([(PUZZLE, json.as_slice())].into_iter().chain(picture))
}

/// By its list of files alone or, where it is cut short and so has none, by the first of them.
pub fn is_one(mut file: impl Read + Seek) -> bool {
    let mut start = [0; FIRST_NAME + PUZZLE.len()];
    if file.read_exact(&mut start).is_ok() && start.ends_with(PUZZLE.as_bytes()) {
        return true;
    }
    let is_puzzle = |zip: &mut ZipArchive<_>, index| {
        let entry = zip.by_index_raw(index).ok();
        entry.is_some_and(|entry| is_named(&String::from_utf8_lossy(entry.name_raw()), PUZZLE))
    };
    ZipArchive::new(file)
        .is_ok_and(|mut zip| (0..zip.len()).any(|index| is_puzzle(&mut zip, index)))
}

pub fn open(bytes: &[u8]) -> Result<Files, PackError> {
    let mut files = unzip(bytes)?;
    let mut take = |wanted| files.extract_if(.., |file| is_named(&file.0, wanted)).next();
    Ok(Files { json: take(PUZZLE).unwrap_or_default().1, jpeg: take(PICTURE).map(|file| file.1) })
}

/// Zipping the unpacked folder again puts everything one level down.
fn is_named(path: &str, name: &str) -> bool {
    path.rsplit(['/', '\\']).next().is_some_and(|last| last.eq_ignore_ascii_case(name))
}
