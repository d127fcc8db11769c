//! Excel's xlsx and xls.

use std::{
    io::{Cursor, Write},
    panic::{AssertUnwindSafe, catch_unwind},
};

use api::{message, questions::QuizError};
use calamine::{
    Color, Data, FillPattern, FontWeight, Reader, SheetVisible, Style, UnderlineStyle, Xls,
    XlsError, XlsOptions, Xlsx,
};
use quick_xml::events::{BytesText, Event};
use ssfmt::{DateSystem, FormatOptions};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use super::{MAX_COLUMNS, Tables};
use crate::{
    MAX_ROWS,
    archive::{Archive, damaged},
    look::{Look, Script},
    unreadable, xml,
};

/// The formats that show a date as the reader's own computer writes it.
const LOCAL_DATES: [u32; 2] = [14, 22];

pub fn read_xlsx(bytes: &[u8], archive: &mut Archive) -> Result<Tables, QuizError> {
    let rewritten = with_scripts_as_text(archive)?;
    guarded(|| {
        let mut workbook =
            Xlsx::new(Cursor::new(rewritten.as_deref().unwrap_or(bytes))).map_err(damaged)?;
        let date_system =
            if workbook.has_1904_epoch() { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let options = FormatOptions { date_system, ..FormatOptions::default() };
        let mut tables = Tables::default();
        for sheet in workbook.sheets_metadata().to_vec() {
            let Ok(mut cells) = workbook.worksheet_cells_reader(&sheet.name) else { continue };
            tables.begin(&sheet.name, sheet.visible != SheetVisible::Visible);
            while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
                let ((row, column), style) = (cell.get_position(), cells.styles().get(style));
                let value = Data::from(cell.get_value().clone());
                let text = style
                    .and_then(|style| formatted(&value, style, &options))
                    .unwrap_or_else(|| plain(&value));
                tables.put(
                    row as usize + 1,
                    column as usize,
                    &text,
                    style.map(look).unwrap_or_default(),
                )?;
            }
        }
        Ok(tables)
    })
}

/// The library reads no formats from an xls file.
pub fn read_xls(bytes: &[u8]) -> Result<Tables, QuizError> {
    guarded(|| {
        let mut options = XlsOptions::default();
        options.max_cells = MAX_ROWS * MAX_COLUMNS;
        let mut workbook =
            Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
                XlsError::CellLimitExceeded { .. } => QuizError::TooLarge,
                _ => unreadable(message!(cause_import_old_office)),
            })?;
        let mut tables = Tables::default();
        for sheet in workbook.sheets_metadata().to_vec() {
            let Ok(range) = workbook.worksheet_range(&sheet.name) else { continue };
            tables.begin(&sheet.name, sheet.visible != SheetVisible::Visible);
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                tables.put(
                    top as usize + row + 1,
                    left as usize + column,
                    &plain(value),
                    Look::default(),
                )?;
            }
        }
        Ok(tables)
    })
}

/// A library's bug on a strange file must not take the app down.
fn guarded<T>(read: impl FnOnce() -> Result<T, QuizError>) -> Result<T, QuizError> {
    catch_unwind(AssertUnwindSafe(read))
        .unwrap_or_else(|_| Err(unreadable(message!(cause_import_xlsx_damaged))))
}

fn formatted(value: &Data, style: &Style, options: &FormatOptions) -> Option<String> {
    let number = match value {
        Data::Int(number) => *number as f64,
        Data::Float(number) => *number,
        Data::DateTime(date) => date.as_f64(),
        _ => return None,
    };
    let format = style.number_format.as_ref()?;
    let code = match format.format_id {
        Some(id) if LOCAL_DATES.contains(&id) => return None,
        id => id.and_then(ssfmt::format_code_from_id).unwrap_or(&format.format_code),
    };
    let is_plain = ["", "@", "general"].contains(&&*code.to_lowercase());
    (!is_plain).then(|| ssfmt::format(number, code, options).ok())?
}

fn plain(value: &Data) -> String {
    match value {
        Data::Bool(truth) => truth.to_string().to_uppercase(),
        // A spreadsheet shows 15 digits, and so 0.3 for 0.1 + 0.2.
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        Data::DateTime(date) => match date.to_ymd_hms_milli() {
            (.., hour, minute, 0, _) if date.as_f64() < 1.0 => format!("{hour}:{minute:02}"),
            (.., hour, minute, second, _) if date.as_f64() < 1.0 => {
                format!("{hour}:{minute:02}:{second:02}")
            }
            (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, ..) => {
                format!("{year}-{month:02}-{day:02} {hour}:{minute:02}")
            }
        },
        other => other.to_string(),
    }
}

fn look(style: &Style) -> Look {
    let code = |colour: Color| u32::from_be_bytes([0, colour.red, colour.green, colour.blue]);
    let fill = style.fill.as_ref().filter(|fill| fill.pattern != FillPattern::None);
    let font = style.font.as_ref();
    Look::new(
        fill.map(|fill| fill.foreground_color.map_or(0, code)),
        font.is_some_and(|font| font.weight == FontWeight::Bold),
        font.is_some_and(|font| font.underline != UnderlineStyle::None),
        font.and_then(|font| font.color).map(code),
    )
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
