//! OpenDocument's texts and spreadsheets. The latter hold each cell's text as it is shown.

use std::collections::HashMap;

use api::{message, questions::QuizError};

use super::{
    MOST_ANCESTORS, formulas,
    numbering::{Counters, LEVELS, Level},
    symbols,
    xml::{Element, Node, Syntax},
};
use crate::{
    MAX_ROWS,
    blocks::{Block, Cell, Leftovers, Line, Loss, MAX_COLUMNS, Style, Tables},
    look::{Feature, Look, Script, colour},
};

pub struct OpenDocument<'a> {
    content: &'a Element<'a>,
    styles: HashMap<String, &'a Element<'a>>,
    list_styles: HashMap<String, &'a Element<'a>>,
    /// The `content.xml` of each embedded object, by its folder.
    objects: &'a HashMap<String, String>,
    /// Each list's, which a later one may go on with.
    counters: Vec<Counters>,
    /// By a list's id, and by the name of its style.
    lists: HashMap<String, usize>,
    pub unused: Leftovers,
}

/// The list that a paragraph stands in.
#[derive(Clone, Copy)]
struct Within<'a> {
    style: Option<&'a Element<'a>>,
    counters: usize,
    depth: usize,
}

fn repeats(element: &Element, attribute: &str) -> usize {
    element
        .attribute(attribute)
        .and_then(|count| count.parse().ok())
        .unwrap_or(1)
        .min(MAX_ROWS * 32)
}

/// The nearest of `styles` that has it.
fn property(styles: &[&Element], name: &str) -> Option<String> {
    styles
        .iter()
        .flat_map(|style| style.elements())
        .find_map(|properties| properties.attribute(name))
}

fn look_of(styles: &[&Element]) -> Look {
    let coloured = |name| {
        styles
            .iter()
            .flat_map(|style| style.elements())
            .find_map(|properties| colour(&properties.attribute(name)?))
    };
    let is = |name, plain| property(styles, name).is_some_and(|value| value != plain);
    Look::default()
        .coloured(coloured("background-color"), coloured("color"))
        .with(Feature::Bold, is("font-weight", "normal"))
        .with(Feature::Underline, is("text-underline-style", "none"))
        .with(Feature::Italic, is("font-style", "normal"))
}

impl<'a> OpenDocument<'a> {
    /// `named` is the file with the styles that a person can choose by name.
    pub fn new(
        content: &'a Element,
        named: &'a Element,
        objects: &'a HashMap<String, String>,
    ) -> Self {
        let by_name = |kind| {
            named
                .all(kind)
                .into_iter()
                .chain(content.all(kind))
                .filter_map(|style| Some((style.attribute("name")?, style)))
                .collect()
        };
        let mut unused = Leftovers::default();
        for page in
            named.all("master-page").into_iter().filter(|_| content.all("spreadsheet").is_empty())
        {
            page.all("p").into_iter().for_each(|paragraph| {
                unused.gather(message!(import_unused_margins), &paragraph.text())
            });
        }
        Self {
            content,
            styles: by_name("style"),
            list_styles: by_name("list-style"),
            objects,
            counters: Vec::new(),
            lists: HashMap::new(),
            unused,
        }
    }

    /// That which an attribute names and its ancestors, before `outer`.
    fn styles(
        &self,
        element: &Element,
        attribute: &str,
        outer: &[&'a Element<'a>],
    ) -> Vec<&'a Element<'a>> {
        let find = |name: Option<String>| self.styles.get(&name?).copied();
        let own = std::iter::successors(find(element.attribute(attribute)), |style| {
            find(style.attribute("parent-style-name"))
        });
        own.take(MOST_ANCESTORS).chain(outer.iter().copied()).collect()
    }

    pub fn text(&mut self) -> Vec<Block> {
        self.content.all("body").into_iter().flat_map(|body| self.blocks(body, &[], None)).collect()
    }

    pub fn tables(mut self) -> Result<Tables, QuizError> {
        let mut tables = Tables::default();
        for table in self.content.all("table") {
            let is_hidden = property(&self.styles(table, "style-name", &[]), "display")
                .is_some_and(|shown| shown == "false");
            tables.begin(&table.attribute("name").unwrap_or_default(), is_hidden);
            let columns = table.all("table-column").into_iter().flat_map(|column| {
                std::iter::repeat_n(column, repeats(column, "number-columns-repeated"))
            });
            let (columns, mut number): (Vec<_>, _) = (columns.take(MAX_COLUMNS).collect(), 1);
            for row in table.all("table-row") {
                let cells: Vec<_> = self
                    .cells(row, &columns)
                    .iter()
                    .map(|cell| Line::joined(cell, "\n"))
                    .enumerate()
                    .filter(|(_, cell)| !cell.is_blank())
                    .collect();
                let count = repeats(row, "number-rows-repeated");
                for number in (number..number + count).take_while(|_| !cells.is_empty()) {
                    cells.iter().try_for_each(|(column, cell)| {
                        tables.put(number, *column, cell, Look::default())
                    })?;
                }
                number += count;
            }
            table.child("shapes").into_iter().for_each(|shapes| {
                self.unused.gather(message!(import_unused_text), &shapes.text())
            });
        }
        tables.unused.extend(&self.unused);
        Ok(tables)
    }

    fn cells(&mut self, row: &'a Element, columns: &[&Element]) -> Vec<Cell> {
        let mut cells = Vec::new();
        for cell in row.elements() {
            let styles =
                match columns.get(cells.len()).filter(|_| cell.attribute("style-name").is_none()) {
                    Some(column) => self.styles(column, "default-cell-style-name", &[]),
                    None => self.styles(cell, "style-name", &[]),
                };
            let lines: Cell =
                self.blocks(cell, &styles, None).into_iter().flat_map(Block::into_lines).collect();
            let room =
                (MAX_COLUMNS + 1).saturating_sub(cells.len()).max(usize::from(!lines.is_empty()));
            cells.extend(std::iter::repeat_n(
                lines,
                repeats(cell, "number-columns-repeated").min(room),
            ));
        }
        cells
    }

    fn blocks(
        &mut self,
        parent: &'a Element,
        outer: &[&'a Element<'a>],
        within: Option<Within<'a>>,
    ) -> Vec<Block> {
        let (mut blocks, mut is_labelled) = (Vec::new(), parent.name() == "list-item");
        for element in parent.elements() {
            match element.name() {
                "p" | "h" => {
                    let styles = self.styles(element, "style-name", outer);
                    let mut lines = vec![Line {
                        style: if element.name() == "h" { Style::Heading } else { Style::Plain },
                        ..Line::default()
                    }];
                    if let Some(within) = within.filter(|_| std::mem::take(&mut is_labelled)) {
                        lines[0].push(&self.label(parent, within), look_of(&styles));
                    }
                    let mut boxes = Vec::new();
                    self.content(element, &styles, &mut lines, &mut boxes);
                    blocks.extend(lines.into_iter().map(Block::Line).chain(boxes));
                }
                "list" => {
                    let within = self.enter(element, within);
                    element
                        .elements()
                        .for_each(|item| blocks.extend(self.blocks(item, outer, Some(within))));
                }
                "table" => blocks.push(Block::Grid(
                    element.all("table-row").into_iter().map(|row| self.cells(row, &[])).collect(),
                )),
                "frame" => {
                    let mut line = Line::default();
                    self.frame(element, &mut line, &mut blocks);
                    blocks.push(Block::Line(line));
                }
                "annotation" => self.aside(message!(import_unused_margins), element),
                "tracked-changes" => self.aside(message!(import_unused_deleted), element),
                _ => blocks.extend(self.blocks(element, outer, None)),
            }
        }
        blocks
    }

    fn aside(&mut self, what: api::Message, element: &Element) {
        element
            .all("p")
            .into_iter()
            .for_each(|paragraph| self.unused.gather(what.clone(), &paragraph.text()));
    }

    fn enter(&mut self, list: &Element, outer: Option<Within<'a>>) -> Within<'a> {
        let name = list.attribute("style-name");
        let style = name.as_ref().and_then(|name| self.list_styles.get(name)).copied();
        if let Some(outer) = outer {
            return Within {
                style: style.or(outer.style),
                depth: (outer.depth + 1).min(LEVELS - 1),
                ..outer
            };
        }
        let earlier = list.attribute("continue-list").or(name
            .clone()
            .filter(|_| list.attribute("continue-numbering").as_deref() == Some("true")));
        let counters = earlier
            .and_then(|earlier| self.lists.get(&earlier).copied())
            .unwrap_or(self.counters.len());
        self.counters.resize(self.counters.len().max(counters + 1), Counters::default());
        self.lists.extend(list.attribute("id").into_iter().chain(name).map(|key| (key, counters)));
        Within { style, counters, depth: 0 }
    }

    fn label(&mut self, item: &Element, Within { style, counters, depth }: Within) -> String {
        let level = |depth: usize| {
            let own = style?
                .elements()
                .take(2 * LEVELS)
                .find(|level| level.attribute("level") == Some((depth + 1).to_string()))?;
            let text =
                |name| own.attribute(name).unwrap_or_default().chars().take(30).collect::<String>();
            let first = own.attribute("num-format")?.split(',').next()?.to_owned();
            let pattern = if first.is_empty() {
                String::new()
            } else {
                format!("{}%{}{}", text("num-prefix"), depth + 1, text("num-suffix"))
            };
            Some(Level { first, pattern, start: text("start-value").parse().unwrap_or(1) })
        };
        if let Some(start) = item.attribute("start-value").and_then(|start| start.parse().ok()) {
            self.counters[counters].restart(depth, start);
        }
        self.counters[counters]
            .next(depth, |depth| level(depth).unwrap_or_else(|| Level::bullet(depth)))
    }

    fn content(
        &mut self,
        parent: &'a Element,
        styles: &[&'a Element<'a>],
        lines: &mut Vec<Line>,
        boxes: &mut Vec<Block>,
    ) {
        for node in &parent.nodes {
            let Some(line) = lines.last_mut() else { return };
            match node {
                Node::Text(text) if property(styles, "display").as_deref() == Some("none") => {
                    self.unused.gather(message!(import_unused_hidden), text)
                }
                Node::Text(text) => {
                    let script = property(styles, "text-position")
                        .filter(|position| is_a_script(position))
                        .and_then(|shift| Script::named(&shift));
                    let font = property(styles, "font-name").unwrap_or_default();
                    symbols::push(
                        line,
                        &text.replace('\n', " "),
                        font.trim_end_matches(char::is_numeric),
                        script,
                        look_of(styles),
                    );
                    if property(styles, "text-line-through-style")
                        .is_some_and(|style| style != "none")
                        && !text.trim().is_empty()
                    {
                        line.lose(Loss::StruckOut);
                    }
                }
                Node::Element(element) => match element.name() {
                    "s" => line.push(&" ".repeat(repeats(element, "c").min(40)), Look::default()),
                    "tab" => line.push("\t", Look::default()),
                    "line-break" => lines.push(Line::default()),
                    "frame" => self.frame(element, line, boxes),
                    "custom-shape" if !element.text().trim().is_empty() => {
                        boxes.extend(self.blocks(element, &[], None))
                    }
                    "custom-shape" | "g" | "line" | "ellipse" | "rect" | "control" => {
                        line.lose(Loss::Object)
                    }
                    "ruby-text" => {
                        self.unused.gather(message!(import_unused_ruby), &element.text())
                    }
                    "note" | "annotation" => self.aside(message!(import_unused_margins), element),
                    _ => self.content(
                        element,
                        &self.styles(element, "style-name", styles),
                        lines,
                        boxes,
                    ),
                },
            }
        }
    }

    fn frame(&mut self, frame: &'a Element, line: &mut Line, boxes: &mut Vec<Block>) {
        let Some(part) = frame.elements().next() else { return };
        let link = part.attribute("href").unwrap_or_default();
        let formula = |root: &Element| formulas::of_mathml(root.all("math").first()?);
        let embedded = || {
            formula(
                &Element::parse(
                    self.objects.get(link.trim_start_matches("./").trim_end_matches('/'))?,
                    Syntax::Xml,
                )
                .ok()?,
            )
        };
        match (part.name(), formula(part).or_else(embedded)) {
            ("text-box", _) => boxes.extend(self.blocks(part, &[], None)),
            ("image", _) => line.push_picture(link),
            (_, Some(formula)) => line.push(&formula, Look::default()),
            (_, None) => line.lose(Loss::Object),
        }
    }
}

/// A position is a shift and then a size. A slight shift at full size is only fine-tuning, but
/// LibreOffice lowers a subscript by a mere 8%.
fn is_a_script(position: &str) -> bool {
    let mut parts =
        position.split_whitespace().map(|part| part.trim_end_matches('%').parse::<i32>().ok());
    let (shift, size) = (parts.next().flatten(), parts.next().flatten().unwrap_or(100));
    shift.is_none_or(|shift| shift.abs() > 14 || shift != 0 && size < 90)
}

#[test]
fn a_small_lowered_text_is_a_subscript() {
    assert!(["-8% 58%", "33% 58%", "sub 58%", "super"].into_iter().all(is_a_script));
    assert!(!["0% 100%", "0% 58%", "-8% 100%", "3%"].into_iter().any(is_a_script));
}
