//! A set as a CSV file that reads back as the same set, alone or zipped with its pictures.

use std::io::{Cursor, Write};

use api::{
    PictureId,
    import::Role,
    questions::QuizError,
    questions::{ANSWERS, Credit, Draft, KindName, LETTERS},
};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::{Entry, Exported, MAX_ZIP_BYTES, blocks::Row};

const FIXED_ORDER: &str = "Fixed order";
const PICTURE: &str = "Picture";
pub(crate) const CREDIT: &str = "Credit";
pub(crate) const RANKING: &str = "Board";

pub(crate) const LANGUAGE: &str = "Language";
const KIND: &str = "Kind";
const TOLERANCE: &str = "Tolerance";
const UNIT: &str = "Unit";
const PART_CREDIT: &str = "Part credit";
const IGNORES_ACCENTS: &str = "Ignore accents";
const MARKUP: &str = "Formulas";

/// In English in every language, as they mark the file as this app's own.
const COLUMNS: [(&str, Role); 15] = [
    ("Question", Role::Question),
    ("Answer A", Role::Answer),
    ("Answer B", Role::Answer),
    ("Answer C", Role::Answer),
    ("Answer D", Role::Answer),
    ("Answer E", Role::Answer),
    ("Answer F", Role::Answer),
    ("Correct", Role::Right),
    ("Difficulty", Role::Difficulty),
    ("Category", Role::Category),
    ("Explanation", Role::Explanation),
    (FIXED_ORDER, Role::Ignored),
    (PICTURE, Role::Ignored),
    (CREDIT, Role::Ignored),
    (RANKING, Role::Ignored),
];

/// How a file names the credits that the app words itself. Files hold these, so they never change.
/// They are legible, as a licence must go wherever its questions do.
const CREDITS: [(&str, Credit); 4] = [
    ("", Credit::Nobody),
    ("Model-written for Custom Puzzle", Credit::BuiltIn),
    ("Questions from Open Trivia DB (CC BY-SA 4.0)", Credit::OpenTrivia),
    ("Questions from The Trivia API (CC BY-NC 4.0)", Credit::TriviaApi),
];

fn name_of(credit: &Credit) -> &str {
    match credit {
        Credit::Given(text) => text,
        _ => CREDITS.into_iter().find(|(_, known)| known == credit).map_or("", |(name, _)| name),
    }
}

/// The credit that a file means by this text.
pub fn credit_named(text: &str) -> Credit {
    let known = CREDITS.into_iter().find(|(name, _)| *name == text);
    known.map_or_else(|| Credit::Given(text.to_owned()), |(_, credit)| credit)
}

/// Each cell with its heading: those of [`COLUMNS`], and then the further ones.
fn cells(draft: &Draft, about: &Exported) -> Vec<(String, String)> {
    let lettered = |name: &str, texts: &[String], places: std::ops::Range<usize>| -> Vec<_> {
        places
            .map(|place| {
                (
                    format!("{name} {}", LETTERS[place]),
                    texts.get(place).cloned().unwrap_or_default(),
                )
            })
            .collect()
    };
    let named = |cells: &[(&str, &str)]| -> Vec<_> {
        cells.iter().map(|&(heading, text)| (heading.to_owned(), text.to_owned())).collect()
    };
    let yes = |is_so| if is_so { "yes" } else { "" };
    let right = match draft.kind {
        KindName::Choice => draft.right.as_slice(),
        KindName::Multi => &draft.ticked,
        _ => &[],
    };
    let right: Vec<_> =
        right.iter().filter_map(|&right| LETTERS.get(right)).map(char::to_string).collect();
    let name = |picture: &Option<PictureId>| picture.as_ref().map(file_name).unwrap_or_default();
    let (usual, all) = (*ANSWERS.end(), LETTERS.len());
    [
        named(&[("Question", &draft.question)]),
        lettered("Answer", &draft.answers, 0..usual),
        named(&[
            ("Correct", &right.join(", ")),
            ("Difficulty", &draft.difficulty.map(|tier| tier.to_string()).unwrap_or_default()),
            ("Category", &draft.category),
            ("Explanation", &draft.explanation),
            (FIXED_ORDER, yes(draft.fixed_order)),
            (PICTURE, &name(&draft.picture)),
            (CREDIT, name_of(&about.credit)),
            (RANKING, &about.ranking),
            (KIND, if draft.kind == KindName::Choice { "" } else { draft.kind.slug() }),
        ]),
        lettered("Answer", &draft.answers, usual..all),
        lettered("Prompt", &draft.prompts, 0..all),
        lettered(PICTURE, &draft.answer_pictures.iter().map(name).collect::<Vec<_>>(), 0..usual),
        named(&[
            (TOLERANCE, &draft.tolerance),
            (UNIT, &draft.unit),
            (PART_CREDIT, yes(draft.part_credit)),
            (IGNORES_ACCENTS, yes(draft.ignores_accents)),
            (MARKUP, yes(draft.markup)),
            (LANGUAGE, &about.language),
        ]),
    ]
    .concat()
}

/// `cell` gives the text under a heading.
pub(crate) fn add_further_columns(entry: &mut Entry, cell: impl Fn(&str) -> String) {
    let lettered = |name: &str| {
        let mut texts: Vec<_> =
            LETTERS.iter().map(|letter| cell(&format!("{name} {letter}"))).collect();
        while texts.pop_if(|last| last.is_empty()).is_some() {}
        texts
    };
    entry.draft = Draft {
        kind: KindName::from_slug(&cell(KIND)).unwrap_or_default(),
        prompts: lettered("Prompt"),
        tolerance: cell(TOLERANCE),
        unit: cell(UNIT),
        fixed_order: is_yes(&cell(FIXED_ORDER)),
        part_credit: is_yes(&cell(PART_CREDIT)),
        ignores_accents: is_yes(&cell(IGNORES_ACCENTS)),
        markup: is_yes(&cell(MARKUP)),
        ..std::mem::take(&mut entry.draft)
    };
    entry.answer_pictures = lettered(PICTURE)
        .into_iter()
        .map(|name| Some(name).filter(|name| !name.is_empty()))
        .collect();
}

fn is_yes(cell: &str) -> bool {
    !matches!(&*cell.to_lowercase(), "" | "no" | "false" | "0")
}

/// A further column is written only where the set needs it. The byte-order mark makes spreadsheet
/// programs read the file as UTF-8.
pub fn to_csv(drafts: &[Draft], about: &Exported) -> Vec<u8> {
    let nothing = Exported::default();
    let rows = || {
        let kept = drafts.iter().filter(|draft| !draft.is_blank()).enumerate();
        kept.map(|(index, draft)| cells(draft, if index == 0 { about } else { &nothing }))
    };
    let headings: Vec<_> =
        cells(&Draft::default(), &nothing).into_iter().map(|(heading, _)| heading).collect();
    let mut is_used: Vec<_> = (0..headings.len()).map(|column| column < COLUMNS.len()).collect();
    for (column, (_, text)) in rows().flat_map(|row| row.into_iter().enumerate()) {
        is_used[column] |= !text.trim().is_empty();
        // A letter in "Correct" counts the answers' columns, so none may be skipped.
        if let Some(first) = (headings[column].starts_with("Answer") && is_used[column])
            .then_some(COLUMNS.len() + 1)
            .filter(|first| *first < column)
        {
            is_used[first..column].fill(true);
        }
    }
    let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
    let texts = rows().map(|row| row.into_iter().map(|(_, text)| guarded(text.trim())).collect());
    for row in [headings].into_iter().chain(texts) {
        let used =
            row.into_iter().zip(&is_used).filter_map(|(cell, is_used)| is_used.then_some(cell));
        writer.write_record(used).expect("rows are equally long");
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

/// For a header that [`to_csv`] wrote.
pub(crate) fn roles_of(header: &Row) -> Option<Vec<Role>> {
    let is_own = (0..)
        .zip(COLUMNS)
        .all(|(column, (heading, _))| header.get(column).eq_ignore_ascii_case(heading));
    let further = header.cells.iter().skip(COLUMNS.len()).map(|heading| {
        if heading.to_lowercase().starts_with("answer ") { Role::Answer } else { Role::Ignored }
    });
    is_own.then(|| COLUMNS.iter().map(|(_, role)| *role).chain(further).collect())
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
