//! All that may tell a file's right answers, and how far each can be trusted.

use api::{Message, import::KeyName, message};

use super::{
    Key, Posed, Source, Standing,
    marks::Mark,
    named::{Readings, Way, ways_that_fit},
};

/// One way to tell the right answers.
pub struct Candidate {
    pub name: KeyName,
    pub title: Message,
    /// By question.
    pub keys: Vec<Key>,
}

/// A column, a kind of line or a mark.
pub struct Clue {
    pub origin: Origin,
    pub is_stated: bool,
    /// Several, where it can be read in several ways.
    pub candidates: Vec<Candidate>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Source(usize),
    Mark(Mark),
    Given,
    Always,
}

impl Candidate {
    fn new(name: &str, title: Message, keys: Vec<Key>) -> Self {
        Self {
            name: KeyName::new(name).expect("names are made of plain words and numbers"),
            title,
            keys,
        }
    }

    fn clue(self, origin: Origin, is_stated: bool) -> Clue {
        Clue { origin, is_stated, candidates: vec![self] }
    }
}

pub fn of(all: &[Posed], sources: &[Source]) -> Vec<Clue> {
    let given = Candidate::new(
        "tick",
        message!(import_key_sign, sign = '✓'),
        all.iter().map(|posed| posed.given).collect(),
    );
    let mut clues = vec![given.clue(Origin::Given, true)];
    clues.extend(sources.iter().enumerate().map(|(index, source)| named(all, index, source)));
    clues.retain(|clue| {
        clue.candidates.iter().any(|candidate| candidate.keys.iter().any(|key| !key.is_empty()))
    });

    let is_told = |posed: &Posed| {
        !posed.given.is_empty()
            || posed.named.iter().any(|(index, _)| sources[*index].standing == Standing::Stated)
    };
    let is_open: Vec<_> = all.iter().map(|posed| posed.needs_key() && !is_told(posed)).collect();
    clues.extend(marks(all, &is_open));
    // A line of the right shape counts only where nothing else does.
    if !clues.iter().any(|clue| clue.is_stated) {
        for clue in &mut clues {
            clue.is_stated = matches!(clue.origin, Origin::Source(index) if sources[index].standing == Standing::Shaped);
        }
    }
    clues
}

/// "The first answer is always right", and so on.
pub fn by_place(all: &[Posed]) -> impl Iterator<Item = Clue> {
    let is_offered = |posed: &Posed, place: usize| {
        posed.needs_key()
            && posed.entry.draft.answers.get(place).is_some_and(|answer| !answer.is_empty())
    };
    (0..*api::questions::ANSWERS.end())
        .filter(move |&place| all.iter().any(|posed| is_offered(posed, place)))
        .map(move |place| {
            let keys = all.iter().map(|posed| {
                Some(place).filter(|_| is_offered(posed, place)).into_iter().collect()
            });
            Candidate::new(
                &format!("answer-{}", place + 1),
                message!(import_key_always, number = place + 1),
                keys.collect(),
            )
            .clue(Origin::Always, false)
        })
}

fn named(all: &[Posed], index: usize, source: &Source) -> Clue {
    let read = |posed: &Posed| {
        posed.named_by(index).filter(|_| posed.needs_key()).map(|named| Readings::of(named, posed))
    };
    let readings: Vec<_> = all.iter().map(|posed| read(posed).unwrap_or_default()).collect();
    let labels = all.iter().find(|posed| posed.needs_key()).map_or(&[][..], |posed| &posed.labels);
    let mut candidates: Vec<Candidate> = Vec::new();
    for way in ways_that_fit(&readings, source.counting, labels) {
        let (what, keys_by) = (source.title.clone(), |way| {
            readings.iter().map(|readings| readings.key(way)).collect::<Vec<_>>()
        });
        let keys = keys_by(way);
        let way =
            if way == Way::LookAlike && keys == keys_by(Way::Label) { Way::Label } else { way };
        let (ending, title) = match way {
            Way::Label => ("", message!(import_key_by_label, source = what)),
            Way::Text => ("-text", message!(import_key_by_text, source = what)),
            Way::LookAlike => ("-look-alike", message!(import_key_by_look, source = what)),
            Way::FromOne => ("-from-1", message!(import_key_by_place, source = what, first = 1)),
            Way::FromZero => ("-from-0", message!(import_key_by_place, source = what, first = 0)),
        };

        let fits = source.standing == Standing::Stated
            || keys.iter().filter(|key| !key.is_empty()).count() * 2
                > all.iter().filter(|posed| posed.needs_key()).count();
        if fits && candidates.iter().all(|known| known.keys != keys) {
            candidates.push(Candidate::new(&format!("{}{ending}", source.name), title, keys));
        }
    }
    Clue {
        origin: Origin::Source(index),
        is_stated: source.standing == Standing::Stated,
        candidates,
    }
}

/// A mark is stated where it is a habit: of the whole file, or of the questions that are `open`
/// for want of another key.
fn marks(all: &[Posed], is_open: &[bool]) -> Vec<Clue> {
    let asked = all.iter().filter(|posed| posed.needs_key()).count();
    let open = is_open.iter().filter(|is_open| **is_open).count();
    let keys_of = |mark: Mark| {
        all.iter()
            .map(|posed| if posed.needs_key() { mark.key(posed) } else { Key::default() })
            .collect::<Vec<_>>()
    };
    let found: Vec<_> = Mark::all()
        .map(|mark| (mark, keys_of(mark)))
        .filter(|(_, keys)| keys.iter().any(|key| !key.is_empty()))
        .collect();
    // Three bold answers of four may as well be the wrong ones.
    let is_clear = |mark: Mark, key: Key, posed: &Posed| {
        key.len() == 1
            || !key.is_empty()
                && (!mark.is_look() || key.len() + 1 < posed.entry.draft.offered().count())
    };
    let clear = |mark: Mark, keys: &[Key], only_open: bool| {
        (0..all.len())
            .filter(|&at| is_clear(mark, keys[at], &all[at]) && (is_open[at] || !only_open))
            .count()
    };
    // A column's or a last line's own style falls on the same place every time.
    let varies = |mark: Mark, keys: &[Key]| {
        let mut marked = keys.iter().filter(|key| !key.is_empty());
        !mark.is_look()
            || marked.clone().count() < 4
            || marked.next().is_some_and(|first| marked.any(|key| key != first))
    };
    let is_habit = |mark: Mark, keys: &[Key]| {
        varies(mark, keys) && asked >= 3 && clear(mark, keys, false) * 2 > asked
    };
    let has_habit = found.iter().any(|(mark, keys)| is_habit(*mark, keys));
    // Some teachers change their mark along the way.
    let is_regular = |mark: Mark, keys: &[Key]| {
        varies(mark, keys) && clear(mark, keys, true) > usize::from(open < asked || asked > 2)
    };
    let regular: Vec<_> = found.iter().filter(|(mark, keys)| is_regular(*mark, keys)).collect();
    let is_marked =
        |at: usize| regular.iter().any(|(mark, keys)| is_clear(*mark, keys[at], &all[at]));
    let open_are_marked =
        !has_habit && (0..all.len()).filter(|&at| is_open[at] && is_marked(at)).count() * 2 > open;
    let clue = |(mark, keys): &(Mark, Vec<Key>)| {
        let (name, title) = mark.name();
        let marks_the_open = open_are_marked && is_regular(*mark, keys);
        let kept = keys
            .iter()
            .zip(is_open)
            .map(|(key, is_open)| if marks_the_open && !is_open { Key::default() } else { *key });
        Candidate::new(&name, title, kept.collect())
            .clue(Origin::Mark(*mark), marks_the_open || is_habit(*mark, keys))
    };
    found.iter().map(clue).collect()
}
