//! Turns a spreadsheet's rows into questions, given what each column holds.

use std::collections::HashMap;

use api::{
    Message,
    import::{Layout, Role},
    message,
    questions::{Draft, KindName},
};

use crate::{
    Entry, Exported, Reading,
    cells::starred,
    export,
    guess::{self, Mark},
    key::{Key, KeyColumn, by_heading, unmatched},
    labels,
    reading::difficulty,
    tables::{Row, Table},
};

pub struct Sheet {
    pub name: String,
    header: Option<Row>,
    rows: Vec<Row>,
    width: usize,
    pub guessed: Layout,
    doubts: Vec<Message>,
    /// Nothing in it says which answer is right, or its questions may be none.
    is_guessed_at: bool,
}

/// Where a row's right answer is to be found.
#[derive(Clone, Copy)]
enum Right<'a> {
    Keyed(KeyColumn<'a>, Key),
    /// In a column of its own, beside the wrong ones.
    Beside(usize),
    Marked(Mark),
}

impl Sheet {
    /// `None` if no row has enough cells for a question.
    pub fn new(Table { name, mut rows, .. }: Table) -> Option<Self> {
        rows.drain(..guess::first_full_row(&rows)?);
        let header = guess::starts_with_header(&rows).then(|| rows.remove(0));
        rows.retain(|row| header.as_ref().is_none_or(|header| header.cells != row.cells));
        let last = |row: &Row| row.cells.iter().rposition(|cell| !cell.is_empty());
        let width = header.iter().chain(&rows).filter_map(last).max().map_or(0, |last| last + 1);
        let mut doubts = Vec::new();
        let exported = header.as_ref().and_then(export::layout_of);
        let guessed =
            exported.unwrap_or_else(|| guess::layout(header.as_ref(), &rows, width, &mut doubts));
        let unmarked = |column| doubts.contains(&message!(import_doubt_unmarked, column = column));
        let is_guessed_at =
            (1..=width).any(unmarked) || doubts.contains(&message!(import_doubt_short_questions));
        Some(Self { name, header, rows, width, guessed, doubts, is_guessed_at })
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    fn has_known_header(&self) -> bool {
        self.header.as_ref().is_some_and(guess::is_known_header)
    }

    /// Whether it holds questions beyond doubt, so that no other way of reading need be tried.
    pub fn is_convincing(&self) -> bool {
        let is_keyed = || !self.is_guessed_at && self.read(None).playable() * 2 > self.rows.len();
        self.has_known_header() || is_keyed()
    }

    fn columns(&self, layout: &Layout, role: Role) -> Vec<usize> {
        (0..self.width).filter(|&column| layout.roles.get(column) == Some(&role)).collect()
    }

    /// The column with one of these headings.
    fn titled(&self, titles: &[&str]) -> Option<usize> {
        self.header
            .as_ref()?
            .cells
            .iter()
            .position(|cell| titles.iter().any(|title| title.eq_ignore_ascii_case(cell)))
    }

    pub fn read(&self, chosen: Option<&Layout>) -> Reading {
        let layout = chosen.unwrap_or(&self.guessed);
        let mut concerns = if chosen.is_none() { self.doubts.clone() } else { Vec::new() };
        let answers = by_heading(self.header.as_ref(), self.columns(layout, Role::Answer));
        let key_column = [Role::Right, Role::RightPlace, Role::RightText]
            .into_iter()
            .find_map(|role| Some((*self.columns(layout, role).first()?, role)));
        let is_exported = self.header.as_ref().and_then(export::layout_of).is_some();
        let right = match key_column {
            Some((column, role)) => {
                let keys = KeyColumn { rows: &self.rows, answers: &answers, column };
                let key = guess::key_of(
                    self.header.as_ref(),
                    keys,
                    role,
                    layout.from_zero,
                    &mut concerns,
                );
                key.map_or(Right::Beside(column), |key| Right::Keyed(keys, key))
            }
            None => Right::Marked(Mark::of(&self.rows, &answers).unwrap_or(Mark::Star)),
        };
        let [question, level, category, explanation] =
            [Role::Question, Role::Difficulty, Role::Category, Role::Explanation]
                .map(|role| self.columns(layout, role).first().copied());
        let (picture, fixed_order) =
            (self.titled(&[export::PICTURE, "Image"]), self.titled(&[export::FIXED_ORDER]));
        let text = |row: &Row, column: Option<usize>| {
            let cell = column.map_or("", |column| row.get(column));
            if is_exported { export::unguarded(cell) } else { cell }.to_owned()
        };

        let headings = self.header.iter().flat_map(|header| &header.cells);
        let own_columns: HashMap<_, _> =
            headings.map(|heading| heading.to_lowercase()).zip(0..).collect();
        let entry = |row: &Row| {
            let draft = Draft {
                question: text(row, question),
                answers: answers.iter().map(|&column| text(row, Some(column))).collect(),
                fixed_order: export::is_yes(&text(row, fixed_order)),
                explanation: text(row, explanation),
                category: text(row, category),
                difficulty: difficulty(&text(row, level)),
                ..Draft::default()
            };
            let picture = Some(text(row, picture)).filter(|name| !name.is_empty());
            let own = |heading: &str| text(row, own_columns.get(&heading.to_lowercase()).copied());
            let (mut draft, answer_pictures) = if is_exported {
                export::with_further_columns(draft, own)
            } else {
                (draft, Vec::new())
            };
            // Blooket's mark, in a column without a heading.
            let is_marked_typed =
                row.cells.last().is_some_and(|cell| cell.eq_ignore_ascii_case("typing"));
            if is_marked_typed
                && layout.roles.get(row.cells.len() - 1).is_none_or(|role| *role == Role::Ignored)
            {
                draft.kind = KindName::Text;
            }
            // Templates number their unused rows.
            let is_used = !draft.is_blank() || is_exported && picture.is_some();
            is_used.then(|| Entry { picture, answer_pictures, ..right.entry(row, &answers, draft) })
        };
        let mut entries: Vec<_> = self.rows.iter().filter_map(entry).collect();
        if !is_exported {
            labels::strip_question_numbers(&mut entries);
            labels::strip_answer_labels(&mut entries);
        }
        let describe = |column| {
            let first = self.rows.iter().map(|row| row.get(column)).find(|cell| !cell.is_empty());
            let heading = self.header.as_ref().map_or("", |header| header.get(column));
            (heading.to_owned(), first.unwrap_or("").to_owned())
        };
        let about = |title| {
            let column = self.titled(&[title]);
            self.rows
                .iter()
                .map(|row| text(row, column))
                .find(|cell| !cell.is_empty())
                .unwrap_or_default()
        };
        Reading {
            columns: (0..self.width).map(describe).collect(),
            layout: Some(layout.clone()),
            concerns,
            exported: is_exported.then(|| Exported {
                credit: about(export::CREDIT),
                ranking: about(export::RANKING),
                language: about(export::LANGUAGE),
            }),
            ..Reading::of(entries)
        }
    }
}

impl Right<'_> {
    fn entry(self, row: &Row, answers: &[usize], mut draft: Draft) -> Entry {
        let right = match self {
            _ if !matches!(draft.kind, KindName::Choice | KindName::Multi) => Vec::new(),
            Self::Keyed(keys, _) if row.get(keys.column).is_empty() => Vec::new(),
            Self::Keyed(keys, key) => match keys
                .resolve(key, row)
                .or_else(|| keys.fallback(key, row))
            {
                Some(right) => right,
                None => return Entry::troubled(row.number, draft, unmatched(row.get(keys.column))),
            },
            Self::Beside(column) => {
                let place = answers.iter().filter(|&&wrong| wrong < column).count();
                draft.answers.insert(place, row.get(column).to_owned());
                vec![place]
            }
            Self::Marked(mark) => {
                let right = mark.marked(row, answers);
                if let Mark::Star = mark {
                    draft
                        .answers
                        .iter_mut()
                        .for_each(|answer| *answer = starred(answer).unwrap_or(answer).to_owned());
                }
                right
            }
        };
        Entry::new(row.number, draft, &right)
    }
}
