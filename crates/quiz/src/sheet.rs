//! Turns a spreadsheet's rows into questions, given what each column holds.

use api::{
    english, message,
    millionaire::{Layout, QuizError, Role},
};

use crate::{
    Reading,
    cells::starred,
    guess,
    key::{best_key, by_heading, fallback, resolve},
    question::Draft,
    table::Row,
};

pub struct Sheet {
    header: Option<Row>,
    rows: Vec<Row>,
    width: usize,
}

impl Sheet {
    pub fn new(mut rows: Vec<Row>) -> Result<Self, QuizError> {
        let first = guess::first_full_row(&rows).ok_or_else(|| {
            QuizError::Unreadable(english!(released_import_few_columns).to_owned())
        })?;
        rows.drain(..first);
        let header = guess::starts_with_header(&rows).then(|| rows.remove(0));
        let width = header
            .iter()
            .chain(&rows)
            .filter_map(|row| row.cells.iter().rposition(|cell| !cell.is_empty()))
            .max();
        Ok(Self { header, rows, width: width.map_or(0, |last| last + 1) })
    }

    pub fn read(&self, layout: Option<Layout>) -> Reading {
        let mut reading = Reading::default();
        let layout = layout.unwrap_or_else(|| {
            guess::layout(self.header.as_ref(), &self.rows, self.width, &mut reading.concerns)
        });
        let columns = |role| {
            (0..self.width)
                .filter(|&column| layout.roles.get(column) == Some(&role))
                .collect::<Vec<_>>()
        };
        let answers = by_heading(self.header.as_ref(), columns(Role::Answer));
        let right = columns(Role::Right).first().copied();
        let key = right.map(|right| best_key(&self.rows, &answers, right, layout.from_zero).0);
        let [question, difficulty, category, explanation] =
            [Role::Question, Role::Difficulty, Role::Category, Role::Explanation]
                .map(|role| columns(role).first().copied());

        for row in self
            .rows
            .iter()
            .filter(|row| self.header.as_ref().is_none_or(|header| header.cells != row.cells))
        {
            let cell =
                |column: Option<usize>| column.map_or("", |column| row.get(column)).to_owned();
            let mut draft = Draft {
                question: cell(question),
                answers: answers.iter().map(|&column| row.get(column).to_owned()).collect(),
                right: Vec::new(),
                difficulty: cell(difficulty),
                category: cell(category),
                explanation: cell(explanation),
            };
            // Templates number their unused rows.
            if draft.question.is_empty() && draft.answers.iter().all(String::is_empty) {
                continue;
            }
            let named = cell(right);
            if right.is_none() {
                draft.right = (0..)
                    .zip(&draft.answers)
                    .filter_map(|(index, answer)| starred(answer).map(|_| index))
                    .collect();
                draft.answers = draft
                    .answers
                    .iter()
                    .map(|answer| starred(answer).unwrap_or(answer).to_owned())
                    .collect();
            } else if answers.len() == 3 {
                draft.answers.push(named);
                draft.right = vec![3];
            } else if let Some(key) = key.filter(|_| !named.is_empty()) {
                let Some(found) = resolve(key, &named, row, &answers)
                    .or_else(|| fallback(key, &named, row, &answers))
                else {
                    let shown: String = named.chars().take(40).collect();
                    let why = message!(import_skip_right_unmatched, answer = shown);
                    reading.add(row.number, Err(why));
                    continue;
                };
                draft.right = found;
            }
            reading.add(row.number, draft.check());
        }
        let describe = |column| {
            let first = self.rows.iter().map(|row| row.get(column)).find(|cell| !cell.is_empty());
            (
                self.header.as_ref().map_or("", |header| header.get(column)).to_owned(),
                first.unwrap_or("").to_owned(),
            )
        };
        Reading {
            columns: (0..self.width).map(describe).collect(),
            layout: Some(layout),
            ..reading
        }
    }
}
