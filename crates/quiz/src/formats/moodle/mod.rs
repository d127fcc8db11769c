//! Moodle XML.

mod write;

use api::{
    Language,
    import::{Place, Unit},
    message,
    questions::{Draft, KindName, spelling::TRUTHS},
};
use base64::{Engine, engine::general_purpose::STANDARD};
pub use write::to_moodle_xml;

use super::graded::{self, Graded};
use crate::{
    Entry, Reading,
    blocks::{Block, Leftovers, Line},
    pictures::{Pictures, file_name},
    read::{html, text, xml::Element},
    vocabulary::difficulty,
};

/// Tags, for what Moodle has no setting for.
const POLL: &str = "poll";
const PART_CREDIT: &str = "part-credit";
const IGNORES_ACCENTS: &str = "ignore-accents";
const DIFFICULTY: &str = "difficulty-";

struct Reader<'a> {
    language: Language,
    pictures: &'a mut Pictures,
    /// How many texts have been read. Each keeps its pictures in a folder of that number.
    texts: usize,
    unused: Leftovers,
}

pub fn read(quiz: &Element, language: Language, pictures: &mut Pictures) -> Reading {
    let (mut entries, mut category) = (Vec::new(), String::new());
    let mut reader = Reader { language, pictures, texts: 0, unused: Leftovers::default() };
    for item in quiz.all("question") {
        match &*item.attribute("type").unwrap_or_default().to_lowercase() {
            "category" => {
                category = category_of(&value_in(item.child("category").unwrap_or(item), "text"))
            }
            "description" => {
                let text = reader.text_in(item, "questiontext").text;
                reader.unused.add(message!(import_unused_text), &text);
            }
            kind => {
                let draft = Draft { category: category.clone(), ..Draft::default() };
                entries.push(reader.question(
                    Entry::new(Place::new(Unit::Question, entries.len() + 1), draft),
                    item,
                    kind,
                ));
            }
        }
    }
    Reading { unused: reader.unused, ..Reading::of(entries) }
}

/// "Plants" of "$course$/top/Science/Plants". A doubled stroke is a part of the name.
pub fn category_of(path: &str) -> String {
    let path = path.trim().replace("//", "\0");
    let last = path.rsplit('/').next().filter(|name| *name != "top" && !name.starts_with('$'));
    last.unwrap_or_default().replace('\0', "/")
}

/// Moodle's own format is HTML whose line breaks count.
pub fn in_format(text: &str, format: &str, language: Language) -> Line {
    match format {
        "plain" | "plain_text" => Line::of(text),
        "markdown" if !text::has_table(text) => {
            let lines: Vec<_> = text::blocks(text)
                .into_iter()
                .filter_map(|block| if let Block::Line(line) = block { Some(line) } else { None })
                .collect();
            Line::joined(&lines, "\n")
        }
        "markdown" => Line::of(text),
        "html" => html::shown(text, language),
        _ if text.contains("<pre") => html::shown(text, language),
        _ => html::shown(&text.trim().replace('\n', "<br>"), language),
    }
}

fn value_in(parent: &Element, name: &str) -> String {
    parent.child(name).map(|child| child.text().trim().to_owned()).unwrap_or_default()
}

fn weight(answer: &Element) -> f32 {
    answer.attribute("fraction").and_then(|weight| weight.parse().ok()).unwrap_or(0.0)
}

impl Reader<'_> {
    fn keep(&mut self, name: &str, base64: &str) -> String {
        let path = format!("{}/{}", self.texts, file_name(name));
        if let Ok(bytes) = STANDARD.decode(base64.replace(char::is_whitespace, "")) {
            self.pictures.add(&path, bytes);
        }
        path
    }

    fn shown(&mut self, holder: &Element) -> Line {
        let mut line = in_format(
            &holder.child("text").map(Element::text).unwrap_or_default(),
            &holder.attribute("format").unwrap_or_default(),
            self.language,
        );
        self.texts += 1;
        for file in holder.elements().filter(|part| part.name() == "file") {
            self.keep(&file.attribute("name").unwrap_or_default(), &file.text());
        }
        for (_, link) in &mut line.extras.pictures {
            *link = match link.split_once(";base64,") {
                Some((_, data)) => self.keep("picture", data),
                None => format!("{}/{}", self.texts, file_name(link)),
            };
        }
        line
    }

    fn text_in(&mut self, parent: &Element, name: &str) -> Line {
        parent.child(name).map(|holder| self.shown(holder)).unwrap_or_default()
    }

    fn question(&mut self, mut entry: Entry, item: &Element, kind: &str) -> Entry {
        let mut stem = self.text_in(item, "questiontext");
        if !value_in(item, "image").is_empty() {
            stem.push_picture(self.keep(&value_in(item, "image"), &value_in(item, "image_base64")));
        }
        entry.take(None, &stem.extras);
        let tags: Vec<_> = item.all("tag").into_iter().map(|tag| value_in(tag, "text")).collect();
        let has_tag = |wanted: &str| tags.iter().any(|tag| tag == wanted);
        let is_off = |flag| matches!(&*value_in(item, flag), "0" | "false");
        let title = value_in(item.child("name").unwrap_or(item), "text");
        if !stem.text.starts_with(&title) {
            self.unused.gather(message!(import_unused_titles), &title);
        }
        for remark in item
            .elements()
            .filter(|part| part.name().ends_with("correctfeedback") || part.name() == "hint")
        {
            let text = self.shown(remark).text;
            self.unused.gather(message!(import_unused_feedback), &text);
        }
        entry.draft = Draft {
            question: stem.text,
            explanation: self.text_in(item, "generalfeedback").text,
            part_credit: has_tag(PART_CREDIT),
            ignores_accents: has_tag(IGNORES_ACCENTS),
            difficulty: tags.iter().find_map(|tag| difficulty(tag.strip_prefix(DIFFICULTY)?)),
            fixed_order: kind == "truefalse"
                || kind.starts_with("multichoice") && is_off("shuffleanswers") && !has_tag(POLL),
            unit: item.all("unit_name").first().map(|unit| unit.text()).unwrap_or_default(),
            ..entry.draft
        };
        let mut answer = |answer: &Element| {
            let typed = value_in(answer, "text");
            let text = match (kind, &*typed) {
                ("truefalse", "true") => Line::of(TRUTHS[0][0]),
                ("truefalse", "false") => Line::of(TRUTHS[0][1]),
                ("shortanswer", _) => Line::of(typed),
                ("numerical", _) => Line::of(
                    format!("{typed}:{}", value_in(answer, "tolerance")).trim_end_matches(':'),
                ),
                _ => self.shown(answer),
            };
            Graded { weight: weight(answer), text, feedback: self.text_in(answer, "feedback").text }
        };
        let mut answers: Vec<_> =
            item.elements().filter(|part| part.name() == "answer").map(&mut answer).collect();
        let graded_as = match kind {
            _ if has_tag(POLL) => KindName::Poll,
            "ordering" => KindName::Order,
            "multichoiceset" => KindName::Multi,
            "multichoice" if is_off("single") => KindName::Multi,
            "multichoice" | "truefalse" => KindName::Choice,
            "shortanswer" => KindName::Text,
            "numerical" => KindName::Number,
            "matching" | "match" | "ddmatch" => {
                let pair = |pair: &Element| {
                    let partner = pair.child("answer").unwrap_or(pair);
                    (
                        self.shown(pair),
                        if kind == "ddmatch" {
                            self.shown(partner).text
                        } else {
                            value_in(partner, "text")
                        },
                    )
                };
                graded::fill_pairs(
                    &mut entry,
                    item.all("subquestion").into_iter().map(pair).collect::<Vec<_>>(),
                );
                return entry;
            }
            _ => return entry.troubled(message!(import_skip_other_kind)),
        };
        if matches!(graded_as, KindName::Poll | KindName::Order) {
            answers.sort_by(|one, other| one.weight.total_cmp(&other.weight));
            answers
                .iter()
                .enumerate()
                .for_each(|(index, answer)| entry.take(Some(index), &answer.text.extras));
            (entry.draft.kind, entry.draft.answers) =
                (graded_as, answers.into_iter().map(|answer| answer.text.text).collect());
        } else {
            graded::fill(&mut entry, graded_as, answers, &mut self.unused);
        }
        entry
    }
}
