//! Versioned JSON files, and what a player is told when one cannot be used.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use api::{Message, message};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::write_whole;

pub(crate) trait Document: Serialize + DeserializeOwned {
    /// The format that this release writes. It reads every earlier one.
    const VERSION: u64 = 1;

    /// Whether what was read makes sense, beyond having the right shape.
    fn is_sound(&self) -> bool {
        true
    }
}

pub(crate) enum Unusable {
    Missing,
    Damaged,
    Newer,
    /// It may be fine, so it must be neither moved nor replaced.
    Unreadable,
}

impl Unusable {
    /// For a file that must stay as it is, the reason. `what` names it for the player.
    pub fn left_untouched(&self, what: Message, path: &Path) -> Option<Message> {
        match self {
            Self::Missing | Self::Damaged => None,
            Self::Newer => Some(message!(file_newer, what = what)),
            Self::Unreadable => Some(message!(file_unreadable, what = what, path = shown(path))),
        }
    }
}

/// What became of a file that is read once and then kept in memory.
pub(crate) struct Loaded<T> {
    pub document: Option<T>,
    pub warning: Option<Message>,
    /// It must not be written.
    pub untouchable: bool,
}

pub(crate) fn backup_of(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

pub(crate) fn shown(path: &Path) -> String {
    path.display().to_string()
}

pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, Unusable> {
    fs::read(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Unusable::Missing,
        _ => Unusable::Unreadable,
    })
}

pub(crate) fn read_json(path: &Path) -> Result<Value, Unusable> {
    serde_json::from_slice(&read_bytes(path)?).map_err(|_| Unusable::Damaged)
}

pub(crate) fn from_json<T: Document>(json: &Value) -> Result<T, Unusable> {
    match json["version"].as_u64() {
        Some(0) | None => Err(Unusable::Damaged),
        Some(version) if version > T::VERSION => Err(Unusable::Newer),
        Some(_) => T::deserialize(json).ok().filter(T::is_sound).ok_or(Unusable::Damaged),
    }
}

pub(crate) fn read<T: Document>(path: &Path) -> Result<T, Unusable> {
    from_json(&read_json(path)?)
}

pub(crate) fn to_json<T: Document>(document: &T) -> Map<String, Value> {
    let Ok(Value::Object(mut json)) = serde_json::to_value(document) else {
        unreachable!("documents are structs of plain data")
    };
    json.insert("version".to_owned(), T::VERSION.into());
    json
}

pub(crate) fn write(path: &Path, document: &impl Document) -> io::Result<()> {
    write_whole(path, Value::Object(to_json(document)).to_string().as_bytes())
}

/// The last good version of a file or its backup. `what` names it for the player.
pub(crate) fn load<T: Document>(path: &Path, what: Message) -> Loaded<T> {
    let mut aside = None;
    let mut document = None;
    // With only a backup, the app stopped between two renames, and the player last saw the backup.
    for candidate in [path.to_owned(), backup_of(path)] {
        match read(&candidate) {
            Ok(good) => {
                document = Some(good);
                break;
            }
            Err(Unusable::Missing) => {}
            Err(Unusable::Damaged) => aside = aside.or(Some(set_aside(&candidate))),
            Err(unusable) => {
                let reason = unusable.left_untouched(what, &candidate);
                let warning = reason.map(|reason| message!(file_not_saved, reason = reason));
                return Loaded { document: None, warning, untouchable: true };
            }
        }
    }
    let outcome = if document.is_some() { message!(file_restored) } else { message!(file_lost) };
    Loaded {
        document,
        warning: aside.map(|aside| damaged(what, &aside, outcome)),
        untouchable: false,
    }
}

pub(crate) fn damaged(what: Message, aside: &Path, outcome: Message) -> Message {
    message!(file_damaged, what = what, path = shown(aside), outcome = outcome)
}

/// Returns where the file now is.
pub(crate) fn set_aside(path: &Path) -> PathBuf {
    let aside = path.with_added_extension(format!("damaged-{}", records::now_ms()));
    match fs::rename(path, &aside) {
        Ok(()) => aside,
        Err(error) => {
            log::warn!("setting a damaged file aside: {error}");
            path.to_owned()
        }
    }
}
