//! Gathers all that was typed about one question.

use std::ops::Range;

use api::{
    import::{Place, Unit},
    message,
    questions::Draft,
};

use super::{
    lists::List,
    remarks::Remark,
    stem::{self, is_wordless},
};
use crate::{
    Entry,
    blocks::{Extras, Line, Style},
    keys::{Looks, Posed},
    labels::{Label, numbered},
    vocabulary::{Heading, difficulty},
};

/// A line of fewer bytes did not end for lack of room.
const LONG_LINE: usize = 50;

/// A test's lines, each with the remark that it is.
#[derive(Clone, Copy)]
pub struct Page<'a> {
    pub lines: &'a [Line],
    pub remarks: &'a [Option<Remark<'a>>],
    pub unit: Unit,
    pub are_numbered: bool,
}

/// What a line says of the right answer. Its word is `None` where that is known to name a key.
pub struct Said {
    pub word: Option<String>,
    pub named: String,
    pub lines: Range<usize>,
}

#[derive(Default)]
pub struct Typed {
    pub posed: Posed,
    pub said: Vec<Said>,
    /// Without those of `said`.
    pub lines: Vec<usize>,
}

impl Page<'_> {
    fn meaning(self, at: usize) -> Option<Heading> {
        self.remarks[at]?.meaning
    }

    pub fn starts_anew(self, at: usize) -> bool {
        let line = &self.lines[at];
        line.follows_gap || line.style == Style::Heading || numbered(&line.text).is_some()
    }

    /// `own` are the lines of its text, and `limit` is where the next question begins. Returns where
    /// it ends, too.
    pub fn question(
        self,
        own: Range<usize>,
        mut list: Option<List>,
        limit: usize,
    ) -> (Typed, usize) {
        let mut typed = Typed::default();
        let is_remark = |at: usize| {
            self.remarks[at].is_some_and(|remark| {
                remark.meaning == Some(Heading::Key)
                    && !remark.value.is_empty()
                    && at > own.start
                    && !self.lines[at].text.contains(" = ")
            })
        };
        let (remarks, text): (Vec<_>, Vec<_>) = own.clone().partition(|&at| is_remark(at));
        for at in remarks {
            self.take_remark(&mut typed, at, at + 1);
        }
        let lines: Vec<_> = text.iter().map(|&at| &self.lines[at]).collect();
        let whole = stem::joined(&lines);
        let (number, question) =
            numbered(&whole).map_or((None, &*whole), |(number, text)| (Some(number), text));
        let first = Line::of(question);
        let worded = super::remarks::remark(&first)
            .filter(|remark| remark.meaning == Some(Heading::Question))
            .map(|remark| remark.value);
        let line = lines
            .first()
            .copied()
            .or(list.as_ref().map(|list| &self.lines[list.start()]))
            .map_or(0, |line| line.number);
        let entry = &mut typed.posed.entry;
        *entry = Entry::new(
            Place { number, ..Place::new(self.unit, line) },
            Draft {
                question: worded.or(question.strip_prefix("#Q ")).unwrap_or(question).to_owned(),
                ..Draft::default()
            },
        );
        lines.iter().for_each(|line| entry.take(None, &line.extras));
        typed.lines = text;

        let mut end = own.end;
        if let Some(list) = &mut list {
            self.run_on(list, limit);
            self.take_answers(&mut typed, list);
            end = list.end();
        }
        while end < limit {
            let taken = match self.remarks[end] {
                Some(_) => self.take_remark(&mut typed, end, limit),
                None if typed.said.is_empty() && self.is_farewell(end, limit) => Some(end + 1),
                None => self.take_reason(&mut typed, end, limit),
            };
            match taken {
                Some(next) => end = next,
                None => break,
            }
        }
        (typed, end)
    }

    /// Gives the last answer the lines that are its own.
    fn run_on(self, list: &mut List, limit: usize) {
        let has_code = list.items.iter().any(|item| {
            self.lines[item.lines.clone()]
                .iter()
                .any(|line| line.style == Style::Code || is_wordless(line))
        });
        let Some(last) = list.items.last_mut() else { return };
        let (from, own) = (last.lines.end, &self.lines[last.lines.start]);
        let stop = (from..limit)
            .find(|&at| {
                self.starts_anew(at) || self.remarks[at].is_some() || is_wordless(&self.lines[at])
            })
            .unwrap_or(limit);
        let Some(next) = self.lines[..limit].get(from) else { return };
        if (next.style == Style::Code || is_wordless(next))
            && (has_code || own.text.len() == last.body && own.extras.is_empty())
        {
            last.lines.end += 1;
        // "Good luck!" after a short answer is no part of it.
        } else if self.unit == Unit::Line && own.text.len() > LONG_LINE
            || next.text.trim_start().starts_with(char::is_lowercase)
            || stop < limit
                && self.meaning(stop) == Some(Heading::Key)
                && !next.text.trim_end().ends_with(['.', '?', '!', '。', '！'])
        {
            last.lines.end = stop;
        }
    }

    fn take_answers(self, typed: &mut Typed, list: &List) {
        let posed = &mut typed.posed;
        for (index, item) in list.items.iter().enumerate() {
            let (line, more) =
                (&self.lines[item.lines.start], &self.lines[item.lines.start + 1..item.lines.end]);
            let own = Line::of(&line.text[item.body..]);
            posed
                .entry
                .draft
                .answers
                .push(stem::joined(&[&own].into_iter().chain(more).collect::<Vec<_>>()));
            posed.looks.push(Looks {
                label: line.look_of(0..item.body),
                text: line.look_of(item.body..line.text.len()),
            });
            let mut extras = Extras::default();
            self.lines[item.lines.clone()].iter().for_each(|line| extras.add(&line.extras));
            posed.entry.take(Some(index), &extras);
            typed.lines.extend(item.lines.clone());
        }
        // A picture that floats beside a list is anchored to one of its lines.
        let entry = &mut posed.entry;
        if entry.picture.is_none()
            && entry.answer_pictures.iter().flatten().count() == 1
            && entry.draft.answers.iter().all(|answer| !answer.is_empty())
        {
            entry.picture = std::mem::take(&mut entry.answer_pictures).into_iter().flatten().next();
        }
        posed.labels =
            list.items.iter().map(|item| item.label).collect::<Option<_>>().unwrap_or_default();
        posed.given = list.marked().collect();
    }

    /// Returns the line after it, unless it belongs to the next question.
    fn take_remark(self, typed: &mut Typed, at: usize, limit: usize) -> Option<usize> {
        let Remark { word, meaning, value } = self.remarks[at]?;
        let draft = &mut typed.posed.entry.draft;
        let mut end = at + 1;
        match meaning {
            Some(Heading::Question) => return None,
            Some(Heading::Key) | None => {
                let below = self.lines[..limit].get(end).filter(|line| {
                    value.is_empty()
                        && self.remarks[end].is_none_or(|remark| remark.meaning.is_none())
                        && numbered(&line.text).is_none()
                });
                end += usize::from(below.is_some());
                let named = below
                    .map_or(value, |line| line.text.trim().trim_start_matches(['-', '•', ' ']))
                    .to_owned();
                match meaning {
                    _ if named.is_empty() => typed.lines.push(at),
                    // A "Solution" after the answer works it out.
                    Some(_)
                        if typed.said.iter().any(|said| said.word.is_none())
                            && named.split_whitespace().count() > 3 =>
                    {
                        return Some(self.take_explanation(typed, &named, at, end, limit));
                    }
                    _ => typed.said.push(Said {
                        word: meaning.is_none().then(|| word.to_lowercase()),
                        named,
                        lines: at..end,
                    }),
                }
                if self.lines[at..end].iter().any(|line| line.extras.loss.is_some()) {
                    typed.posed.entry.flag(message!(import_lost_object));
                }
                return Some(end);
            }
            Some(Heading::Explanation) => {
                return Some(self.take_explanation(typed, value, at, end, limit));
            }
            Some(Heading::Category) => value.clone_into(&mut draft.category),
            Some(Heading::Difficulty) if difficulty(value).is_some() => {
                draft.difficulty = difficulty(value)
            }
            Some(_) => return Some(end),
        }
        typed.lines.push(at);
        Some(end)
    }

    /// "Good luck!", between the last question and the letters of its key.
    fn is_farewell(self, at: usize, limit: usize) -> bool {
        let text = &self.lines[at].text;
        let has_letters = |remark: Remark| {
            remark.meaning == Some(Heading::Key)
                && remark.value.split([',', ' ']).all(|part| {
                    part.is_empty() || matches!(Label::alone(part), Some(Label::Letter(_)))
                })
        };
        text.trim_end().ends_with(['!', '！'])
            && numbered(text).is_none()
            && at + 1 < limit
            && self.remarks[at + 1].is_some_and(has_letters)
    }

    /// A sentence after the answer line explains it, unless it has an answer line of its own.
    fn take_reason(self, typed: &mut Typed, at: usize, limit: usize) -> Option<usize> {
        let line = &self.lines[at];
        let next =
            (at + 1..limit).find(|&next| self.remarks[next].is_some() || self.starts_anew(next));
        let is_own = !typed.said.is_empty()
            && numbered(&line.text).is_none()
            && line.style == Style::Plain
            && (self.are_numbered || !line.follows_gap)
            && line.text.trim_end().ends_with(['.', '。', ':'])
            && line.text.len() > 25;
        (is_own && next.is_none_or(|next| self.meaning(next) != Some(Heading::Key)))
            .then(|| self.take_explanation(typed, line.text.trim(), at, at + 1, limit))
    }

    fn take_explanation(
        self,
        typed: &mut Typed,
        first: &str,
        start: usize,
        from: usize,
        limit: usize,
    ) -> usize {
        let ends = |at: &usize| {
            let line = &self.lines[*at];
            let is_paragraph = line.style == Style::Code
                || line.text.trim_start().starts_with(['-', '•'])
                || *at == from && first.is_empty()
                || self.are_numbered && line.text.trim_end().ends_with(['.', ':']);
            self.remarks[*at].is_some()
                || line.style == Style::Heading
                || numbered(&line.text).is_some()
                || line.follows_gap && !is_paragraph
                || *at + 1 < limit
                    && self.meaning(*at + 1) == Some(Heading::Key)
                    && !typed.said.is_empty()
        };
        let (end, first) = ((from..limit).find(ends).unwrap_or(limit), Line::of(first));
        let text =
            stem::joined(&[&first].into_iter().chain(&self.lines[from..end]).collect::<Vec<_>>());
        let explanation = &mut typed.posed.entry.draft.explanation;
        *explanation = [explanation.as_str(), &text].join("\n");
        typed.lines.extend(start..end);
        end
    }
}
