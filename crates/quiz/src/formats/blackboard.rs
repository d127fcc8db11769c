//! Blackboard's upload form: a kind, a question and its answers, parted by tabs.

use api::{
    Language,
    import::{Place, Unit},
    message,
    questions::{Draft, KindName, spelling::TRUTHS},
};

use crate::{Entry, Reading, blocks::Row, check, read::html};

const KINDS: [&str; 14] = [
    "MC",
    "MA",
    "TF",
    "FIB",
    "NUM",
    "ORD",
    "MAT",
    "ESS",
    "FIB_PLUS",
    "FIL",
    "SR",
    "OP",
    "JUMBLED_SENTENCE",
    "QUIZ_BOWL",
];

fn kind_of(row: &Row) -> Option<&'static str> {
    KINDS.into_iter().find(|kind| kind.eq_ignore_ascii_case(row.get(0)))
}

/// `None` unless most rows begin with a kind, and its choices say what is correct.
pub fn read(rows: &[Row], language: Language) -> Option<Reading> {
    let (questions, others): (Vec<_>, Vec<_>) =
        rows.iter().partition(|row| kind_of(row).is_some() && row.filled() > 1);
    let is_verdict = |cell: &String| ["correct", "incorrect"].contains(&&*cell.to_lowercase());
    let is_sound = |row: &&&Row| {
        !matches!(kind_of(row), Some("MC" | "MA")) || row.cells.iter().any(is_verdict)
    };
    if questions.iter().filter(is_sound).count() * 2 <= rows.len() {
        return None;
    }
    let mut reading = Reading::of(questions.into_iter().map(|row| entry(row, language)).collect());
    check::rows(others, &mut reading.unused);
    Some(reading)
}

fn entry(row: &Row, language: Language) -> Entry {
    let stem = html::shown(row.get(1), language);
    let mut entry = Entry::new(
        Place::new(Unit::Row, row.number),
        Draft { question: stem.text, ..Draft::default() },
    );
    entry.take(None, &stem.extras);
    let cells: Vec<_> = row
        .cells
        .iter()
        .skip(2)
        .filter(|cell| !cell.is_empty())
        .map(|cell| html::shown(cell, language).text)
        .collect();
    let every_other = |from: usize| cells.iter().skip(from).step_by(2).cloned().collect::<Vec<_>>();
    let draft = &mut entry.draft;
    match kind_of(row).unwrap_or_default() {
        kind @ ("MC" | "MA") => {
            let verdicts: Option<Vec<_>> = every_other(1)
                .iter()
                .map(|verdict| {
                    ["incorrect", "correct"]
                        .iter()
                        .position(|known| verdict.eq_ignore_ascii_case(known))
                })
                .collect();
            (draft.kind, draft.answers) =
                (if kind == "MA" { KindName::Multi } else { KindName::Choice }, every_other(0));
            let verdicts =
                verdicts.filter(|verdicts| verdicts.len() * 2 == cells.len()).unwrap_or_default();
            entry.set_key(
                &(0..verdicts.len()).filter(|&index| verdicts[index] == 1).collect::<Vec<_>>(),
            );
        }
        "TF" => {
            (draft.answers, draft.fixed_order) = (TRUTHS[0].map(str::to_owned).to_vec(), true);
            draft.right =
                draft.answers.iter().position(|truth| truth.eq_ignore_ascii_case(row.get(2)));
        }
        "FIB" => (draft.kind, draft.answers) = (KindName::Text, cells),
        "ORD" => (draft.kind, draft.answers) = (KindName::Order, cells),
        "NUM" => {
            (draft.kind, draft.answers, draft.tolerance) =
                (KindName::Number, vec![row.get(2).to_owned()], row.get(3).to_owned())
        }
        "MAT" => {
            (draft.kind, draft.prompts, draft.answers) =
                (KindName::Match, every_other(0), every_other(1))
        }
        _ => entry.flag(message!(import_skip_other_kind)),
    }
    entry
}
