//! The journal of a room that was left open. The guests' copies of a race or a lesson had files of
//! their own, and now lie in the activity.

use std::{collections::BTreeMap, fs, io, path::PathBuf};

use api::{Avatar, classes::Identity, room::Answering};
use games::{Rng, Run, Step};
use rand::SeedableRng;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use store::{files_in, journal};
use uuid::Uuid;

use crate::{
    files::{Files, Loose, converted, index, is_older, list},
    questions, runs, sessions,
};

const RACE_COUNTDOWN_MS: u64 = 3000;

/// The runs that the room had dealt, by their players' ids.
type Dealt = BTreeMap<Uuid, (PathBuf, Option<Value>)>;

pub fn upgrade(files: &Files) -> io::Result<()> {
    let dealt: Vec<_> =
        files_in(&files.folder.guests(), "journal").into_iter().filter_map(dealt_run).collect();
    let bytes = fs::read(files.folder.room()).unwrap_or_default();
    let mut lines = journal::lines(&bytes);
    if let Some(start) = lines.next().flatten().filter(|start| is_older(start, 2)) {
        let entries: Vec<_> = lines.flatten().collect();
        let start =
            converted(start, 2, |room| state(room, &entries, &dealt.iter().cloned().collect()));
        let entries = with_reveals(&start, entries);
        let lines = [start].into_iter().chain(entries.into_iter().map(entry));
        files.write(
            &files.folder.room(),
            &lines.flat_map(|line| journal::line(&line)).collect::<Vec<_>>(),
        )?;
    }
    dealt.iter().try_for_each(|(_, (file, _))| {
        files.remove(&file.with_extension("json")).and_then(|()| files.remove(file))
    })
}

/// A guest's copy as its journal leaves it, unless it has ended.
fn dealt_run(file: PathBuf) -> Option<(Uuid, (PathBuf, Option<Value>))> {
    let player = Uuid::parse_str(file.file_name()?.to_str()?.split('-').next()?).ok()?;
    let bytes = fs::read(&file).ok()?;
    let mut lines = journal::lines(&bytes).map_while(|line| line);
    let mut start =
        lines.next().filter(|start| start["run"]["session"]["dealt_by_room"] == true)?;
    runs::snapshot(&mut start)?;
    let mut run =
        Run::deserialize(&start["run"]).ok().filter(|run| run.session().rules().is_sound())?;
    for mut entry in lines {
        runs::convert_entry(&mut entry);
        if !Step::deserialize(&entry["step"]).is_ok_and(|step| run.replay(&step).is_ok()) {
            break;
        }
    }
    let mut copy = json!(run);
    copy.get_mut("session")?.put("paused", false);
    Some((player, (file, (!run.is_ended()).then_some(copy))))
}

/// Making an open question void revealed it, which taking that back did not undo.
fn with_reveals(start: &Value, entries: Vec<Value>) -> Vec<Value> {
    let posed = list(&start["activity"]["Quiz"]["questions"]).iter();
    let mut closed: Vec<_> = posed.map(|posed| !posed["put_to"].is_null()).collect();
    let mut all = Vec::new();
    for mut entry in entries {
        let directed = &entry["event"]["Directed"];
        let voided = index(&directed["Void"][0]);
        let step = voided.or(index(&directed["Reveal"]));
        let was_closed =
            step.and_then(|step| closed.get_mut(step)).map(|is| std::mem::replace(is, true));
        if voided.is_some() && was_closed == Some(false) {
            all.push(json!({ "ms": entry["ms"], "event": { "Directed": { "Reveal": step } } }));
            entry.put("ms", 0);
        }
        all.push(entry);
    }
    all
}

fn entry(mut entry: Value) -> Value {
    let mut event = entry.cut("event");
    let event = match event.variant() {
        Some((name, answer)) if name == "Answered" => {
            json!({ "Step": { "Answered": { "guest": answer["guest"], "step": answer["step"], "response": { "Choice": answer["place"] } } } })
        }
        Some((name, laid)) if name == "Laid" => json!({ "Step": { "Laid": laid } }),
        Some((name, joined)) if name == "Joined" => {
            if let Some((guest, old)) = index(&joined[0]).zip(joined.get_mut(1)) {
                member(guest, old);
            }
            json!({ "Joined": joined })
        }
        Some((name, direction)) if name == "Directed" => {
            direction.get_mut("Set").and_then(settings);
            json!({ "Directed": direction })
        }
        // The start has all of it.
        Some((name, _)) if name == "Progressed" => Value::Null,
        _ => event,
    };
    entry.put("event", event);
    entry
}

fn state(room: &mut Value, entries: &[Value], dealt: &Dealt) -> Option<()> {
    if let Some(file) = room.get_mut("file").filter(|file| file.is_object()) {
        question_file(file)?;
    }
    for (guest, old) in room.get_mut("members")?.as_object_mut()? {
        member(guest.parse().ok()?, old)?;
    }
    settings(room.get_mut("settings")?)?;
    room.put("gone", json!([]))?;
    let mut old = room.cut("activity");
    let activity = match old.variant() {
        None => json!({ "Waiting": old }),
        Some((name, parts)) if name == "Quiz" => json!({ "Quiz": quiz(parts, &room["round"])? }),
        Some((name, tabletop)) if name == "Tabletop" => {
            sessions::jigsaw(tabletop.get_mut("table")?.get_mut("jigsaw")?)?;
            tabletop.put("is_put_away", false)?;
            json!({ "Together": tabletop })
        }
        Some((_, old)) => race_or_lesson(old, room, entries, dealt)?,
    };
    room.put("activity", activity)
}

fn settings(settings: &mut Value) -> Option<()> {
    settings.put("calm", false)
}

fn member(guest: usize, member: &mut Value) -> Option<()> {
    // By their number, so that one who was readmitted keeps the same.
    member.put("character", Avatar::ALL[guest % Avatar::ALL.len()])?;
    member.put("identity", Identity::Unsettled)?;
    member.put("answering", Answering::OwnScreen)?;
    member.put("reads_aloud", false)
}

fn question_file(file: &mut Value) -> Option<()> {
    questions::origin(file.get_mut("origin")?)?;
    let all = questions::questions(&file.cut("cards"))?;
    file.put("questions", all)
}

fn quiz(parts: &Value, round: &Value) -> Option<Value> {
    let mut quiz = parts[1].clone();
    for posed in quiz.items("questions") {
        let answers = posed["answers"].as_object()?;
        let chosen =
            answers.iter().filter_map(|(guest, answer)| Some((guest.clone(), index(&answer[0])?)));
        let worth: Map<_, _> =
            answers.iter().map(|(guest, answer)| (guest.clone(), answer[1].clone())).collect();
        *posed = json!({ "asking": questions::asking(&posed["card"], &posed["right"], chosen)?, "worth": worth, "void": posed["void"], "put_to": posed["put_to"] });
        posed.put("was_cut_short", false)?;
        posed.put("shows_typed", false)?;
        posed.put("accepted", json!([]))?;
    }
    // Its clock began with the question itself.
    quiz.put("get_ready_ms", 0)?;
    quiz.put("has_parts", false)?;
    quiz.get_mut("scoring")?.put("by_hand", false)?;
    quiz.put("heading", &parts[0])?;
    quiz.put("round", round).map(|()| quiz)
}

/// Each guest's latest progress, and when they finished, by the end of the journal.
fn progress(
    old: &Value,
    entries: &[Value],
    countdown_ms: u64,
) -> Option<(Map<String, Value>, Map<String, Value>)> {
    let (mut progress, mut finishes) =
        (old["progress"].as_object()?.clone(), old["finishes"].as_object()?.clone());
    let (mut ms, mut paused) = (old["ms"].as_u64()?, old["paused"] == true);
    for entry in entries {
        ms += if paused { 0 } else { entry["ms"].as_u64()? };
        paused = entry["event"]["Directed"]["Pause"].as_bool().unwrap_or(paused);
        if let [guest, latest] = list(&entry["event"]["Progressed"]) {
            if latest["has_finished"] == true {
                finishes.insert(guest.to_string(), ms.saturating_sub(countdown_ms).into());
            }
            progress.insert(guest.to_string(), latest.clone());
        }
    }
    Some((progress, finishes))
}

fn race_or_lesson(
    old: &mut Value,
    room: &Value,
    entries: &[Value],
    dealt: &Dealt,
) -> Option<Value> {
    let mut deal = old.cut("deal");
    let (name, deal) = deal.variant()?;
    let countdown_ms = if name == "Race" { RACE_COUNTDOWN_MS } else { 0 };
    let (progress, finishes) = progress(old, entries, countdown_ms)?;
    let joined = entries
        .iter()
        .filter_map(|entry| entry["event"].get("Joined"))
        .map(|joined| (joined[0].to_string(), &joined[1]));
    let members = room["members"]
        .as_object()?
        .iter()
        .map(|(guest, member)| (guest.clone(), member))
        .chain(joined);
    let copy = |(guest, member): (String, &Value)| {
        Some((guest, dealt.get(&member["player"].as_str()?.parse().ok()?)?.1.clone()?))
    };
    let playing: Map<_, _> =
        members.filter(|(guest, _)| !finishes.contains_key(guest)).filter_map(copy).collect();
    let mut rng = Rng::deserialize(&old["rng"]).unwrap_or_else(|_| Rng::seed_from_u64(0));
    let id = api::RunId(Uuid::from_bytes(api::fingerprint(
        format!("{}{}", room["salt"], room["round"]).as_bytes(),
    )));
    let (game, mut activity) = if name == "Race" {
        sessions::game(deal, true)?;
        let mut game =
            games::AnyGame::deserialize(&*deal).ok().filter(|game| game.rules().is_sound())?;
        game.rules_mut().enter_race(&mut rng);
        let aided = finishes
            .keys()
            .filter(|guest| progress.get(*guest).is_some_and(|own| own["aided"] == true));
        (
            game,
            json!({ "aided": aided.filter_map(|guest| guest.parse::<u32>().ok()).collect::<Vec<_>>(), "has_host": false }),
        )
    } else {
        question_file(deal.get_mut("questions")?)?;
        let games::activities::QuestionFile { origin, questions: all } =
            Deserialize::deserialize(&deal["questions"]).ok()?;
        let attempts = |(guest, own): (&String, &Value)| {
            Some((
                guest.clone(),
                json!(questions::attempts(&all, index(&own["answered"])?, &own["missed"])),
            ))
        };
        let handed_in: Map<_, _> = progress
            .iter()
            .filter(|(guest, _)| !playing.contains_key(*guest))
            .filter_map(attempts)
            .collect();
        let activity = json!({ "heading": deal["heading"], "origin": origin, "questions": all, "seconds": deal["seconds"], "handed_in": handed_in });
        let selection = api::questions::Selection {
            seconds: Deserialize::deserialize(&deal["seconds"]).ok()?,
            ..Default::default()
        };
        (games::lesson::Lesson::new(origin, selection, all, &mut rng).ok()?.into(), activity)
    };
    let deal =
        json!({ "session": games::Session::new(id, games::Deal::unranked(game)), "rng": rng });
    activity.put("copies", json!({ "deal": deal, "playing": playing, "present": [], "finishes": finishes, "countdown_ms": countdown_ms, "ms": old["ms"], "paused": old["paused"], "ended": old["ended"] }))?;
    Some(json!({ name: activity }))
}

#[test]
fn a_question_that_was_made_void_and_back_stays_revealed() {
    let start =
        json!({ "activity": { "Quiz": { "questions": [{ "put_to": [] }, { "put_to": null }] } } });
    let directed = |ms, direction| json!({ "ms": ms, "event": { "Directed": direction } });
    let void = |ms, step, is_void| directed(ms, json!({ "Void": [step, is_void] }));
    assert_eq!(
        with_reveals(&start, vec![void(1, 0, true), void(2, 1, true), void(3, 1, false)]),
        [
            void(1, 0, true),
            directed(2, json!({ "Reveal": 1 })),
            void(0, 1, true),
            void(3, 1, false)
        ]
    );
}
