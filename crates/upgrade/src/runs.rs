//! Saved games and packs.

use std::{fs, io, path::Path};

use games::Rng;
use rand::SeedableRng;
use serde_json::{Value, json};
use store::{
    documents::{backup_of, read_json},
    files_in, journal,
};
use uuid::Uuid;

use crate::{
    files::{Files, Loose, converted, documents_in, is_older, list, older_or_backup},
    sessions,
};

const VERSION: u64 = 3;

pub fn upgrade(files: &Files) -> io::Result<()> {
    for file in documents_in(&files.folder.packs()) {
        files.convert(&file, 2, pack)?;
    }
    for folder in [files.folder.saves(), files.folder.guests()] {
        for file in documents_in(&folder) {
            match older_or_backup(&file, 2) {
                Some(save) => split_save(files, &file, save)?,
                None => files.convert(&file, VERSION, snapshot)?,
            }
        }
        for file in files_in(&folder, "journal") {
            let old = fs::read(&file)?;
            let new = convert_journal(&old);
            if new != old {
                files.write(&file, &new)?;
            }
        }
    }
    Ok(())
}

fn pack(pack: &mut Value) -> Option<()> {
    let design = pack.cut("design");
    pack.rename("hash", "id")?;
    ["title", "picture", "grid", "rating", "limits"]
        .into_iter()
        .try_for_each(|field| pack.put(field, design.get(field)?))
}

pub fn snapshot(snapshot: &mut Value) -> Option<()> {
    sessions::session(snapshot.get_mut("run")?.get_mut("session")?)?;
    // A save of 1.0 held results of earlier games. They go first, as the last one is shown.
    let results = [list(&snapshot.cut("carried")), list(&snapshot["results"])].concat();
    snapshot.put("results", results)?;
    convert_results(snapshot)
}

fn convert_results(holder: &mut Value) -> Option<()> {
    holder.items("results").filter(|result| result.get("board").is_some()).try_for_each(|result| {
        let ranking = sessions::ranking(result.cut("board"))?;
        result.put("ranking", ranking)
    })
}

/// Damaged lines stay as they are, and so do those that are converted already.
fn convert_journal(journal: &[u8]) -> Vec<u8> {
    let convert = |line: &[u8]| match journal::content(line) {
        Some(start) if is_older(&start, VERSION) => {
            journal::line(&converted(start, VERSION, snapshot))
        }
        Some(old) if old.get("step").is_some() => {
            let mut entry = old.clone();
            convert_entry(&mut entry);
            if entry == old { line.to_vec() } else { journal::line(&entry) }
        }
        _ => line.to_vec(),
    };
    journal.split_inclusive(|&byte| byte == b'\n').flat_map(convert).collect()
}

pub fn convert_entry(entry: &mut Value) {
    convert_results(entry);
    for game in ["Millionaire", "Lesson"] {
        if let Some(place) = entry
            .pointer_mut(&format!("/step/event/Move/{game}/Answer"))
            .filter(|answer| answer.is_u64())
        {
            *place = json!({ "Choice": place });
        }
    }
}

/// Release 1.0 had one file for each player and game, with a backup and no journal. The results
/// that it carried from earlier games get an ended run of their own.
fn split_save(files: &Files, file: &Path, mut save: Value) -> io::Result<()> {
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    let id = save["session"]["id"].as_str().and_then(|id| Uuid::parse_str(id).ok());
    let Some(((player, game), id)) = name.split_once('-').zip(id) else {
        return files.convert(file, VERSION, |_| None);
    };
    let written =
        [file, &backup_of(file)].into_iter().find_map(|file| file.metadata().ok()?.modified().ok());
    let played_at = written
        .and_then(|at| at.duration_since(std::time::UNIX_EPOCH).ok())
        .unwrap_or_default()
        .as_secs()
        * 1000;
    let (carried, other) = (save.cut("carried"), Uuid::from_u128(!id.as_u128()));
    let ended = (!list(&carried).is_empty()).then_some((other, carried, true));
    for (id, results, retired) in ended.into_iter().chain([(id, save.cut("results"), false)]) {
        let mut session = save["session"].clone();
        session.put("id", id);
        let run = json!({ "session": session, "rng": Rng::seed_from_u64(id.as_u64_pair().0), "untouched": false, "shelved": false, "retired": retired });
        let start = converted(
            json!({ "run": run, "steps": 0, "played_at": played_at, "results": results }),
            VERSION,
            snapshot,
        );
        let stem = file.with_file_name(format!("{player}-{}-{game}", id.simple()));
        // Release 1.1 may have converted it, and been stopped before it could delete it.
        if !stem.with_extension("journal").exists() {
            files.write(&stem.with_extension("journal"), &journal::line(&start))?;
        }
        if !retired && read_json(file).is_err() && file.exists() {
            files.write(&stem.with_extension("json"), &fs::read(file)?)?;
        }
    }
    // Whichever was read goes last.
    let mut old = [backup_of(file), file.to_owned()];
    if read_json(file).is_err() {
        old.reverse();
    }
    old.iter().try_for_each(|file| files.remove(file))
}
