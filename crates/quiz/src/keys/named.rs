//! A key that names the right answer: by its label, its place or its text.

use api::questions::spelling::TRUTHS;

use super::{Counting, Key, Posed};
use crate::{
    labels::{Label, signed},
    vocabulary::{Heading, heading},
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Way {
    Text,
    Label,
    /// Cyrillic В is third in its own alphabet, and looks like B.
    LookAlike,
    FromOne,
    FromZero,
}

const JOINING: [&str; 12] =
    [" and ", " und ", " et ", " y ", " e ", " i ", " ve ", " и ", " en ", " dan ", " và ", " & "];

/// What one key says of one question, in each way.
#[derive(Clone, Copy, Default)]
pub struct Readings {
    by_way: [Key; 5],
    /// It quotes an answer at a length that no label has.
    is_quoted: bool,
    is_number: bool,
}

impl Readings {
    pub fn of(named: &str, posed: &Posed) -> Self {
        let answers = &posed.entry.draft.answers;
        let whole = by_text(named, answers);
        let labels = labels_in(named).filter(|_| spelt_out(named, answers).is_none());
        let parted = |parts: Vec<&str>| {
            Key::of_all(
                parts
                    .into_iter()
                    .map(|part| by_text(part, answers).or_else(|| spelt_out(part, answers))),
            )
        };
        let quoted = whole
            .or_else(|| spelt_out(named, answers))
            .or_else(|| parted(parts(named, &[",", ";"])))
            .or_else(|| parted(parts(named, &[";"])));
        let labels = labels
            .or_else(|| Some(vec![leading_label(named, posed).filter(|_| quoted.is_none())?]));
        let by =
            |way| Key::of_all(labels.iter().flatten().map(|&label| by_label(label, way, posed)));
        // "1, 3" is no list of texts, though answers may be numbers.
        let text =
            if labels.is_some() { whole.or_else(|| by_initial(named, answers)) } else { quoted };
        Self {
            by_way: [text, by(Way::Label), by(Way::LookAlike), by(Way::FromOne), by(Way::FromZero)]
                .map(Option::unwrap_or_default),
            is_quoted: labels.is_none() && quoted.is_some(),
            is_number: matches!(labels.as_deref(), Some([Label::Number(_), ..])),
        }
    }

    pub fn is_quoted(self) -> bool {
        self.is_quoted
    }

    fn by(self, way: Way) -> Key {
        self.by_way[way as usize]
    }

    /// A key that breaks the file's habit counts where it cannot be misread.
    pub fn key(self, habit: Way) -> Key {
        let others: &[Way] = match habit {
            _ if !self.by(habit).is_empty() => return self.by(habit),
            _ if self.is_quoted => &[Way::Text],
            Way::Label | Way::LookAlike if self.is_number => &[Way::Text, Way::Label],
            _ if self.is_number => &[],
            _ => &[Way::Text, Way::Label, Way::LookAlike],
        };
        let mut keys = others.iter().map(|&way| self.by(way)).filter(|key| !key.is_empty());
        keys.next().filter(|first| keys.all(|key| key == *first)).unwrap_or_default()
    }
}

/// The ways that fit a whole file, since in one question "2" could be the second answer or the
/// answer "2". `labels` are those of its first question.
pub fn ways_that_fit(all: &[Readings], counting: Counting, labels: &[Label]) -> Vec<Way> {
    let count = |way: Way| all.iter().filter(|readings| !readings.by(way).is_empty()).count();
    let mut ways = vec![Way::Label, Way::Text, Way::LookAlike, Way::FromOne, Way::FromZero];
    let most = ways.iter().map(|&way| count(way)).max().unwrap_or(0);
    let readable =
        all.iter().filter(|readings| readings.by_way.iter().any(|key| !key.is_empty())).count();
    let told = match counting {
        Counting::FromOne => {
            [Way::Label, Way::FromOne].into_iter().find(|&way| count(way) * 10 >= most * 9)
        }
        Counting::FromZero => Some(Way::FromZero).filter(|&way| count(way) * 10 >= most * 9),
        _ => None,
    };
    if let Some(way) = told.filter(|_| most > 0) {
        return vec![way];
    }
    // One stray 0 does not make a long file count from there.
    let slack = |way| {
        (readable - most).max(if way == Way::FromOne && count(Way::FromZero) == most {
            readable / 25
        } else {
            0
        })
    };
    ways.retain(|&way| count(way) > 0 && count(way) + slack(way) >= most);
    let is_numbers = all.iter().filter(|readings| readings.is_number).count() * 2 > readable;
    let (has, fitting) = (|way| ways.contains(&way), ways.len());
    let is_beaten = |way: &Way| match way {
        Way::Text => {
            is_numbers && matches!(counting, Counting::Places | Counting::Index) && fitting > 1
                || counting == Counting::Labels && has(Way::Label) && !is_numbers
        }
        // An answer's exact text beats a letter.
        Way::Label | Way::LookAlike
            if !is_numbers && has(Way::Text) && counting != Counting::Labels =>
        {
            true
        }
        Way::Label => {
            !is_numbers
                && has(Way::LookAlike)
                && labels.first().is_some_and(|label| label.is_latin())
        }
        Way::LookAlike => is_numbers,
        Way::FromOne | Way::FromZero
            if has(Way::Text) && matches!(counting, Counting::Typed | Counting::Labels) =>
        {
            true
        }
        Way::FromOne => has(Way::Label),
        Way::FromZero => {
            counting != Counting::Index
                && (has(Way::Label)
                    || has(Way::FromOne) && matches!(counting, Counting::Places | Counting::Typed))
        }
    };
    ways.iter().copied().filter(|way| !is_beaten(way)).collect()
}

fn by_label(label: Label, way: Way, posed: &Posed) -> Option<Key> {
    let (labels, count) = (&posed.labels, posed.entry.draft.answers.len());
    let only = |is_it: &dyn Fn(Label) -> bool| {
        let mut places = (0..labels.len()).filter(|&place| is_it(labels[place]));
        places.next().filter(|_| places.next().is_none())
    };
    let in_turn = || labels.iter().enumerate().all(|(place, label)| label.can_be(place));
    let place = match (way, label) {
        (Way::FromOne, Label::Number(number)) => number.checked_sub(1),
        (Way::FromZero, Label::Number(number)) => Some(number),
        (Way::FromOne | Way::FromZero, _) => None,
        (Way::Label, Label::Number(_)) => only(&|own| own == label),
        (Way::Label, _) => only(&|own| own.as_roman() == label.as_roman())
            .or_else(|| label.place().filter(|_| in_turn())),
        (_, Label::Letter(_)) => {
            let is_lettered = matches!(labels.first(), Some(Label::Letter(_)));
            let by_place =
                || label.by_look().place().filter(|_| !is_lettered && label.by_look().is_latin());
            only(&|own| own.by_look() == label.by_look()).or_else(by_place)
        }
        _ => None,
    };
    place.filter(|place| *place < count).map(Key::only)
}

fn by_text(named: &str, answers: &[String]) -> Option<Key> {
    fn bare(text: &str) -> impl Iterator<Item = char> {
        let text = text
            .trim_matches(|c: char| c.is_whitespace() || "\"“”«»`".contains(c))
            .trim_end_matches(['.', ';', '。']);
        text.chars().flat_map(char::to_lowercase).filter(|c| !c.is_whitespace())
    }
    let exact = answers.iter().position(|answer| answer.trim() == named.trim());
    let mut nearly = (0..answers.len()).filter(|&place| bare(&answers[place]).eq(bare(named)));
    exact
        .or_else(|| nearly.next().filter(|_| nearly.next().is_none()))
        .filter(|_| !named.trim().is_empty())
        .map(Key::only)
}

/// "B) Paris", "B (Paris)" or "Paris (B)".
fn spelt_out(named: &str, answers: &[String]) -> Option<Key> {
    let in_brackets = || {
        let (before, inside) = named.trim_end_matches('.').strip_suffix(')')?.rsplit_once('(')?;
        let text = if Label::alone(before).is_some() {
            inside
        } else {
            Label::alone(inside).and(Some(before))?
        };
        by_text(text, answers)
    };
    crate::labels::labelled(named)
        .filter(|found| found.sign != ' ' || found.is_capital)
        .and_then(|found| by_text(found.text, answers))
        .or_else(in_brackets)
}

/// "T" or "F", for a statement that is true or false.
fn by_initial(named: &str, answers: &[String]) -> Option<Key> {
    let is_pair = |pair: &&[&str; 2]| {
        answers.len() == 2 && pair.iter().all(|truth| by_text(truth, answers).is_some())
    };
    let truth = TRUTHS
        .iter()
        .find(is_pair)?
        .iter()
        .find(|truth| truth.starts_with(&named.to_uppercase()))?;
    by_text(truth, answers)
}

/// "B" of "B) because…", unless the rest may name another answer.
fn leading_label(named: &str, posed: &Posed) -> Option<Label> {
    let found = signed(named).or_else(|| {
        crate::labels::labelled(named).filter(|found| found.text.starts_with(['(', '—']))
    })?;
    let names_more = found.text.split_whitespace().any(|word| {
        word.len() <= 4
            && word.contains([')', '.'])
            && Label::alone(word).is_some_and(|label| posed.labels.contains(&label))
    });
    let quoted = posed
        .entry
        .draft
        .answers
        .iter()
        .enumerate()
        .filter(|(_, answer)| !answer.is_empty() && found.text.starts_with(answer.trim()));
    let agrees = quoted.max_by_key(|(_, answer)| answer.len()).is_none_or(|(place, _)| {
        by_label(found.label, Way::Label, posed) == Some(Key::only(place))
    });
    let is_label = found.sign == ')' || !matches!(found.label, Label::Number(_));
    (is_label && agrees && !names_more).then_some(found.label)
}

/// Of "B", "Option B", "A, C", "A and C" or "AC".
pub fn labels_in(named: &str) -> Option<Vec<Label>> {
    let named = named.trim().trim_end_matches('.');
    if let Some(label) = Label::alone(named) {
        return Some(vec![label]);
    }
    if named.len() > 60 {
        return None;
    }
    if named.len() > 1
        && named.bytes().all(|letter| (b'A'..=b'L').contains(&letter))
        && named.as_bytes().is_sorted_by(|one, next| one < next)
    {
        return Some(
            named.chars().map(|letter| Label::Letter(letter.to_ascii_lowercase())).collect(),
        );
    }
    let label = |part: &str| {
        let after_word = || {
            let at = part.char_indices().next_back()?.0;
            let is_apart =
                !part[at..].starts_with(char::is_lowercase) || part[..at].ends_with([' ', '_']);
            Label::alone(&part[at..]).filter(|_| {
                is_apart
                    && !part[..at].contains(char::is_numeric)
                    && heading(&part[..at]) == Some(Heading::Answer)
            })
        };
        Label::alone(part).or_else(after_word)
    };
    let all = parts(named, &[",", ";", "&", "+", "、", "，", "|"]);
    all.iter()
        .map(|part| label(part))
        .collect::<Option<Vec<_>>>()
        .filter(|labels| !labels.is_empty())
}

fn parts<'a>(text: &'a str, signs: &[&str]) -> Vec<&'a str> {
    let mut parts = vec![text];
    for sign in signs.iter().chain(&JOINING).filter(|sign| text.contains(**sign)) {
        parts = parts.into_iter().flat_map(|part| part.split(sign)).collect();
    }
    parts.into_iter().map(str::trim).filter(|part| !part.is_empty()).collect()
}
