//! Changes to the folder, each of which first keeps what it replaces.

use std::{
    cell::Cell,
    fs, io,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};
use store::{
    DataFolder,
    documents::{backup_of, read_json},
};

pub struct Files<'a> {
    pub folder: &'a DataFolder,
    changes_left: Cell<usize>,
}

impl<'a> Files<'a> {
    pub fn new(folder: &'a DataFolder, changes: usize) -> Self {
        Self { folder, changes_left: Cell::new(changes) }
    }

    pub fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.keep(path)?;
        store::write_whole(path, bytes)
    }

    pub fn write_json(&self, path: &Path, json: &Value) -> io::Result<()> {
        self.write(path, json.to_string().as_bytes())
    }

    pub fn remove(&self, path: &Path) -> io::Result<()> {
        if path.exists() {
            self.keep(path)?;
            fs::remove_file(path)?;
        }
        Ok(())
    }

    /// Brings a document and its backup to `version`.
    pub fn convert(
        &self,
        path: &Path,
        version: u64,
        change: impl Fn(&mut Value) -> Option<()>,
    ) -> io::Result<()> {
        for file in [backup_of(path), path.to_owned()] {
            if let Some(old) = older(&file, version) {
                self.write_json(&file, &converted(old, version, &change))?;
            }
        }
        Ok(())
    }

    fn keep(&self, path: &Path) -> io::Result<()> {
        self.changes_left
            .set(self.changes_left.get().checked_sub(1).ok_or(io::ErrorKind::Interrupted)?);
        let copy = self
            .folder
            .before_upgrade()
            .join(path.strip_prefix(self.folder.root()).map_err(io::Error::other)?);
        if path.exists() && !copy.exists() {
            fs::create_dir_all(copy.parent().unwrap_or(&copy))?;
            // A link takes no room, but not every volume has them.
            fs::hard_link(path, &copy).or_else(|_| store::write_whole(&copy, &fs::read(path)?))?;
        }
        Ok(())
    }
}

pub fn is_older(json: &Value, version: u64) -> bool {
    json["version"].as_u64().is_some_and(|found| (1..version).contains(&found))
}

pub fn older(path: &Path, version: u64) -> Option<Value> {
    read_json(path).ok().filter(|json| is_older(json, version))
}

/// The one that the earlier release would have read: the file, or its backup if that is damaged.
pub fn older_or_backup(path: &Path, version: u64) -> Option<Value> {
    read_json(path)
        .or_else(|_| read_json(&backup_of(path)))
        .ok()
        .filter(|json| is_older(json, version))
}

/// One that makes no sense keeps its content under `damaged`, so the app sets it aside.
pub fn converted(old: Value, version: u64, change: impl FnOnce(&mut Value) -> Option<()>) -> Value {
    let mut json = old.clone();
    if change(&mut json).is_none() {
        json = json!({ "damaged": old });
    }
    json["version"] = version.into();
    json
}

/// The documents of a folder, even those of which only the backup is left.
pub fn documents_in(folder: &Path) -> Vec<PathBuf> {
    let mut all = store::files_in(folder, "json");
    all.extend(store::files_in(folder, "bak").into_iter().map(|backup| backup.with_extension("")));
    all.sort();
    all.dedup();
    all
}

/// JSON of unknown shape, changed without a panic.
pub trait Loose {
    /// `Null` if it is not there.
    fn cut(&mut self, field: &str) -> Value;

    fn put(&mut self, field: &str, value: impl serde::Serialize) -> Option<()>;

    fn put_if_missing(&mut self, field: &str, value: impl serde::Serialize) -> Option<()>;

    fn rename(&mut self, from: &str, to: &str) -> Option<()> {
        let value = self.cut(from);
        self.put(to, value)
    }

    /// The name and content of an enum's variant.
    fn variant(&mut self) -> Option<(String, &mut Value)>;

    /// None if it is no list.
    fn items(&mut self, field: &str) -> impl Iterator<Item = &mut Value>;
}

impl Loose for Value {
    fn cut(&mut self, field: &str) -> Value {
        self.as_object_mut().and_then(|object| object.remove(field)).unwrap_or_default()
    }

    fn put(&mut self, field: &str, value: impl serde::Serialize) -> Option<()> {
        self.as_object_mut()?.insert(field.to_owned(), json!(value));
        Some(())
    }

    fn put_if_missing(&mut self, field: &str, value: impl serde::Serialize) -> Option<()> {
        if self.get(field).is_some() { Some(()) } else { self.put(field, value) }
    }

    fn variant(&mut self) -> Option<(String, &mut Value)> {
        self.as_object_mut()?.iter_mut().next().map(|(name, content)| (name.clone(), content))
    }

    fn items(&mut self, field: &str) -> impl Iterator<Item = &mut Value> {
        self.get_mut(field).and_then(Value::as_array_mut).into_iter().flatten()
    }
}

pub fn list(json: &Value) -> &[Value] {
    json.as_array().map_or(&[], Vec::as_slice)
}

pub fn index(json: &Value) -> Option<usize> {
    json.as_u64()?.try_into().ok()
}
