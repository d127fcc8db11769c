//! OpenDocument spreadsheets. They hold each cell's text as it is shown, which the library for
//! Excel's files does not pass on.

use std::collections::HashMap;

use api::questions::QuizError;

use super::{MAX_COLUMNS, Tables};
use crate::{
    MAX_ROWS,
    look::{Look, Script, colour, in_script},
    xml::{Element, Node},
};

#[derive(Clone, Copy, Default)]
struct Style {
    look: Look,
    script: Option<Script>,
    is_hidden: bool,
}

struct Styles(HashMap<String, Style>);

/// `named` is the file with the styles that a person can choose by name.
pub fn read(content: &Element, named: &Element) -> Result<Tables, QuizError> {
    let mut styles = Styles(HashMap::new());
    for style in named.all("style").into_iter().chain(content.all("style")) {
        styles.add(style);
    }
    let mut tables = Tables::default();
    for table in content.all("table") {
        tables.begin(
            &table.attribute("name").unwrap_or_default(),
            styles.of(table, "style-name").is_hidden,
        );
        let columns = table.all("table-column").into_iter().flat_map(|column| {
            std::iter::repeat_n(
                styles.of(column, "default-cell-style-name"),
                repeats(column, "number-columns-repeated"),
            )
        });
        let columns: Vec<_> = columns.take(MAX_COLUMNS).collect();
        let mut number = 1;
        for row in table.all("table-row") {
            let (cells, count) =
                (styles.cells(row, &columns), repeats(row, "number-rows-repeated"));
            for number in (number..number + count).take_while(|_| !cells.is_empty()) {
                cells.iter().try_for_each(|(column, text, look)| {
                    tables.put(number, *column, text, *look)
                })?;
            }
            number += count;
        }
    }
    Ok(tables)
}

fn repeats(element: &Element, attribute: &str) -> usize {
    element
        .attribute(attribute)
        .and_then(|count| count.parse().ok())
        .unwrap_or(1)
        .min(MAX_ROWS * 32)
}

impl Styles {
    fn add(&mut self, style: &Element) {
        let property = |name| style.elements().find_map(|properties| properties.attribute(name));
        let look = Look::new(
            property("background-color").and_then(|name| colour(&name)),
            property("font-weight").is_some_and(|weight| weight == "bold"),
            property("text-underline-style").is_some_and(|line| line != "none"),
            property("color").and_then(|name| colour(&name)),
        );
        let known = Style {
            look: look.within(self.of(style, "parent-style-name").look),
            script: property("text-position").and_then(|position| Script::named(&position)),
            is_hidden: property("display").is_some_and(|shown| shown == "false"),
        };
        self.0.insert(style.attribute("name").unwrap_or_default(), known);
    }

    fn of(&self, element: &Element, attribute: &str) -> Style {
        element.attribute(attribute).and_then(|name| self.0.get(&name)).copied().unwrap_or_default()
    }

    /// Those that are not blank, each with its column.
    fn cells(&self, row: &Element, columns: &[Style]) -> Vec<(usize, String, Look)> {
        let (mut cells, mut first) = (Vec::new(), 0);
        for cell in row.elements() {
            let lines: Vec<_> = cell
                .elements()
                .filter(|line| line.name() == "p")
                .map(|line| self.text(line))
                .collect();
            let (text, end) = (
                lines.join("\n"),
                (first + repeats(cell, "number-columns-repeated")).min(MAX_COLUMNS),
            );
            for column in (first..end).filter(|_| !text.trim().is_empty()) {
                let style = match cell.attribute("style-name") {
                    Some(_) => self.of(cell, "style-name"),
                    None => columns.get(column).copied().unwrap_or_default(),
                };
                cells.push((column, text.clone(), style.look));
            }
            first = end;
        }
        cells
    }

    fn text(&self, element: &Element) -> String {
        let text = |node: &Node| match node {
            Node::Text(text) => text.to_string(),
            Node::Element(inner) => match inner.name() {
                "s" => " ".repeat(repeats(inner, "c").min(16)),
                "tab" => " ".to_owned(),
                "line-break" => "\n".to_owned(),
                _ => in_script(self.of(inner, "style-name").script, &self.text(inner)),
            },
        };
        element.nodes.iter().map(text).collect()
    }
}
