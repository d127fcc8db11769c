//! Documents that go through the window's store plugin. That writes in place, so it writes one
//! staging file, which is then moved.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError, TryLockError},
};

use serde_json::{Map, Value};

use crate::{
    disk::{flush, replace},
    documents::{Document, to_json},
};

pub trait Stage: Send + Sync + 'static {
    /// Writes a JSON object to the data folder's staging file.
    fn stage(&self, document: Map<String, Value>) -> io::Result<()>;
}

pub struct Staging {
    stage: Arc<dyn Stage>,
    file: Mutex<PathBuf>,
}

impl Staging {
    pub fn new(stage: Arc<dyn Stage>, file: PathBuf) -> Self {
        Self { stage, file: Mutex::new(file) }
    }

    pub fn save(&self, path: &Path, document: &impl Document) -> io::Result<()> {
        self.write(&self.file.lock().unwrap_or_else(PoisonError::into_inner), path, document)
            .map(drop)
    }

    /// Returns the file's size, or `None` if another seat is using the store: no move waits for
    /// that.
    pub fn save_if_free(&self, path: &Path, document: &impl Document) -> io::Result<Option<u64>> {
        let staged = match self.file.try_lock() {
            Ok(staged) => staged,
            Err(TryLockError::Poisoned(poisoned)) => poisoned.into_inner(),
            Err(TryLockError::WouldBlock) => return Ok(None),
        };
        self.write(&staged, path, document).map(Some)
    }

    fn write(&self, staged: &Path, path: &Path, document: &impl Document) -> io::Result<u64> {
        fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))?;
        self.stage.stage(to_json(document))?;
        // Windows flushes only a file that is open for writing.
        let file = File::options().write(true).open(staged)?;
        flush(&file)?;
        let size = file.metadata()?.len();
        drop(file);
        replace(staged, path)?;
        Ok(size)
    }
}
