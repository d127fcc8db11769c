//! The HTML in Moodle's files, as the text that it shows.

use crate::{
    look::Script,
    xml::{Element, Node, Syntax},
};

/// With the address of its first picture.
pub fn shown(html: &str) -> (String, Option<String>) {
    // People leave "3 < 5" unescaped.
    let mut parts = html.split('<');
    let opening = |part: &str| {
        let is_tag = part.starts_with(|c: char| c.is_ascii_alphabetic() || "/!".contains(c))
            && part.contains('>');
        [if is_tag { "<" } else { "&lt;" }, part].concat()
    };
    let escaped =
        parts.next().unwrap_or_default().to_owned() + &parts.map(opening).collect::<String>();
    let Ok(root) = Element::parse(&escaped, Syntax::Html) else { return (html.to_owned(), None) };
    let mut text = String::new();
    write(&root, false, &mut text);
    let lines: Vec<_> = text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect();
    (
        lines.join("\n").replace('\u{a0}', " "),
        root.all("img").first().and_then(|image| image.attribute("src")),
    )
}

fn write(parent: &Element, keeps_spaces: bool, text: &mut String) {
    for node in &parent.nodes {
        let element = match node {
            Node::Element(element) => element,
            Node::Text(part) => {
                for character in part.chars() {
                    match character.is_ascii_whitespace() && !keeps_spaces {
                        true if text.is_empty() || text.ends_with([' ', '\n']) => {}
                        true => text.push(' '),
                        false => text.push(character),
                    }
                }
                continue;
            }
        };
        match &*element.name().to_lowercase() {
            "script" | "style" => {}
            name @ ("sup" | "sub") => {
                text.extend(Script::named(name).map(|script| script.apply(&element.text())))
            }
            "pre" if !keeps_spaces => {
                text.push_str("\n```\n");
                write(element, true, text);
                text.push_str("\n```\n");
            }
            "br" | "p" | "div" | "li" | "tr" | "h1" | "h2" | "h3" | "h4" | "h5" => {
                text.push('\n');
                write(element, keeps_spaces, text);
                text.push('\n');
            }
            "td" | "th" => {
                write(element, keeps_spaces, text);
                text.push(' ');
            }
            _ => write(element, keeps_spaces, text),
        }
    }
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
