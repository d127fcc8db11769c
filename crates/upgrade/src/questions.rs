//! Questions gain ids and kinds, and credits stop being English.

use std::{collections::HashMap, io, path::PathBuf};

use api::{
    Language,
    classes::Identity,
    questions::{Credit, Draft, Kind, Question, QuestionId},
};
use quiz::JsonQuestion;
use serde::Deserialize;
use serde_json::{Value, json};
use store::{DataFolder, documents::read_json, files_in};

use crate::files::{Files, Loose, documents_in, index, list};

fn set_files(folder: &DataFolder) -> Vec<PathBuf> {
    [files_in(&folder.question_sets(), "json"), files_in(&folder.question_sets(), "deleted")]
        .concat()
}

pub fn upgrade_sets(files: &Files) -> io::Result<()> {
    for file in set_files(files.folder) {
        files.convert(&file, 3, set)?;
    }
    for file in documents_in(&files.folder.reports()) {
        files.convert(&file, 2, report)?;
    }
    Ok(())
}

fn report(report: &mut Value) -> Option<()> {
    for question in report.items("questions") {
        for field in ["question", "answer"] {
            question.put(field, json!({ "text": question[field] }))?;
        }
        question.put("is_poll", false)?;
    }
    for pupil in report.items("pupils") {
        pupil.put("responses", vec![(); list(&pupil["marks"]).len()])?;
        pupil.put("identity", Identity::Unsettled)?;
        pupil.put("earlier", 0)?;
    }
    report.put("planned", 0)?;
    report.put("roll", json!([]))
}

fn set(set: &mut Value) -> Option<()> {
    let mut drafts = Vec::<Draft>::deserialize(set.get("drafts").unwrap_or(&json!([]))).ok()?;
    if set["version"] == 1 {
        let questions: Vec<_> =
            set.cut("questions").as_array()?.iter().map(question).collect::<Option<_>>()?;
        // It played in the ranking that its id names, and nobody noted whether it did.
        set.put("played_as", [set["id"].clone()])?;
        set.put(
            "inherited",
            json!({ "board": set["id"], "content": quiz::content_key(&questions) }),
        )?;
        drafts = questions.into_iter().map(Draft::from).collect();
    }
    for draft in &mut drafts {
        draft.id = draft.finished().map(|question| quiz::id_of(&question)).unwrap_or_default();
    }
    Draft::assign_ids(&mut drafts);
    let inherited = set.cut("inherited");
    set.put(
        "pinned",
        inherited
            .is_object()
            .then(|| json!({ "key": inherited["board"], "content": inherited["content"] })),
    )?;
    set.put_if_missing("source", "")?;
    set.put("edition", 0)?;
    set.put("credit", quiz::credit_named(set["credit"].as_str()?))?;
    set.put("drafts", drafts)
}

pub fn origin(origin: &mut Value) -> Option<()> {
    let credit = quiz::credit_named(origin["credit"].as_str()?);
    if origin["set"].is_null() && credit == Credit::BuiltIn {
        origin.put("title", "")?;
    }
    let content =
        origin["content"].as_str().or(origin["set"].as_str()).unwrap_or("built-in").to_owned();
    origin.put("content", content)?;
    origin.put("credit", credit)
}

pub fn question(card: &Value) -> Option<Question> {
    JsonQuestion::deserialize(card).ok().map(Question::from)
}

pub fn questions(cards: &Value) -> Option<Vec<Question>> {
    cards.as_array()?.iter().map(question).collect()
}

/// A card with its right answer at a place, and the places that were chosen, by who chose them.
pub fn asking(
    card: &Value,
    right: &Value,
    chosen: impl IntoIterator<Item = (String, usize)>,
) -> Option<Value> {
    let question = question(card)?;
    let Kind::Choice(choice) = &question.kind else { return None };
    let mut order: Vec<_> =
        (0..choice.answers.len()).filter(|&item| item != choice.right).collect();
    order.insert(index(right).filter(|&place| place <= order.len())?, choice.right);
    let response =
        |(who, place): (String, usize)| Some((who, json!({ "Choice": order.get(place)? })));
    let responses: serde_json::Map<_, _> =
        chosen.into_iter().map(response).collect::<Option<_>>()?;
    Some(json!({ "question": question, "order": order, "responses": responses }))
}

/// Of a lesson that kept only which questions were missed.
pub fn attempts(questions: &[Question], answered: usize, missed: &Value) -> Vec<Value> {
    let attempt = |(step, question): (usize, &Question)| match list(missed).contains(&step.into()) {
        true => json!({ "mark": "Wrong", "response": null }),
        false => json!({ "mark": "Right", "response": question.kind.key() }),
    };
    questions.iter().enumerate().take(answered).map(attempt).collect()
}

/// The ids of the questions that have these 32-bit hashes, by which they were known.
pub fn ids<'a>(hashes: &[Value], among: impl IntoIterator<Item = &'a Question>) -> Vec<QuestionId> {
    let known: HashMap<_, _> = among
        .into_iter()
        .map(|question| (u64::from(quiz::short_hash(question)), question.id))
        .collect();
    hashes.iter().filter_map(|hash| known.get(&hash.as_u64()?).copied()).collect()
}

/// Every question on this computer, once its sets are upgraded.
pub fn all(folder: &DataFolder) -> Vec<Question> {
    let sets = set_files(folder)
        .into_iter()
        .filter_map(|file| Vec::<Draft>::deserialize(&read_json(&file).ok()?["drafts"]).ok());
    let built_in = Language::offered().flat_map(quiz::built_in_for).cloned();
    sets.flatten().filter_map(|draft| draft.finished()).chain(built_in).collect()
}
