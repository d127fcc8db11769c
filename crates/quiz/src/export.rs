//! A set as a CSV file that reads back as the same set, alone or zipped with its pictures.

use std::io::{Cursor, Write};

use api::{
    PictureId,
    import::{Layout, Role},
    questions::QuizError,
    questions::{Draft, LETTERS},
};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::{MAX_ZIP_BYTES, tables::Row};

pub(crate) const FIXED_ORDER: &str = "Fixed order";
pub(crate) const PICTURE: &str = "Picture";
pub(crate) const CREDIT: &str = "Credit";
pub(crate) const RANKING: &str = "Board";

/// What an exported file says of the whole set, in its first row.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Exported {
    pub credit: String,
    /// Empty, unless the set has kept a ranking that does not follow from its questions alone.
    pub ranking: String,
}

/// In English in every language, as they mark the file as this app's own.
const COLUMNS: [(&str, Role); 15] = [
    ("Question", Role::Question),
    ("Answer A", Role::Answer),
    ("Answer B", Role::Answer),
    ("Answer C", Role::Answer),
    ("Answer D", Role::Answer),
    ("Answer E", Role::Answer),
    ("Answer F", Role::Answer),
    ("Correct", Role::RightPlace),
    ("Difficulty", Role::Difficulty),
    ("Category", Role::Category),
    ("Explanation", Role::Explanation),
    (FIXED_ORDER, Role::Ignored),
    (PICTURE, Role::Ignored),
    (CREDIT, Role::Ignored),
    (RANKING, Role::Ignored),
];

/// The byte-order mark makes spreadsheet programs read it as UTF-8.
pub fn to_csv(drafts: &[Draft], about: &Exported) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
    let row = |(index, draft): (usize, &Draft)| {
        let answers =
            (0..LETTERS.len()).map(|place| draft.answers.get(place).cloned().unwrap_or_default());
        let rest = [
            draft.right.and_then(|right| LETTERS.get(right)).map(char::to_string),
            draft.difficulty.map(|tier| tier.to_string()),
            Some(draft.category.clone()),
            Some(draft.explanation.clone()),
            draft.fixed_order.then(|| "yes".to_owned()),
            draft.picture.as_ref().map(file_name),
            (index == 0).then(|| about.credit.clone()),
            (index == 0).then(|| about.ranking.clone()),
        ];
        let cells = [draft.question.clone()]
            .into_iter()
            .chain(answers)
            .chain(rest.map(Option::unwrap_or_default));
        cells.map(|cell| guarded(cell.trim())).collect::<Vec<_>>()
    };
    let headings = COLUMNS.map(|(heading, _)| heading.to_owned()).to_vec();
    for row in [headings]
        .into_iter()
        .chain(drafts.iter().filter(|draft| !draft.is_blank()).enumerate().map(row))
    {
        writer.write_record(row).expect("rows are equally long");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}

pub fn to_zip(
    csv: &[u8],
    pictures: impl IntoIterator<Item = (PictureId, Vec<u8>)>,
) -> Result<Vec<u8>, QuizError> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    // A megabyte is left for the ZIP's own records.
    let mut room = MAX_ZIP_BYTES - (1 << 20);
    let files = pictures.into_iter().map(|(id, jpeg)| {
        (format!("pictures/{}", file_name(&id)), jpeg, CompressionMethod::Stored)
    });
    for (name, bytes, method) in
        [("questions.csv".to_owned(), csv.to_vec(), CompressionMethod::Deflated)]
            .into_iter()
            .chain(files)
    {
        room = room
            .checked_sub(bytes.len() as u64 + 200)
            .ok_or(QuizError::TooManyPictures((MAX_ZIP_BYTES >> 20) as u32))?;
        if zip.start_file(name, SimpleFileOptions::default().compression_method(method)).is_ok() {
            zip.write_all(&bytes).expect("writing to memory cannot fail");
        }
    }
    Ok(zip.finish().expect("writing to memory cannot fail").into_inner())
}

fn file_name(picture: &PictureId) -> String {
    format!("{picture}.jpg")
}

/// Whether a text begins as those of [`to_csv`] do.
pub(crate) fn begins(text: &str) -> bool {
    text.lines()
        .next()
        .is_some_and(|header| COLUMNS.iter().all(|(heading, _)| header.contains(heading)))
}

/// For a header that [`to_csv`] wrote.
pub(crate) fn layout_of(header: &Row) -> Option<Layout> {
    let is_own = (0..)
        .zip(COLUMNS)
        .all(|(column, (heading, _))| header.get(column).eq_ignore_ascii_case(heading));
    is_own.then(|| Layout { roles: COLUMNS.map(|(_, role)| role).into(), from_zero: false })
}

fn could_be_formula(cell: &str) -> bool {
    cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}

/// An apostrophe keeps a spreadsheet from working a text out.
fn guarded(cell: &str) -> String {
    if could_be_formula(cell) { format!("'{cell}") } else { cell.to_owned() }
}

pub(crate) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| could_be_formula(text)).unwrap_or(cell)
}
