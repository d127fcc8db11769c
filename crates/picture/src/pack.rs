//! A Fragments puzzle as a ZIP file: `manifest.json` and a picture.

use std::io::{Cursor, Read, Write};

use api::{Grid, PackError, PackId, message, packs::Limits};
use serde::{Deserialize, Serialize};
use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::Square;

pub const FORMAT: u32 = 1;
/// The limit for the file, and for its contents together.
pub const MAX_BYTES: u64 = 32 << 20;
const MAX_ENTRIES: usize = 200;
const MANIFEST: &str = "manifest.json";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    pub format: u32,
    pub title: String,
    #[serde(default)]
    pub credit: String,
    pub grid: Grid,
    /// Left out, they follow from the puzzle's rating.
    #[serde(default)]
    pub limits: Option<Limits>,
    /// The picture's file name, beside the manifest.
    pub picture: String,
}

pub struct Pack {
    pub manifest: Manifest,
    pub square: Square,
    /// Names the puzzle, however it was zipped.
    pub id: PackId,
}

impl Manifest {
    pub fn new(title: String, credit: String, grid: Grid, limits: Option<Limits>) -> Self {
        Self { format: FORMAT, title, credit, grid, limits, picture: "picture.jpg".to_owned() }
    }

    fn check(&self) -> Result<(), PackError> {
        let squares = self.grid.count() as u32;
        let fits =
            |text: &str, most| text.chars().count() <= most && !text.contains(char::is_control);
        let problem = if self.title.trim().is_empty() || !fits(&self.title, 60) {
            message!(cause_manifest_title)
        } else if !fits(&self.credit, 200) {
            message!(cause_manifest_credit)
        } else if self.grid.side() < 3 {
            message!(cause_manifest_grid)
        } else if self.limits.is_some_and(|limits| !(1..=86_400).contains(&limits.seconds)) {
            message!(cause_manifest_seconds)
        } else if self.limits.is_some_and(|limits| !(squares..=10_000).contains(&limits.moves)) {
            message!(cause_manifest_moves)
        } else {
            return Ok(());
        };
        Err(PackError::Manifest(problem))
    }
}

/// The bytes of a pack that holds `jpeg`.
pub fn build(manifest: &Manifest, jpeg: &[u8]) -> Result<Vec<u8>, PackError> {
    manifest.check()?;
    let json = serde_json::to_vec_pretty(manifest).map_err(damaged)?;
    zipped([(MANIFEST, json.as_slice()), (manifest.picture.as_str(), jpeg)])
}

pub(crate) fn zipped<'a>(
    files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
) -> Result<Vec<u8>, PackError> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(
            name,
            SimpleFileOptions::default().compression_method(CompressionMethod::Stored),
        )
        .map_err(damaged)?;
        zip.write_all(bytes).map_err(damaged)?;
    }
    Ok(zip.finish().map_err(damaged)?.into_inner())
}

/// Checks a pack whole, in memory.
pub fn open(bytes: &[u8]) -> Result<Pack, PackError> {
    let files = unzip(bytes)?;
    // Zipping the unpacked folder again puts everything one level down.
    let (folder, json) = files
        .iter()
        .filter_map(|(name, bytes)| Some((name.strip_suffix(MANIFEST)?, bytes)))
        .find(|(folder, _)| folder.is_empty() || folder.ends_with('/'))
        .ok_or_else(|| PackError::Damaged(message!(cause_pack_no_manifest)))?;
    let manifest = parse(json)?;
    let wanted = format!("{folder}{}", plain_path(&manifest.picture)?);
    let (_, jpeg) = files
        .iter()
        .find(|(name, _)| *name == wanted)
        .ok_or_else(|| PackError::Damaged(message!(cause_pack_no_picture)))?;
    let square = Square::from_jpeg(jpeg).map_err(PackError::Picture)?;
    let canonical = serde_json::to_vec(&manifest).map_err(damaged)?;
    Ok(Pack { id: PackId::of(&[&canonical[..], jpeg].concat()), manifest, square })
}

fn parse(json: &[u8]) -> Result<Manifest, PackError> {
    let invalid =
        |error: serde_json::Error| PackError::Manifest(api::Message::quoted(error.to_string()));
    let json: serde_json::Value =
        serde_json::from_slice(json.strip_prefix(b"\xef\xbb\xbf").unwrap_or(json))
            .map_err(invalid)?;
    if let Some(format) = json["format"].as_u64().filter(|&format| format > FORMAT.into()) {
        return Err(PackError::Newer(format.try_into().unwrap_or(u32::MAX)));
    }
    let manifest = Manifest::deserialize(json).map_err(invalid)?;
    manifest.check().map(|()| manifest)
}

pub(crate) fn unzip(bytes: &[u8]) -> Result<Vec<(String, Vec<u8>)>, PackError> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(PackError::TooLarge);
    }
    let mut zip = ZipArchive::new(Cursor::new(bytes))
        .map_err(|_| PackError::Damaged(message!(cause_pack_not_zip)))?;
    if zip.len() > MAX_ENTRIES {
        return Err(PackError::Damaged(message!(cause_pack_many_files)));
    }
    let mut room = MAX_BYTES;
    let mut files = Vec::new();
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(damaged)?;
        let name = plain_path(&String::from_utf8_lossy(entry.name_raw()))?;
        // The sizes that a ZIP declares may lie, so only what is read counts.
        let mut content = Vec::new();
        entry.take(room + 1).read_to_end(&mut content).map_err(damaged)?;
        room = room.checked_sub(content.len() as u64).ok_or(PackError::TooLarge)?;
        if !name.starts_with("__macosx/") {
            files.push((name, content));
        }
    }
    Ok(files)
}

/// A path in lower case with forward slashes, if it stays inside the pack.
fn plain_path(path: &str) -> Result<String, PackError> {
    let plain = path.replace('\\', "/").to_lowercase();
    if plain.starts_with('/') || plain.contains(':') || plain.split('/').any(|part| part == "..") {
        return Err(PackError::EscapingPath(path.escape_debug().take(80).collect()));
    }
    Ok(plain.trim_start_matches("./").to_owned())
}

fn damaged(_: impl std::error::Error) -> PackError {
    PackError::Damaged(api::message!(cause_photo_scrambled))
}
