//! Lays a document out as lines, with one answer on each.

use crate::{
    blocks::{Block, Cell, Line, Style},
    keys::labels_in,
    labels::{Label, Labelled, numbered, signed},
    vocabulary::{Heading, label},
};

/// How far into a line further answers are looked for, in words.
const MOST_WORDS: usize = 200;

pub fn of(blocks: &[Block]) -> Vec<Line> {
    let mut whole = Vec::new();
    for block in blocks {
        match block {
            Block::Line(line) => whole.push(line.clone()),
            Block::Grid(rows) => add_grid(rows, &mut whole),
        }
    }
    let mut has_gap = false;
    whole.retain_mut(|line| {
        line.follows_gap |= has_gap;
        has_gap = line.is_blank();
        !has_gap
    });
    let (mut lines, mut whole) = (Vec::new(), whole.into_iter().peekable());
    while let Some(mut line) = whole.next() {
        let next =
            whole.peek().and_then(|next| answer_at(&next.text)).and_then(|next| next.label.place());
        if let Some((letter, at)) = filled_blank(&line.text) {
            let said = Line { number: line.number, ..Line::of(format!("Answer: {letter}")) };
            lines.extend([Line { follows_gap: line.follows_gap, ..line.split_off(at) }, said]);
            continue;
        }
        let follows_q = lines.last().is_some_and(|above: &Line| above.text.starts_with("Q:"));
        if let Some(answer) = line
            .text
            .strip_prefix("A:")
            .filter(|answer| follows_q && next != Some(1) && !answer.contains("B:"))
        {
            line = Line {
                number: line.number,
                extras: line.extras.clone(),
                ..Line::of(format!("Answer:{answer}"))
            };
        }
        let mut starts = if line.style == Style::Code {
            Vec::new()
        } else {
            answer_starts(&line.text, lines.last(), next)
        };
        starts.extend(remark_starts(&line));
        starts.sort();
        starts.dedup();
        let parts: Vec<_> = starts
            .into_iter()
            .rev()
            .map(|at| Line { style: Style::Plain, ..line.split_off(at) })
            .collect();
        lines.push(line);
        lines.extend(parts.into_iter().rev());
    }
    // Two columns may run a, c above b, d.
    let place = |line: &Line| {
        answer_at(&line.text)
            .filter(|found| matches!(found.label, Label::Letter(_)))
            .and_then(|found| found.label.place())
    };
    for list in lines
        .chunk_by_mut(|above, below| {
            place(above).is_some() && place(below).is_some_and(|place| place > 0)
        })
        .filter(|list| list.len() > 2)
    {
        let mut places: Vec<_> = list.iter().map(place).collect();
        places.sort();
        if places.into_iter().eq((0..list.len()).map(Some)) {
            list.sort_by_cached_key(place);
        }
    }
    lines
}

/// A teacher's copy has the letter in the blank before each question: "__B__ 1. Which…". Returns
/// where the question begins, too.
fn filled_blank(text: &str) -> Option<(&str, usize)> {
    let is_blank = |c| c == '_' || c == ' ';
    let (letter, rest) =
        text.trim_start().strip_prefix('_')?.trim_start_matches(is_blank).split_once('_')?;
    let question = rest.trim_start_matches(is_blank);
    (matches!(Label::alone(letter)?, Label::Letter(_)) && numbered(question).is_some())
        .then_some((letter.trim(), text.len() - question.len()))
}

fn add_grid(rows: &[Vec<Cell>], lines: &mut Vec<Line>) {
    let text = |cell: &Cell| Line::joined(cell, " ").text.trim().to_owned();
    let mut rest = rows;
    while let [row, later @ ..] = rest {
        rest = later;
        // A key may run across, with its numbers above its letters.
        let below = later.first().filter(|below| below.len() == row.len());
        let number = |cell: &Cell| {
            numbered(&(text(cell).trim_end_matches('.').to_owned() + "."))
                .filter(|found| found.1.is_empty())
                .map(|found| found.0)
        };
        let pairs = row
            .iter()
            .zip(below.into_iter().flatten())
            .filter_map(|(above, below)| Some((number(above)?, text(below))));
        let pairs: Vec<_> =
            pairs.filter(|(_, named)| named.is_empty() || labels_in(named).is_some()).collect();
        let filled = row.iter().filter(|cell| !text(cell).is_empty()).count();
        if pairs.len() >= 2
            && pairs.len() + 1 >= filled
            && pairs.windows(2).all(|pair| pair[0].0 + 1 == pair[1].0)
            && pairs.iter().any(|pair| !pair.1.is_empty())
        {
            let items: Vec<_> = pairs
                .iter()
                .filter(|pair| !pair.1.is_empty())
                .map(|(number, named)| format!("{number}) {named}"))
                .collect();
            lines.push(Line::of(items.join("\t")));
            rest = &later[1..];
        } else {
            add_row(row, lines);
        }
    }
}

fn add_row(row: &[Cell], lines: &mut Vec<Line>) {
    let cells: Vec<Cell> = row
        .iter()
        .map(|cell| cell.iter().filter(|line| !line.is_blank()).cloned().collect())
        .filter(|cell: &Cell| !cell.is_empty())
        .collect();
    let alone = |cell: &Cell| Label::alone(&cell[0].text).filter(|_| cell.len() == 1);
    let is_wordy = |cell: &Cell| {
        cell.len() > 1
            || cell[0].text.contains(char::is_alphabetic) && labels_in(&cell[0].text).is_none()
    };
    let is_labelled = |index: usize| match alone(&cells[index]) {
        Some(Label::Letter(_)) => index + 1 < cells.len() && index.is_multiple_of(2),
        Some(_) => index == 0 && cells.get(1).is_some_and(is_wordy),
        None => false,
    };
    let lays_out = (0..cells.len()).any(|index| {
        is_labelled(index)
            || cells[index].len() > 1
            || answer_at(&cells[index][0].text).is_some()
            || numbered(&cells[index][0].text).is_some_and(|found| !found.1.is_empty())
    });
    if !lays_out {
        return lines.push(Line::joined(cells.iter().flatten(), "\t"));
    }
    let mut prefix = None;
    for (index, cell) in cells.iter().enumerate() {
        match prefix.take() {
            None if is_labelled(index) => prefix = Some(cell[0].clone()),
            None => lines.extend_from_slice(cell),
            Some(mut line) => {
                let sign =
                    if line.text.trim_end().ends_with(char::is_alphanumeric) { ". " } else { " " };
                line.append(sign, &cell[0]);
                lines.push(line);
                lines.extend_from_slice(&cell[1..]);
            }
        }
    }
}

fn answer_at(text: &str) -> Option<Labelled<'_>> {
    let found = signed(text.trim_start().trim_start_matches(['*', '+', '✓', '✔', '✅', ' ']))?;
    let is_listed = matches!(found.label, Label::Letter(_)) || [')', '①'].contains(&found.sign);
    (is_listed && found.sign != '\t' && found.label.place().is_some_and(|place| place < 8))
        .then_some(found)
}

/// Where the further answers of "a) red   b) blue" or "Which? a) red b) blue" begin. `next` is the
/// place of the answer that the next line begins with.
fn answer_starts(text: &str, above: Option<&Line>, next: Option<usize>) -> Vec<usize> {
    let own = answer_at(text).filter(|own| {
        matches!(own.label, Label::Letter(_)) || own.sign == '①' || !own.text.contains('?')
    });
    let mut chain: Vec<(usize, Labelled, bool)> = Vec::from_iter(own.map(|own| (0, own, true)));
    let gaps = text
        .match_indices(|c: char| c.is_whitespace() || "?？".contains(c))
        .map(|(at, gap)| at + gap.len())
        .take(MOST_WORDS);
    let indent = text.len() - own.map_or(text, |own| own.text).len();
    for at in gaps.filter(|&at| {
        at > indent
            && !text[at..]
                .trim_start_matches(['*', '+', '✓', '✔', '✅'])
                .starts_with(char::is_whitespace)
    }) {
        let Some(found) = answer_at(&text[at..]) else { continue };
        let before = &text[..at];
        let is_apart = before.ends_with(['\t', '\u{3000}'])
            || before.chars().rev().take(2).all(char::is_whitespace);
        let place = found.label.place();
        let fits = match chain.last() {
            Some((_, last, _)) => {
                let is_alike = (last.sign, last.is_capital) == (found.sign, found.is_capital)
                    && std::mem::discriminant(&last.label) == std::mem::discriminant(&found.label);
                is_alike
                    && (is_apart && place > last.label.place()
                        || last.label.place().is_some_and(|last| found.label.can_be(last + 1)))
            }
            None => place == Some(0) && next != Some(0),
        };
        if fits && !found.text.starts_with([',', ';']) {
            chain.push((at, found, is_apart || found.sign != '.'));
        }
    }
    // After one space, "B." may be the end of a sentence, or an initial.
    let goes_on = chain
        .last()
        .and_then(|last| last.1.label.place())
        .is_some_and(|last| next == Some(last + 1));
    let follows = own.and_then(|own| own.label.place()).is_some_and(|place| place >= 2)
        && above.is_some_and(|above| above.text.len() < 80)
        && next.is_none_or(|next| next == 0);
    let is_list = match own {
        Some(_) => {
            chain.len() >= 3
                || chain.iter().all(|link| link.2)
                    && (next.is_none_or(|next| {
                        chain.iter().all(|link| link.1.label.place() != Some(next)) || next == 0
                    }))
                || goes_on
                || follows
        }
        None => {
            chain.len() >= 3
                || goes_on
                || chain.len() == 2 && text[..chain[0].0].trim_end().ends_with(['?', '？', ':'])
        }
    };
    chain.into_iter().map(|link| link.0).filter(|at| is_list && *at > 0).collect()
}

/// Where "Answer:" or "Explanation:" begins within a line.
fn remark_starts(line: &Line) -> impl Iterator<Item = usize> {
    let text = &line.text;
    let colons = text
        .match_indices([':', '：'])
        .map(|(at, _)| at)
        .take(8)
        .filter(move |_| line.style != Style::Code);
    colons.filter_map(move |colon| {
        let value = text[colon..].chars().skip(1).collect::<String>();
        let starts = text[..colon]
            .rmatch_indices(char::is_whitespace)
            .map(|(at, gap)| at + gap.len())
            .take(2);
        let is_remark = |start: &usize| match label(&text[*start..colon]) {
            Some(Heading::Key) => {
                labels_in(value.split_whitespace().next().unwrap_or_default()).is_some()
                    && text[*start..].starts_with(|c: char| !c.is_lowercase())
            }
            Some(Heading::Explanation) => text[..*start].contains([':', '：']),
            // ExamView's "ANS: C", "PTS: 1" and "DIF: Easy" share a line.
            _ => {
                text[..*start].ends_with('\t')
                    && text[..*start].contains(':')
                    && text[*start..colon].bytes().all(|letter| letter.is_ascii_uppercase())
            }
        };
        let is_whole = label(&text[..colon]).is_some()
            && !text[..colon].contains('\t')
            && signed(text).is_none();
        starts
            .filter(is_remark)
            .last()
            .filter(|&start| !is_whole && text[..start].contains(char::is_alphanumeric))
    })
}
