#![cfg(test)]

use std::{collections::HashSet, fs, path::Path};

fn text_of(folder: &Path, extension: &str) -> String {
    let text = |path: &Path| match path.extension() {
        _ if path.is_dir() => text_of(path, extension),
        Some(found) if found == extension => fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    fs::read_dir(folder).unwrap().map(|entry| text(&entry.unwrap().path())).collect()
}

#[test]
fn every_message_is_used() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let code = ["crates", "src-tauri", "ui/src"].map(|folder| text_of(&root.join(folder), "rs"));
    let code = code.concat();
    let names: HashSet<_> = code.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let english = text_of(&root.join("locales/en"), "ftl");
    let keys = english.lines().filter_map(|line| Some(line.split_once(" =")?.0));
    let keys: Vec<_> = keys.filter(|key| !key.starts_with([' ', '#'])).collect();
    assert!(keys.len() > 500);
    // The `released_` texts of stored files and of servers are never written, only recognised.
    let unused = |key: &&str| !names.contains(key) && !key.starts_with("released_stored_");
    assert_eq!(keys.into_iter().filter(unused).collect::<Vec<_>>(), [""; 0]);
}
