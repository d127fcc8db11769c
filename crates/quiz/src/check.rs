//! Accounts for what no question took.

use std::collections::HashSet;

use api::{
    import::{Role, Unit},
    message,
    questions::KindName,
};

use crate::{
    Reading,
    blocks::{Leftovers, Line, Row},
    pictures::{Pictures, file_name},
};

pub fn lines(lines: &[Line], is_used: &[bool], unit: Unit, unused: &mut Leftovers) {
    for (line, _) in lines.iter().zip(is_used).filter(|(_, is_used)| !**is_used) {
        match unit {
            _ if line.text.trim().is_empty() => {}
            Unit::Line => unused.add(message!(import_line, line = line.number), &line.text),
            _ => unused.add(message!(import_unused_text), &line.text),
        }
        if line.extras.loss.is_some() && line.text.trim().is_empty() {
            unused.add(message!(import_unused_object), "");
        }
    }
}

pub fn rows<'a>(rows: impl IntoIterator<Item = &'a Row>, unused: &mut Leftovers) {
    for row in rows.into_iter().filter(|row| row.filled() > 0) {
        unused.add(message!(import_row, row = row.number), &row.text());
    }
}

/// Lists each column that has no role, unless it is `taken` otherwise.
pub fn columns(
    header: Option<&Row>,
    rows: &[Row],
    roles: &[Role],
    taken: &[usize],
    unused: &mut Leftovers,
) {
    for column in
        (0..roles.len()).filter(|column| roles[*column] == Role::Ignored && !taken.contains(column))
    {
        let mut seen = HashSet::new();
        let cells = rows
            .iter()
            .map(|row| row.get(column))
            .filter(|cell| !cell.is_empty() && seen.insert(*cell));
        let cells: Vec<_> = cells.take(200).collect();
        for cell in header
            .map(|header| header.get(column))
            .filter(|_| !cells.is_empty())
            .into_iter()
            .chain(cells)
        {
            unused.gather(message!(millionaire_column, number = column + 1), cell);
        }
    }
}

/// Flags each question whose picture is missing, and lists each picture that no question has.
pub fn pictures(reading: &mut Reading, pictures: &Pictures) {
    let mut taken = HashSet::new();
    for entry in &mut reading.entries {
        let found: Vec<_> = entry.picture_names().map(|name| pictures.find(name)).collect();
        // An exported set names pictures that the computer may still have.
        if found.contains(&None) && reading.exported.is_none() {
            entry.flag(message!(import_lost_picture));
        }
        if entry.draft.kind != KindName::Choice && entry.answer_pictures.iter().any(Option::is_some)
        {
            entry.flag(message!(import_lost_object));
        }
        taken.extend(found.into_iter().flatten().map(|(path, _)| path));
    }
    let carried = pictures.paths().filter(|path| !taken.contains(path));
    let only_named = reading.unshown_pictures.iter().filter(|name| pictures.find(name).is_none());
    for path in carried.chain(only_named.map(String::as_str)) {
        reading.unused.add(message!(import_unused_picture), file_name(path));
    }
}
