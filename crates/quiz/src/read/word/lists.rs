//! The labels that Word gives its lists.

use std::collections::{HashMap, HashSet};

use crate::read::{
    numbering::{Counters, LEVELS, Level},
    xml::Element,
};

/// Word's names for its series, each with its first member.
const SERIES: [(&str, &str); 20] = [
    ("lowerLetter", "a"),
    ("upperLetter", "A"),
    ("lowerRoman", "i"),
    ("upperRoman", "I"),
    ("russianLower", "а"),
    ("russianUpper", "А"),
    ("arabicAbjad", "أبج"),
    ("arabicAlpha", "أبت"),
    ("hebrew", "א"),
    ("aiueo", "ア"),
    ("iroha", "イ"),
    ("ganada", "가"),
    ("chosung", "ㄱ"),
    ("thaiLetters", "ก"),
    ("hindiVowels", "क"),
    ("ideographTraditional", "甲"),
    ("decimalEnclosedCircle", "①"),
    ("α", "α"),
    ("Α", "Α"),
    ("а", "а"),
];

pub struct Lists<'a> {
    lists: HashMap<String, &'a Element<'a>>,
    designs: HashMap<String, &'a Element<'a>>,
    /// Lists of one design count on from each other.
    counters: HashMap<String, Counters>,
    begun: HashSet<(String, usize)>,
}

fn at_depth<'a>(parent: &'a Element, name: &str, depth: usize) -> Option<&'a Element<'a>> {
    parent
        .elements()
        .take(4 * LEVELS)
        .find(|level| level.name() == name && level.attribute("ilvl") == Some(depth.to_string()))
}

impl<'a> Lists<'a> {
    pub fn new(numbering: &'a Element) -> Self {
        let by = |name, id| {
            numbering
                .all(name)
                .into_iter()
                .filter_map(|element| Some((element.attribute(id)?, element)))
                .collect::<HashMap<_, _>>()
        };
        let mut designs = by("abstractNum", "abstractNumId");
        let styled: HashMap<_, _> = designs
            .values()
            .filter_map(|design| Some((design.value("styleLink")?, *design)))
            .collect();
        for design in designs.values_mut() {
            *design =
                design.value("numStyleLink").and_then(|style| styled.get(&style)).unwrap_or(design);
        }
        Self { lists: by("num", "numId"), designs, counters: HashMap::new(), begun: HashSet::new() }
    }

    /// For the next paragraph of a list. Without a `depth`, it has that of its `style`.
    pub fn label(
        &mut self,
        id: &str,
        depth: Option<usize>,
        style: Option<String>,
    ) -> Option<String> {
        let list = *self.lists.get(id)?;
        let design = *self.designs.get(&list.value("abstractNumId")?)?;
        let styled = || {
            (0..LEVELS).find(|&depth| {
                style.is_some()
                    && at_depth(design, "lvl", depth).and_then(|level| level.value("pStyle"))
                        == style
            })
        };
        let depth = depth.or_else(styled).unwrap_or(0).min(LEVELS - 1);
        let own = |depth| at_depth(list, "lvlOverride", depth);
        let level = |depth: usize| {
            own(depth)
                .and_then(|own| own.child("lvl"))
                .or_else(|| at_depth(design, "lvl", depth))
                .map(|level| level_of(level, depth))
                .unwrap_or_default()
        };
        let is_apart = list.elements().take(4 * LEVELS).any(|part| part.child("lvl").is_some());
        let counters = self
            .counters
            .entry(if is_apart {
                format!("list {id}")
            } else {
                design.attribute("abstractNumId")?
            })
            .or_default();
        let start = own(depth).and_then(|own| own.value("startOverride")?.parse().ok());
        if let Some(start) = start.filter(|_| self.begun.insert((id.to_owned(), depth))) {
            counters.restart(depth, start);
        }
        Some(counters.next(depth, level))
    }
}

fn level_of(level: &Element, depth: usize) -> Level {
    let format = level
        .all("numFmt")
        .first()
        .and_then(|format| format.attribute("format").or(format.attribute("val")))
        .unwrap_or_default();
    let pattern = level.value("lvlText").map(|text| text.chars().take(60).collect());
    match &*format {
        "bullet" => Level::bullet(depth),
        "none" => Level::default(),
        _ => Level {
            first: SERIES
                .iter()
                .find(|series| format.starts_with(series.0))
                .map_or("1", |series| series.1)
                .to_owned(),
            pattern: pattern.unwrap_or_else(|| format!("%{}.", depth + 1)),
            start: level.value("start").and_then(|start| start.parse().ok()).unwrap_or(1),
        },
    }
}
