//! Makes files as users bring them, and damages them.

use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

/// A quiz file with a question of each kind but the plain choice.
pub const EVERY_KIND: &str = r#"[
{"kind": "multi", "question": "Which are even?", "correct": ["2", "8"], "wrong": ["3", "5"], "part_credit": true},
{"kind": "text", "question": "Black mixed with white?", "correct": ["grey"]},
{"kind": "number", "question": "How far is \\(\\frac{3}{4}\\) of 2 km?", "correct": [1.5], "unit": "km", "explanation": "It is \\(\\sqrt{2.25}\\)."},
{"kind": "order", "question": "Smallest first", "correct": ["1", "20", "300"]},
{"kind": "match", "question": "Match the squares", "correct": [["\\(2^2\\)", "4"], ["\\(3^2\\)", "9"]], "wrong": ["7"]},
{"kind": "poll", "question": "Was this easy?\n```\nif easy:\n    say()\n```", "correct": [], "wrong": ["$3, if $4", "no"]}
]"#;

/// A ZIP of named files. One whose name is taken already is left out.
pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        if zip.start_file(*name, SimpleFileOptions::default()).is_ok() {
            zip.write_all(bytes).expect("memory takes any bytes");
        }
    }
    zip.finish().expect("memory takes any bytes").into_inner()
}

/// An xlsx file with one sheet, from the XML of its rows, its shared strings and its styles.
pub fn workbook([rows, strings, styles]: [&str; 3]) -> Vec<u8> {
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |what, to| {
        format!(
            r#"<Relationships><Relationship Id="r1" Type="{kind}/{what}" Target="{to}"/></Relationships>"#
        )
    };
    let sheets = format!(
        r#"<workbook xmlns:r="{kind}"><sheets><sheet name="S" sheetId="1" r:id="r1"/></sheets></workbook>"#
    );
    zipped(&[
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml").as_bytes()),
        ("xl/workbook.xml", sheets.as_bytes()),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/sheet1.xml").as_bytes()),
        (
            "xl/worksheets/sheet1.xml",
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>").as_bytes(),
        ),
        ("xl/sharedStrings.xml", format!("<sst>{strings}</sst>").as_bytes()),
        ("xl/styles.xml", format!("<styleSheet>{styles}</styleSheet>").as_bytes()),
    ])
}

/// A docx file, from the XML of its body, its styles and its numbering.
pub fn word_document([body, styles, numbering]: [&str; 3]) -> Vec<u8> {
    zipped(&[
        (
            "word/document.xml",
            format!("<w:document><w:body>{body}</w:body></w:document>").as_bytes(),
        ),
        ("word/styles.xml", format!("<w:styles>{styles}</w:styles>").as_bytes()),
        ("word/numbering.xml", format!("<w:numbering>{numbering}</w:numbering>").as_bytes()),
    ])
}

/// An ods file, from the XML of its tables and its styles.
pub fn open_document(tables: &str, styles: &str) -> Vec<u8> {
    let content = format!("<office:document-content>{styles}{tables}</office:document-content>");
    zipped(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("content.xml", content.as_bytes()),
    ])
}

/// Damages a valid file: each edit is a place, a kind (change, insert, delete or cut off) and a byte.
pub fn mutate(original: &[u8], edits: &[(u32, u8, u8)]) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for &(place, kind, byte) in edits {
        let Some(at) = (place as usize).checked_rem(bytes.len()) else { break };
        match kind % 16 {
            0 => bytes.truncate(at),
            1..4 => drop(bytes.drain(at..=at)),
            4..7 => bytes.insert(at, byte),
            // Digits keep JSON and Sudoku files well-formed, and so reach the checks behind the parser.
            7..12 => bytes[at..]
                .iter_mut()
                .find(|byte| byte.is_ascii_digit())
                .into_iter()
                .for_each(|digit| *digit = b'0' + byte % 10),
            _ => bytes[at] = byte,
        }
    }
    bytes
}
