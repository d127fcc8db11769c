//! Reading and writing files, with the path in any error.

use std::{
    fs,
    io::{self, Read},
    iter, panic,
    path::{Path, PathBuf},
    sync::atomic::{AtomicU32, Ordering},
    thread,
};

use anyhow::{Context, Result, ensure};
use api::message;

/// Reads an input file, or standard input for `-`.
pub fn read_input(path: &Path, limit: u64) -> Result<Vec<u8>> {
    if path.as_os_str() != "-" && path.as_os_str() != "/dev/stdin" {
        return app::read_up_to(path, limit).with_context(|| path.display().to_string());
    }
    let mut bytes = Vec::new();
    io::stdin().take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, api::Error::FileTooLarge((limit >> 20) as u32));
    Ok(bytes)
}

/// Refuses, before anything is written, if any of `outputs` is the `input` under whatever name.
pub fn spare(input: &Path, outputs: impl IntoIterator<Item = PathBuf>) -> Result<()> {
    for output in outputs {
        ensure!(
            !same_file::is_same_file(input, &output).unwrap_or(false),
            "{}",
            message!(console_own_input, path = output.display().to_string())
        );
    }
    Ok(())
}

/// Of a picture's pieces, row by row.
pub fn piece_names(rows: u32, columns: u32, extension: &str) -> Vec<String> {
    (1..=rows)
        .flat_map(|row| {
            (1..=columns).map(move |column| format!("piece-{row}-{column}.{extension}"))
        })
        .collect()
}

pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| {
        message!(console_cannot_create, path = path.display().to_string()).to_string()
    })
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).with_context(|| {
        message!(console_cannot_write, path = path.display().to_string()).to_string()
    })
}

/// For a file that holds a password: only its owner may read it, unless it is the whole machine's.
pub fn write_private(path: &Path, bytes: &[u8]) -> Result<()> {
    // Empty at first, so that the password is never in a file that others can read.
    write(path, b"")?;
    #[cfg(unix)]
    if path.is_file() {
        let machines = app::Config::from_environment()?.machine_join_file;
        let mode = if std::path::absolute(path)? == machines { 0o644 } else { 0o600 };
        fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode))?;
    }
    write(path, bytes)
}

/// Writes `count` files by their numbers. What each job returns comes back in order.
pub fn on_two_cores<T: Send>(count: u32, job: impl Fn(u32) -> Result<T> + Sync) -> Result<Vec<T>> {
    let next = AtomicU32::new(0);
    let work = || -> Result<Vec<_>> {
        let numbers = iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        numbers
            .take_while(|&number| number < count)
            .map(|number| Ok((number, job(number)?)))
            .collect()
    };
    let (own, other) = thread::scope(|scope| {
        let helper = scope.spawn(work);
        (work(), helper.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
    });
    let mut done: Vec<_> = own?.into_iter().chain(other?).collect();
    done.sort_by_key(|(number, _)| *number);
    Ok(done.into_iter().map(|(_, result)| result).collect())
}
