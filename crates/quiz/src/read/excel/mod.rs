//! Excel's xlsx and xls.

mod drawings;
mod shown;
mod xls_formats;

use std::{
    io::{Cursor, Write},
    panic::{AssertUnwindSafe, catch_unwind},
};

use api::{Language, message, questions::QuizError};
use calamine::{
    Color, Data, FillPattern, FontStyle, FontWeight, Reader, SheetVisible, Style, UnderlineStyle,
    Xls, XlsError, XlsOptions, Xlsx,
};
use quick_xml::events::{BytesText, Event};
use shown::Showing;
use xls_formats::Formats;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use super::{
    archive::{Archive, damaged},
    xml,
};
use crate::{
    MAX_ROWS,
    blocks::{MAX_COLUMNS, Tables},
    look::{Feature, Look, Script},
    unreadable,
};

pub fn read_xlsx(
    bytes: &[u8],
    archive: &mut Archive,
    language: Language,
) -> Result<Tables, QuizError> {
    let (rewritten, files) = (with_scripts_as_text(archive)?, drawings::sheet_files(archive)?);
    guarded(|| {
        let mut workbook =
            Xlsx::new(Cursor::new(rewritten.as_deref().unwrap_or(bytes))).map_err(damaged)?;
        let (showing, mut tables) =
            (Showing::new(language, workbook.has_1904_epoch()), Tables::default());
        for sheet in workbook.sheets_metadata().to_vec() {
            let Ok(mut cells) = workbook.worksheet_cells_reader(&sheet.name) else {
                tables.unused.add(message!(import_unused_sheet, sheet = sheet.name.as_str()), "");
                continue;
            };
            tables.begin(&sheet.name, sheet.visible != SheetVisible::Visible);
            while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
                let ((row, column), style) = (cell.get_position(), cells.styles().get(style));
                let format = style.and_then(|style| style.number_format.as_ref());
                let text = showing.cell(
                    &cell.get_value().clone().into(),
                    format.and_then(|format| format.format_id),
                    format.map_or("", |format| &format.format_code),
                );
                tables.put(
                    row as usize + 1,
                    column as usize,
                    &text,
                    style.map(look).unwrap_or_default(),
                )?;
            }
            if let Some((_, file)) = files.iter().find(|file| file.0 == sheet.name) {
                drawings::add(archive, file, &mut tables)?;
            }
        }
        Ok(tables)
    })
}

pub fn read_xls(bytes: &[u8], language: Language) -> Result<Tables, QuizError> {
    guarded(|| {
        let mut options = XlsOptions::default();
        options.max_cells = MAX_ROWS * MAX_COLUMNS;
        let is_locked = || {
            cfb::CompoundFile::open(Cursor::new(bytes))
                .is_ok_and(|file| file.exists("EncryptedPackage"))
        };
        let mut workbook =
            Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
                XlsError::CellLimitExceeded { .. } => QuizError::TooLarge,
                XlsError::Password => unreadable(message!(cause_import_password)),
                _ if is_locked() => unreadable(message!(cause_import_password)),
                _ => unreadable(message!(cause_import_old_office)),
            })?;
        let formats =
            Formats::read(bytes).ok_or_else(|| unreadable(message!(cause_import_old_office)))?;
        let (showing, mut tables) =
            (Showing::new(language, workbook.has_1904_epoch()), Tables::default());
        for (index, sheet) in workbook.sheets_metadata().to_vec().into_iter().enumerate() {
            let Ok(range) = workbook.worksheet_range(&sheet.name) else {
                tables.unused.add(message!(import_unused_sheet, sheet = sheet.name.as_str()), "");
                continue;
            };
            tables.begin(&sheet.name, sheet.visible != SheetVisible::Visible);
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                let cell = (index, top + row as u32, left + column as u32);
                let (look, id, code) = formats.style(cell);
                let scripted = if let Data::String(text) = value {
                    formats.text(cell, text).map(Data::String)
                } else {
                    None
                };
                tables.put(
                    cell.1 as usize + 1,
                    cell.2 as usize,
                    &showing.cell(scripted.as_ref().unwrap_or(value), id, code),
                    look,
                )?;
            }
        }
        if formats.has_drawings {
            tables.unused.add(message!(import_unused_xls_pictures), "");
        }
        Ok(tables)
    })
}

/// A library's bug on a strange file must not take the app down.
fn guarded<T>(read: impl FnOnce() -> Result<T, QuizError>) -> Result<T, QuizError> {
    catch_unwind(AssertUnwindSafe(read)).unwrap_or_else(|panic| Err(damaged(panic)))
}

fn look(style: &Style) -> Look {
    let code = |colour: Color| u32::from_be_bytes([0, colour.red, colour.green, colour.blue]);
    let fill = style.fill.as_ref().filter(|fill| fill.pattern != FillPattern::None);
    let font = style.font.as_ref();
    Look::default()
        .coloured(
            fill.map(|fill| fill.foreground_color.map_or(0, code)),
            font.and_then(|font| font.color).map(code),
        )
        .with(Feature::Bold, font.is_some_and(|font| font.weight == FontWeight::Bold))
        .with(Feature::Underline, font.is_some_and(|font| font.underline != UnderlineStyle::None))
        .with(Feature::Italic, font.is_some_and(|font| font.style == FontStyle::Italic))
}

/// The library drops the formats inside a cell, so it is given a copy in which raised and lowered
/// text is written out. `None` if there is no such text.
fn with_scripts_as_text(archive: &mut Archive) -> Result<Option<Vec<u8>>, QuizError> {
    let names = archive.names();
    let holds_cells =
        |name: &str| name.ends_with("sharedStrings.xml") || name.contains("worksheets/");
    let mut has_scripts =
        |name: &String| holds_cells(name) && archive.text(name).contains("vertAlign");
    let scripted: Vec<_> = names.iter().filter(|name| has_scripts(name)).collect();
    if scripted.is_empty() {
        return Ok(None);
    }
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for name in &names {
        if scripted.contains(&name) {
            copy.start_file(
                name,
                SimpleFileOptions::default().compression_method(CompressionMethod::Stored),
            )
            .map_err(damaged)?;
            write_scripts_out(&archive.text(name), &mut copy)?;
        } else {
            copy.raw_copy_file(archive.0.by_name(name).map_err(damaged)?).map_err(damaged)?;
        }
    }
    Ok(Some(copy.finish().map_err(damaged)?.into_inner()))
}

fn write_scripts_out(cells: &str, out: impl Write) -> Result<(), QuizError> {
    let (mut reader, mut writer) =
        (quick_xml::Reader::from_str(cells), quick_xml::Writer::new(out));
    let mut script: Option<Script> = None;
    loop {
        let event = reader.read_event().map_err(damaged)?;
        let mut written_out = None;
        match (&event, script) {
            (Event::Eof, _) => return Ok(()),
            (Event::Empty(tag) | Event::Start(tag), _)
                if tag.local_name().as_ref() == "vertAlign" =>
            {
                script = xml::attribute(tag, "val").and_then(|name| Script::named(&name));
            }
            (Event::Start(tag), Some(script)) if tag.local_name().as_ref() == "t" => {
                let text = reader.read_text(tag.name()).map_err(damaged)?.into_inner();
                let text = script.apply(&html_escape::decode_html_entities(&text));
                written_out = Some([
                    Event::Text(BytesText::new(&text).into_owned()),
                    Event::End(tag.to_end().into_owned()),
                ]);
            }
            (Event::End(tag), _) if tag.local_name().as_ref() == "r" => script = None,
            _ => {}
        }
        for event in [event].into_iter().chain(written_out.into_iter().flatten()) {
            writer.write_event(event).map_err(damaged)?;
        }
    }
}
