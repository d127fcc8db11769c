//! What lies on an xlsx sheet, above its cells.

use api::{message, questions::QuizError};

use crate::{
    blocks::{Line, Loss, Tables},
    look::Look,
    read::{
        archive::Archive,
        xml::{Element, Syntax},
    },
};

/// Each sheet's file, by its name.
pub fn sheet_files(archive: &mut Archive) -> Result<Vec<(String, String)>, QuizError> {
    let (links, text) = (archive.links("xl/workbook.xml")?, archive.text("xl/workbook.xml"));
    let file = |sheet: &Element| {
        Some((sheet.attribute("name")?, links.get(&sheet.attribute("id")?)?.clone()))
    };
    Ok(Element::parse(&text, Syntax::Xml)?.all("sheet").into_iter().filter_map(file).collect())
}

/// Puts each picture in the cell that it lies on, in the last of `tables`.
pub fn add(archive: &mut Archive, sheet: &str, tables: &mut Tables) -> Result<(), QuizError> {
    let mut parts: Vec<_> = archive
        .links(sheet)?
        .into_values()
        .filter(|part| {
            part.ends_with(".xml") && (part.contains("drawings/") || part.contains("/comment"))
        })
        .collect();
    parts.sort();
    parts.dedup();
    for part in parts {
        let (links, text) = (archive.links(&part)?, archive.text(&part));
        let root = Element::parse(&text, Syntax::Xml)?;
        root.all("comment")
            .into_iter()
            .for_each(|note| tables.unused.gather(message!(import_unused_margins), &note.text()));
        for anchor in ["twoCellAnchor", "oneCellAnchor"].into_iter().flat_map(|name| root.all(name))
        {
            let (mut cell, pictures) = (Line::default(), anchor.all("blip"));
            pictures
                .iter()
                .filter_map(|picture| links.get(&picture.attribute("embed")?))
                .take(1)
                .for_each(|name| cell.push_picture(name.clone()));
            if !anchor.all("oMath").is_empty() || !anchor.all("graphicFrame").is_empty() {
                cell = Line::default();
                cell.lose(Loss::Object);
            }
            anchor
                .all("p")
                .into_iter()
                .for_each(|text| tables.unused.gather(message!(import_unused_text), &text.text()));
            if let Some((row, column)) = place(anchor) {
                tables.put(row.saturating_add(1), column, &cell, Look::default())?;
            }
        }
    }
    Ok(())
}

/// The row that holds its middle, as its top may reach into the row above.
fn place(anchor: &Element) -> Option<(usize, usize)> {
    let number = |corner: &str, name: &str| {
        anchor.child(corner)?.child(name)?.text().trim().parse::<usize>().ok()
    };
    let (top, height) = (
        number("from", "row")?,
        anchor.all("ext").iter().find_map(|size| size.attribute("cy")?.parse::<usize>().ok()),
    );
    let is_mostly_below = number("to", "rowOff")
        .zip(height)
        .is_some_and(|(below, height)| height > 0 && below > height / 2);
    let row = match number("to", "row").and_then(|bottom| bottom.checked_sub(top)) {
        Some(1) if is_mostly_below => top + 1,
        Some(2) if number("from", "rowOff") > Some(0) => top + 1,
        _ => top,
    };
    Some((row, number("from", "col")?))
}
