//! A test as people type it: questions, each with a list of answers. Aiken is one such.
//!
//! The right answer is named on an `ANSWER: B` line, starred, listed in a key at the end, or set
//! apart by its look.

mod choices;
mod keys;
mod lines;
mod truth;

use std::ops::Range;

use api::{message, questions::Draft};
use choices::Choice;
use keys::{answer_line, explanation_line, split_off_key};
pub use lines::Line;

use crate::{
    Entry,
    cells::{Letters, listed, lone_letter, starred, whole_number},
    key::same_but_for_case,
    labels::{self, Label, labelled, numbered},
    look::{Feature, Look},
};

/// A line of fewer bytes did not end for lack of room.
const LONG_LINE: usize = 50;

/// A question with all that was typed about it.
#[derive(Default)]
struct Block<'a> {
    question: &'a [Line],
    choices: Vec<Choice>,
    /// What its answer line says.
    named: Option<&'a str>,
    explanation: String,
    is_mislettered: bool,
}

/// Whether it is Aiken beyond doubt.
pub fn has_answer_lines(lines: &[Line]) -> bool {
    lines
        .iter()
        .filter_map(|line| answer_line(&line.text))
        .any(|named| lone_letter(named).is_some())
        && lines
            .iter()
            .any(|line| matches!(labelled(line.text.trim()), Some((Label::Letter(_), _))))
}

/// Empty if it has neither a list of answers nor an answer line.
pub fn read(lines: Vec<Line>) -> Vec<Entry> {
    let mut lines = lines::prepared(lines);
    let mut key = split_off_key(&mut lines);
    let mut lists = choices::lists(&lines);
    truth::add_lists(&lines, &mut lists);
    let mut blocks: Vec<Block> = Vec::new();
    let mut end = 0;
    for (place, choices) in lists {
        let between = &lines[end..place.start];
        let rest = blocks.last_mut().map_or(between, |before| before.take_ending(between, true));
        let (stray, question) = rest.split_at(question_start(rest));
        add_strays(&mut blocks, stray);
        blocks.push(Block { question, choices, ..Block::default() });
        end = place.end;
    }
    match blocks.last_mut() {
        Some(last) => {
            let stray = last.take_ending(&lines[end..], false);
            add_strays(&mut blocks, stray);
        }
        None if has_answer_lines(&lines) => add_strays(&mut blocks, &lines),
        None => {}
    }

    let looks: Vec<_> =
        blocks.iter().filter(|block| !block.choices.is_empty()).map(Block::looks).collect();
    let feature = Feature::that_marks(&looks);
    // In a numbered test, a list with no number is one of instructions.
    let is_numbered =
        blocks.iter().filter(|block| block.number().is_some()).count() * 2 > looks.len();
    let mut counted = 0;
    let entry = |block: Block| {
        counted += usize::from(!block.choices.is_empty());
        let number = if is_numbered { block.number() } else { Some(counted) };
        // Where the numbers start again, so does the key.
        let named =
            number.and_then(|number| key.get_mut(&number)).filter(|_| !block.choices.is_empty());
        block.entry(named.and_then(|named| named.pop_front()).as_deref(), feature)
    };
    let mut entries: Vec<_> = blocks.into_iter().map(entry).collect();
    labels::strip_question_numbers(&mut entries);
    entries
}

/// What a number or a blank line sets apart from the question is a title or a remark.
fn question_start(lines: &[Line]) -> usize {
    let after_gap = lines.iter().rposition(|line| line.follows_gap).unwrap_or(0);
    let mut numbers = (0..lines.len()).filter(|&index| numbered(&lines[index].text).is_some());
    let last_own = numbers.clone().find(|&index| index >= after_gap);
    // A numbered question may run over several paragraphs, unless the next one is whole in itself.
    let is_continued = |&start: &usize| {
        !lines[start..after_gap].iter().any(|line| {
            line.text.ends_with('?')
                && lines[after_gap..].iter().any(|later| later.text.ends_with('?'))
        })
    };
    let is_whole = |&last: &usize| last + 1 == lines.len() && lines[last].text.ends_with('?');
    if let Some(last) = numbers.clone().next_back().filter(is_whole) {
        return last;
    }
    match last_own {
        // Numbered statements belong to the question that leads up to them.
        Some(first)
            if first > after_gap && numbers.clone().filter(|&index| index >= first).count() > 1 =>
        {
            after_gap
        }
        Some(first) => first,
        None => numbers.next_back().filter(is_continued).unwrap_or(after_gap),
    }
}

/// A title above the first question is no fault, but a question without answers is.
fn add_strays<'a>(blocks: &mut Vec<Block<'a>>, lines: &'a [Line]) {
    for question in
        lines.chunk_by(|line, next| answer_line(&line.text).is_none() && !next.starts_anew())
    {
        let block = Block { question, ..Block::default() };
        if !blocks.is_empty() || block.seems_a_question() {
            blocks.push(block);
        }
    }
}

impl<'a> Block<'a> {
    /// Takes those of the lines after its answers that are its own, and returns the rest.
    fn take_ending(&mut self, lines: &'a [Line], has_next: bool) -> &'a [Line] {
        // The next question needs a line at least.
        let most = lines.len().saturating_sub(has_next.into());
        let is_remark =
            |line: &Line| answer_line(&line.text).or(explanation_line(&line.text)).is_some();
        // The lines that run on from `from`, where something after them shows that they end.
        let running_on = |from: usize| -> Range<usize> {
            let end = (from..lines.len())
                .find(|&index| lines[index].starts_anew() || is_remark(&lines[index]));
            from..end.unwrap_or(if has_next { from } else { lines.len() })
        };
        let text = |range: Range<usize>| {
            lines[range].iter().flat_map(|line| [" ", &line.text]).collect::<String>()
        };
        let lettered =
            lines[..most].iter().take_while(|line| line.letter().is_some() && !line.follows_gap);
        let mut taken = lettered.clone().count();
        self.is_mislettered = taken > 0;
        self.choices.extend(lettered.filter_map(choices::choice));
        let wrapped = running_on(taken);
        if let (Some(last), Some(next)) = (self.choices.last_mut(), lines.get(taken)) {
            // "Good luck!" after a short answer is no part of it.
            let runs_on = last.text.len() > LONG_LINE || next.text.starts_with(char::is_lowercase);
            if runs_on || lines.get(wrapped.end).is_some_and(is_remark) {
                taken = wrapped.end;
                last.text += &text(wrapped);
            }
        }
        while let Some(line) = lines[..most].get(taken) {
            if let Some(named) = answer_line(&line.text).filter(|_| self.named.is_none()) {
                self.named = Some(named);
                taken += 1;
            } else if let Some(explanation) = explanation_line(&line.text) {
                let more = running_on(taken + 1);
                taken = more.end;
                self.explanation = [explanation, &text(more)].concat();
            } else {
                break;
            }
        }
        &lines[taken..]
    }

    fn number(&self) -> Option<usize> {
        Some(numbered(&self.question.first()?.text)?.0)
    }

    fn seems_a_question(&self) -> bool {
        self.number().is_some()
            || self
                .question
                .iter()
                .any(|line| line.text.ends_with('?') || answer_line(&line.text).is_some())
    }

    fn looks(&self) -> Vec<Look> {
        self.choices.iter().map(|choice| choice.look).collect()
    }

    /// The answers that an answer line or a key names, by label or by text.
    fn resolve(&self, named: &str) -> Option<Vec<usize>> {
        let by_label = |part: &str| {
            let letter = lone_letter(part);
            let same = self
                .choices
                .iter()
                .position(|choice| Some(choice.label) == letter.map(Label::Letter));
            same.or_else(|| Letters::ByLook.place(letter?))
                .or_else(|| Letters::ByAlphabet.place(letter?))
        };
        let by_number =
            |part: &str| whole_number(part.trim_end_matches([')', '.']))?.checked_sub(1);
        let by_text = || {
            let same = |choice: &Choice| choice.text.to_lowercase() == named.to_lowercase();
            let nearly = |choice: &Choice| same_but_for_case(&choice.text, named);
            self.choices.iter().position(same).or_else(|| self.choices.iter().position(nearly))
        };
        let is_numbered = matches!(self.choices.first()?.label, Label::Number(..));
        let place = |part: &str| by_label(part).or_else(|| by_number(part).filter(|_| is_numbered));
        // In "B) A and C" the words after the label are no further labels.
        let whole = |part: &str| {
            let index = place(part)?;
            let text = labelled(part).map_or("", |(_, text)| text);
            (text.is_empty() || same_but_for_case(&self.choices.get(index)?.text, text))
                .then_some(index)
        };
        let several: Option<Vec<_>> = listed(named).into_iter().map(whole).collect();
        let several = several.filter(|all| all.len() > 1 && by_text().is_none());
        several.or_else(|| place(named).or_else(by_text).map(|only| vec![only]))
    }

    fn entry(self, listed: Option<&str>, feature: Option<Feature>) -> Entry {
        let lines = self.question.iter().map(|line| &*line.text);
        let row = self
            .question
            .first()
            .map(|line| line.number)
            .or(self.choices.first().map(|choice| choice.line))
            .unwrap_or(0);
        let named = self.named.or(listed);
        let unstarred =
            |choice: &Choice| starred(&choice.text).filter(|_| named.is_none()).map(str::to_owned);
        let draft = Draft {
            question: lines.collect::<Vec<_>>().join(" "),
            answers: self
                .choices
                .iter()
                .map(|choice| unstarred(choice).unwrap_or_else(|| choice.text.clone()))
                .collect(),
            explanation: self.explanation.clone(),
            fixed_order: self.choices.iter().map(|choice| choice.label).eq(truth::LABELS),
            ..Draft::default()
        };
        let stars: Vec<_> = (0..)
            .zip(&self.choices)
            .filter(|(_, choice)| choice.is_starred || unstarred(choice).is_some())
            .map(|(index, _)| index)
            .collect();
        let right = match (named, feature) {
            _ if self.choices.is_empty() && self.seems_a_question() => {
                Err(message!(import_skip_no_letters))
            }
            _ if self.choices.is_empty() => Err(message!(import_skip_stray_text)),
            _ if self.question.iter().any(|line| line.has_formula)
                || self.choices.iter().any(|choice| choice.has_formula) =>
            {
                Err(message!(import_skip_formula))
            }
            _ if self.is_mislettered => Err(message!(import_skip_letters)),
            (Some(named), _) => self.resolve(named).ok_or_else(|| crate::key::unmatched(named)),
            (None, Some(feature)) if stars.is_empty() => Ok(feature.marked(&self.looks())),
            (None, _) if stars.is_empty() => Err(message!(import_skip_no_answer_line)),
            (None, _) => Ok(stars),
        };
        let picture = self.question.iter().find_map(|line| line.picture.clone());
        match right {
            Ok(right) => Entry { picture, ..Entry::new(row, draft, &right) },
            Err(trouble) => Entry { picture, ..Entry::troubled(row, draft, trouble) },
        }
    }
}
