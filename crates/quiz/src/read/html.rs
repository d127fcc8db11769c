//! The HTML in other programs' questions, as the text that it shows.

use api::Language;

use super::{
    formulas,
    xml::{Element, Node, Syntax},
};
use crate::{
    blocks::{Line, Loss},
    labels::ordinal,
    look::Script,
};

/// Any other is text, as in "vector<int>".
const TAGS: &str = "a abbr audio b big blockquote br canvas caption center cite code col colgroup dd del div dl dt em embed figcaption figure font h1 h2 h3 h4 h5 h6 hr i iframe img ins kbd label lang li link mark meta nolink object ol p pre q rb rp rt ruby s samp script section semantics small source span strike strong style sub sup svg table tbody td tfoot th thead tr tt u ul var video wbr xml";

/// Of a text in several languages, `language` is taken if it is among them.
pub fn shown(html: &str, language: Language) -> Line {
    let html = with_language_spans(html);
    let is_maths = html.contains("<math");
    // People leave "3 < 5" unescaped.
    let mut parts = html.split('<');
    let opening = |part: &str| {
        let name = part
            .trim_start_matches('/')
            .split(|c: char| c.is_whitespace() || "/>".contains(c))
            .next()
            .unwrap_or_default()
            .to_lowercase();
        let is_known = TAGS.split(' ').any(|tag| tag == name)
            || name.contains(':') && name.starts_with(char::is_alphabetic)
            || is_maths && name.starts_with(['m', 'a']);
        [if is_known && part.contains('>') || part.starts_with("!--") { "<" } else { "&lt;" }, part]
            .concat()
    };
    let escaped =
        parts.next().unwrap_or_default().to_owned() + &parts.map(opening).collect::<String>();
    Element::parse(&escaped, Syntax::Html)
        .map_or_else(|_| Line::of(&html), |root| of_element(&root, language))
}

/// Moodle also writes `{mlang de}…{mlang}`.
fn with_language_spans(html: &str) -> String {
    let mut parts = html.split("{mlang");
    let tag = |part: &str| match part.split_once('}') {
        Some(("", rest)) => format!("</span>{rest}"),
        Some((language, rest)) => {
            format!("<span class=\"multilang\" lang=\"{}\">{rest}", language.trim())
        }
        None => format!("{{mlang{part}"),
    };
    parts.next().unwrap_or_default().to_owned() + &parts.map(tag).collect::<String>()
}

pub fn of_element(root: &Element, language: Language) -> Line {
    let mut line = Line::default();
    write(root, false, language, &mut line);
    let mut is_code = false;
    let is_kept = |line: &&str| {
        is_code ^= *line == "```";
        is_code || !line.is_empty()
    };
    line.text = line
        .text
        .replace('\u{a0}', " ")
        .lines()
        .map(str::trim_end)
        .filter(is_kept)
        .collect::<Vec<_>>()
        .join("\n");
    line
}

fn write(parent: &Element, keeps_spaces: bool, language: Language, line: &mut Line) {
    let language_of = |element: &Element| {
        element.attribute("lang").filter(|_| {
            element.name() == "lang"
                || element.attribute("class").is_some_and(|class| class.contains("multilang"))
        })
    };
    let offered: Vec<_> = parent.elements().filter_map(language_of).collect();
    let wanted =
        offered.iter().find(|tag| Language::from_tag(tag) == Some(language)).or(offered.first());
    let mut number =
        parent.attribute("start").and_then(|start| start.parse().ok()).unwrap_or(1_usize);
    for node in &parent.nodes {
        let element = match node {
            Node::Element(element)
                if language_of(element).is_some_and(|own| Some(&own) != wanted) =>
            {
                continue;
            }
            Node::Element(element) => element,
            Node::Text(part) => {
                for character in part.chars() {
                    match character.is_ascii_whitespace() && !keeps_spaces {
                        true if line.text.is_empty() || line.text.ends_with([' ', '\n']) => {}
                        true => line.text.push(' '),
                        false => line.text.push(character),
                    }
                }
                continue;
            }
        };
        let mut between = |open: &str, keeps_spaces, close: &str| {
            line.text.push_str(open);
            write(element, keeps_spaces, language, line);
            line.text.push_str(close);
        };
        match &*element.name().to_lowercase() {
            "script" | "style" | "xml" | "rp" | "choiceinteraction" => {}
            "pre" if !keeps_spaces => between("\n```\n", true, ""),
            "li" if parent.name().eq_ignore_ascii_case("ol") => {
                between(
                    &format!("\n{}. ", ordinal(&series_of(parent), number)),
                    keeps_spaces,
                    "\n",
                );
                number = number.saturating_add(1);
            }
            "li" => between("\n• ", keeps_spaces, "\n"),
            "rt" => between("(", keeps_spaces, ")"),
            "br" => between("\n", keeps_spaces, ""),
            "p" if parent.name() == "li" => between("", keeps_spaces, "\n"),
            "p" | "div" | "tr" | "dt" | "dd" | "blockquote" | "h1" | "h2" | "h3" | "h4" | "h5"
            | "h6" => between("\n", keeps_spaces, "\n"),
            "td" | "th" => {
                let cell = of_element(element, language);
                line.append(
                    if line.text.ends_with('\n') { "" } else { " | " },
                    &Line { text: cell.text.replace('\n', " "), ..cell },
                );
            }
            name @ ("sup" | "sub") => {
                line.text.extend(Script::named(name).map(|script| script.apply(&element.text())))
            }
            "math" => match formulas::of_mathml(element) {
                Some(formula) => line.text.push_str(&formula),
                None => line.lose(Loss::Object),
            },
            "img" => match element.attribute("data-equation-content") {
                Some(latex) => line.text.extend(formulas::marked(&latex)),
                None => line.push_picture(element.attribute("src").unwrap_or_default()),
            },
            "audio" | "video" | "iframe" | "object" | "embed" | "svg" | "canvas" => {
                line.lose(Loss::Object)
            }
            name => {
                write(element, keeps_spaces, language, line);
                if ["s", "del", "strike"].contains(&name) {
                    line.lose(Loss::StruckOut);
                }
            }
        }
        if element.name().eq_ignore_ascii_case("pre") && !keeps_spaces {
            line.text = line.text.trim_end().replace("```\n\n", "```\n") + "\n```\n";
        }
    }
}

/// The first label of a numbered list.
fn series_of(list: &Element) -> String {
    let style = list.attribute("style").unwrap_or_default();
    let styled =
        [("lower-alpha", "a"), ("upper-alpha", "A"), ("lower-roman", "i"), ("upper-roman", "I")]
            .into_iter()
            .find(|series| style.contains(series.0));
    styled
        .map(|series| series.1.to_owned())
        .or(list.attribute("type"))
        .unwrap_or_else(|| "1".to_owned())
}

/// What [`shown`] reads as `text`.
pub fn of(text: &str) -> String {
    let part = |(index, part): (usize, &str)| match html_escape::encode_text(part) {
        code if index % 2 == 1 => format!(
            "<pre>{}</pre>",
            code.split_once('\n').map_or(&*code, |(_language, lines)| lines)
        ),
        prose => prose.trim().replace('\n', "<br>"),
    };
    text.split("```").enumerate().map(part).collect()
}
