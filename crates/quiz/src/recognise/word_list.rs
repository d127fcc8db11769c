//! Two columns of words and their meanings, as Quizlet and Anki export them and teachers type them.

use std::collections::{HashMap, HashSet};

use api::{
    Language,
    import::{Layout, WordList},
    message,
    questions::{Draft, KindName, spelling::TRUTHS},
};

use crate::{
    Entry, MAX_ROWS, Reading,
    guess::is_known_header,
    headings::heading,
    html,
    tables::{Row, delimited},
};

const PAIRS_TO_MATCH: usize = 5;
/// A wider row that names two languages is likelier a question about them.
const MOST_COLUMNS: usize = 4;
const WRONG_ANSWERS: usize = 3;
const TITLES: &str = "term definition front back word meaning translation statement begriff wort bedeutung übersetzung palabra significado traducción mot traduction \
    english englisch inglés anglais german deutsch spanish español spanisch french français französisch italian italiano portuguese português latin latein polski türkçe";

pub struct Words {
    /// Each with its row's number.
    pairs: Vec<(usize, [String; 2])>,
}

impl Words {
    /// `None` unless nearly every row has two cells.
    pub fn of_rows<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Option<Self> {
        // Titles stand above the first pair.
        let all: Vec<_> = rows.into_iter().skip_while(|row| row.filled() < 2).collect();
        let first = *all.first()?;
        let is_title = |cell: &str| TITLES.split(' ').any(|title| title == cell.to_lowercase());
        let titled: Vec<_> =
            (0..first.cells.len()).filter(|&column| is_title(first.get(column))).collect();
        // Beside two that are named, other columns hold numbers or notes.
        if let [one, other] = titled[..]
            && first.filled() <= MOST_COLUMNS
            && !first.cells.iter().any(|cell| cell.ends_with('?'))
            && !is_known_header(first)
        {
            let pair =
                |row: &&Row| (row.number, [one, other].map(|column| row.get(column).to_owned()));
            return Some(Self {
                pairs: all[1..].iter().filter(|row| row.cells != first.cells).map(pair).collect(),
            });
        }
        let filled = |row: &Row| {
            (
                row.number,
                row.cells.iter().filter(|cell| !cell.is_empty()).cloned().collect::<Vec<_>>(),
            )
        };
        let mut rows: Vec<_> = all.into_iter().map(filled).collect();
        if rows[0]
            .1
            .iter()
            .all(|cell| is_title(cell) || !cell.contains(' ') && heading(cell).is_some())
        {
            rows.remove(0);
        }
        let whole = rows.iter().filter(|(_, cells)| cells.len() == 2).count();
        // Further cells come from a separator within the meaning.
        let pair = |(number, cells): (usize, Vec<String>)| {
            Some((number, [cells.first()?.clone(), cells[1..].join(", ")]))
        };
        (whole >= 2 && whole * 5 >= rows.len() * 4)
            .then(|| Self { pairs: rows.into_iter().filter_map(pair).collect() })
    }

    pub fn of_text(text: &str) -> Option<Self> {
        let split = |text: &str, sign| {
            Self::of_rows(&delimited::rows(text, sign).take(MAX_ROWS).collect::<Vec<_>>())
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
        let shown = |cell: &String| {
            if settings.get("html") == Some(&"true") { html::shown(cell).0 } else { cell.clone() }
        };
        let pair = |row: Row| {
            let mut fields = (1..).zip(&row.cells).filter(|(number, _)| !others.contains(number));
            (
                row.number,
                [(); 2].map(|()| fields.next().map(|(_, cell)| shown(cell)).unwrap_or_default()),
            )
        };
        Some(Self {
            pairs: delimited::rows(text, sign)
                .skip(settings.len())
                .take(MAX_ROWS)
                .map(pair)
                .collect(),
        })
    }

    pub fn len(&self) -> usize {
        self.pairs.len()
    }

    /// `language` is for the wording of a match.
    pub fn read(&self, chosen: Option<WordList>, language: Language) -> Reading {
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
            }));
            words[place].meanings.push(&pair[meant]);
        }
        let entries = match list.kind {
            KindName::Choice => (0..words.len()).map(|index| choice(&words, index)).collect(),
            KindName::Match => matches(&words, &message!(import_match_pairs).in_language(language)),
            _ => words.iter().map(typed).collect(),
        };
        Reading {
            layout: Some(Layout { roles: Vec::new(), from_zero: false, words: Some(list) }),
            ..Reading::of(entries)
        }
    }

    /// Where every row's second cell says "true" or "false".
    fn statements(&self) -> Option<Vec<Entry>> {
        TRUTHS.iter().find_map(|truths| {
            let entry = |(row, [statement, said]): &(usize, [String; 2])| {
                let right =
                    truths.iter().position(|truth| truth.to_lowercase() == said.to_lowercase())?;
                Some(Entry::new(
                    *row,
                    Draft {
                        question: statement.clone(),
                        answers: truths.map(str::to_owned).into(),
                        ..Draft::default()
                    },
                    &[right],
                ))
            };
            self.pairs.iter().map(entry).collect()
        })
    }
}

struct Word<'a> {
    row: usize,
    text: &'a str,
    meanings: Vec<&'a str>,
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
        word.row,
        Draft { kind: KindName::Text, question: word.text.to_owned(), answers, ..Draft::default() },
        &[],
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
        word.row,
        Draft { question: word.text.to_owned(), answers, ..Draft::default() },
        &[0],
    )
}

/// In even groups, so that no pair is left alone.
fn matches(words: &[Word], wording: &str) -> Vec<Entry> {
    let groups = words.len().div_ceil(PAIRS_TO_MATCH);
    let group = |number: usize| {
        let group = &words[number * words.len() / groups..(number + 1) * words.len() / groups];
        let (prompts, answers) =
            group.iter().map(|word| (word.text.to_owned(), word.meanings[0].to_owned())).unzip();
        Entry::new(
            group[0].row,
            Draft {
                kind: KindName::Match,
                question: wording.to_owned(),
                prompts,
                answers,
                part_credit: true,
                ..Draft::default()
            },
            &[],
        )
    };
    (0..groups).map(group).collect()
}
