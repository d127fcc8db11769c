//! Settings, players' choices, and the photos that both held.

use std::{cell::LazyCell, io, path::Path};

use api::{puzzle::Level, questions::Question};
use serde::Deserialize;
use serde_json::{Value, json};
use store::documents::read_json;
use uuid::Uuid;

use crate::{
    files::{Files, Loose, documents_in, list, older_or_backup},
    questions,
};

/// What a player's entry in the settings holds. Release 1.0 also kept their choices there.
const LISTED: [&str; 4] = ["id", "name", "account", "avatar"];

pub fn upgrade(files: &Files) -> io::Result<()> {
    let folder = files.folder;
    if let Some(settings) = older_or_backup(&folder.settings(), 3) {
        for player in list(&settings["players"]) {
            move_choices(files, player)?;
        }
        for (age, photo) in list(&settings["album"]).iter().enumerate() {
            add_photo(files, photo, &json!("Family"), age, true)?;
        }
    }
    files.convert(&folder.settings(), 3, |settings| {
        settings.cut("album");
        settings.get_mut("preferences")?.put_if_missing("always_convert", false)?;
        settings.put_if_missing("leaving", json!([]))?;
        settings.items("players").try_for_each(|player| {
            player.as_object_mut()?.retain(|field, _| LISTED.contains(&&**field));
            Some(())
        })
    })?;
    let all_questions = LazyCell::new(|| questions::all(folder));
    for file in documents_in(&folder.memories()) {
        move_photos(files, &file)?;
        files.convert(&file, 2, |old| memory(old, || &all_questions))?;
    }
    documents_in(&folder.guests().join("choices"))
        .iter()
        .try_for_each(|file| files.convert(file, 2, |old| memory(old, || &all_questions)))
}

/// From the settings of release 1.0 to a player's file, as 1.1 would have written it.
fn move_choices(files: &Files, player: &Value) -> io::Result<()> {
    let id = player["id"].as_str().and_then(|id| Uuid::parse_str(id).ok());
    let Some(id) =
        id.filter(|&id| player.get("recent").is_some() && !files.folder.memory(id).exists())
    else {
        return Ok(());
    };
    let quiz =
        older_or_backup(&files.folder.saves().join(format!("{}-millionaire.json", id.simple())), 2)
            .unwrap_or_default();
    let mut memory = player.clone();
    memory.put("version", 1);
    memory.put("questions_seen", &quiz["session"]["game"]["Millionaire"]["deck"]["seen"]);
    files.write_json(&files.folder.memory(id), &memory)
}

fn move_photos(files: &Files, file: &Path) -> io::Result<()> {
    let player = file.file_stem().and_then(|stem| Uuid::parse_str(stem.to_str()?).ok());
    let Some((memory, player)) = older_or_backup(file, 2).zip(player) else { return Ok(()) };
    let (holder, last) = (json!({ "Player": player }), &memory["last_photo"]);
    // The last one is kept for its frame even if it is borrowed, or the gallery's.
    if last["whole"].is_object() || last["from_album"] == true {
        add_photo(files, last, &holder, 0, false)?;
    }
    list(&memory["recent"])
        .iter()
        .enumerate()
        .try_for_each(|(age, photo)| add_photo(files, photo, &holder, age, true))
}

/// The square that it arrived as, which named it.
fn id_of(photo: &Value) -> Option<api::PhotoId> {
    api::PhotoId::new(photo["whole"]["centred"].as_str().or(photo["picture"].as_str())?)
}

fn add_photo(
    files: &Files,
    photo: &Value,
    holder: &Value,
    age: usize,
    is_own: bool,
) -> io::Result<()> {
    let Some(id) = id_of(photo) else { return Ok(()) };
    let file = files.folder.photos().join(format!("{id}.json"));
    let mut record =
        read_json(&file).unwrap_or_else(|_| json!({ "version": 1, "centred": id, "whole": null }));
    if photo["whole"].is_object() {
        record.put("whole", &photo["whole"]);
    }
    let frame = photo.get("frame").cloned().unwrap_or(json!(api::Frame::CENTRED));
    let flat_at = Vec::<Level>::deserialize(&photo["flat_at"])
        .unwrap_or_default()
        .into_iter()
        .map(Level::grid);
    let square = json!({ "picture": photo["picture"], "frame": frame, "soft": photo["soft"], "flat_at": flat_at.collect::<Vec<_>>() });
    let mut uses: Vec<_> =
        list(&record["uses"]).iter().filter(|other| other["holder"] != *holder).cloned().collect();
    uses.push(json!({
        "holder": holder,
        "square": square,
        "is_own": is_own,
        "is_part": false,
        "is_unplayed": false,
        "at": -(age as i64),
    }));
    uses.sort_by_key(|one| one["holder"].to_string());
    record.put("uses", uses);
    files.write_json(&file, &record)
}

fn memory<'a>(old: &mut Value, all_questions: impl FnOnce() -> &'a Vec<Question>) -> Option<()> {
    let mut puzzle_options =
        old.get("puzzle_options").cloned().unwrap_or(json!(api::puzzle::Options::default()));
    puzzle_options.put_if_missing("no_turning", false)?;
    let has = |field: &str| !old[field].is_null();
    let selection =
        old.get("lesson_options").cloned().unwrap_or(json!(api::questions::Selection::default()));
    let choices = [
        (has("quiz_mode") && old["quiz_mode"] != "Lesson").then(
            || json!({ "Millionaire": { "mode": old["quiz_mode"], "set": old["quiz_set"] } }),
        ),
        has("quiz_mode")
            .then(|| json!({ "Lesson": { "set": old["quiz_set"], "selection": selection, "is_practice": false } })),
        has("puzzle_level")
            .then(|| json!({ "Puzzle": { "Photo": [old["puzzle_level"], puzzle_options] } })),
        has("fragments_grid").then(|| json!({ "Fragments": { "Photo": old["fragments_grid"] } })),
        has("jigsaw_options").then(|| json!({ "Jigsaw": { "Photo": old["jigsaw_options"] } })),
    ];
    let seen = list(&old["questions_seen"]);
    let habits = json!({
        "pace": old["pace"].as_str().unwrap_or("Normal"),
        "cloth": old["jigsaw_cloth"].as_str().unwrap_or("Theme"),
        "grip": "Snaps",
        "questions_missed": {},
        "questions_seen": if seen.is_empty() { Vec::new() } else { questions::ids(seen, all_questions()) },
    });
    *old = json!({
        "last_photo": id_of(&old["last_photo"]),
        "choices": choices.into_iter().flatten().collect::<Vec<_>>(),
        "habits": habits,
        "zoom_percent": old["zoom_percent"],
        "language": old["language"],
        "follows_the_system": false,
        "dailies": list(&old["dailies"]),
    });
    Some(())
}
