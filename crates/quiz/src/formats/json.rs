//! JSON: this app's own, that of Open Trivia DB and The Trivia API, and what chatbots write.

use api::{
    import::{KeyName, Place, Unit},
    message,
    questions::{Credit, Draft, QuizError},
};
use base64::{Engine, engine::general_purpose::STANDARD};
use serde::Deserialize;
use serde_json::Value;

use crate::{
    AnyQuestion, Entry, MAX_ROWS, Reading,
    blocks::Leftovers,
    keys::{self, Counting, Key, Posed, Source, Standing},
    labels::Label,
    unreadable,
    vocabulary::{Heading, difficulty, heading},
};

/// The questions of one file.
#[derive(Default)]
pub struct Items {
    all: Vec<Posed>,
    /// The fields that name right answers.
    fields: Vec<(String, Source)>,
    credit: Credit,
    unused: Leftovers,
}

const MAX_VALUES: usize = 25 * MAX_ROWS;

/// Blanks the lines of comments and code fences that come along when JSON is copied from a page.
fn bare(text: &str) -> String {
    let fenced = text
        .split_once("```json")
        .and_then(|(before, rest)| Some((before, rest.split_once("\n```")?)));
    let text = match fenced
        .filter(|(before, (_, after))| before.lines().count() + after.lines().count() < 8)
    {
        Some((_, (json, _))) => json,
        None => text,
    };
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
    // A GIFT question may begin with its gap.
    text.strip_prefix('{').is_some_and(|rest| !rest.trim_start().starts_with(['=', '~', '#']))
        || text.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with(['{', ']']))
}

pub fn read(text: &str) -> Result<Items, QuizError> {
    let text = bare(text);
    // Parsed values take many times the room of their text.
    if text.matches([',', '[', '{']).count() > MAX_VALUES {
        return Err(QuizError::TooLarge);
    }
    // Several replies saved one after another are read as one.
    let documents = serde_json::Deserializer::from_str(&text).into_iter::<Value>();
    let invalid = |error: serde_json::Error| match error.is_eof() {
        true => unreadable(message!(cause_import_cut_short)),
        false => unreadable(message!(cause_import_json, line = error.line())),
    };
    let documents: Vec<_> =
        documents.take(MAX_ROWS + 1).collect::<Result<_, _>>().map_err(invalid)?;
    let mut items = Vec::new();
    documents.iter().for_each(|document| gather(document, &mut items));
    if items.len().max(documents.len()) > MAX_ROWS {
        Err(QuizError::TooLarge)
    } else {
        Ok(Items::of(&items))
    }
}

/// Reads an answer of Open Trivia DB's service, obeying its response code.
pub fn service_reply(body: &str) -> Result<Reading, QuizError> {
    let reply: Value = serde_json::from_str(body).map_err(|_| QuizError::ServiceDown)?;
    match reply["response_code"].as_u64().ok_or(QuizError::ServiceDown)? {
        0 => Ok(Items::of(
            &reply["results"].as_array().ok_or(QuizError::ServiceDown)?.iter().collect::<Vec<_>>(),
        )
        .read(None)
        .tidied()),
        1 | 4 => Err(QuizError::Exhausted),
        5 => Err(QuizError::RateLimited),
        code => Err(QuizError::ServiceRefused(code.try_into().unwrap_or(u32::MAX))),
    }
}

fn gather<'a>(value: &'a Value, items: &mut Vec<&'a Value>) {
    let holds_items = |value: &&Value| {
        value.is_object()
            || value
                .as_array()
                .is_some_and(|all| all.iter().any(|item| item.is_object() || item.is_array()))
    };
    let is_item = |(name, value): (&String, &Value)| {
        meaning(name) == Some(Heading::Question)
            && (!holds_items(&value) || value.get("text").is_some())
    };
    match value {
        Value::Array(values) => values.iter().for_each(|value| gather(value, items)),
        Value::Object(fields)
            if !fields.iter().any(is_item) && fields.values().any(|value| holds_items(&value)) =>
        {
            fields.values().filter(holds_items).for_each(|value| gather(value, items))
        }
        _ => items.push(value),
    }
}

fn meaning(name: &str) -> Option<Heading> {
    match name {
        "q" | "text" => Some(Heading::Question),
        _ => heading(name),
    }
}

fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(_) | Value::Bool(_) => value.to_string(),
        Value::Array(values) => values.iter().map(text_of).collect::<Vec<_>>().join("; "),
        Value::Object(fields) => {
            let named = ["text", "answer", "option", "content", "value", "label"]
                .iter()
                .find_map(|name| fields.get(*name).filter(|value| !value.is_boolean()));
            named
                .or_else(|| {
                    fields
                        .values()
                        .filter(|value| value.is_string())
                        .max_by_key(|value| value.to_string().len())
                })
                .map(text_of)
                .unwrap_or_default()
        }
        Value::Null => String::new(),
    }
}

impl Items {
    fn of(items: &[&Value]) -> Self {
        let mut all = Self::default();
        for (number, item) in (1..).zip(items) {
            let place = Place::new(Unit::Question, number);
            let posed = match AnyQuestion::deserialize(*item) {
                Ok(question) if item["kind"].is_string() && item["correct"].is_array() => {
                    Posed { entry: question.entry(place), is_final: true, ..Posed::default() }
                }
                _ => all.posed(item, place),
            };
            all.all.push(posed);
        }
        keys::take_answer_labels(&mut all.all);
        all
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn read(&self, chosen: Option<&KeyName>) -> Reading {
        let sources: Vec<_> = self.fields.iter().map(|(_, source)| source.clone()).collect();
        Reading {
            credit: self.credit.clone(),
            unused: self.unused.clone(),
            ..keys::settle(self.all.clone(), &sources, chosen).reading
        }
    }

    fn posed(&mut self, item: &Value, place: Place) -> Posed {
        let has = |name: &str| item.get(name).is_some();
        let from_open_trivia = has("correct_answer") && has("incorrect_answers");
        if from_open_trivia {
            self.credit = Credit::OpenTrivia;
        } else if has("correctAnswer") && has("incorrectAnswers") {
            self.credit = Credit::TriviaApi;
        }
        let decode = if from_open_trivia { encoding_of(item) } else { str::to_owned };
        let text = |value: &Value| decode(&text_of(value));
        let mut posed = Posed { entry: Entry::new(place, Draft::default()), ..Posed::default() };
        let (mut wrong, mut named) = (None, Vec::new());
        let lists = item.as_object().into_iter().flatten().filter(|(name, value)| {
            meaning(name) == Some(Heading::Answer) && (value.is_array() || value.is_object())
        });
        let offered = lists
            .max_by_key(|(name, _)| crate::vocabulary::counts_places(name))
            .filter(|_| !has("wrong"))
            .map(|(name, _)| name);
        for (name, value) in item.as_object().into_iter().flatten() {
            let (draft, label) = (
                &mut posed.entry.draft,
                Label::alone(name).or_else(|| keys::labels_in(name)?.pop()),
            );
            match meaning(name) {
                _ if Some(name) == offered => offer(&mut posed, value),
                Some(Heading::Question) if draft.question.is_empty() || name != "text" => {
                    draft.question = text(value)
                }
                _ if label.is_some() && offered.is_none() => {
                    draft.answers.push(text(value));
                    posed.labels.extend(label);
                }
                Some(Heading::Wrong) => wrong.get_or_insert_with(Vec::new).extend(
                    value
                        .as_array()
                        .map_or(vec![text(value)], |all| all.iter().map(text).collect()),
                ),
                Some(Heading::Key | Heading::Answer) => named.push((name, text(value))),
                Some(Heading::Explanation) => draft.explanation = text(value),
                Some(Heading::Category) => draft.category = text(value).replace('_', " "),
                Some(Heading::Difficulty) if difficulty(&text(value)).is_some() => {
                    draft.difficulty = difficulty(&text(value))
                }
                Some(Heading::Picture) if name != "picture" && !value.is_null() => {
                    posed.entry.picture = Some(text(value)).filter(|link| !link.is_empty())
                }
                _ if name == "fixed_place" => {}
                _ => self.unused.gather(api::Message::text(name), &text(value)),
            }
        }
        named.retain(|(_, named)| !named.trim().is_empty());
        if let Some(mut answers) = wrong {
            let fixed = item["fixed_place"].as_u64();
            let place = fixed.map_or(0, |place| answers.len().min(place as usize));
            answers
                .insert(place, named.first().map(|(_, right)| right.clone()).unwrap_or_default());
            (posed.entry.draft.answers, posed.entry.draft.fixed_order, posed.is_final) =
                (answers, fixed.is_some(), true);
            posed.entry.set_key(named.first().map(|_| place).as_slice());
            return posed;
        }
        for (name, named) in named.into_iter().take(4) {
            let index =
                self.fields.iter().position(|field| field.0 == *name).unwrap_or(self.fields.len());
            if index == self.fields.len() && index < 8 {
                let title = message!(import_key_field, name = name);
                self.fields.push((
                    name.clone(),
                    Source {
                        name: format!("field-{}", index + 1),
                        title,
                        standing: Standing::Stated,
                        counting: Counting::of_heading(name),
                    },
                ));
            }
            posed.named.extend((index < self.fields.len()).then_some((index, named)));
        }
        posed
    }
}

/// A list of answers, each of which may say whether it is correct, or answers by their letters.
fn offer(posed: &mut Posed, value: &Value) {
    let answers: Vec<_> = value
        .as_array()
        .into_iter()
        .flatten()
        .chain(value.as_object().into_iter().flat_map(|all| all.values()))
        .collect();
    let field = |answer: &Value, is_it: &dyn Fn(&str, &Value) -> bool| {
        answer
            .as_object()?
            .iter()
            .find(|(name, value)| is_it(name, value))
            .map(|(_, value)| value.clone())
    };
    let own_label = |answer: &&Value| {
        Label::alone(&text_of(&field(answer, &|name, _| {
            ["id", "key", "letter", "label"].contains(&name)
        })?))
    };
    let labels = match value.as_object() {
        Some(all) => all.keys().map(|name| keys::labels_in(name)?.pop()).collect::<Option<_>>(),
        None => answers.iter().map(own_label).collect(),
    };
    let is_correct = |answer: &Value| {
        field(answer, &|name, value| {
            meaning(name) == Some(Heading::Key)
                && (*value == true || *value == 1 || *value == "true")
        })
        .is_some()
    };
    posed.given = (0..answers.len()).filter(|&index| is_correct(answers[index])).collect::<Key>();
    (posed.labels, posed.entry.draft.answers) =
        (labels.unwrap_or_default(), answers.into_iter().map(text_of).collect());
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
    let question = text_of(&item["question"]);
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
