//! Two columns of words and their meanings, as Quizlet and Anki export them and teachers type them.

use std::collections::{HashMap, HashSet};

use api::{
    Language,
    import::{Layout, Place, Unit, WordList},
    message,
    questions::{Draft, KindName, spelling::TRUTHS},
};

use super::sheet::has_known_header;
use crate::{
    Entry, MAX_ROWS, Reading,
    blocks::{Extras, Leftovers, Loss, Row, Table},
    check,
    read::{delimited, html},
    vocabulary::heading,
};

const PAIRS_TO_MATCH: usize = 5;
/// A wider row that names two languages is likelier a question about them.
const MOST_COLUMNS: usize = 4;
const WRONG_ANSWERS: usize = 3;
const TITLES: &str = "term definition front back word meaning translation statement begriff wort bedeutung übersetzung palabra significado traducción mot traduction \
    english englisch inglés anglais german deutsch spanish español spanisch french français französisch italian italiano portuguese português latin latein polski türkçe";

#[derive(Default)]
pub struct Words {
    /// Each with its row's number.
    pairs: Vec<(usize, [String; 2])>,
    /// By row.
    extras: HashMap<usize, Extras>,
    unused: Leftovers,
}

impl Words {
    pub fn of_tables(tables: &[Table]) -> Option<Self> {
        let (hidden, shown): (Vec<_>, Vec<_>) = tables.iter().partition(|table| table.is_hidden);
        if shown.iter().any(|table| has_known_header(&table.rows)) {
            return None;
        }
        let mut words = Self::of_rows(shown.into_iter().flat_map(|table| &table.rows).collect())?;
        check::rows(hidden.into_iter().flat_map(|table| &table.rows), &mut words.unused);
        Some(words)
    }

    /// `None` unless two columns are headed as languages, or nearly every row has two cells.
    fn of_rows(all: Vec<&Row>) -> Option<Self> {
        let (titles, mut rows) = all.split_at(all.iter().position(|row| row.filled() >= 2)?);
        let (first, mut words) = (rows[0], Self::default());
        let is_title = |cell: &str| TITLES.split(' ').any(|title| title == cell.to_lowercase());
        let titled: Vec<_> =
            (0..first.cells.len()).filter(|&column| is_title(first.get(column))).collect();
        let is_titled = titled.len() == 2
            && first.filled() <= MOST_COLUMNS
            && !first.cells.iter().any(|cell| cell.ends_with('?'));
        let is_heading = |cell: &String| {
            cell.is_empty()
                || is_title(cell)
                || cell.split(' ').count() <= 2 && heading(cell).is_some()
        };
        let is_headed = is_titled || first.cells.iter().all(is_heading);
        rows = &rows[usize::from(is_headed)..];
        let whole = rows.iter().filter(|row| row.filled() == 2).count();
        if !is_titled && (whole < 2 || whole * 5 < rows.len() * 4) {
            return None;
        }
        check::rows(titles.iter().copied(), &mut words.unused);
        for row in rows.iter().filter(|row| !is_headed || row.cells != first.cells) {
            let filled: Vec<_> =
                row.cells.iter().filter(|cell| !cell.is_empty()).cloned().collect();
            // Further cells come from a separator within the meaning.
            let mut pair = [
                filled.first().cloned().unwrap_or_default(),
                filled.get(1..).unwrap_or_default().join(", "),
            ];
            if is_titled {
                pair = [titled[0], titled[1]].map(|column| row.get(column).to_owned());
                for column in (0..row.cells.len()).filter(|column| !titled.contains(column)) {
                    words
                        .unused
                        .gather(message!(millionaire_column, number = column + 1), row.get(column));
                }
            }
            for (_, extras) in &row.extras {
                words.extras.entry(row.number).or_default().add(extras);
            }
            words.pairs.push((row.number, pair));
        }
        Some(words)
    }

    pub fn of_text(text: &str) -> Option<Self> {
        let split = |text: &str, sign| {
            Self::of_rows(
                delimited::rows(text, sign).take(MAX_ROWS).collect::<Vec<_>>().iter().collect(),
            )
        };
        let spaced = |sign| {
            split(
                &text.lines().map(|line| line.replacen(sign, "\t", 1) + "\n").collect::<String>(),
                b'\t',
            )
        };
        split(text, b'\t')
            .or_else(|| [" - ", " – ", " = "].into_iter().find_map(spaced))
            .or_else(|| b";,|".iter().find_map(|&sign| split(text, sign)))
    }

    /// Anki's first lines say how to read the rest.
    pub fn of_anki(text: &str) -> Option<Self> {
        let settings: HashMap<_, _> =
            text.lines().map_while(|line| line.strip_prefix('#')?.split_once(':')).collect();
        let sign = match &*settings.get("separator")?.to_lowercase() {
            "comma" | "," => b',',
            "semicolon" | ";" => b';',
            "pipe" | "|" => b'|',
            _ => b'\t',
        };
        let others: Vec<usize> = settings
            .iter()
            .filter(|(name, _)| name.ends_with(" column"))
            .filter_map(|(_, number)| number.trim().parse().ok())
            .collect();
        let mut words = Self::default();
        for row in delimited::rows(text, sign).skip(settings.len()).take(MAX_ROWS) {
            let mut fields = Vec::new();
            for (number, cell) in (1..).zip(&row.cells) {
                if others.contains(&number) || fields.len() == 2 {
                    words.unused.gather(message!(millionaire_column, number = number), cell);
                } else if settings.get("html") == Some(&"true") {
                    let shown = html::shown(cell, Language::default());
                    words.extras.entry(row.number).or_default().add(&shown.extras);
                    fields.push(shown.text);
                } else {
                    fields.push(cell.clone());
                }
            }
            let mut fields = fields.into_iter();
            words.pairs.push((row.number, [(); 2].map(|()| fields.next().unwrap_or_default())));
        }
        Some(words)
    }

    pub fn len(&self) -> usize {
        self.pairs.len()
    }

    /// `language` is for the wording of a match.
    pub fn read(&self, chosen: Option<WordList>, language: Language) -> Reading {
        let mut reading = Reading { unused: self.unused.clone(), ..self.asked(chosen, language) };
        if reading.layout.words.is_some_and(|list| list.kind == KindName::Match) {
            let pictures = self.extras.values().flat_map(|extras| &extras.pictures);
            reading.unshown_pictures = pictures.map(|(_, name)| name.clone()).collect();
            return reading;
        }
        for entry in &mut reading.entries {
            self.extras
                .get(&entry.place.at)
                .into_iter()
                .for_each(|extras| entry.take(None, extras));
        }
        reading
    }

    fn asked(&self, chosen: Option<WordList>, language: Language) -> Reading {
        if let Some(entries) = self.statements() {
            return Reading::of(entries);
        }
        let list = chosen.unwrap_or(WordList { kind: KindName::Text, is_reversed: false });
        let (asked, meant) = (usize::from(list.is_reversed), usize::from(!list.is_reversed));
        // A word that is listed twice has two meanings, and both are right.
        let (mut words, mut places) = (Vec::<Word>::new(), HashMap::new());
        for (row, pair) in &self.pairs {
            let place = *places.entry(&pair[asked]).or_insert(words.len());
            words.extend((place == words.len()).then(|| Word {
                row: *row,
                text: &pair[asked],
                meanings: Vec::new(),
                loss: self.extras.get(row).and_then(|extras| extras.loss),
            }));
            words[place].meanings.push(&pair[meant]);
        }
        let entries = match list.kind {
            KindName::Choice => (0..words.len()).map(|index| choice(&words, index)).collect(),
            KindName::Match => matches(&words, &message!(import_match_pairs).in_language(language)),
            _ => words.iter().map(typed).collect(),
        };
        Reading {
            layout: Layout { words: Some(list), ..Layout::default() },
            ..Reading::of(entries)
        }
    }

    /// Where every row's second cell says "true" or "false".
    fn statements(&self) -> Option<Vec<Entry>> {
        TRUTHS.iter().find_map(|truths| {
            let entry = |(row, [statement, said]): &(usize, [String; 2])| {
                let right =
                    truths.iter().position(|truth| truth.to_lowercase() == said.to_lowercase())?;
                let draft = Draft {
                    question: statement.clone(),
                    answers: truths.map(str::to_owned).into(),
                    ..Draft::default()
                };
                Some(Entry::new(Place::new(Unit::Row, *row), draft).keyed(&[right]))
            };
            self.pairs.iter().map(entry).collect()
        })
    }
}

struct Word<'a> {
    row: usize,
    text: &'a str,
    meanings: Vec<&'a str>,
    loss: Option<Loss>,
}

fn typed(word: &Word) -> Entry {
    let mut seen = HashSet::new();
    let spellings = word
        .meanings
        .iter()
        .flat_map(|meaning| meaning.split(';'))
        .flat_map(|part| part.split(" / "))
        .map(str::trim);
    let answers = spellings.filter(|spelling| seen.insert(*spelling)).map(str::to_owned).collect();
    Entry::new(
        Place::new(Unit::Row, word.row),
        Draft { kind: KindName::Text, question: word.text.to_owned(), answers, ..Draft::default() },
    )
}

/// The wrong answers are the meanings of the next words, which are likely of the same topic.
fn choice(words: &[Word], index: usize) -> Entry {
    let word = &words[index];
    let mut seen: HashSet<_> = word.meanings.iter().copied().collect();
    let others =
        (1..words.len().min(50)).map(|step| words[(index + step) % words.len()].meanings[0]);
    let wrong =
        others.filter(|meaning| !meaning.is_empty() && seen.insert(meaning)).take(WRONG_ANSWERS);
    let answers = [word.meanings[0]].into_iter().chain(wrong).map(str::to_owned).collect();
    Entry::new(
        Place::new(Unit::Row, word.row),
        Draft { question: word.text.to_owned(), answers, ..Draft::default() },
    )
    .keyed(&[0])
}

/// In even groups, so that no pair is left alone.
fn matches(words: &[Word], wording: &str) -> Vec<Entry> {
    let groups = words.len().div_ceil(PAIRS_TO_MATCH);
    let group = |number: usize| {
        let group = &words[number * words.len() / groups..(number + 1) * words.len() / groups];
        let (prompts, answers) =
            group.iter().map(|word| (word.text.to_owned(), word.meanings[0].to_owned())).unzip();
        let entry = Entry::new(
            Place::new(Unit::Row, group[0].row),
            Draft {
                kind: KindName::Match,
                question: wording.to_owned(),
                prompts,
                answers,
                part_credit: true,
                ..Draft::default()
            },
        );
        Entry { trouble: group.iter().find_map(|word| word.loss).map(Loss::trouble), ..entry }
    };
    (0..groups).map(group).collect()
}
