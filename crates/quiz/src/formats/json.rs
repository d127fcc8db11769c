//! Open Trivia DB, The Trivia API, and this app's own JSON.

use api::{message, questions::Draft, questions::QuizError};
use base64::{Engine, engine::general_purpose::STANDARD};
use serde::Deserialize;
use serde_json::Value;

use crate::{AnyQuestion, Entry, MAX_ROWS, Reading, reading::difficulty, unreadable};

const MAX_VALUES: usize = 25 * MAX_ROWS;

/// Blanks the lines of comments and code fences that come along when JSON is copied from a page.
fn bare(text: &str) -> String {
    let is_wrapping =
        |line: &str| ["```", "//"].iter().any(|start| line.trim_start().starts_with(start));
    text.lines()
        .map(|line| if is_wrapping(line) { "" } else { line })
        .collect::<Vec<_>>()
        .join("\n")
}

pub fn looks_like(text: &str) -> bool {
    let text = bare(text);
    let text = text.trim_start();
    text.starts_with('{')
        || text.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with(['{', ']']))
}

pub fn read(text: &str) -> Result<Reading, QuizError> {
    let text = bare(text);
    // Parsed values take many times the room of their text.
    if text.matches([',', '[', '{']).count() > MAX_VALUES {
        return Err(QuizError::TooLarge);
    }
    // Several replies saved one after another are read as one.
    let documents = serde_json::Deserializer::from_str(&text).into_iter::<Value>();
    let invalid = |error: serde_json::Error| {
        unreadable(message!(cause_import_json, cause = error.to_string()))
    };
    let documents: Vec<_> =
        documents.take(MAX_ROWS + 1).collect::<Result<_, _>>().map_err(invalid)?;
    let mut items = Vec::new();
    documents.iter().for_each(|document| gather(document, &mut items));
    if items.len().max(documents.len()) > MAX_ROWS {
        Err(QuizError::TooLarge)
    } else {
        Ok(read_items(&items))
    }
}

/// Reads an answer of Open Trivia DB's service, obeying its response code.
pub fn service_reply(body: &str) -> Result<Reading, QuizError> {
    let reply: Value = serde_json::from_str(body).map_err(|_| QuizError::ServiceDown)?;
    match reply["response_code"].as_u64().ok_or(QuizError::ServiceDown)? {
        0 => Ok(read_items(
            &reply["results"].as_array().ok_or(QuizError::ServiceDown)?.iter().collect::<Vec<_>>(),
        )
        .completed()),
        1 | 4 => Err(QuizError::Exhausted),
        5 => Err(QuizError::RateLimited),
        code => Err(QuizError::ServiceRefused(code.try_into().unwrap_or(u32::MAX))),
    }
}

fn gather<'a>(value: &'a Value, items: &mut Vec<&'a Value>) {
    match value {
        Value::Array(values) => values.iter().for_each(|value| gather(value, items)),
        Value::Object(fields)
            if field(value, &["question"]).is_null()
                && fields.values().any(Value::is_array)
                && right(value).is_null() =>
        {
            fields.values().filter(|value| value.is_array()).for_each(|value| gather(value, items));
        }
        _ => items.push(value),
    }
}

fn field<'a>(item: &'a Value, names: &[&str]) -> &'a Value {
    let named = |key: &str| names.iter().any(|name| name.eq_ignore_ascii_case(key.trim()));
    item.as_object()
        .and_then(|fields| fields.iter().find(|(key, _)| named(key)))
        .map_or(&Value::Null, |found| found.1)
}

fn right(item: &Value) -> &Value {
    field(item, &["correct_answer", "correctAnswer", "answer"])
}

fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(_) | Value::Bool(_) => value.to_string(),
        Value::Object(_) => text_of(field(value, &["text"])),
        _ => String::new(),
    }
}

fn read_items(items: &[&Value]) -> Reading {
    let mut reading = Reading::default();
    for (number, item) in (1..).zip(items) {
        if item["kind"].is_string() && item["correct"].is_array() {
            let unread = |error: serde_json::Error| {
                let draft = Draft { question: text_of(&item["question"]), ..Draft::default() };
                Entry::troubled(
                    number,
                    draft,
                    message!(cause_import_json, cause = error.to_string()),
                )
            };
            reading.entries.push(
                AnyQuestion::deserialize(*item)
                    .map_or_else(unread, |question| question.entry(number)),
            );
            continue;
        }
        let from_open_trivia = !field(item, &["correct_answer"]).is_null();
        if from_open_trivia {
            reading.credit = api::questions::Credit::OpenTrivia;
        } else if !field(item, &["correctAnswer"]).is_null() {
            reading.credit = api::questions::Credit::TriviaApi;
        }
        let decode = if from_open_trivia { encoding_of(item) } else { str::to_owned };
        let get = |name| decode(&text_of(field(item, &[name])));
        let wrong = field(item, &["incorrect_answers", "incorrectAnswers", "wrong"])
            .as_array()
            .into_iter()
            .flatten();
        let answer = text_of(right(item));
        let fixed_place = field(item, &["fixed_place"]).as_u64();
        let mut answers: Vec<_> = wrong.map(|answer| decode(&text_of(answer))).collect();
        let place = fixed_place.map_or(0, |place| answers.len().min(place as usize));
        answers.insert(place, decode(&answer));
        let draft = Draft {
            question: get("question"),
            answers,
            fixed_order: fixed_place.is_some(),
            difficulty: difficulty(&get("difficulty")),
            category: get("category").replace('_', " "),
            explanation: get("explanation"),
            ..Draft::default()
        };
        let right = (!answer.trim().is_empty()).then_some(place);
        reading.entries.push(Entry::new(number, draft, right.as_slice()));
    }
    reading
}

/// One decoder for all strings of an item, or the encoding would give the answer away.
fn encoding_of(item: &Value) -> fn(&str) -> String {
    fn base64(text: &str) -> Option<String> {
        String::from_utf8(STANDARD.decode(text).ok()?).ok()
    }
    fn percent(text: &str) -> String {
        percent_encoding::percent_decode_str(text).decode_utf8_lossy().into_owned()
    }
    // Encoded, a question is ASCII without spaces.
    let question = text_of(field(item, &["question"]));
    let encoded = question.trim().bytes().all(|byte| byte.is_ascii_graphic());
    if encoded && base64(&question).is_some() {
        |text| base64(text).unwrap_or_else(|| text.to_owned())
    } else if encoded && question.contains("%20") {
        percent
    } else if encoded && question.contains('%') {
        |text| percent(&text.replace('+', " "))
    } else {
        |text| html_escape::decode_html_entities(text).into_owned()
    }
}
