//! Rewrites a data folder of release 1.0 or 1.1 in today's formats, before anything else opens it.
//!
//! Each file is replaced in one step and states its own version, what is made from several files is
//! written before any of them changes, and the folder is stamped last. So after a kill at any point
//! the next launch goes on from there. A damaged file is left for the app to set aside and report.
//!
//! The databases have their own migrations.

mod files;
mod players;
mod questions;
mod rooms;
mod runs;
mod sessions;

use std::{fs, io};

use files::Files;
use store::DataFolder;

/// Rises whenever the format of any file does.
const STAMP: u32 = 3;

pub fn run(folder: &DataFolder) -> io::Result<()> {
    run_for(folder, usize::MAX)
}

/// Fails after so many changes to the folder, as if it were killed there.
fn run_for(folder: &DataFolder, changes: usize) -> io::Result<()> {
    if fs::read_to_string(folder.stamp())
        .is_ok_and(|stamp| stamp.parse().is_ok_and(|stamp: u32| stamp >= STAMP))
    {
        return Ok(());
    }
    folder.create()?;
    let files = Files::new(folder, changes);
    questions::upgrade_sets(&files)?;
    players::upgrade(&files)?;
    rooms::upgrade(&files)?;
    runs::upgrade(&files)?;
    files.write(&folder.stamp(), STAMP.to_string().as_bytes())
}

/// Deletes the old files, once the app has run on the new ones and closed in order.
pub fn forget_old_files(folder: &DataFolder) {
    if folder.stamp().exists() {
        fs::remove_dir_all(folder.before_upgrade()).ok();
    }
}

#[cfg(test)]
mod tests {
    use std::{
        collections::BTreeMap,
        path::{Path, PathBuf},
    };

    use super::*;

    fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
        let files = testbed::files_under(folder).into_iter();
        files.map(|file| (file.clone(), fs::read(folder.join(file)).unwrap())).collect()
    }

    #[test]
    fn a_kill_at_any_step_ends_in_the_same_folder_and_a_copy_of_each_old_file() {
        for fixture in
            ["1.0/data", "1.1/data", "1.1/killed/millionaire", "1.1/rooms/lesson", "1.1/rooms/race"]
        {
            let source = testbed::workspace().join("tests/fixtures").join(fixture);
            let upgraded = |changes| {
                let root = tempfile::tempdir().unwrap();
                testbed::copy_folder(&source, root.path());
                // A save of 1.0 takes its time of play from its file.
                for file in testbed::files_under(root.path()) {
                    fs::File::open(root.path().join(file))
                        .unwrap()
                        .set_modified(std::time::UNIX_EPOCH)
                        .unwrap();
                }
                let folder = DataFolder::new(root.path());
                let was_killed = run_for(&folder, changes).is_err();
                run(&folder).unwrap();
                (contents(root.path()), was_killed)
            };
            let (whole, _) = upgraded(usize::MAX);
            for (file, old) in contents(&source) {
                assert!(
                    [file.clone(), Path::new("before-upgrade").join(&file)]
                        .iter()
                        .any(|path| whole.get(path) == Some(&old)),
                    "{fixture}: {file:?}"
                );
            }
            let killed: Vec<_> =
                (0..).map(upgraded).take_while(|(_, was_killed)| *was_killed).collect();
            assert!(killed.len() > 3);
            for (step, (folder, _)) in killed.iter().enumerate() {
                let live = |all: &BTreeMap<PathBuf, Vec<u8>>| {
                    let mut all = all.clone();
                    all.retain(|file, _| !file.starts_with("before-upgrade"));
                    all
                };
                assert!(live(folder) == live(&whole), "{fixture}, killed at step {step}");
            }
        }
    }
}
