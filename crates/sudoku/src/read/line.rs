//! What one line of a file is.

use crate::Grid;

const DASHES: [char; 3] = ['-', '–', '—'];
const BLANKS: [char; 7] = ['.', '_', '*', 'x', 'X', '·', '?'];

pub enum Line {
    Puzzles(Vec<Grid>),
    Cells(Vec<u8>, Option<Doubt>),
    /// It would be a row or a puzzle, if its letters O were zeros.
    LetterO,
    Title,
    /// A blank line, a rule or a comment.
    Decoration,
}

/// What else than a plain row nine cells may be.
#[derive(Clone, Copy, PartialEq)]
pub enum Doubt {
    Date,
    /// An empty row, or a rule or a gap.
    Empty,
    /// A rule, or an empty row among `Dashed` ones.
    Dashes,
    /// Its blanks are dashes.
    Dashed,
    /// Its tenth field is empty: a blank if the first is the row's number, and else nothing.
    Spare,
}

pub fn classify(line: &str) -> Line {
    // A program's list of lists, after the name that it is given.
    if let Some((_, list)) = line
        .split_once(['=', ':'])
        .filter(|(_, list)| list.trim_start().starts_with(['[', '{']) || list.contains("([["))
    {
        return classify(&list[list.find(['[', '{']).unwrap_or(0)..].replace(['=', ':'], ""));
    }
    if line.contains(['[', '{'])
        && line.contains(',')
        && (line.contains(['{', '\'', ')']) || line.contains("None") || line.contains("null"))
        && pencil_marks(line).is_none()
    {
        return classify(
            &line
                .replace(['{', '}', '[', ']', '\'', ')'], "")
                .replace("None", "0")
                .replace("null", "0"),
        );
    }
    let text = line.trim();
    let has_digit = text.contains(|c: char| c.is_ascii_digit());
    if !has_digit && !text.contains('+') && dashed(text).is_some_and(|cells| cells.len() == 9) {
        return Line::Cells(vec![0; 9], Some(Doubt::Dashes));
    }
    let is_rule = text.contains(['-', '=', '─'])
        && !has_digit
        && (text.contains("---") || !text.contains(['.', '_']));
    let is_comment = text.starts_with("//")
        || text
            .strip_prefix('#')
            .is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()));
    if is_comment || is_rule || is_furniture(text) {
        return Line::Decoration;
    }
    if let Some(cells) = pencil_marks(text) {
        return Line::Cells(cells, None);
    }
    let mut words = text.split(|c: char| c.is_whitespace() || ":;,\"#|".contains(c));
    // A full grid after a puzzle is its solution.
    let found = words
        .clone()
        .filter_map(whole)
        .enumerate()
        .filter(|(index, grid)| *index == 0 || grid.filled().count() < 81);
    let found =
        Some(found.map(|(_, grid)| grid).collect::<Vec<_>>()).filter(|found| !found.is_empty());
    if let Some(puzzles) = found.or_else(|| linked(text)) {
        return Line::Puzzles(puzzles);
    }
    if text.starts_with('#') {
        return Line::Decoration;
    }
    match spreadsheet_row(line)
        .or_else(|| numbered_row(text))
        .or_else(|| row(text))
        .or_else(|| between_labels(text))
    {
        Some((cells, _)) if cells.is_empty() => Line::Decoration,
        Some((cells, doubt)) => Grid::from_digits(&cells)
            .map_or(Line::Cells(cells, doubt), |puzzle| Line::Puzzles(vec![puzzle])),
        None if has_letter_o(text) => Line::LetterO,
        None => words
            .find_map(|word| cells(word).filter(|cells| cells.len() > 60))
            .map_or(Line::Title, |cells| Line::Cells(cells, None)),
    }
}

/// The letters above a grid's columns, and what `.sdk` and `.ss` files have besides their grid.
fn is_furniture(text: &str) -> bool {
    let is_progress = text.strip_prefix(['I', 'E']).is_some_and(|rest| rest.parse::<u32>().is_ok());
    let letters: String = text.chars().filter(|c| c.is_alphanumeric()).take(10).collect();
    is_progress
        || text.eq_ignore_ascii_case("[puzzle]")
        || ["abcdefghi", "abcdefghj", "c1c2c3c4c5", "col1col2co"]
            .contains(&&*letters.to_lowercase())
}

fn whole(word: &str) -> Option<Grid> {
    let long = Some(word).filter(|word| word.len() >= 27)?;
    [cells, dashed].into_iter().find_map(|read| Grid::from_digits(&read(long)?))
}

/// A puzzle that is a value or a part of the path in a link.
fn linked(text: &str) -> Option<Vec<Grid>> {
    let in_link = |link: &str| {
        let mut parts = link.split(['/', '?', '=', '&', '#', '(', ')', '<', '>', '"']);
        // A sentence may end right after its link.
        parts.find_map(|part| whole(part).or_else(|| whole(part.strip_suffix('.')?)))
    };
    let links = text.split_whitespace().filter(|word| word.contains(['/', '=']));
    Some(links.filter_map(in_link).collect::<Vec<_>>()).filter(|puzzles| !puzzles.is_empty())
}

fn row(text: &str) -> Option<(Vec<u8>, Option<Doubt>)> {
    let is_whole = |cells: &Vec<u8>| matches!(cells.len(), 9 | 81);
    let plain = cells(text);
    let numbers: Vec<_> = text.split(['.', '-']).map(str::len).collect();
    let doubt = match numbers[..] {
        [1 | 2, 1 | 2, 4] | [4, 1 | 2, 1 | 2] if text.contains("20") || text.contains("19") => {
            Some(Doubt::Date)
        }
        _ => (!text.is_empty() && text.bytes().all(|byte| byte == b'*')).then_some(Doubt::Empty),
    };
    match dashed(text).filter(|cells| cells.len() >= 8) {
        Some(cells)
            if !plain.as_ref().is_some_and(is_whole) && !text.contains("----------")
                || cells.len() == 81 =>
        {
            Some((cells, doubt.or(Some(Doubt::Dashed))))
        }
        _ => Some((plain?, doubt)),
    }
}

/// "2. 8 0 0 …"
fn numbered_row(text: &str) -> Option<(Vec<u8>, Option<Doubt>)> {
    let rest = text.strip_prefix(|c: char| c.is_ascii_digit())?.strip_prefix(['.', ')'])?;
    row(rest.strip_prefix([' ', '\t'])?).filter(|(cells, _)| cells.len() == 9)
}

/// "B | 8 . . …", "r2 8 . . …" or "Puzzle 3: 0 0 3 … easy".
fn between_labels(text: &str) -> Option<(Vec<u8>, Option<Doubt>)> {
    let is_word = |word: &str| word.contains(|c: char| c.is_alphabetic() && !"xXoO".contains(c));
    let gaps = [' ', '\t', '|', ',', ';'];
    let mut text = text.rsplit_once(':').map_or(text, |(_, rest)| rest).trim();
    while let Some((_, rest)) = text.split_once(gaps).filter(|(first, _)| is_word(first)) {
        text = rest.trim_start();
    }
    while let Some((rest, _)) = text.rsplit_once(gaps).filter(|(_, last)| is_word(last)) {
        text = rest.trim_end();
    }
    let found = spreadsheet_row(text).or_else(|| row(text));
    // Nine digits and no blank are rather a title's number.
    let is_row =
        |cells: &[u8]| cells.len() == 9 && text.contains(|c: char| !c.is_ascii_digit() || c == '0');
    found.filter(|(cells, doubt)| {
        *doubt != Some(Doubt::Date) && (is_row(cells) || cells.len() == 81)
    })
}

fn has_letter_o(text: &str) -> bool {
    let with_zeros = text.replace(['O', 'o', 'О', 'о'], "0");
    with_zeros != text
        && match classify(&with_zeros) {
            Line::Puzzles(_) => true,
            Line::Cells(cells, _) => cells.len() == 9,
            _ => false,
        }
}

/// Nine cells, of which those with several digits are blanks with their candidates.
fn pencil_marks(text: &str) -> Option<Vec<u8>> {
    let is_gap = |c: char| c.is_whitespace() || "|,;!:\"{}()[]".contains(c) || is_box_drawing(c);
    let fields: Vec<_> = text
        .split(is_gap)
        .filter(|field| !field.is_empty() && !field.chars().all(char::is_alphabetic))
        .take(10)
        .collect();
    let cell = |field: &&str| match field.as_bytes() {
        [b'.' | b'0' | b'_'] => Some(0),
        [digit @ b'1'..=b'9'] => Some(digit - b'0'),
        // SudoCue's mark of a digit that the player has entered.
        [b'u', b'1'..=b'9'] => Some(0),
        digits @ [b'1'..=b'9', .., b'1'..=b'9'] if digits.is_sorted_by(|a, b| a < b) => Some(0),
        _ => None,
    };
    (fields.len() == 9 && fields.iter().any(|field| field.len() > 1))
        .then(|| fields.iter().map(cell).collect())?
}

/// Nine fields, of which the empty ones are blanks, perhaps after the row's name or number. Programs
/// may write 5 as 5.0, and end the row with a separator.
fn spreadsheet_row(text: &str) -> Option<(Vec<u8>, Option<Doubt>)> {
    let digit = |field: &&str| match cells(field.trim().strip_suffix(".0").unwrap_or(field))?[..] {
        [] => Some(0),
        [digit] => Some(digit),
        _ => None,
    };
    let mut fields: Vec<_> = match text.trim().strip_prefix('|') {
        Some(framed) => framed.strip_suffix('|').unwrap_or(framed).split('|').take(12).collect(),
        None => text.split([',', ';', '\t']).take(12).collect(),
    };
    let is_named = fields.len() == 10
        && fields[0].contains(|c: char| c.is_alphabetic() && !BLANKS.contains(&c));
    let heads_columns = fields.len() == 10
        && fields[0].trim().is_empty()
        && fields[1..].iter().map(digit).eq((1..=9).map(Some));
    if is_named || heads_columns {
        fields.remove(0);
    }
    let has_spare = fields.len() == 10 && fields[9].is_empty();
    let row: Vec<_> = fields.iter().map(digit).collect::<Option<_>>()?;
    let doubt = (!text.contains(|c: char| c.is_ascii_digit() || BLANKS.contains(&c)))
        .then_some(Doubt::Empty);
    (9..=10)
        .contains(&row.len())
        .then_some((row, if has_spare && doubt.is_none() { Some(Doubt::Spare) } else { doubt }))
}

/// The cells of a text whose only blanks are dashes.
fn dashed(text: &str) -> Option<Vec<u8>> {
    let has_only_dashes = text.contains(DASHES) && !text.contains(BLANKS) && !text.contains('0');
    has_only_dashes.then(|| cells(&text.replace(DASHES, ".")))?
}

fn is_box_drawing(character: char) -> bool {
    matches!(character, '\u{2500}'..='\u{257f}')
}

/// The cells of a text that holds nothing but cells and decoration.
pub fn cells(text: &str) -> Option<Vec<u8>> {
    let mut cells = Vec::new();
    for character in text.chars() {
        match character {
            '0'..='9' => cells.push(character as u8 - b'0'),
            '０'..='９' => cells.push((character as u32 - '０' as u32) as u8),
            _ if BLANKS.contains(&character) => cells.push(0),
            // Word processors turn three dots into this.
            '…' => cells.extend([0; 3]),
            '|' | '+' | '-' | '!' | ',' | ';' | '"' | '[' | ']' => {}
            _ if character.is_whitespace() || is_box_drawing(character) => {}
            _ => return None,
        }
    }
    Some(cells)
}
