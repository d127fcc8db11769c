//! Settles which answers are right. A key is stated by the file or chosen by a person, and is never
//! guessed.

mod clues;
mod marks;
mod named;
mod posed;

use api::{
    Message,
    import::{KeyChoice, KeyDoubt, KeyName},
    message,
    questions::{KindName, spelling::TRUTHS},
};
use clues::{Candidate, Clue, Origin};
pub use marks::ticked;
use named::Readings;
pub use named::labels_in;
pub use posed::{Key, Looks, Posed, take_answer_labels, take_question_numbers};

use crate::Reading;

/// How many questions show what a choice would mark.
const EXAMPLES: usize = 3;

/// A column, a field or a kind of line that may name right answers.
#[derive(Clone)]
pub struct Source {
    /// Plain words and numbers, for a [`KeyName`].
    pub name: String,
    pub title: Message,
    pub standing: Standing,
    pub counting: Counting,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    /// The file says that it is the key.
    Stated,
    /// It has the shape of an answer line, under a word that is not known.
    Shaped,
    /// It only holds letters or numbers.
    Possible,
}

/// What the file says about the letters and numbers of a key.
#[derive(Clone, Copy, PartialEq)]
pub enum Counting {
    Unknown,
    /// A person typed it, and would not count from 0 or number what has letters.
    Typed,
    /// The format's own rule says that a letter is a label.
    Labels,
    Places,
    /// A place as a program counts it, which may be from 0.
    Index,
    FromOne,
    FromZero,
}

pub struct Settled {
    pub reading: Reading,
    /// By source.
    pub is_used: Vec<bool>,
}

impl Counting {
    pub fn of_heading(heading: &str) -> Self {
        let text = heading.to_lowercase().replace(' ', "").replace('–', "-");
        let has = |signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
        match () {
            () if has(&["0-", "0to", "0,1", "from0", "zero"]) => Self::FromZero,
            () if has(&["1-", "1to", "1,2", "1/2", "from1", "1..", "1~"]) => Self::FromOne,
            () if has(&["index", "idx", "indice", "índice"]) => Self::Index,
            () if has(&["letter"]) => Self::Labels,
            () if crate::vocabulary::counts_places(heading) => Self::Places,
            () => Self::Unknown,
        }
    }
}

pub fn settle(mut all: Vec<Posed>, sources: &[Source], chosen: Option<&KeyName>) -> Settled {
    all.iter_mut().for_each(marks::take_ticks);
    let mut clues = clues::of(&all, sources);
    narrow(&mut clues);
    let is_stated = |index: usize| sources[index].standing == Standing::Stated;
    let is_named = |posed: &Posed| posed.named.iter().any(|(index, _)| is_stated(*index));
    let stated = clues.iter().filter(|clue| clue.is_stated).flat_map(|clue| &clue.candidates);
    let cause = if stated.clone().next().is_some() {
        is_torn(&clues, all.len()).then(|| message!(import_key_torn))
    } else {
        (all.iter().any(Posed::needs_key)
            && !all.iter().any(|posed| posed.needs_key() && is_named(posed)))
        .then(|| message!(import_key_none))
    };
    let has_none = stated.count() == 0;
    if has_none || chosen.is_some() {
        clues.extend(clues::by_place(&all));
    }
    let picked = clues.iter().find_map(|clue| {
        Some((
            clue.origin,
            clue.candidates.iter().find(|candidate| Some(&candidate.name) == chosen)?,
        ))
    });
    // A choice made for another sheet must not overrule what this one states.
    let picked =
        picked.filter(|(origin, _)| cause.is_some() || matches!(origin, Origin::Source(_)));
    let offered = clues
        .iter()
        .filter(|clue| {
            has_none || clue.is_stated || picked.is_some_and(|picked| picked.0 == clue.origin)
        })
        .flat_map(|clue| &clue.candidates);
    let key_doubt = cause.or(picked.map(|_| message!(import_key_none))).map(|cause| KeyDoubt {
        cause,
        choices: choices(&all, offered.collect()),
        is_settled: picked.is_some(),
    });

    let trusted: Vec<_> = match picked {
        Some(picked) => vec![picked],
        None => clues
            .iter()
            .filter(|clue| clue.is_stated)
            .flat_map(|clue| clue.candidates.iter().map(|candidate| (clue.origin, candidate)))
            .collect(),
    };
    let is_trusted =
        |index: usize| trusted.iter().any(|(origin, _)| *origin == Origin::Source(index));
    let is_used: Vec<_> = (0..sources.len())
        .map(|index| is_trusted(index) || is_stated(index) && picked.is_none())
        .collect();
    let is_asking = key_doubt.is_some() && picked.is_none();
    let truths = truths_of(&all);
    let entry = |(at, mut posed): (usize, Posed)| {
        let named =
            posed.named.iter().find(|(index, _)| is_used[*index]).map(|(_, named)| named.clone());
        let outcome = match named {
            _ if posed.needs_key() => mark(&mut posed, at, &trusted, named, is_asking),
            Some(named)
                if posed.entry.draft.offered().next().is_none()
                    && posed.entry.draft.kind != KindName::Poll =>
            {
                posed.answer_with(&named, &truths)
            }
            _ => Ok(()),
        };
        match outcome {
            Ok(()) => posed.entry,
            Err(trouble) => posed.entry.troubled(trouble),
        }
    };
    let entries = all.into_iter().enumerate().map(entry).collect();
    Settled { reading: Reading { key_doubt, ..Reading::of(entries) }, is_used }
}

/// Gives the question at `at` the key that all of `trusted` agree on.
fn mark(
    posed: &mut Posed,
    at: usize,
    trusted: &[(Origin, &Candidate)],
    named: Option<String>,
    is_asking: bool,
) -> Result<(), Message> {
    let said = trusted
        .iter()
        .map(|(origin, candidate)| (*origin, candidate.keys[at]))
        .filter(|(_, key)| !key.is_empty());
    for (origin, key) in said.clone() {
        for index in key.indexes() {
            let answer = &mut posed.entry.draft.answers[index];
            if let Some(text) =
                if let Origin::Mark(mark) = origin { mark.strip(answer) } else { None }
            {
                *answer = text.to_owned();
            }
        }
    }
    let mut keys = said.map(|(_, key)| key);
    match (keys.next(), named) {
        (Some(key), named) => match keys.find(|other| *other != key) {
            Some(_) if is_asking => Err(message!(import_skip_key_unknown)),
            Some(other) => Err(message!(
                import_skip_keys_differ,
                one = posed.answers_of(key),
                other = posed.answers_of(other)
            )),
            None => {
                // "B) because…" explains as well.
                let explains = |named: &String| {
                    named.split_whitespace().count() > 3
                        && !Readings::of(named, posed).is_quoted()
                        && labels_in(named).is_none()
                };
                if let Some(reason) = named.filter(explains) {
                    let explanation = &mut posed.entry.draft.explanation;
                    *explanation = [
                        crate::labels::labelled(&reason).map_or(&*reason, |found| found.text),
                        explanation,
                    ]
                    .join("\n");
                }
                posed.entry.set_key(&key.indexes());
                Ok(())
            }
        },
        (None, _) if is_asking => Err(message!(import_skip_key_unknown)),
        (None, Some(named)) => Err(message!(
            import_skip_right_unmatched,
            answer = named.chars().take(40).collect::<String>()
        )),
        (None, None) => Ok(()),
    }
}

/// Of a clue's several readings, keeps the one that another clue bears out.
fn narrow(clues: &mut [Clue]) {
    let sure: Vec<_> = clues
        .iter()
        .filter(|clue| clue.is_stated && clue.candidates.len() == 1)
        .map(|clue| clue.candidates[0].keys.clone())
        .collect();
    for clue in clues.iter_mut().filter(|clue| clue.candidates.len() > 1) {
        if let Some(index) =
            clue.candidates.iter().position(|candidate| sure.contains(&candidate.keys))
        {
            clue.candidates = vec![clue.candidates.swap_remove(index)];
        }
    }
}

/// Whether what the file states disagrees throughout, and not by a slip here and there.
fn is_torn(clues: &[Clue], count: usize) -> bool {
    let stated = || clues.iter().filter(|clue| clue.is_stated);
    let (mut shared, mut disputed) = (0, 0);
    for at in 0..count {
        let mut keys = stated()
            .flat_map(|clue| &clue.candidates)
            .map(|candidate| candidate.keys[at])
            .filter(|key| !key.is_empty())
            .peekable();
        if let Some(first) = keys.next().filter(|_| keys.peek().is_some()) {
            shared += 1;
            disputed += usize::from(keys.any(|key| key != first));
        }
    }
    stated().any(|clue| clue.candidates.len() > 1) || disputed >= 2 && disputed * 2 > shared
}

/// Their examples are questions in which they differ.
fn choices(all: &[Posed], candidates: Vec<&Candidate>) -> Vec<KeyChoice> {
    let differs = |at: &usize| {
        candidates.iter().any(|candidate| candidate.keys[*at] != candidates[0].keys[*at])
    };
    let examples: Vec<_> =
        (0..all.len()).filter(|at| candidates.len() == 1 || differs(at)).take(EXAMPLES).collect();
    let choice = |candidate: &&Candidate| KeyChoice {
        name: candidate.name.clone(),
        title: candidate.title.clone(),
        marks: examples
            .iter()
            .map(|&at| {
                (
                    all[at].entry.draft.question.chars().take(200).collect(),
                    all[at].answers_of(candidate.keys[at]),
                )
            })
            .collect(),
    };
    candidates.iter().map(choice).collect()
}

/// Several languages share a word for false, so those that the file uses come first.
fn truths_of(all: &[Posed]) -> [[&'static str; 2]; TRUTHS.len()] {
    let said: std::collections::HashSet<_> = all
        .iter()
        .filter(|posed| !posed.needs_key())
        .flat_map(|posed| &posed.named)
        .map(|(_, named)| named.trim_end_matches('.').to_lowercase())
        .collect();
    let mut truths = TRUTHS;
    truths.sort_by_key(|[truth, _]| !said.contains(&truth.to_lowercase()));
    truths
}

/// For this app's own export, whose key is letters and whose texts hold no marks.
pub fn settle_exported(all: Vec<Posed>) -> Settled {
    let entry = |Posed { mut entry, named, .. }: Posed| {
        let labels = named.first().and_then(|(_, named)| labels_in(named)).unwrap_or_default();
        if matches!(entry.draft.kind, KindName::Choice | KindName::Multi) {
            entry
                .set_key(&labels.into_iter().filter_map(|label| label.place()).collect::<Vec<_>>());
        }
        entry
    };
    Settled { reading: Reading::of(all.into_iter().map(entry).collect()), is_used: Vec::new() }
}
