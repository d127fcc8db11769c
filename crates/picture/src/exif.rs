//! Reads the few TIFF tags that matter here, in an EXIF block or in a TIFF file.
//!
//! kamadak-exif would copy a whole scan to read one tag, and does not say where a tag lies.

use image::metadata::Orientation;

const INTEROPERABILITY_INDEX: u32 = 0x0001;
const SUBFILE_TYPE: u32 = 0x00fe;
const PHOTOMETRIC: u32 = 0x0106;
const MAKE: u32 = 0x010f;
const ORIENTATION: u32 = 0x0112;
const SUB_TABLES: u32 = 0x014a;
const EXIF_TABLE: u32 = 0x8769;
const INTEROPERABILITY_TABLE: u32 = 0xa005;
const DNG_VERSION: u32 = 0xc612;

const SHORT: u32 = 3;
const PALETTE: u32 = 3;
const COLOUR_FILTER_ARRAY: u32 = 32_803;

/// One table of tags.
#[derive(Clone, Copy)]
struct Table<'a> {
    tiff: &'a [u8],
    start: usize,
}

impl<'a> Table<'a> {
    fn first(tiff: &'a [u8]) -> Option<Self> {
        let header = Self { tiff, start: 0 };
        Some(Self { tiff, start: header.number(4, 4)? as usize })
    }

    fn number(self, at: usize, length: usize) -> Option<u32> {
        let bytes = self.tiff.get(at..)?.get(..length)?.iter();
        let append = |number: u32, byte: &u8| number << 8 | u32::from(*byte);
        let is_little_endian = self.tiff.starts_with(b"II");
        Some(if is_little_endian { bytes.rev().fold(0, append) } else { bytes.fold(0, append) })
    }

    fn entry(self, tag: u32) -> Option<usize> {
        let count = self.number(self.start, 2)? as usize;
        let mut entries = (0..count).map(|index| self.start + 2 + 12 * index);
        entries.find(|&entry| self.number(entry, 2) == Some(tag))
    }

    fn value(self, tag: u32) -> Option<u32> {
        let entry = self.entry(tag)?;
        self.number(entry + 8, if self.number(entry + 2, 2)? == SHORT { 2 } else { 4 })
    }

    fn table(self, tag: u32) -> Option<Self> {
        Some(Self { start: self.value(tag)? as usize, ..self })
    }
}

/// Some cameras store it as a long number, which the decoders' own readers ignore.
pub(crate) fn orientation(exif: &[u8]) -> Option<Orientation> {
    Orientation::from_exif(Table::first(exif)?.value(ORIENTATION)?.try_into().ok()?)
}

/// Cameras embed no profile for Adobe RGB, and give the interoperability index "R03" instead.
pub(crate) fn says_adobe_rgb(exif: &[u8]) -> bool {
    let index = || {
        let table = Table::first(exif)?.table(EXIF_TABLE)?.table(INTEROPERABILITY_TABLE)?;
        exif.get(table.entry(INTEROPERABILITY_INDEX)? + 8..)?.first_chunk()
    };
    index() == Some(b"R03")
}

/// A copy of a palette TIFF that calls its indexes grey levels, so that the decoder reads them.
pub(crate) fn palette_as_grey(tiff: &[u8]) -> Option<Vec<u8>> {
    let table = Table::first(tiff).filter(|table| table.value(PHOTOMETRIC) == Some(PALETTE))?;
    let mut copy = tiff.to_vec();
    let value = copy.get_mut(table.entry(PHOTOMETRIC)? + 8..)?;
    *value.iter_mut().find(|byte| u32::from(**byte) == PALETTE)? = 1;
    Some(copy)
}

/// Most RAW files are TIFF files whose first picture is only a preview.
pub(crate) fn is_raw(tiff: &[u8]) -> bool {
    let Some(table) = Table::first(tiff) else { return false };
    let has = |tag| table.entry(tag).is_some();
    let is_preview = table.value(SUBFILE_TYPE).is_some_and(|kind| kind & 1 == 1);
    let is_pentax_or_canon =
        table.value(PHOTOMETRIC) == Some(COLOUR_FILTER_ARRAY) || tiff.get(8..11) == Some(b"CR\x02");
    has(DNG_VERSION) || is_pentax_or_canon || has(MAKE) && (is_preview || has(SUB_TABLES))
}
