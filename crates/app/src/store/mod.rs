//! Files that survive a kill, damage, a newer release and a full disk.

pub mod documents;
mod folder;
pub mod journal;

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, TryLockError},
};

use documents::{Document, backup_of, to_json};
pub use folder::{DataFolder, FolderLock};
pub(crate) use folder::{files_in, remove, sync_folder, write_whole};

use crate::{Host, lock};

/// Writes documents through the host's store, which has one staging file.
pub(crate) struct Store {
    host: Arc<dyn Host>,
    staging: Mutex<PathBuf>,
}

impl Store {
    pub fn new(host: Arc<dyn Host>, staging: PathBuf) -> Self {
        Self { host, staging: Mutex::new(staging) }
    }

    /// At every instant the file or its backup is whole.
    pub fn save_with_backup(&self, path: &Path, document: &impl Document) -> io::Result<()> {
        let staging = lock(&self.staging);
        self.stage(&staging, path, document)?;
        if path.exists() {
            fs::rename(path, backup_of(path))?;
        }
        move_into_place(&staging, path)
    }

    /// Returns the file's size, or `None` if another seat is using the store: no move waits for
    /// that.
    pub fn save_if_free(&self, path: &Path, document: &impl Document) -> io::Result<Option<u64>> {
        let staging = match self.staging.try_lock() {
            Ok(staging) => staging,
            Err(TryLockError::Poisoned(poisoned)) => poisoned.into_inner(),
            Err(TryLockError::WouldBlock) => return Ok(None),
        };
        let size = self.stage(&staging, path, document)?;
        move_into_place(&staging, path).map(|()| Some(size))
    }

    fn stage(&self, staging: &Path, path: &Path, document: &impl Document) -> io::Result<u64> {
        fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))?;
        self.host.stage(to_json(document))?;
        // Windows flushes only a file that is open for writing.
        let file = File::options().write(true).open(staging)?;
        records::flush(&file)?;
        Ok(file.metadata()?.len())
    }
}

fn move_into_place(staging: &Path, path: &Path) -> io::Result<()> {
    fs::rename(staging, path)?;
    sync_folder(path);
    Ok(())
}
