//! The data folder: where things are, who owns it, and how a second launch reaches the first.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant, SystemTime},
};

use api::{Error, message};
use uuid::Uuid;

use crate::disk::{entries, files_in, remove, write_whole};

const STAMP: &str = "format";

const HANDOVER_PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct DataFolder(PathBuf);

/// Held by the one window that uses a folder. On a read-only disk there is nothing to hold, and
/// nothing to harm.
pub struct FolderLock {
    _file: Option<File>,
}

impl DataFolder {
    pub fn new(root: &Path) -> Self {
        Self(std::path::absolute(root).unwrap_or_else(|_| root.to_owned()))
    }

    pub fn from_environment() -> Result<Self, Error> {
        let chosen = std::env::var_os("CUSTOM_PUZZLE_DATA_DIR")
            .filter(|path| !path.is_empty())
            .map(PathBuf::from);
        let root = chosen.or_else(|| Some(dirs::data_local_dir()?.join("custom-puzzle")));
        root.as_deref().map(Self::new).ok_or_else(|| Error::Storage(message!(cause_no_home)))
    }

    pub fn root(&self) -> &Path {
        &self.0
    }

    pub fn staging(&self) -> PathBuf {
        self.0.join("staging.json")
    }

    pub fn database(&self) -> PathBuf {
        self.0.join("results.sqlite")
    }

    pub fn logs(&self) -> PathBuf {
        self.0.join("logs")
    }

    pub fn webview(&self) -> PathBuf {
        self.0.join("webview")
    }

    pub fn settings(&self) -> PathBuf {
        self.0.join("settings.json")
    }

    pub fn saves(&self) -> PathBuf {
        self.0.join("saves")
    }

    /// The runs and choices of the open room's guests.
    pub fn guests(&self) -> PathBuf {
        self.0.join("guests")
    }

    pub fn guest_memory(&self, guest: Uuid) -> PathBuf {
        self.guests().join("choices").join(format!("{}.json", guest.simple()))
    }

    pub fn room(&self) -> PathBuf {
        self.0.join("room.journal")
    }

    pub fn homework(&self) -> PathBuf {
        self.0.join("homework")
    }

    /// The gift that was last previewed.
    pub fn preview(&self) -> PathBuf {
        self.0.join("preview.html")
    }

    pub fn reports(&self) -> PathBuf {
        self.0.join("reports")
    }

    pub fn classes(&self) -> PathBuf {
        self.0.join("classes")
    }

    /// Holds each file that an upgrade has replaced, under the path that it had.
    pub fn before_upgrade(&self) -> PathBuf {
        self.0.join("before-upgrade")
    }

    pub fn memories(&self) -> PathBuf {
        self.0.join("players")
    }

    pub fn memory(&self, player: Uuid) -> PathBuf {
        self.memories().join(format!("{}.json", player.simple()))
    }

    /// A player's runs and memory, damaged ones included.
    pub fn files_of(&self, player: Uuid) -> Vec<PathBuf> {
        let prefix = player.simple().to_string();
        let all = [self.saves(), self.memories()].into_iter().flat_map(|folder| entries(&folder));
        let theirs = all.filter(|entry| entry.file_name().to_string_lossy().starts_with(&prefix));
        theirs.map(|entry| entry.path()).collect()
    }

    /// Deletes what a kill left of writes that began before `launch`.
    pub fn sweep_unfinished_writes(&self, launch: SystemTime) {
        let folders = [
            self.0.clone(),
            self.saves(),
            self.guests(),
            self.reports(),
            self.classes(),
            self.homework(),
            self.memories(),
            self.pictures(),
            self.photos(),
            self.packs(),
            self.question_sets(),
            self.inbox(),
        ];
        for entry in folders.iter().flat_map(|folder| entries(folder)) {
            let name = entry.file_name().to_string_lossy().into_owned();
            let written = entry.metadata().and_then(|metadata| metadata.modified());
            if (name.starts_with(".tmp") || name.ends_with(".tmp"))
                && written.is_ok_and(|at| at < launch)
            {
                remove(&entry.path());
            }
        }
    }

    pub fn pictures(&self) -> PathBuf {
        self.0.join("pictures")
    }

    pub fn photos(&self) -> PathBuf {
        self.0.join("photos")
    }

    /// Says that every file has today's format.
    pub fn stamp(&self) -> PathBuf {
        self.0.join(STAMP)
    }

    pub fn packs(&self) -> PathBuf {
        self.0.join("packs")
    }

    pub fn question_sets(&self) -> PathBuf {
        self.0.join("questions")
    }

    fn inbox(&self) -> PathBuf {
        self.0.join("inbox")
    }

    /// Only its owner may enter: it holds photos, login tokens and password verifiers.
    pub fn create(&self) -> io::Result<()> {
        // On Windows, a user's own folders are private already.
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.0)
    }

    /// `None` if another program is using the folder.
    pub fn lock(&self) -> Option<FolderLock> {
        let path = self.0.join("lock");
        let created = self
            .create()
            .and_then(|()| File::options().create(true).append(true).read(true).open(&path));
        let file = created.or_else(|_| File::open(&path)).ok();
        let taken = file
            .as_ref()
            .is_some_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)));
        (!taken).then_some(FolderLock { _file: file })
    }

    /// `None` if another window is using the folder, and has been handed `files`.
    pub fn lock_or_hand_over(&self, files: &[PathBuf]) -> io::Result<Option<FolderLock>> {
        if let Some(lock) = self.lock() {
            return Ok(Some(lock));
        }
        // Unlike a path, an OS string serialises even when it is not Unicode.
        let files: Vec<_> = files.iter().map(|path| path.as_os_str()).collect();
        let note = self.inbox().join(format!("{}.json", Uuid::new_v4()));
        write_whole(&note, &serde_json::to_vec(&files)?)?;
        // That window may be closing, and would never read the note.
        let deadline = Instant::now() + HANDOVER_PATIENCE;
        while note.exists() && Instant::now() < deadline {
            if let Some(lock) = self.lock() {
                fs::remove_file(note).ok();
                return Ok(Some(lock));
            }
            thread::sleep(Duration::from_millis(20));
        }
        Ok(None)
    }

    /// The files of each launch that was handed over since the last call.
    pub fn take_handovers(&self) -> Vec<Vec<PathBuf>> {
        let take = |path: PathBuf| {
            let bytes = fs::read(&path).ok()?;
            fs::remove_file(path).ok()?;
            Some(
                serde_json::from_slice::<Vec<std::ffi::OsString>>(&bytes)
                    .ok()?
                    .into_iter()
                    .map(PathBuf::from)
                    .collect(),
            )
        };
        files_in(&self.inbox(), "json").into_iter().filter_map(take).collect()
    }
}

/// Makes the next launch upgrade the folder that holds `file` again.
pub(crate) fn remove_stamp_above(file: &Path) {
    file.ancestors()
        .skip(1)
        .take(3)
        .filter(|folder| folder.join("lock").exists())
        .for_each(|folder| remove(&folder.join(STAMP)));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writing_replaces_a_file_that_exists() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a/b");
        for text in ["first", "second"] {
            write_whole(&path, text.as_bytes()).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
    }

    #[test]
    fn a_second_launch_hands_over_or_follows_a_window_that_closes() {
        let root = tempfile::tempdir().unwrap();
        let (folder, files) = (DataFolder::new(root.path()), [PathBuf::from("é 50%.jpg")]);
        let second_launch = |first_window: &mut dyn FnMut()| {
            thread::scope(|scope| {
                let second = scope.spawn(|| folder.lock_or_hand_over(&files).unwrap());
                testbed::wait_until("the note", || !files_in(&folder.inbox(), "json").is_empty());
                first_window();
                second.join().unwrap()
            })
        };
        let mut lock = folder.lock();
        assert!(second_launch(&mut || assert_eq!(folder.take_handovers(), [&files])).is_none());
        assert!(second_launch(&mut || drop(lock.take())).is_some());
        assert!(folder.take_handovers().is_empty());
    }
}
