//! Word's docx, as Word shows it.

mod lists;

use std::collections::HashMap;

use api::{message, questions::QuizError};
use lists::Lists;

use super::{
    MOST_ANCESTORS,
    archive::Archive,
    formulas, symbols,
    xml::{Element, Syntax},
};
use crate::{
    blocks::{Block, Cell, Leftovers, Line, Loss, Style},
    look::{Feature, Look, Script, colour},
};

/// In half points. Less only evens a line out.
const LEAST_RAISED: u32 = 4;

struct Word<'a> {
    styles: HashMap<String, &'a Element<'a>>,
    lists: Lists<'a>,
    links: HashMap<String, String>,
    unused: &'a mut Leftovers,
}

/// A paragraph while it is read. It has several lines where Shift+Enter was pressed.
#[derive(Default)]
struct Paragraph {
    lines: Vec<Line>,
    line: Line,
    /// Those of its text boxes.
    blocks: Vec<Block>,
    style: Option<String>,
    fill: Look,
}

pub fn read(archive: &mut Archive, unused: &mut Leftovers) -> Result<Vec<Block>, QuizError> {
    let names = archive.names();
    let main =
        names.iter().find(|name| name.starts_with("word/document")).cloned().unwrap_or_default();
    for name in names.iter().filter(|name| {
        ["header", "footer", "footnotes", "endnotes", "comments."]
            .iter()
            .any(|part| name.starts_with(&format!("word/{part}")))
    }) {
        for paragraph in Element::parse(&archive.text(name), Syntax::Xml)?.all("p") {
            unused.gather(
                message!(import_unused_margins),
                &paragraph.all("t").iter().map(|text| text.text()).collect::<String>(),
            );
        }
    }
    let texts = [&*main, "word/styles.xml", "word/numbering.xml"].map(|name| archive.text(name));
    let [document, styles, numbering] =
        texts.each_ref().map(|text| Element::parse(text, Syntax::Xml));
    let (document, styles, numbering) = (document?, styles?, numbering?);
    let styles = styles
        .all("style")
        .into_iter()
        .filter_map(|style| Some((style.attribute("styleId")?, style)))
        .collect();
    let mut word =
        Word { styles, lists: Lists::new(&numbering), links: archive.links(&main)?, unused };
    Ok(word.blocks(&document, Look::default()))
}

fn is_on(property: Option<&Element>) -> bool {
    property.is_some_and(|property| {
        !matches!(property.attribute("val").as_deref(), Some("0" | "false" | "off" | "none"))
    })
}

fn shading(properties: Option<&Element>) -> Option<u32> {
    colour(&properties?.child("shd")?.attribute("fill")?)
}

impl<'a> Word<'a> {
    fn blocks(&mut self, parent: &'a Element, fill: Look) -> Vec<Block> {
        let mut blocks = Vec::new();
        for element in parent.elements() {
            match element.name() {
                "p" => blocks.extend(self.paragraph(element, fill)),
                "tbl" => {
                    let rows = element
                        .all("tr")
                        .into_iter()
                        .filter(|row| row.child("trPr").and_then(|all| all.child("del")).is_none());
                    blocks.push(Block::Grid(rows.map(|row| self.cells(row)).collect()));
                }
                "altChunk" => blocks.push(Block::Line(Line {
                    extras: crate::blocks::Extras {
                        loss: Some(Loss::Object),
                        ..Default::default()
                    },
                    ..Line::default()
                })),
                _ => blocks.extend(self.blocks(element, fill)),
            }
        }
        blocks
    }

    fn cells(&mut self, row: &'a Element) -> Vec<Cell> {
        let mut cells = Vec::new();
        for cell in row.all("tc") {
            let properties = cell.child("tcPr");
            cells.push(
                self.blocks(cell, Look::default().coloured(shading(properties), None))
                    .into_iter()
                    .flat_map(Block::into_lines)
                    .collect(),
            );
            let span =
                properties.and_then(|all| all.value("gridSpan")?.parse().ok()).unwrap_or(1_usize);
            cells.extend((1..span.min(crate::blocks::MAX_COLUMNS)).map(|_| Cell::new()));
        }
        cells
    }

    /// The properties of this `kind` in a style and its ancestors.
    fn inherited(
        &self,
        style: Option<String>,
        kind: &'static str,
    ) -> impl Iterator<Item = &'a Element<'a>> {
        let find = |id: Option<String>| self.styles.get(&id?).copied();
        std::iter::successors(find(style), move |style| find(style.value("basedOn")))
            .take(MOST_ANCESTORS)
            .filter_map(move |style| style.child(kind))
    }

    /// Those that hold for a run, the nearest first.
    fn properties(&self, own: Option<&'a Element>, paragraph: &Paragraph) -> Vec<&'a Element<'a>> {
        let styled = self.inherited(own.and_then(|own| own.value("rStyle")), "rPr");
        own.into_iter()
            .chain(styled)
            .chain(self.inherited(paragraph.style.clone(), "rPr"))
            .collect()
    }

    fn paragraph(&mut self, element: &'a Element, fill: Look) -> Vec<Block> {
        let own = element.child("pPr");
        let style = own.and_then(|own| own.value("pStyle"));
        let mut paragraph = Paragraph {
            style: style.clone(),
            fill: Look::default().coloured(shading(own), None).within(fill),
            ..Paragraph::default()
        };
        self.content(element, &mut paragraph);
        let mark = own.and_then(|own| own.child("rPr"));
        let is_deleted =
            mark.is_some_and(|mark| mark.child("del").or(mark.child("moveFrom")).is_some());
        if is_deleted && paragraph.line.is_blank() && paragraph.lines.is_empty() {
            return paragraph.blocks;
        }
        let all: Vec<_> = own.into_iter().chain(self.inherited(style.clone(), "pPr")).collect();
        let listed = |name| all.iter().find_map(|all| all.child("numPr")?.value(name));
        let label = listed("numId").and_then(|id| {
            self.lists.label(&id, listed("ilvl").and_then(|depth| depth.parse().ok()), style)
        });
        let mut first = Line::default();
        first.push(&label.unwrap_or_default(), look_of(&self.properties(mark, &paragraph)));
        first.style =
            if all.iter().any(|all| all.value("outlineLvl").is_some_and(|level| level != "9")) {
                Style::Heading
            } else {
                Style::Plain
            };
        let mut lines = paragraph.lines.into_iter().chain([paragraph.line]);
        first.append("", &lines.next().unwrap_or_default());
        [first].into_iter().chain(lines).map(Block::Line).chain(paragraph.blocks).collect()
    }

    fn content(&mut self, parent: &'a Element, paragraph: &mut Paragraph) {
        for element in parent.elements() {
            match element.name() {
                "r" => {
                    let properties = self.properties(element.child("rPr"), paragraph);
                    element.elements().for_each(|part| self.part(part, &properties, paragraph));
                }
                "oMath" => {
                    let look = look_of(&Vec::from_iter(element.all("r").first().and_then(|run| {
                        run.elements().filter(|part| part.name() == "rPr").last()
                    })));
                    match formulas::of_word(element) {
                        Some(formula) => paragraph.line.push(
                            &formula,
                            look.with(Feature::Italic, false).within(paragraph.fill),
                        ),
                        None => paragraph.line.lose(Loss::Object),
                    }
                }
                "del" | "moveFrom" => {
                    self.unused.gather(message!(import_unused_deleted), &element.text())
                }
                "AlternateContent" => {
                    element.elements().take(1).for_each(|choice| self.content(choice, paragraph))
                }
                "pPr" | "sdtPr" => {}
                _ => self.content(element, paragraph),
            }
        }
    }

    fn part(&mut self, part: &'a Element, properties: &[&'a Element], paragraph: &mut Paragraph) {
        let property = |name: &str| properties.iter().find_map(|all| all.child(name));
        let value = |name: &str| property(name)?.attribute("val");
        let (line, look) = (&mut paragraph.line, look_of(properties).within(paragraph.fill));
        let shift = value("position").filter(|shift| {
            shift.parse::<i32>().is_ok_and(|shift| shift.unsigned_abs() >= LEAST_RAISED)
        });
        let script = value("vertAlign")
            .and_then(|name| Script::named(&name))
            .or_else(|| Script::named(&shift.filter(|_| part.text().chars().count() <= 6)?));
        match part.name() {
            "t" if is_on(property("vanish")) => {
                self.unused.gather(message!(import_unused_hidden), &part.text())
            }
            "t" => {
                symbols::push(
                    line,
                    &part.text(),
                    &property("rFonts")
                        .and_then(|fonts| fonts.attribute("ascii"))
                        .unwrap_or_default(),
                    script,
                    look,
                );
                if is_on(property("strike").or(property("dstrike")))
                    && !part.text().trim().is_empty()
                {
                    line.lose(Loss::StruckOut);
                }
            }
            "sym" => {
                let sign = part
                    .attribute("char")
                    .and_then(|code| char::from_u32(u32::from_str_radix(&code, 16).ok()?))
                    .unwrap_or('\u{e000}');
                symbols::push(
                    line,
                    &sign.to_string(),
                    &part.attribute("font").unwrap_or_default(),
                    script,
                    look,
                );
            }
            "tab" | "ptab" => line.push("\t", Look::default()),
            "noBreakHyphen" => line.push("-", look),
            "br" | "cr" => paragraph.lines.push(std::mem::take(line)),
            "instrText"
                if ["EQ ", "SYMBOL "]
                    .iter()
                    .any(|field| part.text().trim_start().to_uppercase().starts_with(field)) =>
            {
                line.lose(Loss::Object)
            }
            "fldChar" => {
                for checkbox in part.all("checkBox") {
                    line.push(
                        if is_on(checkbox.child("checked").or(checkbox.child("default"))) {
                            "☒ "
                        } else {
                            "☐ "
                        },
                        look,
                    );
                }
            }
            "ruby" => {
                self.unused.gather(
                    message!(import_unused_ruby),
                    &part.child("rt").map(Element::text).unwrap_or_default(),
                );
                part.child("rubyBase").into_iter().for_each(|base| self.content(base, paragraph));
            }
            "AlternateContent" => part
                .elements()
                .take(1)
                .flat_map(Element::elements)
                .for_each(|part| self.part(part, properties, paragraph)),
            "drawing" | "pict" => self.drawing(part, paragraph),
            "object" | "contentPart" => line.lose(Loss::Object),
            _ => {}
        }
    }

    fn drawing(&mut self, drawing: &'a Element, paragraph: &mut Paragraph) {
        let boxes = drawing.all("txbxContent");
        let ids = [("blip", "embed"), ("imagedata", "id")].into_iter().flat_map(|(name, link)| {
            drawing
                .all(name)
                .into_iter()
                .map(move |image| image.attribute(link).unwrap_or_default())
        });
        let ids: Vec<_> = ids.filter(|_| boxes.is_empty()).collect();
        let is_rule = drawing.all("rect").iter().any(|shape| shape.attribute("hr").is_some());
        if boxes.is_empty() && ids.is_empty() && !is_rule || !drawing.all("wgp").is_empty() {
            paragraph.line.lose(Loss::Object);
        }
        for id in ids {
            paragraph.line.push_picture(self.links.get(&id).cloned().unwrap_or(id));
        }
        for content in boxes {
            paragraph.blocks.extend(self.blocks(content, Look::default()));
        }
    }
}

fn look_of(properties: &[&Element]) -> Look {
    let property = |name: &str| properties.iter().find_map(|all| all.child(name));
    let coloured = |name: &str| colour(&property(name)?.attribute("val")?);
    let look = Look::default().coloured(
        coloured("highlight").or(properties.iter().find_map(|all| shading(Some(all)))),
        coloured("color"),
    );
    let features = [(Feature::Bold, "b"), (Feature::Underline, "u"), (Feature::Italic, "i")];
    features
        .into_iter()
        .fold(look, |look, (feature, name)| look.with(feature, is_on(property(name))))
}
