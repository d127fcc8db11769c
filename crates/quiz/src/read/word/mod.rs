//! Word's docx, as the lines and tables that it shows.

use std::collections::HashMap;

use api::questions::QuizError;

use crate::{
    archive::Archive,
    look::{Look, Script, colour, in_script},
    tables::Tables,
    typed::Line,
    xml::{Element, Syntax},
};

struct Word<'a> {
    styles: HashMap<String, &'a Element<'a>>,
    /// How each level of each list is numbered.
    lists: HashMap<(String, String), String>,
    /// The file behind each picture's id.
    pictures: HashMap<String, String>,
}

/// A paragraph's place in a list.
struct Listed<'a> {
    list: String,
    format: &'a str,
    is_inner: bool,
}

/// Word numbers and letters lists by itself, so their labels are not in the text.
#[derive(Default)]
struct Counters {
    /// By list.
    questions: HashMap<String, usize>,
    answers: u8,
}

pub fn read(archive: &mut Archive) -> Result<(Vec<Line>, Tables), QuizError> {
    let texts = ["document.xml", "styles.xml", "numbering.xml", "_rels/document.xml.rels"]
        .map(|name| archive.text(&format!("word/{name}")));
    let [document, styles, numbering, links] =
        texts.each_ref().map(|text| Element::parse(text, Syntax::Xml));
    let (document, styles, numbering, links) = (document?, styles?, numbering?, links?);
    let link = |link: &Element| {
        Some((link.attribute("Id")?, format!("word/{}", link.attribute("Target")?)))
    };
    let word = Word {
        styles: styles
            .all("style")
            .into_iter()
            .filter_map(|style| Some((style.attribute("styleId")?, style)))
            .collect(),
        lists: list_formats(&numbering),
        pictures: links.all("Relationship").into_iter().filter_map(link).collect(),
    };

    let (mut lines, mut counters) = (Vec::new(), Counters::default());
    for paragraph in document.all("p") {
        let first = lines.len();
        lines.extend(word.lines(paragraph));
        if let Some(line) = lines.get_mut(first).filter(|line| !line.text.trim().is_empty()) {
            line.prepend(&counters.label(word.listed(paragraph)));
        }
    }
    for (number, line) in (1..).zip(&mut lines) {
        line.number = number;
    }

    let mut tables = Tables::default();
    for table in document.all("tbl") {
        tables.begin("", false);
        for (number, row) in (1..).zip(table.all("tr")) {
            for (column, cell) in row.all("tc").into_iter().enumerate() {
                let lines: Vec<_> =
                    cell.all("p").into_iter().flat_map(|paragraph| word.lines(paragraph)).collect();
                let own = lines.first().map(|line| line.look_of(&line.text)).unwrap_or_default();
                let text: Vec<_> = lines.into_iter().map(|line| line.text).collect();
                tables.put(
                    number,
                    column,
                    &text.join("\n"),
                    own.within(look_of(cell.child("tcPr"))),
                )?;
            }
        }
    }
    Ok((lines, tables))
}

fn value(parent: Option<&Element>, name: &str) -> Option<String> {
    parent?.child(name)?.attribute("val")
}

fn list_formats(numbering: &Element) -> HashMap<(String, String), String> {
    let designs: HashMap<_, _> = numbering
        .all("abstractNum")
        .into_iter()
        .map(|design| (design.attribute("abstractNumId"), design))
        .collect();
    let mut formats = HashMap::new();
    for list in numbering.all("num") {
        let design = designs.get(&value(Some(list), "abstractNumId"));
        for level in design.into_iter().flat_map(|design| design.elements().take(16)) {
            let place = list.attribute("numId").zip(level.attribute("ilvl"));
            formats.extend(place.zip(value(Some(level), "numFmt")));
        }
    }
    formats
}

fn look_of(properties: Option<&Element>) -> Look {
    let is_on = |name| {
        properties.and_then(|properties| properties.child(name)).is_some()
            && !matches!(value(properties, name).as_deref(), Some("0" | "false" | "none"))
    };
    let shading = properties.and_then(|properties| properties.child("shd")?.attribute("fill"));
    let fill = value(properties, "highlight").or(shading).and_then(|name| colour(&name));
    Look::new(
        fill,
        is_on("b"),
        is_on("u"),
        value(properties, "color").and_then(|name| colour(&name)),
    )
}

impl Word<'_> {
    /// The properties of this `kind` that a named style gives.
    fn styled(&self, properties: Option<&Element>, link: &str, kind: &str) -> Option<&Element<'_>> {
        self.styles.get(&value(properties, link)?)?.child(kind)
    }

    fn listed(&self, paragraph: &Element) -> Option<Listed<'_>> {
        let properties = paragraph.child("pPr");
        let styled = self
            .styled(properties, "pStyle", "pPr")
            .and_then(|properties| properties.child("numPr"));
        let list = properties?.child("numPr").or(styled);
        let level = value(list, "ilvl").unwrap_or_else(|| "0".to_owned());
        let is_inner = level != "0";
        let list = value(list, "numId")?;
        Some(Listed { format: self.lists.get(&(list.clone(), level))?, list, is_inner })
    }

    /// A paragraph has more than one where Shift+Enter was pressed.
    fn lines(&self, paragraph: &Element) -> Vec<Line> {
        let outer = look_of(self.styled(paragraph.child("pPr"), "pStyle", "rPr"));
        let mut lines = vec![Line::default()];
        for run in paragraph.all("r") {
            let properties = run.child("rPr");
            let look = look_of(properties)
                .within(look_of(self.styled(properties, "rStyle", "rPr")))
                .within(outer);
            let script = ["vertAlign", "position"]
                .into_iter()
                .find_map(|name| Script::named(&value(properties, name)?));
            for part in run.elements() {
                let Some(line) = lines.last_mut() else { continue };
                match part.name() {
                    "t" => line.push(&in_script(script, &part.text()), look),
                    "tab" => line.push("\t", look),
                    "noBreakHyphen" => line.push("-", look),
                    "br" | "cr" => lines.push(Default::default()),
                    "drawing" => {
                        let id =
                            part.all("blip").first().and_then(|picture| picture.attribute("embed"));
                        line.picture = id.and_then(|id| self.pictures.get(&id).cloned());
                    }
                    _ => {}
                }
            }
        }
        let has_formula = !paragraph.all("oMath").is_empty();
        lines.into_iter().map(|line| Line { has_formula, ..line }).collect()
    }
}

impl Counters {
    fn label(&mut self, listed: Option<Listed>) -> String {
        let answer = std::mem::take(&mut self.answers);
        match listed {
            None | Some(Listed { format: "none", .. }) => String::new(),
            Some(Listed { format: "decimal", is_inner: false, list }) => {
                let count = self.questions.entry(list).or_default();
                *count += 1;
                format!("{count}. ")
            }
            Some(_) => {
                self.answers = (answer + 1) % 26;
                format!("{}) ", char::from(b'a' + answer))
            }
        }
    }
}
