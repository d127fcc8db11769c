//! Versioned JSON files, and what a player is told when one cannot be used.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use api::{Message, message};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use crate::{
    disk::{entries, now_ms, write_whole},
    folder::remove_stamp_above,
};

pub trait Document: Serialize + DeserializeOwned {
    /// The format that this release reads and writes.
    const VERSION: u64 = 1;

    /// Whether what was read makes sense, beyond having the right shape.
    fn is_sound(&self) -> bool {
        true
    }
}

pub enum Unusable {
    Missing,
    Damaged,
    Newer,
    /// It was put here after the upgrade, or the upgrade could not write. The next launch converts it.
    Older,
    /// It may be fine, so it must be neither moved nor replaced.
    Unreadable,
}

impl Unusable {
    /// Whether the file may be fine, and so may need what it names.
    pub fn may_be_sound(&self) -> bool {
        !matches!(self, Self::Missing | Self::Damaged)
    }

    /// For a file that must stay as it is, the reason. `what` names it for the player.
    pub fn left_untouched(&self, what: Message, path: &Path) -> Option<Message> {
        match self {
            Self::Missing | Self::Damaged => None,
            Self::Newer => Some(message!(file_newer, what = what)),
            Self::Older => Some(message!(file_older, what = what)),
            Self::Unreadable => Some(message!(file_unreadable, what = what, path = shown(path))),
        }
    }
}

pub fn backup_of(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

pub fn shown(path: &Path) -> String {
    path.display().to_string()
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Unusable> {
    fs::read(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Unusable::Missing,
        _ => Unusable::Unreadable,
    })
}

pub fn read_json(path: &Path) -> Result<Value, Unusable> {
    serde_json::from_slice(&read_bytes(path)?).map_err(|_| Unusable::Damaged)
}

pub fn from_json<T: Document>(json: &Value) -> Result<T, Unusable> {
    checked(json["version"].as_u64(), || T::deserialize(json).ok())
}

/// Several times as quick as by way of a [`Value`].
fn from_bytes<T: Document>(bytes: &[u8]) -> Result<T, Unusable> {
    #[derive(Deserialize)]
    struct Stamped {
        version: u64,
    }
    let version = serde_json::from_slice::<Stamped>(bytes).ok().map(|stamped| stamped.version);
    checked(version, || serde_json::from_slice(bytes).ok())
}

fn checked<T: Document>(
    version: Option<u64>,
    read: impl FnOnce() -> Option<T>,
) -> Result<T, Unusable> {
    match version {
        Some(0) | None => Err(Unusable::Damaged),
        Some(version) if version > T::VERSION => Err(Unusable::Newer),
        Some(version) if version < T::VERSION => Err(Unusable::Older),
        Some(_) => read().filter(T::is_sound).ok_or(Unusable::Damaged),
    }
}

pub fn read<T: Document>(path: &Path) -> Result<T, Unusable> {
    from_bytes(&read_bytes(path)?).inspect_err(|unusable| {
        if matches!(unusable, Unusable::Older) {
            remove_stamp_above(path)
        }
    })
}

pub fn to_json<T: Document>(document: &T) -> Map<String, Value> {
    let Ok(Value::Object(mut json)) = serde_json::to_value(document) else {
        unreachable!("documents are structs of plain data")
    };
    json.insert("version".to_owned(), T::VERSION.into());
    json
}

pub fn write(path: &Path, document: &impl Document) -> io::Result<()> {
    write_whole(path, Value::Object(to_json(document)).to_string().as_bytes())
}

pub fn damaged(what: Message, aside: &Path, outcome: Message) -> Message {
    message!(file_damaged, what = what, path = shown(aside), outcome = outcome)
}

pub fn aside_of(path: &Path) -> PathBuf {
    path.with_added_extension(format!("damaged-{}", now_ms()))
}

/// The damaged files that have been set aside in a folder.
pub fn asides_in(folder: &Path) -> Vec<PathBuf> {
    let is_aside = |ending: &std::ffi::OsStr| ending.to_string_lossy().starts_with("damaged-");
    let paths = entries(folder).map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(is_aside)).collect()
}

/// For a damaged file that stays in use until it is replaced. Returns where its `content` now is.
pub fn copy_aside(path: &Path, content: &[u8]) -> PathBuf {
    let aside = aside_of(path);
    if write_whole(&aside, content).is_ok() { aside } else { path.to_owned() }
}

/// Returns where the file now is.
pub fn set_aside(path: &Path) -> PathBuf {
    let aside = aside_of(path);
    match crate::replace(path, &aside) {
        Ok(()) => aside,
        Err(error) => {
            log::warn!("setting a damaged file aside: {error}");
            path.to_owned()
        }
    }
}
