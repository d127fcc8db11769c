//! A class's list of names, as teachers keep one: typed, pasted, or exported by a school's system.

use std::collections::{HashMap, HashSet};

use api::{
    Language,
    classes::{LONGEST_NAME, NameList},
    message,
    questions::{QuizError, spelling::comparable},
};

use crate::{
    MAX_BYTES,
    blocks::{Block, Leftovers, Line, Tables},
    read::{
        archive::Archive,
        delimited, excel,
        open_document::OpenDocument,
        text, word,
        xml::{Element, Syntax},
    },
    unreadable,
};

const GIVEN: &str = "first name|first names|firstname|first|given name|forename|vorname|prénom|nombre|nome|imię|ad|adı|الاسم الأول|पहला नाम|名";
const FAMILY: &str = "last name|lastname|last|surname|family name|nachname|familienname|nom|nom de famille|apellido|apellidos|sobrenome|cognome|nazwisko|soyad|soyadı|اسم العائلة|उपनाम|姓";
const WHOLE: &str = "name|names|full name|pupil|pupils|pupil name|student|students|student name|schüler|schülerin|élève|élèves|alumno|alumnos|nombre completo|aluno|alunos|nome completo|alunno|uczeń|imię i nazwisko|öğrenci|ad soyad|adı soyadı|الاسم|नाम|氏名|名前|姓名";
/// What a mark sheet has below its pupils.
const SUMS: &str = "total|sum|average|mean|class average|summe|gesamt|durchschnitt|moyenne|media|promedio|média|totale|razem|średnia|toplam|ortalama|المجموع|المتوسط|कुल|औसत|合計|平均|合计|总计";
/// A title and its like take no more.
const ROWS_ABOVE_HEADINGS: usize = 10;

type Cells = Vec<String>;

/// A file's rows as lines, with tabs between their cells.
pub fn text_of(bytes: &[u8], language: Language) -> Result<String, QuizError> {
    let rows = match bytes {
        _ if bytes.len() as u64 > MAX_BYTES => return Err(QuizError::TooLarge),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => first_sheet(excel::read_xls(bytes, language)?),
        [b'P', b'K', 3, 4, ..] => rows_of_zip(bytes, language)?,
        [b'%', b'P', b'D', b'F', ..] => return Err(unreadable(message!(cause_import_pdf))),
        _ => {
            let text = Some(text::decode(bytes).0).filter(|text| !text.contains('\0'));
            return text.ok_or_else(|| unreadable(message!(cause_import_not_text)));
        }
    };
    let line = |cells: Cells| cells.iter().map(|cell| tidy(cell)).collect::<Vec<_>>().join("\t");
    Ok(rows.into_iter().map(line).collect::<Vec<_>>().join("\n"))
}

fn rows_of_zip(bytes: &[u8], language: Language) -> Result<Vec<Cells>, QuizError> {
    let mut archive = Archive::open(bytes)?;
    let (names, kind) = (archive.names(), archive.text("mimetype"));
    let has = |wanted: &str| names.iter().any(|name| name.starts_with(wanted));
    if has("word/document") {
        return Ok(rows_of(word::read(&mut archive, &mut Leftovers::default())?));
    }
    if has("xl/") {
        return Ok(first_sheet(excel::read_xlsx(bytes, &mut archive, language)?));
    }
    if !kind.contains("opendocument") {
        return Err(unreadable(message!(cause_import_other_document)));
    }
    let [content, styles] = ["content.xml", "styles.xml"].map(|name| archive.text(name));
    let (content, styles) =
        (Element::parse(&content, Syntax::Xml)?, Element::parse(&styles, Syntax::Xml)?);
    let objects = HashMap::new();
    let mut document = OpenDocument::new(&content, &styles, &objects);
    Ok(if kind.contains("spreadsheet") {
        first_sheet(document.tables()?)
    } else {
        rows_of(document.text())
    })
}

fn first_sheet(tables: Tables) -> Vec<Cells> {
    let first = tables.all.into_iter().find(|table| !table.is_hidden && !table.rows.is_empty());
    first.into_iter().flat_map(|table| table.rows).map(|row| row.cells).collect()
}

fn rows_of(blocks: Vec<Block>) -> Vec<Cells> {
    let cells = |row: Vec<Vec<Line>>| row.iter().map(|cell| Line::joined(cell, " ").text).collect();
    let rows = |block| match block {
        Block::Line(line) => vec![vec![line.text]],
        Block::Grid(rows) => rows.into_iter().map(cells).collect(),
    };
    blocks.into_iter().flat_map(rows).collect()
}

pub fn read(text: &str) -> NameList {
    let text = text.trim_start_matches('\u{feff}').replace(['，', '、', '،'], ", ");
    let lines_with = |sign: &u8| text.lines().filter(|line| line.as_bytes().contains(sign)).count();
    let delimiter = b",|;\t".iter().copied().max_by_key(lines_with).unwrap_or(b'\t');
    let cells = |cells: Cells| cells.iter().map(|cell| tidy(cell)).collect::<Cells>();
    let rows: Vec<_> = delimited::rows(&text, delimiter).map(|row| cells(row.cells)).collect();
    let is_prose = text.contains(&format!("{} ", char::from(delimiter)));
    let (above, found) = under_headings(&rows).unwrap_or_else(|| without_headings(&rows, is_prose));

    let mut list = NameList {
        left_out: rows[..above].iter().map(|row| tidy(&row.join(" "))).collect(),
        ..NameList::default()
    };
    let mut seen = HashSet::new();
    for name in found.iter().map(|name| tidy(unnumbered(name))).filter(|name| !name.is_empty()) {
        let label = name.trim_end_matches(':').to_lowercase();
        let is_a_sum = SUMS.split('|').any(|sum| sum == label);
        if is_a_sum || !name.contains(char::is_alphabetic) || name.chars().count() > LONGEST_NAME {
            list.left_out.push(name);
        } else if seen.insert(comparable(&name, false)) {
            list.names.push(name);
        } else {
            list.repeated.push(name);
        }
    }
    list
}

/// How many rows stand above the names, and the names.
type Found = (usize, Vec<String>);

fn under_headings(rows: &[Cells]) -> Option<Found> {
    let headed = rows
        .iter()
        .take(ROWS_ABOVE_HEADINGS)
        .enumerate()
        .map(|(at, row)| (name_columns(row), row.len(), at))
        // Of equals, the last is taken.
        .rev();
    let (columns, _, at) =
        headed.filter(|found| !found.0.is_empty()).max_by_key(|found| (found.0.len(), found.1))?;
    // A long list may repeat its headings on each page.
    let names = rows[at..].iter().filter(|row| **row != rows[at]).map(|row| joined(row, &columns));
    Some((at, names.collect()))
}

/// In the order in which their cells make a name.
fn name_columns(headings: &Cells) -> Vec<usize> {
    let column = |words: &str| {
        let plain = |word: &str| {
            comparable(word.trim_end_matches([':', '*']), true).replace(['_', '-'], " ")
        };
        headings
            .iter()
            .position(|heading| words.split('|').any(|word| plain(word) == plain(heading)))
    };
    let (given, family, whole) = (column(GIVEN), column(FAMILY), column(WHOLE));
    let mut columns: Vec<_> =
        [given.or(whole), family.or(given.and(whole))].into_iter().flatten().collect();
    if family.is_some_and(|family| headings[family] == "姓") {
        columns.reverse();
    }
    columns
}

fn without_headings(rows: &[Cells], is_prose: bool) -> Found {
    let has_digit =
        |row: &Cells| row.iter().any(|cell| unnumbered(cell).contains(char::is_numeric));
    let width = |row: &Cells| row.iter().filter(|cell| !cell.is_empty()).count();
    let is_title = |(first, rest): (&Cells, &[Cells])| {
        let is_narrower =
            rest.len() > 1 && width(first) == 1 && rest.iter().all(|row| width(row) > 1);
        !rest.is_empty()
            && (first.concat().ends_with(':')
                || is_narrower
                || (has_digit(first) && !rest.iter().any(has_digit)))
    };
    let above = usize::from(rows.split_first().is_some_and(is_title));
    let rows = &rows[above..];
    let is_name = |cell: &str| cell.contains(char::is_alphabetic) && !cell.contains('@');
    let is_a_run = |row: &Cells| row.iter().filter(|cell| is_name(cell)).count() > 2;
    if (is_prose || rows.len() == 1) && rows.iter().any(is_a_run) {
        return (above, rows.concat());
    }
    // A class, a sex or a number is short, has digits, or is the same for many.
    let holds_names = |&column: &usize| {
        let cells: Vec<_> =
            rows.iter().filter_map(|row| row.get(column)).filter(|cell| !cell.is_empty()).collect();
        let is_a_word = |cell: &&&String| {
            is_name(cell) && cell.len() > 1 && !unnumbered(cell).contains(char::is_numeric)
        };
        let distinct: HashSet<_> = cells.iter().filter(is_a_word).collect();
        distinct.len() * 2 > cells.len()
    };
    let mut columns: Vec<_> =
        (0..rows.iter().map(Vec::len).max().unwrap_or(0)).filter(holds_names).take(2).collect();
    columns.extend(columns.is_empty().then_some(0));
    (above, rows.iter().map(|row| joined(row, &columns)).collect())
}

/// A row that has nothing there is given whole, so that it is seen to be left out or taken.
fn joined(row: &Cells, columns: &[usize]) -> String {
    let cells: Vec<_> = columns.iter().filter_map(|&column| row.get(column).cloned()).collect();
    if cells.concat().is_empty() { row.join(" ") } else { cells.join(" ") }
}

fn unnumbered(name: &str) -> &str {
    let after_number = name.trim_start_matches(char::is_numeric);
    let is_numbered =
        after_number.len() < name.len() && after_number.starts_with(['.', ')', ':', ' ']);
    if is_numbered { after_number } else { name }
        .trim_start_matches(['.', ')', ':', '-', '–', '•', '*', ' '])
}

fn tidy(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control() || c == '\u{200b}');
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
