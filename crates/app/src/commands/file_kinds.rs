//! What kind a file is, from its first bytes or its name.

use std::{fs, io::Read, path::Path};

use api::{Error, GameKind, Message, Takes, Worded, commands::FileKind, message};
use records::Address;

use crate::library::page_file;

pub const SMALL_FILE: u64 = 1 << 20;
/// GTK's picker minds letter case, and cameras write capitals.
const PICTURES: &[&str] = &[
    "jpg", "jpeg", "jfif", "heic", "heif", "hif", "png", "webp", "tif", "tiff", "bmp", "gif",
    "avif", "jxl", "JPG", "JPEG", "JFIF", "HEIC", "HEIF", "HIF", "PNG", "WEBP", "TIF", "TIFF",
    "BMP", "GIF", "AVIF", "JXL",
];

const QUESTIONS: &[&str] =
    &["csv", "tsv", "xlsx", "xls", "ods", "docx", "odt", "txt", "md", "gift", "xml", "json", "zip"];

const NAMES: &[&str] = &["csv", "tsv", "xlsx", "xls", "ods", "docx", "odt", "txt"];

/// Reads a file that a player brought, unless it is larger than `limit` bytes.
pub fn read_up_to(path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
    if fs::metadata(path).is_ok_and(|metadata| metadata.len() > limit) {
        return Err(Error::FileTooLarge((limit >> 20) as u32));
    }
    Ok(picture::read(path)?)
}

/// Their extensions, and their limit in bytes.
pub fn puzzle_files(game: GameKind) -> Result<(&'static [&'static str], u64), Error> {
    let Takes::Puzzles { extensions, most_bytes } = game.takes() else {
        return Err(Error::NoFilesHere);
    };
    Ok((extensions, most_bytes))
}

/// What a picker calls the files that it offers, and their extensions.
pub fn picker_filter(kind: FileKind) -> Result<(Message, &'static [&'static str]), Error> {
    Ok(match kind {
        FileKind::Photo | FileKind::Photos | FileKind::Folder | FileKind::QuestionPicture(_) => {
            (message!(picker_photos), PICTURES)
        }
        FileKind::SentPuzzle => (message!(picker_sent_puzzles), &["zip", "html"]),
        FileKind::Pack => (message!(picker_packs), &["zip"]),
        FileKind::Puzzles(game) => {
            (message!(picker_puzzles, game = game.message()), puzzle_files(game)?.0)
        }
        FileKind::Questions => (message!(picker_questions), QUESTIONS),
        FileKind::Names => (message!(picker_names), NAMES),
        FileKind::JoinFile => (message!(picker_join_files), &["json"]),
    })
}

pub fn is_join_file(path: &Path) -> bool {
    read_up_to(path, SMALL_FILE).is_ok_and(|bytes| Address::from_join_file(&bytes).is_some())
}

pub fn is_sent_puzzle(path: &Path) -> bool {
    is_page(path) || is_pack(path) && fs::File::open(path).is_ok_and(picture::sent::is_one)
}

pub fn is_page(path: &Path) -> bool {
    page_file::is_one(&head(path, page_file::HEAD_BYTES))
}

/// Empty unless it is a file that can be read.
fn head(path: &Path, bytes: u64) -> Vec<u8> {
    let mut head = Vec::new();
    if let Some(Ok(file)) = path.is_file().then(|| fs::File::open(path)) {
        file.take(bytes).read_to_end(&mut head).ok();
    }
    head
}

pub fn is_pack(path: &Path) -> bool {
    head(path, 2) == b"PK"
}

pub fn is_picture(path: &Path) -> bool {
    has_extension(path, PICTURES)
}

/// A text, a sheet or a quiz, by its name. That of a ZIP file tells nothing, as a pack is one too.
pub fn is_document(path: &Path) -> bool {
    has_extension(path, QUESTIONS) && !has_extension(path, &["zip"])
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension()
        .is_some_and(|ending| extensions.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}
