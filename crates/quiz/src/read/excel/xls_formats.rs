//! The formats of an xls file, which the library that reads its values passes over.

use std::{
    collections::HashMap,
    io::{Cursor, Read},
};

use crate::look::{Feature, Look, Script, in_script};

const FONT: u16 = 0x31;
const FORMAT: u16 = 0x41e;
const STYLE: u16 = 0xe0;
const SHEET: u16 = 0x85;
const STRINGS: u16 = 0xfc;
const CONTINUED: u16 = 0x3c;
const DRAWINGS: u16 = 0xeb;
const BEGIN: u16 = 0x809;
const SHARED_TEXT: u16 = 0xfd;
const NUMBERS: u16 = 0xbd;
const OTHER_CELLS: [u16; 5] = [0x203, 0x27e, 0x06, 0x204, 0x205];
/// In the palette: black, white, and the system's own.
const PLAIN_COLOURS: [u16; 7] = [0, 1, 8, 9, 0x40, 0x41, 0x7fff];

#[derive(Default)]
pub struct Formats {
    fonts: Vec<(Look, Option<Script>)>,
    codes: HashMap<u16, String>,
    /// A font, a number format and a fill.
    styles: Vec<(u16, u16, Look)>,
    /// For each shared text, where its font changes and to which.
    runs: Vec<Vec<(u16, u16)>>,
    /// A style and a shared text, by sheet, row and column.
    cells: HashMap<(usize, u32, u32), (u16, Option<usize>)>,
    pub has_drawings: bool,
}

fn number(bytes: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_le_bytes(bytes.get(at..at + 2)?.try_into().ok()?))
}

fn long(bytes: &[u8], at: usize) -> Option<usize> {
    Some(usize::from(number(bytes, at)?) | usize::from(number(bytes, at + 2)?) << 16)
}

/// Any number will do that tells colours apart.
fn colour(index: u16) -> Option<u32> {
    (!PLAIN_COLOURS.contains(&index)).then_some(0x80_0000 | u32::from(index))
}

impl Formats {
    /// `None` for a file from before Excel 97.
    pub fn read(file: &[u8]) -> Option<Self> {
        let mut stream = Vec::new();
        cfb::CompoundFile::open(Cursor::new(file))
            .ok()?
            .open_stream("Workbook")
            .ok()?
            .take(file.len() as u64)
            .read_to_end(&mut stream)
            .ok()?;
        let (mut records, mut at) = (Vec::new(), 0);
        while let Some((kind, body)) = number(&stream, at + 2).and_then(|length| {
            Some((number(&stream, at)?, stream.get(at + 4..at + 4 + usize::from(length))?))
        }) {
            records.push((at, kind, body));
            at += 4 + body.len();
        }
        let (mut formats, mut sheets, mut sheet) = (Self::default(), HashMap::new(), 0);
        for (index, &(at, kind, body)) in records.iter().enumerate() {
            let field = |at| number(body, at);
            match kind {
                FONT => {
                    let look = Look::default()
                        .coloured(None, colour(field(4)?))
                        .with(Feature::Bold, field(6)? >= 600)
                        .with(Feature::Italic, field(2)? & 2 != 0)
                        .with(Feature::Underline, *body.get(10)? != 0);
                    formats.fonts.push((
                        look,
                        [None, Some(Script::Raised), Some(Script::Lowered)]
                            .get(usize::from(field(8)?))
                            .copied()
                            .flatten(),
                    ));
                }
                FORMAT => {
                    let (is_wide, text) = (body.get(4)? & 1 == 1, body.get(5..)?);
                    formats.codes.insert(
                        field(0)?,
                        if is_wide {
                            encoding_rs::UTF_16LE.decode(text).0.into_owned()
                        } else {
                            text.iter().map(|&byte| char::from(byte)).collect()
                        },
                    );
                }
                STYLE => formats.styles.push((
                    field(0)?,
                    field(2)?,
                    Look::default().coloured(
                        colour(field(18)? & 0x7f)
                            .filter(|_| field(16).is_some_and(|bits| bits >> 10 != 0)),
                        None,
                    ),
                )),
                SHEET => drop(sheets.insert(long(body, 0)?, sheets.len())),
                STRINGS if formats.runs.is_empty() => {
                    let more = records[index + 1..]
                        .iter()
                        .take_while(|record| record.1 == CONTINUED)
                        .map(|record| record.2);
                    let mut strings = Strings { part: body.get(8..)?, more };
                    formats.runs = std::iter::from_fn(|| strings.next_runs()).collect();
                }
                DRAWINGS => formats.has_drawings |= body.len() > 1000,
                BEGIN => sheet = sheets.get(&at).copied().unwrap_or(sheet),
                NUMBERS => {
                    for (column, cell) in (u32::from(field(2)?)..).zip(body[4..].chunks_exact(6)) {
                        formats
                            .cells
                            .insert((sheet, field(0)?.into(), column), (number(cell, 0)?, None));
                    }
                }
                _ if kind == SHARED_TEXT || OTHER_CELLS.contains(&kind) => {
                    formats.cells.insert(
                        (sheet, field(0)?.into(), field(2)?.into()),
                        (field(4)?, long(body, 6).filter(|_| kind == SHARED_TEXT)),
                    );
                }
                _ => {}
            }
        }
        Some(formats)
    }

    /// There is no font 4.
    fn font(&self, index: u16) -> (Look, Option<Script>) {
        self.fonts.get(usize::from(index) - usize::from(index > 4)).copied().unwrap_or_default()
    }

    /// A cell's look, and its number format's id or code.
    pub fn style(&self, cell: (usize, u32, u32)) -> (Look, Option<u32>, &str) {
        let style =
            self.cells.get(&cell).and_then(|(style, _)| self.styles.get(usize::from(*style)));
        let (font, format, fill) = style.copied().unwrap_or_default();
        let code = self.codes.get(&format);
        (
            self.font(font).0.within(fill),
            code.is_none().then_some(format.into()),
            code.map_or("", String::as_str),
        )
    }

    /// With its raised and lowered parts.
    pub fn text(&self, cell: (usize, u32, u32), text: &str) -> Option<String> {
        let runs = self.runs.get(self.cells.get(&cell)?.1?).filter(|runs| !runs.is_empty())?;
        let units: Vec<_> = text.encode_utf16().collect();
        let starts = [(0, 0)].into_iter().chain(runs.iter().copied());
        let ends = runs.iter().map(|run| usize::from(run.0)).chain([units.len()]);
        starts
            .zip(ends)
            .map(|((start, font), end)| {
                Some(in_script(
                    self.font(font).1,
                    &String::from_utf16_lossy(units.get(usize::from(start)..end)?),
                ))
            })
            .collect()
    }
}

/// The table of shared texts, which runs on through several records.
struct Strings<'a, I> {
    part: &'a [u8],
    more: I,
}

impl<'a, I: Iterator<Item = &'a [u8]>> Strings<'a, I> {
    fn take(&mut self, count: usize) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        while bytes.len() < count {
            if self.part.is_empty() {
                self.part = self.more.next()?;
            }
            bytes.extend(self.part.split_off(..self.part.len().min(count - bytes.len()))?);
        }
        Some(bytes)
    }

    fn next_runs(&mut self) -> Option<Vec<(u16, u16)>> {
        let head = self.take(3)?;
        let (mut left, mut flags) = (usize::from(number(&head, 0)?), head[2]);
        let runs = if flags & 8 != 0 { number(&self.take(2)?, 0)? } else { 0 };
        let phonetic = if flags & 4 != 0 { long(&self.take(4)?, 0)? } else { 0 };
        loop {
            let width = 1 + usize::from(flags & 1);
            let here = left.min(self.part.len() / width);
            (self.part, left) = (&self.part[here * width..], left - here);
            if left == 0 {
                break;
            }
            // Each record says anew how wide its characters are.
            (flags, self.part) =
                self.more.next()?.split_first().map(|(flags, rest)| (*flags, rest))?;
        }
        let bytes = self.take(usize::from(runs) * 4)?;
        self.take(phonetic)?;
        bytes.chunks(4).map(|run| number(run, 0).zip(number(run, 2))).collect()
    }
}
