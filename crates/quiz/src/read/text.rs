//! Plain text, and the Markdown that chatbots and question banks write.

use api::{Message, message};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::{
    MAX_ROWS,
    blocks::{Block, Cell, Line, Style},
    look::{Feature, Look},
    vocabulary::{Heading, heading},
};

/// Tags that Markdown uses to fold an answer away.
const FOLDING: [&str; 4] = ["details", "summary", "p", "br"];

/// The text, with `\n` for every line end, and a doubt if its encoding had to be guessed.
pub fn decode(bytes: &[u8]) -> (String, Option<Message>) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    let is_legacy = encoding.output_encoding() != encoding_rs::UTF_8;
    let text = text
        .trim_end_matches(['\0', '\u{1a}'])
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    (text, is_legacy.then(|| message!(import_doubt_encoding, encoding = encoding.name())))
}

fn is_table_rule(line: &str) -> bool {
    (line.contains('|') && line.contains("--") || line.contains("|-|"))
        && line.chars().all(|c| "|-: ".contains(c))
}

pub fn has_table(text: &str) -> bool {
    text.lines().any(is_table_rule)
}

pub fn blocks(text: &str) -> Vec<Block> {
    // Elsewhere a star or a backslash stands for itself.
    let is_markdown = text.lines().any(|line| {
        line.starts_with("##")
            || line.starts_with("**") && line[2..].contains("**")
            || line.starts_with("- [")
    });
    let (mut blocks, mut lines) =
        (Vec::new(), (1..).zip(text.lines()).take(16 * MAX_ROWS).peekable());
    let mut ones = 0;
    while let Some((number, raw)) = lines.next() {
        let bare = raw.trim();
        // Markdown counts on by itself in a list whose every item has "1.".
        ones = if bare.starts_with("1. ") && raw.starts_with([' ', '\t']) { ones + 1 } else { 0 };
        let line =
            if bare.starts_with("```") && !bare[3..].contains("```") && !is_wrapper(bare, number) {
                let indent = &raw[..raw.len() - raw.trim_start().len()];
                let code = lines
                    .by_ref()
                    .map(|(_, line)| line.strip_prefix(indent).unwrap_or(line))
                    .take_while(|line| !line.trim().starts_with("```"));
                let code: Vec<_> = [bare].into_iter().chain(code).chain(["```"]).collect();
                Line { style: Style::Code, ..Line::of(code.join("\n")) }
            } else if bare.contains('|') && lines.next_if(|(_, next)| is_table_rule(next)).is_some()
            {
                let rows = std::iter::from_fn(|| lines.next_if(|(_, next)| next.contains('|')));
                blocks.push(Block::Grid(
                    [(number, raw)].into_iter().chain(rows).map(table_row).collect(),
                ));
                continue;
            } else if bare.starts_with("```") && is_wrapper(bare, number)
                || bare.len() >= 3
                    && ['-', '*', '=', '—']
                        .iter()
                        .any(|sign| bare.chars().all(|c| c == *sign || c == ' '))
            {
                Line::default()
            } else if ones > 1 {
                paragraph(&raw.replacen('1', &ones.to_string(), 1), is_markdown)
            } else {
                paragraph(raw, is_markdown)
            };
        blocks.push(Block::Line(Line { number, ..line }));
    }
    blocks
}

/// A chatbot may fence its whole reply.
fn is_wrapper(fence: &str, number: usize) -> bool {
    number == 1 || ["```markdown", "```md"].contains(&fence)
}

fn table_row((number, row): (usize, &str)) -> Vec<Cell> {
    let row = row.trim().replace("\\|", "\0");
    let row = row.strip_prefix('|').unwrap_or(&row);
    let cell = |cell: &str| {
        cell.replace('\0', "|")
            .split("<br>")
            .map(|part| Line { number, ..inline(part.trim(), true) })
            .collect()
    };
    row.strip_suffix('|').unwrap_or(row).split('|').map(cell).collect()
}

fn unfolded(text: &str) -> String {
    let mut parts = text.split('<');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (tag, after) = part.split_once('>').unwrap_or(("", part));
        match tag.trim_matches('/').split(' ').next().unwrap_or_default() {
            // Whatever it says besides, as "Show answer" does.
            "summary"
                if !after.contains(':')
                    && matches!(heading(after), Some(Heading::Key | Heading::Answer)) =>
            {
                plain.push_str(" Answer")
            }
            name if FOLDING.contains(&name) => plain.extend([" ", after]),
            "b" => plain.extend(["**", after]),
            _ => plain.extend(["<", part]),
        }
    }
    plain.trim().to_owned()
}

fn paragraph(raw: &str, is_markdown: bool) -> Line {
    let mut text = raw.replace('\u{a0}', " ").replace(['\u{200b}', '\u{feff}'], "");
    if is_markdown && text.trim_start().starts_with('<')
        || text.contains("</summary>")
        || ["<details>", "</details>"].contains(&text.trim())
    {
        text = unfolded(&text);
    }
    let text = text.strip_prefix("> ").filter(|_| is_markdown).unwrap_or(&text);
    let title = text
        .trim_start_matches('#')
        .strip_prefix(' ')
        .filter(|_| text.starts_with('#') && (is_markdown || !text.contains(['=', '('])));
    Line {
        style: if title.is_some() { Style::Heading } else { Style::Plain },
        ..inline(title.unwrap_or(text).trim_end(), is_markdown)
    }
}

/// Bold, italics, links and pictures. Code and formulas stay as they are.
fn inline(text: &str, is_markdown: bool) -> Line {
    let (mut line, mut look, mut rest) = (Line::default(), Look::default(), text);
    // Each pass looks ahead for a closing sign, which a very long line could not afford.
    while let Some(at) =
        rest.find(['*', '`', '\\', '!', '[', '$', '_']).filter(|_| text.len() < 20_000)
    {
        line.push(&rest[..at], look);
        rest = &rest[at..];
        let between = |open: &str, close: &str| {
            Some(open.len() + rest.strip_prefix(open)?.find(close)? + close.len())
        };
        let emphasis = [("**", Feature::Bold), ("__", Feature::Bold), ("*", Feature::Italic)]
            .into_iter()
            .find(|(sign, feature)| {
                let Some(after) = rest.strip_prefix(sign).filter(|_| is_markdown || *sign == "**")
                else {
                    return false;
                };
                let closes = after.find(sign).is_some_and(|end| {
                    end > 0
                        && (*feature == Feature::Bold
                            || !after[..end].ends_with(' ')
                                && !after[end + 1..].starts_with(char::is_alphanumeric))
                });
                let is_phrase = *sign != "__"
                    || after.split("__").next().is_some_and(|inner| {
                        inner.contains(' ') && !inner.contains('_') && !inner.ends_with(' ')
                    });
                look.get(*feature) != 0
                    || closes
                        && is_phrase
                        && !after.starts_with([' ', '_'])
                        && !line.text.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_')
            });
        let link = || {
            rest.strip_prefix('!')
                .unwrap_or(rest)
                .strip_prefix('[')?
                .split_once("](")
                .filter(|(title, _)| !title.contains(']'))
                .and_then(|(title, after)| Some((title, after.split_once(')')?)))
        };
        if let Some(length) = between("`", "`")
            .or_else(|| between("\\(", "\\)"))
            .or_else(|| between("$", "$").filter(|length| !rest[..*length].contains("**")))
        {
            line.push(&rest[..length], look);
            rest = &rest[length..];
        } else if let Some((sign, feature)) = emphasis {
            (look, rest) = (look.with(feature, look.get(feature) == 0), &rest[sign.len()..]);
        } else if let Some((title, (address, after))) =
            link().filter(|(_, (address, _))| is_markdown && address.contains(['/', '.']))
        {
            match rest.starts_with('!') {
                true => line.push_picture(address.to_owned()),
                false => line.push(&format!("{title} ({address})"), look),
            }
            rest = after;
        } else {
            let is_escape = is_markdown
                && rest.starts_with('\\')
                && rest[1..].starts_with(['*', '_', '.', '#', '<', '>', '$', '`', '-']);
            rest = &rest[usize::from(is_escape)..];
            line.push(&rest[..1], look);
            rest = &rest[1..];
        }
    }
    line.push(rest, look);
    line
}
