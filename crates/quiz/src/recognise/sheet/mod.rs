//! Turns a spreadsheet's rows into questions, given what each column holds.

mod columns;
mod header;
mod packed;
mod roles;
mod templates;

use std::collections::HashMap;

use api::{
    import::{KeyName, Layout, Place, Role, Unit},
    message,
    questions::{Draft, KindName},
};
use columns::Column;
use header::{heading_of, label_in};

use crate::{
    Entry, Exported, Reading,
    blocks::{Leftovers, Row, Table},
    check, export,
    keys::{self, Counting, Key, Looks, Posed, Source, Standing},
    labels::{Label, whole_number},
    vocabulary::{Heading, difficulty},
};

pub struct Sheet {
    pub name: String,
    /// As they were recognised.
    pub roles: Vec<Role>,
    titles: Vec<Row>,
    header: Option<Row>,
    rows: Vec<Row>,
    is_exported: bool,
}

/// Where each part of a question stands.
struct Columns {
    question: Option<usize>,
    answers: Vec<usize>,
    labels: Vec<Label>,
    /// Which of `answers` is the right one, beside the wrong ones.
    right: Option<usize>,
    keys: Vec<(usize, Source)>,
    difficulty: Option<usize>,
    category: Option<usize>,
    explanation: Option<usize>,
    number: Option<usize>,
    kind: Option<usize>,
    picture: Option<usize>,
    /// By their headings in lower case.
    exported: HashMap<String, usize>,
}

pub fn has_known_header(rows: &[Row]) -> bool {
    header::known_header(rows).is_some()
}

impl Sheet {
    /// `None` if no row has enough cells for a question.
    pub fn new(Table { name, mut rows, .. }: Table) -> Option<Self> {
        let (start, has_header) = header::start(&rows)?;
        let titles = rows.drain(..start).collect();
        let mut header = has_header.then(|| rows.remove(0));
        rows.retain(|row| header.as_ref().is_none_or(|header| header.cells != row.cells));
        if let Some(header) = header.as_mut().filter(|header| export::roles_of(header).is_none()) {
            packed::unpack(header, &mut rows);
        }
        let last = |row: &Row| row.cells.iter().rposition(|cell| !cell.is_empty());
        let width = header.iter().chain(&rows).filter_map(last).max().map_or(0, |last| last + 1);
        let exported = header.as_ref().and_then(export::roles_of);
        let is_exported = exported.is_some();
        let mut roles = exported.unwrap_or_else(|| roles::of(header.as_ref(), &rows, width));
        roles.resize(width, Role::Ignored);
        Some(Self { name, roles, titles, header, rows, is_exported })
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// Whether it holds questions beyond doubt.
    pub fn is_convincing(&self) -> bool {
        self.header.as_ref().is_some_and(header::is_known)
            || self.read(&self.roles, None).playable() * 2 > self.rows.len()
    }

    fn title(&self, column: usize) -> &str {
        self.header.as_ref().map_or("", |header| header.get(column))
    }

    fn columns(&self, roles: &[Role]) -> Columns {
        let with = |role: Role| {
            (0..self.roles.len()).filter(move |&column| roles.get(column) == Some(&role))
        };
        let headed = |heading| {
            with(Role::Ignored).find(|&column| heading_of(self.title(column)) == Some(heading))
        };
        let (mut answers, mut labels) = self.in_order(with(Role::Answer).collect());
        let (key, mut right) = (with(Role::Right).next(), None);
        if let Some(key) = key.filter(|&key| !self.is_exported && self.stands_beside(key, &answers))
        {
            right = Some(answers.iter().filter(|&&wrong| wrong < key).count());
            answers.insert(right.unwrap_or(0), key);
            labels.clear();
        }
        let number = with(Role::Ignored).find(|&column| {
            Column::of(&self.rows, column).numbers_the_rows()
                && Some(column) < with(Role::Question).next()
        });
        let is_possible = |column: &usize| {
            key.is_none() && Some(*column) != number && Column::of(&self.rows, *column).points()
        };
        let possible = (0..self.roles.len())
            .filter(|&column| !matches!(roles.get(column), Some(Role::Question | Role::Answer)))
            .filter(is_possible);
        // A second column that is headed as the key must agree with the first.
        let second = with(Role::Ignored).filter(|&column| {
            roles == self.roles
                && key.is_some()
                && heading_of(self.title(column)) == Some(Heading::Key)
        });
        let stated = key
            .into_iter()
            .chain(second)
            .filter(|_| right.is_none())
            .map(|column| (column, Standing::Stated));
        let source = |(column, standing): (usize, Standing)| {
            let told = if self.is_exported {
                Some(Counting::Labels)
            } else {
                self.header.as_ref().and_then(templates::counting)
            };
            let title = if self.title(column).is_empty() {
                message!(millionaire_column, number = column + 1)
            } else {
                message!(
                    import_key_column,
                    heading = crate::vocabulary::name_in(self.title(column))
                )
            };
            (
                column,
                Source {
                    name: format!("column-{}", column + 1),
                    title,
                    standing,
                    counting: told.unwrap_or_else(|| Counting::of_heading(self.title(column))),
                },
            )
        };
        let own = self.header.iter().filter(|_| self.is_exported).flat_map(|header| &header.cells);
        Columns {
            question: with(Role::Question).next(),
            keys: stated
                .chain(possible.map(|column| (column, Standing::Possible)))
                .map(source)
                .collect(),
            difficulty: with(Role::Difficulty).next(),
            category: with(Role::Category).next(),
            explanation: with(Role::Explanation).next(),
            kind: with(Role::Ignored).find(|&column| {
                !self.is_exported
                    && templates::names_kinds(
                        self.title(column),
                        Column { rows: &self.rows, index: column },
                    )
            }),
            picture: headed(Heading::Picture),
            exported: own.map(|heading| heading.to_lowercase()).zip(0..).collect(),
            answers,
            labels,
            right,
            number,
        }
    }

    /// A key refers to the letters or numbers in the answers' headings, where they make a series.
    fn in_order(&self, columns: Vec<usize>) -> (Vec<usize>, Vec<Label>) {
        let labelled =
            columns.iter().map(|&column| Some((column, label_in(self.title(column))?.0)));
        let Some(mut labelled) = labelled.collect::<Option<Vec<_>>>() else {
            return (columns, Vec::new());
        };
        let in_turn = |labelled: &[(usize, Label)]| {
            labelled
                .iter()
                .enumerate()
                .all(|(place, (_, label))| label.can_be(place) || *label == Label::Number(place))
        };
        if !in_turn(&labelled) {
            labelled.sort_by_key(|(_, label)| label.place());
        }
        if in_turn(&labelled) { labelled.into_iter().unzip() } else { (columns, Vec::new()) }
    }

    /// Whether the right column holds one more answer, and does not point to one of the others.
    fn stands_beside(&self, key: usize, answers: &[usize]) -> bool {
        let column = Column::of(&self.rows, key);
        let is_quoted = |row: &&Row| {
            let named = row.get(key).to_lowercase();
            let is_it = |answer: &str| {
                !answer.is_empty()
                    && (named == answer
                        || crate::labels::signed(&named).is_some_and(|found| found.text == answer)
                        || crate::labels::signed(answer).is_some_and(|found| found.text == named))
            };
            answers.iter().any(|&answer| is_it(&row.get(answer).to_lowercase()))
        };
        let quotes = column.rows.iter().filter(is_quoted).count() * 4 > column.values().count();
        let are_wrong =
            answers.iter().any(|&answer| heading_of(self.title(answer)) == Some(Heading::Wrong));
        let are_numbers = answers.iter().all(|&answer| Column::of(&self.rows, answer).is_numeric());
        let is_place = |cell: &str| {
            columns::is_pointer(cell)
                && whole_number(cell).is_none_or(|number| number <= answers.len())
        };
        // A heading such as "Option 4" stays an answer's, though a person has called it right.
        let is_offered = self.roles[key] == Role::Answer;
        let points = quotes || column.mostly(if are_numbers { 9 } else { 5 }, is_place);
        !answers.is_empty()
            && column.values().next().is_some()
            && (are_wrong || is_offered && !quotes || answers.len() <= 3 && !points)
    }

    pub fn read(&self, roles: &[Role], chosen: Option<&KeyName>) -> Reading {
        let (columns, mut unused) = (self.columns(roles), Leftovers::default());
        let is_guessed =
            |header: &&Row| !header::is_known(header) && header::series(header).is_empty();
        check::rows(self.titles.iter().chain(self.header.iter().filter(is_guessed)), &mut unused);
        let mut all: Vec<_> =
            self.rows.iter().filter_map(|row| self.posed(row, &columns, &mut unused)).collect();
        if !self.is_exported {
            keys::take_question_numbers(&mut all);
            keys::take_answer_labels(&mut all);
        }
        let sources: Vec<_> = columns.keys.iter().map(|(_, source)| source.clone()).collect();
        let settled = if self.is_exported {
            keys::settle_exported(all)
        } else {
            keys::settle(all, &sources, chosen)
        };

        let (mut roles, mut taken) = (
            roles.to_vec(),
            Vec::from_iter([columns.number, columns.kind, columns.picture].into_iter().flatten()),
        );
        roles.resize(self.roles.len(), Role::Ignored);
        for ((column, source), is_used) in columns.keys.iter().zip(settled.is_used) {
            match (is_used, source.standing) {
                (true, _) => taken.push(*column),
                (false, Standing::Stated) => roles[*column] = Role::Ignored,
                (false, _) => {}
            }
        }
        if !self.is_exported {
            check::columns(self.header.as_ref(), &self.rows, &roles, &taken, &mut unused);
        }
        let first = |column: usize| {
            self.rows.iter().map(|row| row.get(column)).find(|cell| !cell.is_empty()).unwrap_or("")
        };
        let about = |title: &str| {
            columns
                .exported
                .get(&title.to_lowercase())
                .map_or("", |&column| export::unguarded(first(column)))
                .to_owned()
        };
        Reading {
            columns: (0..roles.len())
                .map(|column| (self.title(column).to_owned(), first(column).to_owned()))
                .collect(),
            exported: self.is_exported.then(|| Exported {
                credit: export::credit_named(&about(export::CREDIT)),
                ranking: about(export::RANKING),
                language: about(export::LANGUAGE),
            }),
            layout: Layout { roles, ..Layout::default() },
            unused,
            ..settled.reading
        }
    }

    /// `None` for a row that holds no question, such as one that a template has only numbered.
    fn posed(&self, row: &Row, columns: &Columns, unused: &mut Leftovers) -> Option<Posed> {
        let text = |column: Option<usize>| {
            let cell = column.map_or("", |column| row.get(column));
            if self.is_exported { export::unguarded(cell) } else { cell }.to_owned()
        };
        let (level, picture) =
            (text(columns.difficulty), Some(text(columns.picture)).filter(|name| !name.is_empty()));
        let draft = Draft {
            question: text(columns.question),
            answers: columns.answers.iter().map(|&column| text(Some(column))).collect(),
            explanation: text(columns.explanation),
            category: text(columns.category),
            difficulty: difficulty(&level),
            ..Draft::default()
        };
        let named = columns.keys.iter().enumerate().filter(|(_, key)| !row.get(key.0).is_empty());
        let named: Vec<_> = named.map(|(index, key)| (index, row.get(key.0).to_owned())).collect();
        if draft.is_blank() && !(self.is_exported && picture.is_some()) {
            let has_more = row.filled() > usize::from(columns.number.is_some());
            check::rows(Some(row).filter(|_| has_more), unused);
            return None;
        }
        if draft.difficulty.is_none() {
            unused.gather(message!(import_unused_difficulty), &level);
        }
        let number = columns
            .number
            .and_then(|column| whole_number(row.get(column).trim_end_matches(['.', ')'])));
        let mut entry = Entry {
            picture,
            ..Entry::new(Place { number, ..Place::new(Unit::Row, row.number) }, draft)
        };
        if self.is_exported {
            export::add_further_columns(&mut entry, |heading| {
                text(columns.exported.get(&heading.to_lowercase()).copied())
            });
        }
        match columns.kind.map_or(Some(KindName::Choice), |column| templates::kind(row.get(column)))
        {
            Some(KindName::Choice) => {}
            Some(kind) => entry.draft.kind = kind,
            None => entry.flag(message!(import_skip_other_kind)),
        }
        for (column, extras) in &row.extras {
            entry.take(columns.answers.iter().position(|answer| answer == column), extras);
        }
        let looks = columns
            .answers
            .iter()
            .filter(|_| !row.looks.is_empty())
            .map(|&column| Looks { text: row.look(column), ..Looks::default() });
        Some(Posed {
            entry,
            labels: columns.labels.clone(),
            looks: looks.filter(|_| columns.right.is_none()).collect(),
            named,
            given: columns.right.map(Key::only).unwrap_or_default(),
            is_final: false,
        })
    }
}
