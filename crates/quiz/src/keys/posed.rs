//! A question whose key is still to be settled.

use api::{
    Message, message,
    questions::{KindName, numbers, spelling::TRUTHS},
};

use crate::{
    Entry,
    labels::{Label, numbered, signed},
    look::Look,
};

/// What sets a remark apart from the answer before it.
const ASIDES: [&str; 7] = [" - ", " – ", "—", " (", ". ", ", ", ": "];

/// The answers that are right, by their indexes.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Key(u64);

#[derive(Clone, Default)]
pub struct Posed {
    pub entry: Entry,
    /// Of its answers, if all have one.
    pub labels: Vec<Label>,
    /// Of its answers, if any is not plain.
    pub looks: Vec<Looks>,
    /// What each [`Source`](super::Source) says, by that one's index.
    pub named: Vec<(usize, String)>,
    /// Marked beyond doubt, as by a ticked box.
    pub given: Key,
    /// Its format has settled its key, and its texts hold no marks.
    pub is_final: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Looks {
    pub text: Look,
    pub label: Look,
}

impl Key {
    pub fn only(index: usize) -> Self {
        Self(u32::try_from(index).ok().and_then(|index| 1_u64.checked_shl(index)).unwrap_or(0))
    }

    /// `None` if a part is, or if there is none.
    pub fn of_all(mut parts: impl Iterator<Item = Option<Self>>) -> Option<Self> {
        parts.try_fold(0, |all, part| Some(all | part?.0)).filter(|all| *all != 0).map(Self)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn indexes(self) -> Vec<usize> {
        (0..(u64::BITS - self.0.leading_zeros()) as usize)
            .filter(|index| self.0 >> index & 1 == 1)
            .collect()
    }
}

impl FromIterator<usize> for Key {
    fn from_iter<I: IntoIterator<Item = usize>>(indexes: I) -> Self {
        Self(indexes.into_iter().fold(0, |all, index| all | Self::only(index).0))
    }
}

impl Posed {
    pub fn named_by(&self, source: usize) -> Option<&str> {
        self.named.iter().find(|named| named.0 == source).map(|named| &*named.1)
    }

    /// Whether it offers answers of which some must be marked.
    pub fn needs_key(&self) -> bool {
        let draft = &self.entry.draft;
        !self.is_final
            && matches!(draft.kind, KindName::Choice | KindName::Multi)
            && draft.answers.iter().enumerate().any(|(index, answer)| {
                !answer.is_empty() || index < self.entry.answer_pictures.len()
            })
    }

    pub fn answers_of(&self, key: Key) -> String {
        let texts: Vec<_> = key
            .indexes()
            .into_iter()
            .filter_map(|index| self.entry.draft.answers.get(index).cloned())
            .collect();
        texts.join("; ")
    }

    /// Makes a question with no answers to choose from into one to judge, or to type. `truths` are
    /// the file's words for true and false.
    pub(super) fn answer_with(&mut self, named: &str, truths: &[[&str; 2]]) -> Result<(), Message> {
        // "False - they are mammals" explains as well.
        let parted = ASIDES.iter().filter_map(|sign| named.split_once(sign));
        let (word, reason) = parted.min_by_key(|(word, _)| word.len()).unwrap_or((named, ""));
        let (draft, word) =
            (&mut self.entry.draft, word.trim().trim_end_matches('.').to_lowercase());
        let english = ["t", "f"]
            .iter()
            .position(|initial| *initial == word && reason.is_empty())
            .map(|place| (TRUTHS[0], place));
        let truth = truths.iter().find_map(|pair| {
            Some((*pair, pair.iter().position(|truth| truth.to_lowercase() == word)?))
        });
        if let Some((pair, place)) = truth.or(english) {
            (draft.kind, draft.answers, draft.fixed_order) =
                (KindName::Choice, pair.map(str::to_owned).into(), true);
            let reason =
                reason.strip_suffix(')').filter(|_| !reason.contains('(')).unwrap_or(reason);
            draft.explanation = [reason, &draft.explanation].join("\n");
            self.entry.set_key(&[place]);
            return Ok(());
        }
        let is_number = numbers::read(named, '.').is_some();
        draft.kind = if is_number { KindName::Number } else { KindName::Text };
        draft.answers =
            vec![if is_number { named } else { named.trim_end_matches('.') }.to_owned()];
        match named {
            _ if matches!(Label::alone(named), Some(Label::Letter(_))) => {
                Err(message!(import_skip_no_letters))
            }
            // No pupil would type a model answer word for word.
            _ if !is_number
                && (named.split_whitespace().count() > 3
                    || named.contains([',', ';', '(', '/', '=', '—'])
                    || named.contains(" - ")
                    || named.contains(" – ")) =>
            {
                Err(message!(import_skip_model_answer))
            }
            _ => Ok(()),
        }
    }
}

/// Only where it is the file's habit, as "1. FC Köln" is a text too.
pub fn take_question_numbers(all: &mut [Posed]) {
    let numbers: Vec<_> =
        all.iter().filter_map(|posed| Some(numbered(&posed.entry.draft.question)?.0)).collect();
    let counts_on = numbers
        .windows(2)
        .filter(|pair| pair[1].checked_sub(pair[0]).is_some_and(|step| (1..=3).contains(&step)))
        .count();
    // The rows may have been sorted since they were numbered.
    if (counts_on * 2 >= numbers.len() || numbers.contains(&1)) && numbers.len() * 2 >= all.len() {
        for Posed { entry, .. } in all {
            if let Some((number, text)) =
                numbered(&entry.draft.question).filter(|(_, text)| !text.is_empty())
            {
                (entry.place.number, entry.draft.question) = (Some(number), text.to_owned());
            }
        }
    }
}

/// Only where it is the file's habit, as "A. Einstein" is a text too.
pub fn take_answer_labels(all: &mut [Posed]) {
    let stripped = |posed: &Posed| {
        let answers = &posed.entry.draft.answers;
        let count = answers.iter().rposition(|answer| !answer.is_empty() && !posed.is_final)? + 1;
        let found = answers[..count].iter().enumerate().map(|(place, answer)| {
            let unstarred = answer.trim_start_matches('*');
            let found = signed(unstarred)
                .filter(|found| found.label.can_be(place) && !found.text.is_empty())?;
            Some((found.label, [&answer[..answer.len() - unstarred.len()], found.text].concat()))
        });
        let (labels, texts): (Vec<_>, Vec<_>) =
            found.collect::<Option<Vec<_>>>()?.into_iter().unzip();
        // "1. May" and "2. May" are dates.
        (texts.len() > 1 && texts[0] != texts[1]).then_some((labels, texts))
    };
    let found: Vec<_> = all.iter().map(stripped).collect();
    let count = found.iter().flatten().count();
    // One question with initials is no habit.
    let has_brackets = |(posed, found): (&Posed, &Option<_>)| {
        found.is_some() && posed.entry.draft.answers[0].contains(')')
    };
    if count > 1 && count * 2 > all.len()
        || count > 0 && all.iter().zip(&found).filter(|pair| has_brackets(*pair)).count() == count
    {
        for (posed, (labels, texts)) in
            all.iter_mut().zip(found).filter_map(|(posed, found)| Some((posed, found?)))
        {
            (posed.labels, posed.entry.draft.answers) = (labels, texts);
        }
    }
}
