//! Single files, written whole or not at all.

use std::{
    ffi::OsStr,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    thread,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

/// What macOS answers on volumes without `F_FULLFSYNC`, such as network shares.
const MACOS_ENOTSUP: i32 = 45;
/// What Windows answers while another program has a file open: access denied, sharing violation.
const WINDOWS_HELD: [i32; 2] = [5, 32];

/// Makes what was written survive a power cut, as far as the volume can promise that.
pub fn flush(file: &File) -> io::Result<()> {
    file.sync_data().or_else(|error| match is_unsupported(std::env::consts::OS, &error) {
        true => Ok(()),
        false => Err(error),
    })
}

fn is_unsupported(os: &str, error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::Unsupported
        || (os == "macos" && error.raw_os_error() == Some(MACOS_ENOTSUP))
}

/// Milliseconds since 1970.
pub fn now_ms() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as i64)
}

pub(crate) fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

/// The files with any of these extensions. A folder that has yet to be made has none, and one that
/// cannot be listed is an error, for callers that delete what no file names.
pub fn try_files_in(folder: &Path, extensions: &[&str]) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    if folder.try_exists()? {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if extensions.iter().any(|wanted| path.extension() == Some(OsStr::new(wanted))) {
                files.push(path);
            }
        }
    }
    Ok(files)
}

/// Takes a folder that cannot be listed for an empty one.
pub fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    try_files_in(folder, &[extension]).unwrap_or_default()
}

/// Replaces a file in one step. Only its owner can read it.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    flush(file.as_file())?;
    let (_, staged) = file.keep()?;
    replace(&staged, path).inspect_err(|_| remove(&staged))
}

/// Gives a flushed file its name, in place of any file that has it.
pub fn replace(staged: &Path, path: &Path) -> io::Result<()> {
    while_held(std::env::consts::OS, || fs::rename(staged, path))?;
    sync_folder(path);
    Ok(())
}

/// Tries again for about a second, as virus scanners on Windows open each new file for a moment.
fn while_held(os: &str, mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    let is_held = |error: &io::Error| {
        os == "windows" && error.raw_os_error().is_some_and(|code| WINDOWS_HELD.contains(&code))
    };
    for doublings in 0..10 {
        match attempt() {
            Err(error) if is_held(&error) => thread::sleep(Duration::from_millis(1 << doublings)),
            outcome => return outcome,
        }
    }
    attempt()
}

/// Makes a file's new name survive a power cut, on the systems that can open a folder.
fn sync_folder(file: &Path) {
    File::open(file.parent().unwrap_or(Path::new("."))).and_then(|folder| folder.sync_all()).ok();
}

/// Deletes a file, if it is there and can be.
pub fn remove(path: &Path) {
    if let Some(error) =
        fs::remove_file(path).err().filter(|error| error.kind() != io::ErrorKind::NotFound)
    {
        log::warn!("deleting a file: {error}");
    }
}

#[test]
fn a_file_that_a_scanner_holds_is_waited_for_but_not_for_ever() {
    let outcome = |os, code, mut refusals: u8| {
        while_held(os, || {
            refusals = refusals.saturating_sub(1);
            if refusals == 0 { Ok(()) } else { Err(io::Error::from_raw_os_error(code)) }
        })
    };
    assert!(outcome("windows", 32, 4).is_ok());
    assert!(outcome("windows", 5, 100).is_err());
    assert!(outcome("windows", 112, 2).is_err(), "a full disk");
    assert!(outcome("linux", 5, 2).is_err());
}

#[test]
fn a_volume_that_cannot_flush_is_no_fault_but_a_full_one_is() {
    assert!(is_unsupported("macos", &io::Error::from_raw_os_error(MACOS_ENOTSUP)));
    assert!(is_unsupported("linux", &io::ErrorKind::Unsupported.into()));
    assert!(!is_unsupported("macos", &io::ErrorKind::StorageFull.into()));
}
