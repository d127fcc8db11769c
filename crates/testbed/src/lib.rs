//! Private database servers, a faulty network and sample files, for development and tests. All of it is on loopback.

mod cluster;
mod database;
mod proxy;
mod samples;
mod stand_in;

use std::{
    env,
    net::TcpListener,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

pub use cluster::Cluster;
pub use database::{Database, Flavour};
pub use proxy::{Fault, Proxy};
pub use samples::{EVERY_KIND, mutate, open_document, word_document, workbook, zipped};
pub use stand_in::StandIn;

/// The root of the checkout.
pub fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .expect("this crate lies two folders down")
        .to_owned()
}

/// Where downloaded tools are kept between runs.
pub fn tools_folder() -> PathBuf {
    let cache = env::var_os("XDG_CACHE_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cache")));
    cache.unwrap_or_else(env::temp_dir).join("custom-puzzle")
}

/// A folder of real files that cannot ship with the project, if `../shared` has it.
pub fn real_files(kind: &str) -> Option<PathBuf> {
    let folder = workspace().with_file_name("shared").join(kind);
    folder.is_dir().then_some(folder)
}

/// The files of a folder, sorted, without its notes.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<_> = paths
        .filter(|path| {
            path.is_file() && path.extension().is_some_and(|extension| extension != "md")
        })
        .collect();
    files.sort();
    files
}

pub fn on_path(program: &str) -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let name = format!("{program}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&path)
        .chain(["/usr/sbin".into()])
        .map(|folder| folder.join(&name))
        .find(|file| file.is_file())
}

/// A port that is free now. It lies below those that the system hands out, so nothing takes it by chance.
pub fn free_port() -> u16 {
    use std::sync::atomic::{AtomicU32, Ordering};
    static NEXT: AtomicU32 = AtomicU32::new(0);
    let next = || {
        15_000
            + (std::process::id()
                .wrapping_mul(211)
                .wrapping_add(NEXT.fetch_add(1, Ordering::Relaxed))
                % 15_000) as u16
    };
    std::iter::repeat_with(next)
        .take(15_000)
        .find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok())
        .expect("a free port")
}

/// Waits on a condition, and panics with `what` after a minute, or `CUSTOM_PUZZLE_TEST_PATIENCE` seconds.
#[track_caller]
pub fn wait_for<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let patience =
        env::var("CUSTOM_PUZZLE_TEST_PATIENCE").ok().and_then(|seconds| seconds.parse().ok());
    let deadline = Instant::now() + Duration::from_secs(patience.unwrap_or(60));
    loop {
        match check() {
            Some(found) => return found,
            None if Instant::now() > deadline => panic!("gave up waiting for {what}"),
            None => thread::sleep(Duration::from_millis(15)),
        }
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut check: impl FnMut() -> bool) {
    wait_for(what, || check().then_some(()));
}

/// Their paths within the folder, at any depth.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let under = |path: PathBuf| {
        let name = PathBuf::from(path.file_name().unwrap_or_default());
        if path.is_dir() {
            files_under(&path).into_iter().map(|file| name.join(file)).collect()
        } else {
            vec![name]
        }
    };
    std::fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .flat_map(|entry| under(entry.path()))
        .collect()
}

/// A file that a running app has just replaced is left out.
pub fn copy_folder(from: &Path, to: &Path) {
    for file in files_under(from) {
        let (source, copy) = (from.join(&file), to.join(&file));
        std::fs::create_dir_all(copy.parent().unwrap_or(to)).expect("a folder for the copy");
        std::fs::copy(source, copy).ok();
    }
}
